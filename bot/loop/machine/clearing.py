"""Tries the moves that may clear the way, one at a time, and says when that is allowed in mid-game."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil, inf

from bot.desktop.interface import BACKSPACE, ENTER, NoWindow
from bot.loop import timing
from bot.loop.actions import Click, Scroll, Wait
from bot.loop.entry.contact import Grip
from bot.loop.entry.gate import Hindrance, user_hindrance
from bot.loop.events import Notice
from bot.loop.machine import ending, keys, language, moves, trust
from bot.loop.machine.focusing import MOST_MISREADINGS
from bot.loop.machine.moves import Move
from bot.loop.machine.state import (
    Attempt,
    AwaitingReply,
    Clearing,
    Diagnosing,
    Moment,
    Paused,
    Phase,
    State,
    Step,
)
from bot.loop.rows.dimming import are_veiled
from bot.loop.rows.view import Cover
from bot.loop.scene.model import Page

_MOST_ATTEMPTS = 10
_KEYBOARD_ROWS = 5  # Its height in rows of the board, with a button or a text box above it.


def advance(state: State, phase: Clearing, moment: Moment) -> Step:
    if moment.now - phase.since < timing.AFTER_ATTEMPT:
        return Step(state, (Wait(timing.REVEAL_POLL),))
    return Step(state.to(phase.resume))


def attempt(state: State, choices: Iterable[Move], resume: Phase, moment: Moment) -> Step | None:
    """Make the move that has been tried least."""
    if len(state.attempts) >= _MOST_ATTEMPTS or user_hindrance(moment.scene.desk, moment.now):
        return None
    for move in sorted(choices, key=lambda move: len(moves.tries(state, move))):
        times = moves.tries(state, move)
        is_rested = not times or moment.now - times[-1] >= timing.BEFORE_SECOND_ATTEMPT
        if len(times) < move.most and (is_rested or isinstance(move.action, Scroll)):
            if state.game and isinstance(move.action, Click | Scroll):
                state = state.with_contact(pointer=move.action.point)
            state = state.to(
                Clearing(resume, moment.now),
                attempts=(*state.attempts, Attempt(move.what, moment.now)),
                lead=trust.passed_on(state, move.action.window, moment),
            )
            return Step(state, (move.action,), (Notice(move.sentence),))
    return None


def yours_to_press(page: Page) -> str:
    if not page.users_button:
        return "you to close the dialog, since it may be another program's"
    return f"you to answer the dialog, since its '{page.users_button}' is not the bot's to press"


def is_due(phase: Paused, moment: Moment) -> bool:
    """Whether the bot may look for a way to clear what keeps a game paused."""
    waited = moment.now - phase.since
    is_lasting = moment.scene.calm.steady >= timing.BEFORE_CLEARING or waited >= timing.AFTERMATH
    return _is_clearable(phase, moment) and is_lasting and waited >= timing.BEFORE_CLEARING


def _is_clearable(phase: Paused, moment: Moment) -> bool:
    """What the user has just opened is theirs to close."""
    is_users = moment.scene.desk.heard_at > phase.since - timing.AFTERMATH
    is_on_the_page = phase.reason in (Hindrance.COVER, Hindrance.NO_ROW)
    return moment.settings.clears_obstacles and is_on_the_page and not is_users


def may_yet_uncover(state: State, moment: Moment) -> bool:
    """Whether to read a hidden row and not deduce it. A dialog with New game stays for the next game."""
    phase = state.phase
    if not isinstance(phase, Paused):
        return isinstance(phase, Clearing)
    has_next_game = state.tally.won + state.tally.lost + 1 != moment.settings.games
    if has_next_game and any(page.new_game for page in moment.scene.pages or ()):
        return False
    is_fresh = moment.now - phase.since <= timing.END_DIALOG
    return _is_clearable(phase, moment) and is_fresh and not phase.has_read_page


def attempt_in_pause(state: State, phase: Paused, page: Page, moment: Moment) -> Step | None:
    state = language.with_words_of(state, (page,)) if trust.is_still_the_game(state, page) else state
    game, waiting = state.playing, phase.resume
    sight, resume = game.ledger.view.sight, replace(phase, page=None, has_read_page=False)
    is_cut = not moment.scene.has_room_below or moves.is_short_and_low(sight, page)
    may_be_below = game.above or game.below or (phase.reason is Hindrance.NO_ROW and is_cut)
    scrolls = [moves.scrolling(page, 1, over=sight.safe_spot)] if may_be_below else []
    # A dialog that comes straight after Enter is the game's answer, as an alert that refuses a word is.
    delay = phase.since - waiting.since if isinstance(waiting, AwaitingReply) else inf
    if isinstance(waiting, AwaitingReply) and delay < (
        timing.AFTERMATH if page.has_dialog else timing.NOTICE
    ):
        resume = replace(resume, resume=replace(waiting, noticed_at=phase.since))
    if delay >= timing.NOTICE and may_be_another_program(state, page):
        return _attempt_in_game(state, page, scrolls, resume, moment)
    return _attempt_in_game(state, page, [*moves.closing(state, page, moment), *scrolls], resume, moment)


def attempt_in_game(state: State, page: Page, moment: Moment, resume: Phase) -> Step | None:
    """Close a dialog that leaves the board in view."""
    if may_be_another_program(state, page) and not isinstance(resume, AwaitingReply):
        return None
    return _attempt_in_game(state, page, moves.closing(state, page, moment), resume, moment)


def _attempt_in_game(
    state: State, page: Page, choices: Iterable[Move], resume: Phase, moment: Moment
) -> Step | None:
    game = state.playing
    if not _may_act(state, page, moment) or game.contact.grip is Grip.YIELDED:
        return None
    if game.contact.is_users:
        # Escape would go wherever the user has put the keys, and a click would take them away.
        choices = [move for move in choices if isinstance(move.action, Scroll)]
    is_first = isinstance(state.phase, Diagnosing) and not game.keying.has_answered
    if is_first and game.misreadings < MOST_MISREADINGS:
        # The dialog was there at the first look, and may have hidden rows or dimmed the colours.
        return _attempt_and_find_anew(state, choices, moment)
    state = state.with_game(contact=replace(game.contact.interrupted(), needs_click=True))
    return attempt(state, choices, resume, moment)


def attempt_for_keys(state: State, page: Page, letter: str, moment: Moment) -> Step | None:
    """Scroll to a keyboard that the fold may cut, as far as the board stays in view."""
    sight = state.playing.ledger.view.sight
    if keys.spots(state).keys() >= {letter, ENTER, BACKSPACE} or not _may_act(state, page, moment):
        return None
    hidden = sight.rect.bottom + _KEYBOARD_ROWS * sight.row_height - page.content.bottom
    notches = min(ceil(hidden / moves.NOTCH), moves.notches_above(sight, page))
    # Where the last scroll moved nothing, the page ends.
    before = state.earlier and state.earlier.screen_keys
    if notches < 1 or (before and before.beside == sight.rect):
        return None
    # An empty board that has slid by a row or two has nothing to follow it by, so it is found anew.
    return _attempt_and_find_anew(state, [moves.scrolling(page, notches, "the game's keyboard")], moment)


def attempt_to_start(state: State, page: Page, moment: Moment) -> Step | None:
    """An empty board may take no key until the Start beside it is pressed."""
    game = state.playing
    if game.ledger.rows.played or game.contact.is_users or not _may_act(state, page, moment):
        return None
    if trust.in_page(state, page, moment) is trust.Trust.NONE:
        return None
    starts = [moves.pressing(page, button)._replace(most=1) for button in page.safe_buttons if button.label]
    return _attempt_and_find_anew(state, starts, moment)


def _attempt_and_find_anew(state: State, choices: Iterable[Move], moment: Moment) -> Step | None:
    left = ending.leave(state, moment)
    step = attempt(left.state, choices, left.state.phase, moment)
    return step and step.asking(*left.actions)


def _may_act(state: State, page: Page, moment: Moment) -> bool:
    return moment.settings.clears_obstacles and trust.is_still_the_game(state, page)


def may_be_another_program(state: State, page: Page) -> bool:
    """Where nothing tells windows apart, only a backdrop shows a dialog to be the page's."""
    ledger = state.playing.ledger
    has_dim_tiles = ledger.view.cover is Cover.DIMMED and ledger.view.sight.intact_tiles > 0
    has_backdrop = has_dim_tiles or are_veiled(page.sides, ledger.bearings.undimmed)
    return isinstance(page.window, NoWindow) and not has_backdrop
