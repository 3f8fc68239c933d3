"""What happens in a game. The terminal, JSON, the overlay and the recorder only consume these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeAlias

from bot.config import Palette
from bot.desktop.geometry import Rect
from bot.errors import ExitCode
from solver.game.position import Candidates, Choice, Position


class Result(Enum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"


class Evidence(Enum):
    SEEN = "seen"
    DEDUCED = "deduced"


@dataclass(frozen=True)
class Suggestion:
    guess: str
    boards: tuple[Candidates, ...]
    """The words that fit each board, by the likeliest account of it. A solved board has none."""
    top: tuple[Choice, ...] = ()
    """The guess and its alternatives, with their figures, where a person is being advised."""
    position: Position = field(default_factory=Position, compare=False, repr=False)
    lang: str = "en"
    guaranteed: bool | None = None
    """Whether the safe strategy still cannot lose. None for the other strategies."""
    words: str | None = None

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
    is_final: bool = field(default=True, compare=False, repr=False)
    """Sure enough for a dry run's JSON, where a person is waiting for it."""
    is_beyond_doubt: bool = field(default=True, compare=False, repr=False)
    """Sure enough for a program, which cannot take a row back."""


@dataclass(frozen=True)
class Correction:
    """Later rows have changed the meaning of a turn that was reported."""

    turn: Turn


@dataclass(frozen=True)
class Typed:
    """The word that a person has in the row and has not entered; empty once there is none."""

    word: str
    position: Position
    lang: str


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
    evidence: Evidence | None = None
    """None for a stop. After a deduced win, the last of `rows` may never have been a Turn event."""
    lang: str = "en"
    hard: bool = False
    played: int = 0
    """How many of the rows were played since the bot joined."""
    review: Mapping[str, Any] | None = None
    palette: Palette | None = None
    """Colours that this game has proved, and that were not known."""
    words: str | None = None
    """The kind of game, where it is one of digits or signs."""

    @property
    def exit_code(self) -> ExitCode:
        if self.result is Result.LOST or self.no_word_fits:
            return ExitCode.FAILED
        return ExitCode.DONE if self.result is Result.WON else ExitCode.STOPPED


@dataclass(frozen=True)
class Tally:
    """Closes a run of several games."""

    won: int
    lost: int
    guesses: int
    """Of the games won."""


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


@dataclass(frozen=True)
class Veiled:
    """A person's last row is full, and something hid the board before its colours were seen."""

    so_far: End
    """The rows before it, with no result."""


Event: TypeAlias = Suggestion | Turn | Correction | Typed | Rejected | End | Tally | Notice | Placed | Veiled


def as_json(event: Event) -> dict[str, Any] | None:
    """The event as the JSON object that programs get, if they get one."""
    match event:
        case Suggestion(guess):
            return {
                "event": "suggestion",
                "guess": guess,
                "remaining": event.remaining,
                "likely": event.likely,
                **({} if event.guaranteed is None else {"guaranteed": event.guaranteed}),
            }
        case Turn(word, feedback, is_sure):
            doubt = {} if is_sure else {"unsure": True}
            return {"event": "turn", "word": word, "feedback": list(feedback), **doubt}
        case Correction(turn):
            return {**(as_json(turn) or {}), "event": "correction"}
        case Rejected(word):
            return {"event": "rejected", "word": word}
        case End(result, guesses, reason):
            evidence = event.evidence and event.evidence.value
            details = {"evidence": evidence, "words": event.words, "reason": reason, "review": event.review}
            lang = None if event.words else event.lang
            given = {key: value for key, value in details.items() if value}
            return {"event": "end", "result": result.value, "guesses": guesses, "lang": lang, **given}
    return None
