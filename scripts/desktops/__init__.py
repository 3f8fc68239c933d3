"""Live games on desktops other than X11. `scripts/live` runs them."""
