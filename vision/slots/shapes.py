"""The first step of finding a grid: every outline in an image that could be a tile's."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from math import pi, sqrt
from operator import attrgetter
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels

_LEAST_SIDE, _LEAST_STUB = 12, 18
_CORNERS = 4
_FAINT_STEP = 2
_FIRM_STEPS = (7, 20)
_LADDER = (14, 3)
_STARK_STEP = 48
_BRIDGE = cv2.getStructuringElement(cv2.MORPH_RECT, (5, 5))
_NEAR = np.ones((3, 3), np.uint8)
_STRIP = 48
_SMOOTHING = 5
_CLEAN_SHARE = 0.22  # Of a crisp image's edges, fewer than this are faint.
_BUSY_SHARE = 0.4  # With more edges than this, a threshold shows only noise.
_SLANTING_STEPS, _SLANTING_SHARE = 35, 0.0005  # The share serves in a small image.
_LETTER_SHARE = 0.65
_HEIGHT_OF = attrgetter("y")
_WIDEST_CELL = 2.7
_WIDEST_BAR = 24


class Shape(NamedTuple):
    """An upright outline, by its centre and size."""

    x: float
    y: float
    width: float
    height: float
    roundness: float = 0.0

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2

    @property
    def box(self) -> Box:
        return Box(int(self.left + 0.5), int(self.top + 0.5), round(self.width), round(self.height))


class Shapes(NamedTuple):
    """Each list runs from top to bottom."""

    cells: list[Shape]
    """Closed boxes and discs."""
    stubs: list[Shape]
    """Underlines and U-shaped brackets."""
    bars: list[Shape]
    """Boxes as wide as several cells."""

    def moved(self, dx: int, dy: int) -> "Shapes":
        return Shapes(*([s._replace(x=s.x + dx, y=s.y + dy) for s in kind] for kind in self))


def find_shapes(pixels: Pixels) -> Shapes:
    """The outlines at one threshold, or at several where compression, scaling or shadows blur them."""
    steps = _steps(pixels)
    masks = [_over(steps, _FAINT_STEP)]
    edges = cv2.countNonZero(masks[0])
    firm = _over(steps, _FIRM_STEPS[0])
    if cv2.countNonZero(firm) < (1 - _CLEAN_SHARE) * edges:
        masks = [*(_over(steps, step) for step in _FIRM_STEPS[:0:-1]), firm, *masks]
        masks = [mask for mask in masks if cv2.countNonZero(mask) < _BUSY_SHARE * mask.size]
        masks.insert(-1, _over(_smoothed_steps(pixels), _FAINT_STEP))
    return _traced(masks)


def find_crossed_shapes(pixels: Pixels) -> Shapes:
    """The outlines that a watermark or a pattern runs into, or that differ from the page only in hue."""
    steps = _steps(pixels, _largest_channel)
    return _traced([_over(steps, step) for step in _LADDER])


def find_broken_shapes(pixels: Pixels) -> Shapes:
    """The outlines that are dashed, drawn by soft shadows alone, or lost in a strong pattern."""
    steps = _steps(pixels)
    bridged = cv2.morphologyEx(_over(steps, _FIRM_STEPS[0]), cv2.MORPH_CLOSE, _BRIDGE)
    soft = cv2.morphologyEx(_over(steps, 0), cv2.MORPH_CLOSE, _BRIDGE)
    return _traced([_over(steps, _STARK_STEP), bridged, soft])


def find_lined_shapes(pixels: Pixels) -> Shapes:
    """The outlines that are thin lines, apart from a watermark's edges, which may be just as strong."""
    if not _may_have_watermark(pixels):
        return Shapes([], [], [])
    grey = _lightness(pixels)
    is_light = grey[::_STRIP, ::_STRIP].mean() > 127
    lines = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT if is_light else cv2.MORPH_TOPHAT, _BRIDGE)
    steps = _frame_for(pixels)
    steps[1:-1, 1:-1] = cv2.dilate(lines, np.ones((2, 2), np.uint8))[1:, 1:]
    # Painted tiles have no line, but hide the watermark.
    painted = _outlines(_over(_steps(pixels), _FIRM_STEPS[0]))._replace(stubs=[])
    return _merged([_outlines(_over(steps, 1)), painted])


def _may_have_watermark(pixels: Pixels) -> bool:
    """Whether broad areas meet in faint edges that slant or curve, as a page's own panels seldom do."""
    coarse: Any = np.ascontiguousarray(pixels[::4, ::4, 1])
    coarse = cv2.morphologyEx(cv2.morphologyEx(coarse, cv2.MORPH_CLOSE, _NEAR), cv2.MORPH_OPEN, _NEAR)
    across, down = (
        cv2.absdiff(coarse[:-1, :-1], coarse[:-1, 1:]),
        cv2.absdiff(coarse[:-1, :-1], coarse[1:, :-1]),
    )
    slanting = np.count_nonzero((across == down) & (across > 2 * _FAINT_STEP) & (across <= _FIRM_STEPS[1]))
    return bool(slanting > min(_SLANTING_STEPS, _SLANTING_SHARE * coarse.size))


def _traced(masks: list[Any]) -> Shapes:
    return _merged([_outlines(mask) for mask in masks])


def _merged(levels: list[Shapes]) -> Shapes:
    return Shapes(*(_distinct([level[kind] for level in levels]) for kind in range(len(Shapes._fields))))


def between(shapes: list[Shape], low: float, high: float) -> list[Shape]:
    """Those of a top-to-bottom list whose centres lie between two heights."""
    return shapes[bisect_left(shapes, low, key=_HEIGHT_OF) : bisect_right(shapes, high, key=_HEIGHT_OF)]


def _lightness(colours: Any) -> Any:
    return cv2.cvtColor(colours, cv2.COLOR_BGR2GRAY)


def _largest_channel(colours: Any) -> Any:
    blue, green, red = cv2.split(colours)
    return cv2.max(cv2.max(blue, green), red)


def _steps(pixels: Pixels, size_of: Callable[[Any], Any] = _lightness) -> Any:
    """How much each pixel differs from the next across or down. Strips keep the work in the cache."""
    steps = _frame_for(pixels)
    for top in range(0, len(pixels) - 1, _STRIP):
        strip = pixels[top : top + _STRIP + 1]
        across, down = (
            cv2.absdiff(strip[:-1, :-1], strip[:-1, 1:]),
            cv2.absdiff(strip[:-1, :-1], strip[1:, :-1]),
        )
        steps[top + 1 : top + len(strip), 1:-1] = size_of(cv2.max(across, down))
    return steps


def _smoothed_steps(pixels: Pixels) -> Any:
    """Steps in lightness, averaged along the edge, which lifts a faint straight one out of the noise."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    upright, level = cv2.blur(grey, (1, _SMOOTHING)), cv2.blur(grey, (_SMOOTHING, 1))
    across = cv2.absdiff(upright[:-1, :-1], upright[:-1, 1:])
    steps = _frame_for(pixels)
    steps[1:-1, 1:-1] = cv2.max(across, cv2.absdiff(level[:-1, :-1], level[1:, :-1]))
    return steps


def _frame_for(pixels: Pixels) -> Any:
    """A map whose frame is an edge, which closes the tiles that touch the image's."""
    return np.full((pixels.shape[0] + 1, pixels.shape[1] + 1), 255, np.uint8)


def _over(steps: Any, threshold: int) -> Any:
    return cv2.threshold(steps, threshold, 1, cv2.THRESH_BINARY)[1]


def _outlines(mask: Any) -> Shapes:
    found = Shapes([], [], [])
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(contour) < _CORNERS:
            continue
        x, y, width, height = cv2.boundingRect(contour)
        width, height = width - 1, height - 1
        if width < _LEAST_SIDE or height > _WIDEST_CELL * width:
            continue
        if height < _LEAST_SIDE and width < _LEAST_STUB:
            continue
        shape = Shape(x + width / 2, y + height / 2, width, height)
        signed_area = cv2.contourArea(contour, oriented=True)
        area = abs(signed_area)
        if height >= _LEAST_SIDE and _is_tile_shaped(contour, area, shape):
            radius = sqrt(max(width * height - area, 0) / (4 - pi))
            shape = shape._replace(roundness=min(2 * radius / min(width, height), 1))
            if width <= _WIDEST_CELL * height:
                found.cells.append(shape)
            if 1.6 * height <= width <= _WIDEST_BAR * height:
                found.bars.append(shape)
        elif signed_area <= 0 and _is_stub(contour, area, shape):
            found.stubs.append(shape)
    return found


def _is_tile_shaped(contour: Any, area: float, shape: Shape) -> bool:
    share = area / (shape.width * shape.height)
    return share > 0.93 or (share > 0.72 and area > 0.91 * cv2.contourArea(cv2.convexHull(contour)))


def _is_stub(contour: Any, area: float, shape: Shape) -> bool:
    width, height = shape.width, shape.height
    if width < _LEAST_STUB or height > 1.3 * width:
        return False
    if height < 0.2 * width and area > 0.8 * width * height:
        return True
    if area > 0.75 * width * height:
        return False
    # The outline of a bracket runs along both sides of its base and of its two arms.
    as_bracket = cv2.arcLength(contour, True) / (2 * width + 4 * height)
    return 0.8 < as_bracket < 1.03 and cv2.contourArea(cv2.convexHull(contour)) > 0.85 * width * height


def _distinct(levels: Sequence[list[Shape]]) -> list[Shape]:
    """One shape for each tile: the truest of its rings, at the firmest threshold that shows any."""
    ranked = sorted((shape.y, level, shape) for level, shapes in enumerate(levels) for shape in shapes)
    if not ranked:
        return []
    table = np.array([(*shape[:4], level) for _, level, shape in ranked])
    one, other = _concentric_pairs(table)
    (x, y, width, height, level), (x2, y2, width2, height2, level2) = table[one].T, table[other].T
    # The outer of two rings is the tile if it lies evenly around the inner. If not, it is a shadow.
    skew = np.abs(width - width2 - height + height2) / 2
    even = np.maximum(np.maximum(np.abs(x - x2), np.abs(y - y2)), skew) <= 1
    share = width * height / (width2 * height2)
    outer_wins = even | (np.minimum(share, 1 / share) < _LETTER_SHARE)
    first_wins = np.where(level == level2, (share >= 1) == outer_wins, level < level2)
    kept = np.ones(len(ranked), np.bool_)
    kept[np.where(first_wins, other, one)] = False
    return [ranked[place][2] for place in np.flatnonzero(kept).tolist()]


def _concentric_pairs(table: NDArray[np.float64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The places of shapes that could be two rings of one tile, in a table sorted from top to bottom."""
    x, y, width, height, _ = table.T
    size, places = np.minimum(width, height), np.arange(len(table))
    counts = np.searchsorted(y, y + 2 + 0.1 * size, "right") - places - 1
    one = np.repeat(places, counts)
    other = one + 1 + np.arange(len(one)) - np.repeat(np.cumsum(counts) - counts, counts)
    near = np.abs(x[one] - x[other]) <= 2 + 0.1 * size[one]
    one, other = one[near], other[near]
    apart = np.maximum(np.abs(width[one] - width[other]), np.abs(height[one] - height[other]))
    alike = apart <= 4 + 0.3 * np.minimum(size[one], size[other])
    return one[alike], other[alike]
