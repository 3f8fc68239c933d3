"""What `read` prints."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from bot.app.read import BoardResult, Result
from bot.errors import printable
from bot.text.terminal import capitals, console, print_json, shows_colour, tiles

if TYPE_CHECKING:
    from rich.text import Text

_LONG_BATCH = 10
_BOARD_GAP = 3
_STATES = {
    "settled": ("settled", "green"),
    "unsure": ("unsure", "dark_orange3"),
    "none": ("no board", "dark_orange3"),
    "error": ("not read", "red"),
}


def show_json(results: Iterable[Result], total: int) -> Counter[str]:
    """Print each result as a line of JSON, and count their states."""
    states: Counter[str] = Counter()
    for result in _with_progress(results, total):
        states[result.state] += 1
        print_json(_result_json(result))
        _report_error(result)
    return states


def show_tiles(results: Iterable[Result], total: int) -> Counter[str]:
    """Print each result's boards as tiles, and count their states."""
    states: Counter[str] = Counter()
    for result in _with_progress(results, total):
        states[result.state] += 1
        if not _report_error(result):
            console().print(_description(result), end="\n\n" if total > 1 else "\n")
    if total > 1:
        counts = [f"{states[state]} {label}" for state, (label, _) in _STATES.items() if states[state]]
        console().print(f"{total} images: {', '.join(counts)}")
    return states


def _report_error(result: Result) -> bool:
    if result.state == "error":
        print(f"wordlebot: {printable(result.reason)}", file=sys.stderr)
    return result.state == "error"


def _result_json(result: Result) -> dict[str, Any]:
    record: dict[str, Any] = {"image": result.image, "state": result.state}
    if result.state != "settled":
        record["reason"] = result.reason
    record["boards"] = [
        {
            "box": board.box and [int(side) for side in board.box],
            "rows": board.rows,
            "cols": board.cols,
            "pending": board.pending,
            "guesses": [clue._asdict() for clue in board.clues],
        }
        for board in result.boards
    ]
    if result.annotated:
        record["annotated"] = str(result.annotated)
    return record


def _description(result: Result) -> "Text":
    from rich.text import Text

    reason = f". {result.reason}" if result.state == "unsure" else ""
    lines = [Text.assemble((printable(result.image), "bold"), ": ", _STATES[result.state], reason)]
    lines += _side_by_side([_board_lines(board) for board in result.boards])
    if result.annotated:
        lines.append(Text(f"  Drawn in {printable(result.annotated)}", "dim"))
    return Text("\n").join(lines)


def _board_lines(board: BoardResult) -> list["Text"]:
    from rich.text import Text

    lines = [tiles(*clue) for clue in board.clues]
    if board.pending:
        typed = capitals(board.pending).ljust(board.cols, "_")
        lines.append(Text(f" {'  '.join(typed)} " if shows_colour() else f"{''.join(typed)} typed", "bold"))
    return lines or [Text(f"empty, {board.rows} rows of {board.cols}", "dim")]


def _side_by_side(boards: list[list["Text"]]) -> Iterator["Text"]:
    from rich.text import Text

    width = max((line.cell_len for board in boards for line in board), default=0) + _BOARD_GAP
    across = max(console().width // width, 1)
    for first in range(0, len(boards), across):
        shelf = boards[first : first + across]
        if first:
            yield Text()
        for row in range(max(map(len, shelf))):
            line = Text()
            for place, board in enumerate(shelf):
                if row < len(board):
                    line.pad_right(2 + place * width - line.cell_len)
                    line.append(board[row])
            yield line


def _with_progress(results: Iterable[Result], total: int) -> Iterator[Result]:
    """The results, with a bar on a terminal's standard error while the next one is awaited."""
    if total < _LONG_BATCH or not sys.stderr.isatty():
        yield from results
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(
        *columns, console=console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    )
    task = bar.add_task("Reading", total=total)
    with bar:
        for result in results:
            bar.advance(task)
            # The bar steps aside, since standard output may be the same terminal.
            bar.stop()
            yield result
            bar.start()
