"""The rows of a board in a terminal, where any number of other lines may stand between them."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median

import numpy as np

from vision.geometry import Box, Pixels
from vision.letters import read_glyphs
from vision.slots.lattices import Lattice
from vision.slots.model import Grid, Tile
from vision.slots.runs import Run

_STEPS = 8  # Places that are tried to a row's height.
_REACH = 7  # Rows past the last one that was found.
_APART = 0.8  # Of a row's height.
_LEGIBLE, _PLAIN = 0.6, 0.97
_SPACED = 0.75  # Of a line: more than one character to a column.
_NEW_BLOCK = 1.2
_INK, _VIVID = 48, 60  # Levels.


def with_printed_rows(pixels: Pixels, lattice: Lattice, alphabet: str) -> Lattice:
    """With each line that has a letter in every column, and is coloured or ends as the coloured rows do.

    A prompt starts in the same columns, but its words go on past them.
    """
    coloured = [row for row in lattice.rows if _is_coloured(pixels, row)]
    model = min(coloured or lattice.rows, key=lambda row: sum(_ending_of(pixels, row)))
    ending = _ending_of(pixels, model)

    def ends_well(row: Run) -> bool:
        if _ending_of(pixels, row) == ending:
            return True
        # A note may follow one row. A coloured prompt is told from it by its crowded letters.
        has_room = row.pitch > _SPACED * row.height
        return has_room and _is_coloured(pixels, row) and _lettering_of(pixels, row, alphabet)[0] > _PLAIN

    rows = [row for row in lattice.rows if ending[-1] or ends_well(row)]
    height = model.height
    lines = [replace(model, y=y) for y in np.arange(height / 2, len(pixels), height / _STEPS).tolist()]
    offset = median(_lettering_of(pixels, row, alphabet)[1] for row in rows)
    while True:
        near = [line for line in lines if _APART < min(abs(line.y - row.y) for row in rows) / height < _REACH]
        tried = set(near)
        lines = [line for line in lines if line not in tried]
        seen = {
            line: _lettering_of(pixels, line, alphabet)
            for line in near
            if all(_has_ink(box, pixels) for box in line.boxes) and ends_well(line)
        }
        count = len(rows)
        for line in sorted(seen, key=lambda line: abs(seen[line][1] - offset)):
            is_row = seen[line][0] > _LEGIBLE and abs(seen[line][1] - offset) < height / 5
            if is_row and all(abs(line.y - row.y) > _APART * height for row in rows):
                rows.append(line)
        if len(rows) == count:
            return lattice._replace(rows=tuple(sorted(rows, key=lambda row: row.y)), printed=True)


def without_a_message(pixels: Pixels, grid: Grid) -> Grid:
    """A line that ends among the columns is no begun row if its words run into them from the left."""

    def is_run_into(row: Sequence[Tile]) -> bool:
        first, second = row[0].box, row[1].box
        return _has_ink(first.moved(first.x - second.x, 0).padded(-first.width // 5), pixels)

    *upper, last = grid.tiles
    is_message = upper and last[-1].glyph.blank and is_run_into(last) and not any(map(is_run_into, upper))
    return replace(grid, tiles=tuple(upper)) if is_message else grid


def last_printing(grid: Grid) -> Grid:
    """Some games print the whole board again after each guess."""
    words, tops = grid.words, [row[0].box.y for row in grid.tiles]
    again = (n for n in range(grid.rows - 2, 0, -1) if words[n] == words[0])
    start = next((n for n in again if tops[n] - tops[n - 1] > _NEW_BLOCK * (tops[n + 1] - tops[n])), 0)
    return replace(grid, tiles=grid.tiles[start:])


def _is_coloured(pixels: Pixels, row: Run) -> bool:
    """Whether it has a hue, or a ground that the rest of its line lacks."""
    own, line = row.box.crop(pixels), row.box._replace(x=0, width=pixels.shape[1]).crop(pixels)
    if not own.size:
        return False
    grounds = np.median(own, axis=(0, 1)), np.median(line[:, ::8], axis=(0, 1))
    has_hue = np.ptp(own, axis=2).max() > _VIVID + np.ptp(grounds[1]) / 2
    return bool(has_hue or np.abs(np.subtract(*grounds)).max() > _INK)


def _ending_of(pixels: Pixels, row: Run) -> tuple[bool, bool]:
    """Whether there is ink right after a row, as a bracket's, and further on, as a note's."""
    box, pitch = row.box, round(row.pitch)
    near = Box(box.right + 2, box.y, 2 * pitch // 3, box.height)
    return _has_ink(near, pixels), _has_ink(near._replace(x=near.right, width=2 * pitch), pixels)


def _has_ink(box: Box, pixels: Pixels) -> bool:
    middle = box._replace(y=box.y + box.height // 4, height=box.height // 2).crop(pixels)
    return bool(middle.size) and int(np.ptp(middle, axis=(0, 1)).max()) > _INK


def _lettering_of(pixels: Pixels, row: Run, alphabet: str) -> tuple[float, float]:
    """How legible a line's letters are, and how far down the row their baseline is."""
    glyphs = read_glyphs([box.crop(pixels) for box in row.boxes], alphabet)
    feet = [glyph.box.bottom for glyph in glyphs if glyph.box]
    return fmean(glyph.chance for glyph in glyphs), median(feet or [np.inf])
