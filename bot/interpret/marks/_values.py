"""What a reading consists of."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

from solver.game.position import History
from solver.game.rules import Clue
from vision.geometry import Box
from vision.slots.model import Grid, Look

UNREAD = "?"


class Legend(NamedTuple):
    """The hues, in degrees, that a page explains."""

    correct: float
    others: tuple[float, ...]


class Doubt(Enum):
    """What keeps a reading from being settled."""

    NO_BOARD = auto()
    NO_SIGN = auto()
    """An empty grid, of which nothing says that it is a game's."""
    OTHER_GAME = auto()
    """The boards do not show one game, or not the one that was asked for."""
    CUT_OFF = auto()
    DISTURBED = auto()
    """Something moves, or lies over the board."""
    LETTER = auto()
    """Of a full row."""
    MAY_GO_ON = auto()
    """More of the board may be out of view, as is usual where a long one scrolls."""
    TYPED_LETTER = auto()
    COLOURS = auto()

    def because(self, sentence: str) -> "Reason":
        return Reason(self, sentence)


class Reason(NamedTuple):
    doubt: Doubt
    sentence: str


class ScoredRow(NamedTuple):
    """A guess that the game has answered, before its colours have a meaning."""

    word: str
    looks: tuple[Look, ...]


@dataclass(frozen=True)
class Meaning:
    """One way to take the colours."""

    weight: float
    """Its share of the belief, from 0 to 1."""
    boards: tuple[tuple[History, ...], ...]
    """Each board's clues, once for each scoring under which some word fits, the standard one first.

    Where none fits there is one history: with the unknown scoring if a guess repeats a letter.
    """
    is_customary: bool = True
    """The hues suggest it by themselves. Otherwise it rests on the word list, which may lack the answer."""


@dataclass(frozen=True)
class BoardReading:
    grid: Grid
    scored: tuple[ScoredRow, ...]
    """From the top row down. An unreadable letter is "?"."""
    pending: str
    """The letters typed and not yet scored."""
    clues: tuple[Clue, ...]
    """The scored rows under the likeliest meaning of the colours."""

    @property
    def box(self) -> Box:
        return self.grid.box

    @property
    def rows(self) -> int:
        return self.grid.rows

    @property
    def cols(self) -> int:
        return self.grid.cols


@dataclass(frozen=True)
class Reading:
    state: Literal["settled", "unsure", "none"]
    """Settled promises that every tile was read for certain."""
    reason: str = ""
    """Why it is not settled."""
    boards: tuple[BoardReading, ...] = ()
    meanings: tuple[Meaning, ...] = ()
    """Every meaning of the colours that the rules allow, likeliest first."""
    doubt: Doubt | None = None
    """The kind of that reason."""

    @property
    def at_rest(self) -> bool:
        """Whether the rows are all in view and still, so that a player can go on."""
        return self.doubt in (None, Doubt.MAY_GO_ON, Doubt.TYPED_LETTER, Doubt.COLOURS)
