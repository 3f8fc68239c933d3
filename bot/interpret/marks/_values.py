"""What a reading consists of."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from solver.game.position import History
from solver.game.rules import Clue
from vision.geometry import Box
from vision.slots.model import Grid, Look

UNREAD = "?"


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
    at_rest: bool = False
    """Nothing is moving, covered or dimmed, and only typed letters or the colours' meaning are in doubt."""
