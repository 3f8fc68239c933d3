"""Finding a board by a word that is known to be on it.

A first row that stands alone looks like an example, and a list's number or a table's other cells like more
of its tiles. Whoever has just entered the word can tell.
"""

from collections.abc import Iterator
from itertools import takewhile

from vision.boards.ragged import find_in_colours, find_in_tiles
from vision.detector import Role, Shape
from vision.geometry import Pixels
from vision.slots.lattices import Lattice, find_lattices
from vision.slots.model import Grid, Tile
from vision.slots.snap import snapped
from vision.slots.survey import surveys
from vision.slots.tiles import read_lattice

_ROLES = (Role.SLOT, Role.EXAMPLE, Role.SQUARE, Role.OTHER)
_MOST_SPARE_COLUMNS = 3
_MOST_TRIED = 8


def find_by_word(pixels: Pixels, word: str, alphabet: str) -> Grid | None:
    """The rows of like tiles from the one that spells the word down."""
    for shapes in surveys(pixels, *_ROLES):
        even = _in_columns(pixels, shapes, word, alphabet)
        ragged = None if even and even.is_intact else find_in_tiles(pixels, shapes, word, alphabet)
        if found := ragged if ragged and ragged.is_intact else even:
            return found
    return find_in_colours(pixels, word, alphabet)


def _in_columns(pixels: Pixels, shapes: list[Shape], word: str, alphabet: str) -> Grid | None:
    lattices = find_lattices(shapes, *_ROLES)
    wide = [one for one in lattices if 0 <= one.rows[0].count - len(word) <= _MOST_SPARE_COLUMNS]
    for lattice in wide[:_MOST_TRIED]:
        for part in _parts_with(word, snapped(pixels, lattice), pixels, alphabet):
            grid = read_lattice(pixels, snapped(pixels, part), alphabet)
            if rows := tuple(takewhile(_has_tiles, grid.tiles)):
                return Grid(rows, grid.style)
    return None


def _parts_with(word: str, lattice: Lattice, pixels: Pixels, alphabet: str) -> Iterator[Lattice]:
    grid = read_lattice(pixels, lattice, alphabet)
    for top, row in enumerate(grid.tiles):
        left = "".join(tile.glyph.letter or " " for tile in row).find(word)
        if left >= 0:
            after = left + len(word) - grid.cols
            yield lattice._replace(rows=tuple(run.widened(-left, after) for run in lattice.rows[top:]))


def _has_tiles(row: tuple[Tile, ...]) -> bool:
    return any(tile.intact for tile in row)
