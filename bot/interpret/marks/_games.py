"""Whether boards belong to one game."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from bot.interpret.marks._values import BoardReading
from vision.slots.model import USUAL_ROWS, difference

_LEAST_WIDTH_SHARE = 0.8  # A board whose active row is enlarged is a little wider than a solved one.
_SAME_PAINT = 20  # Levels. A row's colour drifts on a gradient.


def share_a_game(one: BoardReading, other: BoardReading) -> bool:
    """Whether two boards are alike and hold the same guesses, up to the row that solves one."""
    narrow, wide = sorted((one.box.width, other.box.width))
    if one.cols != other.cols or narrow < _LEAST_WIDTH_SHARE * wide:
        return False
    fewer, more = sorted((one, other), key=lambda board: len(board.scored))
    if any(a.word != b.word for a, b in zip(fewer.scored, more.scored, strict=False)):
        return False
    # A row that is all absent can pass for typed, on a board that is read by itself.
    is_in_step = [row.word for row in more.scored[len(fewer.scored) :]] in ([], [fewer.pending])
    return is_in_step or _may_be_solved(fewer)


def show_one_game(boards: Sequence[BoardReading]) -> bool:
    """Whether the boards of a single picture share a game, and the letters that are being typed in it."""
    if not all(share_a_game(*pair) for pair in combinations(boards, 2)):
        return False
    typed = max(board.pending for board in boards)
    if any(board.pending != typed and not _may_be_solved(board) for board in boards):
        return False
    if any(board.scored for board in boards):
        return True
    # Empty rows that only stand one above another are what a dialog leaves of a single board.
    stacked = len(boards) > 1 and all(a.box.bottom <= b.box.y for a, b in pairwise(boards))
    heights = {board.rows for board in boards}
    return len(heights) == 1 and not (stacked and max(heights) < USUAL_ROWS)


def _may_be_solved(board: BoardReading) -> bool:
    looks = board.scored[-1].looks if board.scored else ()
    return bool(looks) and all(difference(look.fill, looks[0].fill) <= _SAME_PAINT for look in looks)
