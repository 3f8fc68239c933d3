"""A point in a saved strategy, and the branches that leave it."""

from typing import Any

from bot.text.terminal import capitals, console, tiles
from solver.advice.explore import Fork
from solver.game.patterns import encode
from solver.search.tree import figures

_ANSWERS_SHOWN = 3


def fork_json(fork: Fork) -> dict[str, Any]:
    branches = [
        {"feedback": feedback, "number": encode(feedback), **_summary(branch)}
        for feedback, branch in fork.branches().items()
    ]
    return {"clues": [clue._asdict() for clue in fork.clues], **_summary(fork), "branches": branches}


def _summary(fork: Fork) -> dict[str, Any]:
    _, games, total, average, worst, _ = figures(fork.games)
    return {"guess": fork.guess, "games": games, "total": total, "average": average, "worst": worst}


def show_fork(fork: Fork) -> None:
    from rich.table import Column, Table

    for clue in fork.clues:
        console().print(tiles(*clue))
    if fork.guess is None:
        console().print(f"Won by guess {len(fork.clues)}.")
        return
    found = figures(fork.games)
    subject = "1 answer takes" if found.games == 1 else f"{found.games:,} answers take"
    console().print(
        f"Guess {capitals(fork.guess)}. {subject} {found.total:,} guesses in all: "
        f"{found.average:.4f} a game, {found.worst} at worst.\n"
    )
    numbers = (Column(name, justify="right") for name in ("Number", "Size", "Total"))
    table = Table("Feedback", *numbers, "Next", "Answers", box=None, pad_edge=False)
    for feedback, branch in fork.branches().items():
        counts = (encode(feedback), len(branch.games), figures(branch.games).total)
        table.add_row(
            tiles(fork.guess, feedback), *map(str, counts), capitals(branch.guess or ""), _answers(branch)
        )
    console().print(table)


def _answers(branch: Fork) -> str:
    shown = " ".join(game[-1] for game in branch.games[:_ANSWERS_SHOWN])
    return f"{shown} …" if len(branch.games) > _ANSWERS_SHOWN else shown
