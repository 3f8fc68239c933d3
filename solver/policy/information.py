"""What a guess tells, and its chance of winning at once."""

from collections.abc import Iterator, Sequence

import numpy as np

from solver.game.patterns import Codes
from solver.policy.board import Board

_MOST_MEASURED_EXACTLY, _SAMPLE = 100, 1000
"""Further down a list of guesses, a sample of the words stands in, since all would take a minute."""


def information(board: Board, words: Sequence[str]) -> list[float]:
    """In bits, for each word."""
    sample = board.sample(_SAMPLE) if len(words) > _MOST_MEASURED_EXACTLY else board
    exact, further = words[:_MOST_MEASURED_EXACTLY], words[_MOST_MEASURED_EXACTLY:]
    return [*_entropies(board, map(board.row, exact)), *_entropies(sample, map(sample.row, further))]


def win_chances(board: Board, rows: Sequence[int]) -> list[float]:
    """For each row of the lexicon; -1 stands for a word outside it."""
    chances = dict(zip(board.words.tolist(), board.chances.tolist(), strict=True))
    return [chances.get(row, 0.0) for row in rows]


def _entropies(board: Board, feedbacks: Iterator[Codes]) -> Iterator[float]:
    chances = board.chances
    for codes in feedbacks:
        # One byte's codes can be counted as they are; sorting them would take five times as long.
        groups = codes if codes.itemsize == 1 else np.unique(codes, return_inverse=True)[1]
        shares = np.bincount(groups, chances)
        shares = shares[shares > 0]
        yield -float(shares @ np.log2(shares))
