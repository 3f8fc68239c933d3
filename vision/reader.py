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
    boards = choose_boards(pixels, find_lattices(find_shapes(pixels)), alphabet)
    if all(_may_go_on(board, pixels) for board in boards):
        second = choose_boards(pixels, find_lattices(find_broken_shapes(pixels)), alphabet)
        if not boards or _are_longer(second, boards):
            boards = second
    return _in_reading_order(boards)


def reread(pixels: Pixels, grid: Grid, alphabet: str) -> Grid:
    """The same lattice in a new frame. A tile that is no longer in its place is not intact."""
    return read_again(pixels, grid, alphabet)


def _may_go_on(board: Grid, pixels: Pixels) -> bool:
    """Whether a board stops at its letters, with room below for empty rows that were not traced."""
    first = board.tiles[-1][0]
    short = board.rows <= board.cols and not first.glyph.blank
    return short and first.box.bottom + first.box.height < len(pixels)


def _are_longer(boards: list[Grid], others: list[Grid]) -> bool:
    return len(boards) == len(others) and all(
        board.cols == other.cols
        and board.rows > other.rows
        and board.box.padded(4).overlap(other.box) == other.box
        and all(tile.intact for tile in board)
        for board, other in zip(_in_reading_order(boards), _in_reading_order(others), strict=True)
    )


def _in_reading_order(grids: list[Grid]) -> tuple[Grid, ...]:
    def level(grid: Grid) -> int:
        box = grid.box
        return min(other.box.y for other in grids if other.box.y <= box.y < other.box.bottom - 2)

    return tuple(sorted(grids, key=lambda grid: (level(grid), grid.box.x)))
