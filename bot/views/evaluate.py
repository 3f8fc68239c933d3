"""An evaluation's progress, on standard error, and its result."""

import sys
import textwrap
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from bot.errors import printable
from bot.text.terminal import capitals, console, print_json, tiles
from solver.advice.evaluate import Game
from solver.game.rules import score, usual_turns
from solver.search.tree import Figures, figures

_SECONDS_BETWEEN_LINES = 10.0
_BAR_WIDTH = 40
_MOST_LOSSES_SHOWN = 60
_LABEL_WIDTH = 9


def with_progress(
    games: Iterator[Game], total: int, clock: Callable[[], float] = time.monotonic
) -> Iterator[Game]:
    """The games, while a bar on a terminal, or a line now and then in a pipe, counts them."""
    if sys.stderr.isatty() and not console(stderr=True).is_dumb_terminal:
        from rich.progress import track

        yield from track(games, "Playing", total, console=console(stderr=True), transient=True)
        return
    due = clock() + _SECONDS_BETWEEN_LINES
    for done, game in enumerate(games, 1):
        if clock() >= due:
            print(f"Played {done:,} of {total:,} games.", file=sys.stderr, flush=True)
            due = clock() + _SECONDS_BETWEEN_LINES
        yield game


def show_games(games: Sequence[Game], saved: Path | None, *, json: bool) -> None:
    limit = usual_turns(len(games[0].answers))
    found = figures((game.guesses for game in games), limit)
    histogram = dict(sorted(Counter(len(game.guesses) for game in games).items()))
    lost = ["/".join(game.answers) for game in games if len(game.guesses) > limit]
    if json:
        print_json(found._asdict() | {"histogram": histogram, "lost_words": lost})
        return
    _show_summary(found, lost, limit, saved)
    print()
    if len(games) == 1:
        _show_rows(games[0])
    else:
        _show_histogram(histogram, limit)


def _show_summary(found: Figures, lost: list[str], limit: int, saved: Path | None) -> None:
    more = f", and {len(lost) - _MOST_LOSSES_SHOWN:,} more" if len(lost) > _MOST_LOSSES_SHOWN else ""
    losses = f"{len(lost):,} took over {limit}: {', '.join(lost[:_MOST_LOSSES_SHOWN])}{more}"
    rows = {
        "Opener": capitals(found.opener),
        "Games": f"{found.games:,}",
        "Guesses": f"{found.average:.4f} a game, {found.total:,} in all, {found.worst} at worst",
        "Lost": losses if lost else "none",
    }
    for name, value in rows.items():
        label, width = name.ljust(_LABEL_WIDTH), max(console().width, 2 * _LABEL_WIDTH)
        print(textwrap.fill(value, width, initial_indent=label, subsequent_indent=" " * _LABEL_WIDTH))
    if saved:
        print(f"{'Saved':<{_LABEL_WIDTH}}{printable(saved)}")


def _show_histogram(histogram: dict[int, int], limit: int) -> None:
    from rich.text import Text

    most, total = max(histogram.values()), sum(histogram.values())
    for length in range(min(histogram), max(histogram) + 1):
        count = histogram.get(length, 0)
        bar = "█" * round(_BAR_WIDTH * count / most) or "▏" * bool(count)
        label = f"{length:>2}  {count:>{len(f'{most:,}')},}  {count / total:>6.1%}  "
        console().print(Text.assemble(label, (bar, "green" if length <= limit else "red")))


def _show_rows(game: Game) -> None:
    for turn, guess in enumerate(game.guesses):
        open_boards = [answer for answer in game.answers if answer not in game.guesses[:turn]]
        console().print(*(tiles(guess, score(guess, answer)) for answer in open_boards), sep="  ")
