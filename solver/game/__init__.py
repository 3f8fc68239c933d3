"""The game itself: scoring, clues, positions, notations and alphabets. It knows no word list."""
