"""What the word list says about a row or a board. A language or a length may have no list."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.config import SolverConfig
from bot.interpret import _odds as odds
from bot.solving import lexicon_for
from solver.alphabets import alphabet_of
from solver.errors import InvalidInputError
from solver.lexicon import Lexicon
from solver.patterns import Indices, Patterns, encode
from solver.position import History
from solver.rules import ABSENT, CORRECT, Clue, Scoring


class Fit(NamedTuple):
    support: float
    """How well the list bears some clues out; 1 for a single everyday word."""
    histories: tuple[History, ...]
    """The clues under each scoring that leaves a word, else under the standard one."""

    @property
    def has_word(self) -> bool:
        return self.support > odds.UNLISTED_ANSWER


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
        agreed = self._by_every_scoring(clues)
        repeating = [clue for clue in clues if len(set(clue.word)) < len(clue.word)]
        support = {}
        for scoring in Scoring:
            fits = agreed
            for word, feedback in repeating:
                if len(fits):
                    fits = fits[self._patterns.row(word, fits, scoring) == encode(feedback)]
            support[scoring] = float(np.sqrt(self._weights[fits].sum()))
        return support

    def _by_every_scoring(self, clues: tuple[Clue, ...]) -> Indices:
        """The words with just these greens, and just these letters."""
        fits = np.arange(len(self._weights))
        for word, feedback in clues:
            for letter in set(word):
                marks = {place: mark for place, mark in enumerate(feedback) if word[place] == letter}
                held = self._patterns.holding(letter)[fits]
                greens = sum(1 << place for place, mark in marks.items() if mark == CORRECT)
                placed = held & sum(1 << place for place in marks) == greens
                fits = fits[placed & ((held == 0) == (set(marks.values()) == {ABSENT}))]
        return fits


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
        return answers is not None and word not in answers.lexicon

    def _load(self, length: int) -> _Answers | None:
        try:
            return _Answers(lexicon_for(self._settings, length))
        except InvalidInputError:
            return None

    def _fit(self, clues: tuple[Clue, ...]) -> Fit:
        answers = self._answers(len(clues[0].word)) if clues else None
        support = answers.support(clues) if answers else dict.fromkeys(Scoring, 1.0)
        best = max(support[Scoring.STANDARD], odds.OWN_SCORING * max(support.values()), odds.UNLISTED_ANSWER)
        histories = tuple(History(clues, scoring) for scoring in Scoring if support[scoring])
        return Fit(best, histories or (History(clues),))
