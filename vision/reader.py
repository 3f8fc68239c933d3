"""Finding the boards in an image, and reading one again."""

from collections.abc import Callable

from vision.boards.choosing import BoardChooser, is_board
from vision.geometry import Box, Pixels
from vision.letters import CERTAIN
from vision.slots.combs import find_combed_lattice, has_picture
from vision.slots.lattices import Lattice, find_lattices
from vision.slots.model import USUAL_ROWS, Grid
from vision.slots.shapes import (
    Shapes,
    find_broken_shapes,
    find_crossed_shapes,
    find_lined_shapes,
    find_shapes,
)
from vision.slots.tiles import read_again, read_see_through

LARGE_TILE = 36  # Pixels.
_LEAST_SIDE = 16
_WIDE = 0.4  # Of the image, as a keyboard or the examples of a help page are on a phone.


def find_grids(pixels: Pixels, alphabet: str) -> tuple[Grid, ...]:
    """Every board, in reading order. One may be empty, moving or partly hidden."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        return ()
    return _grids_from(find_lattices(find_shapes(pixels)), BoardChooser(pixels, alphabet))


def find_large_grids(pixels: Pixels, alphabet: str) -> tuple[Grid, ...] | None:
    """As `find_grids`, or None unless a quick look shows tiles so large that more pixels would add little."""
    lattices = find_lattices(find_shapes(pixels))
    tall = [lattice for lattice in lattices if len(lattice.rows) >= USUAL_ROWS]
    wide = [lattice for lattice in lattices if lattice.box.width > _WIDE * pixels.shape[1]]
    heights = [lattice.rows[0].height for lattice in tall or wide]
    if not heights or (min(heights) if tall else max(heights)) < LARGE_TILE:
        return None
    return _grids_from(lattices, BoardChooser(pixels, alphabet))


def reread(pixels: Pixels, grid: Grid, alphabet: str) -> Grid:
    """The same lattice in a new frame. A tile that is no longer in its place is not intact."""
    return read_again(pixels, grid, alphabet)


def _grids_from(lattices: list[Lattice], chooser: BoardChooser) -> tuple[Grid, ...]:
    pixels, boards = chooser.pixels, chooser.choose(lattices)
    for trace in (find_crossed_shapes, find_lined_shapes):
        if not (_are_whole(boards, pixels) and all(tile.intact for board in boards for tile in board)):
            boards = _traced_again(chooser, boards, trace)
    if not _are_whole(boards, pixels):
        boards = _traced_again(chooser, boards, find_broken_shapes)
    if not (_are_whole(boards, pixels) and _are_in_order(boards)) and len(boards) < 2:
        boards = _on_a_picture(pixels, boards, chooser.alphabet)
    return _in_reading_order(boards)


def _are_in_order(boards: list[Grid]) -> bool:
    """Whether every tile is intact, and no letter follows an empty tile."""
    blanks = ([tile.glyph.blank for tile in board] for board in boards)
    return all(tile.intact for board in boards for tile in board) and all(b == sorted(b) for b in blanks)


def _on_a_picture(pixels: Pixels, boards: list[Grid], alphabet: str) -> list[Grid]:
    """The board that lies on a photograph, if there is one and it shows more than these."""
    if not has_picture(pixels):
        return boards
    lattice = find_combed_lattice(pixels)
    grid = lattice and read_see_through(pixels, lattice, alphabet)
    # A smaller lattice has more likely lost a faint row or column.
    if not grid or grid.rows < USUAL_ROWS or grid.cols < USUAL_ROWS - 1:
        return boards
    if not is_board(grid) or not _are_in_order([grid]):
        return boards
    if _letters([grid]) == 0 and _letters(boards) >= grid.cols:
        return boards  # Lines of text have a beat too.
    return [grid] if all(board.rows <= grid.rows and board.cols <= grid.cols for board in boards) else boards


def _letters(boards: list[Grid]) -> int:
    return sum(tile.intact and tile.glyph.chance >= CERTAIN for board in boards for tile in board)


def _traced_again(chooser: BoardChooser, boards: list[Grid], trace: Callable[[Pixels], Shapes]) -> list[Grid]:
    """The boards as another way of tracing finds them, if that shows more."""
    region = _around(boards, chooser.pixels)
    shapes = trace(region.crop(chooser.pixels)).moved(region.x, region.y)
    others = chooser.choose(find_lattices(shapes))
    return others if _show_more(others, boards) else boards


def _are_whole(boards: list[Grid], pixels: Pixels) -> bool:
    """Whether the boards make up a game: 1, 2, 4 or 8 of them, alike, and with no rows missing."""
    alike = len({(board.rows, board.cols) for board in boards}) == 1 and len(boards).bit_count() == 1
    return alike and all(board.style.counted and not _may_go_on(board, pixels) for board in boards)


def _may_go_on(board: Grid, pixels: Pixels) -> bool:
    """Whether a board is short, with room for more rows."""
    height = board.tiles[0][0].box.height
    return board.rows < USUAL_ROWS and board.box.height + height < len(pixels)


def _around(boards: list[Grid], pixels: Pixels) -> Box:
    """Where the rest of the game may be."""
    frame = Box(0, 0, pixels.shape[1], pixels.shape[0])
    if len(boards) != 1 or boards[0].is_only_lines or boards[0].is_past_game:
        return frame
    box, tile = boards[0].box, boards[0].tiles[0][0].box
    across, down = 3 * tile.width, (2 + 2 * max(USUAL_ROWS - boards[0].rows, 0)) * tile.height
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down).overlap(frame)


def _show_more(boards: list[Grid], others: list[Grid]) -> bool:
    """Whether the boards take in all the others that matter, with more sound tiles or in fewer pieces."""
    boards, others = _without_mere_lines(boards, others), _without_mere_lines(others, boards)

    def is_taken_in(other: Grid) -> bool:
        return any(board.box.overlap(other.box).area > 0.88 * other.box.area for board in boards)

    def worth(grids: list[Grid]) -> float:
        return sum((1 if tile.intact else -1) * (1 + grid.style.counted) for grid in grids for tile in grid)

    return not others or (
        all(map(is_taken_in, others)) and (worth(boards), -len(boards)) > (worth(others), -len(others))
    )


def _without_mere_lines(grids: list[Grid], rivals: list[Grid]) -> list[Grid]:
    """Bare underlines give way to any firmer board, unless they are the whole of its row."""
    if all(rival.is_only_lines for rival in rivals):
        return grids

    def widens(grid: Grid, rival: Grid) -> bool:
        return grid.cols > rival.cols and 2 * grid.box.overlap(rival.box).area > rival.box.area

    return [grid for grid in grids if not grid.is_only_lines or any(widens(grid, r) for r in rivals)]


def _in_reading_order(grids: list[Grid]) -> tuple[Grid, ...]:
    def level(grid: Grid) -> int:
        box = grid.box
        return min(other.box.y for other in grids if other.box.y <= box.y < other.box.bottom - 2)

    return tuple(sorted(grids, key=lambda grid: (level(grid), grid.box.x)))
