"""Gets past dialogs and start pages: Escape, then a close cross, then a listed button, then the wheel."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from bot.desktop.geometry import Point
from bot.desktop.interface import BACKSPACE, ENTER, ESCAPE, NoWindow
from bot.interpret.pages import Claim
from bot.loop import timing
from bot.loop.actions import Activate, Click, Input, Press, Scroll, Wait
from bot.loop.entry.gate import Hindrance, user_hindrance
from bot.loop.events import Notice
from bot.loop.machine import ending, keys, language, trust
from bot.loop.machine.focusing import MOST_MISREADINGS
from bot.loop.machine.state import (
    Attempt,
    AwaitingReply,
    Clearing,
    Diagnosing,
    Finding,
    Moment,
    Paused,
    Phase,
    State,
    Step,
)
from bot.loop.rows.dimming import are_veiled
from bot.loop.rows.view import Cover
from bot.loop.scene.joining import is_unfinished, words_of
from bot.loop.scene.model import Button, Find, Focus, Page
from bot.loop.scene.sight import Sight
from solver.game.rules import usual_turns

_MOST_ATTEMPTS = 10
_MOST_SCROLLS = 4
_NOTCHES = 3
_NOTCH = 120  # The most that one scrolls, in desktop units.
_KEYBOARD_ROWS = 5  # Its height in rows of the board, with a button or a text box above it.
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
    if (
        not moment.settings.clears_obstacles
        or not trust.is_still_the_game(state, page)
        or game.contact.awaits_user
    ):
        return None
    moves = list(_closing(state, page, moment))
    is_answer = isinstance(resume, AwaitingReply)
    if isinstance(phase, Paused):
        resume = replace(phase, page=None, has_read_page=False)
        # A dialog that comes straight after Enter is the game's answer, as an alert that refuses a word is.
        waiting = phase.resume
        if isinstance(waiting, AwaitingReply) and phase.since - waiting.since < timing.NOTICE:
            resume = replace(resume, resume=replace(waiting, noticed_at=phase.since))
            is_answer = True
        is_cut = not moment.scene.has_room_below or _is_short_and_low(game.ledger.view.sight, page)
        if game.above or game.below or (phase.reason is Hindrance.NO_ROW and is_cut):
            moves.append(_scrolling(page, 1, over=game.ledger.view.sight.safe_spot))
    assert resume is not None
    if not is_answer and _may_be_another_program(state, page):
        moves = [move for move in moves if isinstance(move.action, Scroll)]
    if isinstance(phase, Diagnosing) and game.keying.slowest is None and game.misreadings < MOST_MISREADINGS:
        # The dialog was there at the first look, and may have hidden rows or dimmed the colours.
        return _attempt_and_find_anew(state, moves, moment)
    state = state.with_game(contact=replace(game.contact, is_proven=False, needs_click=True))
    return _attempt(state, moves, resume, moment)


def attempt_for_keys(state: State, letter: str, moment: Moment) -> Step | None:
    """Scroll to a keyboard that the fold may cut, as far as the board stays in view."""
    sight, page = state.playing.ledger.view.sight, next(iter(moment.scene.pages or ()), None)
    is_whole = all(keys.spot_of(state, key) for key in (letter, ENTER, BACKSPACE))
    if (
        page is None
        or is_whole
        or not (moment.settings.clears_obstacles and trust.is_still_the_game(state, page))
    ):
        return None
    hidden = sight.rect.bottom + _KEYBOARD_ROWS * sight.row_height - page.content.bottom
    notches = min(ceil(hidden / _NOTCH), _notches_above(sight, page))
    # Where the last scroll moved nothing, the page ends.
    before = state.earlier and state.earlier.keying.screen_keys
    if notches < 1 or (before and before.beside == sight.rect):
        return None
    # An empty board that has slid by a row or two has nothing to follow it by, so it is found anew.
    return _attempt_and_find_anew(state, [_scrolling(page, notches, "the game's keyboard")], moment)


def _attempt_and_find_anew(state: State, moves: list[_Move], moment: Moment) -> Step | None:
    left = ending.leave(state, moment)
    step = _attempt(left.state, moves, left.state.phase, moment)
    return step and step.asking(*left.actions)


def attempt_on_arrival(state: State, phase: Finding, moment: Moment) -> Step | None:
    """One try at getting to a board, in a window that is surely a game's."""
    finds, earlier = phase.finds or (), state.earlier
    # Someone who has taken over after a game starts the next one themselves.
    contact = earlier.contact if earlier else None
    if contact and (contact.awaits_user or contact.is_wary or contact.heard != moment.scene.desk.heard):
        return None
    pages = [page for page in phase.pages or () if trust.may_clear(state, page, finds, moment)]
    moves = [move for page in pages for move in _ways_in(state, phase, page, moment)]
    # The rules of a game tell its language best, and they are about to be closed.
    return _attempt(language.having_read(state, pages), moves, replace(phase, finds=None, pages=None), moment)


def _ways_in(state: State, phase: Finding, page: Page, moment: Moment) -> list[_Move]:
    own = [find for find in phase.finds or () if find.window == page.window]
    waited, may_clear = moment.now - phase.since, moment.settings.clears_obstacles
    idle = moment.now - max((phase.since, *(attempt.at for attempt in state.attempts)))
    has_dialog = page.has_dialog or (idle >= timing.GRACE and _may_hide_a_dialog(page, own))
    closing = list(_closing(state, replace(page, has_dialog=has_dialog), moment)) if may_clear else []
    if state.is_earlier_over:
        # The button may be in an end dialog that is yet to open.
        return _new_game(page, own) + (closing if has_dialog or waited >= timing.END_DIALOG else [])
    # A board that is being scrolled into view keeps its top row there.
    notches = min([_NOTCHES, *(_notches_above(f.sight, page) for f in own if f.reading.at_rest)])
    moves = closing + [_scrolling(page, notches)] * (may_clear and notches > 0 and _may_lie_lower(page, own))
    if own:
        wants_new = moment.settings.games != 1 and not any(map(is_unfinished, own))
    else:
        # With no board anywhere on the page, New game is how it starts.
        has_board = page.has_keyboard or page.text_boxes or state.earlier
        is_spent = all(len(_tries(state, move)) >= move.most for move in moves)
        wants_new = may_clear and is_spent and not (page.users_button or has_board)
    return moves + (_new_game(page, own) if wants_new else [])


def _may_hide_a_dialog(page: Page, own: list[Find]) -> bool:
    """A dialog with no outline to trace still hides the board, and Escape does a game's page no harm."""
    has_board = any(find.reading.at_rest for find in own) or _has_games_box(page)
    return page.is_browser and page.names_a_game and not has_board and not page.safe_buttons


def _has_games_box(page: Page) -> bool:
    return any(box.claim is Claim.GAMES for box in page.text_boxes)


def _may_lie_lower(page: Page, own: list[Find]) -> bool:
    """Whether the board may be below the fold. What passes for a dialog with no buttons may be the rules."""
    if page.safe_buttons or (page.has_dialog and page.users_button) or (_has_games_box(page) and not own):
        return False
    whole = [find for find in own if find.reading.at_rest or find.sight.rect.y < page.content.centre.y]
    return not any(find.has_room_below and not _is_short_and_low(find.sight, page) for find in whole)


def _is_short_and_low(sight: Sight, page: Page) -> bool:
    """A strip at the foot of the page cuts a board off just as the window's edge does."""
    return len(sight.boards[0].rows) < usual_turns() and sight.rect.y > page.content.centre.y


def _new_game(page: Page, own: list[Find]) -> list[_Move]:
    """Its button, unless that would throw a half-played game away."""
    is_begun = any(words_of(find) and is_unfinished(find) and find.reading.at_rest for find in own)
    return [_pressing(page, page.new_game)] if page.new_game and not is_begun else []


def uncovering(state: State, phase: Finding, moment: Moment) -> Step | None:
    """Raise a window whose board another window cuts."""
    hidden = [
        f.window for f in phase.finds or () if f.is_overlapped and moment.scene.desk.focused != f.window
    ]
    moves = [_Move(("raise", w), Activate(w), "Bringing the game's window to the front.", 1) for w in hidden]
    return _attempt(state, moves, replace(phase, finds=None, pages=None), moment)


def _may_be_another_program(state: State, page: Page) -> bool:
    """Where nothing tells windows apart, only a backdrop shows a dialog to be the page's."""
    ledger = state.playing.ledger
    has_dim_tiles = ledger.view.cover is Cover.DIMMED and ledger.view.sight.intact_tiles > 0
    has_backdrop = has_dim_tiles or are_veiled(page.sides, ledger.bearings.undimmed)
    return isinstance(page.window, NoWindow) and not has_backdrop


def _is_clearable(phase: Paused, moment: Moment) -> bool:
    """What the user has just opened is theirs to close."""
    is_users = moment.scene.desk.heard_at > phase.since - timing.AFTERMATH
    return (
        moment.settings.clears_obstacles
        and phase.reason in (Hindrance.COVER, Hindrance.NO_ROW)
        and not is_users
    )


def _closing(state: State, page: Page, moment: Moment) -> Iterator[_Move]:
    focus = moment.scene.desk.focus(page.window)
    if page.has_dialog and focus is Focus.OTHER:
        yield _Move(
            ("raise", page.window), Activate(page.window), "Bringing the game's window to the front.", 1
        )
    # Where nothing tells which window has the keys, only the bot's own last click does.
    has_clicked = state.game is not None or any(attempt.what[0] == "press" for attempt in state.attempts)
    # Where nothing tells windows apart, a cross may be that of another program's window.
    is_one_window = not isinstance(page.window, NoWindow)
    # Some games hide their rules on Escape, but wake their keys only on the cross.
    if page.has_dialog and is_one_window and state.game is None:
        yield from (_pressing(page, button) for button in page.safe_buttons[:1] if not button.label)
    if page.has_dialog and (focus is Focus.OURS or (focus is Focus.UNKNOWN and has_clicked)):
        dialog = tuple(button.label for button in page.safe_buttons), page.users_button, len(page.words) // 8
        yield _Move(
            ("escape", page.window, dialog),
            Press(ESCAPE, page.window),
            "Pressing Escape to close a dialog.",
            1,
        )
    yield from (_pressing(page, button) for button in page.safe_buttons if button.label or is_one_window)
    is_popup = page.has_dialog or (state.game is not None and not state.game.ledger.view.is_clear)
    if is_popup and page.bare_spot and is_one_window and not page.users_button:
        yield _Move(
            ("outside", page.window), Click(page.bare_spot, page.window), "Clicking beside a popup.", 1
        )


def _pressing(page: Page, button: Button) -> _Move:
    place = button.point.x // _SAME_PLACE, button.point.y // _SAME_PLACE
    sentence = f"Pressing '{button.label}'." if button.label else "Closing a dialog by its cross."
    return _Move(("press", page.window, button.label, place), Click(button.point, page.window), sentence)


def _notches_above(sight: Sight, page: Page) -> int:
    return (sight.rect.y - page.content.y) // _NOTCH


def _scrolling(page: Page, notches: int, wanted: str = "the board", over: Point | None = None) -> _Move:
    action = Scroll(over or page.content.centre, page.window, notches)
    return _Move(("scroll", page.window), action, f"Scrolling down to look for {wanted}.", _MOST_SCROLLS)


def _tries(state: State, move: _Move) -> list[float]:
    return [attempt.at for attempt in state.attempts if attempt.what == move.what]


def _attempt(state: State, moves: list[_Move], resume: Phase, moment: Moment) -> Step | None:
    if len(state.attempts) >= _MOST_ATTEMPTS or user_hindrance(moment.scene.desk, moment.now):
        return None
    for move in sorted(moves, key=lambda move: len(_tries(state, move))):
        times = _tries(state, move)
        is_rested = (
            not times
            or isinstance(move.action, Scroll)
            or moment.now - times[-1] >= timing.BEFORE_SECOND_ATTEMPT
        )
        if len(times) < move.most and is_rested:
            if state.game and isinstance(move.action, Click | Scroll):
                state = state.with_game(contact=replace(state.game.contact, pointer=move.action.point))
            state = state.to(
                Clearing(resume, moment.now),
                attempts=(*state.attempts, Attempt(move.what, moment.now)),
                led_on=(move.action.window, moment.scene.desk.heard),
            )
            return Step(state, (move.action,), (Notice(move.sentence),))
    return None
