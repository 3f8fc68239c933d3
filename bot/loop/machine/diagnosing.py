"""Finds out why a key did not show, and what to try next. Each try may leak a letter, so they are few."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.entry.gate import Hindrance
from bot.loop.events import Notice
from bot.loop.machine import clearing, ending, keys, language, text_box
from bot.loop.machine.focusing import has_slipped, is_misread
from bot.loop.machine.state import (
    AwaitingReply,
    Choosing,
    Diagnosing,
    Moment,
    Paused,
    Remedy,
    State,
    Step,
    Typing,
)
from bot.loop.rows.scored import POSSIBLE
from bot.loop.scene.model import Page
from bot.loop.scene.requests import Survey
from bot.loop.scene.sight import is_written

# Counts of keys in a row that did not show, on a board that has answered before.
_BEFORE_LOOKING = 2
_BEFORE_CLICKING = 4
_BEFORE_GIVING_UP = 7
_BEFORE_GIVEN = 3
_WHEN_PERHAPS_OVER = 3
_MOST_WRONG = 4
_MOST_IGNORED_LETTERS = 3


def advance(state: State, phase: Diagnosing, moment: Moment) -> Step:
    game, resume, scene = state.playing, phase.resume, moment.scene
    is_untried = game.keying.slowest is None and not game.contact.is_proven
    if isinstance(resume, Typing) and (sent := resume.sent):
        is_smooth = resume.is_smooth and not sent.shown and resume.misses == 1 and not is_untried
        resume = replace(resume, sent=None, is_smooth=is_smooth, unaccounted="")
        if sent.shown and not is_untried:
            state = state.with_game(keying=game.keying.slowed())
        # The letter may lie in someone's draft. Where the user is not heard, so may their own by now.
        may_be_astray = (is_untried or game.contact.is_wary) and not game.keying.is_clicking
        if sent.key != BACKSPACE and may_be_astray and scene.desk.hears_user:
            return keys.send(state, replace(phase, resume=resume), moment, BACKSPACE)
        phase = replace(phase, resume=resume)
        state = state.to(phase)
    misses = resume.probes if isinstance(resume, AwaitingReply) else resume.misses
    if isinstance(resume, Typing) and resume.stuck >= _BEFORE_GIVEN and (step := _given(state, moment)):
        return step
    must_yield = misses > 0 and (game.contact.is_wary or keys.is_blind(state, moment))
    if game.ledger.rows.win_chance >= POSSIBLE and isinstance(resume, Typing) and misses:
        if misses >= _WHEN_PERHAPS_OVER or must_yield:
            return Step(state.to(Paused(resume, Hindrance.UNANSWERED, moment.now)))
        # Whatever praised the row may also have taken the keys.
        return _refocused(state, resume)
    needs_look = (
        is_untried
        or misses in (0, _BEFORE_LOOKING, _BEFORE_CLICKING)
        or (isinstance(resume, AwaitingReply) and misses == 1)
    )
    if needs_look and (scene.pages is None or scene.keys is None or scene.finds is None):
        return Step(state, (Survey(is_urgent=True), *keys.looking_for_keys(state)))
    page = next(iter(scene.pages or ()), None)
    if needs_look and (step := _explained(keys.with_screen_keys(state, moment), resume, page, moment)):
        return step
    state = keys.with_screen_keys(state, moment)
    if must_yield and not (is_untried and not game.contact.is_wary and _may_click(state, resume)):
        contact = replace(game.contact, awaits_user=True, pointer=scene.desk.pointer)
        return Step(state.with_game(contact=contact).to(resume))
    if isinstance(resume, AwaitingReply):
        return _refocused(state, resume)
    return _first_contact(state, resume, page, moment) if is_untried else _next_try(state, resume, moment)


def untypable(state: State, moment: Moment, letter: str) -> Step:
    """The keyboard layout lacks this letter, so the game's own keys must do."""
    state = keys.with_screen_keys(state, moment)
    if moment.scene.keys is None:
        return Step(state, keys.looking_for_keys(state))
    if step := clearing.attempt_for_keys(state, letter, moment):
        return step
    if keys.spot_of(state, letter):
        return clicking(state)
    game = state.playing
    # A game that takes our keys and shows no others is hardly in a language that needs them.
    is_probe = (
        moment.settings.detects_language and bool(game.lessons.refusals) and not game.ledger.rows.played
    )
    has_keys = bool(game.keying.screen_keys and game.keying.screen_keys.spots)
    if (has_keys or is_probe) and (step := _ignoring(state, letter)):
        return step
    cure = "bring the game's own keyboard into view, or use --dry-run and type yourself"
    cause = f"The letter '{letter}' cannot be typed with this keyboard layout, and no key for it is in view"
    reason = f"{cause}; {cure}."
    return ending.stop(state, moment, reason)


def dead_end(state: State, moment: Moment, page: Page | None = None) -> Step:
    """Stop with the likeliest reason why letters do not reach the board."""
    keying = state.playing.keying
    found = keying.screen_keys
    other_way = (
        "clicking its keyboard did not help" if keying.is_clicking else "it shows no keyboard to click"
    )
    if page and page.has_digit_pad and not state.signs.kind:
        reason = "This game takes digits and not letters; name its kind with --words, as in --words digits."
    elif page and page.has_dialog:
        reason = "A dialog on the game's page has the keys; close it, and run this again."
    elif page and page.text_boxes and not keying.box:
        reason = "The board does not answer keys; if it is a game that uses a text box, give --text-box."
    elif keying.box:
        reason = "The text box does not read back as typed; zoom in with Ctrl and plus, or use --dry-run."
    elif found and found.caps_lock:
        reason = (
            f"The row does not read back as typed (Caps Lock is on), and {other_way}; turn Caps Lock off."
        )
    elif keying.slowest is None and not state.playing.ledger.view.text:
        cause = "it may be only a picture, or need another alphabet (give --lang, and use its layout)"
        reason = f"The board does not answer keys, and {other_way}; {cause}."
    else:
        reason = f"The row does not read back as typed, and {other_way}; check your keyboard layout."
    return ending.stop(state, moment, reason)


def _explained(
    state: State, resume: Typing | AwaitingReply, page: Page | None, moment: Moment
) -> Step | None:
    """The next step, if a fresh look shows what is wrong."""
    game = state.playing
    finds, has_answered = moment.scene.finds or (), game.keying.slowest is not None
    is_illegible = isinstance(resume, Typing) and (resume.wrong > 0 or has_answered)
    if is_misread(game, finds) or (is_illegible and has_slipped(game, finds)):
        return ending.leave(state, moment)
    if page and page.has_dialog and not game.contact.is_wary:
        fresh = (
            replace(resume, misses=0)
            if isinstance(resume, Typing)
            else replace(resume, noticed_at=resume.noticed_at or resume.since)
        )
        if step := clearing.attempt_in_game(state, page, moment, resume=fresh):
            return step
    if isinstance(resume, AwaitingReply):
        return None
    state = language.studied(state, moment)
    is_untouched = game.keying.slowest is None and not game.contact.is_wary
    if is_untouched and page and (step := text_box.adopting(state, page, moment)):
        return step
    # Another language is a reason for another letter only if it lacks this one.
    return Step(state.to(Choosing())) if language.is_foreign(state, moment, _wanted(state, resume)) else None


def _given(state: State, moment: Moment) -> Step | None:
    """A first letter that cannot be erased is given, unless it blinks or an earlier row lacks it."""
    game = state.playing
    letter = game.ledger.view.text[:1]
    if letter and moment.now - game.keying.sent_at < timing.CARET_BLINK:
        return Step(state, (Wait(timing.POP),))
    is_alone = is_written(letter) and letter == game.ledger.view.text
    if not is_alone or not all(word.startswith(letter) for word in game.ledger.rows.words):
        return None
    return Step(state.with_game(lessons=replace(game.lessons, given=letter)).to(Choosing()))


def _may_click(state: State, resume: Typing | AwaitingReply) -> bool:
    """The game's own keys can leak nothing."""
    if not isinstance(resume, Typing) or Remedy.SCREEN_KEYS in resume.tried:
        return False
    return not state.playing.keying.is_clicking and keys.spot_of(state, _wanted(state, resume)) is not None


def _first_contact(state: State, resume: Typing, page: Page | None, moment: Moment) -> Step:
    """Nothing has shown this board to be live, and it may be a picture above a chat box."""
    game = state.playing
    is_boxless = page is not None and not page.text_boxes
    if is_boxless and (step := clearing.attempt_for_keys(state, _wanted(state, resume), moment)):
        return step
    if _may_click(state, resume):
        return clicking(state.to(replace(resume, tried=resume.tried | {Remedy.SCREEN_KEYS})))
    if game.keying.box and Remedy.REFOCUS not in resume.tried:
        return _refocused(state, replace(resume, tried=resume.tried | {Remedy.REFOCUS}))
    has_other_box = page is not None and bool(page.text_boxes) and not page.has_digit_pad
    if game.keying.box or has_other_box:
        return dead_end(state, moment, page)
    if Remedy.TILE in resume.tried:
        return _with_a_digit(state, moment) or dead_end(state, moment, page)
    state = state.with_game(keying=replace(game.keying, selects_tiles=True, is_clicking=False))
    return keys.refocus(state, replace(resume, tried=resume.tried | {Remedy.TILE}), moment)


def _with_a_digit(state: State, moment: Moment) -> Step | None:
    """A board that shows no keys and takes no letter gets one digit."""
    signs = state.signs
    if signs.kind or signs.keyboard or signs.takes_digits or not moment.settings.detects_language:
        return None
    return Step(state.to(Choosing(), signs=replace(signs, takes_digits=True)))


def _next_try(state: State, resume: Typing, moment: Moment) -> Step:
    """The board has answered before, so it has lost a key, or the keys, or has no use for this letter."""
    game = state.playing
    is_mangled = resume.wrong > 1 and not resume.misses
    if (is_mangled or resume.misses >= _BEFORE_CLICKING) and _may_click(state, resume):
        return clicking(state.to(replace(resume, tried=resume.tried | {Remedy.SCREEN_KEYS})))
    letter = _wanted(state, resume)
    has_keys = bool(game.keying.screen_keys and game.keying.screen_keys.spots)
    is_unwanted = resume.misses >= (
        _BEFORE_LOOKING if has_keys and not keys.spot_of(state, letter) else _BEFORE_GIVING_UP - 2
    )
    is_next = len(game.ledger.view.text) < len(resume.word) and game.contact.owns_row
    if ((is_unwanted and is_next) or resume.wrong >= _MOST_WRONG) and (step := _ignoring(state, letter)):
        return step
    if resume.misses >= _BEFORE_GIVING_UP or resume.wrong >= _MOST_WRONG:
        return dead_end(state, moment)
    return Step(state.to(resume)) if is_mangled else _refocused(state, resume)


def _wanted(state: State, resume: Typing) -> str:
    shown = len(state.playing.ledger.view.text) - (resume.wrong > 0 and not resume.misses)
    return resume.word[max(min(shown, len(resume.word) - 1), 0)]


def _ignoring(state: State, letter: str) -> Step | None:
    lessons = state.playing.lessons
    if len(lessons.ignored_letters) >= _MOST_IGNORED_LETTERS or letter in lessons.ignored_letters:
        return None
    lessons = replace(lessons, ignored_letters=lessons.ignored_letters | {letter})
    return Step(state.with_game(lessons=lessons).to(Choosing()))


def _refocused(state: State, resume: Typing | AwaitingReply) -> Step:
    """A click on the board comes before the next letter, so that no second one follows the first astray."""
    contact = replace(state.playing.contact, needs_click=not state.playing.keying.is_clicking)
    return Step(state.with_game(contact=contact).to(resume))


def clicking(state: State) -> Step:
    state = state.with_game(keying=replace(state.playing.keying, is_clicking=True))
    return Step(state, (), (Notice("Typing does not work here, so clicking the game's own keyboard."),))
