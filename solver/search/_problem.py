"""A search's words and rules, as the arrays that the kernels read."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from solver.alphabets import normalised
from solver.errors import InvalidInputError
from solver.lexicon import Lexicon
from solver.rules import MARKS
from solver.search._layout import BY_GROUPS, BY_LARGEST, BY_WEIGHT, LANES, MOST_WORDS, PLACES_A_BYTE

_Sizes = NDArray[np.int64]
_MOST_ANSWERS = 2**16 - 1
_MOST_TABLE_BYTES = 4 * 10**9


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


def pose(lexicon: Lexicon, openers: Sequence[str], hard: bool, max_guesses: int, ranking: str) -> Problem:
    """The problem of finding the lexicon's answers or, if it names none, all its words."""
    if ranking not in RANKINGS:
        raise InvalidInputError(f"A tree cannot rank guesses by '{ranking}'; use {', '.join(RANKINGS)}.")
    if max_guesses < 1:
        raise InvalidInputError(f"A game cannot take {max_guesses} guesses; allow at least 1.")
    answers = sorted((lexicon.answers or set(lexicon.words)) - lexicon.excluded)
    if not answers:
        raise InvalidInputError("Every answer is excluded; take some out of the excluded words.")
    left_out = lexicon.excluded.union(answers)
    words = (*answers, *(word for word in lexicon.words if word not in left_out))
    problem = Problem(
        words,
        lexicon.letters[[lexicon.index[word] for word in words]].astype(np.intp),
        len(answers),
        tuple(words.index(_checked_opener(word, lexicon)) for word in openers),
        hard,
        # Every guess that the search chooses removes an answer.
        min(max_guesses, len(answers) + len(openers)),
        ranking,
    )
    _check_size(problem)
    return problem


def _checked_opener(given: str, lexicon: Lexicon) -> str:
    word = normalised(given)
    if word in lexicon.excluded:
        raise InvalidInputError(f"The opener '{given}' is excluded; choose another.")
    if word not in lexicon:
        raise InvalidInputError(
            f"The opener '{given}' is not an accepted word of {lexicon.length} letters; choose another."
        )
    return word


def _check_size(problem: Problem) -> None:
    words, answers = len(problem.words), problem.answers
    if answers > _MOST_ANSWERS or words > MOST_WORDS or answers * words * problem.planes > _MOST_TABLE_BYTES:
        raise InvalidInputError(
            f"{answers:,} answers and {words:,} guesses are too many for a tree, whose feedback table "
            f"may take {_MOST_TABLE_BYTES // 10**9} GB; give shorter lists."
        )
