"""How a word gets in, and the one gate that all input passes."""
