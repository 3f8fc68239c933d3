"""The data that Python and the compiled kernels share.

Words are numbered with the answers first, so guess `n` wins against answer `n`. A *pattern* is
feedback as a number. A *board* has one bit for each guess, and a *block* is `LANES` guesses: one
word of a board, or one vector of patterns.
"""

from dataclasses import dataclass
from typing import Annotated, Final, NamedTuple, Protocol, Self, TypeAlias, overload

import numpy as np

LANES: Final = 64
BYTE_VALUES: Final = 256
LANE_LIMIT: Final = BYTE_VALUES - 1
"""The largest number that a lane holds, and so the largest group that is scanned by pairs."""
PLACES_A_BYTE: Final = 5
"""The base-3 digits that fit in a byte."""
SEARCHED_PLANES: Final = 2
"""A pattern of more bytes than this is renumbered before the search."""
GUESS_BITS: Final = 20
"""An entry of a shortlist is a number above the guess, which has this many bits."""
MOST_WORDS: Final = (1 << GUESS_BITS) - 1
IMPOSSIBLE: Final = 1 << 30
"""The cost of a group that the turns left cannot solve."""

UNKNOWN: Final = -1
"""In place of a guess: only a search can tell."""
UNSURVEYED: Final = -2
"""In place of a guess: a look at every guess's waste may yet tell."""

BY_GROUPS, BY_LARGEST, BY_WEIGHT = range(3)
"""What a ranking looks at first."""


class Array(Protocol):
    """A flat NumPy array, which a kernel sees as a bare pointer to integers."""

    @overload
    def __getitem__(self, index: int, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> Self: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


Bytes: TypeAlias = Annotated[Array, np.uint8]
Ints: TypeAlias = Annotated[Array, np.int32]
Longs: TypeAlias = Annotated[Array, np.int64]


class Group(NamedTuple):
    """The answers that are still possible after `turn` guesses."""

    members: Ints
    size: int
    turn: int


class Verdict(NamedTuple):
    """The total guesses that a group's games take from here, and the guess to play.

    When the guess is `UNKNOWN` or `UNSURVEYED`, the cost is only a lower bound.
    """

    cost: int
    guess: int


@dataclass(frozen=True)
class Search:
    """Everything that one thread's kernels read and write. They allocate nothing."""

    # The problem, which all threads share.
    answers: int
    blocks: int
    length: int
    turns: int
    hard: int
    most_groups: int
    planes: int
    table: Bytes
    """[answer, plane, guess]: the bytes of a pattern, the lowest first."""
    accepted: Longs
    """The board of every guess, without the padding of the last block."""
    boards: Longs
    """[fact, block]: the guesses of which a fact is true. `_problem` numbers the facts."""
    facts: Ints
    """[answer, 2 * length]: the facts that are true of an answer."""
    families: Ints
    """[place, answer]: equal for answers that differ only at that place."""
    salts: Longs
    """[answer or turns left or fact, 2]: random numbers to hash with."""
    ranking: int
    weights: Longs
    """[size]: what a ranking holds against a guess that leaves a group of this size."""

    # One pass of the search, also shared.
    width: int
    memo: Longs
    memo_slots: int
    stop: Bytes
    """Not zero once the results are no longer wanted."""

    # A row for each turn, so that a search survives the deeper ones that it starts.
    played: Ints
    listed: Longs
    kin: Ints
    part_members: Ints
    part_spans: Longs
    part_costs: Ints
    part_guesses: Ints
    strategy: Ints
    """[turn, answer]: the guess to play."""

    # Scratch space, which no kernel relies on across a search.
    tile: Bytes
    ticks: Bytes
    """[pattern, lane]; all zeros between uses."""
    legal: Longs
    may_win: Longs
    """A board that is all zeros between uses."""
    counts: Ints
    """By pattern or by family; all zeros between uses."""
    patterns: Ints
    distinct: Ints
    relatives: Ints
    wastes: Ints
    """[guess]"""
    by_waste: Ints
    spare: Longs
    marks: Longs
    """[2, place, block]: the boards of the greens, and of the greens and yellows."""
