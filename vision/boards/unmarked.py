"""Boards whose empty slots have no paint and no border, so that only letters show where they are."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from vision.geometry import Box, Pixels
from vision.slots.lattices import Lattice
from vision.slots.model import USUAL_ROWS, Grid
from vision.slots.runs import Run
from vision.slots.tiles import read_lattice

_TILE = 0.9
"""A slot's side against its pitch, until a scored row shows the true one."""


def with_unmarked_rows(
    pixels: Pixels, letters: Sequence[Box], grids: Sequence[Grid], alphabet: str
) -> tuple[Grid, ...]:
    """The grids, with the board in which a row of letters was seen in place of any part of it."""
    row = Box.union(*letters)
    own = [grid for grid in grids if grid.box.x < row.right and row.x < grid.box.right]
    painted = next((grid for grid in own if grid.cols == len(letters) and grid.box.y < row.bottom), None)
    slots = [tile.box for tile in painted.tiles[0]] if painted else letters
    pitch = (slots[-1].centre[0] - slots[0].centre[0]) / (len(slots) - 1)
    width, height = (slots[0].width, slots[0].height) if painted else (_TILE * pitch, _TILE * pitch)
    tops = [tiles[0].box.y for tiles in painted.tiles] if painted else []
    step = median([b - a for a, b in pairwise(tops)] or [height + pitch - width])
    y = median(slot.y + slot.height / 2 for slot in slots)
    x = median(slot.x + slot.width / 2 - place * pitch for place, slot in enumerate(slots))
    first = Run(x, pitch, len(slots), y, width, height)
    rows = [replace(first, y=y + number * step) for number in range(max(USUAL_ROWS, len(tops)))]
    rows = [run for run in rows if run.top >= 0 and run.bottom <= len(pixels)]
    if not rows or first.box.x < 0 or first.box.right > pixels.shape[1]:
        return tuple(grids)
    board = read_lattice(pixels, Lattice(tuple(rows)), alphabet, unmarked=True)
    return (board, *(grid for grid in grids if not grid.box.overlap(board.box).area))
