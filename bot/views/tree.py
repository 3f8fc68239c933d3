"""A search's progress, on standard error, and its result."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Self

from bot.errors import printable
from bot.text.terminal import capitals, console, print_json
from solver.search import Progress, Tree

if TYPE_CHECKING:
    from rich.live import Live

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN_LINES = 10.0
_BAR_WIDTH = 20


class ProgressReport:
    """A bar on a terminal, or a line now and then in a pipe. A quick search shows nothing."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._due: float | None = None
        self._live: Live | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        if self._live:
            self._live.stop()

    def __call__(self, progress: Progress) -> None:
        if progress.stage == "compiling":
            print("Compiling the search for this computer, which is needed only once.", file=sys.stderr)
        elif self._due is None:
            self._due = self._clock() + _QUIET_SECONDS
        elif self._clock() >= self._due:
            self._show(progress)

    def _show(self, progress: Progress) -> None:
        if sys.stderr.isatty() and not console(stderr=True).is_dumb_terminal:
            self._draw(progress)
        else:
            print(f"{progress.stage.capitalize()}: {_status(progress)}", file=sys.stderr, flush=True)
            self._due = self._clock() + _SECONDS_BETWEEN_LINES

    def _draw(self, progress: Progress) -> None:
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table

        line = Table.grid(padding=(0, 1))
        line.add_row(
            progress.stage.capitalize(), ProgressBar(1, progress.done, _BAR_WIDTH), _status(progress)
        )
        if self._live is None:
            self._live = Live(console=console(stderr=True), auto_refresh=False, transient=True)
            self._live.start()
        self._live.update(line, refresh=True)


def _status(progress: Progress) -> str:
    left = "" if progress.seconds_left is None else f", about {_duration(progress.seconds_left)} left"
    best = "no strategy yet" if progress.best_total is None else f"best total {progress.best_total:,}"
    return f"{progress.done:.1%}{left}, {best}"


def _duration(seconds: float) -> str:
    for unit, size in (("days", 24 * 3600), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{max(seconds, 1):.0f} s"


def show_tree(tree: Tree | None, saved: Path | None, played: int, *, interrupted: bool, json: bool) -> None:
    """`played` is the number of rows that the search started from."""
    if interrupted:
        outcome = "this is the best strategy so far" if tree else "no strategy had been found yet"
        print(f"Interrupted: {outcome}.", file=sys.stderr)
    if tree and json:
        next_guess = {"guess": tree.games[0][played]} if played else {}
        print_json(tree.figures._asdict() | {"proved": tree.proved} | next_guess)
    elif tree:
        _describe(tree, saved, played, interrupted=interrupted)


def _describe(tree: Tree, saved: Path | None, played: int, *, interrupted: bool) -> None:
    found, games_by_length = tree.figures, Counter(map(len, tree.games))
    *before, guess = map(capitals, tree.games[0][: played + 1])
    why_unproved = "the search was interrupted" if interrupted else "--prove searches exactly"
    rows = {"After": ", ".join(before), "Guess": guess} if before else {"Opener": guess}
    rows |= {
        "Answers": f"{found.games:,}",
        "Guesses": f"{found.total:,} in all, {found.average:.4f} a game, {found.worst} at worst",
        "Games": ", ".join(f"{count:,} in {length}" for length, count in sorted(games_by_length.items())),
        "Proved": "yes, none has fewer under these rules" if tree.proved else f"no ({why_unproved})",
        "Saved": printable(saved) if saved else "no (--out FILE saves it)",
    }
    for name, value in rows.items():
        print(f"{name:<9}{value}")
