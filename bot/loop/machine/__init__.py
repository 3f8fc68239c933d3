"""The play loop as a pure state machine. It is told of each moment, and only returns what to do and ask."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from bot.loop import timing
from bot.loop.counsel.questions import Language
from bot.loop.entry.contact import Contact, heeding
from bot.loop.machine import (
    accounting,
    choosing,
    clearing,
    concluding,
    diagnosing,
    ending,
    finding,
    focusing,
    pausing,
    probing,
    reply,
    scouting,
    turning,
    typing,
    verdicts,
    watching,
)
from bot.loop.machine.state import (
    Accounting,
    AwaitingReply,
    Choosing,
    Clearing,
    Diagnosing,
    Finding,
    Focusing,
    Game,
    Moment,
    Over,
    Paused,
    Probing,
    Scouting,
    State,
    Step,
    Stopping,
    Turning,
    Typing,
)
from bot.loop.rows.open_row import Fate
from bot.loop.rows.reconcile import Ledger, reconcile
from bot.loop.rows.scored import CREDIBLE
from bot.loop.scene.requests import FindKeys, Follow, ReadPages, ReadRows, Request, Search
from bot.loop.settings import Settings

_FAIL_SAFE = "The pointer is in a corner of the screen, which is the fail-safe; move it away to play."
_HELD_BACK = (
    "No input could go out, since another window lies over the place to click or this machine is too busy; "
    "see to that, and run this again."
)

_Advance = Callable[[State, Any, Moment], Step]
_AT_ANY_TIME: dict[type, _Advance] = {
    Finding: finding.advance,
    Clearing: clearing.advance,
    Choosing: choosing.advance,
    Stopping: ending.erase,
    Paused: pausing.advance,
}
# These send input, so none of them runs while anything is in the way.
_WHEN_UNHINDERED: dict[type, _Advance] = {
    Turning: turning.advance,
    Focusing: focusing.advance,
    Typing: typing.advance,
    Probing: probing.advance,
    Accounting: accounting.advance,
    Diagnosing: diagnosing.advance,
    AwaitingReply: reply.advance,
}


def start(settings: Settings, now: float) -> State:
    return State(Finding(now), Language(settings.lang, settings.kind, not settings.detects_language))


def step(state: State, moment: Moment) -> Step:
    """The next state, what to do, and what to tell."""
    scene, phase = moment.scene, state.phase
    if isinstance(phase, Over):
        return ending.next_game(state, moment)
    if scene.desk.is_in_corner and moment.settings.has_hands:
        return ending.stopped(state, _FAIL_SAFE)
    if scene.held_back > max(moment.settings.wait, timing.SILENT_WAIT):
        return ending.stopped(state, _HELD_BACK)
    if state.game is None:
        return ending.stopped(state, scene.stop.value) if scene.stop else _advance(state, moment)
    if isinstance(phase, Scouting):
        return scouting.advance(state, phase, moment)
    # While a page turns, what the boards show is no news about the rows.
    is_turning = isinstance(phase, Turning) and phase.pressed_at is not None
    taken = Step(state) if is_turning else _take_in(state, moment)
    result = _play_on(taken.state, moment).after(*taken.events)
    return result.asking(*taken.actions) if result.state.game else result


def _play_on(state: State, moment: Moment) -> Step:
    scene, phase = moment.scene, state.phase
    if scene.stop and not isinstance(phase, Stopping):
        return ending.stop(state, moment, scene.stop.value)
    if concluded := concluding.advance(state, moment):
        return concluded
    # A row is told before the solver is asked about it, but not before the language has been looked into.
    game = state.playing
    has_news = game.advised_on is not None and game.told < game.whole.rows.played
    state, turns = ending.telling_rows(state) if has_news else (state, ())
    return _advance(state, moment).after(*turns)


def _take_in(state: State, moment: Moment) -> Step:
    """Bring the ledger and the contact up to date, whatever the phase."""
    game, scene = state.playing, moment.scene
    ledger = reconcile(game.ledger.heeding(state.legend, has_given=bool(game.lessons.given)), scene)
    contact = _heeding_user(game, ledger, moment) if moment.settings.has_hands else game.contact
    if ledger is not game.ledger or contact is not game.contact:
        state = state.with_game(ledger=ledger, contact=contact)
    if game.book:
        state = state.with_game(book=turning.book_after(game, game.book, ledger, contact))
    if game.ledger.is_unpainted and not ledger.is_unpainted and ledger.rows.words == game.ledger.rows.words:
        state = state.with_game(keying=game.keying.answered_late(moment.now))
    step = Step(state)
    if ledger.rows.played > game.ledger.rows.played:
        was_entered = ledger.rows.words[-1] in game.ledger.entered
        step = verdicts.scored(replace(state, attempts=()), moment, was_entered=was_entered)
    elif ledger.rows.played < game.ledger.rows.played and moment.settings.has_hands:
        step = verdicts.withdrawn(state, game.ledger.rows.words[-1])
    return step.asking(*_looks(step.state.playing, moment))


def _looks(game: Game, moment: Moment) -> Iterator[Request]:
    calm, ledger, row = moment.scene.calm, game.ledger, game.ledger.open_row
    is_quiet = calm.is_settled(timing.STILL_BEFORE_SEARCH)
    if ledger.view.sight is not moment.scene.sight:
        yield Follow(ledger.view.sight, game.window)
    elif is_quiet and _may_have_moved(ledger):
        # A word from a text box shows nowhere until the grid that it went to has been found.
        yield Search(row is not None and row.is_posted, (*ledger.rows.words, ledger.open_word)[0])
    if calm.is_settled(timing.UNWATCHED_ROW) and (first := ledger.row_to_read()) is not None:
        yield ReadRows(first)
    if row and row.keys is None and ledger.view.hides_next_row and calm.steady >= timing.DIALOG:
        yield from (FindKeys(), ReadPages(game.window, is_urgent=True))
    if is_quiet and (ledger.rows.win_chance >= CREDIBLE or (row and row.is_missing_from(ledger.view))):
        yield ReadPages(game.window)


def _may_have_moved(ledger: Ledger) -> bool:
    # A grid that grows may have added a row under one that seems to be only typed.
    may_have_grown = ledger.fate is Fate.AS_TYPED and ledger.bearings.row_limit is None
    return may_have_grown or not (ledger.view.is_whole and ledger.view.next_row)


def _heeding_user(game: Game, ledger: Ledger, moment: Moment) -> Contact:
    view, board = ledger.view, ledger.view.sight.rect
    may_lack_a_row = ledger.bearings.row_limit is None and (ledger.open_row or not view.next_row)
    if may_lack_a_row:
        # A grid that grows may have a row that has not been found yet.
        board = replace(board, height=board.height + view.sight.row_height)
    places = (board, *game.entry.places)
    # A row that is turning over looks covered, and a click on the board then is still one.
    is_in_view = view.is_clear or (view.is_trusted and ledger.open_row is not None)
    is_other_page = game.book is not None and view.sight.is_intact
    desk = moment.scene.desk
    contact = heeding(game.contact, desk, game.window, places, is_in_view or is_other_page, moment.now)
    if may_lack_a_row and contact.heard != game.contact.heard:
        # Or the click was on a field just under the board, which must not keep the keys.
        return replace(contact, needs_click=True)
    return contact


def _is_out_of_date(game: Game) -> bool:
    """Whether the rows have changed since the advice. A word that was entered is seen through even so."""
    row = game.ledger.open_row
    has_changed = game.advised_on is not game.ledger.rows.boards
    return turning.is_due(game) or (has_changed and not (row and row.is_entered))


def _advance(state: State, moment: Moment) -> Step:
    phase = state.phase
    if isinstance(phase, Typing | Accounting | Diagnosing | AwaitingReply) and _is_out_of_date(state.playing):
        return Step(state.to(Choosing()))
    if isinstance(phase, AwaitingReply) and not moment.settings.has_hands:
        return watching.advance(state, phase, moment)
    if type(phase) in _WHEN_UNHINDERED and (reason := pausing.hindrance(state, phase, moment)):
        return pausing.pause(state, reason, moment)
    return (_AT_ANY_TIME | _WHEN_UNHINDERED)[type(phase)](state, phase, moment)
