"""The X Window System."""
