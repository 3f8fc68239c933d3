"""Pieces that the views of a reported game share."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from bot.text.terminal import console, shows_colour, tiles
from solver.game.position import History

if TYPE_CHECKING:
    from rich.text import Text


def row_of_boards(boards: Sequence[History], turn: int, *, letters: bool = True) -> "Text":
    """One turn's tiles on each board, side by side, with a gap for a board that was solved before."""
    from rich.text import Text

    def row(word: str, feedback: str) -> Text:
        return tiles(word * letters, feedback) if letters or shows_colour() else Text(feedback)

    rows = [row(*board.clues[turn]) if turn < len(board.clues) else None for board in boards]
    gap = Text(" " * max(len(row) for row in rows if row))
    return Text("   ").join(row or gap for row in rows)


def print_columns(columns: Mapping[str, Sequence["str | Text"]], remarks: Sequence[str] = ()) -> None:
    """Words, then figures, then a remark. Rich's own tables are slow to import, and slower to fill."""
    from rich.text import Text

    widths = [max(map(len, (heading, *cells))) for heading, cells in columns.items()]

    def line(cells: Sequence["str | Text"], remark: str = "") -> Text:
        figures = (f"  {cell!s:>{width}}" for cell, width in zip(cells[1:], widths[1:], strict=True))
        return Text.assemble(cells[0], " " * (widths[0] - len(cells[0])), *figures, remark and f"  {remark}")

    console().print(line(list(columns)), style="dim")
    rows = zip_longest(zip(*columns.values(), strict=True), remarks, fillvalue="")
    console().print(Text("\n").join(line(cells, remark) for cells, remark in rows))
