"""The `safe` strategy: a book that wins every accepted word in the usual turns, and whether it still can.

The guarantee depends on the accepted words alone, so one book serves any answers, past or prior. It is
given for a board's likeliest account.
"""

import hashlib
from functools import cached_property

import numpy as np

from solver.game.position import Position
from solver.game.rules import Scoring, usual_turns
from solver.policy.book import Book, read_book
from solver.policy.turn import UNLIMITED, Sieve, Turn
from solver.words.lexicon import Lexicon

_FORMAT = 1


def safe_fingerprint(lexicon: Lexicon) -> str:
    return hashlib.sha256(f"safe {_FORMAT} {' '.join(lexicon.words)}".encode()).hexdigest()[:12]


class SafePlay:
    def __init__(self, sieve: Sieve) -> None:
        self._sieve = sieve

    def move(self, position: Position, turn: Turn) -> str | None:
        """The next guess, unless the game has left the book."""
        if len(position.boards) > 1:
            return None
        fitting = self._sieve.fitting(position.boards[0][0], position.rejected)
        if 1 <= len(fitting) <= 2:
            return self._sieve.lexicon.words[int(fitting[0])]
        return self._book_move(position, turn)

    def holds(self, position: Position, turn: Turn, guess: str) -> bool:
        """Whether this guess, and then this strategy, wins every word that fits in the turns left."""
        if len(position.boards) > 1 or turn.turns == UNLIMITED:
            return False
        history = position.boards[0][0]
        if guess == self._book_move(position, turn) and not position.prefer_common:
            needed = self._book.moves_from(history.clues)
            if needed.isdisjoint(position.rejected | self._sieve.lexicon.excluded):
                return True
        board = self._sieve.board([history], position.rejected)
        if not len(board):
            return False
        codes = board.row(guess)
        # Every later guess rules out a word, so a turn for each word is enough.
        sizes = np.unique(codes[codes != board.patterns.win], return_counts=True)[1]
        return bool((sizes < turn.turns).all())

    def _book_move(self, position: Position, turn: Turn) -> str | None:
        history = position.boards[0][0]
        has_time = turn.turns >= usual_turns() - len(history.clues)
        if position.hard or not has_time or history.scoring is not Scoring.STANDARD:
            return None
        move = self._book.move(history.clues)
        allowed = turn.guesses if position.prefer_common else turn.playable
        return move if move and self._sieve.lexicon.index[move] in allowed else None

    @cached_property
    def _book(self) -> Book:
        return read_book(safe_fingerprint(self._sieve.lexicon))
