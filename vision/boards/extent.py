"""Looking past a lattice's ends for tiles whose outlines were too faint, broken or hidden to trace.

A missed row or column would leave a board that reads well and is wrong.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mean, median

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.keys.layouts import is_key_row
from vision.letters import Glyph, mark_on, read_glyphs
from vision.slots.lattices import Lattice
from vision.slots.model import USUAL_ROWS, Grid, Style, Tile
from vision.slots.paint import POINTS, measure
from vision.slots.runs import Run
from vision.slots.tiles import read_lattice

_TOP, _BOTTOM, _LEFT = range(3)
_LEGIBLE = 0.5
_MOST_ADDED = 8
_CLEAR_EDGE = 20
_ENLARGEMENTS = (1.2, 1.15, 1.25, 1.1, 1.3)
_ALIKE = 0.7
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def read_whole(pixels: Pixels, lattice: Lattice, others: Sequence[Box], alphabet: str) -> Grid:
    """The lattice's grid, with whatever more of it shows. `others` are places that it cannot reach."""
    grid = read_lattice(pixels, lattice, alphabet)
    if 0 < len(rows := lattice.rows[_own_rows(pixels, grid)]) < grid.rows:
        lattice = lattice._replace(rows=rows)
        grid = read_lattice(pixels, lattice, alphabet)
    if (regular := _regular(lattice, grid)) != lattice:
        second = read_lattice(pixels, regular, alphabet)
        if all(tile.intact for tile in second):
            lattice, grid = regular, second
    for _ in range(_MOST_ADDED):
        larger = _extended(pixels, lattice, grid, others, alphabet)
        if larger is None:
            break
        lattice, grid = larger, read_lattice(pixels, larger, alphabet)
    return grid


def _own_rows(pixels: Pixels, grid: Grid) -> slice:
    """The rows without bare page at either end, or a keyboard or text box in the same columns."""
    words = ["".join(tile.glyph.letter for tile in row) for row in grid.tiles]
    # In the active row of a narrow board, QWERT is only something typed.
    active = next((n for n, word in enumerate(words) if len(word) < grid.cols), grid.rows)
    keys = (n for n, word in enumerate(words) if is_key_row(word) and (len(word) > 7 or n > active))
    end = next(keys, grid.rows)
    # The keyboard's upper rows fall across the columns, and so spell nothing.
    while active + 1 < end < grid.rows and words[end - 1] and not all(t.intact for t in grid.tiles[end - 1]):
        end -= 1
    while end > 1 and _is_text_box(pixels, Grid(grid.tiles[:end], grid.style), is_spare=active < end - 1):
        end -= 1
    rows = grid.tiles[:end]
    drawn = [n for n, row in enumerate(rows) if words[n] or any(t.intact or not t.look.hollow for t in row)]
    # A toast over the first row leaves it its width, where a text box above the board has its own.
    if len(drawn) > USUAL_ROWS and rows[0][0].box.width < 0.9 * rows[-1][0].box.width:
        drawn = drawn[_is_one_box(pixels, rows[0], grid.style) :]
    return slice(drawn[0], drawn[-1] + 1) if drawn else slice(0)


def _is_text_box(pixels: Pixels, grid: Grid, *, is_spare: bool) -> bool:
    """Whether the last row only lines up with the columns. If it `is_spare`, it can hide no guess."""
    *_, upper, last = grid.tiles
    if is_spare and grid.rows > USUAL_ROWS and 2 * sum(tile.intact for tile in last) < grid.cols:
        return True
    gaps = [below[0].box.y - above[0].box.bottom for above, below in pairwise(grid.tiles)]
    usual = max(gaps[:-1], default=upper[1].box.x - upper[0].box.right)
    if gaps[-1] - usual <= 0.15 * upper[0].box.height:
        return False
    # An active row may be set apart too, but its tiles have seams between them, or are open at the top.
    return _is_one_box(pixels, last, grid.style)


def _is_one_box(pixels: Pixels, row: Sequence[Tile], style: Style) -> bool:
    lined = measure(pixels, [tile.box for tile in row], style).lined > POINTS // 2
    return bool(lined[1:, _LEFT].mean() < 0.5 < lined[:, _TOP].mean())


def _regular(lattice: Lattice, grid: Grid) -> Lattice:
    """The lattice with each broken row put in step with the nearest sound one, in case it was traced ill."""
    rows = lattice.rows
    sound = [n for n, row in enumerate(grid.tiles) if all(tile.intact for tile in row)]
    steps = [rows[n + 1].y - rows[n].y for n in sound if n + 1 in sound]
    if not steps:
        return lattice

    def in_step(number: int) -> Run:
        model = min(sound, key=lambda other: abs(other - number))
        return replace(rows[model], y=rows[model].y + (number - model) * median(steps))

    return lattice._replace(rows=tuple(map(in_step, range(len(rows)))))


def _extended(
    pixels: Pixels, lattice: Lattice, grid: Grid, others: Sequence[Box], alphabet: str
) -> Lattice | None:
    frame, rows = Box(0, 0, pixels.shape[1], pixels.shape[0]), lattice.rows

    def is_free(boxes: Sequence[Box]) -> bool:
        box = boxes[0].union(boxes[-1])
        clear = all(box.overlap(other).area < 0.3 * boxes[0].area for other in others)
        return clear and box.overlap(frame).area >= 0.9 * box.area

    gap = mean([b.top - a.bottom for a, b in pairwise(rows)] or [rows[0].pitch - rows[0].width])
    usual = sorted(rows, key=lambda row: row.height)[(len(rows) - 1) // 2]
    above = replace(usual, y=rows[0].top - gap - usual.height / 2)
    below = replace(usual, y=rows[-1].bottom + gap + usual.height / 2)
    if is_free(above.boxes) and (
        _repeats_blanks(pixels, above.boxes, grid.tiles[0], grid.style)
        or _shows_row(pixels, above, grid, alphabet, near_side=_BOTTOM)
    ):
        return lattice._replace(rows=(above, *rows))
    goes_on = not grid.is_open
    if is_free(below.boxes) and (
        _repeats_blanks(pixels, below.boxes, grid.tiles[-1], grid.style)
        or (goes_on and _shows_row(pixels, below, grid, alphabet, near_side=_TOP))
    ):
        return lattice._replace(rows=(*rows, below))
    for scale in _ENLARGEMENTS if len(rows) < USUAL_ROWS else ():
        under, over = _enlarged(below, scale, downwards=True), _enlarged(above, scale, downwards=False)
        if goes_on and is_free(under.boxes) and _is_begun(pixels, under, grid, alphabet):
            return lattice._replace(rows=(*rows, under))
        if grid.tiles[0][0].glyph.blank and is_free(over.boxes) and _is_begun(pixels, over, grid, alphabet):
            return lattice._replace(rows=(over, *rows))
    for before, after in ((1, 0), (0, 1)):
        wider = tuple(row.widened(before, after) for row in rows)
        column, ends = [row.boxes[-after] for row in wider], [row[-after] for row in grid.tiles]
        if is_free(column) and (
            _shows_column(pixels, column, grid, alphabet) or _repeats_blanks(pixels, column, ends, grid.style)
        ):
            return lattice._replace(rows=wider)
    return None


def _enlarged(row: Run, scale: float, *, downwards: bool) -> Run:
    """The row with larger tiles, about the same middle."""
    width, height = row.width * scale, row.height * scale
    pitch = row.pitch + width - row.width
    first = row.middle - pitch * (row.count - 1) / 2
    y = row.top + height / 2 if downwards else row.bottom - height / 2
    return replace(row, first=first, pitch=pitch, y=y, width=width, height=height)


def _is_begun(pixels: Pixels, row: Run, grid: Grid, alphabet: str) -> bool:
    """Whether a row holds letters from its start, and nothing else."""
    boxes = row.boxes
    # This is asked at several sizes, and the first mark's place rules most out without the classifier.
    first = mark_on(boxes[0].crop(pixels))
    if first is None or not _is_centred(first, boxes[0]):
        return False
    glyphs = read_glyphs([box.crop(pixels) for box in boxes], alphabet)
    typed = [_is_tile_letter(glyph, box, grid) for glyph, box in zip(glyphs, boxes, strict=True)]
    return typed[0] and all(letter or glyph.blank for letter, glyph in zip(typed, glyphs, strict=True))


def _repeats_blanks(pixels: Pixels, boxes: Sequence[Box], beside: Sequence[Tile], style: Style) -> bool:
    """Whether the boxes hold empty tiles, drawn as the ones beside them are."""
    pairs = [(box, t.box) for box, t in zip(boxes, beside, strict=True) if t.intact and t.glyph.blank]
    enough = len(pairs) > 1 and 2 * len(pairs) >= len(boxes)
    return enough and mean(_likeness(pixels, *pair, style) for pair in pairs) > _ALIKE


def _likeness(pixels: Pixels, one: Box, other: Box, style: Style) -> float:
    """How well the edges in two boxes agree, from 0 to 1. A watermark adds little, as its edges are few."""
    crops = [box.padded(min(style.gap // 2, 2)).crop(pixels) for box in (one, other)]
    if crops[0].shape != crops[1].shape:
        crops = [box.crop(pixels) for box in (one, other)]
    if crops[0].shape != crops[1].shape:
        return 0
    greys = (cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY) for crop in crops)
    first, second = (cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, _NEIGHBOURS).astype(float) for grey in greys)
    return float(2 * (first * second).sum() / ((first**2 + second**2).sum() + first.size))


def _shows_row(pixels: Pixels, row: Run, grid: Grid, alphabet: str, near_side: int) -> bool:
    boxes = row.boxes
    glyphs = read_glyphs([box.crop(pixels) for box in boxes], alphabet)
    typed = [_is_tile_letter(glyph, box, grid) for glyph, box in zip(glyphs, boxes, strict=True)]
    if is_key_row("".join(glyph.letter for glyph in glyphs)):
        return False
    inked = sum(not glyph.blank for glyph in glyphs)
    begun = near_side == _TOP and typed[0] and 2 * sum(typed) >= inked
    if begun or all(typed):
        return True
    if 2 * sum(typed) > len(typed):
        # Some of a title's letters can line up with the columns, but they stand on no tiles.
        paint = measure(pixels, boxes, grid.style)
        return not all(look.hollow for look in paint.looks) or bool((paint.lined[typed] == POINTS).any())
    if grid.style.gap < 4 or not inked:
        return False
    # Tiles that peep out from under a toast make an edge which breaks off at each gap.
    astride = [box.moved(round(row.pitch / 2), 0) for box in boxes[:-1]]
    # Compression echoes the edges of a board's first row, so a board of full height needs clearer ones.
    least = _CLEAR_EDGE if grid.rows < USUAL_ROWS else 2 * _CLEAR_EDGE
    if grid.rows >= USUAL_ROWS and all(look.hollow for look in measure(pixels, boxes, grid.style).looks):
        return False  # A title on the bare page, and no toast.
    edges = measure(pixels, [*boxes, *astride], Style(grid.style.roundness)).edges[:, near_side] >= least
    at_tiles, at_gaps = edges[: len(boxes)].all(axis=1), edges[len(boxes) :, POINTS // 2]
    return bool(at_tiles.mean() > 0.5 and at_gaps.mean() < 0.3)


def _shows_column(pixels: Pixels, boxes: Sequence[Box], grid: Grid, alphabet: str) -> bool:
    full = [box for box, row in zip(boxes, grid.tiles, strict=True) if not row[-1].glyph.blank]
    glyphs = read_glyphs([box.crop(pixels) for box in full], alphabet)
    letters = sum(_is_tile_letter(glyph, box, grid) for glyph, box in zip(glyphs, full, strict=True))
    return 2 * letters > len(full)


def _is_tile_letter(glyph: Glyph, box: Box, grid: Grid) -> bool:
    """Whether a glyph is a letter, centred in its box and of the size of the grid's own."""
    if glyph.box is None or glyph.chance < _LEGIBLE or not _is_centred(glyph.box, box):
        return False
    heights = [height for tile in grid if (height := _ink_height(tile))]
    usual = median(heights) if heights else 0.45 * box.height
    return glyph.is_sign or 0.65 < glyph.box.height / usual < 1.5


def _is_centred(mark: Box, tile: Box) -> bool:
    x, y = mark.centre
    return abs(x / tile.width - 0.5) < 0.08 and abs(y / tile.height - 0.5) < 0.18


def _ink_height(tile: Tile) -> int:
    return tile.glyph.box.height if tile.glyph.box and not tile.glyph.is_sign else 0
