"""What happens in a game. The terminal, JSON, the overlay and the recorder only consume these."""

from collections.abc import Generator
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeAlias, TypeVar

from bot.desktop.geometry import Rect
from bot.errors import ExitCode
from solver.position import Candidates, Choice


class Result(Enum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Suggestion:
    guess: str
    boards: tuple[Candidates, ...]
    """The words that fit each board, by the likeliest account of it. A solved board has none."""
    top: tuple[Choice, ...] = ()
    """The guess and its alternatives, with their figures, where a person is being advised."""

    @property
    def remaining(self) -> int:
        return sum(len(board.words) for board in self.boards)

    @property
    def likely(self) -> int:
        return sum(board.likely for board in self.boards)


@dataclass(frozen=True)
class Turn:
    word: str
    feedback: tuple[str, ...]
    """One for each board, and empty for a board that was solved earlier."""
    is_sure: bool = field(default=True, compare=False)
    """False while the colours may yet turn out to mean something else."""
    earlier: tuple["Turn", ...] = field(default=(), compare=False, repr=False)
    """The turns before it, as they are understood now."""


@dataclass(frozen=True)
class Rejected:
    word: str


@dataclass(frozen=True)
class End:
    result: Result
    guesses: int
    reason: str = ""
    rows: tuple[Turn, ...] = ()
    """The whole game, by the meaning that the colours turned out to have."""
    limit: int | None = None
    no_word_fits: bool = False

    @property
    def exit_code(self) -> ExitCode:
        if self.result is Result.LOST or self.no_word_fits:
            return ExitCode.FAILED
        return ExitCode.DONE if self.result is Result.WON else ExitCode.STOPPED


@dataclass(frozen=True)
class Notice:
    """A sentence for the user, such as what the bot is waiting for."""

    text: str
    is_dead_end: bool = False
    """No word fits, so the last advice no longer holds."""


@dataclass(frozen=True)
class Placed:
    """Where the boards now are; `rect` is None while they are out of view."""

    rect: Rect | None
    monitor: Rect
    dark_page: bool


Event: TypeAlias = Suggestion | Turn | Rejected | End | Notice | Placed
_T = TypeVar("_T")
Steps: TypeAlias = Generator[Event, None, _T]
"""Work that yields events on its way to a result."""


def as_record(event: Event) -> dict[str, Any] | None:
    """The event as the JSON object that programs get, if they get one."""
    match event:
        case Suggestion(guess):
            return {
                "event": "suggestion",
                "guess": guess,
                "remaining": event.remaining,
                "likely": event.likely,
            }
        case Turn(word, feedback, is_sure):
            doubt = {} if is_sure else {"unsure": True}
            return {"event": "turn", "word": word, "feedback": list(feedback), **doubt}
        case Rejected(word):
            return {"event": "rejected", "word": word}
        case End(result, guesses, reason):
            why = {"reason": reason} if reason else {}
            return {"event": "end", "result": result.value, "guesses": guesses, **why}
    return None
