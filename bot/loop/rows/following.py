"""Picks our boards out from those that a search found, after they have moved or grown."""

from collections.abc import Iterable

from bot.loop.rows.scored import Rows
from bot.loop.rows.view import View, agreements
from bot.loop.scene.sight import (
    BoardSight,
    Sight,
    are_alike,
    is_covered,
    is_intact,
    looks_of,
    shows_word,
    text_of,
    word_in,
)

# In rows. A grid that grows about its middle puts its new row half a row higher than one that grows down.
_NEXT_ROW_REACH = 0.7
_SAME_PLACE = 0.2


def better_sight(
    rivals: Iterable[Sight], view: View, rows: Rows, open_word: str
) -> tuple[Sight, tuple[int, ...]] | None:
    """The rival that is surely this game and shows most of it, with its tops, if it beats the view."""
    best, most = None, _worth(view.sight, view.tops, rows)
    for rival in (rival for rival in rivals if len(open_word) in (0, rival.boards[0].cols)):
        tops = [_top(rival, view, rows, number, open_word) for number in range(len(rows.boards))]
        if all(tops[number] is not None for number in rows.unsolved_boards):
            found = tuple(top or 0 for top in tops)
            if (worth := _worth(rival, found, rows)) > most:
                best, most = (rival, found), worth
    return best


def _worth(sight: Sight, tops: tuple[int, ...], rows: Rows) -> tuple[bool, int]:
    """The next row counts for more than any number of rows that are remembered."""
    boards = [(sight.boards[n].rows, rows.played - tops[n]) for n in rows.unsolved_boards if sight.boards]
    has_next = all(0 <= place < len(drawn) and any(c.intact for c in drawn[place]) for drawn, place in boards)
    return has_next and bool(boards), sight.intact_tiles


def _top(rival: Sight, view: View, rows: Rows, number: int, open_word: str) -> int | None:
    """Which row of the game a rival's board starts at; None unless something shows it to be ours."""
    board = rival.boards[number]
    old = view.sight.boards[number] if view.sight.boards else None
    is_in_place = old is not None and board.rect.overlap(old.rect).area > 0
    for top in range(rows.played + bool(open_word)):
        shown = _rows_shown(board, rows, top, open_word)
        # Elsewhere on the page, yesterday's game can start with the same word as ours.
        is_only_ours = not any(map(word_in, board.rows[shown:])) and keeps_colours(board, rows, number, top)
        if shown and (is_in_place or is_only_ours):
            return top
    if old is None or any(map(word_in, board.rows)):
        return None
    return _top_with_no_word(board, old, rows.played, view.tops[number])


def _rows_shown(board: BoardSight, rows: Rows, top: int, open_word: str) -> int:
    """How many of its rows are the game's from `top` on; 0 if any differs, or none can be read."""
    played, place = agreements(board, rows.words, top), rows.played - top
    shows_open = bool(open_word) and place < len(board.rows) and shows_word(board.rows[place], open_word)
    # A row of keys under the played rows can pass for the next one.
    is_other = bool(open_word) and not shows_open and any(map(word_in, board.rows[place : place + 1]))
    return place + shows_open if all(played) and (played or shows_open) and not is_other else 0


def _top_with_no_word(board: BoardSight, old: BoardSight, played: int, old_top: int) -> int | None:
    if not played:
        # Fewer rows are what a dialog leaves in view.
        return 0 if len(board.rows) >= len(old.rows) and not text_of(board.rows[-1][-1:]) else None
    if _has_grown_under_cover(board, old):
        return old_top
    return played if _is_next_row(board, old, played - old_top) else None


def keeps_colours(board: BoardSight, rows: Rows, number: int, top: int) -> bool:
    pairs = zip(board.rows, rows.boards[number][top:], strict=False)
    return all(are_alike(looks_of(row), old.looks) for row, old in pairs if is_intact(row))


def _has_grown_under_cover(board: BoardSight, old: BoardSight) -> bool:
    """Whether it is the old board in its place, with a toast over the old rows and a new one below."""
    is_in_place = (
        max(abs(board.rect.x - old.rect.x), abs(board.rect.y - old.rect.y)) <= _SAME_PLACE * old.row_height
    )
    return is_in_place and len(board.rows) == len(old.rows) + 1 and all(map(is_covered, board.rows[:-1]))


def _is_next_row(board: BoardSight, old: BoardSight, place: int) -> bool:
    """Whether it is the row that a growing grid has added under those that a toast hides."""
    reach = _SAME_PLACE * old.row_height
    is_in_column = abs(board.rect.x - old.rect.x) <= reach and abs(board.rect.right - old.rect.right) <= reach
    is_added = len(board.rows) == 1 and place == len(old.rows)
    return (
        is_in_column and is_added and abs(board.rect.y - old.rect.bottom) <= _NEXT_ROW_REACH * old.row_height
    )
