"""Waits for the game's answer to an Enter, and asks a row that says nothing whether it is still live."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.events import Event, Notice, Rejected
from bot.loop.lessons import Sign
from bot.loop.machine import accounting, ending, keys, language
from bot.loop.machine.state import (
    AwaitingReply,
    Choosing,
    Diagnosing,
    Moment,
    Paused,
    Probe,
    State,
    Step,
    Typing,
)
from bot.loop.rows.open_row import Fate, OpenRow, has_moved_on
from solver.game.alphabets import capitals

# Some games know only a few hundred words.
_MOST_REFUSALS = 80
_FIRST_SILENCE = 3
"""Times `reply_seconds`. Until a game has met a word with silence, that is likelier a slow server."""
_MOST_POSTS = 10
"""To a text box from which no word has reached a grid: enough to settle the language."""


def noting_reply(state: State, moment: Moment) -> Step:
    """A row has been scored: learn the game's pace, and which of the words given up in it were refused."""
    game, phase = state.playing, state.phase.resume if isinstance(state.phase, Paused) else state.phase
    lessons, slowest = game.lessons.despite(game.ledger.rows), game.keying.slowest_reply or 0
    if lessons is not game.lessons:
        slowest = max(slowest, moment.now - game.keying.first_entered_at, moment.settings.reply_seconds)
    elif isinstance(phase, AwaitingReply) and (phase.replied_at or not phase.was_interrupted):
        slowest = max(slowest, (phase.replied_at or moment.now) - phase.since)
    is_ours = isinstance(phase, Typing | AwaitingReply) and phase.word == game.ledger.rows.words[-1]
    was_entered = isinstance(phase, AwaitingReply) if is_ours and game.contact.owns_row else None
    keying = game.keying.after_reply(slowest, was_entered=was_entered)
    # A message may only have said that the server is thinking. Then its word would have been scored first.
    row = game.ledger.rows.played - 1
    proved = (r.word for r in lessons.refusals if (r.row, r.sign) == (row, Sign.NOTICE))
    events = tuple(map(Rejected, proved)) if lessons is game.lessons else ()
    return Step(state.with_game(lessons=lessons, keying=keying), (), events)


def advance(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    game = state.playing
    row, fate = game.ledger.open_row, game.ledger.fate
    if row is None or row.word != phase.word or not row.is_entered:
        return Step(state.to(Choosing()))
    # One tile may be a first letter that the game gives.
    if phase.replied_at is None and len({place for _, place, _ in row.glimpses}) > bool(game.lessons.given):
        phase = replace(phase, replied_at=moment.now)
    phase = noticing(state, phase, moment)
    state = state.to(phase)
    if row.was_gradual and not state.signs.has_studied and moment.settings.detects_language:
        # The rest of a first reveal is time to spare.
        state, requests = language.study(state, moment)
        return Step(state, requests)
    if row.is_posted:
        return _await_grid(state, phase, moment)
    if fate is Fate.AS_TYPED:
        return _probe(state, phase, row, moment)
    if fate is Fate.CLEARED:
        # A page that was reloaded has an empty row too.
        is_unseen = row.was_hidden and phase.was_interrupted
        return refused(state, moment, Sign.SILENCE if is_unseen else Sign.SHOWN, may_be_lost=is_unseen)
    if fate is Fate.EDITED and phase.probe is Probe.BACKSPACE and _is_one_short(state):
        state = state.with_game(contact=replace(game.contact, is_proven=True, is_wary=False))
        sign = sign_of(row, phase)
        return refused(state, moment, sign, may_be_lost=sign is not Sign.SHOWN and game.keying.has_lost_keys)
    is_edited = moment.scene.calm.steady >= (timing.PARTLY_UNCHANGED if row.glimpses else timing.CLEARED_ROW)
    if fate is Fate.EDITED and is_edited:
        # Some games refuse a word by taking a letter off, but so does a late Backspace, or the user.
        is_ours = bool(game.keying.has_lost_keys or phase.probes or phase.was_interrupted)
        return refused(
            state,
            moment,
            sign_of(row, phase) if is_ours else Sign.SHOWN,
            may_be_lost=is_ours and not row.saw_refusal,
        )
    if _is_overdue(state, phase, moment):
        return _unanswered(state, phase, moment)
    return _watch(state, phase, moment)


def noticing(state: State, phase: AwaitingReply, moment: Moment) -> AwaitingReply:
    news = moment.scene.news
    if news and phase.noticed_at is None and news.is_notice(state.playing.ledger.view.sight.row_height):
        return replace(phase, noticed_at=moment.now - news.age)
    return phase


def refused(state: State, moment: Moment, sign: Sign, *, may_be_lost: bool = False) -> Step:
    """The open row was not accepted. If its Enter may only have been lost, the word gets one more."""
    game = state.playing
    phase, rows = state.phase, game.ledger.rows
    word = phase.word if isinstance(phase, Typing) else game.ledger.open_word
    # A refusal that came late shows a slow game, whose later silences need as long.
    delay = phase.noticed_at - phase.since if isinstance(phase, AwaitingReply) and phase.noticed_at else 0
    keying = replace(game.keying, slowest_reply=max(game.keying.slowest_reply or 0, delay))
    state = state.with_game(ledger=game.ledger.without_open_row(), keying=keying).to(Choosing(), attempts=())
    if may_be_lost and word not in game.lessons.retried:
        return Step(state.with_game(lessons=replace(game.lessons, retried=game.lessons.retried | {word})))
    lexicon = moment.knowledge.advisor(state.signs.vocabulary, game.length).lexicon
    lessons = game.lessons.after_refusal(word, rows, sign, is_listed=word in lexicon)
    if len(game.ledger.view.text) >= len(word) - 1:
        # The word is no hint, and has to be erased.
        lessons = replace(lessons, overwrites=False)
    events: tuple[Event, ...] = (Rejected(word),) if sign is Sign.SHOWN else ()
    if sign is Sign.SILENCE:
        events = (Notice(f"{capitals(word, state.signs.lang)} got no answer, so trying another word."),)
    if lessons.hard_signs == 1 and not game.lessons.hard_signs and not moment.settings.hard:
        events += (Notice("That looks like hard mode, so keeping to its rules."),)
    state = state.with_game(lessons=lessons)
    count = len(lessons.refused_in(rows.played))
    is_hopeless = not rows.played and moment.now - game.keying.first_entered_at >= timing.REFUSING_ALL
    if (count >= _MOST_REFUSALS or (is_hopeless and count > 1)) and moment.settings.has_hands:
        cure = "give its word list with --words, or its language with --lang"
        return ending.stopped(state, f"The game took none of {count} words in a row; {cure}.").after(*events)
    return Step(state, (), events)


def sign_of(row: OpenRow, phase: AwaitingReply) -> Sign:
    return Sign.SHOWN if row.saw_refusal else Sign.SILENCE if phase.noticed_at is None else Sign.NOTICE


def _is_one_short(state: State) -> bool:
    view = state.playing.ledger.view
    return len(view.text) == len(view.next_row) - 1


def _is_due(state: State, phase: AwaitingReply, moment: Moment) -> bool:
    """Whether the game has had its time to answer."""
    if phase.noticed_at is not None and moment.now - phase.noticed_at >= timing.NOTICE:
        # A slow game may stir while it thinks, and a probe would then come just after its answer.
        return moment.now - phase.since >= state.playing.keying.reply_seconds(0)
    return moment.now - phase.since >= _longest_silence(state, moment)


def _longest_silence(state: State, moment: Moment) -> float:
    # Each refusal shows that the game is not merely slow.
    game, usual = state.playing, moment.settings.reply_seconds
    usual = max(
        _FIRST_SILENCE * usual / (1 + len(game.lessons.refusals)) ** 1.6, min(usual, timing.LEAST_SILENCE)
    )
    return game.keying.reply_seconds(usual)


def _probe(state: State, phase: AwaitingReply, row: OpenRow, moment: Moment) -> Step:
    """A letter shows in the next row if the word was accepted, and Backspace erases one if it was not."""
    game = state.playing
    waited = moment.now - game.keying.sent_at
    patience = game.keying.patience(phase.probes, is_blind=keys.is_blind(state, moment))
    if phase.probe is Probe.LETTER:
        # A refusal that was seen leaves no need to wait for the letter, unless haste has lost a Backspace.
        is_sure = row.saw_refusal and not row.glimpses and not phase.probes
        has_shown = has_moved_on(row, game.ledger.view, game.ledger.rows.played)
        if has_shown and waited < timing.AFTERMATH:
            return _watch(state, phase, moment)
        if not is_sure and waited < game.keying.patience(0, is_blind=False):
            return _watch(state, phase, moment)
        return keys.send(state, replace(phase, probe=Probe.BACKSPACE), moment, BACKSPACE)
    if phase.probe is Probe.BACKSPACE:
        if waited < patience + timing.REFUSAL:
            return _watch(state, phase, moment)
        if _is_overdue(state, phase, moment):
            return _unanswered(state, phase, moment)
        return Step(state.to(Diagnosing(replace(phase, probe=None, probes=phase.probes + 1))))
    # Each vain probe doubles the wait for the next, since a slow server locks the row.
    is_rested = not phase.probes or waited >= timing.REFUSAL * 2**phase.probes
    if not is_rested or not (row.saw_refusal or _is_due(state, phase, moment)):
        return _watch(state, phase, moment)
    if game.contact.needs_click and not game.contact.is_wary:
        return keys.refocus(state, phase, moment)
    return keys.send(state, replace(phase, probe=Probe.LETTER), moment, phase.word[-1])


def _await_grid(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    """A word from a text box was refused if it never reaches the grid."""
    game = state.playing
    row = game.ledger.open_row
    assert row is not None
    is_arriving = row.rows_in(game.ledger.view) or not moment.scene.calm.is_settled(timing.REFUSAL)
    # A grid that has to be found first may be what has stirred the page.
    grace = timing.PARTLY_UNCHANGED if not game.ledger.view.next_row else 0
    if game.keying.slowest_reply is None:
        # The box that empties stirs the page too, and the game may be a slow one.
        grace = moment.settings.reply_seconds
    if is_arriving or not _is_due(
        state, replace(phase, noticed_at=phase.noticed_at and phase.noticed_at + grace), moment
    ):
        is_late = _is_overdue(state, phase, moment)
        return _unanswered(state, phase, moment) if is_late else _watch(state, phase, moment)
    is_sure = not game.keying.is_box_in_doubt
    if not game.ledger.rows.played and len(game.lessons.refusals) + 1 >= (_MOST_POSTS if is_sure else 1):
        word = capitals(phase.word, state.signs.lang)
        cure = f"if that box is the game's, give {'--lang or --opener' if is_sure else '--text-box'}"
        return ending.stopped(
            state,
            f"{word} did not reach the grid from the text box, so no more is sent; {cure}.",
        )
    return refused(state, moment, sign_of(row, phase))


def _is_overdue(state: State, phase: AwaitingReply, moment: Moment) -> bool:
    longest = moment.settings.wait + _longest_silence(state, moment)
    return moment.now - max(phase.since, phase.resumed_at) > longest


def _unanswered(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    word = capitals(phase.word, state.signs.lang)
    cause = "the game has stopped, or something else has the keys"
    return ending.stopped(
        state,
        f"{word} got no answer, and its row takes no key; {cause}, so look at the page.",
    )


def _watch(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    """Look often just after a key, for a shake, and when the last tiles are turning."""
    game = state.playing
    row, waited = game.ledger.open_row, moment.now - game.keying.sent_at
    revealed = len({place for _, place, _ in row.glimpses}) if row else 0
    if moment.scene.calm.steady > timing.AFTERMATH:
        seconds = timing.SLOWEST_POLL
    elif revealed >= len(phase.word) - 1:
        seconds = timing.LAST_TILE_POLL
    else:
        seconds = min(timing.poll_interval(2 * waited), timing.REVEAL_POLL)
    is_silent = not revealed and phase.noticed_at is None and moment.scene.calm.is_settled(timing.POP)
    return Step(state, (accounting.comparing(game), Wait(seconds)) if is_silent else (Wait(seconds),))
