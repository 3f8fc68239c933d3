"""Tells the game that is meant from whatever else on the screen looks like one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.desktop.geometry import Rect
from bot.interpret import BoardReading
from bot.loop.scene.model import Find
from bot.loop.scene.sight import Sight, is_intact, text_of
from solver.game.rules import usual_turns
from solver.words.lexicon import USUAL_LENGTH

# A board that scrolling cuts seldom shows just the rows that one of these needs.
_USUAL_PAGES = (2, 4, 8)


def contenders(finds: Sequence[Find], *, is_pointed_out: bool = False) -> list[Find]:
    """The readable games with the best claim: rows to spare first, then a grid that may grow."""
    ready = [find for find in finds if find.reading.at_rest and (is_pointed_out or not _may_be_keys(find))]
    unfinished = [find for find in ready if is_unfinished(find)]
    tall = [find for find in unfinished if find.reading.boards[0].rows > 1]
    return [find for find in tall if not find.is_odd] or tall or unfinished or ready


def is_unfinished(find: Find) -> bool:
    boards = find.reading.boards
    played = max(len(board.scored) for board in boards)
    is_sure = find.reading.state == "settled"
    has_room = any(board.rows > played and not (_is_solved(board) and is_sure) for board in boards)
    return has_room and not all(_is_solved(board) and len(board.scored) > 1 for board in boards)


def words_of(find: Find) -> tuple[str, ...]:
    return tuple(
        row.word for row in max((board.scored for board in find.reading.boards), key=len, default=())
    )


def is_bare_row(find: Find) -> bool:
    """Whether it is one empty row, as a grid that grows is at first."""
    rows = [row for board in find.sight.boards for row in board.rows]
    return len(rows) == 1 and is_intact(rows[0]) and not text_of(rows[0]) and find.is_clear_below


def pages_of(find: Find) -> int:
    """How many pages of boards its rows suggest, if these are uncut and so the rest are hidden; else 0."""
    heights, count = {len(board.rows) for board in find.sight.boards}, len(find.sight.boards)
    if count == 1 or not find.has_room_below:
        return 0
    return next((pages for pages in _USUAL_PAGES if heights == {usual_turns(pages * count)}), 0)


def regions(games: Sequence[Find]) -> str:
    rects = (_with_room_to_grow(find.sight) for find in games)
    return " or ".join(f"--region {r.x},{r.y},{r.width},{r.height}" for r in rects)


def _is_solved(board: BoardReading) -> bool:
    return any(clue.is_win for clue in board.clues)


def _may_be_keys(find: Find) -> bool:
    """Whether it is one unplayed row like the keys that a dialog cuts: of an odd length, with more below."""
    board = find.reading.boards[0]
    return board.rows == 1 and not board.scored and board.cols != USUAL_LENGTH and not find.is_clear_below


def _with_room_to_grow(sight: Sight) -> Rect:
    board = sight.boards[0]
    rect, missing = sight.rect.padded(board.row_height // 2), max(usual_turns() - len(board.rows), 0)
    return replace(rect, height=rect.height + 3 * missing * board.row_height // 2).overlap(sight.monitor)
