"""The rule of hard mode, for many words at once."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.patterns import Indices, Patterns
from solver.rules import ABSENT, CORRECT, Clue


class Demand(NamedTuple):
    """What later guesses must do with one revealed letter."""

    letter: str
    copies: int
    greens: int
    """The places that must keep it, as a bit mask."""


def demands_of(*clues: Clue) -> frozenset[Demand]:
    demands = set()
    for word, feedback in clues:
        tiles = list(zip(word, feedback, strict=True))
        for letter, copies in Counter(letter for letter, mark in tiles if mark != ABSENT).items():
            greens = sum(1 << place for place, tile in enumerate(tiles) if tile == (letter, CORRECT))
            demands.add(Demand(letter, copies, greens))
    return frozenset(demands)


def meeting(demands: Iterable[Demand], patterns: Patterns, words: Indices) -> NDArray[np.bool_]:
    """Which of the words hard mode allows."""
    legal = np.ones(len(words), bool)
    for letter, copies, greens in demands:
        held = patterns.holding(letter).take(words)
        legal &= (held & greens == greens) & (np.bitwise_count(held) >= copies)
    return legal
