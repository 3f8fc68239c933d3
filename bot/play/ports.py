"""Everything outside the loop that it can touch."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Protocol

from bot.desktop.geometry import Point
from bot.interpret import Reading
from bot.play.sight import Sight

ENTER: Final = "enter"
BACKSPACE: Final = "backspace"


@dataclass(frozen=True, eq=False)
class Find:
    """Boards in one window that belong to one game."""

    window: int | None
    sight: Sight
    reading: Reading
    is_clear_below: bool = True
    """Bare page follows the last board, so nothing of it is scrolled away."""


class Boards(Protocol):
    def survey(self) -> tuple[Find, ...]:
        """Every game on the screen."""

    def follow(self, find: Find) -> None:
        """Look only at this game from now on."""

    def look(self) -> Sight:
        """The game's boards now, where they were last found."""

    def search(self) -> None:
        """Find the boards again, in case they have moved or grown. It limits its own cost."""

    def read(self, first_row: int = 0) -> Reading:
        """What the last look means by itself, from this row down."""

    def screen_keys(self) -> Mapping[str, Point]:
        """Where to click the game's own keys: letters, ENTER and BACKSPACE."""


class Windows(Protocol):
    def focused(self) -> int | None: ...

    def window_at(self, point: Point) -> int | None: ...


class Hands(Protocol):
    def can_type(self, letter: str) -> bool: ...

    def caps_lock(self) -> bool: ...

    def is_anything_held(self) -> bool:
        """Whether the user holds a key or button that would turn a letter into a shortcut."""

    def press(self, key: str) -> None: ...

    def click(self, point: Point) -> None: ...

    def pointer(self) -> Point: ...

    def point_at(self, point: Point) -> None: ...

    def check_fail_safe(self) -> None:
        """Raise StoppedError if the user has asked to stop."""


class Clock(Protocol):
    def now(self) -> float: ...

    def sleep(self, seconds: float) -> None: ...


@dataclass(frozen=True)
class Senses:
    """The ports that only observe, which are all that a dry run is given."""

    boards: Boards
    windows: Windows
    clock: Clock
