"""What the machine is told of one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import NoWindow, WindowId
from bot.interpret import Reading
from bot.interpret.pages import Brief, Claim
from bot.loop import timing
from bot.loop.scene.sight import Sight
from vision.slots.model import Colour


class Focus(Enum):
    OURS = auto()
    OTHER = auto()
    UNKNOWN = auto()


class UserClick(NamedTuple):
    number: int
    """Its place among all the user's keys and clicks, from 1."""
    point: Point
    window: WindowId


class Desk(NamedTuple):
    """What the system reports. The counts run from the start, so a skipped Scene loses nothing."""

    focused: WindowId
    pointer: Point | None
    is_in_corner: bool
    is_held: bool
    hears_user: bool
    heard: int
    """How many keys and clicks have come that the bot did not send."""
    heard_at: float
    click: UserClick | None
    heard_elsewhere: int = 0
    """How many had come when the focus last moved between windows."""

    def focus(self, window: WindowId) -> Focus:
        if self.focused is NoWindow.UNKNOWN or isinstance(window, NoWindow):
            return Focus.UNKNOWN
        return Focus.OURS if self.focused == window else Focus.OTHER

    def is_blind(self, window: WindowId) -> bool:
        """Whether the user could take the keys elsewhere with no word from the system."""
        return not self.hears_user or self.focus(window) is Focus.UNKNOWN


class Calm(NamedTuple):
    """For how many seconds the followed boards have been at rest."""

    still: float = 0.0
    """No pixel has changed."""
    steady: float = 0.0
    """No letter or colour has changed."""
    painted: float = 0.0
    """No fill has changed by even a level, as it does all through a fade."""

    def is_settled(self, seconds: float) -> bool:
        return self.still >= seconds or self.steady >= seconds + timing.RESTLESS

    def is_painted(self, seconds: float) -> bool:
        """Whether the colours are final, which is so a little before a flip ends."""
        return min(self.painted, self.steady) >= seconds or self.is_settled(seconds)


@dataclass(frozen=True, eq=False)
class Find:
    """Boards in one window that belong to one game."""

    window: WindowId
    sight: Sight
    reading: Reading
    is_clear_below: bool = True
    """Bare page follows the last board, so nothing of it is scrolled away."""
    has_room_below: bool = True
    """Another row would be in view, if the game had one."""
    is_overlapped: bool = False
    """Another window lies over it or close beside it."""
    title: str = ""
    is_odd: bool = False
    """It is empty, and has neither the usual shape nor a keyboard."""


class Button(NamedTuple):
    label: str
    """Empty for a close cross."""
    point: Point
    is_choice: bool = False
    slide: tuple[str, ...] = ()
    """The page's words, if it leads to the next slide of the rules and so is a new button on each."""


class TextBox(NamedTuple):
    rect: Rect
    is_empty: bool
    submit: Point | None
    claim: Claim = Claim.UNMARKED
    icon: Rect | None = None
    """What seems to be one, at its start. It keeps its size and its x when the box moves up or down."""


class Offer(NamedTuple):
    rect: Rect
    closing: tuple[Button, ...]
    users_button: str


@dataclass(frozen=True)
class Page:
    """What one window shows besides its boards. Most fields are those of `bot.interpret.pages.Page`."""

    window: WindowId
    content: Rect
    title: str = ""
    is_browser: bool = True
    is_workplace: bool = False
    """A terminal or an editor."""
    names_a_game: bool = False
    talks_of_guessing: bool = False
    talks_of_words: bool = False
    brief: Brief = field(default_factory=Brief)
    other_purpose: str = ""
    has_clues: bool = False
    asides: tuple[Rect, ...] = ()
    is_article: bool = False
    has_dialog: bool = False
    dialog: Rect | None = None
    """Its card, if that was traced."""
    safe_buttons: tuple[Button, ...] = ()
    """Those that lead to the board and commit the user to nothing, best first."""
    users_button: str = ""
    """The label of one that is in the way, and that only the user may press."""
    new_game: Button | None = None
    submits: tuple[Button, ...] = ()
    text_boxes: tuple[TextBox, ...] = ()
    undrawn_boxes: tuple[TextBox, ...] = ()
    has_keyboard: bool = False
    has_digit_pad: bool = False
    numbers: tuple[int, ...] = ()
    praise: tuple[str, ...] = ()
    """The words of a message that praises a win."""
    ends_a_game: bool = False
    """That message has a New game button, or says that the word was guessed."""
    cheers: bool = False
    """It has such a message, or a weaker one that could be about something else."""
    solved_in: int | None = None
    """The number of turns that such a message gives."""
    users_areas: tuple[Rect, ...] = ()
    offers: tuple[Offer, ...] = ()
    words: tuple[str, ...] = ()
    bare_spot: Point | None = None
    """A place near the page's edge with nothing drawn round it."""
    sides: tuple[Colour, ...] = ()
    """The usual colour at the left and at the right of a browser's page."""

    def given(self, panels: tuple[Rect, ...]) -> "Page":
        """With an offer as its dialog, if one of these panels that have just opened is that offer."""
        for offer in () if self.has_dialog else self.offers:
            if any(2 * panel.overlap(offer.rect).area > offer.rect.area for panel in panels):
                return replace(
                    self, has_dialog=True, safe_buttons=offer.closing, users_button=offer.users_button
                )
        return self

    def is_tab_of(self, title: str, sight: Sight) -> bool:
        """Under another title it is another tab; with no titles, some of the board must show."""
        return self.title == title if self.title else sight.intact_tiles > 0


@dataclass(frozen=True)
class ScreenKeys:
    """The game's own keyboard."""

    beside: Rect
    """Where the boards were, since it moves when they do."""
    spots: Mapping[str, Point]
    """By letter, ENTER and BACKSPACE."""
    letters: frozenset[str] = frozenset()
    """What its keys show, in whatever language."""
    rows: tuple[str, ...] = ()
    """Its letters in their order, row by row."""
    caps_lock: bool = False
    fills: Mapping[str, Colour] = field(default_factory=dict)
    submit: Point | None = None
    """A button by the board that may send its row."""

    @property
    def all_spots(self) -> tuple[Point, ...]:
        return (*self.spots.values(), *([self.submit] if self.submit else []))


class News(NamedTuple):
    """What has changed in the game's window since it was marked, in places where no change is expected."""

    panels: tuple[Rect, ...] = ()
    marks: tuple[Rect, ...] = ()
    """Writing, and whatever else is small."""
    age: float = 0.0
    still: float = 0.0
    """For how many seconds none of it has changed."""
    carets: tuple[Rect, ...] = ()
    has_new_paint: bool = False
    """It has more green or yellow since then. Only looked for in a game that began with no grid."""

    @property
    def intrusions(self) -> tuple[Rect, ...]:
        """What may have taken the focus."""
        return self.panels + self.carets

    def is_notice(self, row_height: int) -> bool:
        """Whether a message has come. A spinner never comes to rest, and a clock's digit is too small."""
        has_text = any(mark.width > row_height // 2 for mark in self.marks) or len(self.marks) > 1
        return (bool(self.panels) and self.age >= timing.LASTING) or (
            has_text and self.still >= timing.LASTING
        )


class Stop(Enum):
    """A request from outside, with the reason to give."""

    INTERRUPT = "Stopped by Ctrl-C."
    TERMINATE = "Stopped by a signal from another program."


@dataclass(frozen=True, slots=True)
class Scene:
    """The fields from `finds` on answer the last step's requests, and are otherwise None or empty."""

    desk: Desk
    seen_at: float
    sight: Sight | None = None
    calm: Calm = field(default_factory=Calm)
    is_on_top: bool = True
    """A click on the followed boards would reach their window."""
    has_room_below: bool = True
    stop: Stop | None = None
    held_back: float = 0.0
    """For how many seconds the gate has been refusing the machine's input."""
    finds: tuple[Find, ...] | None = None
    rivals: tuple[Sight, ...] | None = None
    reading: tuple[int, Reading] | None = None
    """The first drawn row that was read, and what `sight` means from there down."""
    pages: tuple[Page, ...] | None = None
    keys: ScreenKeys | None = None
    box_text: str | None = None
    news: News | None = None

    @property
    def page(self) -> Page | None:
        """The answer to a request for one window."""
        return self.pages[0] if self.pages else None
