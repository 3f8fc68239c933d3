"""Ends a game or a run, and tells the rows that have not been told."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE, NoWindow
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.events import End, Result, Tally, Turn
from bot.loop.machine import keys, language
from bot.loop.machine.state import Finding, Moment, Over, State, Step, Stopping, Typing
from bot.loop.outcome import Outcome
from bot.loop.scene.requests import Follow


def telling_rows(state: State) -> tuple[State, tuple[Turn, ...]]:
    game = state.playing
    turns = _turns(state)
    return (state.with_game(told=len(turns)), turns[game.told :]) if len(turns) > game.told else (state, ())


def ended(state: State, moment: Moment, outcome: Outcome) -> Step:
    game, tally, guesses = state.playing, state.tally, len(outcome.turns)
    end = replace(
        so_far(state),
        result=outcome.result,
        guesses=guesses,
        rows=outcome.turns,
        evidence=outcome.evidence,
        hard=is_hard(state, moment),
        played=guesses - game.joined_at,
        palette=game.whole.rows.palette(outcome.turns) if outcome.result is Result.WON else None,
    )
    is_won = outcome.result is Result.WON
    tally = Tally(tally.won + is_won, tally.lost + (not is_won), tally.guesses + guesses * is_won)
    over = Over(is_final=tally.won + tally.lost == moment.settings.games)
    read = outcome.turns[game.told : game.whole.rows.played]
    state, notices = language.naming(state, moment)
    return Step(state.to(over, tally=tally), (), (*read, *notices, end))


def next_game(state: State, moment: Moment) -> Step:
    seen = language.evidence(state, moment)
    state = language.having_seen(state, accepted=seen.accepted, rejected=seen.rejected)
    return leave(replace(state, attempts=()), moment, is_over=True)


def leave(state: State, moment: Moment, *, is_over: bool = False) -> Step:
    """Let go of the game, and look for one afresh."""
    state = state.to(Finding(moment.now), game=None, earlier=state.game, is_earlier_over=is_over)
    return Step(state, (Follow(None, NoWindow.NONE),))


def stop(state: State, moment: Moment, reason: str) -> Step:
    """Stop, after erasing the bot's own letters if the board is known to have the keys."""
    if isinstance(state.phase, Typing):
        return Step(state.to(Stopping(reason, moment.now)))
    return stopped(state, reason)


def erase(state: State, phase: Stopping, moment: Moment) -> Step:
    game = state.playing
    shown = len(game.ledger.view.text)
    is_safe = game.contact.is_proven and game.contact.owns_row and game.entry.shows_in_row
    is_late = moment.now - phase.since > timing.ERASING
    if is_late or not is_safe or keys.hindrance(state, moment):
        return stopped(state, phase.reason)
    # The last letter may still be on its way.
    is_due = moment.now - game.keying.sent_at >= game.keying.patience(0)
    if not (is_due if phase.shown is None else shown < phase.shown):
        return Step(state, (Wait(timing.QUICKEST_POLL),))
    if shown <= len(game.lessons.given):
        return stopped(state, phase.reason)
    return keys.send(state, replace(phase, shown=shown), moment, BACKSPACE)


def stopped(state: State, reason: str, *, no_word_fits: bool = False) -> Step:
    """Stop at once, with no more input."""
    end = replace(so_far(state), reason=reason, no_word_fits=no_word_fits)
    untold = end.rows[state.game.told :] if state.game else ()
    return Step(state.to(Over(is_final=True)), (), (*untold, end))


def so_far(state: State) -> End:
    """The game as far as it was seen."""
    turns, limit = (_turns(state), state.game.ledger.bearings.row_limit) if state.game else ((), None)
    lang, words = state.language.code, state.language.words
    # Rows that were told were played, though a later one may leave their colours no meaning.
    guesses = max(len(turns), state.game.told if state.game else 0)
    return End(Result.STOPPED, guesses, rows=turns, limit=limit, lang=lang, words=words)


def is_hard(state: State, moment: Moment) -> bool:
    return moment.settings.hard or state.playing.lessons.hard_signs > 1


def _turns(state: State) -> tuple[Turn, ...]:
    """The rows that were surely played, by their likeliest meaning."""
    ledger = state.playing.whole
    return () if ledger.is_unpainted else ledger.rows.turns()[: ledger.rows.played - ledger.is_provisional]
