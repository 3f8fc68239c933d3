"""Reading the tiles of a lattice: each one's look and letter, and whether it is at rest."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels
from vision.letters import CERTAIN, Glyph, mark_on
from vision.slots.lattices import Lattice
from vision.slots.lettering import is_off_centre, read_letters
from vision.slots.marks import with_marks_in_ink, without_caret, without_common_frame, without_hints
from vision.slots.model import Grid, Style, Tile
from vision.slots.paint import POINTS, Paint, measure
from vision.slots.see_through import is_on_picture, see_through_tiles

_MOST = POINTS // 2 + 1
_FAINT_OUTLINE = 16
_CLEAR_RELIEF = 14
_HAIRLINE, _HAIRLINE_SHARE = 4, 0.05
_BARS = ("i", "l")
_CONTEXT_TILES = 8


def read_lattice(pixels: Pixels, lattice: Lattice, alphabet: str) -> Grid:
    boxes = [box for row in lattice.rows for box in row.boxes]
    style = _style_of(lattice)
    paint = measure(pixels, boxes, style)
    off_centre = is_off_centre(pixels, lattice.rows[0].boxes, alphabet)
    glyphs = read_letters(pixels, boxes, alphabet, off_centre=off_centre)
    style = replace(style, outline=_outline(paint, glyphs))
    return _grid(_tiles(pixels, boxes, paint, glyphs, style), lattice.rows[0].count, style)


def read_see_through(pixels: Pixels, lattice: Lattice, alphabet: str) -> Grid | None:
    """None unless the lattice lies on a picture, and starts at the board's first row."""
    boxes = [box for row in lattice.rows for box in row.boxes]
    if not is_on_picture(pixels, boxes):
        return None
    style, (first, second) = _style_of(lattice), lattice.rows[:2]
    above = replace(first, y=2 * first.y - second.y).boxes
    if above[0].y >= 0:
        marks = see_through_tiles(pixels, above, measure(pixels, above, style), alphabet)
        if 2 * sum(tile.glyph.chance >= CERTAIN for tile in marks) > len(marks):
            return None
    return _see_through_grid(pixels, boxes, first.count, style, alphabet)


def _see_through_grid(pixels: Pixels, boxes: list[Box], cols: int, style: Style, alphabet: str) -> Grid:
    tiles = see_through_tiles(pixels, boxes, measure(pixels, boxes, style), alphabet)
    printed = [replace(tile, fingerprint=_fingerprint(pixels, tile.box)) for tile in tiles]
    return _grid(printed, cols, replace(style, see_through=True))


def read_again(pixels: Pixels, grid: Grid, alphabet: str) -> Grid:
    before = list(grid)
    boxes = [tile.box for tile in before]
    prints = [_fingerprint(pixels, box) for box in boxes]
    changed = [place for place, tile in enumerate(before) if tile.fingerprint != prints[place]]
    if not changed:
        return grid
    if grid.style.see_through:
        return _see_through_grid(pixels, boxes, grid.cols, grid.style, alphabet)
    glyphs = [tile.glyph for tile in before]
    if changed[0] % grid.cols and glyphs[changed[0] - 1].chance < CERTAIN:
        changed.insert(0, changed[0] - 1)  # A bar that passed for a caret may now have a letter after it.
    off_centre = is_off_centre(pixels, boxes[: grid.cols], alphabet)
    fresh = read_letters(pixels, [boxes[place] for place in changed], alphabet, off_centre=off_centre)
    blanked = (boxes[place] for place, glyph in zip(changed, fresh, strict=True) if glyph.blank)
    if any(glyph.letter in _BARS for glyph in fresh) or any(mark_on(box.crop(pixels)) for box in blanked):
        # Only the letters around a plain bar tell whether it is I, l or a caret.
        context = [place for place, glyph in enumerate(glyphs) if not glyph.blank and place not in changed]
        places = sorted({*changed, *context[:_CONTEXT_TILES], *context[-1:]})
        read = read_letters(pixels, [boxes[place] for place in places], alphabet, off_centre=off_centre)
        fresh = [glyph for place, glyph in zip(places, read, strict=True) if place in changed]
    for place, glyph in zip(changed, fresh, strict=True):
        glyphs[place] = glyph
    paint = measure(pixels, boxes, grid.style)
    return _grid(_tiles(pixels, boxes, paint, glyphs, grid.style, prints), grid.cols, grid.style)


def _grid(tiles: list[Tile], cols: int, style: Style) -> Grid:
    tiles = with_marks_in_ink(without_common_frame(without_caret(without_hints(tiles), cols)))
    return Grid(tuple(tuple(tiles[start : start + cols]) for start in range(0, len(tiles), cols)), style)


def _style_of(lattice: Lattice) -> Style:
    rows = lattice.rows
    across = median(row.pitch - row.width for row in rows)
    down = median([lower.top - upper.bottom for upper, lower in pairwise(rows)] or [across])
    roundness = median(row.roundness for row in rows)
    return Style(roundness, max(round(min(across, down)), 0), counted=lattice.counted)


def _fingerprint(pixels: Pixels, box: Box) -> int:
    return zlib.crc32(np.ascontiguousarray(box.padded(2).crop(pixels)).data)


def _tiles(
    pixels: Pixels,
    boxes: Sequence[Box],
    paint: Paint,
    glyphs: Sequence[Glyph],
    style: Style,
    prints: Sequence[int] = (),
) -> list[Tile]:
    frame = Box(0, 0, pixels.shape[1], pixels.shape[0])
    blank = np.array([glyph.blank for glyph in glyphs])
    excused = _at_frame(boxes, frame) | _within_bars(paint, blank, boxes)
    clear = np.array(list(map(_is_clear_letter, glyphs, boxes)))
    hairline = max(_HAIRLINE, _HAIRLINE_SHARE * boxes[0].width)
    intact = _in_place(paint, blank, clear, style, excused, hairline) & ~_covered(paint, glyphs, style)
    intact &= [box.overlap(frame).area >= 0.8 * box.area for box in boxes]
    prints = prints or [_fingerprint(pixels, box) for box in boxes]
    return [Tile(*parts) for parts in zip(boxes, paint.looks, glyphs, intact.tolist(), prints, strict=True)]


def _is_clear_letter(glyph: Glyph, box: Box) -> bool:
    """Whether a letter is certain and in the middle, where one that shakes is not."""
    return (
        glyph.box is not None
        and glyph.chance >= CERTAIN
        and abs(glyph.box.centre[0] / box.width - 0.5) < 0.06
    )


def _outline(paint: Paint, glyphs: Sequence[Glyph]) -> tuple[int, ...]:
    """What this game's empty tiles show on each side: a whole edge, a dashed one, or nothing dependable."""
    blank = np.array([glyph.blank for glyph in glyphs])
    chosen = blank if blank.any() else ~blank
    middle = np.count_nonzero(chosen) // 2
    lined = np.sort(paint.lined[chosen], axis=0)[middle]
    contrast = np.sort(paint.edges[chosen].max(axis=2), axis=0)[middle]
    # Compression wipes out stretches of a faint line.
    erratic = (contrast < _FAINT_OUTLINE) & (paint.lined[chosen].min(axis=0) < POINTS)
    needed = np.where(lined == POINTS, _MOST, lined >= _MOST - 1) * ~erratic
    return tuple(needed.tolist())


def _at_frame(boxes: Sequence[Box], frame: Box) -> NDArray[np.bool_]:
    """By side, whether the image ends there, so that no edge can show."""
    x, y, width, height = np.array(boxes).T
    return np.stack([y, frame.height - y - height, x, frame.width - x - width], axis=1) < 2


def _within_bars(paint: Paint, blank: NDArray[np.bool_], boxes: Sequence[Box]) -> NDArray[np.bool_]:
    """By side, whether an empty tile merges there with the rest of its row."""
    cols = sum(box.y == boxes[0].y for box in boxes)
    inner = np.zeros((len(boxes) // cols, cols, 4), np.bool_)
    inner[:, 1:, 2] = inner[:, :-1, 3] = True
    seams = (paint.lined.reshape(inner.shape) * inner).max(axis=(1, 2)) >= _MOST
    bars = blank.reshape(-1, cols).all(axis=1) & ~seams
    return np.asarray(inner & bars[:, None, None]).reshape(-1, 4)


def _in_place(
    paint: Paint,
    blank: NDArray[np.bool_],
    clear: NDArray[np.bool_],
    style: Style,
    excused: NDArray[np.bool_],
    hairline: float,
) -> NDArray[np.bool_]:
    """Whether each tile has its edges where the lattice has them."""
    lined = np.where(excused, POINTS, paint.lined)
    painted = ~blank & (paint.relief > _CLEAR_RELIEF)
    solid = painted & (style.gap >= 2)
    if style.gap <= hairline:
        # Painted tiles may cover the lines that part the empty ones, and so merge.
        lined = np.where(painted[:, None] & paint.flush, POINTS, lined)
    needed = np.where(solid[:, None], _MOST, np.minimum(style.outline, np.where(blank, POINTS, 1)[:, None]))
    squashed = (
        (paint.lined[:, :2].max(axis=1) == 0) & (paint.lined[:, 2:].min(axis=1) >= 2) & (style.gap >= 2)
    )
    # A clear letter needs no frame where the page shows through, or where noise breaks up a faint one.
    faint = np.sort(paint.edges, axis=2)[:, :, POINTS // 2].max(axis=1) < _FAINT_OUTLINE
    bare = faint | np.array([look.hollow for look in paint.looks])
    frameless = ~blank & ~solid & ((paint.lined.max(axis=1) == 0) | (bare & clear & ~squashed))
    return np.asarray(((lined >= needed).all(axis=1) & ~(squashed & ~excused[:, 0])) | frameless)


def _covered(paint: Paint, glyphs: Sequence[Glyph], style: Style) -> NDArray[np.bool_]:
    """Whether something lies over each tile. A letter or a corner badge stays within its rim."""
    room = np.array([0.75 if glyph.chance >= CERTAIN else 0.5 for glyph in glyphs])
    covered = (paint.crossed.sum(axis=(1, 2)) >= 3) | (paint.stray.mean(axis=(1, 2)) > room)
    if style.gap < 2:
        covered |= (paint.stray.sum(axis=2) == POINTS).any(axis=1)
    return np.asarray(covered)
