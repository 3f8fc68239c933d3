"""What a player is told: choices, hints, reviews and statistics."""
