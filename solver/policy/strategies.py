"""The greedy strategies. Each is one function that scores many guesses against the possible answers."""

from collections.abc import Callable, Collection
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Indices, Weights

Letters: TypeAlias = NDArray[np.uint8]
"""A row for each word, of indices into the alphabet."""


class Groups(NamedTuple):
    """How several guesses split the possible answers, in one flat list."""

    sizes: Indices
    firsts: Indices
    """Where each guess's groups start in `sizes`."""


def entropy(split: Groups) -> Weights:
    """The information gained, in bits."""
    answers = np.add.reduceat(split.sizes, split.firsts)
    return np.asarray(
        np.log2(answers) - np.add.reduceat(split.sizes * np.log2(split.sizes), split.firsts) / answers
    )


def groups(split: Groups) -> Weights:
    """The number of groups."""
    return np.diff(split.firsts, append=len(split.sizes)).astype(float)


def minimax(split: Groups) -> Weights:
    """The size of the largest group."""
    return np.maximum.reduceat(split.sizes, split.firsts).astype(float)


def squares(split: Groups) -> Weights:
    """The sum of the groups' squared sizes."""
    return np.add.reduceat(split.sizes**2, split.firsts).astype(float)


def frequency(guesses: Letters, answers: Letters, alphabet_size: int) -> Weights:
    """The sum of the scores of a word's distinct letters: 1 for the answers' rarest letter, and so on up."""
    counts = np.bincount(answers.ravel(), minlength=alphabet_size)
    scores = 1.0 + np.sort(counts).searchsorted(counts)
    return np.asarray((scores[guesses] * _first_places(guesses)).sum(axis=1))


def coverage(guesses: Letters, dictionary: Letters, alphabet_size: int) -> Weights:
    """The sum of a word's letters' counts over the dictionary, times its number of distinct letters."""
    counts = np.bincount(dictionary.ravel(), minlength=alphabet_size).astype(float)
    return np.asarray(counts[guesses].sum(axis=1) * _first_places(guesses).sum(axis=1))


def positional(
    guesses: Letters, answers: Letters, alphabet_size: int, fixed: Collection[int] = ()
) -> Weights:
    """A sum over the places not `fixed` (from 0), counting each letter at its first such place only.

    Each term is the letter's occurrences in the answers, times the fraction that have it at that place.
    """
    counts = np.bincount(answers.ravel(), minlength=alphabet_size)
    places = [place for place in range(guesses.shape[1]) if place not in fixed]
    firsts = _first_places(guesses[:, places])
    scores = np.zeros(len(guesses))
    for column, place in enumerate(places):
        worth = counts * np.bincount(answers[:, place], minlength=alphabet_size)
        scores += worth[guesses[:, place]] * firsts[:, column]
    return scores / max(len(answers), 1)


def _first_places(words: Letters) -> NDArray[np.bool_]:
    """Which letters have not come earlier in their word."""
    firsts = np.ones(words.shape, bool)
    for place in range(1, words.shape[1]):
        firsts[:, place] = (words[:, :place] != words[:, place, None]).all(axis=1)
    return firsts


BY_GROUPS: Final[dict[str, Callable[[Groups], Weights]]] = {
    strategy.__name__: strategy for strategy in (entropy, groups, minimax, squares)
}
"""These may play any accepted word."""
BY_LETTERS: Final = ("frequency", "coverage", "positional")
"""These play only words that fit the clues, or they would never finish."""
SEARCHING: Final = ("optimal", "safe")
"""These look ahead; see `solver.policy`."""
LOWER_IS_BETTER: Final = (*SEARCHING, "minimax", "squares")
NAMES: Final = (*SEARCHING, *BY_GROUPS, *BY_LETTERS)
