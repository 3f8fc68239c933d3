"""While no game can be joined: says what is wanted of the user, takes their click, and gives up in time."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.actions import Action, Wait
from bot.loop.events import Notice
from bot.loop.machine import clearing, ending, trust
from bot.loop.machine.state import Finding, Moment, Pointed, State, Step
from bot.loop.scene import joining
from bot.loop.scene.model import Find, Page
from bot.loop.scene.requests import ReadPages, Survey

_BOARD = "a board (open a game, and close any dialog over it)"
_FRESH_BOARD = "a fresh board (start the next game)"
_CLICK = "a click on the board"
_UNSEEN_BOARD = f"{_CLICK}, if this page has one (it names a game, but no board can be made out)"


def waiting(state: State, phase: Finding, doubted: list[Find], moment: Moment) -> Step:
    settings, waited = moment.settings, moment.now - phase.since
    wanted = _FRESH_BOARD if state.is_earlier_over else _what_is_wanted(state, phase, doubted, moment)
    began = max((phase.since, *(attempt.at for attempt in state.attempts[:1])))
    has_board = any(find.reading.at_rest or joining.is_bare_row(find) for find in phase.finds or ())
    if moment.now - began >= settings.wait + timing.GRACE * has_board:
        return ending.stopped(state, _none_in_time(phase, wanted, settings.wait))
    trims = not has_board and _may_be_cut(phase, moment)
    actions: tuple[Action, ...] = (Survey(trims=trims), Wait(timing.SLOWEST_POLL))
    if settings.has_hands or has_board:
        is_early = waited < timing.PAGE_LOAD + 2 * len(state.attempts)
        actions += (ReadPages(is_urgent=phase.pages is None and is_early),)
    if waited < timing.SILENT_WAIT + timing.END_DIALOG * state.is_earlier_over or wanted == phase.announced:
        return Step(state, actions)
    asked_after = moment.scene.desk.heard if wanted.startswith(_CLICK) else None
    phase = replace(phase, announced=wanted, asked_after=asked_after)
    return Step(state.to(phase), actions, (Notice(f"Waiting for {wanted}."),))


def _may_be_cut(phase: Finding, moment: Moment) -> bool:
    """With nothing on the page to clear away, it is a scrolling pane that hides part of a row."""
    is_uncovered = phase.pages is not None and not any(p.has_dialog or p.safe_buttons for p in phase.pages)
    return moment.settings.has_hands and is_uncovered and phase.has_lasted(moment)


def with_click(state: State, phase: Finding, moment: Moment) -> State:
    """A click counts only on the board, and only once it has been asked for."""
    click = moment.scene.desk.click
    if click and phase.asked_after is not None and click.number > phase.asked_after:
        for find in phase.finds or ():
            if find.window == click.window and find.sight.rect.contains(click.point):
                return replace(state, pointed=Pointed(find.window, find.title))
        for page in _boardless(phase):
            is_in_box = any(box.rect.contains(click.point) for box in page.text_boxes)
            if page.window == click.window and page.content.contains(click.point) and not is_in_box:
                return replace(state, pointed=Pointed(page.window, page.title))
    return state


def _what_is_wanted(state: State, phase: Finding, doubted: list[Find], moment: Moment) -> str:
    for page in phase.pages or ():
        if page.users_button and trust.may_clear(state, page, phase.finds_on(page), moment):
            return clearing.yours_to_press(page)
    if not moment.settings.has_hands:
        return _BOARD
    for find in filter(_may_be_played, doubted):
        if (own := phase.page_of(find)) and not own.is_workplace:
            return _a_sign_for(find, own, moment)
    is_unseen = phase.has_lasted(moment) and moment.scene.desk.hears_user and _boardless(phase)
    return _UNSEEN_BOARD if is_unseen else _BOARD


def _may_be_played(find: Find) -> bool:
    return joining.is_bare_row(find) or (find.reading.at_rest and joining.is_unfinished(find))


def _a_sign_for(find: Find, page: Page, moment: Moment) -> str:
    board = find.sight.boards[0]
    sign = f"its page says '{page.other_purpose}'" if page.other_purpose else "no sign of a word game"
    seen = f"a grid of {len(board.rows)} by {board.cols} is in view, but {sign}"
    if not moment.scene.desk.hears_user:
        return f"a surer board ({seen}; if it is a game, give {joining.regions([find])})"
    return f"{_CLICK}, if it is a game ({seen})"


def _boardless(phase: Finding) -> list[Page]:
    pages = [p for p in phase.pages or () if p.names_a_game and p.is_browser and not p.is_article]
    return [page for page in pages if not page.has_dialog and not phase.finds_on(page)]


def _none_in_time(phase: Finding, wanted: str, wait: float) -> str:
    if wanted not in (_BOARD, _UNSEEN_BOARD):
        return f"Stopped after waiting {wait:g} s for {wanted}."
    if cause := _why_unread(phase):
        return f"No board could be read within {wait:g} s: {cause}."
    cure = "open a game where it can be seen, or raise --wait"
    if any(page.names_a_game and page.text_boxes for page in phase.pages or ()):
        cure = "if the game shows none until a word is sent from its text box, give --text-box"
    has_finished = any(not joining.is_unfinished(find) for find in phase.finds or ())
    return f"No {'unfinished ' * has_finished}board came into view within {wait:g} s; {cure}."


def _why_unread(phase: Finding) -> str:
    if any(page.has_dialog and (page.names_a_game or phase.finds_on(page)) for page in phase.pages or ()):
        return "a dialog is in the way; close it, and run this again"
    doubt = next((find.reading.reason for find in phase.finds or () if not find.reading.at_rest), "")
    cure = "" if ";" in doubt else "; bring all of it into view, and close anything over it"
    return doubt and f"{doubt[0].lower()}{doubt[1:].rstrip('.')}{cure}"
