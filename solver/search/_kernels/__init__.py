"""The search's inner loops. Only the compiling process imports them; see `solver.search._machine`.

A group's *cost* is the total number of guesses that its games take from here. `n` answers cost at
least `2n - 1`: one is guessed now and the rest next. A guess's *waste* is how far it must exceed
that: one for each answer whose feedback repeats an earlier answer's, and one if it cannot win.
"""
