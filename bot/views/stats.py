"""What `stats` prints."""

from bot.records import Record
from bot.render import console
from bot.wording import counted, percent

_BAR_WIDTH = 30
_USUAL_GUESSES = range(1, 7)


def print_record(title: str, record: Record) -> None:
    from rich.text import Text

    out = console()
    won = f"{record.won:,} won ({percent(record.won / record.games)})"
    average = f", in {record.average:.2f} guesses on average" if record.average else ""
    out.print(Text.assemble((title, "bold"), f": {counted(record.games, 'game')}, {won}{average}"))
    grades = (
        ""
        if record.skill is None or record.luck is None
        else (f" Skill {record.skill:.0f}, luck {record.luck:.0f}.")
    )
    out.print(f"Streak {record.streak:,}, best {record.best_streak:,}.{grades}\n")
    counts = {str(n): record.histogram.get(n, 0) for n in sorted({*_USUAL_GUESSES, *record.histogram})}
    counts["X"] = record.games - record.won
    most = max(counts.values())
    for label, count in counts.items():
        bar = "█" * (round(_BAR_WIDTH * count / most) or bool(count))
        colour = "red" if label == "X" else "green"
        out.print(Text.assemble(f"{label:>2} ", (bar, colour), " " * bool(bar), f"{count:,}"))
