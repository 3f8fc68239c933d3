"""What a bundled list says of a game in its language, whose own list is unknown."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Final

import numpy as np
from numpy.typing import NDArray

from bot.interpret.languages._evidence import Evidence
from solver.game.alphabets import plain
from solver.game.languages import LANGUAGES
from solver.game.patterns import Indices, Patterns, Weights
from solver.game.position import History
from solver.game.rules import Clue
from solver.words.lexicon import Trait, load_lexicon
from solver.words.tables import bundled_lengths

# The kinds of list that games have: the share of games, then the chance that such a game accepts
# a word that we do not list, a rare and a familiar base form, and a rare and a familiar inflection.
_KINDS = np.array(
    [
        (0.45, 0.01, 0.7, 0.99, 0.6, 0.97),  # every form of every word
        (0.20, 0.005, 0.5, 0.95, 0.02, 0.15),  # a dictionary's headwords
        (0.15, 0.003, 0.03, 0.75, 0.01, 0.45),  # a thousand or two common words
        (0.07, 0.001, 0.01, 0.25, 0.002, 0.06),  # a few hundred
        (0.03, 0.0003, 0.002, 0.04, 0.0005, 0.005),  # a few dozen
        (0.10, 0.99, 0.99, 0.99, 0.99, 0.99),  # no list: any letters will do
    ]
)
_IN_ENGLISH = (1, 1, 0.6, 0.25, 0.25, 1)
"""Factors on those shares: the makers of English games have full lists to copy."""
UNLISTED_ACCEPTED: Final = _KINDS[:, 1]
_RARE_ZIPF, _FAMILIAR_ZIPF = 2.0, 4.5
# As answers, against 1 for an everyday word.
_UNUSUAL_ANSWER, _UNUSUAL_PER_ZIPF = 0.03, 0.04


@cache
def languages_of(length: int) -> list[str]:
    return [lang for lang in LANGUAGES if length in bundled_lengths(lang)]


def kind_shares(lang: str) -> NDArray[np.float64]:
    shares = _KINDS[:, 0] * (_IN_ENGLISH if lang == "en" else 1)
    return np.asarray(shares / shares.sum())


class WordList:
    def __init__(self, lang: str, length: int) -> None:
        self.lang = lang
        self.lexicon = load_lexicon(lang, length)
        self.everyday = self.lexicon.has(Trait.EVERYDAY)
        unusual = _UNUSUAL_ANSWER + _UNUSUAL_PER_ZIPF * self.lexicon.frequency.astype(float)
        self.weights: Weights = np.where(self.everyday, 1.0, unusual)
        """How likely each word is to be the answer."""

    def acceptance(self, words: Sequence[str]) -> NDArray[np.float64]:
        """The chance that a game with each kind of list (rows) accepts each word (columns)."""
        index = self.lexicon.index
        rows = np.array([index.get(word, -1) for word in plain("\n".join(words), self.lang).split()], np.intp)
        familiarity = np.interp(self.lexicon.frequency[rows], (_RARE_ZIPF, _FAMILIAR_ZIPF), (0, 1))
        is_inflected = self.lexicon.has(Trait.INFLECTED)[rows]
        _, unlisted, *by_form = _KINDS.T[:, :, None]
        rare, familiar = np.where(is_inflected, by_form[2:], by_form[:2])
        return np.asarray(np.where(rows < 0, unlisted, rare + (familiar - rare) * familiarity))

    def fitting(self, accounts: Sequence[History], evidence: Evidence) -> Indices:
        """The words that fit any account of a board, less those that the game would not take."""
        fits = np.zeros(len(self.weights), bool)
        for history in accounts:
            rows = np.arange(len(fits))
            for clue in self.spelt(history).clues:
                rows = self._patterns.fitting(clue, rows, history.scoring)
            fits[rows] = True
        fits[[self.lexicon.index[word] for word in evidence.rejected if word in self.lexicon]] = False
        for letter in evidence.ignored_letters:
            fits &= self._patterns.holding(letter) == 0
        return np.flatnonzero(fits)

    def spelling_is_listed(self, word: str) -> bool:
        return plain(word, self.lang) in self.lexicon

    def spelt(self, history: History) -> History:
        """The history without the accents that this language's tiles may show but do not count."""
        clues = (Clue(plain(word, self.lang)[: len(word)], feedback) for word, feedback in history.clues)
        return History(tuple(clues), history.scoring)

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns(self.lexicon.letters, self.lexicon.alphabet)


@cache
def word_list(lang: str, length: int) -> WordList:
    return WordList(lang, length)
