"""The only package that touches the screen, the keyboard and the window system."""
