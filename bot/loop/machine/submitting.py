"""Sends a full row, or sees that it has sent itself."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE, ENTER
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.entry.keying import Keying, Submitting
from bot.loop.entry.ways import Line
from bot.loop.lessons import Sign
from bot.loop.machine import keys, verdicts
from bot.loop.machine.state import AwaitingReply, Game, Moment, State, Step, Typing
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene.requests import Mark
from bot.loop.scene.sight import is_among, is_intact, is_uniform, looks_of, word_in

_REPLY_SPREAD = 1.15
_SERVER = 0.8
"""Seconds. A reveal that begins later was waiting for one."""


def enter(state: State, phase: Typing, moment: Moment) -> Step:
    """The word is whole, and the last change has been accounted for."""
    game = state.playing
    if not _is_ready(game, phase, moment):
        return Step(state, (Wait(timing.QUICKEST_POLL),))
    if game.keying.submitting is Submitting.ITSELF:
        step = Step(state.to(AwaitingReply(phase.word, game.keying.sent_at)), (Mark(),))
        ledger = game.ledger.submitted(phase.word)
    else:
        is_posted = not game.entry.shows_in_row and word_in(game.ledger.view.next_row) != phase.word
        ledger = game.ledger.entering(phase.word, is_posted=is_posted)
        step = keys.send(state, AwaitingReply(phase.word, moment.now), moment, ENTER, Mark())
    if not isinstance(step.state.phase, AwaitingReply):
        return step
    state = step.state.with_game(
        ledger=ledger,
        contact=replace(step.state.playing.contact.interrupted(), needs_click=not game.entry.keeps_focus),
        keying=step.state.playing.keying.entering(moment.now),
    )
    # Each Enter may bring a dialog of its own.
    return step._replace(state=replace(state, attempts=()))


def is_turning_over(game: Game, phase: Typing, line: Line, moment: Moment) -> bool:
    """Whether a row that has had all its letters is being revealed, so that it needs no key to mend it."""
    ledger, size = game.ledger, len(phase.word)
    is_late = moment.now - game.keying.sent_at > timing.LONGEST_REVEAL
    if phase.reach < size or is_late or moment.scene.calm.steady >= timing.LONGEST_POP:
        return False
    # A tile that is edge-on shows no letter.
    is_edge_on = game.entry.shows_in_row and line.right < size and not is_intact(ledger.view.next_row)
    row = ledger.open_row
    has_marks = row is not None and any(row.is_mark(look, ledger.rows) for _, _, look in row.glimpses)
    return is_edge_on or (has_marks and not game.contact.is_proven)


def may_yet_by_itself(game: Game, word: str, line: Line, moment: Moment) -> bool:
    """Until Enter is known to be needed, a full row is given time to send itself."""
    keying, ledger = game.keying, game.ledger
    if keying.submitting in (Submitting.ENTER, Submitting.ITSELF) or keying.slowest_reply is None:
        return False
    if not game.entry.shows_in_row or not (line.right == len(word) or ledger.open_word == word):
        return False
    waited, (_, steady, painted) = moment.now - keying.sent_at, moment.scene.calm
    has_stirred = painted < waited - timing.LONGEST_POP or not is_intact(ledger.view.next_row)
    is_turning = (has_stirred and steady < timing.PARTLY_UNCHANGED) or _shows_marks(ledger)
    return waited < _patience(keying, keying.slowest_reply) + timing.LONGEST_REVEAL * is_turning


def _patience(keying: Keying, reply: float) -> float:
    """A server's pace varies, and a game that needs Enter has a key or a button for it."""
    is_likely = keying.lacks_enter or reply > _SERVER
    return timing.SELF_SUBMITTING if is_likely else _REPLY_SPREAD * reply + timing.NEW_COLOURS


def looking_for_enter(state: State, moment: Moment) -> Step | None:
    """Once, between the first row and the second."""
    game, keying = state.playing, state.playing.keying
    if (
        keying.submitting is not Submitting.ENTER_OR_ITSELF
        or keying.lacks_enter is not None
        or not game.needs_row
    ):
        return None
    if (found := keys.with_screen_keys(state, moment).playing.screen_keys) is None:
        return Step(state, keys.looking_for_keys(state))
    lacks_enter = BACKSPACE in found.spots and not (ENTER in found.spots or found.submit)
    return Step(state.with_game(keying=replace(keying, lacks_enter=lacks_enter)))


def _shows_marks(ledger: Ledger) -> bool:
    """In new fills, or in several new borders that differ."""
    row, is_mixed = ledger.open_row, not is_uniform(looks_of(ledger.view.next_row))
    return row is not None and (bool(row.glimpsed(ledger.rows)) or (row.revealed > 1 and is_mixed))


def refused_by_itself(state: State, phase: Typing, line: Line, moment: Moment) -> Step | None:
    """If the last letter has emptied the row, the game has submitted the word and refused it."""
    game = state.playing
    is_emptied = phase.reach == len(phase.word) > line.shown + 2 and game.contact.owns_row
    if not is_emptied or not game.entry.shows_in_row:
        return None
    is_fresh = moment.scene.calm.steady < max(game.keying.patience(0), timing.CLEARED_ROW)
    if is_fresh and moment.now - game.keying.sent_at < timing.LONGEST_REVEAL:
        return Step(state, (Wait(timing.LAST_TILE_POLL),))
    # A page that was reloaded has an empty row too, so it is believed only the second time.
    is_first = game.keying.submitting is not Submitting.ITSELF
    if not is_first or phase.word in game.lessons.retried:
        keying = replace(game.keying.entering(moment.now), submitting=Submitting.ITSELF)
        state = state.with_game(keying=keying)
    return verdicts.refused(state, moment, Sign.SHOWN, may_be_lost=is_first or not game.contact.is_proven)


def _is_ready(game: Game, phase: Typing, moment: Moment) -> bool:
    ledger, row = game.ledger, game.ledger.view.next_row
    waited = moment.now - game.keying.sent_at
    # What the last letter has opened may be drawn a frame or two after it.
    if waited < (game.keying.slowest or 0) + 2 * timing.FRAME:
        return False
    # A key that was given up for lost may yet arrive.
    if not phase.is_smooth and waited < game.keying.patience(0):
        return False
    looks = [cell.look for cell in row if cell.intact]
    is_familiar = bool(looks) and all(is_among(look, ledger.typed) for look in looks)
    # How typed tiles look must be known, to tell a reveal by. A row that pulses never settles.
    is_at_rest = bool(row) and is_intact(row) and moment.scene.calm.is_settled(timing.FRAME)
    is_known = is_familiar or is_at_rest or not game.entry.shows_in_row
    return waited > timing.LONGEST_POP or (is_known and not _is_being_scored(ledger))


def _is_being_scored(ledger: Ledger) -> bool:
    """Some games take a full row by themselves. One new colour for all of it may only say that it is full."""
    row, cells = ledger.open_row, ledger.view.next_row
    if row is None or not row.typed:
        return False
    if not all(row.is_filled_anew(cell.look) for cell in cells):
        cells = cells[:-1]  # It may still be popping.
    marks = [cells[place].look for place in row.changed(cells) if row.is_mark(cells[place].look, ledger.rows)]
    return bool(marks) and (not is_uniform(looks_of(cells)) or all(map(ledger.rows.has_seen, marks)))
