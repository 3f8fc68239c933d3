"""Finding the boards in an image, and reading one again."""

from vision.boards.choosing import choose_boards, empty_squares
from vision.boards.strays import noting_strays
from vision.boards.worded import find_worded
from vision.detector import Role
from vision.geometry import Box, Pixels
from vision.slots.model import COLUMNS, Grid
from vision.slots.survey import closer_survey, surveys
from vision.slots.tiles import read_again

_LEAST_SIDE = 16


def find_grids(pixels: Pixels, alphabet: str) -> tuple[Grid, ...]:
    """Every board, in reading order. One may be empty, moving or partly hidden."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        return ()
    first_row: tuple[Grid, ...] = ()
    for shapes in surveys(pixels, Role.SLOT, Role.SQUARE):
        boards = choose_boards(pixels, shapes, alphabet)
        if all(tile.glyph.blank for board in boards for tile in board) and (
            worded := find_worded(pixels, shapes, alphabet)
        ):
            return (worded,)
        if boards:
            return _in_reading_order(
                noting_strays(pixels, _or_better(pixels, boards, alphabet), shapes, alphabet)
            )
        first_row = first_row or empty_squares(pixels, shapes, alphabet)
    return first_row


def reread(pixels: Pixels, grid: Grid, alphabet: str) -> Grid:
    """The same lattice in a new frame. A tile that is no longer in its place is not intact."""
    return read_again(pixels, grid, alphabet)


def _or_better(pixels: Pixels, boards: list[Grid], alphabet: str) -> list[Grid]:
    """A board that seems disturbed, or is very narrow, may only have been seen badly."""
    if all(board.cols > COLUMNS.start and board.is_intact for board in boards):
        return boards
    place, tile = Box.union(*(board.box for board in boards)), boards[0].tiles[0][0].box
    again = choose_boards(pixels, closer_survey(pixels, place, min(tile.width, tile.height)), alphabet)
    return max(boards, again, key=lambda grids: sum(tile.intact for grid in grids for tile in grid))


def _in_reading_order(grids: list[Grid]) -> tuple[Grid, ...]:
    def level(grid: Grid) -> int:
        box = grid.box
        return min(other.box.y for other in grids if other.box.y <= box.y < other.box.bottom - 2)

    return tuple(sorted(grids, key=lambda grid: (level(grid), grid.box.x)))
