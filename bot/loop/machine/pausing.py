"""Waits while something is in the way, says what for, and gives up in time."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.entry.gate import Hindrance, desk_hindrance, user_hindrance, view_hindrance
from bot.loop.events import Notice
from bot.loop.machine import clearing, ending, keys, turning
from bot.loop.machine.state import (
    Accounting,
    AwaitingReply,
    Choosing,
    Diagnosing,
    Focusing,
    Game,
    Moment,
    Paused,
    Phase,
    State,
    Step,
    Turning,
    Typing,
)
from bot.loop.outcome import is_out_of_rows
from bot.loop.rows.open_row import Fate
from bot.loop.rows.scored import POSSIBLE
from bot.loop.scene.requests import ReadPages
from bot.loop.scene.sight import Row, is_written
from solver.game.alphabets import capitals

# A tile that pops and the bot's own click cause these for a moment, and take the keys nowhere.
_MAY_FLICKER = (Hindrance.COVER, Hindrance.NO_ROW, Hindrance.OTHER_GAME, Hindrance.HELD)


def hindrance(state: State, phase: Phase, moment: Moment) -> Hindrance | None:
    """What keeps this phase from going on."""
    if isinstance(phase, Focusing):
        return None if phase.clicked_at is not None else _before_focusing(state, moment)
    if isinstance(phase, Turning) and phase.pressed_at is not None:
        return None
    if turning.is_due(state.playing):
        return turning.hindrance(state, moment)
    return keys.hindrance(state, moment) or (
        Hindrance.COVER if _is_row_covered(state.playing, phase, moment) else None
    )


def _before_focusing(state: State, moment: Moment) -> Hindrance | None:
    game, scene = state.playing, moment.scene
    # The focus is taken only once: after that, a user who has gone elsewhere is waited for.
    if state.earlier and (away := desk_hindrance(scene.desk, game.window, game.contact, moment.now)):
        return away
    return (
        user_hindrance(scene.desk, moment.now)
        or view_hindrance(game.ledger.view, needs_row=game.needs_row)
        or (None if scene.is_on_top else Hindrance.COVER)
    )


def _is_row_covered(game: Game, phase: Phase, moment: Moment) -> bool:
    ledger = game.ledger
    if isinstance(phase, Typing):
        return game.entry.shows_in_row and not _is_legible(ledger.view.next_row, phase.word)
    is_unread = bool(ledger.open_row) and ledger.fate is Fate.UNKNOWN and not ledger.view.sight.is_intact
    has_lasted = moment.scene.calm.steady >= timing.PARTLY_UNCHANGED + timing.POP
    return isinstance(phase, AwaitingReply) and is_unread and has_lasted


def _is_legible(row: Row, word: str) -> bool:
    """A tile that is not at rest is still legible if it is only popping, or faint."""
    last = max((place for place, cell in enumerate(row) if cell.letters), default=-1)
    return all(
        cell.intact or cell.shows(letter) or (cell.is_certain and is_written(cell.letters))
        for cell, letter in zip(row[: last + 1], word, strict=False)
    )


def pause(state: State, reason: Hindrance, moment: Moment) -> Step:
    return Step(state.to(Paused(state.phase, reason, moment.now)), (Wait(timing.QUICKEST_POLL),))


def advance(state: State, phase: Paused, moment: Moment) -> Step:
    waited, reason = moment.now - phase.since, _reason(state, phase, moment)
    if phase.reason not in _MAY_FLICKER or reason not in (None, *_MAY_FLICKER) or waited >= timing.FLICKER:
        state, phase = _interrupted(state, phase)
    if reason is None:
        return _resuming(state, phase, moment)
    phase = replace(phase, reason=reason)
    if waited >= max(moment.settings.wait, timing.AFTERMATH + timing.SILENT_WAIT):
        return ending.stopped(state, _gave_up(state, phase, moment))
    wait = Wait(timing.poll_interval(waited))
    if not clearing.is_due(phase, moment):
        return _announcing(state, phase, moment).asking(wait)
    if moment.scene.pages is not None:
        phase = replace(phase, page=moment.scene.page, has_read_page=True)
        if phase.page and (attempt := clearing.attempt_in_pause(state.to(phase), phase, phase.page, moment)):
            return attempt
    look = ReadPages(state.playing.window, is_urgent=not phase.has_read_page)
    return _announcing(state, phase, moment).asking(look, wait)


def _reason(state: State, phase: Paused, moment: Moment) -> Hindrance | None:
    game = state.playing
    if is_out_of_rows(game.whole, moment.scene) and isinstance(phase.resume, Choosing):
        return None
    is_mute = moment.scene.calm.steady >= moment.now - phase.since and not game.ledger.view.text
    is_unanswered = phase.reason is Hindrance.UNANSWERED and is_mute
    return hindrance(state, phase.resume, moment) or (phase.reason if is_unanswered else None)


def _resuming(state: State, phase: Paused, moment: Moment) -> Step:
    game, resume = state.playing, phase.resume
    is_missing = phase.unseen and len(game.ledger.view.text) == phase.unseen.before.shown
    if is_missing and keys.is_blind(state, moment) and not game.contact.needs_click:
        # Where nothing is reported, a letter that a pause cut off is still the only sign of a lost focus.
        return Step(keys.yielding(state, moment).to(replace(phase, unseen=None)))
    if isinstance(resume, AwaitingReply) and resume.was_interrupted:
        resume = replace(resume, resumed_at=moment.now)
        if resume.probes and not keys.may_be_users(state, moment):
            # Whatever took the keys before the pause may have them still.
            resume = Diagnosing(replace(resume, probes=1))
    if phase.reason not in _MAY_FLICKER:
        state = state.with_game(keying=game.keying.despite_a_pause(moment.now - phase.since))
    return Step(state.to(resume), (), (Notice("Playing on."),) if phase.announced else ())


def _announcing(state: State, phase: Paused, moment: Moment) -> Step:
    is_worth_a_word = phase.reason not in _MAY_FLICKER or moment.now - phase.since >= 2 * timing.SILENT_WAIT
    if not is_worth_a_word or (wanted := _wanted(phase)) == phase.announced:
        return Step(state.to(phase))
    return Step(state.to(replace(phase, announced=wanted)), (), (Notice(f"Paused: waiting for {wanted}."),))


def _interrupted(state: State, phase: Paused) -> tuple[State, Paused]:
    """Whatever the board shows from now on answers no key from before the pause."""
    resume = phase.resume.resume if isinstance(phase.resume, Accounting | Diagnosing) else phase.resume
    if isinstance(resume, Typing) and (resume.sent or resume.may_erase or resume.unaccounted):
        phase = replace(phase, unseen=resume.sent)
        is_smooth = resume.is_smooth and not resume.sent
        resume = replace(resume, sent=None, may_erase=False, is_smooth=is_smooth, unaccounted="")
    elif isinstance(resume, AwaitingReply) and (resume.probe or not resume.was_interrupted):
        # A reveal can pass for a cover.
        replied_at = resume.replied_at or (phase.since if phase.reason is Hindrance.COVER else None)
        resume = replace(resume, probe=None, was_interrupted=True, replied_at=replied_at)
    return state.with_game(contact=state.playing.contact.interrupted()), replace(phase, resume=resume)


def _wanted(phase: Paused) -> str:
    if phase.reason is Hindrance.COVER and phase.page and phase.page.users_button:
        return clearing.yours_to_press(phase.page)
    return phase.reason.value


def _gave_up(state: State, phase: Paused, moment: Moment) -> str:
    game = state.playing
    ledger, start = game.ledger, f"Stopped after waiting {moment.settings.wait:g} s for {_wanted(phase)}"
    if ledger.rows.win_chance >= POSSIBLE:
        return (
            f"{start}; the game may be won, but its colours do not prove it, so pin a palette in the config."
        )
    if ledger.open_row and ledger.open_row.is_entered and game.advice:
        word, boards = ledger.open_word, [board for board in game.advice.boards if board.words]
        is_likeliest = len(boards) == 1 and boards[0].words[0] == word and boards[0].likely <= 1
        verdict = "has probably won, but its row" if is_likeliest else "was entered, but its row"
        shown = capitals(word, state.language.code)
        return f"{start}; {shown} {verdict} was not seen, so bring it into view and run this again."
    return f"{start}; run it again to carry on, or raise --wait."
