"""Clears the way to a board that has not been joined yet, in a window that is surely a game's."""

from dataclasses import replace

from bot.interpret.pages import Claim
from bot.loop import timing
from bot.loop.machine import clearing, language, moves, trust
from bot.loop.machine.moves import Move
from bot.loop.machine.state import Finding, Moment, State, Step
from bot.loop.scene.joining import is_unfinished, words_of
from bot.loop.scene.model import Find, Page

_NOTCHES = 3


def attempt(state: State, phase: Finding, moment: Moment) -> Step | None:
    """One try, on a look that is fresh."""
    scene, afresh = moment.scene, replace(phase, finds=None, pages=None)
    hidden = [f.window for f in scene.finds or () if f.is_overlapped and scene.desk.focused != f.window]
    if step := clearing.attempt(state, map(moves.raising, hidden), afresh, moment):
        return step
    # Someone who has taken over after a game starts the next one themselves.
    if state.earlier and (state.earlier.contact.is_users or state.earlier.contact.heard != scene.desk.heard):
        return None
    pages = [page for page in scene.pages or () if trust.may_clear(state, page, phase.finds_on(page), moment)]
    choices = [move for page in pages for move in _ways_in(state, phase, page, moment)]
    # The rules of a game tell its language best, and they are about to be closed.
    return clearing.attempt(language.having_read(state, pages), choices, afresh, moment)


def _ways_in(state: State, phase: Finding, page: Page, moment: Moment) -> list[Move]:
    own, may_clear = phase.finds_on(page), moment.settings.clears_obstacles
    idle = moment.now - max((phase.since, *(attempt.at for attempt in state.attempts)))
    has_dialog = page.has_dialog or (idle >= timing.GRACE and _may_hide_a_dialog(state, page, own, moment))
    choices = list(moves.closing(state, replace(page, has_dialog=has_dialog), moment)) if may_clear else []
    if state.is_earlier_over:
        # The button may be in an end dialog that is yet to open.
        is_due = has_dialog or moment.now - phase.since >= timing.END_DIALOG
        return _new_game(page, own) + choices * is_due
    if may_clear and _may_lie_lower(page, own):
        begun = (f for f in own if f.reading.at_rest or f.sight.rect.y < page.content.centre.y)
        notches = min([_NOTCHES, *(moves.notches_above(find.sight, page) for find in begun)])
        choices += [moves.scrolling(page, notches)] * (notches > 0)
    return choices + _new_game(page, own) * _wants_new_game(state, page, own, choices, moment)


def _wants_new_game(state: State, page: Page, own: list[Find], others: list[Move], moment: Moment) -> bool:
    if own:
        return moment.settings.games != 1 and not any(map(is_unfinished, own))
    # With no board anywhere on the page, New game is how it starts.
    has_board = page.has_keyboard or page.text_boxes or state.earlier
    is_spent = all(len(moves.tries(state, move)) >= move.most for move in others)
    return moment.settings.clears_obstacles and is_spent and not (page.users_button or has_board)


def _new_game(page: Page, own: list[Find]) -> list[Move]:
    """Its button, unless that would throw a half-played game away."""
    is_begun = any(words_of(find) and is_unfinished(find) and find.reading.at_rest for find in own)
    return [moves.pressing(page, page.new_game)] if page.new_game and not is_begun else []


def _may_hide_a_dialog(state: State, page: Page, own: list[Find], moment: Moment) -> bool:
    """A dialog with no outline to trace still hides the board, and Escape does a game's page no harm."""
    has_rules = page.has_keyboard and page.brief.has_legend
    whole = (f for f in own if not has_rules or trust.in_board(state, f, page, moment) > trust.Trust.NONE)
    has_board = any(find.reading.at_rest for find in whole) or _has_games_box(page)
    is_games = page.names_a_game or page.talks_of_guessing or has_rules
    return page.is_browser and is_games and not has_board and not page.safe_buttons


def _may_lie_lower(page: Page, own: list[Find]) -> bool:
    """Whether the board may be below the fold. What passes for a dialog with no buttons may be the rules."""
    if page.safe_buttons or (page.has_dialog and page.users_button) or (_has_games_box(page) and not own):
        return False
    whole = [find for find in own if find.reading.at_rest or find.sight.rect.y < page.content.centre.y]
    return not any(find.has_room_below and not moves.is_short_and_low(find.sight, page) for find in whole)


def _has_games_box(page: Page) -> bool:
    return any(box.claim is Claim.GAMES for box in page.text_boxes)
