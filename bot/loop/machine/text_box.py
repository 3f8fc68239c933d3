"""Takes a text box for the game's, and keeps track of it."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from bot.desktop.geometry import Rect
from bot.interpret.pages import Claim
from bot.loop.entry.ways import BoxEntry, Entry
from bot.loop.events import Notice
from bot.loop.lessons import Lessons
from bot.loop.machine import ending, trust
from bot.loop.machine.state import Choosing, Game, Moment, State, Step
from bot.loop.scene.model import Page, TextBox
from bot.loop.scene.requests import ReadPages
from bot.loop.scene.sight import Sight, word_in

_NARROWEST = 0.22
"""In widths of the grid. A scrap of a watermark can pass for a smaller box."""
_FARTHEST = 4
"""In rows of the grid."""
_LABEL_REACH = 3
"""In heights of a letter."""
_SAME_HEIGHT = 0.25
_GONE = "The game's text box has gone from view; scroll to it, and run this again."


def adopting(state: State, page: Page, moment: Moment) -> Step | None:
    """Go over from the row to a box that is drawn, or to the bare line in which the letter showed."""
    game = state.playing
    box = games_box(state, _with_bare_box(page, game), game.ledger.view.sight, moment)
    return box and _going_over(state, box)


def trying_undrawn(state: State, page: Page | None, moment: Moment) -> Step | None:
    """When nothing else has taken a letter, a placeholder or a bare rule gets a click and one more."""
    game = state.playing
    if page is None or not game.entry.shows_in_row or game.contact.is_users:
        return None
    sight = game.ledger.view.sight
    meant = tuple(box for box in page.undrawn_boxes if box.claim is not Claim.FOREIGN)
    box = games_box(state, replace(page, text_boxes=meant), sight if sight.boards else None, moment)
    return box and _going_over(state, box)


def _going_over(state: State, box: TextBox) -> Step:
    notice = Notice("This game seems to take its words in a text box, so typing there.")
    return Step(state.to(Choosing(), game=using(state.playing, box)), (), (notice,))


def correcting(state: State) -> Step | None:
    """A letter that missed the box showed on its line, which is then longer, or in the row after all."""
    game, echo = state.playing, state.playing.contact.echo
    entry = game.entry
    if not isinstance(entry, BoxEntry):
        return None
    if len(game.ledger.view.text) > len(game.lessons.given):
        return Step(state.with_game(entry=Entry(by_clicks=entry.by_clicks)).to(Choosing()))
    rect, reach = entry.box.rect, _LABEL_REACH * entry.box.rect.height
    if not echo or not replace(rect, x=rect.x - reach, width=rect.width + 2 * reach).contains(echo.centre):
        return None
    line = replace(rect, x=echo.x - echo.height, width=echo.width + 2 * echo.height).union(rect)
    return (
        Step(state.to(Choosing(), game=using(game, entry.box._replace(rect=line)))) if line != rect else None
    )


def _with_bare_box(page: Page, game: Game) -> Page:
    echo = game.contact.echo
    line = echo and line_of(echo, game.ledger.view.sight, (page,))
    if not echo or not line or any(box.rect.overlap(echo).area for box in page.text_boxes):
        return page
    # The game's own keys write only in its own box.
    claim = Claim.GAMES if game.entry.by_clicks else Claim.UNMARKED
    near = [box for box in page.undrawn_boxes if line.contains(box.rect.centre)]
    box = _nearest(near, echo) if near else TextBox(_round(echo, game.ledger.view.sight), True, None)
    rect = box.rect if box.rect.contains(echo.centre) else box.rect.union(echo.padded(echo.height // 2))
    return replace(page, text_boxes=(*page.text_boxes, box._replace(rect=rect, claim=claim)))


def _round(echo: Rect, sight: Sight) -> Rect:
    """Room for a word that starts or is centred where a letter showed, or where a placeholder gave way."""
    height = max(echo.height, sight.row_height // 3)
    word = Rect(echo.centre.x - 3 * height, echo.centre.y - height, 9 * height, 2 * height)
    return echo.padded(height // 2) if echo.width > word.width // 2 else word


def line_of(echo: Rect, sight: Sight, pages: Sequence[Page]) -> Rect | None:
    """The line of text in which a letter showed, if it is in the board's column and has no other purpose."""
    board, reach = sight.rect, _LABEL_REACH * echo.height
    is_foreign = any(aside.overlap(echo.padded(reach)).area for page in pages for aside in page.asides)
    if is_foreign or not board.x - reach <= echo.x <= board.right:
        return None
    return replace(board, y=echo.y, height=echo.height).union(echo).padded(2 * echo.height // 3)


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
    return (
        _first_of_its_like(_nearest(boxes, sight.rect if sight else page.content), boxes) if boxes else None
    )


def using(game: Game, box: TextBox) -> Game:
    """A letter that stands in the grid before any was sent is the first letter, given."""
    text = game.ledger.view.text
    return replace(
        game,
        entry=BoxEntry(box=box, beside=game.ledger.view.sight.rect),
        lessons=replace(game.lessons, given=text if len(text) == 1 and text.isalpha() else ""),
        contact=replace(game.contact, needs_click=True, owns_row=False, echo=None),
    )


def following(state: State, moment: Moment) -> Step | None:
    """Find the box again once the page may have moved it, so that no click goes to where it was."""
    entry, boards = state.playing.entry, state.playing.ledger.view.sight.rect
    refusals = len(state.playing.lessons.refusals)
    if not isinstance(entry, BoxEntry) or (entry.beside, entry.refusals) == (boards, refusals):
        return None
    entry = replace(entry, refusals=refusals)
    if moment.scene.pages is None:
        return Step(state, (ReadPages(state.playing.window, is_urgent=True),))
    page, old = moment.scene.page, entry.box.rect
    if page and (step := _with_stated_length(state, page, moment)):
        return step
    if not (boxes := page and (page.text_boxes or _undrawn_like(old, page))):
        # A box that does not show stays where it is, for as long as the side of the boards beside it does.
        shift = boards.y - entry.beside.y if old.y < entry.beside.y else boards.bottom - entry.beside.bottom
        if abs(shift) < old.height / 2 and not old.overlap(boards).area:
            return Step(state.with_game(entry=replace(entry, beside=boards)))
        return ending.stopped(state, _GONE)
    box = _moved(entry.box, boxes, is_refused=state.playing.refusals_in_row > 0)
    return Step(state.with_game(entry=replace(entry, box=box, beside=boards)).with_contact(needs_click=True))


def _moved(box: TextBox, boxes: Sequence[TextBox], *, is_refused: bool) -> TextBox:
    """The box for the next word. A refused word is still to be erased from its own."""
    old, empty = box.rect, [one for one in boxes if one.is_empty and one.claim is Claim.GAMES]
    found = _first_of_its_like(_nearest(boxes, old), () if is_refused else empty)
    # It was first seen empty. Now an icon can pass for a letter, and a word that was left for an icon.
    slid = replace(old, y=found.rect.centre.y - old.height // 2)
    is_same = abs(found.rect.height / old.height - 1) <= _SAME_HEIGHT and slid.contains(found.rect.centre)
    return (found._replace(rect=slid, icon=box.icon) if is_same else found)._replace(claim=box.claim)


def stated_length(page: Page | None, moment: Moment) -> int | None:
    """A list that the user has chosen may have no words of that length."""
    is_free = moment.settings.detects_language and not moment.settings.length
    return page.brief.length if page and is_free else None


def _with_stated_length(state: State, page: Page, moment: Moment) -> Step | None:
    """A game with no grid may give its length only as it refuses a word."""
    game, length = state.playing, stated_length(page, moment)
    if length is None or length == game.length or game.ledger.view.sight.boards:
        return None
    return Step(state.with_game(length=length, lessons=Lessons()).to(Choosing()))


def _undrawn_like(old: Rect, page: Page) -> list[TextBox]:
    """Elsewhere than in the old place, any grey link could pass for it."""
    return [
        box
        for box in page.undrawn_boxes
        if box.rect.overlap(old).area
        or (box.claim is not Claim.FOREIGN and abs(box.rect.x - old.x) <= old.height)
    ]


def _first_of_its_like(box: TextBox, others: Sequence[TextBox]) -> TextBox:
    """A game may have a column of boxes, one for each guess."""
    slack = box.rect.height / 2
    column = (
        o for o in others if max(abs(o.rect.x - box.rect.x), abs(o.rect.right - box.rect.right)) < slack
    )
    return min(column, key=lambda other: other.rect.y, default=box)


def _nearest(boxes: Sequence[TextBox], rect: Rect) -> TextBox:
    centre = rect.centre
    return min(boxes, key=lambda box: dist((box.rect.centre.x, box.rect.centre.y), (centre.x, centre.y)))
