"""What the machine can ask to have looked at. The next Scene has the answer."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.desktop.geometry import Rect
from bot.desktop.interface import WindowId
from bot.loop.scene.model import TextBox
from bot.loop.scene.sight import Sight


@dataclass(frozen=True)
class Survey:
    """Find every game on the screen. Unless it is urgent, it may be put off to save the processor."""

    is_urgent: bool = False
    trims: bool = False
    """A last row that is not whole is taken to be cut by a scrolling pane, and is left out."""


@dataclass(frozen=True)
class Search:
    """Find boards like the followed ones, in case they have moved or grown."""

    is_urgent: bool = False
    word: str = ""
    """The game's first, by which a grid that came only with it can be known."""


@dataclass(frozen=True)
class Follow:
    """Look at these boards from now on, or at none."""

    sight: Sight | None
    window: WindowId


@dataclass(frozen=True)
class ReadRows:
    """Interpret the followed boards from this drawn row down."""

    first: int


@dataclass(frozen=True)
class ReadPages:
    """Read the game's window or, with none given, each that may hold a game. Put off like a survey."""

    window: WindowId | None = None
    is_urgent: bool = False


@dataclass(frozen=True)
class FindKeys:
    """Find the game's own keyboard."""


@dataclass(frozen=True)
class ReadBox:
    box: TextBox
    word: str
    """What is being typed there."""


@dataclass(frozen=True)
class Mark:
    """From now on, compare the window with how the last `Compare` saw it."""


@dataclass(frozen=True)
class Compare:
    explained: tuple[Rect, ...]
    """The places where change is expected."""
    is_urgent: bool = True
    """Otherwise it may be put off a little, unless the boards' letters have changed."""


@dataclass(frozen=True)
class LaySlots:
    """A board has a row where these letters are, though nothing else shows it."""

    letters: tuple[Rect, ...]


@dataclass(frozen=True)
class UseLanguage:
    lang: str


Request: TypeAlias = (
    Survey
    | Search
    | Follow
    | ReadRows
    | ReadPages
    | FindKeys
    | ReadBox
    | Mark
    | Compare
    | LaySlots
    | UseLanguage
)
