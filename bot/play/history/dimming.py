"""Notices a dialog's backdrop, which leaves every tile in place and only takes the contrast away."""

from collections.abc import Iterable, Iterator, Sequence

from bot.play.history.rows import Rows
from bot.play.scene.sight import Cell, Sight, brightness, is_covered
from vision.model import Look

_DIMMED_CONTRAST = 0.8
# In levels of brightness.
_NOISE = 6
_VEIL = 20

Levels = set[tuple[float, float]]
"""The brightness of some colours, each as it was and as it is."""


def is_dimmed(sight: Sight, clear: Sight, tops: Sequence[int], rows: Rows) -> bool:
    """Compares scored tiles with the rows, and the page and the last row with a clear sight."""
    page = {(brightness(clear.page), brightness(sight.page))}
    blanks = _levels(_last_rows(sight, clear, tops, rows))
    if blanks and _shift(blanks | page) <= _NOISE / 2:
        return False
    # A dialog wider than the board passes for the page, so the tiles that it leaves must tell.
    if _shift(blanks) > _VEIL and any(is_covered(row) for board in sight.boards for row in board.rows):
        return True
    levels = page | blanks | _levels(_scored_rows(sight, tops, rows))
    (darkest, darkest_now), (lightest, lightest_now) = min(levels), max(levels)
    # A change of theme turns the contrast over, which no backdrop does.
    return -_NOISE < lightest_now - darkest_now < _DIMMED_CONTRAST * (lightest - darkest) - _NOISE


def _levels(tiles: Iterable[tuple[Look, Cell]]) -> Levels:
    return {
        (brightness(before), brightness(now))
        for old, cell in tiles
        if cell.intact
        for before, now in ((old.fill, cell.look.fill), (old.border, cell.look.border))
    }


def _shift(levels: Levels) -> float:
    return max((abs(now - before) for before, now in levels), default=0)


def _scored_rows(sight: Sight, tops: Sequence[int], rows: Rows) -> Iterator[tuple[Look, Cell]]:
    for number in rows.unsolved_boards:
        for scored, row in zip(rows.boards[number][tops[number] :], sight.boards[number].rows, strict=False):
            yield from zip(scored.looks, row, strict=True)


def _last_rows(sight: Sight, clear: Sight, tops: Sequence[int], rows: Rows) -> Iterator[tuple[Look, Cell]]:
    for number in rows.unsolved_boards:
        drawn = sight.boards[number].rows
        # The next two rows may light up as they become active.
        if tops[number] + len(drawn) > rows.played + 2:
            pairs = zip(clear.boards[number].rows[-1], drawn[-1], strict=True)
            yield from ((old.look, cell) for old, cell in pairs if old.intact)
