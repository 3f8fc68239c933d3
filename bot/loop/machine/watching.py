"""The turn of a machine with no hands: a person fills the row and enters it."""

from dataclasses import replace

from bot.loop import guesses, timing
from bot.loop.actions import Wait
from bot.loop.events import Event, Notice, Placed, Rejected, Typed, Veiled
from bot.loop.machine import accounting, ending, reply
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
    game, calm = state.playing, moment.scene.calm
    ledger = game.ledger
    row, fate = ledger.open_row, ledger.fate
    if not phase.was_interrupted and calm.steady >= timing.DIALOG and _is_last_row_hidden(ledger):
        so_far = replace(ending.so_far(state), hard=moment.settings.hard or game.lessons.hard_signs > 1)
        told = (*events, Notice(_LAST_ROW_HIDDEN), Veiled(so_far))
        return Step(state.to(replace(phase, was_interrupted=True)), (), told)
    if game.placed and game.placed.rect is None and calm.steady >= timing.GONE:
        return ending.leave(state, moment).after(*events)
    is_gone = fate in (Fate.EDITED, Fate.CLEARED) or (ledger.view.is_clear and not ledger.view.text)
    is_typed = row is not None and not is_gone and not row.was_gradual
    word = ledger.open_word if is_typed else ""
    if word != phase.word and (not word or calm.is_settled(timing.POP)) and game.advice:
        if word and moment.scene.news is None:
            return Step(state, (accounting.comparing(game),), events)
        events += (Typed(word, game.advice.position, state.signs.lang),)
        return Step(state.to(AwaitingReply(word, moment.now)), (Mark(),), events)
    if row is not None and row.word not in game.lessons.rejected | game.lessons.typos:
        state = state.to(phase := reply.noticing(state, phase, moment))
        is_noticed = phase.noticed_at is not None and moment.now - phase.noticed_at >= timing.AFTERMATH
        if fate is Fate.AS_TYPED and (row.saw_refusal or is_noticed):
            if row.word not in moment.knowledge.advisor(state.signs.vocabulary, game.length).lexicon:
                return Step(
                    state.with_game(lessons=game.lessons.after_typo(row.word)),
                    (),
                    (*events, Rejected(row.word)),
                )
            return reply.refused(state, moment, reply.sign_of(row, phase)).after(*events)
    if fate in (Fate.EDITED, Fate.CLEARED) and calm.is_settled(timing.REFUSAL):
        state = state.with_game(ledger=ledger.without_open_row())
    # A shake is brief, and an end dialog may leave only a moment to see the last row.
    is_lively = row is not None and calm.steady < timing.GONE
    wait = Wait(timing.REVEAL_POLL / 2 if is_lively else timing.SLOWEST_POLL)
    is_waiting = phase.word and fate is Fate.AS_TYPED and phase.noticed_at is None
    return Step(
        state,
        (accounting.comparing(game), wait) if is_waiting and calm.steady < timing.PAGE_LOAD else (wait,),
        events,
    )


def _is_last_row_hidden(ledger: Ledger) -> bool:
    """An end dialog does that. So may any other, over a word that was never entered, so it is no result."""
    row, is_last = ledger.open_row, ledger.rows.played + 1 == guesses.row_limit(ledger)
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
