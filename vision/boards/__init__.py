"""Slots gathered into boards, and what cuts, covers or surrounds a board."""
