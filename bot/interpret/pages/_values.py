"""A page as the play loop needs to know it. Every box is in image pixels."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from bot.interpret.marks._values import Legend
from solver.game.kinds import Family
from vision.geometry import Box


@dataclass(frozen=True, slots=True)
class Move:
    """Something that is safe to click."""

    kind: Literal["cross", "button", "choice", "slide"]
    box: Box
    label: str = ""
    """As the config spells it. A cross has none."""


class Claim(Enum):
    """What the text round a box says that it is for."""

    GAMES = auto()
    UNMARKED = auto()
    FOREIGN = auto()


@dataclass(frozen=True, slots=True)
class TextBox:
    box: Box
    is_empty: bool
    submit: Move | None = None
    claim: Claim = Claim.UNMARKED
    icon: Box | None = None


@dataclass(frozen=True, slots=True)
class Offer:
    """A card that asks for an answer. It looks like part of the page, but is a dialog if it has just come."""

    box: Box
    closing: tuple[Move, ...]
    users_button: str


@dataclass(frozen=True, slots=True)
class Brief:
    """What a page says of its game's rules."""

    length: int | None = None
    letter_counts: frozenset[int] = frozenset()
    """Each that it gives, whether of a word or not."""
    family: Family | None = None
    """None for a game of letters."""
    sets_a_task: bool = False
    """It is short and no form. It gives a legend or a length for a word, or says to guess digits."""
    has_legend: bool = False
    """It speaks of colours or places, and so may give green another meaning."""
    legend: Legend | None = None
    """What it says of them, if that could be made out."""
    has_several: bool = False
    """It speaks of more than one word to find."""


@dataclass(frozen=True, slots=True)
class Page:
    content: Box
    """The page itself, without the browser's tabs and address bar."""
    has_toolbar: bool = False
    names_a_game: bool = False
    talks_of_guessing: bool = False
    talks_of_words: bool = False
    """Or of turns, or of letters and their colours, which is a sign only beside a grid of a game's shape."""
    brief: Brief = Brief()
    other_purpose: str = ""
    """Words that show its grid to be a form, a table or another puzzle."""
    has_clues: bool = False
    """Each row has a text of its own beside it. That outweighs a game's name."""
    asides: tuple[Box, ...] = ()
    """The lines that speak of comments, searches, addresses and the like."""
    is_article: bool = False
    """A heading is about a game, or about such things, and is not just a game's name."""
    dialog: Box | None = None
    moves: tuple[Move, ...] = ()
    """The ways to get to the board, best first."""
    users_button: str = ""
    """The label of a button that only the user may press, on something in the way that offers no move."""
    new_game: Move | None = None
    submits: tuple[Move, ...] = ()
    """The buttons by the board that send a row. Each row may have its own."""
    text_boxes: tuple[TextBox, ...] = ()
    undrawn_boxes: tuple[TextBox, ...] = ()
    """Where a box with no outline may be. One whose own text does not ask for a guess is foreign."""
    has_keyboard: bool = False
    has_digit_pad: bool = False
    numbers: tuple[int, ...] = ()
    """Those that could be the target of a sum, likeliest first."""
    words: tuple[str, ...] = ()
    """In lower case and reading order. They hint at the page's language."""
    praise: tuple[str, ...] = ()
    """The words of a message that praises a win."""
    ends_a_game: bool = False
    """That message has a New game button, or says that the word was guessed."""
    cheers: bool = False
    """It has such a message, or a weaker one that could be about something else."""
    solved_in: int | None = None
    """The number of turns that such a message gives."""
    users_areas: tuple[Box, ...] = ()
    """The buttons of the dialogs and strips that speak of cookies, consent or payment."""
    offers: tuple[Offer, ...] = ()

    @property
    def has_dialog(self) -> bool:
        return self.dialog is not None
