"""Where the tiles are, how each is painted, and what is on it."""
