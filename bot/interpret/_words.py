"""What the word list says about a row or a board. A language or a length may have no list."""

from functools import lru_cache

from bot.config import SolverConfig
from bot.solving import advisor_for, lexicon_for
from solver.alphabets import alphabet_of
from solver.errors import InvalidInputError
from solver.lexicon import Lexicon
from solver.position import History
from solver.rules import Clue, Scoring

_UNUSUAL_ANSWER = 0.03
_UNLISTED_ANSWER = 0.01
_OWN_SCORING = 0.3


class Words:
    def __init__(self, settings: SolverConfig) -> None:
        self._settings = settings
        self._lexicons: dict[int, Lexicon | None] = {}
        self.fit = lru_cache(maxsize=512)(self._fit)
        # A user's list must be usable, so its faults are raised here and not taken for a missing length.
        own_list = settings.words or settings.answers
        self.alphabet = lexicon_for(settings).alphabet if own_list else alphabet_of(settings.lang)

    def lexicon(self, length: int) -> Lexicon | None:
        if length not in self._lexicons:
            try:
                self._lexicons[length] = lexicon_for(self._settings, length)
            except InvalidInputError:
                self._lexicons[length] = None
        return self._lexicons[length]

    def lacks(self, word: str) -> bool:
        """Whether there is a list of this length, and the word is not in it."""
        lexicon = self.lexicon(len(word))
        return lexicon is not None and word not in lexicon

    def _fit(self, clues: tuple[Clue, ...]) -> tuple[float, tuple[History, ...]]:
        """How well the list bears the clues out, and their history under each scoring that leaves a word."""
        if not clues or self.lexicon(len(clues[0].word)) is None:
            return 1.0, tuple(History(clues, scoring) for scoring in Scoring)
        if any(len(set(clue.word)) < len(clue.word) for clue in clues):
            support = {scoring: self._support(History(clues, scoring)) for scoring in Scoring}
        else:
            support = dict.fromkeys(Scoring, self._support(History(clues)))
        histories = tuple(History(clues, scoring) for scoring in Scoring if support[scoring])
        best = max(support[Scoring.STANDARD], _OWN_SCORING * max(support.values()), _UNLISTED_ANSWER)
        return best, histories or (History(clues),)

    def _support(self, history: History) -> float:
        """The root tempers the count, since players do not choose their guesses blindly."""
        found = advisor_for(self._settings, len(history.clues[0].word)).candidates(history)
        return float((found.likely + _UNUSUAL_ANSWER * (len(found.words) - found.likely)) ** 0.5)

    def fits_some(self, clues: tuple[Clue, ...]) -> bool:
        return self.fit(clues)[0] > _UNLISTED_ANSWER
