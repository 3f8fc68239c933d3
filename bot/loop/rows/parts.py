"""Parts of rows, as a scrolling pane shows them, and the rows that they belong to."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.interpret import ScoredRow
from bot.loop.rows.scored import Rows
from bot.loop.scene.sight import Sight, are_alike, keep_a_pattern
from vision.slots.model import Look

_LEAST_PART = 3  # Tiles.


def parts_in(sight: Sight, rows: Rows) -> Iterator[ScoredRow]:
    """What shows of the game's words."""
    for row in (row for board in sight.boards for row in board.rows):
        runs = groupby(row, lambda cell: bool(cell.letters and cell.intact and cell.is_certain))
        cells = max((list(run) for is_read, run in runs if is_read), key=len, default=[])
        part = ScoredRow("".join(cell.letters[:1] for cell in cells), tuple(cell.look for cell in cells))
        if len(cells) >= _LEAST_PART and any(part.word in word for word in rows.words):
            yield part


def betray_a_board(parts: Iterable[ScoredRow], rows: Rows, in_view: Iterable[ScoredRow] = ()) -> bool:
    """Whether one of them belongs to no board that is known or in view."""
    known = [*in_view, *(row for board in rows.boards for row in board)]
    return not all(any(_is_part_of(part, row, rows) for row in known) for part in parts)


def _is_part_of(part: ScoredRow, row: ScoredRow, rows: Rows) -> bool:
    if (start := row.word.find(part.word)) < 0:
        return False
    old, new = _fills(row.looks[start : start + len(part.word)]), _fills(part.looks)
    # A solved board may have faded, and a dialog dims them all.
    is_faded = not all(map(rows.has_seen, part.looks)) and keep_a_pattern({*zip(old, new, strict=True)})
    return is_faded or are_alike(new, old)


def _fills(looks: tuple[Look, ...]) -> tuple[Look, ...]:
    """The rim of a filled tile measures differently in each fit."""
    return tuple(look if look.hollow else Look(look.fill, look.fill) for look in looks)
