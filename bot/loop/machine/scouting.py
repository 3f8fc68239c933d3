"""Scrolls for more boards before a game of several is called won or lost, and plays any that it finds."""

from dataclasses import replace

from bot.interpret import Doubt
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
from bot.loop.scene.sight import are_alike
from solver.game.rules import usual_turns

_MOST_NOTCHES = 16
_UNSEEN = (
    "The boards in view are solved, but the game has rows for more, and scrolling shows none; "
    "zoom out, or give --region to play what is in view."
)
_UNREAD = (
    "The boards in view are solved, but scrolling shows others that cannot be read whole; "
    "zoom out, and run this again."
)
_HINDERED = "The boards in view are finished, but the bot could not scroll to see whether there are more."


def is_due(game: Game, outcome: Outcome, moment: Moment) -> bool:
    """One board with the usual rows is a whole game, and a dialog over the boards is the game's end."""
    count, view = len(game.whole.rows.boards), game.ledger.view
    if game.book or moment.settings.is_pointed_out or not moment.settings.has_hands or not view.is_trusted:
        return False
    may_be_taller = (game.ledger.bearings.row_limit or 0) > usual_turns() or not moment.scene.has_room_below
    return count > 1 or (outcome.result is Result.WON and may_be_taller)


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
    scroll = Scroll(spot, game.window, 1 if phase.depth is None else -1, phase.is_sideways)
    return Step(state.to(replace(phase, scrolled_at=moment.now, notches=phase.notches + 1)), (scroll, Mark()))


def _after_scroll(state: State, phase: Scouting, waited: float, moment: Moment) -> Step:
    game, scene = state.playing, moment.scene
    if waited < timing.AFTER_ATTEMPT:
        return Step(state, (Wait(timing.REVEAL_POLL),))
    if scene.news is None:
        return Step(state, (Compare(()),))
    board = game.ledger.view.sight.rect
    has_moved = any(place.overlap(board).area for place in (*scene.news.panels, *scene.news.marks))
    if not has_moved:
        return _at_the_end(state, replace(phase, notches=phase.notches - 1), moment)
    if scene.finds is None:
        return Step(state, (Compare(()), Survey(is_urgent=True, is_scrolled=True), Search()))
    if step := _going_on(state, phase, moment):
        return step
    has_seen_more = phase.has_seen_more or any(_has_a_strange_row(game, find) for find in scene.finds)
    phase = replace(phase, scrolled_at=None, has_seen_more=has_seen_more)
    is_far = phase.notches >= _MOST_NOTCHES + (phase.depth or 0)
    return _at_the_end(state, phase, moment) if is_far else Step(state.to(phase))


def _at_the_end(state: State, phase: Scouting, moment: Moment) -> Step:
    game = state.playing
    if phase.depth is None:
        return Step(state.to(replace(phase, scrolled_at=None, notches=0, depth=phase.notches)))
    if not phase.is_sideways:
        return Step(state.to(Scouting(phase.outcome, is_sideways=True, has_seen_more=phase.has_seen_more)))
    count = len(game.whole.rows.boards)
    has_spare_rows = count > 1 and (game.ledger.bearings.row_limit or 0) >= usual_turns(2 * count)
    if phase.outcome.result is Result.WON and (has_spare_rows or phase.has_seen_more):
        return ending.stopped(state, _UNREAD if phase.has_seen_more else _UNSEEN)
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
    is_above = phase.depth is not None and phase.notches >= phase.depth
    above, below = (game.above, done + game.below) if is_above else (game.above + done, game.below)
    state = state.to(Choosing(), game=replace(game, ledger=ledger, advised_on=None).beside(above, below))
    return Step(state, (Follow(find.sight, game.window),), (Notice("Scrolled to more boards."),))


def _has_other_boards(game: Game, find: Find) -> bool:
    is_ours = find.window == game.window and words_of(find) == game.ledger.rows.words
    is_readable = find.reading.at_rest or find.reading.doubt is Doubt.CUT_OFF
    is_whole = all(board.cols == game.length for board in find.reading.boards)
    return is_ours and is_readable and is_whole and is_unfinished(find)


def _has_a_strange_row(game: Game, find: Find) -> bool:
    """One of the game's words, in colours and with marks that it has on no known board."""
    rows = game.whole.rows
    marks = {(turn.word, feedback) for turn in rows.turns() for feedback in turn.feedback}
    known = [row for board in rows.boards for row in board]
    return find.window == game.window and any(
        row.word in rows.words
        and (row.word, clue.feedback) not in marks
        and not any(old.word == row.word and are_alike(old.looks, row.looks) for old in known)
        for board in find.reading.boards
        for row, clue in zip(board.scored, board.clues, strict=False)
    )
