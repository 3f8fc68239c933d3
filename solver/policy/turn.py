"""From a position to what a strategy needs: each board's candidates, and the guesses open to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from solver.errors import InvalidInputError, NoWordFitsError
from solver.game.patterns import Indices, Patterns
from solver.game.position import Candidates, History, Position
from solver.game.rules import CORRECT, MARKS, Clue, Scoring, usual_turns
from solver.policy.board import SCORINGS, Board
from solver.policy.hard import demands_of, meeting
from solver.words.lexicon import Lexicon, Trait
from solver.words.prior import marked, prior_of

UNLIMITED: Final = 10**6
"""The turns left in a game that is already lost, and is played on only to find the word."""
# What is left of a word's weight if it fits only under a later account of its board.
_OTHER_SCORING, _OTHER_CLUES = 0.1, 0.5
_COMMON_RARITY, _COMMON_ZIPF = 35, 3
_FEWEST_COMMON = 200
"""With fewer common words than this to probe with, keeping to them would lose games."""
_MOSTLY = 0.8


def rows_played(position: Position) -> tuple[Clue, ...]:
    """The clues of the board that has seen every guess."""
    return max((history.clues for board in position.boards for history in board), key=len)


@dataclass(frozen=True, eq=False)
class Turn:
    lexicon: Lexicon
    boards: tuple[Board, ...]
    """Those not yet won, each with the words to play for."""
    fitting: tuple[Board, ...]
    """The same boards, each with every word that fits."""
    greens: tuple[frozenset[int], ...]
    """The places that each has fixed."""
    playable: Indices
    """The words that may be played now, commonest first."""
    guesses: Indices
    """Those of them to choose from."""
    turns: int
    """This one included."""
    hard: bool


class Sieve:
    """Applies clues to one lexicon."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.prior = prior_of(lexicon)
        self._patterns = Patterns(lexicon.letters, lexicon.alphabet)
        order = np.lexsort((-lexicon.frequency, -self.prior.weights, ~self.prior.listed))
        self._accepted = order[~marked(lexicon, lexicon.excluded)[order]]
        self._fitting = lru_cache(maxsize=1024)(self._fit)

    def board(self, histories: Sequence[History], rejected: frozenset[str] = frozenset()) -> Board:
        """Every word that fits one of the accounts."""
        fits = [self.fitting(history, rejected) for history in histories]
        trusted = self._trusted(histories, rejected)
        words = np.concatenate(fits)
        sizes = list(map(len, fits))
        weights = self.prior.weights[words] * np.repeat([_trust(h, trusted) for h in histories], sizes)
        scorings = np.repeat(np.array([SCORINGS.index(h.scoring) for h in histories], np.uint8), sizes)
        board = Board(self._patterns, words, weights, scorings)
        if len(histories) == 1:
            return board
        board = board.only(np.sort(np.unique(words, return_index=True)[1]))
        return board.only(np.lexsort((-board.weights, ~self.prior.listed[board.words])))

    def fitting(self, history: History, rejected: frozenset[str] = frozenset()) -> Indices:
        return self._without(self._fitting(history.clues, history.scoring), rejected)

    def candidates(self, board: Board) -> Candidates:
        likely = self.prior.likely[board.words]
        ordered = np.concatenate([board.words[likely], board.words[~likely]])
        return Candidates(tuple(map(self.lexicon.words.__getitem__, ordered.tolist())), int(likely.sum()))

    def in_play(self, board: Board) -> Board:
        """The given answers that fit; or, if there are none, every word that does."""
        listed = self.prior.listed[board.words]
        return board.only(listed) if listed.any() else board

    def turn(self, position: Position) -> Turn:
        """Raises NoWordFitsError if a board has no candidate, or if there is nothing left to guess."""
        if not position.boards or not all(position.boards):
            raise InvalidInputError("A position needs at least one board, and each board a history.")
        fitting, trusted = [], []
        for number, histories in enumerate(map(open_accounts, position.boards), 1):
            if not histories:
                continue
            if not len(board := self.board(histories, position.rejected)):
                where = f" on board {number}" if len(position.boards) > 1 else ""
                raise NoWordFitsError(f"No accepted word fits the clues{where}; check each tile's colour.")
            fitting.append(board)
            trusted.append(self._trusted(histories, position.rejected))
        if not fitting:
            raise NoWordFitsError("The game is already won, so there is nothing left to guess.")
        played = rows_played(position)
        guesses = self._without(self._accepted, position.rejected | {clue.word for clue in played})
        if position.hard:
            guesses = self._legal(guesses, trusted)
        turns = (
            usual_turns(len(position.boards)) - len(played)
            if position.turns_left is None
            else position.turns_left
        )
        return Turn(
            self.lexicon,
            tuple(map(self.in_play, fitting)),
            tuple(fitting),
            tuple(map(_greens, trusted)),
            guesses,
            self._preferred(guesses, fitting, position.prefer_common),
            turns if turns >= len(fitting) else UNLIMITED,
            position.hard,
        )

    def _trusted(self, histories: Sequence[History], rejected: frozenset[str]) -> History:
        """The likeliest account that some word fits."""
        return next((history for history in histories if len(self.fitting(history, rejected))), histories[0])

    def _fit(self, clues: tuple[Clue, ...], scoring: Scoring) -> Indices:
        if not clues:
            return self._accepted
        word, feedback = clues[-1]
        check_length(word, self.lexicon)
        if len(feedback) != len(word) or not set(feedback) <= set(MARKS):
            raise InvalidInputError(
                f"The feedback '{feedback}' needs a B, Y or G for each letter of '{word}'."
            )
        words = self._fitting(clues[:-1], scoring)
        return self._patterns.fitting(clues[-1], words, scoring)

    def _without(self, words: Indices, unwanted: frozenset[str]) -> Indices:
        return words[~marked(self.lexicon, unwanted)[words]] if unwanted else words

    def _legal(self, guesses: Indices, boards: list[History]) -> Indices:
        """No word need suit every board, so a guess keeps to one board's likeliest account."""
        legal = np.zeros(len(guesses), bool)
        for history in boards:
            legal |= meeting(demands_of(*history.clues), self._patterns, guesses)
            legal |= np.isin(guesses, self.fitting(history), kind="table")
        return guesses[legal]

    def _preferred(self, guesses: Indices, boards: list[Board], prefer_common: bool) -> Indices:
        """The guesses that the game should accept, and each board's likeliest words, however rare."""
        if prefer_common or not self.lexicon.is_exact:
            safe = self._everyday.copy()
        elif self._has_additions and any(self.prior.likely[board.words].any() for board in boards):
            # Most games still use the original list, and doing without the later words costs little.
            safe = self.lexicon.has(Trait.CLASSIC)
        else:
            return guesses
        for board in boards:
            safe[self.in_play(board).leaders().words] = True
        return guesses[safe[guesses]] if safe[guesses].any() else guesses

    @cached_property
    def _has_additions(self) -> bool:
        """Whether this is the original game's list with some words added, and the answers are unknown."""
        return not self.lexicon.answers_given and _MOSTLY <= self.lexicon.has(Trait.CLASSIC).mean() < 1

    @cached_property
    def _everyday(self) -> NDArray[np.bool_]:
        lexicon = self.lexicon
        familiar = (lexicon.rarity <= _COMMON_RARITY) & (lexicon.frequency >= _COMMON_ZIPF)
        everyday = familiar | lexicon.has(Trait.EVERYDAY) | marked(lexicon, lexicon.answers)
        return everyday if everyday.sum() >= _FEWEST_COMMON else np.ones_like(everyday)


def open_accounts(histories: Sequence[History]) -> list[History]:
    """A board's accounts in which play goes on: none, if the likeliest is a win."""
    return [] if histories[0].is_won else [history for history in histories if not history.is_won]


def check_length(word: str, lexicon: Lexicon) -> None:
    if len(word) != lexicon.length:
        raise InvalidInputError(
            f"'{word}' has {len(word)} letters, but the words in play have {lexicon.length}."
        )


def _trust(history: History, likeliest: History) -> float:
    if history == likeliest:
        return 1
    return _OTHER_SCORING if history.clues == likeliest.clues else _OTHER_CLUES


def _greens(history: History) -> frozenset[int]:
    return frozenset(
        place for clue in history.clues for place, mark in enumerate(clue.feedback) if mark == CORRECT
    )
