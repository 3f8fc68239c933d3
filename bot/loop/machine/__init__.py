"""The play loop as a pure state machine. It sees only Scenes, and acts only by returning actions."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.actions import Action
from bot.loop.entry.contact import Contact, heeding
from bot.loop.events import Evidence
from bot.loop.machine import (
    accounting,
    choosing,
    clearing,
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
    Signs,
    State,
    Step,
    Stopping,
    Turning,
    Typing,
)
from bot.loop.outcome import is_out_of_rows, outcome
from bot.loop.rows.open_row import Fate
from bot.loop.rows.reconcile import Ledger, reconcile
from bot.loop.rows.scored import CREDIBLE
from bot.loop.scene.requests import FindKeys, Follow, ReadPages, ReadRows, Search
from bot.loop.settings import Settings

_FAIL_SAFE = "The pointer is in a corner of the screen, which is the fail-safe; move it away to play."
_HELD_BACK = "Another window lies over the place to click; move it off the game, and run this again."


def start(settings: Settings, now: float) -> State:
    return State(Finding(now), Signs(settings.lang, not settings.detects_language, kind=settings.kind))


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
    if concluded := _conclude(state, moment):
        return concluded
    # A row is told before the solver is asked about it, but not before the language has been looked into.
    game = state.playing
    has_news = game.advised_on is not None and game.told < game.whole.rows.played
    state, turns = ending.telling_rows(state) if has_news else (state, ())
    return _advance(state, moment).after(*turns)


def _take_in(state: State, moment: Moment) -> Step:
    """Bring the ledger and the contact up to date, whatever the phase."""
    game, scene = state.playing, moment.scene
    ledger = reconcile(game.ledger, scene)
    contact = _heeding_user(game, ledger, moment) if moment.settings.has_hands else game.contact
    if ledger is not game.ledger or contact is not game.contact:
        state = state.with_game(ledger=ledger, contact=contact)
    has_changed = ledger.rows.boards is not game.ledger.rows.boards or game.ledger.is_provisional
    if game.book and contact.heard != game.contact.heard:
        state = state.with_game(book=replace(game.book, at=None))
    elif game.book and has_changed and not ledger.is_provisional:
        state = state.with_game(book=game.book.grown_to(ledger.rows))
    has_reply = ledger.rows.played > game.ledger.rows.played
    step = reply.noting_reply(replace(state, attempts=()), moment) if has_reply else Step(state)
    return step.asking(*_looks(step.state.playing, moment))


def _looks(game: Game, moment: Moment) -> list[Action]:
    scene, ledger, view = moment.scene, game.ledger, game.ledger.view
    looks: list[Action] = []
    is_quiet = scene.calm.is_settled(timing.STILL_BEFORE_SEARCH)
    # A grid that grows may have added a row under one that seems to be only typed.
    may_have_grown = ledger.fate is Fate.AS_TYPED and ledger.bearings.row_limit is None
    if view.sight is not scene.sight:
        looks.append(Follow(view.sight, game.window))
    elif is_quiet and (may_have_grown or not (view.is_clear and view.next_row and view.sight.is_intact)):
        # A word from a text box shows nowhere until the grid that it went to has been found.
        looks.append(Search(is_urgent=ledger.open_row is not None and ledger.open_row.is_posted))
    if scene.calm.is_settled(timing.UNWATCHED_ROW) and (first := ledger.row_to_read()) is not None:
        looks.append(ReadRows(first))
    is_hidden = ledger.open_row and ledger.open_row.keys is None and not view.is_clear
    if is_hidden and scene.calm.steady >= timing.DIALOG:
        looks.append(FindKeys())
    if is_quiet and ledger.rows.win_chance >= CREDIBLE:
        looks.append(ReadPages(game.window))
    return looks


def _heeding_user(game: Game, ledger: Ledger, moment: Moment) -> Contact:
    view, board = ledger.view, ledger.view.sight.rect
    may_lack_a_row = ledger.bearings.row_limit is None and (ledger.open_row or not view.next_row)
    if may_lack_a_row:
        # A grid that grows may have a row that has not been found yet.
        board = replace(board, height=board.height + view.sight.row_height)
    places = (board, *([game.keying.box.rect] if game.keying.box else []))
    # A row that is turning over looks covered, and a click on the board then is still one.
    is_in_view = view.is_clear or (view.is_trusted and ledger.open_row is not None)
    contact = heeding(game.contact, moment.scene.desk, game.window, places, is_in_view, moment.now)
    if may_lack_a_row and contact.heard != game.contact.heard:
        # Or the click was on a field just under the board, which must not keep the keys.
        return replace(contact, needs_click=True)
    return contact


def _conclude(state: State, moment: Moment) -> Step | None:
    game = state.playing
    advisor = (
        moment.knowledge.advisor(state.signs.vocabulary, game.length) if state.signs.is_settled else None
    )
    is_closed = pausing.is_closed(state, moment) or is_out_of_rows(game.whole, moment.scene)
    found = outcome(game.whole, moment.scene, advisor, is_closed=is_closed)
    if found is None or (found.evidence is Evidence.DEDUCED and clearing.may_yet_uncover(state, moment)):
        return None
    if scouting.is_due(game, found, moment):
        return Step(state.to(Scouting(found)))
    return ending.ended(state, moment, found)


def _is_out_of_date(game: Game) -> bool:
    """Whether the rows have changed since the advice. A word that was entered is seen through even so."""
    row = game.ledger.open_row
    has_changed = game.advised_on is not game.ledger.rows.boards
    return turning.is_due(game) or (has_changed and not (row and row.is_entered))


def _advance(state: State, moment: Moment) -> Step:
    phase = state.phase
    if isinstance(phase, Typing | Accounting | Diagnosing | AwaitingReply) and _is_out_of_date(state.playing):
        return Step(state.to(Choosing()))
    match phase:
        case Finding():
            return finding.advance(state, phase, moment)
        case Clearing():
            return clearing.advance(state, phase, moment)
        case Choosing():
            return choosing.advance(state, phase, moment)
        case Stopping():
            return ending.erase(state, phase, moment)
        case Paused():
            return pausing.advance(state, phase, moment)
        case AwaitingReply() if not moment.settings.has_hands:
            return watching.advance(state, phase, moment)
    # The phases below send input, so none of them runs while anything is in the way.
    if reason := pausing.hindrance(state, phase, moment):
        return pausing.pause(state, reason, moment)
    match phase:
        case Turning():
            return turning.advance(state, phase, moment)
        case Focusing():
            return focusing.advance(state, phase, moment)
        case Typing():
            return typing.advance(state, phase, moment)
        case Probing():
            return probing.advance(state, phase, moment)
        case Accounting():
            return accounting.advance(state, phase, moment)
        case Diagnosing():
            return diagnosing.advance(state, phase, moment)
        case AwaitingReply():
            return reply.advance(state, phase, moment)
    raise RuntimeError(f"{phase} has no next step.")
