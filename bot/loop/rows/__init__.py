"""The rows so far, and how a Scene lines up with them."""
