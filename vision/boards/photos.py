"""Making a photo of a board look like a screenshot: square on, evenly lit and smooth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean, median_low
from typing import Any

import cv2
import numpy as np

from vision.boards.lighting import evenly_lit
from vision.boards.tilted import Floats, Sighting, find_tilted
from vision.detector import Kind, Role
from vision.geometry import Box, Pixels
from vision.slots.model import Colour, Grid, difference
from vision.slots.paint import usual_colour
from vision.slots.survey import surveys

_SOME_CHANCE = 0.2
_LEAST_SIDE = 64
_FLAT_SHARE = 0.35  # More of a screenshot's pixels than this equal their neighbour; fewer of a photo's.
# Pixels from row to row, and the level of white. Small is crisper, and past 255 a page loses its moiré.
_WAYS = ((52, 252), (40, 278), (64, 270))
_MARGINS = np.array([(3, 4), (3, 9)])  # Tiles before and after those seen: the faint rest, and the keyboard.
_FARTHEST = 55  # Tiles.
_LEVEL_SPAN = 36  # Pixels, over which an edge that is turned by 2 degrees moves to another row.
_LEVEL_SHARE, _CLEAR_STEP = 0.12, 8  # The rest of a screenshot's edges are those of text.
_LEAST_TURN = 0.004  # Radians.
_STRAY_CELLS = 2
_CLIPPED, _ONE_PAINT = 3, 20  # Levels.
_MOST_FILLS, _TELLING_PAIRS, _NEARLY_ALL = 40, 6, 0.9
_FAINT_LETTER, _BARE_CELL = 10, 16  # Levels of contrast.


@dataclass(frozen=True)
class Photo:
    pixels: Pixels
    """The board and its surroundings, straightened."""
    to_source: Floats
    centres: Floats
    """Of the tiles by which it was straightened."""

    def is_covered_by(self, grids: Sequence[Grid]) -> bool:
        """Whether the grids leave out no row or column that was seen, but for a stray cell or two."""
        points = [Box(x, y, 1, 1) for x, y in self.centres.astype(int).tolist()]
        missed = [point for point in points if not any(g.box.overlap(point).area for g in grids)]
        return sum(not any(self._adds_nothing(point, g) for g in grids) for point in missed) <= _STRAY_CELLS

    def _adds_nothing(self, point: Box, grid: Grid) -> bool:
        """Whether a cell under a grid holds no guess. An empty grid needs its whole shape."""
        board, first, last = grid.box, grid.tiles[0][0], grid.tiles[-1][-1]
        if first.glyph.blank or point.y < board.y or not board.x < point.x < board.right:
            return False
        # Keys may line up with the columns, and no guess lies below an empty tile.
        return last.glyph.blank or _contrast(self.pixels, point.padded(first.box.height // 2)) < _BARE_CELL

    def placed(self, grid: Grid) -> Grid:
        """A grid of the straightened picture, with each tile's box where it lies in the source."""

        def placed(box: Box) -> Box:
            x, y = box.x + box.width / 2, box.y + box.height / 2
            sides = np.array([[(box.x, y), (box.right, y), (x, box.y), (x, box.bottom)]])
            points = cv2.perspectiveTransform(sides, self.to_source)[0].round().astype(int)
            return Box(*points.min(axis=0).tolist(), *np.ptp(points, axis=0).tolist())

        rows = (tuple(replace(tile, box=placed(tile.box)) for tile in row) for row in grid.tiles)
        return replace(grid, tiles=tuple(rows))


def has_faint_letters(pixels: Pixels, grid: Grid) -> bool:
    """Whether the next tiles pass for empty but hold more than the rest, as if glare washed them out."""
    marks = [[_contrast(pixels, tile.box) for tile in row if tile.glyph.blank] for row in grid.tiles]
    limit = max(2 * median_low([0, *(mark for row in marks for mark in row)]), _FAINT_LETTER)
    # One mark with a bare tile after it is a caret.
    return min(next(filter(None, marks), [0.0])[:2]) > limit


def has_writing_below(pixels: Pixels, grid: Grid) -> bool:
    """Whether a further row may have begun. A photo loses a faint tile sooner than its letter."""
    first, second = (tile.box for tile in grid.tiles[-1][:2])
    slot = first._replace(y=first.bottom + second.x - first.right)
    return _contrast(pixels, slot) > 2 * _BARE_CELL


def page_beside(pixels: Pixels, tile: Box) -> Colour:
    """The usual colour just to the right of a row's last tile, since the light differs further off."""
    return usual_colour(tile.padded(tile.height // 4).crop(pixels)[:, -1])


def _contrast(pixels: Pixels, tile: Box) -> float:
    """How much lightness varies where a letter would be. A caret is too thin to count."""
    middle = tile.padded(-min(tile.width, tile.height) // 4).crop(pixels)
    return float(np.ptp(np.percentile(middle.mean(axis=2), [9, 91]))) if middle.size else 0


def is_screenshot(pixels: Pixels) -> bool:
    """Whether a picture is free of noise and exactly level, so that straightening could add nothing."""
    return not is_grainy(pixels) and is_level(pixels)


def has_exact_paints(grid: Grid) -> bool:
    """Whether like tiles have the very same fill, as no light leaves them. Clipped levels show nothing."""
    fills = [tile.face.fill if tile.face else tile.look.fill for tile in grid if not tile.glyph.blank]
    fills = [fill for fill in fills if max(fill) > _CLIPPED and min(fill) < 255 - _CLIPPED]
    gaps = [gap for pair in combinations(fills[:_MOST_FILLS], 2) if (gap := difference(*pair)) < _ONE_PAINT]
    return len(gaps) >= _TELLING_PAIRS and fmean(gap <= 1 for gap in gaps) > _NEARLY_ALL


def is_level(pixels: Pixels) -> bool:
    columns = pixels[:, ::_LEVEL_SPAN, 1].astype(np.int16)
    steps = np.diff(columns, axis=0)
    edges = np.abs(steps[:, 1:]) > _CLEAR_STEP
    return bool((edges & (steps[:, 1:] == steps[:, :-1])).sum() >= _LEVEL_SHARE * edges.sum())


def straightened(pixels: Pixels) -> Iterator[Photo]:
    """The likeliest board in a picture, cleaned in one way after another; nothing if there is none."""
    sighting = _sighting(pixels) if min(pixels.shape[:2]) >= _LEAST_SIDE else None
    if sighting is None or (_is_upright(sighting) and not is_grainy(pixels)):
        return
    yield (photo := _cleaned(pixels, sighting, *_WAYS[0]))
    for way in _WAYS[1:]:
        # More tiles are found, and placed better, in a picture that is nearly straight.
        if (again := _sighting(photo.pixels)) and len(again.places) >= len(sighting.places):
            sighting = again._replace(to_places=again.to_places @ np.linalg.inv(photo.to_source))
        yield (photo := _cleaned(pixels, sighting, *way))


def is_grainy(pixels: Pixels) -> bool:
    """Whether a picture lacks the flat areas that a screenshot has."""
    rows = pixels[:: max(len(pixels) // 48, 1), :, 1]
    # Compression flattens noise within its blocks, so the neighbour is taken from the next.
    return rows.shape[1] > 8 and bool(np.mean(rows[:, 8:] == rows[:, :-8]) < _FLAT_SHARE)


def _is_upright(sighting: Sighting) -> bool:
    places = sighting.places
    points = cv2.perspectiveTransform(places[None], np.linalg.inv(sighting.to_places))[0]
    # In an upright grid, x depends on the column alone and y on the row.
    fits = [np.polyval(np.polyfit(places[:, n], points[:, n], 1), places[:, n]) for n in range(2)]
    return bool(np.abs(points - np.transpose(fits)).max() < _LEAST_TURN * np.ptp(points, axis=0).max())


def _shrunk(image: Any, zoom: float) -> tuple[Any, Floats]:
    """The image at this size or its own, and the map from its pixels to the new ones."""
    if zoom > 0.9:
        return image, np.eye(3)
    size = max(round(image.shape[1] * zoom), 1), max(round(len(image) * zoom), 1)
    across, down = size[0] / image.shape[1], size[1] / len(image)
    matrix = np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2], [0, 0, 1]])
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA), matrix


def _sighting(pixels: Pixels) -> Sighting | None:
    for shapes in surveys(pixels, Role.SLOT):
        if seen := find_tilted(
            [s for s in shapes if s.kind is Kind.TILE and s.chance_of(Role.SLOT) > _SOME_CHANCE]
        ):
            return seen
    return None


def _cleaned(pixels: Pixels, sighting: Sighting, pitch: int, white: int) -> Photo:
    spans = np.array([pitch * sighting.pitch[0] / sighting.pitch[1], pitch]).round()
    reach = np.concatenate([sighting.places, sighting.others.clip(-_FARTHEST, _FARTHEST)]).round()
    first, last = reach.min(axis=0) - _MARGINS[0], reach.max(axis=0) + _MARGINS[1]
    to_straight = np.array(
        [[spans[0], 0, -first[0] * spans[0]], [0, spans[1], -first[1] * spans[1]], [0, 0, 1]]
    )
    matrix = to_straight @ sighting.to_places
    small, shrink = _shrunk(pixels, 1.3 * pitch / sighting.pitch[1])
    size = ((last - first) * spans).astype(int).tolist()
    straight = cv2.warpPerspective(
        small, matrix @ np.linalg.inv(shrink), size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    smooth = cv2.medianBlur(straight, 3)
    centres, nearby, others = (
        (one - first) * spans for one in (sighting.places, sighting.nearby, sighting.others)
    )
    lit = evenly_lit(smooth, centres, nearby, others, spans, white)
    return Photo(_crisp(lit), np.linalg.inv(matrix), centres)


def _crisp(image: Any) -> Pixels:
    """With grain and moiré smoothed away, and blurred edges steepened."""
    smooth = cv2.bilateralFilter(image, 7, 22, 3)
    return np.asarray(cv2.addWeighted(smooth, 1.6, cv2.GaussianBlur(smooth, (0, 0), 1.3), -0.6, 0))
