"""Looking past a lattice's ends for tiles that the detector missed, or that a toast mostly hides.

A missed row or column would leave a board that reads well and is wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from vision.geometry import Box, Pixels
from vision.slots.faces import faces_of
from vision.slots.lattices import Lattice
from vision.slots.model import USUAL_ROWS, Grid, State
from vision.slots.tiles import read_lattice

_MOST_ADDED = 8


def read_whole(pixels: Pixels, lattice: Lattice, others: Sequence[Box], alphabet: str) -> Grid:
    """The lattice's grid, with whatever more of it shows. `others` are places that it cannot reach."""
    frame = Box(0, 0, pixels.shape[1], pixels.shape[0])

    def is_free(boxes: Sequence[Box]) -> bool:
        box = boxes[0].union(boxes[-1])
        is_clear = all(box.overlap(other).area < 0.3 * min(boxes[0].area, other.area) for other in others)
        return is_clear and box.overlap(frame).area >= 0.9 * box.area

    for _ in range(_MOST_ADDED):
        growths = (larger for larger, added in _larger(lattice) if is_free(added) and _shows(pixels, added, lattice))
        if (larger := next(growths, None)) is None:
            break
        lattice = larger
    return read_lattice(pixels, lattice, alphabet)


def _larger(lattice: Lattice) -> Iterator[tuple[Lattice, Sequence[Box]]]:
    """The lattice with one more row or column on each side, and the slots that this adds."""
    rows = lattice.rows
    gap = median([b.top - a.bottom for a, b in pairwise(rows)] or [rows[0].pitch - rows[0].width])
    usual = replace(sorted(rows, key=lambda row: row.height)[(len(rows) - 1) // 2], ragged=())
    above = replace(usual, y=rows[0].top - gap - usual.height / 2)
    below = replace(usual, y=rows[-1].bottom + gap + usual.height / 2)
    yield lattice._replace(rows=(above, *rows)), above.boxes
    yield lattice._replace(rows=(*rows, below)), below.boxes
    for before, after in ((1, 0), (0, 1)):
        wider = tuple(row.widened(before, after) for row in rows)
        yield lattice._replace(rows=wider), [row.boxes[-after] for row in wider]


def _shows(pixels: Pixels, slots: Sequence[Box], lattice: Lattice) -> bool:
    """A board that is short of rows needs less proof of another."""
    is_short = len(lattice.rows) < USUAL_ROWS and slots[0].y == slots[-1].y and len(slots) > 1
    signs = (State.TILE, State.COVERED, State.MOVING) if is_short else (State.TILE,)
    sample = slots if is_short else list(dict.fromkeys((slots[0], slots[len(slots) // 2], slots[-1])))
    return 2 * sum(face.state in signs for face in faces_of(pixels, sample)) > len(sample)
