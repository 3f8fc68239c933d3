"""A shared result: rows of emoji squares, which have colours and no letters."""

from collections.abc import Sequence

from bot.interpret.marks._hues import greyness, hue_of
from bot.interpret.marks._values import BoardReading, Doubt, Reading, ScoredRow
from solver.game.rules import ABSENT, CORRECT, PRESENT, Clue
from vision.boards.cuts import Beyond, Side
from vision.boards.squares import find_square_grids
from vision.geometry import Pixels
from vision.slots.model import USUAL_ROWS, Colour, Grid, difference

# In degrees, as the emoji fonts draw them.
_SQUARES = {
    "orange": range(15, 39),
    "yellow": range(39, 66),
    "green": range(75, 165),
    "blue": range(190, 235),
}
_PALETTES = (
    {"grey": ABSENT, "yellow": PRESENT, "green": CORRECT},
    {"grey": ABSENT, "blue": PRESENT, "orange": CORRECT},
    {"grey": ABSENT, "orange": PRESENT, "green": CORRECT},  # An amber that is just short of yellow.
)
_SAME_SQUARE = 28  # Levels. A heat map has several shades of one hue, where an emoji has one.


def read_share(pixels: Pixels, seen: Sequence[Grid]) -> Reading | None:
    """The share grids in a picture. `seen` holds the empty boards that were found in it."""
    if any(grid.rows >= USUAL_ROWS and len({_square(tile.look.fill) for tile in grid}) == 1 for grid in seen):
        return None
    boards = tuple(filter(None, map(_as_board, find_square_grids(pixels))))
    if not boards:
        return None
    reason = next(filter(None, (_doubt(pixels, board, boards) for board in boards)), "")
    return Reading("unsure" if reason else "settled", reason, boards, doubt=Doubt.CUT_OFF if reason else None)


def _square(fill: Colour) -> str:
    hue = round(hue_of(fill))
    return (
        "grey" if greyness(fill) > 0.5 else next((name for name, hues in _SQUARES.items() if hue in hues), "")
    )


def _as_board(grid: Grid) -> BoardReading | None:
    """None unless a game could have given these colours."""
    models = {_square(tile.look.fill): tile.look.fill for tile in grid}
    marks = next((palette for palette in _PALETTES if models.keys() <= palette.keys()), None)
    if marks is None or any(
        difference(t.look.fill, models[_square(t.look.fill)]) > _SAME_SQUARE for t in grid
    ):
        return None
    clues = tuple(Clue("", "".join(marks[_square(tile.look.fill)] for tile in row)) for row in grid.tiles)
    one_misplaced = any(c.feedback.count(CORRECT) == grid.cols - 1 and PRESENT in c.feedback for c in clues)
    if len(models) == 1 or one_misplaced or any(clue.is_win for clue in clues[:-1]):
        return None
    rows = tuple(ScoredRow("", tuple(tile.look for tile in row)) for row in grid.tiles)
    return BoardReading(grid, rows, "", clues)


def _doubt(pixels: Pixels, board: BoardReading, boards: Sequence[BoardReading]) -> str:
    reach = board.box.padded(board.grid.tiles[0][0].box.width)
    is_alone = not any(other is not board and other.box.overlap(reach).area for other in boards)
    for side in Side if is_alone else ():
        if Beyond(pixels, board.grid, side).has_tiles():
            return f"The share grid is cut off at the {side.value}."
    if not board.clues[-1].is_win and (board.rows < USUAL_ROWS or len({*board.clues}) == 1):
        return "The share grid ends in neither a win nor a loss, so rows may be missing."
    return ""
