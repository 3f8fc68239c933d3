"""Each word's rank in the group that a guess puts it in: the number of earlier words with its feedback.

Most of a search's time goes here, so there are three ways, each the quickest for one shape of table.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Codes
from solver.policy.board import run_starts

_MOST_WORDS_PAIRED = 90
_FEWEST_GUESSES_WALKED, _FEW_WORDS = 700, 12
_MOST_COUNTERS = 4_000_000


def is_worth_walking(words: int, guesses: int, codes: int) -> bool:
    """Whether `ranks_by_word` beats `ranked`. It makes a few calls for each word, and sorts nothing."""
    is_wide = guesses >= _FEWEST_GUESSES_WALKED
    return words <= _FEW_WORDS or (
        is_wide and (words <= _MOST_WORDS_PAIRED or guesses * codes <= _MOST_COUNTERS)
    )


def ranks_by_word(by_word: Codes, codes: int) -> Iterator[Codes]:
    """For each word (rows), its rank under each guess (columns). `codes` is how many feedbacks there are."""
    if len(by_word) <= _MOST_WORDS_PAIRED:
        for word, row in enumerate(by_word):
            yield np.add.reduce((by_word[:word] == row).view(np.uint8), axis=0, dtype=np.uint8)
        return
    counts = np.zeros(by_word.shape[1] * codes, np.min_scalar_type(len(by_word)))
    firsts = np.arange(0, len(counts), codes)
    for row in by_word:
        groups = firsts + row
        yield (ranks := counts.take(groups))
        counts[groups] = ranks + 1


def ranked(table: Codes) -> tuple[NDArray[np.int32], Codes, NDArray[np.int32]]:
    """For each guess (rows): the words in order of feedback, that feedback, and their ranks."""
    count = table.shape[1]
    places = np.arange(count, dtype=np.int32)
    shift = count.bit_length()
    if table.itemsize * 8 + shift <= 32:
        keys = table.astype(np.uint32, order="C") << shift | places.view(np.uint32)
        keys.sort(axis=1)
        words, codes = (keys & (1 << shift) - 1).view(np.int32), keys >> shift
    else:
        words = np.argsort(table, axis=1, kind="stable").astype(np.int32)
        codes = np.take_along_axis(table, words, axis=1)
    return words, codes, places - np.maximum.accumulate(run_starts(codes) * places, axis=1)
