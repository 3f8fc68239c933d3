"""What `stats` and `import` print."""

from typing import TYPE_CHECKING, Any

from bot.app.stats import Standings
from bot.coach.stats import Stats
from bot.errors import printable
from bot.text.terminal import console
from bot.text.wording import counted, percent

if TYPE_CHECKING:
    from bot.app.importing import Imported

_LONGEST_NAME = 24
_MOST_IN_A_MATRIX = 12
_BAR_WIDTH = 30
_USUAL_GUESSES = range(1, 7)


def standings_json(standings: Standings, player: str | None) -> dict[str, Any]:
    players = {
        name: stats._asdict()
        | {"against": {rival: d._asdict() for rival, d in standings.duels[name].items()}}
        for name, stats in standings.players.items()
        if player in (None, name)
    }
    return standings.own._asdict() | {
        "user": standings.user._asdict(),
        "bot": standings.bot._asdict(),
        "players": players,
    }


def print_standings(standings: Standings, player: str | None, *, is_kept: bool) -> None:
    out, players = console(), standings.players
    records = [("You", standings.user), ("The bot", standings.bot)]
    records = [(printable(player), players.get(player, standings.user))] if player else records
    for number, (title, stats) in enumerate(record for record in records if record[1].games):
        out.print("\n" * bool(number), end="")
        _print_stats(title, stats)
    if len(players) > 1 or (players and not standings.user.games):
        out.print("\n" * any(stats.games for _, stats in records), end="")
        if not player:
            _print_table(players)
        _print_duels(standings, player)
    if not is_kept:
        out.print("New games are not being kept, since `history.keep` is false in your settings.")
    elif not standings.own.games and not players:
        out.print(
            "No games yet. Play one with `wordlebot play --dry-run` watching, or `wordlebot import` a chat."
        )


def print_imported(done: "Imported", *, has_name: bool) -> None:
    out = console()
    known = f", and knew {done.known:,} already" * bool(done.known)
    out.print(f"Added {counted(done.added, 'game')}{known}.", style="bold")
    if done.passed_over:
        out.print(
            f"Passed over {done.passed_over:,}: other games, and grids with no heading or with rows missing."
        )
    if done.players:
        out.print(
            f"Players: {', '.join(f'{printable(name)} ({games:,})' for name, games in done.players.items())}."
        )
    hint = "" if has_name or not done.players else " If one of them is you, run this again with --me NAME."
    out.print(f"`wordlebot stats` shows the record.{hint}")


def counts_of(stats: Stats) -> dict[str, int]:
    """The games by their guesses, and then the losses."""
    counts = {str(n): stats.histogram.get(n, 0) for n in sorted({*_USUAL_GUESSES, *stats.histogram})}
    return counts | {"X": stats.games - stats.won}


def _print_table(players: dict[str, Stats]) -> None:
    rows = [["Player", "Games", "Average", "Streak", "Best", *map(str, _USUAL_GUESSES), "X"]]
    for name, stats in players.items():
        counts = [*(stats.histogram.get(n, 0) for n in _USUAL_GUESSES), stats.games - stats.won]
        average = f"{stats.average:.2f}" if stats.average else "-"
        rows.append(
            [_short(name), f"{stats.games:,}", average, *map(str, (stats.streak, stats.best_streak, *counts))]
        )
    _print_rows(rows)


def _print_duels(standings: Standings, player: str | None) -> None:
    names, duels = list(standings.players), standings.duels
    if player is None and len(names) <= _MOST_IN_A_MATRIX and any(duels.values()):
        console().print("\nEach row's wins and losses against each column, on days when both played:")
        cells = [
            [f"{d.won}-{d.lost}" if (d := duels[name].get(rival)) else "" for rival in names]
            for name in names
        ]
        heads = [name[:7] for name in map(_short, names)]
        _print_rows([["", *heads], *([_short(name), *row] for name, row in zip(names, cells, strict=True))])
    elif own := duels.get(name := player or standings.me):
        console().print("\n" * (player is None) + f"{_short(name)}, on the days that both played:")
        rows = ([_short(rival), *map(str, duel)] for rival, duel in own.items())
        _print_rows([["Against", "Won", "Lost", "Drawn"], *rows])


def _print_rows(rows: list[list[str]]) -> None:
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for number, (name, *cells) in enumerate(rows):
        padded = (
            " " * (width - cell_len(cell)) + cell for cell, width in zip(cells, widths[1:], strict=True)
        )
        line = "  ".join([name + " " * (widths[0] - cell_len(name)), *padded]).rstrip()
        console().print(line, style=None if number else "bold")


def _short(name: str) -> str:
    text = printable(name)
    return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "…"


def _print_stats(title: str, stats: Stats) -> None:
    from rich.text import Text

    out = console()
    won = f"{stats.won:,} won ({percent(stats.won / stats.games)})"
    average = f", in {stats.average:.2f} guesses on average" if stats.average else ""
    out.print(Text.assemble((title, "bold"), f": {counted(stats.games, 'game')}, {won}{average}"))
    grades = (
        ""
        if stats.skill is None or stats.luck is None
        else (f" Skill {stats.skill:.0f}, luck {stats.luck:.0f}.")
    )
    out.print(f"Streak {stats.streak:,}, best {stats.best_streak:,}.{grades}\n")
    counts = counts_of(stats)
    most = max(counts.values())
    for label, count in counts.items():
        bar = "█" * (round(_BAR_WIDTH * count / most) or bool(count))
        colour = "red" if label == "X" else "green"
        out.print(Text.assemble(f"{label:>2} ", (bar, colour), " " * bool(bar), f"{count:,}"))
