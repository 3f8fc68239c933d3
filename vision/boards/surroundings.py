"""What the page around a grid says about it."""

from collections.abc import Sequence
from statistics import fmean

import cv2
import numpy as np

from vision.detector import Kind
from vision.geometry import Box, Pixels
from vision.letters import mark_on
from vision.slots.model import Colour, Grid, difference
from vision.slots.survey import closer_survey
from vision.slots.text import marks_in

_DIMMED_WHITE, _DIMMED_BLACK = 150, 180
_SAME_COLOUR, _OTHER_COLOUR = 14, 24
_MARGIN = 11
_MOSTLY = 0.55
_SURE = 0.4
_LINE_MARKS, _PARAGRAPH_MARKS = 14, 36


def is_dimmed(pixels: Pixels, grid: Grid) -> bool:
    """Whether a veil lies over the board, so that nothing on it is near white, or nothing near black."""
    if grid.style.see_through:
        return False  # Its letters were found by being white or black.
    lettered = [tile for tile in grid if not tile.glyph.blank]
    colours = [*(tile.glyph.ink for tile in lettered), *(tile.look.fill for tile in grid)]
    if not lettered or min(map(fmean, colours)) > _DIMMED_BLACK:
        return bool(lettered)
    if max(map(max, colours)) >= _DIMMED_WHITE:
        return False
    # Black letters on the grey tiles of a dark page have nothing white to lose, but the page's own text has.
    last = sum(grid.tiles[-1][-1].look.fill)
    unlit = all(max(sum(tile.glyph.ink), last) < sum(tile.look.fill) for tile in lettered)
    around = grid.box.padded(2 * lettered[0].box.height).crop(pixels)
    return not (unlit and around.max() > _DIMMED_BLACK)


def is_cropped_to(pixels: Pixels, grids: Sequence[Grid]) -> bool:
    """Whether the image shows little but these grids."""
    box, tile = grids[0].box.union(*(grid.box for grid in grids)), grids[0].tiles[0][0].box
    return len(pixels) < box.height + 2 * tile.height


def is_clear_below(pixels: Pixels, grid: Grid) -> bool:
    """Whether bare page follows the last row, as it does not where scrolling cuts a board off."""
    box, depth = grid.box, grid.style.gap + grid.tiles[0][0].box.height // 2
    band = Box(box.x, box.bottom + 2, box.width, depth).crop(pixels)
    # Canny measures a step at four times its height. A watermark stays under this.
    return len(band) == depth and not cv2.Canny(band, 4 * _OTHER_COLOUR, 4 * _OTHER_COLOUR).any()


def has_field_below(pixels: Pixels, grid: Grid) -> bool:
    """Whether a text box comes right after the last row, as it does in a grid that grows."""
    box, height = grid.box, grid.tiles[-1][0].box.height
    fields = (s.box for s in closer_survey(pixels, box, height) if s.kind is Kind.FIELD and s.heat > _SURE)
    return any(0 <= f.y - box.bottom < height and f.x < box.centre[0] < f.right for f in fields)


def has_letter_below(pixels: Pixels, grid: Grid, limit: int) -> bool:
    """Whether something like a letter stands where a further row would start, above the line `limit`."""
    last = grid.tiles[-1][0].box
    slot = last.moved(0, last.height + grid.style.gap)
    # The row that is being typed may be an enlarged one.
    places = (slot.moved(-shift * last.width // 4, 0) for shift in range(4))
    marks = (mark_on(place.crop(pixels)) for place in places if place.x >= 0 and place.bottom <= limit)
    return any(mark and mark.height > last.height / 4 for mark in marks)


def is_amid_text(pixels: Pixels, grid: Grid) -> bool:
    """Whether lines of prose lie close above and below, as they do around an example."""
    box, reach = grid.box, 2 * grid.tiles[0][0].box.height
    bands = (Box(box.x, y, box.width, reach) for y in (box.y - reach - 1, box.bottom + 1))
    # Three rows and up are more often a game, with a line of instructions and a text box.
    least = _LINE_MARKS if grid.rows <= 2 else _PARAGRAPH_MARKS
    return all(len(marks_in(band.crop(pixels), reach // 3)) >= least for band in bands)


def abuts_panel(pixels: Pixels, grid: Grid, *, above: bool) -> bool:
    """Whether the place of more rows is taken by something that is not the page, such as a dialog."""
    box, height = grid.box, grid.tiles[0][0].box.height
    page = _page_beside(pixels, box._replace(y=box.y if above else box.bottom - height, height=height))
    # A toast above can be as low as a row. Below, a text box is that low too, and only a dialog counts.
    if above:
        bands = [Box(0, box.y - grid.style.gap - height, pixels.shape[1], height)]
    else:
        starts = (box.bottom + grid.style.gap, box.bottom + height)
        bands = [Box(0, y, pixels.shape[1], 2 * height) for y in starts]
    if page is None:
        return False
    ends = _far_ends(pixels, box, page)
    return any(_holds_panel(band.crop(pixels), band, box, page, ends) for band in bands)


def _far_ends(pixels: Pixels, board: Box, page: Colour) -> list[int]:
    """Columns a board's width to each side of it, or nearer where its window ends sooner."""
    level = pixels[min(board.centre[1], len(pixels) - 1)]
    is_page = np.abs(level - np.array(page, np.int16)).max(axis=1) <= _SAME_COLOUR
    steps = np.arange(board.width, 0, -1)
    sides = (np.clip(xs, 0, len(level) - 1) for xs in (board.x - steps, board.right + steps))
    return [int(xs[is_page[xs].argmax()]) for xs in sides]


def abuts_tiles(pixels: Pixels, grid: Grid, *, above: bool) -> bool:
    """Whether the board's own paints go on where another row would start, as when one is cut off."""
    row = grid.tiles[0 if above else -1]
    step = grid.style.gap + 2 + row[0].box.height // 16
    y = row[0].box.y - step - 1 if above else row[0].box.bottom + step
    page = _page_beside(pixels, row[0].box)
    if page is None or not 0 <= y < len(pixels):
        return False
    paints = {
        t.look.fill for t in grid if not t.glyph.blank and difference(t.look.fill, page) > _OTHER_COLOUR
    }
    seen = [_colour_of(tile.box._replace(y=y, height=1).crop(pixels)) for tile in row]
    return 2 * sum(any(difference(c, paint) <= _SAME_COLOUR for paint in paints) for c in seen if c) > len(
        row
    )


def share_a_page(pixels: Pixels, one: Box, other: Box) -> bool:
    """Whether two things lie on the same colour, as they do not when one is in a dialog."""
    first, second = _page_beside(pixels, one), _page_beside(pixels, other)
    return first is None or second is None or difference(first, second) <= _OTHER_COLOUR


def _page_beside(pixels: Pixels, box: Box) -> Colour | None:
    return _colour_of(box._replace(x=box.x - 2 - _MARGIN, width=_MARGIN).crop(pixels))


def _colour_of(patch: Pixels) -> Colour | None:
    if not patch.size:
        return None
    blue, green, red = np.median(patch, axis=(0, 1)).astype(int).tolist()
    return blue, green, red


def _holds_panel(patch: Pixels, band: Box, board: Box, page: Colour, ends: Sequence[int]) -> bool:
    if len(patch) < band.height:
        return False
    inside = patch[::4, max(board.x, 0) : board.right]
    if (np.abs(inside - np.array(page, np.int16)).max(axis=2) > _SAME_COLOUR).mean() < _MOSTLY:
        return False
    panel = _colour_of(inside) or page
    flanks = (Box(x, 0, _MARGIN // 2, band.height) for x in (board.x - _MARGIN, board.right + _MARGIN // 2))
    is_fitted = all(difference(_colour_of(f.crop(patch)) or page, page) <= _SAME_COLOUR // 2 for f in flanks)
    if is_fitted and np.ptp(inside[len(inside) // 2 :, 2:-2], axis=(0, 1)).max() <= _SAME_COLOUR:
        return False  # The board's own ground, where rows are yet to come.
    # A title bar, or the page around a card, goes on far to the sides.
    beyond = [_colour_of(patch[:, end : end + 1]) or page for end in ends]
    return all(difference(colour, page) <= difference(colour, panel) for colour in beyond)
