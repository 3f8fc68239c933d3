"""Words in, guess out. This package knows no pixels."""
