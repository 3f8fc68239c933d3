"""The ways to get past what is on a page: a close cross, Escape, a listed button, bare page, the wheel."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.desktop.geometry import Point
from bot.desktop.interface import ESCAPE, NoWindow, WindowId
from bot.loop.actions import Activate, Click, Input, Press, Scroll
from bot.loop.machine.state import Moment, State
from bot.loop.rows.dimming import are_veiled
from bot.loop.rows.view import Cover
from bot.loop.scene.model import Button, Desk, Focus, Page
from bot.loop.scene.sight import Sight
from solver.game.rules import usual_turns

NOTCH = 120
"""The most that one scrolls, in desktop units."""
_MOST_SCROLLS = 4
# A button that has moved by fewer desktop units is the same button.
_SAME_PLACE = 24


class Move(NamedTuple):
    what: tuple[object, ...]
    action: Input
    sentence: str
    most: int = 2
    """How often it may be tried. A second try waits until the first has had its time."""


def closing(state: State, page: Page, moment: Moment) -> Iterator[Move]:
    """In the order in which to try them."""
    # Where nothing tells windows apart, a cross may be that of another program's window.
    is_one_window = not isinstance(page.window, NoWindow)
    buttons = [button for button in page.safe_buttons if button.label or is_one_window]
    if state.game and state.game.keying.has_answered:
        # By now a choice would answer a poll, and it or Next could start another game.
        buttons = [button for button in buttons if not (button.is_choice or button.slide)]
    if page.has_dialog or _has_backdrop(state, page):
        yield from _for_a_dialog(state, page, buttons, moment)
    yield from (pressing(page, button) for button in buttons)
    if is_one_window and (spot := _beside_a_popup(state, page)):
        yield Move(("outside", page.window), Click(spot, page.window), "Clicking beside a popup.", 1)


def _has_backdrop(state: State, page: Page) -> bool:
    """Both the board and the page beside it have dimmed, whatever the shape of the dialog."""
    ledger = state.game and state.game.ledger
    return bool(
        ledger and ledger.view.cover is Cover.DIMMED and are_veiled(page.sides, ledger.bearings.undimmed)
    )


def _for_a_dialog(state: State, page: Page, buttons: list[Button], moment: Moment) -> Iterator[Move]:
    focus = moment.scene.desk.focus(page.window)
    if focus is Focus.OTHER:
        yield raising(page.window)
    if state.game is None:
        # Some games hide their rules on Escape, but wake their keys only on the cross.
        yield from (pressing(page, button) for button in buttons[:1] if not button.label)
    if focus is not Focus.OTHER and (state.game or _has_the_keys(state, page, moment.scene.desk)):
        dialog = tuple(button.label for button in page.safe_buttons), page.users_button, len(page.words) // 8
        escape = Press(ESCAPE, page.window)
        yield Move(("escape", page.window, dialog), escape, "Pressing Escape to close a dialog.", 1)


def _has_the_keys(state: State, page: Page, desk: Desk) -> bool:
    """After a user's key they may be in the address bar, until a click on the page brings them back."""
    if any(
        attempt.what[0] in ("press", "outside") and attempt.at > desk.heard_at for attempt in state.attempts
    ):
        return True
    has_typed = desk.heard > max(desk.heard_elsewhere, desk.click.number if desk.click else 0)
    return desk.focus(page.window) is Focus.OURS and not has_typed


def _beside_a_popup(state: State, page: Page) -> Point | None:
    """Bare page or, where that has a pattern, the board's own last row."""
    view = state.game.ledger.view if state.game else None
    if not (page.has_dialog or (view and not view.is_clear)):
        return None
    return page.bare_spot or (view.sight.safe_spot if view and view.sight.has_last_row else None)


def raising(window: WindowId) -> Move:
    return Move(("raise", window), Activate(window), "Bringing the game's window to the front.", 1)


def pressing(page: Page, button: Button) -> Move:
    place = button.point.x // _SAME_PLACE, button.point.y // _SAME_PLACE
    sentence = f"Pressing '{button.label}'." if button.label else "Closing a dialog by its cross."
    return Move(
        ("press", page.window, button.label, place, button.slide), Click(button.point, page.window), sentence
    )


def scrolling(page: Page, notches: int, wanted: str = "the board", over: Point | None = None) -> Move:
    action = Scroll(over or page.content.centre, page.window, notches)
    return Move(("scroll", page.window), action, f"Scrolling down to look for {wanted}.", _MOST_SCROLLS)


def notches_above(sight: Sight, page: Page) -> int:
    """How far the page can scroll with the board's top row still in view."""
    return (sight.rect.y - page.content.y) // NOTCH


def is_short_and_low(sight: Sight, page: Page) -> bool:
    """A strip at the foot of the page cuts a board off just as the window's edge does."""
    is_short = any(len(board.rows) < usual_turns() for board in sight.boards[:1])
    return is_short and sight.rect.y > page.content.centre.y


def tries(state: State, move: Move) -> list[float]:
    return [attempt.at for attempt in state.attempts if attempt.what == move.what]
