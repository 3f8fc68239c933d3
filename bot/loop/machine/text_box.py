"""Takes a text box for the game's, and keeps track of it."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from bot.desktop.geometry import Rect
from bot.interpret.pages import Claim
from bot.loop.events import Notice
from bot.loop.machine import ending, trust
from bot.loop.machine.state import Choosing, Game, Moment, State, Step
from bot.loop.scene.model import Page, TextBox
from bot.loop.scene.requests import ReadPages
from bot.loop.scene.sight import Sight, word_in

_NARROWEST = 0.22
"""In widths of the grid. A scrap of a watermark can pass for a smaller box."""
_FARTHEST = 4
"""In rows of the grid."""


def adopting(state: State, page: Page, moment: Moment) -> Step | None:
    """Go over to the page's text box, if it is the game's."""
    game = state.playing
    box = None if game.keying.box else games_box(state, page, game.ledger.view.sight, moment)
    if box is None:
        return None
    notice = Notice("This game takes its words in a text box, so typing there.")
    return Step(state.to(Choosing(), game=using(game, box)), (), (notice,))


def games_box(state: State, page: Page, sight: Sight | None, moment: Moment) -> TextBox | None:
    """The box that is the game's. Where nothing says so, it must stand by an unplayed grid, or alone."""

    def is_placed(box: TextBox) -> bool:
        if sight is None:
            return len(page.text_boxes) == 1
        is_beside = box.rect.overlap(sight.rect.padded(_FARTHEST * sight.row_height)).area > 0
        is_unplayed = not any(word_in(board.rows[0]) for board in sight.boards)
        return is_beside and is_unplayed and box.rect.width >= _NARROWEST * sight.rect.width

    boxes = [
        box._replace(claim=Claim.GAMES) if moment.settings.has_text_box else box
        for box in page.text_boxes
        if trust.is_games_box(state, box, page, moment)
        and not (sight and sight.rect.contains(box.rect.centre))
    ]
    boxes = [box for box in boxes if box.claim is Claim.GAMES] or list(filter(is_placed, boxes))
    return nearest(boxes, sight.rect if sight else page.content) if boxes else None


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
    found = nearest(page.text_boxes, box.rect)._replace(claim=box.claim)
    # A word that was left in the box can pass for an icon, and so be cut off it.
    has_stayed = found.rect.overlap(box.rect.padded(1)) == found.rect
    keying = replace(game.keying, box=found._replace(rect=box.rect) if has_stayed else found, box_beside=rect)
    return Step(state.with_game(keying=keying, contact=replace(game.contact, needs_click=True)))


def nearest(boxes: Sequence[TextBox], rect: Rect) -> TextBox:
    centre = rect.centre
    return min(boxes, key=lambda box: dist((box.rect.centre.x, box.rect.centre.y), (centre.x, centre.y)))
