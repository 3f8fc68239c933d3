"""Waits for the game's answer to an Enter, and asks a row that says nothing whether it is still live."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.entry.contact import Grip
from bot.loop.lessons import Hints, Sign
from bot.loop.machine import accounting, ending, keys, language, verdicts
from bot.loop.machine.state import AwaitingReply, Choosing, Diagnosing, Game, Moment, Probe, State, Step
from bot.loop.rows.open_row import Fate, OpenRow, has_moved_on
from bot.loop.scene.model import News
from bot.loop.scene.requests import Mark, Search
from bot.loop.scene.sight import shows_word
from solver.game.alphabets import capitals
from solver.game.rules import obeys_hard_mode

_FIRST_SILENCE = 3
"""Times `reply_seconds`. Until a game has met a word with silence, that is likelier a slow server."""
_FIRST_DOUBT = 1.5
"""Times that, for a word that the game would hardly refuse."""
_MOST_POSTS = 10
"""To a text box from which no word has reached a grid: enough to settle the language."""
_ROWS_APART = (
    "The game shows its scored rows apart from the row that is typed in, which the bot cannot follow; "
    "give the rows to `wordlebot suggest` instead."
)


def advance(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    game = state.playing
    row, fate = game.ledger.open_row, game.ledger.fate
    if row is None or row.word != phase.word or not row.is_entered:
        return Step(state.to(Choosing()))
    if phase.replied_at is None and row.has_stirred(has_given=bool(game.lessons.given)):
        phase = replace(phase, replied_at=moment.now)
    state = state.to(phase := noticing(state, phase, moment))
    if row.was_gradual and not language.is_studied(state, moment):
        # The rest of a first reveal is time to spare.
        return language.study(state, moment)
    if row.is_posted:
        return _await_grid(state, phase, row, moment)
    if fate is Fate.AS_TYPED:
        return _probe(state, phase, row, moment)
    if fate is Fate.CLEARED:
        return _cleared(state, phase, row, moment)
    return (fate is Fate.EDITED and _edited(state, phase, row, moment)) or _hope(state, phase, moment)


def noticing(state: State, phase: AwaitingReply, moment: Moment) -> AwaitingReply:
    news = moment.scene.news
    if news and phase.noticed_at is None and news.is_notice(state.playing.ledger.view.sight.row_height):
        return replace(phase, noticed_at=moment.now - news.age)
    return phase


def sign_of(row: OpenRow, phase: AwaitingReply) -> Sign:
    return Sign.SHOWN if row.saw_refusal else Sign.SILENCE if phase.noticed_at is None else Sign.NOTICE


def _cleared(state: State, phase: AwaitingReply, row: OpenRow, moment: Moment) -> Step:
    if row.was_hidden and phase.was_interrupted:
        # A page that was reloaded has an empty row too. After a dialog, another word is the better try.
        return verdicts.refused(state, moment, Sign.SILENCE, may_be_lost=phase.noticed_at is None)
    if len(row.before.sight.boards[0].rows) == 1 and not state.playing.ledger.rows.played:
        # A lone row may be only for typing, and empty as its word goes to a grid elsewhere.
        if (rivals := moment.scene.rivals) is None:
            return Step(state, (Search(True, row.word),))
        if any(shows_word(cells, row.word) for sight in rivals for cells in sight.boards[0].rows):
            return ending.stopped(state, _ROWS_APART)
    cleared_at = moment.now - moment.scene.calm.steady
    return verdicts.refused(state.to(replace(phase, noticed_at=cleared_at)), moment, Sign.SHOWN)


def _edited(state: State, phase: AwaitingReply, row: OpenRow, moment: Moment) -> Step | None:
    game, sign = state.playing, sign_of(row, phase)
    view = game.ledger.view
    if phase.probe is Probe.BACKSPACE and len(view.text) == len(view.next_row) - 1:
        may_be_lost = sign is not Sign.SHOWN and game.keying.has_lost_keys
        return verdicts.refused(state.with_contact(grip=Grip.PROVEN), moment, sign, may_be_lost=may_be_lost)
    if moment.scene.calm.steady < (timing.PARTLY_UNCHANGED if row.glimpses else timing.CLEARED_ROW):
        return None
    # Some games refuse a word by taking a letter off, but so does a late Backspace, or the user.
    if game.keying.has_lost_keys or phase.probes or phase.was_interrupted:
        return verdicts.refused(state, moment, sign, may_be_lost=not row.saw_refusal)
    return verdicts.refused(state, moment, Sign.SHOWN)


def _probe(state: State, phase: AwaitingReply, row: OpenRow, moment: Moment) -> Step:
    """A letter shows in the next row if the word was accepted, and Backspace erases one if it was not."""
    game = state.playing
    waited = moment.now - game.keying.sent_at
    if phase.probe is Probe.LETTER:
        return _after_the_letter(state, phase, row, moment)
    if phase.probe is Probe.BACKSPACE:
        patience = game.keying.patience(phase.probes, is_blind=keys.is_blind(state, moment))
        if waited < patience + timing.REFUSAL or _is_overdue(state, phase, moment):
            return _hope(state, phase, moment)
        if game.lessons.hints is Hints.SHOWING and phase.probes < len(phase.word):
            # That letter may have given way to a hint that looks just like it.
            return _asking(state, replace(phase, probes=phase.probes + 1), Probe.BACKSPACE, moment)
        return Step(state.to(Diagnosing(replace(phase, probe=None, probes=phase.probes + 1))))
    # Each vain probe doubles the wait for the next, since a slow server locks the row.
    is_rested = not phase.probes or waited >= timing.REFUSAL * 2**phase.probes
    if not is_rested or not (row.saw_refusal or _is_due(state, phase, moment)):
        return _watch(state, phase, moment)
    return _asking(state, phase, Probe.LETTER, moment)


def _asking(state: State, phase: AwaitingReply, probe: Probe, moment: Moment) -> Step:
    state, game, news = keys.with_screen_keys(state, moment), state.playing, moment.scene.news
    if news is None:
        return Step(state, (accounting.comparing(game),))
    # Wherever the letter showed, the Backspace has to follow it.
    if probe is Probe.LETTER or not news.marks:
        if step := accounting.meeting(state, replace(phase, probe=None), news, moment):
            return step
        if probe is Probe.LETTER and game.contact.needs_click and not game.contact.is_users:
            return keys.refocus(state, phase, moment)
        if step := accounting.guarding(state, moment):
            return step
    key = BACKSPACE if probe is Probe.BACKSPACE else phase.word[-1]
    return keys.send(state, replace(phase, probe=probe), moment, key, *[Mark()] * (probe is Probe.LETTER))


def _after_the_letter(state: State, phase: AwaitingReply, row: OpenRow, moment: Moment) -> Step:
    game = state.playing
    waited = moment.now - game.keying.sent_at
    # A refusal that was seen leaves little need to wait for the letter, unless haste has lost a Backspace.
    is_sure = row.saw_refusal and not row.glimpses and not phase.probes
    patience = timing.LEAST_PATIENCE if is_sure else game.keying.patience(0)
    news = moment.scene.news
    if has_moved_on(row, game.ledger.view, game.ledger.rows.played):
        if news and news.marks and not game.entry.by_clicks:
            # Something else has heard it too.
            state = state.with_game(ledger=replace(game.ledger, open_row=replace(row, was_passed=True)))
            return _asking(state.with_contact(needs_click=True), phase, Probe.BACKSPACE, moment)
        patience = timing.AFTERMATH
    if waited < patience:
        return Step(state, (accounting.comparing(game), Wait(timing.FRAME)))
    return _asking(state, phase, Probe.BACKSPACE, moment)


def _await_grid(state: State, phase: AwaitingReply, row: OpenRow, moment: Moment) -> Step:
    """A word from a text box was refused if it never reaches the grid."""
    game = state.playing
    is_arriving = row.rows_in(game.ledger.view) or not moment.scene.calm.is_settled(timing.REFUSAL)
    # A grid that has to be found first may be what has stirred the page.
    grace = timing.PARTLY_UNCHANGED if not game.ledger.view.next_row else 0
    if game.keying.slowest_reply is None:
        # The box that empties stirs the page too, and the game may be a slow one.
        grace = moment.settings.reply_seconds
    graced = replace(phase, noticed_at=phase.noticed_at and phase.noticed_at + grace)
    if is_arriving or not _is_due(state, graced, moment):
        return _hope(state, phase, moment)
    if moment.scene.news is None:
        return Step(state, (accounting.comparing(game),))
    if reason := _against_another_post(game, capitals(phase.word, state.language.code), moment.scene.news):
        return ending.stopped(state, reason)
    return verdicts.refused(state, moment, sign_of(row, phase))


def _against_another_post(game: Game, word: str, news: News) -> str:
    praise, played = game.ledger.praise, game.ledger.rows.played
    if praise.came_outright_with(played + 1):
        return f"{word} has probably won, but the game drew no row for it; look at the page."
    if news.has_new_paint:
        return f"The game answered {word} in colours that form no legible row; use `wordlebot suggest`."
    most, flag = (1, "--text-box") if game.entry.is_in_doubt else (_MOST_POSTS, "--lang or --opener")
    if played or len(game.lessons.refusals) + 1 < most:
        return ""
    cause = f"{word} did not reach the grid from the text box, so no more is sent"
    return f"{cause}; if that box is the game's, give {flag}."


def _is_due(state: State, phase: AwaitingReply, moment: Moment) -> bool:
    """Whether the game has had its time to answer."""
    is_noticed = phase.noticed_at is not None and moment.now - phase.noticed_at >= timing.NOTICE
    if is_noticed and not _would_hardly_be_refused(state.playing):
        # A slow game may stir while it thinks, and a probe would then come just after its answer.
        return moment.now - phase.since >= state.playing.keying.reply_seconds(0)
    return moment.now - phase.since >= _longest_silence(state, moment)


def _would_hardly_be_refused(game: Game) -> bool:
    """A game that has taken a rare word takes an everyday one, so its message may only say to wait."""
    rows, word = game.ledger.rows, game.ledger.open_word
    if game.words is None or game.lessons.refusals or not game.needs_row or not rows.meanings:
        return False
    answers, clues = game.words.lexicon.answers, rows.meanings[0].boards[0][0].clues
    is_legal = len(rows.boards) > 1 or obeys_hard_mode(word, clues)
    return is_legal and word in answers and any(old not in answers for old in rows.words)


def _longest_silence(state: State, moment: Moment) -> float:
    # Each refusal shows that the game is not merely slow.
    game, usual = state.playing, moment.settings.reply_seconds
    usual = max(
        _FIRST_SILENCE * usual / (1 + len(game.lessons.refusals)) ** 1.6, min(usual, timing.LEAST_SILENCE)
    )
    return game.keying.reply_seconds(usual * (_FIRST_DOUBT if _would_hardly_be_refused(game) else 1))


def _is_overdue(state: State, phase: AwaitingReply, moment: Moment) -> bool:
    longest = moment.settings.wait + _longest_silence(state, moment)
    return moment.now - max(phase.since, phase.resumed_at) > longest


def _hope(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    """Watch, while there is time."""
    if not _is_overdue(state, phase, moment):
        return _watch(state, phase, moment)
    word = capitals(phase.word, state.language.code)
    cause = "the game has stopped, or something else has the keys"
    return ending.stopped(
        state, f"{word} got no answer, and its row takes no key; {cause}, so look at the page."
    )


def _watch(state: State, phase: AwaitingReply, moment: Moment) -> Step:
    """Look often just after a key, for a shake, and when the last tiles are turning."""
    game = state.playing
    row, waited = game.ledger.open_row, moment.now - game.keying.sent_at
    revealed = row.revealed if row else 0
    if moment.scene.calm.steady > timing.AFTERMATH:
        seconds = timing.SLOWEST_POLL
    elif revealed >= len(phase.word) - 1:
        seconds = timing.LAST_TILE_POLL
    else:
        seconds = min(timing.poll_interval(2 * waited), timing.REVEAL_POLL)
    is_silent = not revealed and phase.noticed_at is None and moment.scene.calm.is_settled(timing.POP)
    return Step(state, (accounting.comparing(game), Wait(seconds)) if is_silent else (Wait(seconds),))
