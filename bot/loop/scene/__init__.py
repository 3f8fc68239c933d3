"""From frames to a Scene: what is on the screen, and what the desktop reports, at one moment."""
