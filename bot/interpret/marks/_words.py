"""What the word list says about a row or a board. A language or a length may have no list."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from bot.config import SolverConfig
from bot.interpret.marks import _odds as odds
from bot.interpret.marks._values import UNREAD
from bot.solving import lexicon_for
from solver.errors import InvalidInputError
from solver.game.alphabets import alphabet_of
from solver.game.patterns import Indices, Patterns
from solver.game.position import History
from solver.game.rules import KNOWN_SCORINGS, Clue, Scoring
from solver.words.lexicon import Lexicon


class Fit(NamedTuple):
    support: float
    """How well the list bears some clues out; 1 for a single everyday word."""
    histories: tuple[History, ...]
    """The clues under each known scoring that leaves a word, else under the loosest."""
    has_word: bool
    """Whether a known scoring leaves a word."""


class _Answers:
    """The words of one length, weighed as answers."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._patterns = Patterns(lexicon.letters, lexicon.alphabet)
        self._weights = np.full(len(lexicon.words), odds.UNUSUAL_ANSWER if lexicon.answers else 1.0)
        for words, weight in ((lexicon.answers, 1), (lexicon.excluded, 0)):
            self._weights[[lexicon.index[word] for word in words if word in lexicon]] = weight

    def support(self, clues: tuple[Clue, ...]) -> dict[Scoring, float]:
        """By scoring, the weight that fits, tempered by a root since players do not guess blindly."""
        spelt = [Clue(self.lexicon.spelling(word), feedback) for word, feedback in clues]
        agreed = self._fitting(spelt, np.arange(len(self._weights)), Scoring.UNKNOWN)
        # The rules differ only where a guess repeats a letter.
        repeating = list(filter(_repeats, spelt))
        fits = {scoring: self._fitting(repeating, agreed, scoring) for scoring in Scoring}
        weights = {scoring: float(self._weights[words].sum()) for scoring, words in fits.items()}
        # A root would make a rare word likelier than it is.
        return {scoring: min(weight, sqrt(weight)) for scoring, weight in weights.items()}

    def _fitting(self, clues: list[Clue], words: Indices, scoring: Scoring) -> Indices:
        for clue in clues:
            if len(words):
                words = self._patterns.fitting(clue, words, scoring)
        return words


class Words:
    def __init__(self, settings: SolverConfig) -> None:
        self._settings = settings
        self._answers = lru_cache(maxsize=None)(self._load)
        self.fit = lru_cache(maxsize=512)(self._fit)
        # A user's list must be usable, so its faults are raised here and not taken for a missing length.
        own_list = settings.words or settings.answers or settings.exclude or settings.past
        self.alphabet = lexicon_for(settings).alphabet if own_list else alphabet_of(settings.lang)

    def has_length(self, length: int) -> bool:
        return self._answers(length) is not None

    def lacks(self, word: str) -> bool:
        """Whether there is a list of this length, and the word is not in it."""
        answers = self._answers(len(word))
        return answers is not None and answers.lexicon.spelling(word) not in answers.lexicon

    def _load(self, length: int) -> _Answers | None:
        try:
            return _Answers(lexicon_for(self._settings, length))
        except InvalidInputError:
            return None

    def _fit(self, clues: tuple[Clue, ...]) -> Fit:
        clues = tuple(clue for clue in clues if UNREAD not in clue.word)
        answers = self._answers(len(clues[0].word)) if clues else None
        support = answers.support(clues) if answers else dict.fromkeys(Scoring, 1.0)
        known: list[Scoring] = [scoring for scoring in KNOWN_SCORINGS if support[scoring]]
        best = max(
            support[Scoring.STANDARD],
            odds.OWN_SCORING * max(support[scoring] for scoring in KNOWN_SCORINGS),
            odds.UNKNOWN_SCORING * support[Scoring.UNKNOWN],
            odds.UNLISTED_ANSWER,
        )
        loosest = Scoring.UNKNOWN if any(map(_repeats, clues)) else Scoring.STANDARD
        return Fit(best, tuple(History(clues, scoring) for scoring in known or [loosest]), bool(known))


def _repeats(clue: Clue) -> bool:
    return len(set(clue.word)) < len(clue.word)
