"""Keys gathered into a game's own keyboard."""
