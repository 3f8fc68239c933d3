"""Pieces that the views of a reported game share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.render import tiles
from solver.position import History

if TYPE_CHECKING:
    from rich.table import Table
    from rich.text import Text


def row_of_boards(boards: Sequence[History], turn: int) -> "Text":
    """One turn's tiles on each board, side by side, with a gap for a board that was solved before."""
    from rich.text import Text

    rows = [tiles(*board.clues[turn]) if turn < len(board.clues) else None for board in boards]
    gap = Text(" " * max(len(row) for row in rows if row))
    return Text("   ").join(row or gap for row in rows)


def plain_table(*headings: str, left: Sequence[int] = (0,)) -> "Table":
    """A table without lines, whose columns are numbers unless their index is in `left`."""
    from rich.table import Table

    table = Table(box=None, header_style="dim", pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="left" if index in left else "right", overflow="fold")
    return table


def percent(chance: float) -> str:
    """A chance that is never rounded to a certainty."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
