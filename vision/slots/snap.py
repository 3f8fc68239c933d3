"""Moving a lattice's rows onto the image's edges, since the detector sees it at a smaller size."""

from dataclasses import replace
from itertools import pairwise
from statistics import median_low

import numpy as np
from numpy.typing import NDArray

from vision.geometry import Pixels
from vision.slots.lattices import Lattice
from vision.slots.paint import rim_steps
from vision.slots.runs import Run

_REACH = 0.05
_LEAST_STEP = 3
_FIRM_STEP = 0.35


def snapped(pixels: Pixels, lattice: Lattice) -> Lattice:
    rows = lattice.rows
    reach = 2 + int(_REACH * min(rows[0].width, rows[0].height))
    boxes = [box for row in rows for box in row.boxes]
    steps = rim_steps(pixels, boxes, reach).reshape(2 * reach, len(rows), rows[0].count, -1)
    # Most of a row decides, so a tile that is flipping or covered does not.
    profiles = np.sort(steps, axis=2)[:, :, rows[0].count // 2]
    depths = np.arange(1 - reach, reach + 1)[:, None, None]
    profiles *= depths >= -_room(rows)
    strongest = profiles.max(axis=0)
    # A glow only climbs towards the edge, where a border makes a peak of its own.
    peaks = np.diff(profiles, axis=0, append=0) <= 0
    outermost = (peaks & (profiles >= _FIRM_STEP * strongest)).argmax(axis=0) + 1 - reach
    insets = np.where(strongest >= _LEAST_STEP, outermost, 0).tolist()
    moved = [_inset(row, *by) for row, by in zip(rows, insets, strict=True)]
    return lattice._replace(rows=_in_common_columns(moved))


def _room(rows: tuple[Run, ...]) -> NDArray[np.float64]:
    """By row and side, how far an edge can move outwards before it is the next tile's."""
    across = [row.pitch - row.width for row in rows]
    down = [lower.top - upper.bottom for upper, lower in pairwise(rows)]
    gaps = np.array([[across[0], *down], [*down, across[-1]], across, across]).T
    return np.asarray(np.maximum((gaps - 1) // 2, 0))


def _inset(row: Run, top: int, bottom: int, left: int, right: int) -> Run:
    moved = replace(row, first=row.first + (left - right) / 2, y=row.y + (top - bottom) / 2)
    return replace(moved, width=row.width - left - right, height=row.height - top - bottom)


def _in_common_columns(rows: list[Run]) -> tuple[Run, ...]:
    """The rows in their common columns, but for one that really is wider or narrower."""
    first, pitch = median_low(row.first for row in rows), median_low(row.pitch for row in rows)
    width = median_low(row.width for row in rows)
    common = replace(rows[0], first=first, pitch=pitch, width=width, ragged=())
    return tuple(
        replace(common, y=row.y, height=row.height)
        if max(abs(row.first - first), abs(row.last - common.last), abs(row.width - width)) <= 1.5 and not row.ragged
        else row
        for row in rows
    )
