"""Wayland, through the desktop portals and PipeWire."""
