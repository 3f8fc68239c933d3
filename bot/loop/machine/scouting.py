"""Scrolls for more boards before a game of several is called won or lost, and plays any that it finds."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.actions import Scroll, Wait
from bot.loop.entry.gate import desk_hindrance
from bot.loop.events import Notice, Result
from bot.loop.machine import ending
from bot.loop.machine.state import Choosing, Game, Moment, Scouting, State, Step
from bot.loop.outcome import Outcome
from bot.loop.rows.reconcile import Ledger, reconcile
from bot.loop.scene.joining import is_unfinished, words_of
from bot.loop.scene.model import Find
from bot.loop.scene.requests import Compare, Follow, Mark, Search, Survey
from solver.game.rules import usual_turns

_MOST_NOTCHES = 16
_UNSEEN = (
    "The boards in view are solved, but the game has rows for more, and scrolling shows none; "
    "zoom out, or give --region to play what is in view."
)
_HINDERED = "The boards in view are finished, but the bot could not scroll to see whether there are more."


def is_due(game: Game, outcome: Outcome, moment: Moment) -> bool:
    """One board with the usual rows is a whole game, and a dialog over the boards is the game's end."""
    count, view = len(game.whole.rows.boards), game.ledger.view
    if game.book or moment.settings.is_pointed_out or not moment.settings.has_hands or not view.is_trusted:
        return False
    return count > 1 or (
        outcome.result is Result.WON and (game.ledger.bearings.row_limit or 0) > usual_turns()
    )


def advance(state: State, phase: Scouting, moment: Moment) -> Step:
    game, scene = state.playing, moment.scene
    if scene.stop:
        return ending.stopped(state, scene.stop.value)
    if phase.scrolled_at is not None:
        return _after_scroll(state, phase, moment.now - phase.scrolled_at, moment)
    if desk_hindrance(scene.desk, game.window, replace(game.contact, heard=scene.desk.heard), moment.now):
        return ending.stopped(state, _HINDERED)
    if scene.news is None:
        return Step(state, (Compare(()),))
    spot = game.ledger.view.sight.safe_spot
    state = state.with_contact(pointer=spot)
    scroll = Scroll(spot, game.window, -1 if phase.is_upwards else 1)
    return Step(state.to(replace(phase, scrolled_at=moment.now, notches=phase.notches + 1)), (scroll, Mark()))


def _after_scroll(state: State, phase: Scouting, waited: float, moment: Moment) -> Step:
    game, scene = state.playing, moment.scene
    if waited < timing.AFTER_ATTEMPT:
        return Step(state, (Wait(timing.REVEAL_POLL),))
    if scene.news is None:
        return Step(state, (Compare(()),))
    board = game.ledger.view.sight.rect
    has_moved = any(place.overlap(board).area for place in (*scene.news.panels, *scene.news.marks))
    if has_moved and scene.finds is None:
        return Step(state, (Compare(()), Survey(is_urgent=True), Search()))
    if has_moved and (step := _going_on(state, phase, moment)):
        return step
    if has_moved and phase.notches < _MOST_NOTCHES * (1 + phase.is_upwards):
        return Step(state.to(replace(phase, scrolled_at=None)))
    if not phase.is_upwards:
        return Step(state.to(Scouting(phase.outcome, is_upwards=True)))
    count = len(game.whole.rows.boards)
    has_spare_rows = count > 1 and (game.ledger.bearings.row_limit or 0) >= usual_turns(2 * count)
    if has_spare_rows and phase.outcome.result is Result.WON:
        return ending.stopped(state, _UNSEEN)
    return ending.ended(state, moment, phase.outcome)


def _going_on(state: State, phase: Scouting, moment: Moment) -> Step | None:
    game = state.playing
    if phase.outcome.result is Result.LOST:
        ledger = reconcile(game.ledger, moment.scene)
        if not (ledger.view.is_clear and ledger.view.next_row):
            return None
        return Step(state.with_game(ledger=ledger).to(Choosing()), (Follow(ledger.view.sight, game.window),))
    find = next((find for find in moment.scene.finds or () if _has_other_boards(game, find)), None)
    if find is None:
        return None
    rows = game.ledger.rows
    ledger = replace(Ledger.of(find, rows.reader), typed=game.ledger.typed)
    done = rows.boards
    above, below = (game.above, done + game.below) if phase.is_upwards else (game.above + done, game.below)
    state = state.to(Choosing(), game=replace(game, ledger=ledger, advised_on=None).beside(above, below))
    return Step(state, (Follow(find.sight, game.window),), (Notice("Scrolled to more boards."),))


def _has_other_boards(game: Game, find: Find) -> bool:
    is_ours = find.window == game.window and words_of(find) == game.ledger.rows.words
    return is_ours and find.reading.at_rest and is_unfinished(find)
