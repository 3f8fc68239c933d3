"""The words of a game: bundled lists, users' files, and how likely each word is."""
