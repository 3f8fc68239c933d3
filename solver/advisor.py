"""The best guess for a game in progress."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from solver.errors import InvalidInputError, NoWordFitsError
from solver.lexicon import Lexicon
from solver.patterns import Indices, Patterns, encode
from solver.position import Advice, Candidates, Choice, History, Position
from solver.rules import ABSENT, CORRECT


class Advisor:
    """Chooses guesses from one lexicon by one strategy."""

    def __init__(
        self,
        lexicon: Lexicon,
        strategy: str = "optimal",
        openers: Sequence[str] = (),
        think_seconds: float = 0.7,
    ) -> None:
        self.lexicon = lexicon
        self._openers = tuple(openers)
        self._patterns = Patterns(lexicon.letters, lexicon.alphabet)
        self._likely = np.array([word in lexicon.answers for word in lexicon.words])
        self._weights = np.where(self._likely, 1.0, 1e-3 * (1 + lexicon.frequency))
        order = np.argsort(-self._weights, kind="stable")
        self._order = order[[lexicon.words[index] not in lexicon.excluded for index in order]]

    def candidates(self, history: History) -> Candidates:
        return self._listed(self._fitting(history))

    def advise(self, position: Position, top: int = 1) -> Advice:
        words = self.lexicon.words
        clues = max((board[0].clues for board in position.boards), key=len)
        barred = [
            self.lexicon.index[w] for w in position.rejected | {c.word for c in clues} if w in self.lexicon
        ]
        allowed = self._order[~np.isin(self._order, barred)]
        boards = [
            allowed[np.isin(allowed, np.concatenate([self._fitting(h) for h in board]))]
            for board in position.boards
        ]
        live = [
            (fits, board[0])
            for fits, board in zip(boards, position.boards, strict=True)
            if not board[0].is_won
        ]
        if not live or not all(len(fits) for fits, _ in live):
            raise NoWordFitsError("No accepted word fits those clues; check each tile's colour.")
        for word, feedback in clues if position.hard else ():
            for letter, count in Counter(
                c for c, m in zip(word, feedback, strict=True) if m != ABSENT
            ).items():
                fixed = sum(1 << i for i, c in enumerate(word) if c == letter and feedback[i] == CORRECT)
                held = self._patterns.holding(letter)[allowed]
                allowed = allowed[(held & fixed == fixed) & (np.bitwise_count(held) >= count)]
        guesses = np.unique(np.concatenate([allowed[:1500], *(fits[:100] for fits, _ in live)]))
        bits, wins = np.zeros(len(guesses)), np.zeros(len(words))
        for fits, history in live:
            fits = fits[:2500]
            chances = self._weights[fits] / self._weights[fits].sum()
            wins[fits] += chances
            for row, codes in enumerate(self._patterns.table(guesses, fits, history.scoring)):
                masses = np.bincount(codes, chances)
                bits[row] -= masses[masses > 0] @ np.log2(masses[masses > 0])
        best = np.argsort(-(bits + 2 * wins[guesses]), kind="stable")[:top]
        choices = [
            Choice(words[guesses[i]], bits[i], 2 - wins[guesses[i]], bits[i], wins[guesses[i]]) for i in best
        ]
        return Advice(tuple(choices), tuple(map(self._listed, boards)))

    def _fitting(self, history: History) -> Indices:
        fits = self._order
        for word, feedback in history.clues:
            if len(word) != self.lexicon.length:
                raise InvalidInputError(f"'{word}' does not have {self.lexicon.length} letters.")
            fits = fits[self._patterns.row(word, fits, history.scoring) == encode(feedback)]
        return fits

    def _listed(self, fits: Indices) -> Candidates:
        return Candidates(tuple(self.lexicon.words[i] for i in fits.tolist()), int(self._likely[fits].sum()))
