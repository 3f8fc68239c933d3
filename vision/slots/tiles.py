"""Reading the tiles of a lattice: each one's state, look and letter, decided once."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

import numpy as np

from vision.geometry import Box, Pixels, frame_of
from vision.letters import CERTAIN, Glyph, mark_on
from vision.slots.carets import without_caret
from vision.slots.empties import beside_the_empty
from vision.slots.faces import around, faces_of
from vision.slots.lattices import Lattice
from vision.slots.lettering import CONTEXT_TILES, read_letters
from vision.slots.marks import common_frame, with_marks_in_ink, without_frame
from vision.slots.model import Face, Grid, State, Style, Tile, difference
from vision.slots.paint import measure, usual_colour
from vision.slots.see_through import FLAT, against_the_ground, is_on_picture, looks_on_picture
from vision.slots.swatches import find_swatches, in_swatches_paint

_BARS = ("i", "l")
_LEAST_SHOWN = 0.8
_LEGIBLE = 0.8


def read_lattice(pixels: Pixels, lattice: Lattice, alphabet: str, *, unmarked: bool = False) -> Grid:
    boxes = lattice.boxes
    faces = faces_of(pixels, boxes)
    glyphs = read_letters(pixels, boxes, faces, alphabet)
    blanks = [face for face, glyph in zip(faces, glyphs, strict=True) if glyph.blank]
    style = Style(
        roundness=median(face.roundness for face in faces),
        gap=_gap_of(lattice),
        counted=lattice.counted,
        see_through=median(face.spread for face in blanks or faces) > FLAT and is_on_picture(pixels, boxes),
        unmarked=unmarked,
        printed=lattice.printed,
    )
    for n, box in enumerate(boxes):
        faces[n], glyphs[n] = _the_right_way_round(pixels, box, faces[n], glyphs[n])
    grid = _grid(pixels, boxes, faces, glyphs, lattice.rows[0].count, style)
    if swatches := find_swatches(pixels, grid):
        return _grid(pixels, boxes, faces, glyphs, grid.cols, replace(style, swatches=swatches))
    return grid


def read_again(pixels: Pixels, grid: Grid, alphabet: str) -> Grid:
    before = list(grid)
    boxes, glyphs = [tile.box for tile in before], [tile.glyph for tile in before]
    changed = [
        n
        for n, tile in enumerate(before)
        if not tile.face or tile.fingerprint != _fingerprint(pixels, tile.box)
    ]
    if not changed and not grid.style.swatches:
        return grid
    if not changed:
        # The squares lie outside the tiles' fingerprints.
        return _grid(pixels, boxes, [t.face for t in before if t.face], glyphs, grid.cols, grid.style)
    fresh = dict(zip(changed, faces_of(pixels, [boxes[n] for n in changed]), strict=True))
    faces = [tile.face if tile.face and n not in fresh else fresh[n] for n, tile in enumerate(before)]
    if grid.style.worded:
        return _with_words_kept(grid, _grid(pixels, boxes, faces, glyphs, grid.cols, grid.style))

    def letters_at(places: list[int]) -> dict[int, Glyph]:
        read = read_letters(pixels, [boxes[n] for n in places], [faces[n] for n in places], alphabet)
        return dict(zip(places, read, strict=True))

    if changed[0] % grid.cols and glyphs[changed[0] - 1].chance < CERTAIN:
        changed.insert(0, changed[0] - 1)  # A bar that passed for a caret may now have a letter after it.
    letters = letters_at(changed)
    context = [n for n, glyph in enumerate(glyphs) if not glyph.blank and n not in letters]
    if context and any(
        letters[n].letter in _BARS or (faces[n].lettered > 0.1 and letters[n].chance < CERTAIN)
        for n in changed
    ):
        # Only the letters around a plain bar tell whether it is I, l or a caret.
        letters = letters_at(sorted({*changed, *context[:CONTEXT_TILES], *context[-1:]}))
    for n in changed:
        faces[n], glyphs[n] = _the_right_way_round(pixels, boxes[n], faces[n], letters[n])
    new = _grid(pixels, boxes, faces, glyphs, grid.cols, grid.style)
    return against_the_ground(grid, new) if grid.style.see_through else new


def as_opaque(pixels: Pixels, grid: Grid) -> Grid:
    """A camera's grain and blur can pass for a picture that shows through the tiles."""
    if not grid.style.see_through:
        return grid
    boxes, faces = [tile.box for tile in grid], [tile.face for tile in grid if tile.face]
    style = replace(grid.style, see_through=False)
    return _grid(pixels, boxes, faces, [tile.glyph for tile in grid], grid.cols, style)


def _with_words_kept(old: Grid, new: Grid) -> Grid:
    """The words may lie outside the frame, so a square that has changed no longer vouches for its letter."""
    rows = (
        tuple(
            b if b.look.resembles(a.look) else replace(a, state=State.MOVING)
            for a, b in zip(*pair, strict=True)
        )
        for pair in zip(old.tiles, new.tiles, strict=True)
    )
    return replace(new, tiles=tuple(rows))


def _grid(
    pixels: Pixels,
    boxes: Sequence[Box],
    faces: Sequence[Face],
    glyphs: Sequence[Glyph],
    cols: int,
    style: Style,
) -> Grid:
    paint = measure(pixels, boxes, [face.fill for face in faces], style)
    looks = looks_on_picture(paint, faces, glyphs, cols) if style.see_through else paint.looks
    tiles = [
        Tile(box, look, glyph, _state_of(pixels, box, face, glyph, style), _fingerprint(pixels, box), face)
        for box, look, glyph, face in zip(boxes, looks, glyphs, faces, strict=True)
    ]
    tiles, is_underlined = beside_the_empty(pixels, tiles, paint.edges, cols)
    style = style if is_underlined is None else replace(style, underlined=is_underlined)
    tiles = without_caret(tiles, cols)
    if frame := style.frame or common_frame(tiles):
        tiles, style = without_frame(tiles, frame, cols), replace(style, frame=frame)
    tiles = with_marks_in_ink(tiles)
    rows = [tuple(tiles[start : start + cols]) for start in range(0, len(tiles), cols)]
    if style.swatches:
        rows = in_swatches_paint(pixels, rows, style.swatches)
    return Grid(tuple(rows), style)


def _the_right_way_round(pixels: Pixels, box: Box, face: Face, glyph: Glyph) -> tuple[Face, Glyph]:
    """A bold letter in a tight slot can pass for the ground, and the ground within it for its ink."""
    if glyph.blank or face.spread <= FLAT or difference(usual_colour(box.crop(pixels)), glyph.ink) > FLAT:
        return face, glyph
    return face._replace(fill=glyph.ink), replace(glyph, ink=face.fill)


def _state_of(pixels: Pixels, box: Box, face: Face, glyph: Glyph, style: Style) -> State:
    shown = box.overlap(frame_of(pixels))
    if shown.area < _LEAST_SHOWN * box.area:
        # Whether the top of a row is that of an empty one is judged by its paint, beside the played rows.
        return State.TILE if shown[:3] == box[:3] and glyph.blank else State.OFF_FRAME
    is_bare = style.unmarked and face.state is State.NOTHING and not mark_on(box.crop(pixels))
    return (
        State.TILE
        if is_bare or (style.printed and glyph.chance >= _LEGIBLE and face.lettered > 0.5)
        else face.state
    )


def _gap_of(lattice: Lattice) -> int:
    return max(round(min(median(row.gap for row in lattice.rows), lattice.row_gap)), 0)


def _fingerprint(pixels: Pixels, box: Box) -> int:
    return zlib.crc32(np.ascontiguousarray(around(box).crop(pixels)).data)
