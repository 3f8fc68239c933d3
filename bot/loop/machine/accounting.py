"""Accounts for what changed outside the board, before another key goes out.

Writing that came with a letter, and leaves with a Backspace, is something else hearing the keys. A new panel
is a dialog to close, or else may have taken the focus, which a click on the board takes back.
"""

from dataclasses import replace

from bot.desktop.geometry import Rect
from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.events import Notice
from bot.loop.machine import clearing, diagnosing, ending, keys
from bot.loop.machine.state import Accounting, Diagnosing, Game, Moment, State, Step, Typing
from bot.loop.scene.model import News, Page
from bot.loop.scene.requests import Compare, Mark, ReadPages

_SAME_PANEL = 0.6
_HEARD = (
    "Another box on the page takes every key that the game gets, and the game has no keys to click; "
    "close that box, and run this again."
)


def comparing(game: Game) -> Compare:
    """The request for the news, with the places where change is expected."""
    sight, keying = game.ledger.view.sight, game.keying
    places = [sight.rect.padded(sight.row_height // 3), *game.lessons.harmless]
    if keying.box:
        places.append(keying.box.rect.padded(keying.box.rect.height // 4))
    if keying.screen_keys and keying.screen_keys.beside == sight.rect:
        spots = keying.screen_keys.spots.values()
        places += [Rect(spot.x, spot.y, 0, 0).padded(sight.row_height // 2) for spot in spots]
    return Compare(tuple(places))


def holding(state: State, phase: Typing, news: News, moment: Moment) -> Step | None:
    """The step that comes before any further key, if something is not accounted for."""
    game = state.playing
    marks = news.marks if phase.unaccounted and not game.keying.is_clicking else ()
    if not marks and not _new_panels(game, news):
        return None
    if news.still < timing.LASTING:
        return Step(state, (Wait(timing.FRAME),))
    resume = replace(phase, sent=None, unaccounted="", may_erase=False)
    if marks and phase.unaccounted != BACKSPACE:
        # The game may have heard the letter or not, so the Backspace goes wherever the letter went.
        taking_back = Accounting(resume, moment.now, marks, len(game.ledger.view.text))
        return keys.send(state, taking_back, moment, BACKSPACE)
    return Step(_refocusing(state).to(Accounting(resume, moment.now)))


def advance(state: State, phase: Accounting, moment: Moment) -> Step:
    game, news = state.playing, moment.scene.news
    if news is None:
        return Step(state, (comparing(game),))
    if phase.marks:
        return _after_taking_back(state, phase, news, moment)
    if not (panels := _new_panels(game, news)):
        return _resumed(state, phase)
    if moment.scene.pages is None:
        return Step(state, (ReadPages(game.window, is_urgent=True), comparing(game)))
    page = next(iter(moment.scene.pages), None)
    if page and page.has_dialog and (step := _clearing(state, phase, page, moment)):
        return step
    return _resumed(
        state.with_game(lessons=replace(game.lessons, panels=game.lessons.panels + panels)), phase
    )


def _new_panels(game: Game, news: News) -> tuple[Rect, ...]:
    def is_known(panel: Rect) -> bool:
        return any(
            panel.overlap(old).area > _SAME_PANEL * panel.union(old).area for old in game.lessons.panels
        )

    return tuple(panel for panel in news.panels if not is_known(panel))


def _clearing(state: State, phase: Accounting, page: Page, moment: Moment) -> Step | None:
    """What cannot be closed and asks nothing is part of the page."""
    if step := clearing.attempt_in_game(state, page, moment, resume=phase):
        return step
    if not page.users_button:
        return None
    wanted, waited = clearing.yours_to_press(page), moment.now - phase.since
    if waited >= moment.settings.wait:
        return ending.stopped(state, f"Stopped after waiting {moment.settings.wait:g} s for {wanted}.")
    notices = () if phase.is_announced else (Notice(f"Paused: waiting for {wanted}."),)
    return Step(state.to(replace(phase, is_announced=True)), (Wait(timing.SLOWEST_POLL),), notices)


def _after_taking_back(state: State, phase: Accounting, news: News, moment: Moment) -> Step:
    game = state.playing
    gone = [mark for mark in phase.marks if not any(mark.overlap(left).area for left in news.marks)]
    is_erased = len(game.ledger.view.text) < phase.shown or not phase.shown
    if not (gone and is_erased) and moment.now - phase.since < timing.LASTING + game.keying.patience(0):
        return Step(state, (comparing(game), Wait(timing.FRAME)))
    if not gone:
        lessons = replace(game.lessons, harmless=game.lessons.harmless + phase.marks)
        return _resumed(state.with_game(lessons=lessons), phase)
    echo = Rect.union(*gone)
    if game.contact.echo and not game.contact.is_wary:
        return _despite_the_click(state, phase, echo, moment)
    contact = replace(game.contact, echo=echo)
    if keys.is_blind(state, moment):
        # Nothing says whether the page moved the focus or the user did.
        contact = replace(contact, awaits_user=True, pointer=moment.scene.desk.pointer)
    return _resumed(_refocusing(state.with_game(contact=replace(contact, is_wary=False))), phase)


def _despite_the_click(state: State, phase: Accounting, echo: Rect, moment: Moment) -> Step:
    """The page sends every key to that place, which is either the game's own box or must get no more."""
    game, scene = state.playing, moment.scene
    if not phase.shown and game.keying.slowest is None:
        return Step(state.to(Diagnosing(replace(phase.resume, misses=1))))
    if scene.pages is None or scene.keys is None:
        return Step(state, (*keys.looking_for_keys(state), comparing(game)))
    board, reach = game.ledger.view.sight.rect, 3 * echo.height
    is_foreign = any(aside.overlap(echo.padded(reach)).area for page in scene.pages for aside in page.asides)
    if not is_foreign and board.x - reach <= echo.x <= board.right:
        line = replace(board, y=echo.y, height=echo.height).union(echo).padded(echo.height)
        lessons = replace(game.lessons, harmless=(*game.lessons.harmless, line))
        return _resumed(state.with_game(lessons=lessons), phase)
    state = keys.with_screen_keys(state, moment)
    if all(keys.spot_of(state, letter) for letter in phase.resume.word):
        return diagnosing.clicking(state.to(phase.resume)).asking(Mark())
    return ending.stopped(state, _HEARD)


def _refocusing(state: State) -> State:
    return state.with_game(contact=replace(state.playing.contact, needs_click=True))


def _resumed(state: State, phase: Accounting) -> Step:
    return Step(state.to(phase.resume), (Mark(),))
