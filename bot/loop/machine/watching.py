"""The turn of a machine with no hands: a person fills the row and enters it."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.events import Event, Notice, Placed, Rejected, Typed, Veiled
from bot.loop.machine import accounting, ending, reply, verdicts
from bot.loop.machine.state import AwaitingReply, Moment, State, Step
from bot.loop.rows.open_row import Fate
from bot.loop.rows.reconcile import Ledger
from bot.loop.rows.view import Match, View
from bot.loop.scene.requests import Mark
from bot.loop.scene.sight import brightness, is_covered

_MID_GREY = 128
_LAST_ROW_HIDDEN = "The last row is hidden, so the result is not known; close the dialog to show it."


def advance(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    """`phase.word` is the whole word that the row is known to hold, and empty while it holds none."""
    state, events = placing(state)
    step = (
        _out_of_view(state, phase, moment)
        or _new_word(state, phase, moment)
        or _refusal(state, phase := reply.noticing(state, phase, moment), moment)
        or _watch(state.to(phase), phase, moment)
    )
    return step.after(*events)


def _out_of_view(state: State, phase: AwaitingReply, moment: Moment) -> Step | None:
    game, steady = state.playing, moment.scene.calm.steady
    if not phase.was_interrupted and steady >= timing.DIALOG and _is_last_row_hidden(game.ledger):
        so_far = replace(ending.so_far(state), hard=ending.is_hard(state, moment))
        told = Notice(_LAST_ROW_HIDDEN), Veiled(so_far)
        return Step(state.to(replace(phase, was_interrupted=True)), (), told)
    is_gone = game.placed and game.placed.rect is None and steady >= timing.GONE
    return ending.leave(state, moment) if is_gone else None


def _new_word(state: State, phase: AwaitingReply, moment: Moment) -> Step | None:
    game, ledger, row = state.playing, state.playing.ledger, state.playing.ledger.open_row
    is_gone = ledger.fate in (Fate.EDITED, Fate.CLEARED) or (ledger.view.is_clear and not ledger.view.text)
    word = row.word if row and not is_gone and not row.was_gradual else ""
    if word == phase.word or not game.advice or (word and not moment.scene.calm.is_settled(timing.POP)):
        return None
    if word and moment.scene.news is None:
        return Step(state, (accounting.comparing(game),))
    typed = Typed(word, game.advice.position, state.language.code)
    return Step(state.to(AwaitingReply(word, moment.now)), (Mark(),), (typed,))


def _refusal(state: State, phase: AwaitingReply, moment: Moment) -> Step | None:
    game, row = state.playing, state.playing.ledger.open_row
    if row is None or game.ledger.fate is not Fate.AS_TYPED:
        return None
    is_noticed = phase.noticed_at is not None and moment.now - phase.noticed_at >= timing.AFTERMATH
    if row.word in game.lessons.rejected | game.lessons.typos or not (row.saw_refusal or is_noticed):
        return None
    if game.lists(row.word):
        return verdicts.refused(state.to(phase), moment, reply.sign_of(row, phase))
    # A word that no list has teaches nothing, and is only kept from being reported twice.
    return Step(state.with_lessons(typos=game.lessons.typos | {row.word}), (), (Rejected(row.word),))


def _watch(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    game, ledger, calm = state.playing, state.playing.ledger, moment.scene.calm
    if ledger.fate in (Fate.EDITED, Fate.CLEARED) and calm.is_settled(timing.REFUSAL):
        state = state.with_game(ledger=ledger.without_open_row())
    # A shake is brief, and an end dialog may leave only a moment to see the last row.
    is_lively = ledger.open_row is not None and calm.steady < timing.GONE
    wait = Wait(timing.REVEAL_POLL / 2 if is_lively else timing.SLOWEST_POLL)
    is_waiting = phase.word and ledger.fate is Fate.AS_TYPED and phase.noticed_at is None
    is_curious = is_waiting and calm.steady < timing.PAGE_LOAD
    return Step(state, (accounting.comparing(game), wait) if is_curious else (wait,))


def _is_last_row_hidden(ledger: Ledger) -> bool:
    """An end dialog does that. So may any other, over a word that was never entered, so it is no result."""
    row, is_last = ledger.open_row, ledger.rows.played + 1 == ledger.row_limit
    is_hidden = ledger.fate is Fate.UNKNOWN and not ledger.view.is_clear
    return is_last and is_hidden and row is not None and not row.saw_refusal


def placing(state: State) -> tuple[State, tuple[Event, ...]]:
    placed = _place(state.playing.ledger.view)
    return (state, ()) if placed == state.playing.placed else (state.with_game(placed=placed), (placed,))


def _place(view: View) -> Placed:
    sight = view.sight
    rows = [row for board in sight.boards for row in board.rows]
    is_hidden = view.match is Match.OTHER or 2 * sum(map(is_covered, rows)) > len(rows) + 1
    return Placed(None if is_hidden else sight.rect, sight.monitor, brightness(sight.page) < _MID_GREY)
