"""Accounts for what changed outside the board, before another key goes out.

Writing that came with a letter, and leaves with a Backspace, is something else hearing the keys. A new panel
is a dialog to close. It, or a new caret, may have taken the focus, which a click on the board takes back.
"""

from dataclasses import replace

from bot.desktop.geometry import Rect
from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.events import Notice
from bot.loop.machine import clearing, ending, keys, language, text_box
from bot.loop.machine.state import Accounting, AwaitingReply, Diagnosing, Game, Moment, State, Step, Typing
from bot.loop.scene.model import News, Page
from bot.loop.scene.requests import Compare, Mark, ReadPages

_SAME_PLACE = 0.6
_MOST_VISITS = 2
"""What comes to one place more often is part of the game, as its toast or its own caret is."""
_HEARD = (
    "Another box on the page takes every key that the game gets, and the game has no keys to click; "
    "close that box, and run this again."
)


def comparing(game: Game) -> Compare:
    """The request for the news, with the places where change is expected."""
    sight = game.ledger.view.sight
    places = [sight.rect.padded(sight.row_height // 3), *game.lessons.harmless]
    places += [place.padded(place.height // 4) for place in game.entry.places]
    if found := game.keys_in_place:
        places += [Rect(spot.x, spot.y, 0, 0).padded(sight.row_height // 2) for spot in found.all_spots]
    return Compare(tuple(places))


def holding(state: State, phase: Typing, news: News, moment: Moment) -> Step | None:
    """The step that comes before any further key of a word, if something is not accounted for."""
    game = state.playing
    # The game's own keys reach nothing else, so where they write matters only until that is known.
    is_known = game.entry.by_clicks and game.keying.has_answered
    if is_known or not (phase.unaccounted and news.marks):
        # A key that is still on its way is read back as usual.
        return meeting(state, replace(phase, may_erase=False), news, moment)
    if news.still < timing.LASTING:
        return Step(state, (Wait(timing.FRAME),))
    resume = replace(phase, sent=None, unaccounted="", may_erase=False)
    if phase.unaccounted == BACKSPACE:
        return advance(state.with_contact(needs_click=True), Accounting(resume, moment.now), moment)
    # The game may have heard the letter or not, so the Backspace goes wherever the letter went.
    taking_back = Accounting(resume, moment.now, news.marks, len(game.ledger.view.text))
    return keys.send(state, taking_back, moment, BACKSPACE)


def meeting(state: State, resume: Typing | AwaitingReply, news: News, moment: Moment) -> Step | None:
    """A panel or a caret that is new to this game is looked into before any key."""
    if not _strangers(state.playing, news):
        return None
    if news.panels and news.still < timing.LASTING:
        return Step(state, (Wait(timing.FRAME),))
    return advance(state.with_contact(needs_click=True), Accounting(resume, moment.now), moment)


def guarding(state: State, moment: Moment) -> Step | None:
    """Enter and Backspace do harm elsewhere, so even a familiar visitor since the last key costs a click."""
    game, news = state.playing, moment.scene.news
    is_safe = game.contact.is_users or game.contact.clicked_at >= game.keying.sent_at
    return keys.refocus(state, state.phase, moment) if news and news.intrusions and not is_safe else None


def advance(state: State, phase: Accounting, moment: Moment) -> Step:
    state, game, scene = state.to(phase), state.playing, moment.scene
    if scene.news is None:
        return Step(state, (comparing(game),))
    if phase.marks:
        return _after_taking_back(state, phase, scene.news, moment)
    if _has_strange_panel(game, scene.news):
        if scene.pages is None:
            return Step(state, (ReadPages(game.window, is_urgent=True), comparing(game)))
        # The message of a refusal is in the game's language.
        state = language.with_words_of(state, scene.pages)
        if scene.page and (step := _clearing(state, phase, _seen(game, scene.page, scene.news), moment)):
            return step
    if _is_only_a_strange_caret(game, scene.news):
        state = _unless_users(state, moment)
    return _resumed(state.with_lessons(visitors=game.lessons.visitors + _strangers(game, scene.news)), phase)


def _strangers(game: Game, news: News) -> tuple[Rect, ...]:
    def visits(place: Rect) -> int:
        return sum(
            place.overlap(old).area > _SAME_PLACE * place.union(old).area for old in game.lessons.visitors
        )

    return tuple(place for place in news.intrusions if visits(place) < _MOST_VISITS)


def _has_strange_panel(game: Game, news: News) -> bool:
    return not set(news.panels).isdisjoint(_strangers(game, news))


def _is_only_a_strange_caret(game: Game, news: News) -> bool:
    return bool(_strangers(game, news)) and not (news.panels or news.marks)


def _seen(game: Game, page: Page, news: News) -> Page:
    """Boards that grow push the page's own cards along, and those are not new."""
    return page.given(news.panels) if game.keying.beside in (None, game.ledger.view.sight.rect) else page


def _clearing(state: State, phase: Accounting, page: Page, moment: Moment) -> Step | None:
    """What cannot be closed and asks nothing is part of the page."""
    if not page.has_dialog:
        return None
    if step := clearing.attempt_in_game(state, page, moment, phase):
        return step
    # A slow game may answer a word with an alert after that word has been given up.
    may_be_an_alert = state.playing.refusals_in_row and clearing.may_be_another_program(state, page)
    if page.users_button or may_be_an_alert:
        wanted = clearing.yours_to_press(page)
    elif state.playing.contact.is_users:
        wanted = "you to close the dialog, or to click the board"
    else:
        return None
    if moment.now - phase.since >= moment.settings.wait:
        return ending.stopped(state, f"Stopped after waiting {moment.settings.wait:g} s for {wanted}.")
    notices = () if phase.is_announced else (Notice(f"Paused: waiting for {wanted}."),)
    return Step(state.to(replace(phase, is_announced=True)), (Wait(timing.SLOWEST_POLL),), notices)


def _after_taking_back(state: State, phase: Accounting, news: News, moment: Moment) -> Step:
    game = state.playing
    gone = [mark for mark in phase.marks if not any(mark.overlap(left).area for left in news.marks)]
    is_erased = len(game.ledger.view.text) < phase.shown or not phase.shown
    if not (gone and is_erased) and moment.now - phase.since < timing.LASTING + game.keying.patience(0):
        return Step(state, (comparing(game), Wait(timing.FRAME)))
    return _having_taken_back(state, phase, gone, news, moment)


def _having_taken_back(state: State, phase: Accounting, gone: list[Rect], news: News, moment: Moment) -> Step:
    game = state.playing
    # A dialog brings writing with it, and is still to be accounted for.
    has_panel = _has_strange_panel(game, news)
    state = state.with_contact(needs_click=game.contact.needs_click or bool(news.intrusions))
    if gone:
        echo = Rect.union(*gone)
        if game.contact.echo and not (game.contact.is_users or has_panel):
            return _despite_the_click(state, phase, echo, moment)
        contact = replace(state.playing.contact.interrupted(), echo=echo, needs_click=True)
        state = _unless_users(state.with_game(contact=contact), moment)
    elif not has_panel:
        state = state.with_lessons(harmless=game.lessons.harmless + phase.marks)
    return Step(state.to(replace(phase, marks=()))) if has_panel else _resumed(state, phase)


def _unless_users(state: State, moment: Moment) -> State:
    """The focus is taken back from the page, but not from the user."""
    return keys.yielding(state, moment) if keys.may_be_users(state, moment) else state


def _despite_the_click(state: State, phase: Accounting, echo: Rect, moment: Moment) -> Step:
    """The page sends every key to that place, which is either the game's own box or must get no more."""
    game, scene = state.playing, moment.scene
    assert isinstance(phase.resume, Typing)
    if not phase.shown and not game.keying.has_answered:
        return Step(state.with_contact(echo=echo).to(Diagnosing(replace(phase.resume, misses=1))))
    if not game.entry.shows_in_row and (step := text_box.correcting(state.with_contact(echo=echo))):
        return step
    if game.entry.by_clicks:
        # The game's own keys write there too, so it is the game's, as a board that a pane cuts is.
        return _resumed(
            state.with_lessons(harmless=(*game.lessons.harmless, echo.padded(echo.height))), phase
        )
    if scene.pages is None or scene.keys is None:
        return Step(state, (*keys.looking_for_keys(state), comparing(game)))
    if line := text_box.line_of(echo, game.ledger.view.sight, scene.pages):
        return _resumed(state.with_lessons(harmless=(*game.lessons.harmless, line)), phase)
    state = keys.with_screen_keys(state, moment)
    if keys.spots(state).keys() >= set(phase.resume.word):
        return keys.clicking(state.to(phase.resume)).asking(Mark())
    return ending.stopped(state, _HEARD)


def _resumed(state: State, phase: Accounting) -> Step:
    return Step(state.to(phase.resume), (Mark(),))
