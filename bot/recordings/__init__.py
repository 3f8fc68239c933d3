"""Recordings of a run: writing one, and playing one back as a desktop."""
