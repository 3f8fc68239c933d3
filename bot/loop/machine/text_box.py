"""When a text box may be taken for the game's. A picture above a chat box looks just the same."""

from dataclasses import replace
from math import dist

from bot.desktop.geometry import Rect
from bot.loop.events import Notice
from bot.loop.machine import ending
from bot.loop.machine.belonging import is_vouched_for
from bot.loop.machine.state import Choosing, Game, Moment, State, Step
from bot.loop.scene.model import Page, TextBox
from bot.loop.scene.requests import ReadPages

_NARROWEST, _WIDEST = 0.22, 1.35
"""In widths of the grid."""
_FARTHEST = 4
"""In rows of the grid."""


def adopting(state: State, page: Page, moment: Moment) -> Step | None:
    """Go over to the page's text box, if the user said so or everything speaks for it."""
    game = state.playing
    sight = game.ledger.view.sight
    if game.keying.box or not page.text_boxes:
        return None
    box = nearest(page, sight.rect)
    is_beside = box.rect.overlap(sight.rect.padded(_FARTHEST * sight.row_height)).area > 0
    # A scrap of a watermark can pass for a small box, and a row of the grid for a large one.
    is_box = _NARROWEST <= box.rect.width / sight.rect.width <= _WIDEST and not sight.rect.contains(
        box.rect.centre
    )
    is_likely = is_beside and is_box and not game.ledger.rows.played
    if not moment.settings.has_text_box and not (
        is_likely and box.is_empty and is_vouched_for(state, page, moment)
    ):
        return None
    notice = Notice("This game takes its words in a text box, so typing there.")
    return Step(state.to(Choosing(), game=using(game, box)), (), (notice,))


def using(game: Game, box: TextBox) -> Game:
    """A letter that stands in the grid before any was sent is the first letter, given."""
    text = game.ledger.view.text
    return replace(
        game,
        keying=replace(
            game.keying,
            box=box,
            box_beside=game.ledger.view.sight.rect,
            is_clicking=False,
            selects_tiles=False,
        ),
        lessons=replace(game.lessons, given=text if len(text) == 1 and text.isalpha() else ""),
        contact=replace(game.contact, needs_click=True, owns_row=False),
    )


def following(state: State, moment: Moment) -> Step | None:
    """Find the box again once the boards have moved or grown, so that no click goes to where it was."""
    game = state.playing
    box, rect = game.keying.box, game.ledger.view.sight.rect
    if box is None or game.keying.box_beside == rect:
        return None
    if moment.scene.pages is None:
        return Step(state, (ReadPages(game.window, is_urgent=True),))
    page = next((page for page in moment.scene.pages if page.text_boxes), None)
    if page is None:
        return ending.stopped(
            state, "The game's text box has gone from view; scroll to it, and run this again."
        )
    keying = replace(game.keying, box=nearest(page, box.rect), box_beside=rect)
    return Step(state.with_game(keying=keying, contact=replace(game.contact, needs_click=True)))


def nearest(page: Page, rect: Rect) -> TextBox:
    centre = rect.centre
    return min(
        page.text_boxes, key=lambda box: dist((box.rect.centre.x, box.rect.centre.y), (centre.x, centre.y))
    )
