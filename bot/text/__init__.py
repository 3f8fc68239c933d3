"""Words, figures and rows, spelt for people."""
