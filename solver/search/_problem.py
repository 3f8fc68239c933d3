"""A search's words and rules, as the arrays that the kernels read."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from solver.errors import NoStrategyError
from solver.game.alphabets import capitals
from solver.game.rules import MARKS
from solver.search._layout import BY_GROUPS, BY_LARGEST, BY_WEIGHT, LANES, PLACES_A_BYTE

_Sizes = NDArray[np.int64]


def _entropy_left(sizes: _Sizes) -> _Sizes:
    # In fixed point. The added size counts the games that go on, which favours a guess that can win.
    return np.asarray(np.rint(64 * sizes * np.log2(np.maximum(sizes, 1))) + sizes, np.int64)


RANKINGS: Final[dict[str, tuple[int, Callable[[_Sizes], _Sizes]]]] = {
    "groups": (BY_GROUPS, _entropy_left),
    "entropy": (BY_WEIGHT, _entropy_left),
    "minimax": (BY_LARGEST, _entropy_left),
    "squares": (BY_WEIGHT, np.square),
}
"""What each ranking looks at first, and the weights of group sizes that it then goes by."""


@dataclass(frozen=True)
class Problem:
    """`words` begins with the answers."""

    words: tuple[str, ...]
    letters: NDArray[np.intp]
    answers: int
    openers: tuple[int, ...]
    hard: bool
    turns: int
    ranking: str
    before: tuple[str, ...] = ()
    """The words of the rows already played. `turns` counts from after them."""
    lang: str = "en"

    @property
    def length(self) -> int:
        return len(self.words[0])

    @property
    def blocks(self) -> int:
        return -(-len(self.words) // LANES)

    @property
    def planes(self) -> int:
        """The bytes that a pattern takes."""
        return -(-self.length // PLACES_A_BYTE)

    @cached_property
    def facts(self) -> NDArray[np.intp]:
        """[word, 2 * length]: each word's facts, as `2 * length * letter + kind`.

        Kind `p` says that the letter is at place `p`, and kind `length + n` that it occurs over `n` times.
        """
        columns = np.ascontiguousarray(self.letters.T)
        earlier = np.array([(columns[:place] == column).sum(axis=0) for place, column in enumerate(columns)])
        first = 2 * self.length * self.letters
        return np.hstack([first + np.arange(self.length), first + self.length + earlier.T])

    @cached_property
    def shared(self) -> dict[str, Any]:
        """The fields of `Search` that the problem alone decides. The table is still to be filled."""
        facts = 2 * self.length * (int(self.letters.max()) + 1)
        ranking, weigh = RANKINGS[self.ranking]
        return {
            "answers": self.answers,
            "blocks": self.blocks,
            "length": self.length,
            "turns": self.turns,
            "hard": self.hard,
            "most_groups": min(len(MARKS) ** self.length, self.answers),
            "planes": self.planes,
            "table": aligned_bytes(self.answers * self.planes * self.blocks * LANES),
            "accepted": self._boards(np.zeros((len(self.words), 1), np.intp), 1),
            "boards": self._boards(self.facts, facts),
            "facts": self.facts[: self.answers].astype(np.int32),
            "families": self._families(),
            "salts": _salts(2 * (self.answers + self.turns + 1 + facts)),
            "ranking": ranking,
            "weights": weigh(np.arange(self.answers + 1)),
        }

    def largest_family(self, members: NDArray[np.int32]) -> int:
        """The most of these answers that differ at just one place."""
        return max(int(np.bincount(families[members]).max()) for families in self.shared["families"])

    def refutation(self, played: Sequence[int]) -> NoStrategyError:
        """The error for a position, reached by these guesses, that cannot be won in time."""
        start = capitals(", ".join([*self.before, *(self.words[guess] for guess in played)]), self.lang)
        turns = len(self.before) + self.turns
        opening = f" that opens with {start}" if start else ""
        limit = "1 guess" if turns == 1 else f"{turns} guesses"
        mode = " in hard mode" if self.hard else ""
        cure = "allow more guesses or open otherwise" if played else "allow more guesses"
        return NoStrategyError(f"No strategy{opening} finds every answer within {limit}{mode}; {cure}.")

    def _boards(self, facts: NDArray[np.intp], count: int) -> NDArray[np.int64]:
        blocks, lanes = np.divmod(np.arange(len(self.words)), LANES)
        boards = np.zeros(count * self.blocks, np.int64)
        for column in facts.T:
            # No bit is set twice, so adding does for "or", and NumPy has a fast path for it.
            np.add.at(boards, column * self.blocks + blocks, 1 << lanes)
        return boards

    def _families(self) -> NDArray[np.int32]:
        families = np.empty((self.length, self.answers), np.int32)
        for place in range(self.length):
            first: dict[str, int] = {}
            stems = (word[:place] + word[place + 1 :] for word in self.words[: self.answers])
            families[place] = [first.setdefault(stem, number) for number, stem in enumerate(stems)]
        return families


def aligned_bytes(size: int) -> NDArray[np.uint8]:
    """Zeros that start on a cache line, so that no vector straddles two."""
    room = np.zeros(size + LANES, np.uint8)
    return room[-room.ctypes.data % LANES :][:size]


def _salts(count: int) -> NDArray[np.int64]:
    return np.frombuffer(hashlib.shake_128(b"").digest(8 * count), np.int64)
