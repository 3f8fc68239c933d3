"""What a page shows, apart from its board."""

from dataclasses import dataclass, field
from statistics import fmean

from vision.geometry import Box
from vision.letters._ink import Plane
from vision.networks import Floats
from vision.page._decoding import chance_of, decoded


@dataclass(frozen=True, slots=True)
class Line:
    """A run of text."""

    box: Box
    text: str
    """In lower case."""
    is_legible: bool
    crop: Plane = field(compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Button:
    """A short text that stands alone, which may or may not be for pressing."""

    box: Box
    lines: tuple[Line, ...]
    """All the text on it."""
    is_framed: bool
    """It is filled or outlined, and not plain text."""
    views: tuple[Floats, ...] = field(default=(), compare=False, repr=False)
    """What the network makes of its label, stretched to several widths."""

    @property
    def label(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def readings(self) -> list[str]:
        """What the label may say."""
        return [self.label, *(decoded(view)[0] for view in self.views)]

    def chance_of(self, label: str) -> float:
        """The chance that its letters and digits are just those of a label."""
        return fmean(chance_of(label, view) for view in self.views)


@dataclass(frozen=True, slots=True)
class Field:
    """A box for one line of typing."""

    box: Box
    is_empty: bool
    """It holds nothing but a placeholder or a caret."""
    buttons: tuple[Button, ...]
    """Those beside it or right under it, nearest first."""
    is_ruled: bool = False
    """It has no outline, but a line to write on."""
    icon: Box | None = None
    """A mark that stands apart at its start."""


@dataclass(frozen=True, slots=True)
class Card:
    """A part of the page that is set apart from the rest and has text: a dialog, a strip or a mere box."""

    box: Box
    is_dialog: bool
    """It lies over the page."""
    cross: Box | None
    """The close cross in its corner."""
    has_keys: bool = False
    """It holds a keyboard, and so is the game's own."""


@dataclass(frozen=True, slots=True)
class Layout:
    content: Box
    """The page itself, without the window's title bar or the browser's tabs and address bar."""
    has_toolbar: bool = False
    lines: tuple[Line, ...] = ()
    headings: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    fields: tuple[Field, ...] = ()
    undrawn_fields: tuple[Field, ...] = ()
    """On a page with no text box, the places that may be one all the same."""
    cards: tuple[Card, ...] = ()
    """Dialogs first, the frontmost leading."""
    keys: str = ""
    """The characters that stand alone in rows, as on keys and tiles."""

    @property
    def dialog(self) -> Card | None:
        return next((card for card in self.cards if card.is_dialog), None)
