"""Joins vision to the solver: commands, the play loop and the desktop."""
