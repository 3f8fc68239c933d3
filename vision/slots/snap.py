"""Moving what the detector saw, in a small picture, onto the edges of the full one."""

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

_NEAR, _FAR = 0.07, 0.16
"""Of a side: how far the detector is usually out, and how far it can be."""
_LEAST_STEP = 3  # Levels.
_FIRM_STEP = 0.35  # Of the strongest.


def snapped(pixels: Pixels, lattice: Lattice) -> Lattice:
    """The fit in which most slots show their tile. Where tiles have no edges, a letter's pass for them."""
    best, most = lattice, -1
    for near in (_NEAR, _FAR, 0):
        fit = _on_edges(pixels, lattice, near) if near else lattice
        sample = [box for row in fit.rows for box in row.boxes[1 :: row.count // 2 or 1]]
        count = sum(face.state is State.TILE for face in faces_of(pixels, sample))
        if count > most:
            best, most = fit, count
        if count == len(sample):
            break
    return best


def _on_edges(pixels: Pixels, lattice: Lattice, near: float) -> Lattice:
    """Most of a row or column decides, so a tile that is flipping or covered does not."""
    rows = lattice.rows
    steps = _steps(pixels, [box for row in rows for box in row.boxes]).reshape(
        -1, len(rows), rows[0].count, 4
    )
    gaps = [lower.top - upper.bottom for upper, lower in pairwise(rows)] or [rows[0].pitch - rows[0].width]
    room = np.array([[gaps[0], *gaps], [*gaps, gaps[-1]]]).T[: len(rows)]
    upright = np.sort(steps[..., :2], axis=2)[:, :, rows[0].count // 2]
    insets = np.nan_to_num(_insets(upright, room, near)).tolist()
    fitted = list(rows)
    for columns in {(row.first, row.pitch) for row in rows if not row.ragged}:
        alike = [n for n, row in enumerate(rows) if (row.first, row.pitch) == columns]
        model = _in_columns(rows[alike[0]], np.sort(steps[:, alike, :, 2:], axis=1)[:, len(alike) // 2], near)
        for n in alike:
            (top, bottom), box = insets[n], rows[n].box
            fitted[n] = replace(
                model, y=(box.y + top + box.bottom - bottom) / 2, height=box.height - top - bottom
            )
    return lattice._replace(rows=tuple(fitted))


def snapped_row(pixels: Pixels, boxes: Sequence[Box], others: Sequence[Box]) -> list[Box]:
    """For a row of keys, each of which has its own width, among the `others` of a keyboard."""
    across = median([right.x - left.right for left, right in pairwise(boxes)] or [np.inf])
    _, y, _, height = map(median, zip(*boxes, strict=True))
    above = min((y - other.bottom for other in others if other.centre[1] < y), default=np.inf)
    below = min((other.y - y - height for other in others if other.centre[1] > y + height), default=np.inf)
    level = [box._replace(y=round(y), height=round(height)) for box in boxes]
    insets = _insets(_steps(pixels, level), [above, below, across, across], _FAR)
    return [
        Box(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom)
        for box, (top, bottom, left, right) in zip(
            level, np.nan_to_num(insets).astype(int).tolist(), strict=True
        )
    ]


def whole_bar(pixels: Pixels, bar: Shape) -> Shape:
    """As far as its colour goes on. The detector is vague about the ends of so long a thing."""
    x, y = int(np.clip(bar.x, 0, pixels.shape[1] - 1)), int(np.clip(bar.y, 0, len(pixels) - 1))
    (left, right), (top, bottom) = _stretch(pixels[y], x), _stretch(pixels[:, x], y)
    if not (0.7 < (right - left) / bar.width < 1.5 and 0.7 < (bottom - top) / bar.height < 1.4):
        return bar
    return Shape((left + right) / 2, (top + bottom) / 2, right - left, bottom - top, bar.kind)


def _stretch(line: Pixels, place: int) -> tuple[int, int]:
    ends = np.flatnonzero(np.abs(line.astype(np.int16) - line[place]).max(axis=1) > _LEAST_STEP)
    return int(ends[ends < place].max(initial=-1)) + 1, int(ends[ends > place].min(initial=len(line)))


def _steps(pixels: Pixels, boxes: Sequence[Box]) -> Any:
    side = min(boxes[0].width, boxes[0].height)
    return rim_steps(pixels, boxes, min(2 + int(_FAR * side), max(side // 5, 1)))


def _insets(profiles: Any, gaps: Any, near: float) -> Any:
    """How far inside each side the outermost firm edge lies, short of the next tile's; or NaN."""
    reach = len(profiles) // 2
    depths = np.arange(1 - reach, reach + 1).reshape(-1, *[1] * (profiles.ndim - 1))
    profiles = profiles * (depths >= -np.maximum(np.asarray(gaps) / 2, 1))
    # Further off lie letters and frames too, so that is looked at only where no edge is near.
    close = profiles * (np.abs(depths - 0.5) < max(2 + (reach - 2) * near / _FAR, min(reach, 3)))
    profiles = np.where(close.max(axis=0) >= _LEAST_STEP, close, profiles)
    strongest = profiles.max(axis=0)
    # A glow only climbs towards the edge, where a border makes a peak of its own.
    peaks = np.diff(profiles, axis=0, append=0) <= 0
    outermost = (peaks & (profiles >= _FIRM_STEP * strongest)).argmax(axis=0) + 1 - reach
    return np.where(strongest >= _LEAST_STEP, outermost, np.nan)


def _in_columns(row: Run, profiles: Any, near: float) -> Run:
    """The row with the even columns that best fit the edges, if most columns have both of theirs."""
    insets = _insets(profiles, row.pitch - row.width, near).tolist()
    spans = {
        column: (box.x + left, box.right - right)
        for column, (box, (left, right)) in enumerate(zip(row.boxes, insets, strict=True))
        if not np.isnan(left + right)
    }
    if 2 * len(spans) <= row.count:
        return row
    pitch = median((sum(spans[b]) - sum(spans[a])) / 2 / (b - a) for a in spans for b in spans if b > a)
    first = median(sum(span) / 2 - column * pitch for column, span in spans.items())
    return replace(
        row, first=first, pitch=pitch, width=median(right - left for left, right in spans.values())
    )
