"""Whether the board is known to have the keys, and how the bot gives way to the user."""

from dataclasses import dataclass, replace
from typing import Self

from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import WindowId
from bot.loop import timing
from bot.loop.scene.model import Desk

# A pointer that nobody touches may be reported this many units away from where it was put.
_POINTER_SLACK = 3


@dataclass(frozen=True)
class Contact:
    heard: int
    """How much of the user's input has been taken into account."""
    is_proven: bool = False
    """The board has answered the last key, and nothing since can have taken the keys away."""
    is_wary: bool = False
    """The user's keys came last, so the focus may be anywhere in the window."""
    needs_click: bool = False
    """The bot is to click the board, so that no other part of the page has the keys."""
    awaits_user: bool = False
    """Nothing goes out until the user clicks the board or, where clicks are not heard, points at it."""
    returned_at: float = float("-inf")
    """When the user clicked where the board is, if it was not in view and they have done nothing since."""
    pointer: Point | None = None
    """Where it was last known to be."""
    moved_at: float = float("-inf")
    """When the user last moved it, where that is the only sign of them."""
    clicked_at: float = float("-inf")
    echo: Rect | None = None
    """Where else the last letter showed."""
    owns_row: bool = False
    """Every letter in the row is one that the bot typed and saw."""

    def interrupted(self) -> Self:
        return replace(self, is_proven=False)

    def clicking(self, point: Point, now: float) -> Self:
        return replace(self, pointer=point, clicked_at=now, needs_click=False)


def heeding(
    contact: Contact, desk: Desk, window: WindowId, places: tuple[Rect, ...], is_clear: bool, now: float
) -> Contact:
    """The contact after what the user has done. `places` are the boards, and the text box if there is one."""
    if not desk.hears_user:
        return _following_pointer(contact, desk, places, now)
    if desk.heard == contact.heard:
        # A tab that has just been chosen takes a click before it has been drawn.
        is_back = contact.awaits_user and is_clear and now - contact.returned_at <= timing.DIALOG
        return replace(contact, awaits_user=False) if is_back else contact
    awaits_user, is_wary, returned_at = contact.awaits_user, True, float("-inf")
    if (click := desk.click) and click.number > contact.heard:
        if click.window != window or not any(place.contains(click.point) for place in places):
            awaits_user = True
        elif is_clear:
            awaits_user, is_wary = False, click.number < desk.heard
        elif click.number == desk.heard:
            returned_at = now
    return replace(
        contact,
        heard=desk.heard,
        is_proven=False,
        is_wary=is_wary,
        needs_click=is_wary or len(places) > 1,
        awaits_user=awaits_user,
        returned_at=returned_at,
        owns_row=False,
    )


def _following_pointer(contact: Contact, desk: Desk, places: tuple[Rect, ...], now: float) -> Contact:
    pointer, old = desk.pointer, contact.pointer
    # It has no place while it is on a monitor that is not shared.
    if pointer and old:
        has_moved = max(abs(pointer.x - old.x), abs(pointer.y - old.y)) > _POINTER_SLACK
    else:
        has_moved = old is not None or (pointer is not None and contact.awaits_user)
    if not has_moved:
        return contact
    is_on_board = pointer is not None and any(place.contains(pointer) for place in places)
    if is_on_board and not contact.awaits_user:
        return replace(contact, pointer=pointer)
    return replace(
        contact,
        pointer=pointer,
        moved_at=now,
        is_proven=False,
        needs_click=True,
        awaits_user=not is_on_board,
        owns_row=False,
    )
