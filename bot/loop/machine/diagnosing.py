"""Finds out why a key did not show, and what to try next. Each try may leak a letter, so they are few."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE
from bot.interpret.pages import Claim
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.counsel.questions import Language, Likeliest
from bot.loop.entry.gate import Hindrance
from bot.loop.entry.ways import TileEntry
from bot.loop.machine import clearing, dead_ends, ending, keys, language, text_box, trust
from bot.loop.machine.focusing import has_slipped, is_misread
from bot.loop.machine.state import (
    AwaitingReply,
    Choosing,
    Diagnosing,
    Game,
    Moment,
    Paused,
    Remedy,
    Sent,
    State,
    Step,
    Typing,
)
from bot.loop.rows.scored import POSSIBLE
from bot.loop.scene.model import Page, TextBox
from bot.loop.scene.requests import Survey
from bot.loop.scene.sight import is_written, text_of

# Counts of keys in a row that did not show, on a board that has answered before.
_BEFORE_LOOKING = 2
_BEFORE_CLICKING = 4
_BEFORE_IGNORING = 5
_BEFORE_GIVING_UP = 7
_BEFORE_GIVEN = 3
_WHEN_PERHAPS_OVER = 3
_MOST_WRONG = 4
_UNTRUSTED = (
    "The grid did not show a test letter, and nothing on its page says that it is a game; "
    "if it is one, give its place with --region."
)
_LIKE_A_FORM = (
    "A test letter landed in the cell that was clicked, as in a form, so no word is entered; "
    "if this is a game, give its place with --region."
)


def advance(state: State, phase: Diagnosing, moment: Moment) -> Step:
    resume = phase.resume
    if isinstance(resume, AwaitingReply):
        return _of_a_probe(state, resume, moment)
    if resume.sent:
        return _giving_up_on(state, resume, resume.sent, moment)
    if isinstance(moment.answer, Likeliest):
        return _having_looked(state, resume, phase.page, moment.answer.language, moment)
    if step := _given(state, resume, moment) or _perhaps_over(state, resume, moment):
        return step
    if _is_untried(state.playing) or resume.misses in (0, _BEFORE_LOOKING, _BEFORE_CLICKING):
        return _look(state, resume, moment)
    return _remedy(state, resume, None, moment)


def _is_untried(game: Game) -> bool:
    return not game.keying.has_answered and not game.contact.is_proven


def _of_a_probe(state: State, resume: AwaitingReply, moment: Moment) -> Step:
    if resume.probes in (1, _BEFORE_LOOKING, _BEFORE_CLICKING):
        state = keys.with_screen_keys(state, moment)
        noticed = replace(resume, noticed_at=resume.noticed_at or resume.since)
        if step := _in_the_way(state, noticed, moment, is_illegible=False):
            return step
    if keys.may_be_users(state, moment):
        return Step(keys.yielding(state, moment).to(resume))
    return _refocused(state, resume)


def _giving_up_on(state: State, resume: Typing, sent: Sent, moment: Moment) -> Step:
    game, is_untried = state.playing, _is_untried(state.playing)
    is_smooth = resume.is_smooth and not sent.before.shown and resume.misses == 1 and not is_untried
    phase = Diagnosing(replace(resume, sent=None, is_smooth=is_smooth, unaccounted=""))
    if sent.before.shown and not is_untried:
        state = state.with_game(keying=game.keying.slowed())
    if is_untried and _is_in_a_lower_row(game, sent.key):
        return keys.send(state.with_contact(is_in_a_cell=True), phase, moment, BACKSPACE)
    # The letter may lie in someone's draft. Where the user is not heard, so may their own by now.
    may_be_astray = (is_untried or game.contact.is_users) and not game.entry.by_clicks
    if sent.key != BACKSPACE and may_be_astray and moment.scene.desk.hears_user:
        return keys.send(state, phase, moment, BACKSPACE)
    return Step(state.to(phase))


def _is_in_a_lower_row(game: Game, letter: str) -> bool:
    below = (
        row for board in game.ledger.view.sight.boards for row in board.rows[game.ledger.rows.played + 1 :]
    )
    return any(letter in text_of(row).split() for row in below)


def _given(state: State, resume: Typing, moment: Moment) -> Step | None:
    """A first letter that cannot be erased is given, unless it blinks or an earlier row lacks it."""
    game = state.playing
    letter = game.ledger.view.text[:1]
    if resume.stuck < _BEFORE_GIVEN:
        return None
    if letter and moment.now - game.keying.sent_at < timing.CARET_BLINK:
        return Step(state, (Wait(timing.POP),))
    is_alone = is_written(letter) and letter == game.ledger.view.text
    if not is_alone or not all(word.startswith(letter) for word in game.ledger.rows.words):
        return None
    # Those Backspaces were not lost after all.
    keying = replace(game.keying, pace=moment.settings.key_seconds, has_lost_keys=False)
    return Step(state.with_game(keying=keying).with_lessons(given=letter).to(Choosing()))


def _perhaps_over(state: State, resume: Typing, moment: Moment) -> Step | None:
    if state.playing.ledger.rows.win_chance < POSSIBLE or not resume.misses:
        return None
    if resume.misses >= _WHEN_PERHAPS_OVER or keys.may_be_users(state, moment):
        return Step(state.to(Paused(resume, Hindrance.UNANSWERED, moment.now)))
    # Whatever praised the row may also have taken the keys.
    return _refocused(state, resume)


def _look(state: State, resume: Typing, moment: Moment) -> Step:
    state, game = keys.with_screen_keys(state, moment), state.playing
    is_illegible = resume.wrong > 0 or game.keying.has_answered
    if step := _in_the_way(state, replace(resume, misses=0), moment, is_illegible=is_illegible):
        return step
    state, page = language.studied(state, moment), moment.scene.page
    if game.contact.is_in_a_cell and (page is None or trust.may_be_a_form(state, page, moment)):
        return ending.stopped(state, _LIKE_A_FORM)
    return Step(state.to(Diagnosing(resume, page)), (language.question(state, moment),))


def _having_looked(
    state: State, resume: Typing, page: Page | None, likeliest: Language, moment: Moment
) -> Step:
    # Another language is a reason for another letter only if it lacks this one.
    if likeliest.vocabulary != state.language.vocabulary and not likeliest.has(_wanted(state, resume)):
        return Step(state.to(Choosing()))
    is_untouched = not state.playing.keying.has_answered and not state.playing.contact.is_users
    if page and is_untouched:
        is_in_row = state.playing.entry.shows_in_row
        if step := text_box.adopting(state, page, moment) if is_in_row else text_box.correcting(state):
            return step
    return _remedy(state, resume, page, moment)


def _in_the_way(
    state: State, resume: Typing | AwaitingReply, moment: Moment, *, is_illegible: bool
) -> Step | None:
    """The next step, until a fresh look shows the board as it was taken to be, and no dialog to close."""
    game, scene = state.playing, moment.scene
    if scene.pages is None or scene.keys is None or scene.finds is None:
        return Step(state, (Survey(is_urgent=True), *keys.looking_for_keys(state)))
    if is_misread(game, scene.finds) or (is_illegible and has_slipped(game, scene.finds)):
        return ending.leave(state, moment)
    if scene.page and scene.page.has_dialog:
        return clearing.attempt_in_game(state, scene.page, moment, resume)
    return None


def _remedy(state: State, resume: Typing, page: Page | None, moment: Moment) -> Step:
    game, is_untried = state.playing, _is_untried(state.playing)
    # The game's own keys can leak nothing.
    is_safe = is_untried and not game.contact.is_users and _may_click(state, resume)
    if resume.misses and keys.may_be_users(state, moment) and not is_safe:
        return Step(keys.yielding(state, moment).to(resume))
    return _first_contact(state, resume, page, moment) if is_untried else _next_try(state, resume, moment)


def _first_contact(state: State, resume: Typing, page: Page | None, moment: Moment) -> Step:
    """Nothing has shown this board to be live, and it may be a picture above a chat box."""
    letter = _wanted(state, resume)
    if page and not page.text_boxes and (step := clearing.attempt_for_keys(state, page, letter, moment)):
        return step
    if _may_click(state, resume):
        return _clicking(state, resume)
    if page and (step := clearing.attempt_to_start(state, page, moment)):
        return step
    if not state.playing.entry.shows_in_row:
        return _by_its_box(state, resume, page, moment)
    echo = state.playing.contact.echo
    if page and not page.has_digit_pad and any(echo or _may_have_heard(box) for box in page.text_boxes):
        return dead_ends.unanswered(state, moment, page)
    return _by_its_tiles(state, resume, page, moment)


def _by_its_box(state: State, resume: Typing, page: Page | None, moment: Moment) -> Step:
    if Remedy.REFOCUS not in resume.tried:
        return _refocused(state, resume.having_tried(Remedy.REFOCUS))
    step = None if state.playing.entry.is_in_doubt else _with_a_digit(state, moment)
    return step or dead_ends.unanswered(state, moment, page)


def _by_its_tiles(state: State, resume: Typing, page: Page | None, moment: Moment) -> Step:
    if trust.may_be_a_form(state, page, moment):
        may_be_numbers = page is not None and trust.is_terse(page)
        return (_with_a_digit(state, moment) if may_be_numbers else None) or ending.stopped(state, _UNTRUSTED)
    if Remedy.TILE in resume.tried:
        return (
            text_box.trying_undrawn(state, page, moment)
            or _with_a_digit(state, moment)
            or dead_ends.unanswered(state, moment, page)
        )
    state = state.with_game(entry=TileEntry()).with_contact(needs_click=True)
    return Step(state.to(resume.having_tried(Remedy.TILE)))


def _may_have_heard(box: TextBox) -> bool:
    """Not one that is plainly for something else, nor a button by the game's own that passes for a box."""
    return box.claim is Claim.UNMARKED or (box.claim is Claim.GAMES and box.is_empty)


def _clicking(state: State, resume: Typing) -> Step:
    """A letter that was taken on trust may be one that the keyboard mangled."""
    return keys.clicking(state.to(replace(resume.having_tried(Remedy.SCREEN_KEYS), on_trust=frozenset())))


def _may_click(state: State, resume: Typing) -> bool:
    is_new = Remedy.SCREEN_KEYS not in resume.tried and not state.playing.entry.by_clicks
    return is_new and _wanted(state, resume) in keys.spots(state)


def _with_a_digit(state: State, moment: Moment) -> Step | None:
    """A game that shows no keys and takes no letter gets one digit."""
    seen = state.signs.seen
    if state.language.kind or seen.keyboard or seen.takes_digits or not moment.settings.detects_language:
        return None
    return Step(language.having_seen(state, takes_digits=True).to(Choosing()))


def _next_try(state: State, resume: Typing, moment: Moment) -> Step:
    """The board has answered before, so it has lost a key, or the keys, or has no use for this letter."""
    game, letter = state.playing, _wanted(state, resume)
    is_mangled = resume.wrong > 1 and not resume.misses
    if (is_mangled or resume.misses >= _BEFORE_CLICKING) and _may_click(state, resume):
        return _clicking(state, resume)
    has_no_key = keys.spots(state) and letter not in keys.spots(state)
    is_next = len(game.ledger.view.text) < len(resume.word) and game.contact.owns_row
    is_unwanted = is_next and resume.misses >= (_BEFORE_LOOKING if has_no_key else _BEFORE_IGNORING)
    if resume.wrong >= _MOST_WRONG:
        return dead_ends.ignoring(state, letter) or dead_ends.unanswered(state, moment)
    if is_unwanted and (step := dead_ends.ignoring(state, letter)):
        return step
    if resume.misses >= _BEFORE_GIVING_UP:
        return dead_ends.unanswered(state, moment)
    return Step(state.to(resume)) if is_mangled else _refocused(state, resume)


def _wanted(state: State, resume: Typing) -> str:
    shown = len(state.playing.ledger.view.text) - (resume.wrong > 0 and not resume.misses)
    return resume.word[max(min(shown, len(resume.word) - 1), 0)]


def _refocused(state: State, resume: Typing | AwaitingReply) -> Step:
    """A click on the board comes before the next letter, so that no second one follows the first astray."""
    entry = state.playing.entry
    return Step(state.with_contact(needs_click=not (entry.by_clicks and entry.keeps_focus)).to(resume))
