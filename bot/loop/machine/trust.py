"""How far a page has shown itself to be a game, which sets what the bot may do there."""

from enum import IntEnum, auto

from bot.desktop.interface import WindowId
from bot.interpret.pages import Claim
from bot.loop.machine.state import Lead, Moment, State
from bot.loop.scene.joining import is_unfinished, words_of
from bot.loop.scene.model import Find, Focus, Page, TextBox
from bot.loop.scene.sight import is_written, text_of
from solver.game.rules import usual_turns

_FEW_WORDS, _A_FEW_LINES, _SEVERAL_ROWS = 8, 20, 3


class Trust(IntEnum):
    NONE = auto()
    """Look, say what is there, and ask for a click."""
    LIKELY = auto()
    """Close dialogs, press a start button, and enter words while the page answers as a game does."""
    POINTED_OUT = auto()
    """The user has said that it is a game."""


def identity(page: Page) -> tuple[WindowId, object]:
    """What tells one tab from another: its title or, where the system gives none, its first words."""
    return page.window, page.title or page.words[:8]


def in_page(state: State, page: Page | None, moment: Moment) -> Trust:
    """A page needs a sign besides a grid, a box or a start button: on it, or on the page before."""
    if page is None or page.is_workplace:
        return Trust.NONE
    if moment.settings.is_pointed_out or state.pointed == (page.window, page.title):
        return Trust.POINTED_OUT
    if page.has_clues or (page.other_purpose and not page.names_a_game):
        return Trust.NONE
    has_sign = (
        page.names_a_game or _lead_to(state, page, moment) or _has_more_than_a_name(state, page, moment)
    )
    return Trust.LIKELY if has_sign else Trust.NONE


def passed_on(state: State, window: WindowId, moment: Moment) -> Lead | None:
    """A page passes on only the trust that it has, and closing a dialog earns none."""
    for page in moment.scene.pages or ():
        if page.window == window and in_page(state, page, moment) > Trust.NONE:
            return Lead(window, moment.scene.desk.heard, not _has_more_than_a_name(state, page, moment))
    return state.lead


def _lead_to(state: State, page: Page, moment: Moment) -> Lead | None:
    lead = state.lead
    return lead if lead and (lead.window, lead.heard) == (page.window, moment.scene.desk.heard) else None


def _has_more_than_a_name(state: State, page: Page, moment: Moment) -> bool:
    """A game's site puts its name on its forms and its articles too."""
    lead = _lead_to(state, page, moment)
    is_led_to = (lead is not None and not lead.has_only_a_name) or _is_opened(state, page, moment)
    has_rules = page.talks_of_guessing or page.brief.sets_a_task
    return has_rules or page.has_keyboard or is_led_to or _was_played(state, page)


def _was_played(state: State, page: Page) -> bool:
    earlier = state.earlier
    if earlier is None or not earlier.ledger.rows.played:
        return False
    return (earlier.window, earlier.find.title) == (page.window, page.title)


def in_board(state: State, find: Find, page: Page | None, moment: Moment) -> Trust:
    trust = in_page(state, page, moment)
    if moment.settings.is_pointed_out or trust is Trust.POINTED_OUT:
        return Trust.POINTED_OUT
    if not moment.settings.has_hands:
        return Trust.NONE if find.is_odd else Trust.LIKELY
    if page is None or _has_unexplained_letters(find, page):
        return Trust.NONE
    if not _has_more_than_a_name(state, page, moment) and _may_be_a_code_or_a_picture(find, page):
        return Trust.NONE
    if len(find.sight.boards[0].rows) < usual_turns():
        return Trust.NONE if _may_be_a_short_form(state, find, page) else trust
    return Trust.LIKELY if _looks_like_a_game(find, page) else trust


def _looks_like_a_game(find: Find, page: Page) -> bool:
    """Any other use of so tall a grid would take words to explain. An odd shape needs both signs."""
    is_described = find.sight.boards[0].cols in page.brief.letter_counts and len(page.words) <= _A_FEW_LINES
    signs = (is_terse(page), page.talks_of_words or (is_described and not find.sight.letters.strip()))
    return not (page.other_purpose or page.is_workplace) and (all if find.is_odd else any)(signs)


def _may_be_a_code_or_a_picture(find: Find, page: Page) -> bool:
    """A code's boxes take letters just as a row does, and a finished board cannot be asked with one."""
    if any(board.scored for board in find.reading.boards):
        is_plain = is_terse(page) and not page.other_purpose
        return not is_unfinished(find) and (page.is_article or not (is_plain or page.cheers))
    rows, is_unexplained = len(find.sight.boards[0].rows), page.is_article or not page.talks_of_words
    return rows < (usual_turns() if is_unexplained else _SEVERAL_ROWS) and not is_terse(page)


def _may_be_a_short_form(state: State, find: Find, page: Page) -> bool:
    """A bank has a row of boxes, a keyboard and talk of attempts too, and so may a game's own sign-in."""
    is_told = (
        (page.names_a_game and page.talks_of_words)
        or page.talks_of_guessing
        or state.lead
        or state.opening
        or state.earlier
    )
    is_one_row = len(find.sight.boards[0].rows) == 1 and not words_of(find)
    has_keys_below = page.has_keyboard and not find.is_clear_below
    return bool(page.other_purpose) or (is_one_row and not (is_told or has_keys_below or is_terse(page)))


def _names_another_use(page: Page) -> bool:
    """Whatever else has a grid of a game's shape also has words to say what it is for."""
    return not (is_terse(page) or page.talks_of_words) or bool(page.other_purpose) or page.is_workplace


def is_terse(page: Page) -> bool:
    """It has too few words to ask for a code, or has a game's number pad."""
    return len(page.words) <= _FEW_WORDS or page.has_digit_pad


def is_games_box(state: State, box: TextBox, page: Page, moment: Moment) -> bool:
    """An article or a forum can name a game too, so there the name alone does not make a box the game's."""
    trust = in_page(state, page, moment)
    if moment.settings.has_text_box and not page.is_workplace:
        return trust is not Trust.NONE or (box.is_empty and state.opening is None)
    if trust is Trust.NONE or box.claim is Claim.FOREIGN or not box.is_empty:
        return False
    return box.claim is Claim.GAMES or not (page.is_article or page.other_purpose)


def may_clear(state: State, page: Page, own: list[Find], moment: Moment) -> bool:
    """Before a game has been joined. `own` are the finds on that page."""
    earlier = state.earlier if state.is_earlier_over else None
    if page.is_workplace or (earlier and earlier.window != page.window):
        return False
    trust = max((in_page(state, page, moment), *(in_board(state, find, page, moment) for find in own)))
    return trust is Trust.POINTED_OUT or (trust is Trust.LIKELY and (page.is_browser or bool(own)))


def may_be_a_form(state: State, page: Page | None, moment: Moment) -> bool:
    """Whether only its shape or its site's name speaks for a grid. Then none of its cells is clicked."""
    if page is None or (trust := in_page(state, page, moment)) is Trust.POINTED_OUT:
        return False
    return trust is Trust.NONE or (
        _names_another_use(page) and not _has_more_than_a_name(state, page, moment)
    )


def is_still_the_game(state: State, page: Page) -> bool:
    """In mid-game."""
    game = state.playing
    is_same_tab = page.is_tab_of(game.find.title, game.ledger.view.sight)
    return not page.is_workplace and (is_same_tab or page.names_a_game)


def _is_opened(state: State, page: Page, moment: Moment) -> bool:
    """Whether it is the page that the bot opened: new since then, in front, and not the user's choice."""
    opening, desk = state.opening, moment.scene.desk
    if opening is None or identity(page) in opening.pages or desk.heard != opening.heard:
        return False
    return page.is_browser and desk.focus(page.window) is not Focus.OTHER


def _has_unexplained_letters(find: Find, page: Page) -> bool:
    """A game has letters in its marked rows and its next one, and at most a given letter below those."""
    played, blank = max(len(board.scored) for board in find.reading.boards), find.sight.blank
    looks = [look for board in find.reading.boards for row in board.scored for look in row.looks]
    may_be_absent = page.talks_of_guessing or (page.has_keyboard and played == 1)
    if looks and blank and not may_be_absent and all(look.resembles(blank) for look in looks):
        return True
    below = (row for board in find.sight.boards for row in board.rows[played + 1 :])
    return any(sum(map(is_written, text_of(row))) > 1 for row in below)
