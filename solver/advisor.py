"""The best guess for a game in progress."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from solver.alphabets import normalised
from solver.book import Book, load_book
from solver.errors import InvalidInputError
from solver.lexicon import Lexicon
from solver.patterns import Indices
from solver.policy import greedy, joint, single
from solver.policy.budget import Effort
from solver.policy.turn import Sieve, Turn, check_length, open_accounts, rows_played
from solver.position import Advice, Candidates, Choice, History, Position
from solver.rules import Scoring, usual_turns
from solver.strategies import NAMES

_LEAST_OVERLAP_WITH_BOOK = 0.9
_DIGITS = 12
"""Figures are rounded, so that a certainty is exactly 1."""


class Advisor:
    """Chooses guesses from one lexicon, by one strategy. The same position always gets the same guess."""

    def __init__(
        self,
        lexicon: Lexicon,
        strategy: str = "optimal",
        openers: Sequence[str] = (),
        think_seconds: float = 0.7,
        *,
        use_book: bool = True,
    ) -> None:
        """`openers` are played first whatever the feedback, and `think_seconds` bounds each search."""
        if strategy not in NAMES:
            raise InvalidInputError(f"There is no strategy '{strategy}'; use one of {', '.join(NAMES)}.")
        if not think_seconds >= 0:
            raise InvalidInputError(f"The time to think must be 0 seconds or more, not {think_seconds}.")
        self.lexicon = lexicon
        self.strategy = strategy
        self.openers = _checked_openers(openers, lexicon)
        self._think_seconds = think_seconds
        self._use_book = use_book
        self._sieve = Sieve(lexicon)
        self._books: dict[bool, Book] = {}

    def candidates(self, history: History) -> Candidates:
        """The accepted words that fit, likeliest first."""
        return self._sieve.candidates(self._sieve.board([history]))

    def chances(self, history: History) -> dict[str, float]:
        """Each of the candidates, in their order, with its chance of being the answer."""
        board = self._sieve.board([history])
        if not len(board):
            return {}
        in_play = self._sieve.in_play(board)
        chances = dict(zip(self._spelt(in_play.words), in_play.chances.tolist(), strict=True))
        return {word: chances.get(word, 0.0) for word in self._sieve.candidates(board).words}

    def guess(self, position: Position, *, clocked: bool = True) -> str:
        """The best guess alone. Unless `clocked`, a slow processor is given the time to finish its search."""
        return self._guess(position, self._sieve.turn(position), clocked)

    def advise(self, position: Position, top: int = 1) -> Advice:
        """The best `top` guesses, and each board's candidates. Raises NoWordFitsError."""
        turn = self._sieve.turn(position)
        best = self._guess(position, turn, clocked=True)
        others = [word for word in self._spelt(self._shortlist(turn, top)) if word != best] if top > 1 else []
        first, *rest = self._graded(turn, [best, *others[: top - 1]])
        if self.strategy == "optimal":
            # The quick appraisal can flatter a guess that the deeper search has already found worse.
            rest = [replace(c, score=max(c.score, first.score)) for c in sorted(rest, key=lambda c: c.score)]
        fitting = iter(turn.fitting)
        boards = (
            self._sieve.candidates(next(fitting)) if open_accounts(histories) else Candidates((), 0)
            for histories in position.boards
        )
        return Advice((first, *rest), tuple(boards))

    def grade(self, position: Position, words: Sequence[str]) -> tuple[Choice, ...]:
        """What each word promises, accepted or not. Figures from one call are on one scale."""
        for word in words:
            check_length(word, self.lexicon)
        return self._graded(self._sieve.turn(position), words) if words else ()

    def _guess(self, position: Position, turn: Turn, clocked: bool) -> str:
        if fixed := self._opener(position, turn):
            return fixed
        if self.strategy != "optimal":
            return self._spelt(greedy.shortlist(self.strategy, turn, 1))[0]
        if len(turn.boards) > 1:
            return self.lexicon.words[joint.choose(turn) if rows_played(position) else joint.opener(turn)]
        effort = Effort(self._think_seconds, clocked)
        return self._book_move(position, turn) or self.lexicon.words[single.choose(turn, effort)]

    def _opener(self, position: Position, turn: Turn) -> str | None:
        """The first opener that is unplayed and allowed, while the game is in its first rows."""
        if len(rows_played(position)) >= len(self.openers) or turn.turns == 1:
            return None
        return next((word for word in self.openers if self.lexicon.index[word] in turn.playable), None)

    def _book_move(self, position: Position, turn: Turn) -> str | None:
        history = position.boards[0][0]
        as_usual = len(position.boards) == 1 and turn.turns == usual_turns(1) - len(history.clues)
        if not self._use_book or not as_usual or history.scoring is not Scoring.STANDARD:
            return None
        if position.hard not in self._books:
            self._books[position.hard] = load_book(self._book_sieve, position.hard)
        move = self._books[position.hard].move(history.clues)
        if move is None or self.lexicon.index[move] not in (
            turn.guesses if position.prefer_common else turn.playable
        ):
            return None
        if not history.clues:
            # No search within the budget finds as good an opener, even for a somewhat different list.
            return move
        if self.lexicon.past:
            return None
        # Words ruled out and other accounts of the board change the candidates that the book planned for.
        planned = self._book_sieve.in_play(self._book_sieve.board([history]))
        return move if planned.overlap(turn.boards[0]) >= _LEAST_OVERLAP_WITH_BOOK else None

    @cached_property
    def _book_sieve(self) -> Sieve:
        """The words as a book knows them: with none excluded, and none played before."""
        if not self.lexicon.excluded and not self.lexicon.past:
            return self._sieve
        return Sieve(replace(self.lexicon, excluded=frozenset(), past=frozenset()))

    def _shortlist(self, turn: Turn, count: int) -> Indices:
        if self.strategy != "optimal":
            return greedy.shortlist(self.strategy, turn, count)
        return joint.shortlist(turn, count) if len(turn.boards) > 1 else single.shortlist(turn, count)

    def _graded(self, turn: Turn, words: Sequence[str]) -> tuple[Choice, ...]:
        costs, guesses = (joint if len(turn.boards) > 1 else single).appraise(turn, words)
        scores = costs if self.strategy == "optimal" else greedy.scores_of(self.strategy, turn, words)
        return tuple(
            Choice(
                word,
                round(float(score), _DIGITS),
                round(float(expected), _DIGITS),
                *_information_and_win_chance(turn, word),
            )
            for word, score, expected in zip(words, scores, guesses, strict=True)
        )

    def _spelt(self, rows: Indices) -> list[str]:
        return [self.lexicon.words[row] for row in rows.tolist()]


def _information_and_win_chance(turn: Turn, word: str) -> tuple[float, float]:
    bits, miss = 0.0, 1.0
    for board in turn.boards:
        codes, groups = np.unique(board.row(word), return_inverse=True)
        chances = np.bincount(groups, board.chances)
        bits -= float(chances @ np.log2(chances))
        miss *= 1 - float(chances[codes == board.patterns.win].sum())
    return abs(round(bits, _DIGITS)), round(1 - miss, _DIGITS)


def _checked_openers(openers: Sequence[str], lexicon: Lexicon) -> tuple[str, ...]:
    words = tuple(
        lexicon.spelling(normalised(word)) for word in ([openers] if isinstance(openers, str) else openers)
    )
    for word in words:
        if len(word) != lexicon.length:
            fault = f"does not have {lexicon.length} letters"
        elif word not in lexicon:
            fault = "is not an accepted word"
        elif word in lexicon.excluded:
            fault = "is excluded"
        elif words.count(word) > 1:
            fault = "is given twice"
        else:
            continue
        raise InvalidInputError(f"The opener '{word}' {fault}; choose another.")
    return words
