"""Finding a toast: a box over a board, lighter or darker on all four sides than what lies around it."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels, frame_of
from vision.slots.model import Grid

_LEAST_STEP = 3  # Levels of lightness. A toast at 5% opacity makes about this much on yellow.
_LEAST_COVER = 0.7  # The share of each side that must show; a white letter hides a white toast's edge.
_LEAST_WIDTH, _LEAST_HEIGHT, _MOST_HEIGHT = 0.55, 0.3, 2.3  # In tiles.
_LEAST_RUN = 0.26  # In tiles: the stretch of an edge that shows beside a letter of the toast's own colour.
_CORNER = 0.1  # The share of a tile that is left off each end of a side, since it may be rounded.
_OLD_SIDE = -0.01  # The worth of each pixel of a side that is only the tiles' own edge.
_OFF_CENTRE, _ODD_PLACE = 0.3, 0.15  # Half tiles, and the share of its worth that a box keeps beyond them.
_DEEPEST_HEM = 0.3  # Of a tile.
_SAME_PAINT = 24  # Levels.
_MOST_LINES, _MOST_BOXES = 48, 3


class _Lines(NamedTuple):
    """Straight edges that could all be one side of a toast."""

    places: NDArray[np.intp]
    counts: NDArray[np.int32]
    """Along each, the running count of pixels with an edge."""
    is_new: NDArray[np.bool_]
    """The tiles have no edge of their own there."""


def find_toasts(pixels: Pixels, grid: Grid, spoilt: Box | None) -> list[Box]:
    """Where a toast may lie over the top rows of a grid, likeliest first. It must touch `spoilt`."""
    tile, board = grid.tiles[0][0].box, grid.box
    size = min(tile.width, tile.height)
    region = Box(board.x - size, board.y - 2 * size, board.width + 2 * size, 6 * size)
    region = region.overlap(frame_of(pixels))
    grey = cv2.cvtColor(region.crop(pixels), cv2.COLOR_BGR2GRAY)
    inside = grid.moved(-region.x, -region.y)
    boxes = [tile.box for tile in inside]
    rises, falls = _lines(grey, {(box.y, box.bottom) for box in boxes}, size)
    columns = {(box.x, box.right) for box in boxes}
    rightwards, leftwards = _lines(cv2.transpose(grey), columns, size)
    target = (spoilt or board).moved(-region.x, -region.y)
    light = _best_boxes(rises, falls, rightwards, leftwards, inside, target)
    dark = _best_boxes(falls, rises, leftwards, rightwards, inside, target)
    found = sorted([*light, *dark], reverse=True)[:_MOST_BOXES]
    return [box.moved(region.x, region.y) for _, box in found]


def find_hem(pixels: Pixels, grid: Grid) -> Box | None:
    """The foot of an opaque toast that hangs into the top row. Its other sides may be lost in a heading."""
    row = grid.tiles[0]
    tile = row[len(row) // 2]
    box, depth = tile.box, round(_DEEPEST_HEM * tile.box.height)
    if box.y < 2 or box.bottom + 1 >= len(pixels):
        return None
    band = Box(row[0].box.x, box.y - 2, grid.box.width, depth + 3)
    strip = band.crop(pixels).astype(np.int16)
    middle = slice(box.x - band.x, box.right - band.x)
    paint = np.median(strip[2, middle], axis=0)
    # A tile that jumps brings its own fill there, and one that flips leaves the page.
    others = np.array([tile.look.fill, pixels[box.bottom + 1, box.centre[0]]])
    painted = np.abs(strip - paint).max(axis=2) < _SAME_PAINT
    height = int((painted[:, middle].mean(axis=1) > 0.5).argmin())
    if height < 4 or np.abs(others - paint).max(axis=1).min() < 2 * _SAME_PAINT:
        return None
    left, right = np.flatnonzero(painted[2])[[0, -1]].tolist()
    return Box(band.x + left - 1, band.y, right - left + 3, height + 1)


def _lines(grey: Any, tiles: set[tuple[int, int]], size: int) -> tuple[_Lines, _Lines]:
    """The level edges at which the image lightens and darkens."""
    is_new, border = np.ones(len(grey), np.bool_), max(size // 18, 3)
    for start, end in tiles:
        is_new[max(start - 1, 0) : max(start + border, 0)] = False
        is_new[max(end - border, 0) : max(end + 2, 0)] = False
    length, found = round(_LEAST_RUN * size), []
    for later, earlier in ((grey[2:], grey[:-2]), (grey[:-2], grey[2:])):
        # Blur spreads a step over three rows. The image's top closes a toast that it cuts.
        steps = cv2.copyMakeBorder(cv2.subtract(later, earlier), 1, 1, 0, 0, cv2.BORDER_CONSTANT)
        marked = cv2.threshold(steps, _LEAST_STEP, 1, cv2.THRESH_BINARY)[1]
        runs = cv2.erode(marked, np.ones((1, length), np.uint8), borderValue=(0,))
        strength = cv2.reduce(cv2.multiply(runs, steps), 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S)[:, 0]
        peaks = np.flatnonzero((strength >= np.roll(strength, 1)) & (strength > np.roll(strength, -1)))
        places = np.append(0, peaks[np.argsort(-strength[peaks])[:_MOST_LINES]])
        marked[0] = 1
        found.append(
            _Lines(places, np.cumsum(marked[places], axis=1, dtype=np.int32), is_new[places] & (places > 0))
        )
    return found[0], found[1]


def _best_boxes(
    tops: _Lines, bottoms: _Lines, lefts: _Lines, rights: _Lines, grid: Grid, target: Box
) -> list[tuple[float, Box]]:
    """The boxes with the longest clear outlines, of those that the tiles' own edges do not make."""
    board, tile = grid.box, grid.tiles[0][0].box
    size, pitch = min(tile.width, tile.height), tile.height + grid.style.gap
    corner = max(round(_CORNER * size), 2)
    heights = bottoms.places - tops.places[:, None]
    fits = (heights > max(_LEAST_HEIGHT * size, 2 * corner)) & (heights < _MOST_HEIGHT * size)
    stands_out = tops.is_new[:, None] | bottoms.is_new
    touches = (bottoms.places > target.y) & (tops.places[:, None] < target.bottom)
    top, bottom = np.nonzero(fits & touches & stands_out)
    x, right = lefts.places[:, None], rights.places
    left, far = np.nonzero(
        (x > 0) & (right - x >= _LEAST_WIDTH * size) & (x < target.right) & (right > target.x)
    )
    y, end, x, right = tops.places[top], bottoms.places[bottom], lefts.places[left], rights.places[far]

    def cover(lines: _Lines, start: Any, stop: Any) -> Any:
        counts = lines.counts[:, stop - corner] - lines.counts[:, start + corner]
        return counts / np.maximum(stop - start - 2 * corner, 1)

    over, under = cover(tops, x, right), cover(bottoms, x, right)
    before, after = cover(lefts, y, end), cover(rights, y, end)
    level = (over >= _LEAST_COVER)[top] & (under >= _LEAST_COVER)[bottom]
    upright = (before >= _LEAST_COVER)[left] & (after >= _LEAST_COVER)[far]
    # From here on there is an entry for each box with four clear sides.
    row, n = np.nonzero(level & upright.T)
    top, bottom, left, far = top[row], bottom[row], left[n], far[n]
    y, end, x, right = y[row], end[row], x[n], right[n]
    width, height = right - x, end - y
    # A tile that flips keeps its width and its middle, and one that jumps or swells keeps its shape.
    off_middle = np.abs(((y + end) / 2 - board.y) % pitch - tile.height / 2)
    flipping = (np.abs(width - tile.width) <= 2) & (off_middle <= 2)
    is_tile = flipping | (np.abs(width * tile.height / (height * tile.width) - 1) < 0.1)
    covers = over[top, n], under[bottom, n], before[left, row], after[far, row]
    new = tops.is_new[top], bottoms.is_new[bottom], lefts.is_new[left], rights.is_new[far]
    sides = zip(covers, new, (width, width, height, height), strict=True)
    worth = sum(np.where(is_new, shown - _LEAST_COVER, _OLD_SIDE) * length for shown, is_new, length in sides)
    worth = np.where(~is_tile & (width >= height), worth, 0)
    # Games centre their toasts. A box as wide as the board is more often a row with the rule above it.
    is_centred = (np.abs(x + right - board.x - board.right) < _OFF_CENTRE * size) & (np.abs(x - board.x) > 3)
    worth *= np.where(is_centred, 1, _ODD_PLACE)
    boxes = np.stack([x, y, width, height], axis=1)
    return [
        (float(worth[n]), Box(*boxes[n].tolist())) for n in np.argsort(-worth)[:_MOST_BOXES] if worth[n] > 0
    ]
