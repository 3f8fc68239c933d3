"""What `stats` prints."""

from bot.coach.stats import Stats
from bot.text.terminal import console
from bot.text.wording import counted, percent

_BAR_WIDTH = 30
_USUAL_GUESSES = range(1, 7)


def print_stats(title: str, stats: Stats) -> None:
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
    counts = {str(n): stats.histogram.get(n, 0) for n in sorted({*_USUAL_GUESSES, *stats.histogram})}
    counts["X"] = stats.games - stats.won
    most = max(counts.values())
    for label, count in counts.items():
        bar = "█" * (round(_BAR_WIDTH * count / most) or bool(count))
        colour = "red" if label == "X" else "green"
        out.print(Text.assemble(f"{label:>2} ", (bar, colour), " " * bool(bar), f"{count:,}"))
