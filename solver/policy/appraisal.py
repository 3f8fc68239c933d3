"""What a guess promises, found by playing it out against the words that fit.

Each figure is that of a whole plan, made by the search that chooses guesses. A lost game counts as one
guess more than the game allows.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Final, NamedTuple

import numpy as np

from solver.game.patterns import Codes, Indices, Weights
from solver.game.rules import usual_turns
from solver.policy import joint
from solver.policy.board import Board
from solver.policy.budget import Budget, Effort, OutOfTime
from solver.policy.estimate import Estimator, narrowed
from solver.policy.search import Search
from solver.policy.turn import UNLIMITED, Turn

MOST_PLAYED_OUT: Final = 40
"""Words asked about at once. More are only estimated, since an opener takes a fifth of a second."""
_USUAL_SAMPLE, _LARGEST_SAMPLE, _ROOM_FOR_RARE = 1500, 2700, 1.12
"""Words played against. It is worth taking more only if that takes in every plausible answer."""
# For each second of thought, with a floor below which the figures would be too rough to show:
_LEAST_SECONDS, _MOST_SECONDS = 0.3, 20
_CELLS = 3e6
"""The size of the table of words by probes."""
_BREADTH, _WIDEST = 1400, 6
"""The guesses tried at each step times the words played against, and the most guesses."""
_NARROWEST_HARD_OPENING = 3
"""Following hard mode's estimates blindly for a whole game walks into traps, which wrongs an opener."""
_PATIENCE = 7
"""The seconds for one word: several times what an opener needs, and a stop for lists that are all traps."""


class Outlook(NamedTuple):
    cost: float
    """What the policy minimises: the guesses, plus a price on losing."""
    guesses: float
    loss: float


class Appraiser:
    """Appraises guesses in one position. A word's figures do not depend on what else was asked."""

    def __init__(self, turn: Turn, think_seconds: float, known: Mapping[str, Outlook] | None = None) -> None:
        self.turn = turn
        self._outlooks = dict(known or {})
        self.known = [word for word in self._outlooks if turn.lexicon.index[word] in turn.guesses]
        """The guesses to choose from that were played out beforehand, more deeply than there is time for."""
        self._seconds = min(max(think_seconds, _LEAST_SECONDS), _MOST_SECONDS)
        self._estimator = Estimator(turn.lexicon.length, turn.hard)

    def ranking(self, count: int) -> list[str]:
        """At least `count` guesses if there are so many, best first by a quick estimate."""
        return [self.turn.lexicon.words[row] for row in self._ranked(count).tolist()]

    def _ranked(self, count: int) -> Indices:
        turn = self.turn
        if len(turn.boards) > 1:
            return joint.shortlist(turn, count)
        guesses = self._search.guesses[np.argsort(self._estimates, kind="stable")]
        guesses = guesses[np.isin(guesses, turn.guesses, kind="table")]
        if min(count, len(turn.guesses)) <= len(guesses):
            return guesses
        guesses = narrowed([self._sample], turn.guesses, count)
        costs = self._estimator.costs(self._sample, self._sample.table(guesses), turn.turns)
        return guesses[np.argsort(costs, kind="stable")]

    def outlooks(self, words: Sequence[str]) -> list[Outlook]:
        if len(self.turn.boards) > 1 or len(set(words) - set(self._outlooks)) > MOST_PLAYED_OUT:
            return self.estimates(words)
        for word in words:
            if word not in self._outlooks:
                self._outlooks[word] = self._played_out(word)
        return [self._outlooks[word] for word in words]

    def estimates(self, words: Sequence[str]) -> list[Outlook]:
        """Figures judged only from the groups that each word makes."""
        turn = self.turn
        if len(turn.boards) > 1:
            costs, guesses = joint.appraise(turn, words)
            samples = [board.sample(_USUAL_SAMPLE) for board in turn.boards]
            turns = turn.turns - len(samples) + 1
            safe = np.prod([1 - self._losses(s, self._table(s, words), turns) for s in samples], axis=0)
            return _zipped(costs, guesses, 1 - safe)
        sample = self._sample
        table = self._table(sample, words)
        costs, guesses = (
            self._estimator.costs(sample, table, turns) / sample.weights.sum() + self._unseen
            for turns in (turn.turns, UNLIMITED)
        )
        return _zipped(costs, guesses, self._losses(sample, table, turn.turns))

    def _played_out(self, word: str) -> Outlook:
        sample = self._sample
        width = min(int(_BREADTH * self._seconds / len(sample)) or 1, _WIDEST)
        if self.turn.hard and self.turn.turns >= usual_turns():
            width = max(width, _NARROWEST_HARD_OPENING)
        self._search.restart(width, Budget(Effort(_PATIENCE * self._seconds)))
        try:
            totals = self._search.play_out(word, sample.row(word), self.turn.turns)
        except OutOfTime:
            return self.estimates([word])[0]
        cost, guesses, loss = (float(total / sample.weights.sum()) for total in totals)
        return Outlook(cost + self._unseen, guesses + self._unseen, min(loss, 1))

    @cached_property
    def _sample(self) -> Board:
        board = self.turn.boards[0]
        size = round(_ROOM_FOR_RARE * len(board.leaders()))
        return board.sample(size if _USUAL_SAMPLE < size <= _LARGEST_SAMPLE else _USUAL_SAMPLE)

    @cached_property
    def _unseen(self) -> float:
        """The guesses that a sample hides, where it has to leave out even the likeliest words."""
        first = slice(1)
        return self._estimator.guesses_unseen(self.turn.boards[0].only(first), self._sample.only(first))

    @cached_property
    def _search(self) -> Search:
        turn, sample = self.turn, self._sample
        probes = narrowed([sample], turn.guesses, int(_CELLS * self._seconds / len(sample)))
        return Search(sample, probes, turn.lexicon.words, turn.hard)

    @cached_property
    def _estimates(self) -> np.ndarray:
        self._search.restart(1, Budget(Effort(math.inf)))
        return self._search.estimates(self.turn.turns)

    def _table(self, board: Board, words: Sequence[str]) -> Codes:
        index = self.turn.lexicon.index
        if all(word in index for word in words):
            return board.table(np.array([index[word] for word in words]))
        return np.array([board.row(word) for word in words])

    def _losses(self, board: Board, table: Codes, turns: int) -> Weights:
        chances = board.chances
        losses = self._estimator.costs_if_wrong(table.T, np.zeros_like(chances), chances, turns)
        wins = (table == board.patterns.win) @ chances if turns == 1 else 0
        return np.asarray(np.clip(losses - wins, 0, 1), float)


def _zipped(costs: np.ndarray, guesses: np.ndarray, losses: np.ndarray) -> list[Outlook]:
    return list(map(Outlook, costs.tolist(), guesses.tolist(), losses.tolist()))
