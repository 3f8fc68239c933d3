"""What the panel says."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias


class Style(Enum):
    HEADLINE = auto()
    TITLE = auto()
    STRONG = auto()
    BODY = auto()
    SMALL = auto()
    GOOD = auto()
    WARNING = auto()


class Line(NamedTuple):
    text: str
    style: Style = Style.BODY
    tag: str = ""
    """A small remark after the text."""
    figure: str = ""
    """Stands at the right edge."""
    marks: str = ""
    """Feedback, such as `BYGBB`, to colour the text's letters by."""
    is_optional: bool = False
    """Left out when there is little room."""


Section: TypeAlias = tuple[Line, ...]


class Content(NamedTuple):
    sections: tuple[Section, ...]
    """From the top down, with a rule between them."""
    is_wide: bool = False

    def shortened(self) -> "Content":
        sections = (tuple(line for line in section if not line.is_optional) for section in self.sections)
        return Content(tuple(sections))
