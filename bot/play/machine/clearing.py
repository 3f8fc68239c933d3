"""Gets past dialogs and start pages: Escape, then a close cross, then a listed button, then the wheel."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.desktop.interface import ESCAPE, NoWindow
from bot.play import timing
from bot.play.actions import Activate, Click, Input, Press, Scroll, Wait
from bot.play.entry.gate import Hindrance, user_hindrance
from bot.play.events import Notice
from bot.play.machine.state import (
    Attempt,
    AwaitingReply,
    Clearing,
    Finding,
    Moment,
    Paused,
    Phase,
    State,
    Step,
)
from bot.play.scene.model import Button, Find, Focus, Page

_MOST_ATTEMPTS = 10
_MOST_SCROLLS = 4
_NOTCHES = 3
# A button that has moved by fewer desktop units is the same button.
_SAME_PLACE = 24


class _Move(NamedTuple):
    what: tuple[object, ...]
    action: Input
    sentence: str
    most: int = 2
    """How often it may be tried. A second try waits until the first has had its time."""


def advance(state: State, phase: Clearing, moment: Moment) -> Step:
    if moment.now - phase.since < timing.AFTER_ATTEMPT:
        return Step(state, (Wait(timing.REVEAL_POLL),))
    return Step(state.to(phase.resume))


def yours_to_press(page: Page) -> str:
    return f"you to answer the dialog, since its '{page.users_button}' is not the bot's to press"


def is_due(state: State, phase: Paused, moment: Moment) -> bool:
    """Whether the bot may look for a way to clear what keeps a game paused."""
    is_lasting = (
        moment.scene.calm.steady >= timing.BEFORE_CLEARING or moment.now - phase.since >= timing.AFTERMATH
    )
    is_late = moment.now - phase.since >= timing.BEFORE_CLEARING
    return _is_clearable(phase, moment) and is_lasting and is_late


def may_yet_uncover(state: State, moment: Moment) -> bool:
    """Whether to read a hidden row and not deduce it. A dialog with New game stays for the next game."""
    phase = state.phase
    if isinstance(phase, Clearing):
        return True
    if (
        not isinstance(phase, Paused)
        or not _is_clearable(phase, moment)
        or moment.now - phase.since > timing.END_DIALOG
    ):
        return False
    has_next_game = state.tally.won + state.tally.lost + 1 != moment.settings.games
    if has_next_game and any(page.new_game for page in moment.scene.pages or ()):
        return False
    return not phase.has_read_page


def attempt_in_game(state: State, page: Page, moment: Moment, resume: Phase | None = None) -> Step | None:
    game, phase = state.playing, state.phase
    # Under another title it is another tab, whose dialogs are none of the bot's business.
    if not moment.settings.clears_obstacles or not (page.title == game.find.title or page.names_a_game):
        return None
    moves = list(_closing(page, moment))
    if isinstance(phase, Paused):
        resume = replace(phase, page=None, has_read_page=False)
        # A dialog that comes straight after Enter is the game's answer, as an alert that refuses a word is.
        waiting = phase.resume
        if isinstance(waiting, AwaitingReply) and phase.since - waiting.since < timing.NOTICE:
            resume = replace(resume, resume=replace(waiting, noticed_at=phase.since))
        if phase.reason is Hindrance.NO_ROW and not moment.scene.has_room_below:
            moves.append(_scrolling(page, notches=1))
    assert resume is not None
    state = state.with_game(contact=replace(game.contact, is_proven=False, needs_click=True))
    return _attempt(state, moves, resume, moment)


def attempt_on_arrival(state: State, phase: Finding, moment: Moment) -> Step | None:
    """One try at getting to a board, in a window that is surely a game's."""
    finds, moves = phase.finds or (), []
    for page in phase.pages or ():
        own = [find for find in finds if find.window == page.window]
        if not is_games_window(state, page, finds, moment):
            continue
        # With no board at all, New game is how a start page starts.
        is_start_page = not own and not page.safe_buttons and moment.settings.clears_obstacles
        is_next_game = state.is_earlier_over or moment.settings.games != 1 or is_start_page
        if is_next_game and page.new_game:
            moves.append(_pressing(page, page.new_game))
        # The button may be in an end dialog that is yet to open.
        is_early = (
            state.is_earlier_over and not page.has_dialog and moment.now - phase.since < timing.END_DIALOG
        )
        if moment.settings.clears_obstacles and not is_early:
            moves += _closing(page, moment)
            if not page.has_dialog and not page.safe_buttons and not any(f.has_room_below for f in own):
                moves.append(_scrolling(page, _NOTCHES))
    return _attempt(state, moves, replace(phase, finds=None, pages=None), moment)


def uncovering(state: State, phase: Finding, moment: Moment) -> Step | None:
    """Raise a window whose board another window cuts."""
    hidden = [
        f.window for f in phase.finds or () if f.is_overlapped and moment.scene.desk.focused != f.window
    ]
    moves = [_Move(("raise", w), Activate(w), "Bringing the game's window to the front.", 1) for w in hidden]
    return _attempt(state, moves, replace(phase, finds=None, pages=None), moment)


def _is_clearable(phase: Paused, moment: Moment) -> bool:
    """What the user has just opened is theirs to close."""
    is_users = moment.scene.desk.heard_at > phase.since - timing.AFTERMATH
    return (
        moment.settings.clears_obstacles
        and phase.reason in (Hindrance.COVER, Hindrance.NO_ROW)
        and not is_users
    )


def is_games_window(state: State, page: Page, finds: tuple[Find, ...], moment: Moment) -> bool:
    if page.is_workplace or (state.is_earlier_over and state.earlier and state.earlier.window != page.window):
        return False
    is_new = state.before_url is not None and (page.window, page.title) not in state.before_url
    is_opened = is_new and page.is_browser and moment.scene.desk.focus(page.window) is not Focus.OTHER
    is_named = page.is_browser and page.names_a_game
    has_tiles = any(find.window == page.window for find in finds)
    return is_opened or is_named or has_tiles or moment.settings.is_pointed_out or state.is_earlier_over


def _closing(page: Page, moment: Moment) -> Iterator[_Move]:
    focus = moment.scene.desk.focus(page.window)
    if page.has_dialog and focus is Focus.OTHER:
        yield _Move(
            ("raise", page.window), Activate(page.window), "Bringing the game's window to the front.", 1
        )
    # Where nothing tells which window has the keys, a click is the only aim there is.
    if page.has_dialog and focus is Focus.OURS and not isinstance(page.window, NoWindow):
        dialog = tuple(button.label for button in page.safe_buttons), page.users_button, len(page.words) // 8
        yield _Move(
            ("escape", page.window, dialog),
            Press(ESCAPE, page.window),
            "Pressing Escape to close a dialog.",
            1,
        )
    yield from (_pressing(page, button) for button in page.safe_buttons)


def _pressing(page: Page, button: Button) -> _Move:
    place = button.point.x // _SAME_PLACE, button.point.y // _SAME_PLACE
    sentence = f"Pressing '{button.label}'." if button.label else "Closing a dialog by its cross."
    return _Move(("press", page.window, button.label, place), Click(button.point, page.window), sentence)


def _scrolling(page: Page, notches: int) -> _Move:
    action = Scroll(page.content.centre, page.window, notches)
    return _Move(("scroll", page.window), action, "Scrolling down to look for the board.", _MOST_SCROLLS)


def _attempt(state: State, moves: list[_Move], resume: Phase, moment: Moment) -> Step | None:
    if len(state.attempts) >= _MOST_ATTEMPTS or user_hindrance(moment.scene.desk, moment.now):
        return None

    def tries(move: _Move) -> list[float]:
        return [attempt.at for attempt in state.attempts if attempt.what == move.what]

    for move in sorted(moves, key=lambda move: len(tries(move))):
        times = tries(move)
        is_rested = (
            not times
            or isinstance(move.action, Scroll)
            or moment.now - times[-1] >= timing.BEFORE_SECOND_ATTEMPT
        )
        if len(times) < move.most and is_rested:
            if state.game and isinstance(move.action, Click | Scroll):
                state = state.with_game(contact=replace(state.game.contact, pointer=move.action.point))
            state = state.to(
                Clearing(resume, moment.now), attempts=(*state.attempts, Attempt(move.what, moment.now))
            )
            return Step(state, (move.action,), (Notice(move.sentence),))
    return None
