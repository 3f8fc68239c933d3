"""Finding dialogs, strips and the other boxes that hold text."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from vision.geometry import Box
from vision.page._boxes import are_alike, are_level, encloses, holds
from vision.page._buttons import letter_rows
from vision.page._tracing import Tracing
from vision.page.model import Card, Line

_LEAST_WIDTH, _LEAST_HEIGHT = 140, 30  # In pixels.
_DIMMED = 0.66  # The most contrast that a veiled page keeps, against the dialog's.
_LEAST_TILES = 15  # Empty and alike: more than a dialog's examples and charts have.
_LEAST_GAME_SHAPE = 0.7  # A board's height over its width.
_LEAST_PROSE = 30  # Characters.
_EXAMPLE_TILES = range(8, 22)  # A keyboard has more.
_WHOLE_KEYBOARD = 20  # Letters.
_LEAST_DISC = 1.5  # In heights of the prose.
_OFF_CENTRE = 20  # In pixels, for a scroll bar.
_TITLE_BAR = 44  # In pixels from the top of a window.
_LEAST_CUT_LINES = 6
_THROUGH = 10  # The least step in colour of a veiled line that runs under a dialog.


def find_cards(
    tracing: Tracing, content: Box, lines: list[Line], crosses: list[Box], boards: Sequence[Box]
) -> list[Card]:
    words = [line for line in lines if line.is_legible and sum(map(str.isalpha, line.text)) > 1]
    tall = [board for board in boards if board.height > _LEAST_GAME_SHAPE * board.width]
    lettered = [line.box for line in lines if line.text == "x"]
    cards = []
    for box in _outlines(tracing, content):
        text = [line for line in words if holds(box, line.box)]
        if not text:
            continue
        is_over = _is_dimmed_around(box, tracing, content, boards) or (
            not tall and _is_help(box, content, lines)
        )
        cross = _corner_cross(box, crosses, lines)
        # A few rows of tiles over a veiled page, or under a cross, are a dialog's examples.
        own = tall if is_over or cross else boards
        own = [board for board in own if not is_over or _shows_tiles(board, tracing)]
        if _holds_game(box, tracing, text, own):
            continue
        is_band = box.width > 0.9 * content.width or box.height > 0.97 * content.height
        # A strip along an edge is a dialog only as a drawer is: over a veiled page, and with a cross.
        is_dialog = bool(cross and is_over if is_band else cross or is_over or _cuts_lines(box, tracing))
        is_dialog |= _covers(box, tracing, text, boards)
        if is_over or is_dialog:
            # A serif X has one thick arm, as a logo has, so it counts only in what is surely a dialog.
            cross = cross or _corner_cross(box, lettered, lines)
        # One line alone in a low box is a button or a toast.
        if cross or len(text) > 1 or box.height >= 6 * text[0].box.height:
            has_keys = not cross and _holds_keys(box, lines)
            cards.append(Card(box, is_dialog and not has_keys, cross, has_keys))
    # A box in a dialog is part of it.
    dialogs = [card.box for card in cards if card.is_dialog]
    cards = [c for c in cards if not any(box != c.box and encloses(box, c.box) for box in dialogs) or c.cross]
    if not any(card.cross for card in cards if card.is_dialog):
        free = [cross for cross in crosses if cross not in [card.cross for card in cards]]
        if sheet := _sheet(free, content, words, lines):
            box, cross = sheet
            is_over = not boards or _is_dimmed_around(box, tracing, content, boards)
            # A dialog's outline may have run on into the page, which puts its cross far from the corner.
            cards = [replace(c, cross=cross) if c.is_dialog and holds(c.box, cross) else c for c in cards]
            cards.append(Card(box, is_over and not dialogs, cross))
    return sorted(
        cards, key=lambda card: (not card.is_dialog, -_contrast(card.box, tracing) // 32, -card.box.area)
    )


def _outlines(tracing: Tracing, content: Box) -> list[Box]:
    """The large panels, with a dialog's head, body and foot joined."""
    joined: list[Box] = []
    for panel in sorted(tracing.panels, key=lambda panel: panel.y):
        if panel.width < _LEAST_WIDTH or not holds(content, panel):
            continue
        is_band = panel.width > 0.9 * content.width
        for n, above in enumerate([] if is_band else joined):
            if (
                0 <= panel.y - above.bottom <= 4
                and abs(panel.x - above.x) + abs(panel.right - above.right) <= 4
            ):
                joined[n] = above.union(panel)
                break
        else:
            joined.append(panel)
    is_page = [box.width > 0.95 * content.width and box.height > 0.6 * content.height for box in joined]
    return [
        box for box, whole in zip(joined, is_page, strict=True) if box.height >= _LEAST_HEIGHT and not whole
    ]


def _shows_tiles(board: Box, tracing: Tracing) -> bool:
    """Whether a board is still where it was last seen, and not behind a dialog."""
    squarish = (p for p in tracing.panels if p.width < 2 * p.height and p.height < 2 * p.width)
    return sum(holds(board, panel) for panel in squarish) >= _LEAST_TILES / 3


def _holds_game(box: Box, tracing: Tracing, text: list[Line], boards: Sequence[Box]) -> bool:
    if any(encloses(box.padded(3), board) for board in boards) and not _covers(box, tracing, text, boards):
        return True
    inner = [p for p in tracing.panels if holds(box, p) and p.width < 3 * p.height and p.height < 3 * p.width]
    empty = [p for p in inner if _contrast(p.padded(-min(p.width, p.height) // 4), tracing) < _THROUGH]
    return any(sum(are_alike(panel, other) for other in empty) >= _LEAST_TILES for panel in empty[::5])


def _holds_keys(box: Box, lines: list[Line]) -> bool:
    rows = letter_rows([line for line in lines if holds(box, line.box)])
    return len({line.text for row in rows for line in row if line.text.isalpha()}) >= _WHOLE_KEYBOARD


def _covers(box: Box, tracing: Tracing, text: list[Line], boards: Sequence[Box]) -> bool:
    """Whether a card hides some of a board: it cuts into it, or has text where the board should be."""

    def is_written_over(board: Box) -> bool:
        counts = [len(line.text.split()) for line in text if holds(board, line.box)]
        return max(counts, default=0) > (1 if len(counts) > 1 and not _shows_tiles(board, tracing) else 2)

    return any(
        is_written_over(board)
        if encloses(box.padded(3), board)
        else box.overlap(board).area > 0.04 * board.area
        for board in boards
    )


def _is_help(box: Box, content: Box, lines: list[Line]) -> bool:
    """Whether a card in the middle of the page has a few rows of example tiles, with prose between them."""
    inside = [line for line in lines if holds(box, line.box)]
    prose = [line for line in inside if " " in line.text]
    rows = [(row[0].box.y, len(row)) for row in letter_rows(inside)] or _rows_of_discs(inside, prose)
    return (
        abs(box.centre[0] - content.centre[0]) < _OFF_CENTRE
        and sum(tiles for _, tiles in rows) in _EXAMPLE_TILES
        and sum(len(line.text) for line in prose) >= _LEAST_PROSE
        and any(min(rows)[0] < line.box.y < max(rows)[0] for line in prose)
    )


def _rows_of_discs(lines: list[Line], prose: list[Line]) -> list[tuple[int, int]]:
    """The top and the length of each. Round tiles are traced as a line of large signs that spell nothing."""
    tallest = max((line.box.height for line in prose), default=0)
    large = [line for line in lines if line.box.height > _LEAST_DISC * tallest]
    signs = [line.box for line in large if 2 * sum(map(str.isalpha, line.text)) < len(line.text)]
    return [(box.y, box.width // box.height) for box in signs]


def _corner_cross(box: Box, crosses: list[Box], lines: list[Line]) -> Box | None:
    """The cross in a card's top corner or on it, or at the end of a low strip."""
    found = []
    for cross in crosses:
        (x, y), reach = cross.centre, min(max(4 * cross.height, 56), 110)
        inset = min(box.right - x, x - box.x)
        is_high = y - box.y < min(reach, 0.6 * box.height) or box.height < 0.25 * box.width
        is_on = holds(box.padded(cross.height), cross) and y > _TITLE_BAR * (box.y < 8)
        if is_on and is_high and inset < min(reach, 0.25 * box.width) and not _is_key(cross, box, lines):
            found.append(cross)
    return max(found, key=lambda cross: cross.x - cross.y, default=None)


def _is_key(cross: Box, area: Box, lines: list[Line]) -> bool:
    """Whether a cross is an X or a Backspace in a row of letters."""
    row = [line for line in lines if are_level(line.box, cross) and holds(area, line.box)]
    return (
        sum(len(line.text) == 1 and line.text.isalnum() for line in row if not line.box.overlap(cross).area)
        >= 2
    )


def _sheet(crosses: list[Box], content: Box, words: list[Line], lines: list[Line]) -> tuple[Box, Box] | None:
    """A dialog with no outline, such as one that fills the window: prose, with a cross above to its right."""
    for cross in sorted(crosses, key=lambda cross: cross.y - cross.x):
        is_windows = cross.y < _TITLE_BAR and (content.right - cross.x < 2 * _TITLE_BAR or not content.y)
        below = [line for line in words if line.box.bottom > cross.y and line.box.centre[0] < cross.x]
        if is_windows or sum(len(line.text) for line in below if " " in line.text) < _LEAST_PROSE:
            continue
        box = cross.union(*(line.box for line in below))
        above = [
            line for line in words if line.box.bottom <= cross.y and box.x < line.box.centre[0] < cross.x
        ]
        if (
            len(above) <= len(below) / 3
            and cross.x > box.x + 0.8 * box.width
            and not _is_key(cross, content, lines)
        ):
            return box.padded(cross.height), cross
    return None


def _contrast(box: Box, tracing: Tracing) -> int:
    low, high, _, _ = cv2.minMaxLoc(box.crop(tracing.grey))
    return int(high - low)


def _is_dimmed_around(box: Box, tracing: Tracing, content: Box, boards: Sequence[Box]) -> bool:
    """Whether the page shows around a card, and all of it much fainter than the card."""
    # The margins leave out borders, a scroll bar and the pop-ups at the top and bottom.
    page = Box(content.x + 8, content.y + 56, content.width - 32, content.height - 88)
    near = box.padded(10)
    sides = [
        Box(page.x, page.y, page.width, near.y - page.y),
        Box(page.x, near.bottom, page.width, page.bottom - near.bottom),
        Box(page.x, page.y, near.x - page.x, page.height),
        Box(near.right, page.y, page.right - near.right, page.height),
    ]
    sides = [side for side in sides if min(side.width, side.height) > 0]
    # A blurred backdrop leaves no edges, but a board may still be made out under it.
    shows = any(
        side.crop(tracing.steps).max() >= _THROUGH / 2 or any(holds(side, board) for board in boards)
        for side in sides
    )
    return shows and max(_contrast(side, tracing) for side in sides) < _DIMMED * _contrast(box, tracing)


def _cuts_lines(box: Box, tracing: Tracing) -> bool:
    """Whether the lines of tiles or keys run in under a card's top or bottom."""
    for y in (box.y - 11, box.bottom + 6):
        band = Box(box.x + 8, y, box.width - 16, 5).crop(tracing.grey).astype(int)
        is_upright: Any = (np.abs(np.diff(band, axis=1)) > _THROUGH).all(axis=0)
        if len(band) == 5 and np.count_nonzero(is_upright[1:] > is_upright[:-1]) >= _LEAST_CUT_LINES:
            return True
    return False
