"""What the solver is asked, and what it answers."""

from dataclasses import dataclass

from solver.game.rules import Clue, Scoring


@dataclass(frozen=True)
class History:
    """One account of a board: its clues, and the rule that scored them."""

    clues: tuple[Clue, ...] = ()
    scoring: Scoring = Scoring.STANDARD

    @property
    def is_won(self) -> bool:
        return any(clue.is_win for clue in self.clues)


@dataclass(frozen=True)
class Position:
    """A game in progress."""

    boards: tuple[tuple[History, ...], ...] = ((History(),),)
    """For each board, every account that may be true, likeliest first.

    There are several when the colours' meaning or the scoring rule is in doubt.
    """
    turns_left: int | None = None
    """None stands for the usual limit on this many boards, less the rows played."""
    hard: bool = False
    rejected: frozenset[str] = frozenset()
    """Words that the game refused. They are neither guessed nor the answer."""
    prefer_common: bool = False
    """Guess everyday words where it can, for a game whose list seems smaller than ours."""

    @classmethod
    def after(cls, *clues: Clue, hard: bool = False, turns_left: int | None = None) -> "Position":
        """A game on one board, by the standard rule."""
        return cls(((History(clues),),), turns_left, hard)


@dataclass(frozen=True)
class Choice:
    """A guess, with what it promises."""

    word: str
    score: float
    """The strategy's own measure of the guess."""
    expected_guesses: float
    """Guesses still to play on average, this one included."""
    information: float
    """In bits."""
    win_chance: float
    """The chance that this guess is an answer."""
    loss_chance: float = 0.0
    """The chance of running out of turns, with good play after this guess."""


@dataclass(frozen=True)
class Candidates:
    """The accepted words that fit one board, likeliest first."""

    words: tuple[str, ...]
    likely: int
    """How many of the first words are plausible answers."""


@dataclass(frozen=True)
class Advice:
    """The best guesses, best first, and each board's candidates (none for a board that is won)."""

    top: tuple[Choice, ...]
    boards: tuple[Candidates, ...]
    best_everyday: Choice | None = None
    """The best guess that most people know."""
    best_answer: Choice | None = None
    """The best guess that may well win now."""
    guaranteed: bool | None = None
    """With the `safe` strategy, whether following it from here wins every accepted word in time."""

    @property
    def guess(self) -> str:
        return self.top[0].word

    @property
    def remaining(self) -> int:
        return sum(len(board.words) for board in self.boards)

    @property
    def likely(self) -> int:
        return sum(board.likely for board in self.boards)
