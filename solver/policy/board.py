"""The words that may still be one board's answer, and how guesses would split them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Codes, Indices, Patterns, Weights
from solver.game.rules import Scoring
from solver.policy.strategies import Groups

SCORINGS: Final = tuple(Scoring)
_LOSS_COST, _LEAST_LOSS_COST = 50, 2.5
_HARD_LOSS_COST, _HARD_LOSS_POWER = 100, 0.75
_NEARLY = 0.1
_CHUNK_CELLS = 60_000


@dataclass(frozen=True, eq=False)
class Board:
    """Candidates, heaviest first. Each array has a row for each."""

    patterns: Patterns
    words: Indices
    """Rows of the lexicon."""
    weights: Weights
    scorings: NDArray[np.uint8]
    """The rule under which the word fits, as an index into `SCORINGS`."""

    def __len__(self) -> int:
        return len(self.words)

    def stakes(self, hard: bool) -> Weights:
        """What losing to each word costs, in weighted guesses."""
        if hard:
            # Hard mode must lose hundreds of rare words, and fighting for each would slow every game.
            return np.asarray((_HARD_LOSS_COST * self.weights**_HARD_LOSS_POWER).round(6))
        return np.asarray(np.maximum(_LOSS_COST * np.sqrt(self.weights), _LEAST_LOSS_COST))

    @property
    def chances(self) -> Weights:
        return np.asarray(self.weights / self.weights.sum())

    def only(self, places: Indices | NDArray[np.bool_] | slice) -> "Board":
        return Board(self.patterns, self.words[places], self.weights[places], self.scorings[places])

    def leaders(self) -> "Board":
        """The plausible answers or, when none is left, the words that come nearest."""
        heaviest = self.weights[0]
        return self.only(self.weights >= (1 if heaviest >= 1 else heaviest * _NEARLY))

    def overlap(self, other: "Board") -> float:
        """The weight of the words that two boards share, as a fraction of the heavier board's."""
        shared = self.weights[np.isin(self.words, other.words, assume_unique=True)].sum()
        return float(shared / max(self.weights.sum(), other.weights.sum()))

    def sample(self, size: int) -> "Board":
        """At most `size` words, evenly spaced by weight, each carrying the weight of those it stands for."""
        if len(self) <= size:
            return self
        # The heaviest words are all kept, up to the point where one would get less than a whole place.
        steps = np.cumsum(self.weights[::-1])[::-1][:size] / np.arange(size, 0, -1)
        step = steps[np.argmax(self.weights[:size] <= steps * (1 + 1e-9))]
        passed = np.floor(np.cumsum(np.minimum(self.weights / step, 1)) + 0.5)
        kept = self.only(np.diff(passed, prepend=0) > 0)
        return replace(kept, weights=np.maximum(kept.weights, step))

    def table(self, guesses: Indices) -> Codes:
        """The feedback of each guess (rows) against each word (columns)."""
        first, *others = dict.fromkeys(self.scorings.tolist())
        table = self.patterns.table(guesses, self.words, SCORINGS[first])
        for scoring in others:
            columns = self.scorings == scoring
            table[:, columns] = self.patterns.table(guesses, self.words[columns], SCORINGS[scoring])
        return table

    def row(self, guess: str) -> Codes:
        """The feedback against each word of a guess that need not be in the lexicon."""
        first, *others = dict.fromkeys(self.scorings.tolist())
        row = self.patterns.row(guess, self.words, SCORINGS[first])
        for scoring in others:
            columns = self.scorings == scoring
            row[columns] = self.patterns.row(guess, self.words[columns], SCORINGS[scoring])
        return row


def groups_of(table: Codes) -> Groups:
    # NumPy's vectorised sorts need wider keys than one byte.
    ordered = np.sort(table.astype(np.promote_types(table.dtype, np.uint32)), axis=1)
    starts = np.flatnonzero(run_starts(ordered))
    firsts = starts.searchsorted(np.arange(0, table.size, table.shape[1]))
    return Groups(np.diff(starts, append=table.size), firsts)


def run_starts(ordered: Codes) -> NDArray[np.bool_]:
    """Where each row has a value that differs from the one before."""
    starts = np.ones(ordered.shape, bool)
    np.not_equal(ordered[:, 1:], ordered[:, :-1], out=starts[:, 1:])
    return starts


def chunks(table: Codes) -> Iterator[Codes]:
    """The table's rows, few enough at a time that work on them stays in the processor's cache."""
    rows = max(1, _CHUNK_CELLS // table.shape[1])
    return (table[start : start + rows] for start in range(0, len(table), rows))
