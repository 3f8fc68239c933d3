"""Spellings that fit the clues though no list has them, the most word-like first."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import exp
from typing import Final

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Indices, Patterns, Weights
from solver.game.position import History
from solver.game.rules import ABSENT, CORRECT, Clue
from solver.words.lexicon import Lexicon

# The tables below grow with 2 to the length, and with the cube of the alphabet.
LONGEST: Final = 14
MOST_LETTERS: Final = 64
_BEAM = 3000
"""The beginnings that are kept at each place."""
_SMOOTHING = 6.0
"""A context seen this often counts as much as the vaguer estimate behind it."""
_COST_OF_OWED_LETTER = 1.5
"""In nats. Without it the beam fills with beginnings that put off every letter that they must use."""
_NEVER = 1000


class LetterModel:
    """The chance of each letter after the two before it, at each place of a word like the lexicon's."""

    def __init__(self, lexicon: Lexicon, smoothing: float = _SMOOTHING) -> None:
        smoothed = partial(_smoothed, smoothing=smoothing)
        self._alphabet = lexicon.alphabet
        self.edge = len(lexicon.alphabet)
        """The index that stands before a word's first letter."""
        counts = np.zeros((lexicon.length, self.edge + 1, self.edge + 1, self.edge), np.float32)
        np.add.at(counts, self._contexts(lexicon.letters), 1)
        anywhere = counts.sum(axis=0, keepdims=True)
        alone = smoothed(anywhere.sum(axis=(1, 2), keepdims=True), 1 / self.edge)
        after_one = smoothed(anywhere.sum(axis=1, keepdims=True), alone)
        after_one_here = smoothed(counts.sum(axis=1, keepdims=True), after_one)
        self.table = np.log(smoothed(counts, (smoothed(anywhere, after_one) + after_one_here) / 2))
        """Log chances by place, the two letters before, and the letter."""

    def log_chances(self, words: Sequence[str]) -> Weights:
        """How word-like each is. They must be of the lexicon's length and alphabet."""
        letters = np.array([[self._alphabet.index(letter) for letter in word] for word in words], np.intp)
        return np.asarray(self.table[self._contexts(letters.reshape(-1, len(self.table)))].sum(axis=1))

    def _contexts(self, letters: NDArray[np.integer]) -> tuple[NDArray[np.integer], ...]:
        padded = np.pad(letters.astype(np.intp), ((0, 0), (2, 0)), constant_values=self.edge)
        return np.arange(letters.shape[1]), padded[:, :-2], padded[:, 1:-1], letters


@lru_cache(maxsize=2)
def letter_model(lexicon: Lexicon) -> LetterModel:
    return LetterModel(lexicon)


def spellings(lexicon: Lexicon, history: History, limit: int, without: str = "") -> list[str]:
    """Up to `limit` spellings that fit, listed or not, with none of the letters `without`.

    There are none past LONGEST or MOST_LETTERS.
    """

    def best(promise: Weights) -> tuple[Indices, float]:
        return np.argsort(-promise, kind="stable")[: max(_BEAM, limit)], -np.inf

    return list(_grown(lexicon, letter_model(lexicon), history, without, best))[:limit]


def sampled_spellings(lexicon: Lexicon, model: LetterModel, history: History, size: int) -> dict[str, float]:
    """The likeliest spellings that fit and a few others, each with the chance of all it stands for."""
    random = np.random.default_rng(0)

    def drawn(promise: Weights) -> tuple[Indices, float]:
        # Priority sampling: whatever is kept counts for at least the first key that is not.
        keys = promise - np.log(random.random(len(promise)))
        order = np.argsort(-keys, kind="stable")
        return order[:size], keys[order[size]] if len(order) > size else -np.inf

    return {word: exp(score) for word, score in _grown(lexicon, model, history, "", drawn).items()}


def _grown(
    lexicon: Lexicon,
    model: LetterModel,
    history: History,
    without: str,
    keep: Callable[[Weights], tuple[Indices, float]],
) -> dict[str, float]:
    """Spellings with their log chances. `keep` picks the beginnings, and a floor for their promise."""
    alphabet, length = lexicon.alphabet, lexicon.length
    lit = {letter for clue in history.clues for letter, mark in zip(*clue, strict=True) if mark != ABSENT}
    if length > LONGEST or len(alphabet) > MOST_LETTERS or not lit <= set(alphabet):
        return {}
    owed, everyone = _copies_owed(alphabet, length, history, without), np.arange(len(alphabet))
    words = np.full((1, 2), model.edge)
    masks = np.zeros((1, len(alphabet)), np.intp)
    scores = np.zeros(1)
    for place in range(length):
        skipped, taken = owed[place][everyone, masks], owed[place][everyone, masks | 1 << place]
        still_owed = skipped.sum(axis=1, keepdims=True) - skipped + taken
        extended = scores[:, None] + model.table[place, words[:, -2], words[:, -1]]
        rows, letters = np.nonzero(still_owed < length - place)
        promise = (extended - _COST_OF_OWED_LETTER * still_owed)[rows, letters]
        kept, floor = keep(promise)
        rows, letters = rows[kept], letters[kept]
        words, masks = np.column_stack([words[rows], letters]), masks[rows]
        scores = extended[rows, letters] + np.maximum(floor - promise[kept], 0)
        masks[np.arange(len(rows)), letters] |= 1 << place
    played = {clue.word for clue in history.clues if not clue.is_win}
    found = ("".join(map(alphabet.__getitem__, word)) for word in words[:, 2:].tolist())
    return {word: score for word, score in zip(found, scores.tolist(), strict=True) if word not in played}


def _copies_owed(alphabet: str, length: int, history: History, without: str) -> list[NDArray[np.intp]]:
    """For each place, by letter and the mask of its places so far: the fewest copies still to come."""
    owed = np.full((len(alphabet), 2**length), _NEVER)
    masks = np.arange(2**length)
    placings = Patterns((masks[:, None] >> np.arange(length) & 1).astype(np.uint8), "-x")
    greens = {
        (place, letter)
        for word, feedback in history.clues
        for place, letter in enumerate(word)
        if feedback[place] == CORRECT
    }
    for row, letter in enumerate(alphabet):
        taken = sum({1 << place for place, green in greens if green != letter})
        allowed = masks[:1] if letter in without else masks[masks & taken == 0]
        # Under every rule, a letter's marks depend only on where the guess and the answer have it.
        for clue in (clue for clue in history.clues if letter in clue.word):
            allowed = placings.fitting(_about(letter, clue), allowed, history.scoring)
        owed[row, allowed] = 0
    tables = [owed]
    for _ in range(length - 1):
        skipped, placed = np.hsplit(tables[0], 2)
        tables.insert(0, np.minimum(skipped, placed + 1))
    return tables


def _about(letter: str, clue: Clue) -> Clue:
    """The clue with only this letter's tiles, as x, and the rest as a letter that no answer has."""
    tiles = [("x", mark) if other == letter else ("?", ABSENT) for other, mark in zip(*clue, strict=True)]
    return Clue(*map("".join, zip(*tiles, strict=True)))


def _smoothed(
    counts: NDArray[np.float32], vaguer: NDArray[np.float32] | float, smoothing: float
) -> NDArray[np.float32]:
    return np.asarray((counts + smoothing * vaguer) / (counts.sum(axis=-1, keepdims=True) + smoothing))
