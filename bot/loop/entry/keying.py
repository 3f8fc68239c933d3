"""The ways to send a key: the keyboard, the game's own keys and a text box; and the pace of them."""

from dataclasses import dataclass, replace
from typing import Self

from bot.desktop.geometry import Rect
from bot.loop import timing
from bot.loop.scene.model import ScreenKeys, TextBox

_PATIENCE_PER_DELAY = 3
# What is left of a slow letter's delay after each quick one, so that one stall does not slow the game.
_RECOVERY = 0.8


@dataclass(frozen=True)
class Keying:
    pace: float
    """The least time between two keys."""
    sent_at: float = float("-inf")
    slowest: float | None = None
    """The longest that a key has lately taken to show. None until one has."""
    slowest_reply: float | None = None
    """The same for a reveal. None until a word has been answered."""
    has_lost_keys: bool = False
    screen_keys: ScreenKeys | None = None
    is_clicking: bool = False
    selects_tiles: bool = False
    """Each tile is a text box, which needs a click."""
    box: TextBox | None = None
    """The game takes its words here."""
    box_beside: Rect | None = None
    """Where the boards were when the box was found."""

    def patience(self, misses: int, *, is_blind: bool) -> float:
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

    def reply_seconds(self, usual: float) -> float:
        """How long silence may last: longer before the game's pace is known, and in a game that is slow."""
        return 2 * usual if self.slowest_reply is None else max(usual, 2 * self.slowest_reply)
