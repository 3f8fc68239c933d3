"""Moving what the detector saw, in a small picture, onto the tiles of the full one.

The slot network brings a box to within a pixel or two of its tile, whatever that looks like. Where the tile
has an edge, that settles the last pixel.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import Any

import numpy as np

from vision.detector import Shape
from vision.geometry import Box, Pixels
from vision.slots.faces import faces_of
from vision.slots.lattices import Lattice
from vision.slots.model import State
from vision.slots.paint import rim_steps
from vision.slots.runs import Run

_MOST_MOVES = 3
_SETTLED, _REACH = 0.05, 0.03  # Of a side.
_TOUCHING = 1.5  # Pixels.
_LEAST_STEP = 3  # Levels.
_FIRM_STEP = 0.35  # Of the strongest.


def snapped(pixels: Pixels, lattice: Lattice) -> Lattice:
    """Most of a row or column decides, so a tile that is flipping or covered does not."""
    quick, edges = _on_edges(pixels, _on_edges(pixels, lattice)[0])
    if (np.abs(edges) <= 1).all() and quick.rows[0].gap > _TOUCHING:
        return quick  # Every tile stands apart, with four plain edges.
    for _ in range(_MOST_MOVES):
        boxes = lattice.boxes
        lattice = _moved(lattice, _seen_insets(pixels, boxes, lattice.rows[0].count))
        if _are_near(boxes, lattice.boxes):
            break
    return _on_edges(pixels, lattice)[0]


def _on_edges(pixels: Pixels, lattice: Lattice) -> tuple[Lattice, Any]:
    across, down = lattice.rows[0].gap, lattice.row_gap
    insets = _edge_insets(pixels, lattice.boxes, (down, down, across, across))
    return _moved(lattice, insets), insets


def snapped_row(pixels: Pixels, boxes: list[Box]) -> list[Box]:
    """For a row of keys, each of which has its own width."""
    for _ in range(_MOST_MOVES):
        before, boxes = boxes, _levelled(boxes, _seen_insets(pixels, boxes, len(boxes)))
        if _are_near(before, boxes):
            break
    gap = median([right.x - left.right for left, right in pairwise(boxes)] or [np.inf])
    return _levelled(boxes, _edge_insets(pixels, boxes, [gap] * 4))


def whole_bar(pixels: Pixels, bar: Shape) -> Shape:
    """As far as its colour goes on. The detector is vague about the ends of so long a thing."""
    x, y = int(np.clip(bar.x, 0, pixels.shape[1] - 1)), int(np.clip(bar.y, 0, len(pixels) - 1))
    (left, right), (top, bottom) = _stretch(pixels[y], x), _stretch(pixels[:, x], y)
    if not (0.7 < (right - left) / bar.width < 2.5 and 0.7 < (bottom - top) / bar.height < 1.4):
        return bar
    return Shape((left + right) / 2, (top + bottom) / 2, right - left, bottom - top, bar.kind)


def _stretch(line: Pixels, place: int) -> tuple[int, int]:
    ends = np.flatnonzero(np.abs(line.astype(np.int16) - line[place]).max(axis=1) > _LEAST_STEP)
    return int(ends[ends < place].max(initial=-1)) + 1, int(ends[ends > place].min(initial=len(line)))


def _are_near(before: Sequence[Box], after: Sequence[Box]) -> bool:
    return bool(np.abs(np.subtract(before, after)).max() <= 1 + _SETTLED * min(before[0][2:]))


def _seen_insets(pixels: Pixels, boxes: Sequence[Box], cols: int) -> Any:
    """By box and side, how far inside it the tile's own side lies; or NaN."""
    faces = faces_of(pixels, boxes)
    shares = np.array([np.full(4, np.nan) if face.state is State.NOTHING else face.insets for face in faces])
    are_whole = np.reshape([face.state is State.TILE for face in faces], (-1, cols))
    for row, is_whole in zip(shares.reshape(-1, cols, 4), are_whole, strict=True):
        if 1 < is_whole.sum() < cols:  # The tiles in full view know best how high their row is.
            row[:, :2] = row[is_whole, :2].mean(axis=0)
    return shares * np.array(boxes)[:, [3, 3, 2, 2]]


def _edge_insets(pixels: Pixels, boxes: Sequence[Box], gaps: Sequence[float]) -> Any:
    """The same for the outermost firm edge that is near, and short of the next tile's."""
    reach = min(2 + int(_REACH * max(boxes[0][2:])), max(min(boxes[0][2:]) // 5, 1))
    depths = np.arange(1 - reach, reach + 1)[:, None, None]
    steps = rim_steps(pixels, boxes, reach) * (depths >= -np.maximum(np.divide(gaps, 2), 1))
    strongest = steps.max(axis=0)
    # A glow only climbs towards the edge, where a border makes a peak of its own.
    peaks = np.diff(steps, axis=0, append=0) <= 0
    outermost = (peaks & (steps >= _FIRM_STEP * strongest)).argmax(axis=0) + 1 - reach
    return np.where(strongest >= _LEAST_STEP, outermost, np.nan)


def _usual(insets: Any, otherwise: float = 0) -> float:
    known = [inset for inset in insets.ravel().tolist() if inset == inset]  # NaN is unequal to itself.
    return float(median(known)) if 2 * len(known) > insets.size else otherwise


def _moved(lattice: Lattice, insets: Any) -> Lattice:
    rows = list(lattice.rows)
    insets = insets.reshape(len(rows), -1, 4)
    usual = _usual(insets[..., 0]), _usual(insets[..., 1])
    for columns in {(row.first, row.pitch) for row in rows if not row.ragged}:
        alike = [n for n, row in enumerate(lattice.rows) if (row.first, row.pitch) == columns]
        model = _in_columns(rows[alike[0]], insets[alike]) if lattice.counted else rows[alike[0]]
        for n in alike:
            box, (top, bottom) = rows[n].box, map(_usual, insets[n].T[:2], usual)
            height = max(box.height - top - bottom, 2)
            rows[n] = replace(model, y=box.y + top + height / 2, height=height)
    return lattice._replace(rows=tuple(rows))


def _in_columns(row: Run, insets: Any) -> Run:
    """The row with the even columns that best fit, if most columns have both of their sides."""
    sides = ((_usual(column[:, 2], np.nan), _usual(column[:, 3], np.nan)) for column in insets.swapaxes(0, 1))
    spans = {
        column: (box.x + left, box.right - right)
        for column, (box, (left, right)) in enumerate(zip(row.boxes, sides, strict=True))
        if not np.isnan(left + right)
    }
    if 2 * len(spans) <= row.count:
        return row
    pitch = median((sum(spans[b]) - sum(spans[a])) / 2 / (b - a) for a in spans for b in spans if b > a)
    first = median(sum(span) / 2 - column * pitch for column, span in spans.items())
    width = median(right - left for left, right in spans.values())
    if pitch - width < _TOUCHING and {0, row.count - 1} <= spans.keys():
        # Across a narrow gap a neighbour's edge passes for a tile's own. The ends have no neighbour.
        left, right = spans[0][0], spans[row.count - 1][1]
        if (narrower := right - left - (row.count - 1) * pitch) < width - _TOUCHING:
            first, width = left + narrower / 2, narrower
    return replace(row, first=first, pitch=pitch, width=max(width, 2))


def _levelled(boxes: Sequence[Box], insets: Any) -> list[Box]:
    x, y, width, height = np.transpose(boxes)
    top, bottom, left, right = np.nan_to_num(insets).T
    level, foot = round(median(y + top)), round(median(y + height - bottom))
    sides = np.rint([x + left, x + width - right]).astype(int).T.tolist()
    return [Box(start, level, max(end - start, 2), max(foot - level, 2)) for start, end in sides]
