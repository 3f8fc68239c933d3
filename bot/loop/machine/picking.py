"""Picks a game that is less than a whole grid: a short or finished one, one row, a text box, or bare page."""

from bot.desktop.geometry import Rect
from bot.interpret import Reading
from bot.interpret.pages import Claim
from bot.loop.machine import text_box, trust
from bot.loop.machine.state import Finding, Moment, State
from bot.loop.machine.trust import Trust
from bot.loop.rows.following import keeps_colours
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene import joining
from bot.loop.scene.model import Find, Page
from bot.loop.scene.sight import Sight
from solver.game.rules import usual_turns

# In desktop units.
_SLACK, _USUAL_TILE = 4, 60


def is_whole(find: Find, moment: Moment) -> bool:
    """A few rows may be what a dialog or the fold leaves of a board, or a dialog's examples."""
    missing = usual_turns() - len(find.sight.boards[0].rows)
    is_cut = not find.has_room_below and (missing > 0 or not find.is_clear_below)
    is_short = (missing > 1 or is_cut) and not moment.settings.is_pointed_out
    return not (moment.settings.has_hands and (is_short or moment.settings.has_text_box))


def lesser_game(state: State, phase: Finding, finds: list[Find], moment: Moment) -> Find | None:
    """The pages must have been read, to know that nothing is in the way."""
    find, settings = _likeliest(state, phase, finds, moment), moment.settings
    if find and settings.has_hands and not settings.is_pointed_out:
        return None if _is_a_dialogs(find, phase.page_of(find)) else find
    return find


def _likeliest(state: State, phase: Finding, finds: list[Find], moment: Moment) -> Find | None:
    settings, has_lasted = moment.settings, phase.has_lasted(moment)
    games = joining.contenders(finds, is_pointed_out=settings.is_pointed_out)
    if phase.pages is None and (settings.has_hands or games):
        return None
    if games and (find := _best_of(state, phase, games, moment)):
        return find
    if len(bare := list(filter(joining.is_bare_row, finds))) == 1 and has_lasted:
        return bare[0]
    if games or not settings.has_hands or not (has_lasted or settings.has_text_box):
        return None
    return _lone_box(state, phase, moment) or _unmarked_board(state, phase, moment)


def _is_a_dialogs(find: Find, page: Page | None) -> bool:
    """Whether one empty row, which has no colours to dim, is under a dialog or on one of the user's."""
    if page is None or not page.has_dialog or not joining.is_bare_row(find):
        return False
    return bool(page.users_button) or not (page.dialog and page.dialog.contains(find.sight.rect.centre))


def _best_of(state: State, phase: Finding, games: list[Find], moment: Moment) -> Find | None:
    def is_plain(find: Find) -> bool:
        # A dialog that cannot be cleared may be only a card around the game.
        page = phase.page_of(find)
        is_busy = page is not None and (page.has_dialog or bool(page.safe_buttons))
        return not is_busy or len(find.sight.boards[0].rows) >= usual_turns()

    has_lasted = phase.has_lasted(moment)
    if joining.is_unfinished(games[0]):
        return games[0] if len(games) == 1 and (is_plain(games[0]) or has_lasted) else None
    finished = max(games, key=lambda find: find.sight.rect.area)
    is_calm = has_lasted and all(find.reading.at_rest for find in phase.finds or ())
    if not (is_calm and is_plain(finished)) or _is_an_advertisement(state, phase.page_of(finished)):
        return None
    return finished if _takes_finished(state, finished, moment) else None


def _is_an_advertisement(state: State, page: Page | None) -> bool:
    """Beside a start button with a price, a finished board is only a picture."""
    return page is not None and bool(page.users_button) and not (page.has_dialog or state.earlier)


def _takes_finished(state: State, find: Find, moment: Moment) -> bool:
    if state.earlier and not state.is_earlier_over:
        return _continues(state.earlier.ledger, find)
    # One row alone is a logo far more often than a game that was won at once.
    if len(find.sight.boards[0].rows) == 1:
        return False
    # Someone who starts the dry run beside a finished game is about to open a new one.
    return moment.settings.games == 1 and moment.settings.wait != float("inf")


def _continues(ledger: Ledger, find: Find) -> bool:
    """Yesterday's game can start with the same word, so it must be in the place or the colours of ours."""
    rows, old = ledger.rows, ledger.view.sight
    if not rows.played or joining.words_of(find)[: rows.played] != rows.words:
        return False
    if len(find.sight.boards) != len(rows.boards) or abs(find.sight.rect.width - old.rect.width) > _SLACK:
        return False
    return find.sight.rect.overlap(old.rect).area > 0 or all(
        keeps_colours(find.sight.boards[number], rows, number, 0) for number in rows.unsolved_boards
    )


def _lone_box(state: State, phase: Finding, moment: Moment) -> Find | None:
    """A stand-in for a game that shows no grid until its first guess."""

    def may_be_all(page: Page) -> bool:
        # Beside a grid that is not trusted, or cannot be read, a box is hardly the whole game.
        has_grid = any(find.reading.at_rest for find in phase.finds_on(page))
        return (page.is_browser or moment.settings.has_text_box) and not (page.has_dialog or has_grid)

    pages = filter(may_be_all, phase.pages or ())
    boxes = [(page, box.rect) for page in pages if (box := text_box.games_box(state, page, None, moment))]
    boxes = [pair for pair in boxes if trust.in_page(state, pair[0], moment) is not Trust.NONE] or boxes
    return _stand_in(*boxes[0]) if len(boxes) == 1 else None


def _unmarked_board(state: State, phase: Finding, moment: Moment) -> Find | None:
    """A stand-in at a bare place, on a page that has a game's keys or prompt, or was pointed at."""

    def may_hold_one(page: Page) -> bool:
        level = trust.in_page(state, page, moment)
        has_prompt = any(box.claim is Claim.GAMES for box in page.undrawn_boxes)
        has_keys = page.is_browser and (page.has_keyboard or has_prompt)
        is_busy = page.has_dialog or page.safe_buttons or page.users_button or page.other_purpose
        is_wanted = level is Trust.POINTED_OUT or (level is Trust.LIKELY and has_keys)
        # Dots that hold the slots' places can pass for scraps of a grid, as a form's boxes do.
        has_grid = any(f.sight.letters.strip() or not page.talks_of_guessing for f in phase.finds_on(page))
        return is_wanted and not is_busy and not has_grid

    if state.earlier or not phase.has_lasted(moment):
        return None
    for page in filter(may_hold_one, phase.pages or ()):
        if spot := page.bare_spot:
            return _stand_in(page, Rect(spot.x, spot.y, 0, 0).padded(_USUAL_TILE // 2))
    return None


def _stand_in(page: Page, place: Rect) -> Find:
    sight = Sight((), page.content, (0, 0, 0), stand_in=place)
    return Find(page.window, sight, Reading("none"), title=page.title)
