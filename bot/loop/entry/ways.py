"""The ways in for a word. Each can be worked by the keyboard, or by clicks on the game's own keys."""

from collections.abc import Set
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import ENTER
from bot.interpret.pages import Claim
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene.model import Scene, ScreenKeys, TextBox
from bot.loop.scene.requests import ReadBox, Request
from bot.loop.scene.sight import is_intact
from solver.game.alphabets import unaccented

# Letters that a line of small text does not tell apart.
_ALIKE_IN_A_BOX = str.maketrans("ıí1|!l0", "iiiiiio")


class Line(NamedTuple):
    """What shows of a word that is being typed."""

    shown: int
    right: int
    """How many of its first letters are the word's."""


class Draft(NamedTuple):
    """A word that is being typed."""

    word: str
    reach: int
    """How many places its own letters have been sent for."""
    trusted: Set[int]
    """Places that count as right unless they are surely not."""


class Aim(NamedTuple):
    click: Point
    rest: Point | None = None
    """Where to leave the pointer, if it would change the colour of what it clicked."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    """The usual way: each letter shows in the board's next row."""

    by_clicks: bool = False
    by_button: bool = False
    """Enter may do nothing, so a row is sent by the game's button if it has one."""
    shows_in_row: ClassVar[bool] = True
    """Otherwise a word reaches the board only once it is accepted."""
    keeps_focus: ClassVar[bool] = True
    """Otherwise each word needs a click first."""
    erases_after_click: ClassVar[bool] = False
    """The click lands on a wrong letter's own box, where no other letter could show."""

    @property
    def places(self) -> tuple[Rect, ...]:
        """Where letters show, besides the boards."""
        return ()

    @property
    def is_in_doubt(self) -> bool:
        """Nothing on the page says that it is for guesses, so it gets only one that the grid ignores."""
        return False

    def may_click(self, key: str) -> bool:
        return self.by_clicks or (self.by_button and key == ENTER)

    def spot_for(self, key: str, keys: ScreenKeys | None) -> Point | None:
        """What to click in place of pressing this key."""
        if keys is None:
            return None
        own = keys.spots.get(key) if self.by_clicks else None
        return own or (keys.submit if key == ENTER and self.may_click(key) else None)

    def aim(self, draft: Draft | None, ledger: Ledger, scene: Scene) -> Aim:
        """The click that gives it the keys."""
        return Aim(ledger.view.sight.safe_spot)

    def looks(self, word: str) -> tuple[Request, ...]:
        """The requests whose answers `line` needs."""
        return ()

    def line(self, draft: Draft, ledger: Ledger, scene: Scene) -> Line | None:
        """None if it has not been looked at."""
        view, alphabet = ledger.view, ledger.rows.reader.alphabet
        # In a game with a cursor, a letter beyond a gap is overwritten in its turn.
        shown = len(view.text.partition(" ")[0] if is_intact(view.next_row) else view.text)
        matches = [
            cell.shows(letter)
            # An accent or a dot can be cut off by its tile, or be no part of the reader's alphabet.
            or (cell.shows(unaccented(letter)) and (place < draft.reach or letter not in alphabet))
            or (letter == "i" and cell.shows("ı") and place < draft.reach)
            or (place in draft.trusted and not cell.is_certain)
            for place, (cell, letter) in enumerate(zip(view.next_row[:shown], draft.word, strict=False))
        ]
        return Line(shown, [*matches, False].index(False))


@dataclass(frozen=True, kw_only=True)
class TileEntry(Entry):
    """Each tile is a box of its own, which needs a click before it is filled or emptied."""

    keeps_focus: ClassVar[bool] = False
    erases_after_click: ClassVar[bool] = True

    def aim(self, draft: Draft | None, ledger: Ledger, scene: Scene) -> Aim:
        view = ledger.view
        number = next(n for n, row in view.active.items() if row is view.next_row)
        line = draft and self.line(draft, ledger, scene)
        is_wrong = bool(line and line.right < line.shown)
        column = min(len(view.text) - is_wrong, len(view.next_row) - 1)
        tile = view.sight.boards[number].tile_spot(ledger.rows.played - view.tops[number], column)
        return Aim(tile, view.sight.safe_spot)


@dataclass(frozen=True, kw_only=True)
class BoxEntry(Entry):
    """The word goes in a text box."""

    box: TextBox
    beside: Rect
    """Where the boards were when the box was found."""
    refusals: int = 0
    """How many there had been by then. Each may bring a message that moves the box."""
    shows_in_row: ClassVar[bool] = False
    keeps_focus: ClassVar[bool] = False

    @property
    def places(self) -> tuple[Rect, ...]:
        return (self.box.rect,)

    @property
    def is_in_doubt(self) -> bool:
        return self.box.claim is not Claim.GAMES

    def spot_for(self, key: str, keys: ScreenKeys | None) -> Point | None:
        return self.box.submit if key == ENTER and self.box.submit else super().spot_for(key, keys)

    def aim(self, draft: Draft | None, ledger: Ledger, scene: Scene) -> Aim:
        rect = self.box.rect
        # A click on the text would leave the caret inside it.
        return Aim(Point(rect.right - rect.height // 3, rect.centre.y) if scene.box_text else rect.centre)

    def looks(self, word: str) -> tuple[Request, ...]:
        return (ReadBox(self.box, word),)

    def line(self, draft: Draft, ledger: Ledger, scene: Scene) -> Line | None:
        if scene.box_text is None:
            return None
        read, wanted = (unaccented(text).translate(_ALIKE_IN_A_BOX) for text in (scene.box_text, draft.word))
        matches = [
            a == b or place in draft.trusted for place, (a, b) in enumerate(zip(read, wanted, strict=False))
        ]
        return Line(len(scene.box_text), [*matches, False].index(False))
