"""The rule of hard mode, for many words at once."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Indices, Patterns
from solver.game.rules import ABSENT, CORRECT, Clue


class Demand(NamedTuple):
    """What later guesses must do with one revealed letter."""

    letter: str
    copies: int
    greens: int
    """The places that must keep it, as a bit mask."""


def demands_of(*clues: Clue) -> frozenset[Demand]:
    demands: set[Demand] = set()
    for word, feedback in clues:
        lit = [letter for letter, mark in zip(word, feedback, strict=True) if mark != ABSENT]
        greens = dict.fromkeys(lit, 0)
        for place, mark in enumerate(feedback):
            if mark == CORRECT:
                greens[word[place]] |= 1 << place
        demands.update(Demand(letter, lit.count(letter), places) for letter, places in greens.items())
    return frozenset(demands)


def meeting(demands: Iterable[Demand], patterns: Patterns, words: Indices) -> NDArray[np.bool_]:
    """Which of the words hard mode allows."""
    legal = np.ones(len(words), bool)
    for letter, copies, greens in demands:
        held = patterns.holding(letter).take(words)
        legal &= (held & greens == greens) & (np.bitwise_count(held) >= copies)
    return legal
