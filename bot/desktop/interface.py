"""The one interface for capture, input and focus. Each system has a backend behind it."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, Protocol, TypeAlias

from bot.desktop.geometry import Frame, Point, Rect

ENTER: Final = "enter"
BACKSPACE: Final = "backspace"
ESCAPE: Final = "escape"
LEFT: Final = "left"
RIGHT: Final = "right"
NAMED_KEYS: Final = (ENTER, BACKSPACE, ESCAPE, LEFT, RIGHT)


class NoWindow(Enum):
    """What stands in for a window's number. Neither is ever the same window as another."""

    NONE = "none"
    """The system says that no window is there, or has the focus."""
    UNKNOWN = "unknown"
    """The system does not say."""


WindowId: TypeAlias = int | NoWindow


@dataclass(frozen=True)
class WindowInfo:
    rect: Rect
    """Its contents, less any frame that the system draws."""
    title: str
    program: str
    """In lower case, such as "chromium" or "xterm". Empty if the system does not say."""


@dataclass(frozen=True)
class UserInput:
    """Input that the bot did not send. Which key it was is never kept."""

    click: Point | None = None
    """Where a button went down. None for a key or the wheel."""


class Hands(Protocol):
    def can_type(self, letter: str) -> bool: ...

    def press(self, key: str) -> None:
        """Press and release a letter or one of the keys named above."""

    def click(self, point: Point) -> None: ...

    def point_at(self, point: Point) -> None: ...

    def scroll(self, point: Point, notches: int, *, is_sideways: bool = False) -> None:
        """Turn the wheel there. Positive notches bring what is below, or to the right, into view."""

    def activate(self, window: WindowId) -> None:
        """Ask for the window to be raised and focused, with no click or key. It may come late, or never."""


class Desktop(Protocol):
    """Any method raises StoppedError, with one sentence, once the desktop is gone or consent is withdrawn."""

    @property
    def name(self) -> str:
        """The same for every process on this desktop, and fit for a file's name."""

    @property
    def monitors(self) -> tuple[Rect, ...]: ...

    @property
    def hands(self) -> Hands | None:
        """None on a desktop that was opened only to watch."""

    @property
    def hears_user(self) -> bool:
        """Whether `user_input` reports anything here."""

    def grab(self, rect: Rect) -> Frame:
        """Capture a rectangle, which must lie on the monitors."""

    def focused(self) -> WindowId:
        """The top-level window that a key would go to now."""

    def window_at(self, point: Point) -> WindowId:
        """The top-level window that a click there would go to."""

    def describe(self, window: WindowId) -> WindowInfo | None:
        """None if it has closed, or the system does not say."""

    def pointer(self) -> Point | None:
        """None if the system does not say, as when it is on a monitor that is not shared."""

    def caps_lock(self) -> bool: ...

    def is_anything_held(self) -> bool:
        """Whether Ctrl, Alt, the system key or a mouse button is down."""

    def user_input(self) -> tuple[UserInput, ...]:
        """The keys and clicks since the last call, up to this moment, less the bot's own."""

    def close(self) -> None: ...
