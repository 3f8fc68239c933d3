"""What a board's tiles mean: its words, its marks, and the doubts about them."""
