"""What a guess will cost, judged only from the groups that it makes.

A word's rank is the number of heavier words in its group. The first of a group is guessed next, the
second takes two more guesses, and later ones take slightly more and are more often lost.

In hard mode a group is also a trap when its feedback leaves few tiles free to test new letters: with
f free tiles, t turns find about t to the power f words.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import add

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Codes, Indices, Weights, decode
from solver.game.rules import ABSENT, CORRECT, MARKS, PRESENT
from solver.policy.board import SCORINGS, Board, chunks
from solver.policy.ranks import is_worth_walking, ranked, ranks_by_word

_Floats = NDArray[np.float32]

_MOST_WORDS_PROFILED = 1000
_SLOPE = 1.2
"""The guesses that a group e times as large adds to each word, times the word's length."""
_REACH, _REACH_GROWTH = 14, 25
"""The rank at which half the words are lost with two turns to go, and its growth with each further turn."""
_MOST_TURNS_AT_RISK = 8
_TILE, _TIED = 3, {CORRECT: 3, PRESENT: 2, ABSENT: 0}
"""How much of a tile each mark takes from later guesses in hard mode, in thirds."""
_TILES_TABULATED = 5
_TIED_BY_CODE = np.array(
    [
        sum(map(_TIED.__getitem__, decode(code, _TILES_TABULATED)))
        for code in range(len(MARKS) ** _TILES_TABULATED)
    ]
)


@dataclass(frozen=True)
class Estimator:
    length: int
    hard: bool

    def guesses_by_rank(self, ranks: Indices) -> Weights:
        """The guesses still needed after this one, for a word of each rank."""
        return np.where(ranks == 0, 1, 2 + _SLOPE / self.length * np.log((ranks + 1) / 2))

    def risk_by_rank(self, ranks: Indices, turns: int) -> Weights:
        """The chance of losing a word of each rank, with this many turns after this one."""
        if turns < 2 or turns > _MOST_TURNS_AT_RISK:
            return (ranks >= turns).astype(float)
        odds = (ranks / (_REACH * _REACH_GROWTH ** (turns - 2))) ** 2
        return np.where(ranks < turns, 0, odds / (1 + odds))

    def guesses_unseen(self, board: Board, sample: Board) -> float:
        """What an estimate from a sample misses, since its groups are smaller than the board's."""
        dilution = np.log(sample.weights) @ sample.chances - np.log(board.weights) @ board.chances
        return float(_SLOPE / self.length * dilution)

    def costs(self, board: Board, table: Codes, turns: int) -> _Floats:
        """For each guess (rows): the weighted guesses to come, itself included, plus the stakes risked."""
        stakes = board.stakes(self.hard)
        costs = self.costs_if_wrong(table.T, board.weights, stakes, turns)
        guesses, words = np.nonzero(table == board.patterns.win)
        costs[guesses] -= self.saving(board.weights[words], stakes[words], turns)
        return costs

    def costs_if_wrong(self, by_word: Codes, weights: Weights, stakes: Weights, turns: int) -> _Floats:
        """The cost of each guess (columns), as if a word that it names still had to be guessed."""
        by_rank, worth = _by_rank(self, len(weights), turns - 1), np.array([weights, stakes], np.float32)
        if is_worth_walking(len(weights), by_word.shape[1], len(MARKS) ** self.length):
            return self._sum_by_walking(np.ascontiguousarray(by_word), worth, by_rank)
        return np.concatenate([self._sum_by_sorting(chunk, worth, by_rank) for chunk in chunks(by_word.T)])

    @staticmethod
    def saving(weights: Weights, stakes: Weights, turns: int) -> Weights:
        """What comes off the cost of a guess that names the word."""
        return weights + stakes if turns == 1 else weights

    def with_traps(self, guesses: Weights, risk: Weights, turns: int) -> tuple[Weights, Weights]:
        """The figures by rank (columns), for each amount of the row that is tied (rows)."""
        free = np.maximum(self.length - np.arange(self.length * _TILE + 1)[:, None] / _TILE, 1)
        ranks = np.arange(len(guesses))
        if 2 <= turns <= _MOST_TURNS_AT_RISK:
            odds = ((ranks + 1) / turns**free) ** 4
            risk = np.maximum(risk, np.where(ranks < turns, 0, odds / (1 + odds)))
        guesses = np.maximum(guesses, (ranks + 1) ** (1 / free))
        return guesses, np.broadcast_to(risk, guesses.shape)

    def _sum_by_walking(self, by_word: Codes, worth: _Floats, by_rank: _Floats) -> _Floats:
        total = np.zeros(by_word.shape[1], np.float32)
        places: Iterator[Codes | Indices] = ranks_by_word(by_word, len(MARKS) ** self.length)
        if self.hard:
            runs = (run for chunk in chunks(by_word) for run in self._tied(chunk) * len(by_word))
            places = map(add, runs, places)
        for (weight, stake), alike in groupby(worth.T.tolist()):
            prices = weight * by_rank[0] + stake * by_rank[1]
            for _ in alike:
                total += prices.take(next(places), mode="wrap")
        return total

    def _sum_by_sorting(self, table: Codes, worth: _Floats, by_rank: _Floats) -> _Floats:
        order, codes, places = ranked(table)
        words = order.astype(np.intp)
        ranks = self._tied(codes) * table.shape[1] + places if self.hard else places.astype(np.intp)
        prices = worth[0].take(words) * by_rank[0].take(ranks) + worth[1].take(words) * by_rank[1].take(ranks)
        return np.asarray(prices.sum(axis=1))

    def _tied(self, codes: Codes) -> Indices:
        if self.length <= _TILES_TABULATED:
            return _TIED_BY_CODE.take(codes)
        tied = np.zeros(codes.shape, np.intp)
        for _ in range(0, self.length, _TILES_TABULATED):
            codes, some = np.divmod(codes, len(_TIED_BY_CODE))
            tied += _TIED_BY_CODE.take(some)
        return tied


@lru_cache(maxsize=256)
def _by_rank(estimator: Estimator, count: int, turns: int) -> _Floats:
    """The guesses and the risk (rows) by rank; in hard mode, one such run for each amount that is tied."""
    ranks = np.arange(count)
    guesses, risk = estimator.guesses_by_rank(ranks), estimator.risk_by_rank(ranks, turns)
    if estimator.hard:
        guesses, risk = estimator.with_traps(guesses, risk, turns)
    return np.array([1 + guesses.ravel(), risk.ravel()], np.float32)


def spread(words: Indices, values: Weights, guesses: Indices) -> Weights:
    """Each guess's value if it is one of `words`, else 0."""
    by_row = np.zeros(max(words.max(), guesses.max()) + 1)
    by_row[words] = values
    return by_row[guesses]


def promise(board: Board, guesses: Indices) -> Weights:
    """The sum of the bits that each of a guess's letters would tell alone: rough, but needing no table."""
    board = board.sample(_MOST_WORDS_PROFILED)
    parts, marks = board.patterns.part_marks(guesses, board.words, SCORINGS[board.scorings[0]])
    words, _, ranks = ranked(marks)
    starts = np.flatnonzero(ranks == 0)
    chances = np.add.reduceat(board.chances.take(words).ravel(), starts)
    bits = np.bincount(starts // len(board), -chances * np.log2(chances))
    return np.asarray(bits.take(parts).sum(axis=0).round(9))


def lowest(values: NDArray[np.floating], count: int) -> Indices:
    """The places of the `count` lowest values, lowest first, and earliest first among equals."""
    if count >= len(values):
        return np.argsort(values, kind="stable")
    places = np.flatnonzero(values <= np.partition(values, count)[count])
    return places[np.argsort(values[places], kind="stable")[:count]]


def narrowed(boards: list[Board], guesses: Indices, count: int) -> Indices:
    """About `count` promising guesses, in the order given, with each board's best candidates among them."""
    if count >= len(guesses):
        return guesses
    distinct = {board.words.tobytes(): board for board in boards}.values()
    bits = np.sum([promise(board, guesses) for board in distinct], axis=0)
    kept = np.zeros(len(guesses), bool)
    kept[lowest(-bits, count)] = True
    for board in distinct:
        weights = spread(board.words, board.weights, guesses)
        own = np.flatnonzero(weights)
        kept[own[lowest(-bits[own] * weights[own], count // len(distinct) // 4 + 1)]] = True
    return guesses[kept]
