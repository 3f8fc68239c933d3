"""Answers to a player's questions: the best guess, a review, an evaluation, a filter."""
