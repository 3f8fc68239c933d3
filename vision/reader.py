"""Finding the boards in an image, and reading one again."""

from vision._boards import choose_boards
from vision._lattices import find_lattices
from vision._shapes import find_broken_shapes, find_shapes
from vision._tiles import read_again
from vision.geometry import Pixels
from vision.model import Grid

_LEAST_SIDE = 16


def find_grids(pixels: Pixels, alphabet: str) -> tuple[Grid, ...]:
    """Every board, in reading order. One may be empty, moving or partly hidden."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        return ()
    for trace in (find_shapes, find_broken_shapes):
        if boards := choose_boards(pixels, find_lattices(trace(pixels)), alphabet):
            return _in_reading_order(boards)
    return ()


def reread(pixels: Pixels, grid: Grid, alphabet: str) -> Grid:
    """The same lattice in a new frame. A tile that is no longer in its place is not intact."""
    return read_again(pixels, grid, alphabet)


def _in_reading_order(grids: list[Grid]) -> tuple[Grid, ...]:
    def level(grid: Grid) -> int:
        box = grid.box
        return min(other.box.y for other in grids if other.box.y <= box.y < other.box.bottom - 2)

    return tuple(sorted(grids, key=lambda grid: (level(grid), grid.box.x)))
