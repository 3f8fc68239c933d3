"""The one gate for input: what must be true before any goes out, and the only place where it does."""

from collections.abc import Callable
from enum import Enum

from bot.desktop.interface import Desktop, Hands, WindowId
from bot.loop import timing
from bot.loop.actions import Activate, Click, Input, Press, Scroll
from bot.loop.entry.contact import Contact, Grip
from bot.loop.rows.view import Cover, Match, View
from bot.loop.scene.model import Desk, Focus, Scene


class Hindrance(Enum):
    """Why no input may go out, worded as what the bot waits for."""

    CLICK = "a click on the board, since the keys may be going elsewhere"
    POINTER = "the pointer to move onto the board, since the keys may be going elsewhere"
    FOCUS = "the game's window to get the focus back"
    HELD = "Ctrl, Alt and the mouse buttons to be let go"
    USER = "the keyboard and the mouse to be left alone"
    COVER = "the board to come into view (close any dialog over it)"
    NO_ROW = "the next row to come into view (scroll to it, or zoom out)"
    OTHER_GAME = "the board to show this game again"
    UNANSWERED = "the board to answer a key"


def user_hindrance(desk: Desk, now: float) -> Hindrance | None:
    if desk.is_held:
        return Hindrance.HELD
    return Hindrance.USER if now - desk.heard_at < timing.USER_STILL else None


def desk_hindrance(desk: Desk, window: WindowId, contact: Contact, now: float) -> Hindrance | None:
    if contact.grip is Grip.YIELDED:
        return Hindrance.CLICK if desk.hears_user else Hindrance.POINTER
    if desk.focus(window) is Focus.OTHER:
        return Hindrance.FOCUS
    if now - contact.moved_at < timing.POINTER_REST:
        return Hindrance.USER
    return user_hindrance(desk, now)


def view_hindrance(view: View, *, needs_row: bool) -> Hindrance | None:
    if view.match is Match.OTHER:
        return Hindrance.OTHER_GAME
    if view.match is Match.UNKNOWN or view.cover is not Cover.CLEAR:
        return Hindrance.COVER
    return Hindrance.NO_ROW if needs_row and not view.next_row else None


class Gate:
    """Sends what the machine decided on a scene, unless that scene has gone out of date meanwhile."""

    def __init__(
        self,
        desktop: Desktop,
        hands: Hands,
        desk: Callable[[], Desk],
        now: Callable[[], float],
    ) -> None:
        self._desktop = desktop
        self._hands = hands
        self._desk = desk
        self._now = now

    def send(self, action: Input, scene: Scene) -> bool:
        """Says whether it did."""
        if not self._is_still_safe(action, scene):
            return False
        match action:
            case Press(key, _, first_point_at):
                if first_point_at is not None:
                    self._hands.point_at(first_point_at)
                self._hands.press(key)
            case Click(point):
                self._hands.click(point)
            case Scroll(point, _, notches, is_sideways):
                self._hands.scroll(point, notches, is_sideways=is_sideways)
            case Activate(window):
                self._hands.activate(window)
        return True

    def _is_still_safe(self, action: Input, scene: Scene) -> bool:
        if isinstance(action, Click | Scroll) and self._desktop.window_at(action.point) != action.window:
            return False
        desk = self._desk()
        if isinstance(action, Press) and desk.focus(action.window) is Focus.OTHER:
            return False
        is_unchanged = desk.heard == scene.desk.heard and (
            desk.hears_user or desk.pointer == scene.desk.pointer
        )
        # On a slow machine no look is that fresh.
        is_fresh = self._now() - scene.seen_at <= min(
            timing.FRESH_LOOK + scene.held_back / 2, timing.OLDEST_LOOK
        )
        return is_unchanged and is_fresh and not desk.is_held and not desk.is_in_corner
