"""Branch and bound over a shortlist of guesses at each node, for one board.

The cost of a set of words is the weighted number of guesses that they take, plus the stakes of those
that are lost. Words and guesses are numbered within the search, and guess `i` is word `i`.
"""

import math
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import and_
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Codes, Indices, decode
from solver.game.rules import Clue
from solver.policy.board import Board
from solver.policy.budget import Budget, Effort
from solver.policy.estimate import Estimator, lowest
from solver.policy.hard import Demand, demands_of, meeting

Words: TypeAlias = tuple[int, ...]
_Demands: TypeAlias = frozenset[Demand]
_Node: TypeAlias = tuple[Words, int, _Demands]

_NO_DEMANDS: _Demands = frozenset()
_CANDIDATES_TRIED_FIRST = 10
_LONGEST_SHORTLIST = 64
_SLACK = 0.004
"""A gain, in weighted guesses, too small to search for below the root."""


@lru_cache(maxsize=4096)
def _demands_after(guess: str, code: int) -> _Demands:
    return demands_of(Clue(guess, decode(code, len(guess))))


class Search:
    def __init__(self, board: Board, probes: Indices, spellings: Sequence[str], hard: bool) -> None:
        """`probes` are the guesses to consider besides the board's words; `spellings` is the lexicon."""
        self.guesses = np.concatenate([board.words, probes[~np.isin(probes, board.words, kind="table")]])
        self.words: Words = tuple(range(len(board)))
        self._patterns = board.patterns
        self._spellings = spellings
        self._estimator = Estimator(board.patterns.length, hard)
        self._by_guess = board.table(self.guesses)
        self._by_word = np.ascontiguousarray(self._by_guess.T)
        self._weights, self._stakes = board.weights, board.stakes(hard)
        self._weight_of = self._weights.tolist().__getitem__
        self._stake_of = self._stakes.tolist().__getitem__
        self._shortlists: dict[_Node, list[int]] = {}
        self._legal: dict[_Demands, NDArray[np.bool_]] = {}
        self._legal_by_letter: dict[Demand, NDArray[np.bool_]] = {}
        self._known: dict[_Node, tuple[float, bool]] = {}
        self._plans: dict[_Node, int] = {}
        self._width = 1
        self._budget = Budget(Effort(math.inf))

    def restart(self, width: int, budget: Budget) -> None:
        """From now on try `width` guesses at each node, and raise OutOfTime when the budget is spent."""
        self._width, self._budget = width, budget
        self._known.clear()
        self._plans.clear()

    def estimates(self, turns: int) -> NDArray[np.float32]:
        """The estimated cost of each of `guesses` at the root."""
        return self._estimates((self.words, turns, _NO_DEMANDS))[1]

    def cost_of(self, guess: int, turns: int, bound: float) -> float:
        """The cost of opening with `guess`; or, if that reaches `bound`, some cost that does too."""
        return self._cost_after(guess, self.words, turns, bound)

    def cost_of_word(self, word: str, row: Codes, turns: int) -> float:
        """The cost of opening with any word, given its feedback against each of the board's."""
        return self._cost_of_groups(word, self._split(row.data, self.words), turns, math.inf)

    def play_out(self, word: str, row: Codes, turns: int) -> tuple[float, float, float]:
        """As `cost_of_word`, with that plan's weighted guesses and the weight of the words that it loses."""
        groups = self._split(row.data, self.words)
        return self._cost_of_groups(word, groups, turns, math.inf), *self._tally(word, groups, turns)

    def _tally(self, guess: str, groups: dict[int, list[int]], turns: int) -> tuple[float, float]:
        guesses = lost = 0.0
        for code, group in groups.items():
            guesses += (weight := sum(map(self._weight_of, group)))
            if code == self._patterns.win:
                continue
            if len(group) > 2 and turns > 2:
                node = (tuple(group), min(turns - 1, len(group)), self._demands(guess, code))
                best = self._plans.get(node, group[0])
                parts = self._split(self._by_guess[best].data, node[0])
                later, missed = self._tally(self._spellings[self.guesses[best]], parts, node[1])
            else:
                later = 2 * weight - self._weight_of(group[0])
                missed = sum(map(self._weight_of, group[turns - 1 :]))
            guesses, lost = guesses + later, lost + missed
        return guesses, lost

    def floor(self, words: Sequence[int], turns: int) -> float:
        """The least that the words can cost. It is exact for two words, and as good for one turn."""
        return self._floor(words, sum(map(self._weight_of, words)), turns)

    def _floor(self, words: Sequence[int], weight: float, turns: int) -> float:
        floor: float = 2 * weight - self._weight_of(words[0])
        return floor + sum(map(self._stake_of, words[turns:])) if turns < 2 else floor

    def _split(self, row: memoryview, words: Words) -> dict[int, list[int]]:
        self._budget.split(len(words))
        groups: dict[int, list[int]] = {}
        for word in words:
            groups.setdefault(row[word], []).append(word)
        return groups

    def _cost_after(self, guess: int, words: Words, turns: int, bound: float) -> float:
        groups = self._split(self._by_guess[guess].data, words)
        if len(groups) == 1 < len(words):
            return math.inf
        return self._cost_of_groups(self._spellings[self.guesses[guess]], groups, turns, bound)

    def _cost_of_groups(self, guess: str, groups: dict[int, list[int]], turns: int, bound: float) -> float:
        cost: float = 0
        unsettled = []
        weight_of, win = self._weight_of, self._patterns.win
        for code, group in groups.items():
            cost += (weight := sum(map(weight_of, group)) if len(group) > 1 else weight_of(group[0]))
            if code != win:
                cost += (floor := self._floor(group, weight, turns - 1))
                if len(group) > 2 and turns > 2:
                    unsettled.append((code, group, floor))
        # The largest group is the likeliest to break the bound.
        for code, group, floor in sorted(unsettled, key=lambda entry: -len(entry[1])):
            if cost >= bound:
                break
            node = (tuple(group), min(turns - 1, len(group)), self._demands(guess, code))
            allowance = bound - cost + floor
            cost += (found := self._cost(node, floor, allowance)) - floor
            if found >= allowance:
                # Rounding must not let a guess that failed pass for one just under the bound.
                return max(cost, bound)
        return cost

    def _cost(self, node: _Node, floor: float, bound: float) -> float:
        cost, exact = self._known.get(node, (floor, False))
        if not exact and cost < bound:
            cost = self._least_cost(node, floor, bound)
            self._known[node] = (cost, cost < bound)
        return cost

    def _least_cost(self, node: _Node, floor: float, bound: float) -> float:
        words, turns, _ = node
        # A guess that cannot win costs this much at least, so a candidate that does better spares the scan.
        probe_floor = floor + self._weight_of(words[0])
        best = bound
        for guess in words[:_CANDIDATES_TRIED_FIRST]:
            limit = min(best, probe_floor + _SLACK)
            if probe_floor - self._weight_of(guess) >= limit - _SLACK / 2:
                break
            if (cost := self._cost_after(guess, words, turns, limit)) < limit:
                best, self._plans[node] = cost, guess
        if best >= probe_floor + _SLACK:
            for guess in self._shortlist(node)[: self._width]:
                if (cost := self._cost_after(guess, words, turns, best)) < best:
                    best, self._plans[node] = cost, guess
                if best < probe_floor + _SLACK:
                    break
        if best == math.inf:
            # Hard mode's estimates can favour guesses that split nothing, whereas a candidate always does.
            best, self._plans[node] = self._cost_after(words[0], words, turns, best), words[0]
        return best

    def _shortlist(self, node: _Node) -> list[int]:
        if node not in self._shortlists:
            guesses, estimates = self._estimates(node)
            best = lowest(estimates, _LONGEST_SHORTLIST)
            self._shortlists[node] = (best if guesses is None else guesses[best]).tolist()
        return self._shortlists[node]

    def _estimates(self, node: _Node) -> tuple[Indices | None, NDArray[np.float32]]:
        """The legal guesses (None for all), and the estimated cost of each."""
        words, turns, demands = node
        rows = np.array(words)
        by_word, guesses, own = self._by_word[rows], None, rows
        if demands:
            legal = self._meeting(demands).copy()
            # A game with its own scoring can demand more copies of a letter than its answer has.
            legal[rows] = True
            guesses = np.flatnonzero(legal)
            by_word, own = by_word.take(guesses, axis=1), guesses.searchsorted(rows)
        self._budget.scan(*by_word.shape)
        weights, stakes = self._weights[rows], self._stakes[rows]
        estimates = self._estimator.costs_if_wrong(by_word, weights, stakes, turns)
        estimates[own] -= self._estimator.saving(weights, stakes, turns)
        return guesses, estimates

    def _demands(self, guess: str, code: int) -> _Demands:
        # A legal guess meets every earlier demand, so its own clue repeats them all.
        if not self._estimator.hard:
            return _NO_DEMANDS
        self._budget.split(0)
        return _demands_after(guess, code)

    def _meeting(self, demands: _Demands) -> NDArray[np.bool_]:
        if demands not in self._legal:
            self._budget.scan(len(demands), len(self.guesses))
            self._legal[demands] = reduce(and_, map(self._meeting_one, demands))
        return self._legal[demands]

    def _meeting_one(self, demand: Demand) -> NDArray[np.bool_]:
        if demand not in self._legal_by_letter:
            self._legal_by_letter[demand] = meeting([demand], self._patterns, self.guesses)
        return self._legal_by_letter[demand]
