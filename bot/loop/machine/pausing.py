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
    game, scene = state.playing, moment.scene
    ledger = game.ledger
    if isinstance(phase, Turning) and phase.pressed_at is not None:
        return None
    if not isinstance(phase, Focusing) and turning.is_due(game):
        return turning.hindrance(state, moment)
    if isinstance(phase, Focusing) and phase.clicked_at is not None:
        return None
    if isinstance(phase, Focusing):
        # The focus is taken only once: after that, a user who has gone elsewhere is waited for.
        if state.earlier and (away := desk_hindrance(scene.desk, game.window, game.contact, moment.now)):
            return away
        in_view = view_hindrance(ledger.view, needs_row=game.needs_row)
        return (
            user_hindrance(scene.desk, moment.now)
            or in_view
            or (None if scene.is_on_top else Hindrance.COVER)
        )
    if reason := keys.hindrance(state, moment):
        return reason
    if (
        isinstance(phase, Typing)
        and not game.keying.box
        and not _is_legible(ledger.view.next_row, phase.word)
    ):
        return Hindrance.COVER
    is_unreadable = ledger.open_row and ledger.fate is Fate.UNKNOWN and not ledger.view.sight.is_intact
    if (
        isinstance(phase, AwaitingReply)
        and is_unreadable
        and scene.calm.steady >= timing.PARTLY_UNCHANGED + timing.POP
    ):
        return Hindrance.COVER
    return None


def pause(state: State, reason: Hindrance, moment: Moment) -> Step:
    return Step(state.to(Paused(state.phase, reason, moment.now)), (Wait(timing.QUICKEST_POLL),))


def advance(state: State, phase: Paused, moment: Moment) -> Step:
    game, waited = state.playing, moment.now - phase.since
    reason = hindrance(state, phase.resume, moment)
    if is_out_of_rows(game.whole, moment.scene) and isinstance(phase.resume, Choosing):
        reason = None
    elif reason is None and phase.reason is Hindrance.UNANSWERED and _is_unanswered(state, moment, waited):
        reason = phase.reason
    if phase.reason not in _MAY_FLICKER or reason not in (None, *_MAY_FLICKER) or waited >= timing.FLICKER:
        state, phase = _interrupted(state, phase)
    if reason is None and _has_gone_astray(state, phase, moment):
        contact = replace(state.playing.contact, awaits_user=True, pointer=moment.scene.desk.pointer)
        return Step(state.with_game(contact=contact).to(replace(phase, unseen=None)))
    if reason is None:
        resume = phase.resume
        if isinstance(resume, AwaitingReply) and resume.was_interrupted:
            resume = replace(resume, resumed_at=moment.now)
            if resume.probes and not (state.playing.contact.is_wary or keys.is_blind(state, moment)):
                # Whatever took the keys before the pause may have them still.
                resume = Diagnosing(replace(resume, probes=1))
        return Step(state.to(resume), (), (Notice("Playing on."),) if phase.announced else ())
    if reason is not phase.reason:
        phase = replace(phase, reason=reason)
    if waited >= max(moment.settings.wait, timing.AFTERMATH + timing.SILENT_WAIT):
        return ending.stopped(state, _gave_up(state, phase, moment))
    actions = [Wait(timing.poll_interval(waited))]
    if clearing.is_due(state, phase, moment):
        if moment.scene.pages is not None:
            phase = replace(phase, page=next(iter(moment.scene.pages), None), has_read_page=True)
            if phase.page and (attempt := clearing.attempt_in_game(state.to(phase), phase.page, moment)):
                return attempt
        step = Step(state.to(phase), (ReadPages(game.window, not phase.has_read_page), *actions))
    else:
        step = Step(state.to(phase), tuple(actions))
    is_worth_a_word = reason not in _MAY_FLICKER or waited >= 2 * timing.SILENT_WAIT
    if not is_worth_a_word or (wanted := _wanted(phase)) == phase.announced:
        return step
    return Step(
        step.state.to(replace(phase, announced=wanted)),
        step.actions,
        (Notice(f"Paused: waiting for {wanted}."),),
    )


def is_closed(state: State, moment: Moment) -> bool:
    """Whether a board in plain view has ignored several letters, with no sign that they went elsewhere."""
    phase, game = state.phase, state.playing
    # A text box that does not read back says nothing about the board.
    if game.keying.box or not isinstance(phase, Paused) or phase.reason is not Hindrance.UNANSWERED:
        return False
    is_ours = not game.contact.is_wary and not keys.is_blind(state, moment)
    return is_ours and keys.hindrance(state, moment) is None and not game.ledger.view.text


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
    if state.playing.contact.is_proven:
        state = state.with_game(contact=state.playing.contact.interrupted())
    return state, phase if resume is phase.resume else replace(phase, resume=resume)


def _has_gone_astray(state: State, phase: Paused, moment: Moment) -> bool:
    """Where nothing is reported, a letter that a pause cut off is still the only sign of a lost focus."""
    game, sent = state.playing, phase.unseen
    if sent is None or game.contact.needs_click or not keys.is_blind(state, moment):
        return False
    return len(game.ledger.view.text) == sent.shown


def _is_unanswered(state: State, moment: Moment, waited: float) -> bool:
    return moment.scene.calm.steady >= waited and not state.playing.ledger.view.text


def _is_legible(row: Row, word: str) -> bool:
    """A tile that is not at rest is still legible if it is only popping, or faint."""
    last = max((place for place, cell in enumerate(row) if cell.letters), default=-1)
    return all(
        cell.intact
        or place > last
        or cell.shows(word[place])
        or (cell.is_certain and is_written(cell.letters))
        for place, cell in enumerate(row)
    )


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
        shown = capitals(word, state.signs.lang)
        return f"{start}; {shown} {verdict} was not seen, so bring it into view and run this again."
    return f"{start}; run it again to carry on, or raise --wait."
