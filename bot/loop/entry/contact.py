"""Whether the board is known to have the keys, and how the bot gives way to the user."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import WindowId
from bot.loop import timing
from bot.loop.scene.model import Desk

# A pointer that nobody touches may be reported this many units away from where it was put.
_POINTER_SLACK = 3


class Grip(Enum):
    """What is known of where the keys go."""

    PROVEN = auto()
    """The board has answered the last key, and nothing since can have taken the keys away."""
    UNPROVEN = auto()
    WARY = auto()
    """The user's keys came last, so the focus may be anywhere in the window."""
    YIELDED = auto()
    """Nothing goes out until the user clicks the board or, where clicks are not heard, points at it."""


@dataclass(frozen=True)
class Contact:
    heard: int
    """How much of the user's input has been taken into account."""
    grip: Grip = Grip.UNPROVEN
    needs_click: bool = False
    """The bot is to click the board, so that no other part of the page has the keys."""
    returned_at: float = float("-inf")
    """When the user clicked where the board is, if it was not in view and they have done nothing since."""
    pointer: Point | None = None
    """Where it was last known to be."""
    moved_at: float = float("-inf")
    """When the user last moved it, where that is the only sign of them."""
    clicked_at: float = float("-inf")
    rest: Point | None = None
    """Where the pointer is to go before the next key."""
    echo: Rect | None = None
    """Where else the last letter showed."""
    is_in_a_cell: bool = False
    """It showed in a lower row of the grid, as it would in a form."""
    owns_row: bool = False
    """Every letter in the row is one that the bot typed and saw."""

    @property
    def is_proven(self) -> bool:
        return self.grip is Grip.PROVEN

    @property
    def is_users(self) -> bool:
        """Whether the user may have the keys, so that a click could take them away."""
        return self.grip in (Grip.WARY, Grip.YIELDED)

    def interrupted(self) -> Self:
        return replace(self, grip=Grip.UNPROVEN) if self.is_proven else self

    def yielding(self, desk: Desk) -> Self:
        return replace(self, grip=Grip.YIELDED, pointer=desk.pointer)

    def clicking(self, point: Point, rest: Point | None, now: float) -> Self:
        return replace(self, pointer=point, rest=rest, clicked_at=now, needs_click=False)


def heeding(
    contact: Contact, desk: Desk, window: WindowId, places: tuple[Rect, ...], is_clear: bool, now: float
) -> Contact:
    """The contact after what the user has done. `places` are the boards, and the text box if there is one."""
    if not desk.hears_user:
        return _following_pointer(contact, desk, places, now)
    if desk.heard != contact.heard:
        return _after_input(contact, desk, window, places, is_clear, now)
    # A tab that has just been chosen takes a click before it has been drawn.
    is_back = contact.grip is Grip.YIELDED and is_clear and now - contact.returned_at <= timing.AFTERMATH
    return replace(contact, grip=Grip.UNPROVEN, returned_at=float("-inf")) if is_back else contact


def _after_input(
    contact: Contact, desk: Desk, window: WindowId, places: tuple[Rect, ...], is_clear: bool, now: float
) -> Contact:
    grip, returned_at = contact.grip if contact.is_users else Grip.WARY, float("-inf")
    if (click := desk.click) and click.number > contact.heard:
        if click.window != window or not any(place.contains(click.point) for place in places):
            grip = Grip.YIELDED
        elif is_clear:
            grip = Grip.WARY if click.number < desk.heard else Grip.UNPROVEN
        elif click.number == desk.heard:
            returned_at = now
    needs_click = grip is not Grip.UNPROVEN or len(places) > 1
    return replace(
        contact, heard=desk.heard, grip=grip, needs_click=needs_click, returned_at=returned_at, owns_row=False
    )


def _following_pointer(contact: Contact, desk: Desk, places: tuple[Rect, ...], now: float) -> Contact:
    pointer, old, has_yielded = desk.pointer, contact.pointer, contact.grip is Grip.YIELDED
    # It has no place while it is on a monitor that is not shared.
    if pointer and old:
        has_moved = max(abs(pointer.x - old.x), abs(pointer.y - old.y)) > _POINTER_SLACK
    else:
        has_moved = old is not None or (pointer is not None and has_yielded)
    if not has_moved:
        return contact
    is_on_board = pointer is not None and any(place.contains(pointer) for place in places)
    if is_on_board and not has_yielded:
        return replace(contact, pointer=pointer)
    grip = Grip.UNPROVEN if is_on_board else Grip.YIELDED
    return replace(contact, pointer=pointer, moved_at=now, grip=grip, needs_click=True, owns_row=False)
