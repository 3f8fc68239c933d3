"""A closer look at a few guesses for several small boards.

Once a board is down to one word, playing that word is free and may bring another board down to one.
This follows such cascades exactly, for every way that the answers can lie or for an even spread of them.
A board's words are the bits of one integer.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Codes, Indices, Weights
from solver.policy.board import Board
from solver.policy.estimate import Estimator

_Sets = NDArray[np.uint64]

MOST_WORDS = 64
_MOST_DEALS = 600
# The waste still to come when several boards are stuck, by their own wastes: a fit to played games.
_STUCK, _HARDEST_SHARE, _MEAN_SHARE = 0.1, 0.39, 0.67


def wastes(boards: Sequence[Board], guesses: Indices, estimator: Estimator) -> Weights:
    """The guesses that will solve no board, this one included. A board's words count as equally likely."""
    dealt = list(zip(boards, _deals([len(board) for board in boards]), strict=True))
    left = np.array([_groups(board.table(guesses))[:, answers] for board, answers in dealt])
    told = [
        np.array([_groups(board.table(solved.words))[played, answers] for board, answers in dealt])
        for solved, played in dealt
    ]
    solves = np.any([guesses[:, None] == board.words[answers] for board, answers in dealt], axis=0)
    return np.asarray((~solves + _waste_when_stuck(_cascade(left, told), estimator)).mean(axis=1))


def _deals(sizes: list[int]) -> Indices:
    """For each board (rows), the place of its answer in each deal."""
    if math.prod(sizes) <= _MOST_DEALS:
        return np.indices(sizes).reshape(len(sizes), -1)
    # Steps by the roots of primes never fall into step with each other, so the deals spread evenly.
    primes = [n for n in range(2, len(sizes) ** 2 + 2) if all(n % d for d in range(2, math.isqrt(n) + 1))]
    fractions = np.outer(np.sqrt(primes[: len(sizes)]), np.arange(_MOST_DEALS)) % 1
    return np.asarray(fractions * np.array(sizes)[:, None], np.intp)


def _groups(table: Codes) -> _Sets:
    """For each guess (rows) and answer (columns), the words that get the same feedback."""
    bits = np.uint64(1) << np.arange(table.shape[1], dtype=np.uint64)
    return np.asarray((table[:, :, None] == table[:, None, :]) @ bits)


def _cascade(left: _Sets, told: list[_Sets]) -> NDArray[np.uint8]:
    """How many words stay on each board, by guess and deal, once every known answer has been played.

    `left` is what the guess leaves, and `told` what each board's answer would leave on every board.
    """
    sizes = np.bitwise_count(left)
    while True:
        for board, groups in enumerate(told):
            np.bitwise_and(left, groups[:, None], out=left, where=sizes[board] == 1)
        before, sizes = sizes, np.bitwise_count(left)
        if ((sizes == 1) == (before == 1)).all():
            return np.asarray(sizes)


def _waste_when_stuck(sizes: NDArray[np.uint8], estimator: Estimator) -> Weights:
    ranks = np.arange(MOST_WORDS)
    alone = (np.cumsum(estimator.guesses_by_rank(ranks) - 1) / (ranks + 1)).take(sizes - 1)
    stuck, hardest = (sizes > 1).sum(axis=0), alone.max(axis=0)
    together = _STUCK + _HARDEST_SHARE * hardest + _MEAN_SHARE * alone.sum(axis=0) / np.maximum(stuck, 1)
    return np.asarray(np.where(stuck > 1, together, hardest))
