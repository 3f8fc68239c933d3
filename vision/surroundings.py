"""What the page around a grid says about it."""

from collections.abc import Sequence
from statistics import fmean

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.model import Grid

_DIMMED_WHITE, _DIMMED_BLACK = 150, 180
_OTHER_COLOUR = 24
_TEXT_MARKS = 14


def is_dimmed(grid: Grid) -> bool:
    """Whether a veil lies over the board, so that nothing on it is near white, or nothing near black."""
    inks = [tile.glyph.ink for tile in grid if not tile.glyph.blank]
    colours = [*inks, *(tile.look.fill for tile in grid)]
    return bool(inks) and (max(map(max, colours)) < _DIMMED_WHITE or min(map(fmean, colours)) > _DIMMED_BLACK)


def is_cropped_to(pixels: Pixels, grids: Sequence[Grid]) -> bool:
    """Whether the image shows little but these grids."""
    box, tile = grids[0].box.union(*(grid.box for grid in grids)), grids[0].tiles[0][0].box
    return len(pixels) < box.height + 2 * tile.height


def is_clear_below(pixels: Pixels, grid: Grid) -> bool:
    """Whether bare page follows the last row, as it does not where scrolling cuts a board off."""
    box, depth = grid.box, grid.style.gap + grid.tiles[0][0].box.height // 2
    band = Box(box.x, box.bottom + 2, box.width, depth).crop(pixels)
    return len(band) == depth and not cv2.Canny(band, _OTHER_COLOUR, _OTHER_COLOUR).any()


def is_amid_text(pixels: Pixels, grid: Grid) -> bool:
    """Whether lines of prose lie close above and below, as they do around an example."""
    box, reach = grid.box, 2 * grid.tiles[0][0].box.height
    bands = (Box(box.x, y, box.width, reach) for y in (box.y - reach - 1, box.bottom + 1))
    return all(_count_marks(band.crop(pixels), reach // 3) >= _TEXT_MARKS for band in bands)


def abuts_panel(pixels: Pixels, grid: Grid, *, above: bool) -> bool:
    """Whether the place of one more row is taken by something that is not the page, such as a dialog."""
    box, tile = grid.box, grid.tiles[0][0].box
    y = box.y - grid.style.gap - tile.height if above else box.bottom + grid.style.gap
    band = Box(0, y, pixels.shape[1], tile.height).crop(pixels)
    margin = Box(box.x - 3, box.y, 1, box.height).crop(pixels)
    if len(band) < tile.height or not margin.size:
        return False
    page = np.median(margin[: tile.height] if above else margin[-tile.height :], axis=(0, 1))
    foreign = (np.abs(band[::2] - page).max(axis=2) > _OTHER_COLOUR).mean(axis=0)
    # A title bar, or the page around a card, goes on far to the sides.
    ends = np.clip([box.x - box.width // 2, box.right + box.width // 2], 0, len(foreign) - 1)
    return bool(foreign[box.x : box.right].mean() > 0.7 and foreign[ends].max() < 0.5)


def _count_marks(band: Pixels, tallest: int) -> int:
    if not band.size:
        return 0
    grey = cv2.cvtColor(band, cv2.COLOR_BGR2GRAY)
    ink = (np.abs(grey - np.median(grey)) > 2 * _OTHER_COLOUR).view(np.uint8)
    heights = cv2.connectedComponentsWithStats(ink)[2][1:, cv2.CC_STAT_HEIGHT]
    return int(np.count_nonzero((heights >= 4) & (heights <= tallest)))
