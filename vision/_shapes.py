"""The first step of finding a grid: every outline in an image that could be a tile's."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from math import pi, sqrt
from typing import Any, NamedTuple

import cv2

from vision.geometry import Box, Pixels

_LEAST_SIDE = 12
_FAINT_STEP = 2
_FIRM_STEPS = (7, 20)
_STARK_STEP = 48
_BRIDGE = cv2.getStructuringElement(cv2.MORPH_RECT, (5, 5))
_SMOOTHING = 5
_CLEAN_SHARE = 0.22  # Of a crisp image's edges, fewer than this are faint.
_BUSY_SHARE = 0.4  # With more edges than this, a threshold shows only noise.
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


def find_broken_shapes(pixels: Pixels) -> Shapes:
    """The outlines that `find_shapes` misses: dashed, drawn by soft shadows alone, or lost in a pattern."""
    steps = _steps(pixels)
    bridged = cv2.morphologyEx(_over(steps, _FIRM_STEPS[0]), cv2.MORPH_CLOSE, _BRIDGE)
    soft = cv2.morphologyEx(_over(steps, 0), cv2.MORPH_CLOSE, _BRIDGE)
    return _traced([_over(steps, _STARK_STEP), bridged, soft])


def _traced(masks: list[Any]) -> Shapes:
    levels = [_outlines(mask) for mask in masks]
    return Shapes(*(_distinct([level[kind] for level in levels]) for kind in range(len(Shapes._fields))))


def between(shapes: list[Shape], low: float, high: float) -> list[Shape]:
    """Those of a top-to-bottom list whose centres lie between two heights."""
    return shapes[bisect_left(shapes, low, key=_height_of) : bisect_right(shapes, high, key=_height_of)]


def _height_of(shape: Shape) -> float:
    return shape.y


def _steps(pixels: Pixels) -> Any:
    """How much each pixel differs from the next across or down."""
    corner = pixels[:-1, :-1]
    across = cv2.cvtColor(cv2.absdiff(corner, pixels[:-1, 1:]), cv2.COLOR_BGR2GRAY)
    down = cv2.cvtColor(cv2.absdiff(corner, pixels[1:, :-1]), cv2.COLOR_BGR2GRAY)
    return _framed(cv2.max(across, down, dst=across))


def _smoothed_steps(pixels: Pixels) -> Any:
    """Steps in lightness, averaged along the edge, which lifts a faint straight one out of the noise."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    upright, level = cv2.blur(grey, (1, _SMOOTHING)), cv2.blur(grey, (_SMOOTHING, 1))
    across = cv2.absdiff(upright[:-1, :-1], upright[:-1, 1:])
    return _framed(cv2.max(across, cv2.absdiff(level[:-1, :-1], level[1:, :-1]), dst=across))


def _framed(steps: Any) -> Any:
    """The image's frame counts as an edge, which closes the tiles that touch it."""
    return cv2.copyMakeBorder(steps, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=255)


def _over(steps: Any, threshold: int) -> Any:
    return cv2.threshold(steps, threshold, 1, cv2.THRESH_BINARY)[1]


def _outlines(mask: Any) -> Shapes:
    found = Shapes([], [], [])
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(contour)
        width, height = width - 1, height - 1
        if width < _LEAST_SIDE or height > _WIDEST_CELL * width:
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
    if width < 1.5 * _LEAST_SIDE or height > 1.3 * width:
        return False
    if height < 0.2 * width and area > 0.8 * width * height:
        return True
    if area > 0.75 * width * height:
        return False
    # The outline of a bracket runs along both sides of its base and of its two arms.
    as_bracket = cv2.arcLength(contour, True) / (2 * width + 4 * height)
    return 0.8 < as_bracket < 1.03 and cv2.contourArea(cv2.convexHull(contour)) > 0.85 * width * height


def _distinct(levels: Iterable[list[Shape]]) -> list[Shape]:
    """One shape for each tile: the outermost of its rings, as the firmest threshold shows it."""
    kept: list[Shape] = []
    for shapes in levels:
        shapes.sort(key=_height_of)
        outermost = [s for s in shapes if not any(_is_truer(o, s) for o in _concentric(shapes, s))]
        kept += [shape for shape in outermost if not any(_concentric(kept, shape))]
        kept.sort(key=_height_of)
    return kept


def _is_truer(one: Shape, other: Shape) -> bool:
    """Of two rings, the outer is the tile if it lies evenly around the inner. If not, it is a shadow."""
    inner, outer = sorted((one, other), key=lambda shape: (shape.width + shape.height, shape))
    skew = abs(outer.width - inner.width - outer.height + inner.height) / 2
    even = max(abs(outer.x - inner.x), abs(outer.y - inner.y), skew) <= 1
    is_letter = inner.width * inner.height < 0.65 * outer.width * outer.height
    return one != other and one == (outer if even or is_letter else inner)


def _concentric(shapes: list[Shape], shape: Shape) -> Iterator[Shape]:
    x, y, width, height, _ = shape
    reach = 2 + 0.1 * min(width, height)
    slack = 4 + 0.3 * min(width, height)
    for other in between(shapes, y - reach, y + reach):
        if abs(other.x - x) <= reach and max(abs(other.width - width), abs(other.height - height)) <= slack:
            yield other
