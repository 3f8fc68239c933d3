"""The last step of finding a grid: which of the lattices are boards."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from vision.boards.extent import read_whole, with_typing_row
from vision.detector import Kind, Role, Shape
from vision.geometry import Pixels
from vision.keys.layouts import is_key_row
from vision.letters import CERTAIN
from vision.slots.lattices import Lattice, find_lattices
from vision.slots.model import COLUMNS, USUAL_ROWS, Grid, Look, State, Tile, difference
from vision.slots.snap import snapped, whole_bar
from vision.slots.tiles import read_lattice

_MOST_ROWS = 40
_MOST_ABREAST = 28  # Columns, of boards that stand as close as their tiles do.
_LEAST_TILE, _LEAST_INPUT = 7, 36  # Pixels.
_TALL = 4
_MOST_TRIED = 48
_LIKELY = 0.25
_LEGIBLE = 0.5
_SOUND = 0.9
_SAME_BLANK = 24  # Levels.
_LONGEST_TYPED_RUN = 7
_DISTINCT = 0.8  # Of a keyboard's letters as they are read.


def choose_boards(pixels: Pixels, shapes: list[Shape], alphabet: str) -> list[Grid]:
    """Loose rows count only where there is nothing taller, or as part of another board of the same game."""
    shapes = [whole_bar(pixels, shape) if shape.kind is Kind.BAR else shape for shape in shapes]
    lattices = sorted(
        filter(_may_be_board, find_lattices(shapes, Role.SLOT)),
        key=lambda each: (each.chance < _LIKELY, -len(each.rows), -each.rows[0].count),
    )
    tiles = [shape for shape in shapes if shape.kind is Kind.TILE]
    # Keys and examples bear letters. A blank tile in a board's columns is its own, whatever it was taken for.
    strangers = (tile.box for tile in tiles if tile.heat > 0.5 and tile.chance_of(Role.SLOT) < _LIKELY)
    obstacles = [box for box in strangers if lattices and not _is_blank(box.crop(pixels))]
    boards: list[Grid] = []
    for lattice in lattices[:_MOST_TRIED]:
        firm = [board for board in boards if _is_substantial(board) and not board.is_past_game]
        is_sibling = any(_is_sibling(lattice, board) for board in boards if _is_substantial(board))
        is_outranked = lattice.chance < _LIKELY or (bool(firm) and len(lattice.rows) < _TALL)
        if (is_outranked and not is_sibling) or any(_overlaps(lattice, board) for board in boards):
            continue
        others = [
            *obstacles,
            *(other.box for other in lattices if other is not lattice and len(other.rows) > 1),
        ]
        grid = read_whole(pixels, snapped(pixels, lattice), others, alphabet)
        boards += [
            part
            for part in _parted(with_typing_row(pixels, grid, tiles, alphabet))
            if part.cols in COLUMNS and not _is_keyboard(part) and (is_sibling or _fills_as_a_board(part))
        ]
    return _foremost([board for board in boards if not _is_wallpaper(board, boards)])


def _is_blank(tile: Pixels) -> bool:
    height, width = tile.shape[:2]
    middle = tile[height // 4 : -height // 4, width // 4 : -width // 4]
    return bool(middle.size) and int(np.ptp(middle, axis=(0, 1)).max()) <= _SAME_BLANK


def empty_squares(pixels: Pixels, shapes: list[Shape], alphabet: str) -> tuple[Grid, ...]:
    """A lone row of like squares, too large for a shared result, is the first of a grid that grows."""
    lattices = find_lattices(shapes, Role.SQUARE)
    if [len(lattice.rows) for lattice in lattices] != [1] or lattices[0].rows[0].height < _LEAST_INPUT:
        return ()
    grid = read_lattice(pixels, snapped(pixels, lattices[0]), alphabet)
    is_empty = all(t.intact and t.glyph.blank for t in grid) and not _odd_blanks(grid.tiles[0])
    return (grid,) if is_empty and grid.cols in COLUMNS else ()


def _parted(grid: Grid) -> list[Grid]:
    """Boards may stand as close as their tiles do, but they bear the same words."""
    for width in (width for width in COLUMNS if width < grid.cols and not grid.cols % width):
        parts = [
            replace(grid, tiles=tuple(row[start : start + width] for row in grid.tiles))
            for start in range(0, grid.cols, width)
        ]
        rows = zip(*(part.words for part in parts), strict=True)
        same = [words[0] for words in rows if words[0] and len(set(words)) == 1]
        # A long word may repeat itself, but not from the middle while it is being typed.
        if len(same) > (grid.rows <= USUAL_ROWS) or any(len(word) < width for word in same):
            return parts
    return [grid]


def _is_wallpaper(grid: Grid, grids: list[Grid]) -> bool:
    """Planks or checks are blank, touch, and run on past the height of a board that is whole."""
    whole = [other.rows for other in grids if _is_substantial(other) and _is_sound(other)]
    is_blank = not any(t.intact and t.glyph.chance >= CERTAIN for t in grid if not t.glyph.blank)
    return is_blank and grid.style.gap <= 1 and grid.rows > 1 + min(whole, default=grid.rows)


def _is_sound(grid: Grid) -> bool:
    return sum(tile.intact for tile in grid) >= _SOUND * grid.rows * grid.cols


def _foremost(grids: list[Grid]) -> list[Grid]:
    """The tall boards and their like. A past game does not outrank one that is still open, or is larger."""
    tall = list(filter(_is_substantial, grids))
    if len(tall) == 1 and (past := tall[0]).is_past_game:
        rivals = [grid for grid in grids if grid.is_open or grid.box.width > past.box.width]
        return [past, *_short_boards(rivals)]
    kept = [grid for grid in grids if any(grid.cols == other.cols for other in tall)]
    return [grid for grid in kept if grid in tall or not _starts_otherwise(grid, tall[0])] or _short_boards(
        grids
    )


def _short_boards(grids: list[Grid]) -> list[Grid]:
    """The largest and its like, unless they spell different words, as the examples on a help page do."""
    lettered = [grid for grid in grids if grid.words[0]]
    if not lettered:
        return grids
    # Examples stand a row at a time, so they are no rivals of a board that has grown.
    if grown := {grid.words[0] for grid in lettered if grid.rows > 1}:
        lettered = [grid for grid in lettered if grid.words[0] in grown]
    size = max(lettered, key=lambda grid: grid.box.area).tiles[0][0].box.height
    alike = [grid for grid in lettered if abs(grid.tiles[0][0].box.height - size) < 0.15 * size]
    if len({grid.words[0] for grid in alike}) == 1:
        # A lone full row may still be an example, beside a game with larger tiles.
        is_lone = all(grid.rows == 1 and not grid.is_open for grid in alike)
        return alike + [g for g in grids if is_lone and g.is_open and g.tiles[0][0].box.height > 1.15 * size]
    return [grid for grid in grids if grid.is_open]


def _starts_otherwise(grid: Grid, board: Grid) -> bool:
    """Whether two grids start level and with different words, as a game and an example beside it do."""
    pairs = ((a.glyph, b.glyph) for a, b in zip(grid.tiles[0], board.tiles[0], strict=False))
    clashes = sum(a.letter != b.letter and min(a.chance, b.chance) >= CERTAIN for a, b in pairs)
    return abs(grid.box.y - board.box.y) <= 3 and 2 * clashes > grid.cols


def _may_be_board(lattice: Lattice) -> bool:
    row = lattice.rows[0]
    # One column short, since a look at the pixels may yet find another.
    most = _MOST_ABREAST if len(lattice.rows) > USUAL_ROWS else COLUMNS.stop - 1
    fits = COLUMNS.start - 1 <= row.count <= most and len(lattice.rows) <= _MOST_ROWS
    return fits and min(row.width, row.height) >= _LEAST_TILE


def _overlaps(lattice: Lattice, board: Grid) -> bool:
    return lattice.box.overlap(board.box).area > 0.2 * lattice.box.area


def _is_sibling(lattice: Lattice, board: Grid) -> bool:
    """Whether a lattice stands beside or under a board, as another of the same game would."""
    box, other, give = lattice.box, board.box, board.tiles[0][0].box.width / 4
    alike = lattice.rows[0].count == board.cols and abs(box.width - other.width) <= give
    return alike and min(abs(box.x - other.x), abs(box.y - other.y)) <= give


def _is_substantial(grid: Grid) -> bool:
    return grid.rows >= _TALL or (grid.rows > 1 and all(tile.glyph.blank for tile in grid.tiles[-1]))


def _is_keyboard(grid: Grid) -> bool:
    """A narrow board may have had QWERT and ASDFG entered on it, but then it has empty rows, or repeats."""
    words = grid.words
    keyed = [word for word in words if is_key_row(word)]
    letters = "".join(words)
    is_alphabet = all(words) and len(set(letters)) > _DISTINCT * len(letters)
    return any(len(word) > _LONGEST_TYPED_RUN for word in keyed) or (
        is_alphabet and 2 * len(keyed) > len(words)
    )


def _fills_as_a_board(grid: Grid) -> bool:
    steady = [tile for tile in grid if tile.intact]
    inked = [tile for tile in steady if not tile.glyph.blank]
    illegible = sum(tile.glyph.chance < _LEGIBLE for tile in inked)
    return (
        len(steady) >= 0.3 * grid.rows * grid.cols
        and illegible <= max(0.4 * len(inked), grid.rows > 1)
        and sum(map(_has_holes, grid.tiles)) <= 1
        and not _is_spaced_out(grid)
        and sum(map(_odd_blanks, grid.tiles)) <= 2
    )


def _is_spaced_out(grid: Grid) -> bool:
    """Whether bare page parts its rows more than once, where a toast would have to hide some."""
    bare = (all(t.state is State.NOTHING and t.look.hollow for t in row) for row in grid.tiles)
    return sum(is_bare for is_bare, _ in groupby(bare)) > 1


def _odd_blanks(row: Sequence[Tile]) -> int:
    """How many empty tiles differ in colour from the rest of their row."""
    looks = [tile.look for tile in row if tile.intact and tile.glyph.blank]

    def differ(one: Look, other: Look) -> bool:
        return not (one.hollow and other.hollow) and difference(one.fill, other.fill) > _SAME_BLANK

    return min((sum(differ(one, other) for other in looks) for one in looks), default=0)


def _has_holes(row: Sequence[Tile]) -> bool:
    """Whether a row is neither full nor empty, as only the one being typed can be."""
    return len({tile.glyph.blank for tile in row if tile.intact}) > 1
