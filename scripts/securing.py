"""The quickest strategy that the policy's search can find for a branch while losing no word.

The search is the policy's own, with two changes: a loss costs more than any detour, and a position's
shortlist holds only guesses after which the compiled search can still win every word.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from solver.game.rules import usual_turns
from solver.policy.budget import Budget, Effort
from solver.policy.search import Search, Words
from solver.policy.turn import Turn
from solver.search._layout import UNKNOWN
from solver.search._machine import load_machine
from solver.search._posing import Rules, pose
from solver.search._worker import Node, Worker
from solver.words.lexicon import Lexicon

FORBIDDEN = 1e6
FIRST_WIDTH, LATER_WIDTH = 8, 2
MOST_GUESSES_VETTED = 500
REFEREE_MEMO_SLOTS = 1 << 22
QUICK_WIDTHS, ALL_WIDTHS = (1, 4), (1, 4, 16, 64)
"""Vetting a guess is quick. Only the question whether a position can be won at all goes wider."""


class Referee:
    """Tells whether some words can be won in time. It remembers, so related questions are quick."""

    def __init__(self, lexicon: Lexicon) -> None:
        # With every word an answer, the search numbers them as the lexicon does.
        problem = pose(replace(lexicon, answers=frozenset()), Rules(), "groups")
        self._worker = Worker(load_machine(lambda: None), problem, np.zeros(1, np.uint8))
        self._worker.fill(range(problem.answers))
        self._worker.begin(1, np.zeros(2 * REFEREE_MEMO_SLOTS, np.int64))

    def winning_guess(self, words: list[int], turns: int, widths: tuple[int, ...]) -> int | None:
        """A guess that wins these rows of the lexicon, if one is found."""
        node = Node((0,) * (usual_turns() - turns), np.array(words, np.int32))
        guesses = (self._worker.secure(node, width).guess for width in widths)
        return next((guess for guess in guesses if guess != UNKNOWN), None)


class SecureSearch(Search):
    def __init__(self, turn: Turn, referee: Referee, spared: Collection[str] = ()) -> None:
        """The `spared` words may be lost, at their usual stake."""
        super().__init__(turn.boards[0], turn.playable, turn.lexicon.words, hard=False)
        self._turns, self._referee, self._rows = turn.turns, referee, self.guesses.tolist()
        self._is_needed = [self._spelt(word) not in spared for word in self.words]
        self._stake_of = np.where(self._is_needed, FORBIDDEN, self._stakes).tolist().__getitem__
        self._preferred = np.isin(self.guesses, turn.guesses)
        self.restart(LATER_WIDTH, Budget(Effort(math.inf)))

    def best_games(self) -> list[tuple[str, ...]]:
        """The guesses from here for each word; none, if a word that is needed cannot be saved."""
        best, least = None, FORBIDDEN
        for guess in islice(self._vetted((self.words, self._turns, frozenset())), FIRST_WIDTH):
            if (cost := self.cost_of(guess, self._turns, least)) < least:
                best, least = guess, cost
        return [] if best is None else list(self._games(best, self.words, self._turns))

    def _shortlist(self, node: tuple[Words, int, frozenset]) -> list[int]:
        if node not in self._shortlists:
            self._shortlists[node] = list(islice(self._vetted(node), LATER_WIDTH))
        return self._shortlists[node]

    def _vetted(self, node: tuple[Words, int, frozenset]) -> Iterator[int]:
        """The guesses that keep the guarantee, best estimate first. The referee's own is the last resort."""
        words, turns, _ = node
        if (last_resort := self._winning_guess(words, turns, ALL_WIDTHS)) is None:
            return
        ranked = np.argsort(self._estimates(node)[1], kind="stable")
        # As in the policy, words that older games reject are used only when nothing else will do.
        for guess in ranked[self._preferred[ranked]][:MOST_GUESSES_VETTED].tolist():
            groups = sorted(self._split(self._by_guess[guess].data, words).values(), key=len, reverse=True)
            if all(group == [guess] or self._winning_guess(group, turns - 1) is not None for group in groups):
                yield guess
        yield self._rows.index(last_resort)

    def _winning_guess(
        self, words: Collection[int], turns: int, widths: tuple[int, ...] = QUICK_WIDTHS
    ) -> int | None:
        needed = [self._rows[word] for word in words if self._is_needed[word]]
        if len(needed) <= turns:
            return needed[0] if needed else self._rows[min(words)]
        return self._referee.winning_guess(needed, turns, widths)

    def _games(self, guess: int, words: Words, turns: int) -> Iterator[tuple[str, ...]]:
        for group in self._split(self._by_guess[guess].data, words).values():
            left = min(turns - 1, len(group))
            plan = self._plans.get((tuple(group), left, frozenset()), group[0])
            for rest in [()] if group == [guess] else self._games(plan, tuple(group), left):
                yield (self._spelt(guess), *rest)

    def _spelt(self, guess: int) -> str:
        return self._spellings[self._rows[guess]]
