"""Between two words: makes sure that the game goes on, then asks for its language and for the next word."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.counsel.questions import Chosen, Likeliest, WhichWord
from bot.loop.events import Event, Notice, Suggestion
from bot.loop.machine import ending, language, pausing, submitting, turning, verdicts, watching
from bot.loop.machine.focusing import is_misread
from bot.loop.machine.state import AwaitingReply, Choosing, Moment, Probing, State, Step, Turning, Typing
from bot.loop.outcome import is_out_of_rows
from bot.loop.rows.scored import CREDIBLE, POSSIBLE
from bot.loop.scene.requests import ReadPages, Survey
from solver.game.rules import ABSENT

_REFUSALS_BEFORE_LOOKING_AGAIN = 2
_POSTS_WHEN_PERHAPS_OVER = 3
_MOST_FALSE_STARTS = 12
_MOST_UNPAINTED = 3
"""Where absent letters stay as typed, two rows may show no paint. Three hardly do."""
_NO_WORD = (
    "No word in the list fits the board; give the game's language with --lang, or its word list with --words."
)
_UNCLEAR_END = "The game seems over, but its colours do not show who won; pin a palette in the config."
_UNPAINTED = (
    "The game takes the words, but their tiles show no colours that the bot can read; "
    "give the rows to `wordlebot suggest` instead."
)
_RESTLESS = (
    "The board reads differently at each look, so no word could be finished; zoom in, or use --dry-run."
)
_OFF_THE_BOOK = "The game has left the safe book, so a rare word could now be lost."


def advance(state: State, phase: Choosing, moment: Moment) -> Step:
    game, answer = state.playing, moment.answer
    if turning.is_due(game):
        return Step(state.to(Turning()))
    if isinstance(answer, Likeliest):
        return _asking_for_a_word(state, answer, moment)
    if isinstance(answer, Chosen) and answer.question.ledger.rows.boards == game.whole.rows.boards:
        return (
            _ended(state, moment)
            or verdicts.giving_up(state, moment)
            or _advised(state, phase, answer.advice, moment)
        )
    return (
        _retesting_given(state)
        or _awaiting_more(state, phase, moment)
        or _looking_again(state, phase, moment)
        or _studying(state, moment)
        or submitting.looking_for_enter(state, moment)
        or Step(state, (language.question(state, moment),))
    )


def _retesting_given(state: State) -> Step | None:
    """A given letter is never absent, so either its Backspaces were only lost or the colours mislead."""
    game = state.playing
    if not game.lessons.given or game.lessons.has_retested_given:
        return None
    if not any(turn.feedback[0].startswith(ABSENT) for turn in game.ledger.rows.turns()):
        return None
    return Step(state.with_lessons(given="", has_retested_given=True))


def _awaiting_more(state: State, phase: Choosing, moment: Moment) -> Step | None:
    """Praise may yet spare a won game a key, a slow game may owe a row or its paint, and a grid may grow."""
    game, rows = state.playing, state.playing.ledger.rows
    may_be_won = rows.win_chance >= CREDIBLE and not game.refusals_in_row
    patience = max(
        timing.END_DIALOG * (may_be_won and moment.settings.has_hands),
        game.keying.reply_seconds(0) * game.is_owed_a_row,
        moment.settings.reply_seconds * (game.ledger.is_unpainted and not rows.goes_on),
    )
    if step := _lingering(state, phase, moment, patience):
        return step
    is_full = (
        not game.ledger.view.next_row and game.entry.shows_in_row and rows.played >= game.whole.row_limit
    )
    return _without_a_row(state, moment) if is_full and not is_out_of_rows(game.whole, moment.scene) else None


def _lingering(state: State, phase: Choosing, moment: Moment, seconds: float) -> Step | None:
    since = moment.now if phase.stuck_since is None else phase.stuck_since
    if moment.now - since >= seconds:
        return None
    return Step(state.to(replace(phase, stuck_since=since)), (Wait(timing.SLOWEST_POLL),))


def _without_a_row(state: State, moment: Moment) -> Step:
    """Every row seems to be used. Time will bring another, or the end."""
    state, turns = ending.telling_rows(state)
    if not moment.settings.has_hands:
        state = state.with_game(advised_on=state.playing.ledger.rows.boards)
        return Step(state.to(AwaitingReply("", moment.now)), (), turns)
    reason = pausing.hindrance(state, state.phase, moment)
    step = pausing.pause(state, reason, moment) if reason else Step(state, (Wait(timing.SLOWEST_POLL),))
    return step.after(*turns)


def _looking_again(state: State, phase: Choosing, moment: Moment) -> Step | None:
    """Words may be refused because the board has more columns, or get their marks beside it."""
    game, finds = state.playing, moment.scene.finds
    is_refusing = game.refusals_in_row and not game.refusals_in_row % _REFUSALS_BEFORE_LOOKING_AGAIN
    if not (is_refusing or game.ledger.is_unpainted) or phase.has_looked:
        return None
    if finds is None:
        return Step(state, (Survey(is_urgent=True),))
    if is_misread(game, finds):
        return ending.leave(state, moment)
    return Step(state.to(replace(phase, has_looked=True)))


def _studying(state: State, moment: Moment) -> Step | None:
    game, rows = state.playing, state.playing.ledger.rows
    # The first guess does not wait for the game's keys to be read, unless no second may follow it.
    is_first = not (rows.played or game.lessons.refusals or game.lessons.ignored_letters)
    if not (language.is_studied(state, moment) or (is_first and game.needs_row)):
        return language.study(state, moment)
    if not game.ledger.praise.was_asked and not all(turn.is_final for turn in rows.turns()):
        # In these colours it may take new praise to show a win, so the page must be known without it.
        return Step(state, (ReadPages(game.window, is_urgent=True),))
    return None


def _asking_for_a_word(state: State, likeliest: Likeliest, moment: Moment) -> Step:
    step = language.adopt(state, likeliest, moment)
    state, game = step.state, step.state.playing
    if step.actions and game.ledger.rows.played and game.advice is None and state.earlier is None:
        # The rows were read by another alphabet.
        return ending.leave(state, moment).asking(*step.actions).after(*step.events)
    is_only_try = game.entry.is_in_doubt and not game.ledger.rows.played
    evidence = language.evidence(state, moment)
    return step.asking(WhichWord(evidence, state.language, game.whole, game.lessons, is_only_try))


def _ended(state: State, moment: Moment) -> Step | None:
    """The stop for a game that should get no more words, though it shows no result."""
    game, rows = state.playing, state.playing.ledger.rows
    if game.ledger.is_unpainted and rows.played >= _MOST_UNPAINTED:
        return ending.stopped(state, _UNPAINTED)
    is_deaf = not game.entry.shows_in_row and game.refusals_in_row >= _POSTS_WHEN_PERHAPS_OVER
    if is_out_of_rows(game.whole, moment.scene) or (is_deaf and rows.win_chance >= CREDIBLE):
        return ending.stopped(state, _UNCLEAR_END)
    return ending.stopped(state, _RESTLESS) if game.false_starts >= _MOST_FALSE_STARTS else None


def _advised(state: State, phase: Choosing, advice: Suggestion | None, moment: Moment) -> Step:
    game = state.playing
    if not moment.settings.has_hands:
        state, placed = watching.placing(state)
        return _telling(state.to(AwaitingReply("", moment.now)), advice).after(*placed)
    if advice is None:
        if game.ledger.is_unpainted:
            return ending.stopped(state, _UNPAINTED)
        if letters := ", ".join(sorted(game.lessons.ignored_letters)):
            cause = f"No word fits without the letters that did not reach the board ({letters})"
            return ending.stopped(state, f"{cause}; look at the page, and run this again.")
        # The last row may have been read before its colours were final.
        may_be_won = game.ledger.rows.win_chance >= POSSIBLE
        return _lingering(state, phase, moment, timing.AFTERMATH) or ending.stopped(
            state, _UNCLEAR_END if may_be_won else _NO_WORD, no_word_fits=not may_be_won
        )
    if game.entry.shows_in_row and not game.needs_row:
        return Step(state.to(Probing(advice.guess)))
    state = state.with_game(
        false_starts=game.false_starts + 1, ledger=replace(game.ledger, intended=advice.guess)
    )
    return _telling(state.to(Typing(advice.guess, moment.now)), advice)


def _telling(state: State, advice: Suggestion | None) -> Step:
    old = state.playing.advice
    state, turns = ending.telling_rows(state)
    events: list[Event] = [*turns]
    if advice is None:
        events.append(Notice(_NO_WORD, is_dead_end=True))
    elif turns or advice != old:
        events.append(advice)
        if advice.guaranteed is False and (old is None or old.guaranteed is not False):
            events.append(Notice(_OFF_THE_BOOK))
    return Step(
        state.with_game(advice=advice, advised_on=state.playing.ledger.rows.boards), (), tuple(events)
    )
