"""Answers the machine's questions about words, which take files, the solver and time."""
