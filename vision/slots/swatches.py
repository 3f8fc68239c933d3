"""Marks that are shown as small squares beside a row, whose own tiles get no paint."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise, takewhile
from typing import TypeAlias

import cv2
import numpy as np

from vision.geometry import Box, Pixels, frame_of
from vision.slots.model import Colour, Grid, Look, Tile, difference
from vision.slots.paint import usual_colour

Row: TypeAlias = tuple[Tile, ...]

_OFF_PAGE, _OTHER_PAINT = 12, 40  # Levels.
_LEAST_SIDE, _SLACK = 8, 3  # Pixels.
_SOLID = 0.75


def find_swatches(pixels: Pixels, grid: Grid) -> tuple[Box, ...]:
    """The squares beside a full row, as offsets from its first tile, if no tile is painted."""
    if not _are_unpainted(grid.tiles):
        return ()
    full = (row for row in grid.tiles if not any(tile.glyph.blank for tile in row))
    return next(filter(None, (_beside(pixels, row) for row in full)), ())


def _beside(pixels: Pixels, tiles: Sequence[Tile]) -> tuple[Box, ...]:
    row, origin = tiles[0].box.union(tiles[-1].box), tiles[0].box
    reach = 3 * row.width // 2
    for x in (row.right + 1, row.x - 1 - reach):
        squares = _squares_in(pixels, row._replace(x=x, width=reach).overlap(frame_of(pixels)))
        steps = [right.x - left.x for left, right in pairwise(squares)]
        if len(squares) == len(tiles) > 1 and max(steps) - min(steps) <= _SLACK:
            return tuple(square.moved(-origin.x, -origin.y) for square in squares)
    return ()


def in_swatches_paint(pixels: Pixels, rows: Sequence[Row], swatches: Sequence[Box]) -> list[Row]:
    """Each row in the colours of its squares, once those are surely marks by place.

    One row of squares may be a count of lives, and pegs that always come in one order only count the hits.
    """
    shown = _beside_full_rows(pixels, rows, swatches)
    changes = [
        (a, b) for fills in shown for a, b in combinations(fills, 2) if difference(a, b) > _OTHER_PAINT
    ]
    is_by_place = any(
        max(difference(a, d), difference(b, c)) <= _OTHER_PAINT for (a, b), (c, d) in combinations(changes, 2)
    )
    if not (shown[0] and sum(map(bool, shown)) > 1 and is_by_place and _are_unpainted(rows)):
        return list(rows)
    return [
        tuple(replace(tile, look=Look(fill, fill)) for tile, fill in zip(row, fills, strict=False)) or row
        for row, fills in zip(rows, shown, strict=True)
    ]


def _are_unpainted(rows: Sequence[Row]) -> bool:
    looks = [tile.look for row in rows for tile in row if tile.intact and not tile.glyph.blank]
    is_alike = all(difference(look.fill, looks[0].fill) <= _OFF_PAGE for look in looks)
    return is_alike and all(look.hollow or max(look.fill) - min(look.fill) < _OTHER_PAINT for look in looks)


def _beside_full_rows(pixels: Pixels, rows: Sequence[Row], swatches: Sequence[Box]) -> list[list[Colour]]:
    """Less the newest row's, if they are just the blanks that unplayed rows have too."""
    shown = [_fills_beside(pixels, row, swatches) for row in rows]
    full = len(list(takewhile(lambda row: not any(tile.glyph.blank for tile in row), rows)))
    if full and (blank := shown[-1][:1]) and full < len(rows):
        full -= all(difference(fill, blank[0]) <= _OFF_PAGE for fill in shown[full - 1])
    return [fills * (number < full) for number, fills in enumerate(shown)]


def _fills_beside(pixels: Pixels, row: Row, swatches: Sequence[Box]) -> list[Colour]:
    """Empty unless all of its squares show."""
    squares = [swatch.moved(row[0].box.x, row[0].box.y) for swatch in swatches]
    if any(s.overlap(frame_of(pixels)) != s for s in squares):
        return []
    page = usual_colour(squares[0]._replace(y=max(squares[0].y - _SLACK, 0), height=1).crop(pixels))
    fills = [usual_colour(square.crop(pixels)) for square in squares]
    return fills if all(difference(fill, page) > _OFF_PAGE for fill in fills) else []


def _squares_in(pixels: Pixels, strip: Box) -> list[Box]:
    if min(strip.width, strip.height) < _LEAST_SIDE:
        return []
    crop = strip.crop(pixels)
    page = np.full_like(crop, usual_colour(crop[[0, -1]][:, : strip.height]))
    stats = cv2.connectedComponentsWithStats(
        (cv2.absdiff(crop, page).max(axis=2) > _OFF_PAGE).view(np.uint8)
    )[2]
    blobs = [(Box(*each[:4]), each[4]) for each in stats[1:].tolist()]
    return sorted(
        box.moved(strip.x, strip.y)
        for box, area in blobs
        if min(box.width, box.height) >= _LEAST_SIDE
        and box.height < strip.height - _SLACK
        and abs(box.width - box.height) <= max(_SLACK, box.height // 6)
        and area >= _SOLID * box.area
        and np.ptp(box.padded(-min(box.width, box.height) // 4).crop(crop), axis=(0, 1)).max()
        <= 2 * _OFF_PAGE
    )
