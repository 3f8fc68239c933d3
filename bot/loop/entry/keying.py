"""The pace at which a game takes keys and answers words, and what sends a full row."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from bot.desktop.geometry import Rect
from bot.loop import timing

_PATIENCE_PER_DELAY = 3
# What is left of a slow letter's delay after each quick one, so that one stall does not slow the game.
_RECOVERY = 0.8


class Submitting(Enum):
    """What sends a full row."""

    UNTRIED = auto()
    ENTER_OR_ITSELF = auto()
    """A row was scored after Enter, which it may not have needed."""
    ENTER = auto()
    ITSELF = auto()


@dataclass(frozen=True)
class Keying:
    pace: float
    """The least time between two keys."""
    sent_at: float = float("-inf")
    beside: Rect | None = None
    """Where the boards were then."""
    slowest: float | None = None
    """The longest that a key has lately taken to show. None until one has."""
    slowest_reply: float | None = None
    """The same for a reveal. None until a word has been answered."""
    first_entered_at: float = float("inf")
    """When the first word went in since a row was last scored."""
    began_at: float = float("inf")
    """The same for the row that was scored last."""
    last_entered_at: float = float("inf")
    submitting: Submitting = Submitting.UNTRIED
    lacks_enter: bool | None = None
    """The game has a keyboard with no Enter key. None until that was looked for."""
    has_lost_keys: bool = False

    @property
    def has_answered(self) -> bool:
        return self.slowest is not None

    def patience(self, misses: int, *, is_blind: bool = False) -> float:
        """How long a key may take to show."""
        if self.slowest is None:
            return timing.FIRST_PATIENCE
        usual = max(_PATIENCE_PER_DELAY * self.slowest, timing.LEAST_PATIENCE)
        most = max(timing.FIRST_PATIENCE, usual)
        return most if is_blind else float(min(usual * 2**misses, most))

    def timed(self, delay: float) -> Self:
        return replace(self, slowest=max(delay, _RECOVERY * (self.slowest or 0)))

    def slowed(self) -> Self:
        pace = min(max(2 * self.pace, timing.FIRST_SLOWDOWN), timing.SLOWEST_PACE)
        return replace(self, pace=max(self.pace, pace), has_lost_keys=True)

    def entering(self, now: float) -> Self:
        is_needed = self.submitting is Submitting.ENTER_OR_ITSELF
        submitting = Submitting.ENTER if is_needed else self.submitting
        first = min(self.first_entered_at, now)
        return replace(self, first_entered_at=first, last_entered_at=now, submitting=submitting)

    def despite_a_pause(self, seconds: float) -> Self:
        """The user's time is not time in which the game has refused words."""
        return replace(self, first_entered_at=self.first_entered_at + seconds)

    def answered_late(self, now: float) -> Self:
        return replace(self, slowest_reply=max(self.slowest_reply or 0, now - self.last_entered_at))

    def after_reply(self, slowest: float, *, was_entered: bool | None) -> Self:
        """`was_entered` is None for a row that the bot did not fill."""
        submitting = self.submitting
        if was_entered is False and submitting is not Submitting.ENTER:
            submitting = Submitting.ITSELF
        elif was_entered and submitting is Submitting.UNTRIED:
            submitting = Submitting.ENTER_OR_ITSELF
        answered = replace(self, slowest_reply=slowest, submitting=submitting)
        return replace(answered, began_at=self.first_entered_at, first_entered_at=float("inf"))

    def reply_seconds(self, usual: float) -> float:
        """How long silence may last, which is longer in a game that is slow."""
        return max(usual, 2 * (self.slowest_reply or 0))
