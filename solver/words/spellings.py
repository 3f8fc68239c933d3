"""Spellings that fit the clues though no list has them, the most word-like first."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Patterns, Weights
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

    def __init__(self, lexicon: Lexicon) -> None:
        self._alphabet = lexicon.alphabet
        self.edge = len(lexicon.alphabet)
        """The index that stands before a word's first letter."""
        counts = np.zeros((lexicon.length, self.edge + 1, self.edge + 1, self.edge), np.float32)
        np.add.at(counts, self._contexts(lexicon.letters), 1)
        anywhere = counts.sum(axis=0, keepdims=True)
        alone = _smoothed(anywhere.sum(axis=(1, 2), keepdims=True), 1 / self.edge)
        after_one = _smoothed(anywhere.sum(axis=1, keepdims=True), alone)
        after_one_here = _smoothed(counts.sum(axis=1, keepdims=True), after_one)
        self.table = np.log(_smoothed(counts, (_smoothed(anywhere, after_one) + after_one_here) / 2))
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
    alphabet, length = lexicon.alphabet, lexicon.length
    lit = {letter for clue in history.clues for letter, mark in zip(*clue, strict=True) if mark != ABSENT}
    if length > LONGEST or len(alphabet) > MOST_LETTERS or not lit <= set(alphabet):
        return []
    model, everyone = letter_model(lexicon), np.arange(len(alphabet))
    owed = _copies_owed(alphabet, length, history, without)
    words = np.full((1, 2), model.edge)
    masks = np.zeros((1, len(alphabet)), np.intp)
    scores = np.zeros(1)
    for place in range(length):
        skipped, taken = owed[place][everyone, masks], owed[place][everyone, masks | 1 << place]
        still_owed = skipped.sum(axis=1, keepdims=True) - skipped + taken
        extended = scores[:, None] + model.table[place, words[:, -2], words[:, -1]]
        rows, letters = np.nonzero(still_owed < length - place)
        promise = (extended - _COST_OF_OWED_LETTER * still_owed)[rows, letters]
        best = np.argsort(-promise, kind="stable")[: max(_BEAM, limit)]
        rows, letters = rows[best], letters[best]
        words, masks, scores = np.column_stack([words[rows], letters]), masks[rows], extended[rows, letters]
        masks[np.arange(len(rows)), letters] |= 1 << place
    played = {clue.word for clue in history.clues if not clue.is_win}
    found = (
        "".join(alphabet[letter] for letter in word[2:]) for word in words[: limit + len(played)].tolist()
    )
    return [word for word in found if word not in played][:limit]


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


def _smoothed(counts: NDArray[np.float32], vaguer: NDArray[np.float32] | float) -> NDArray[np.float32]:
    return np.asarray((counts + _SMOOTHING * vaguer) / (counts.sum(axis=-1, keepdims=True) + _SMOOTHING))
