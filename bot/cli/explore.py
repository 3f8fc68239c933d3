from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bot.cli import _options as flags
from bot.errors import UsageError

# Feedback such as -1,0,1,-1,-1 starts with a dash.
CONTEXT_SETTINGS = {"ignore_unknown_options": True}


def command(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A strategy saved by tree or evaluate.", readable=False)
    ],
    feedback: Annotated[
        list[str] | None,
        Argument(
            metavar="[FEEDBACK]...",
            help="For each guess in turn: salet:BYGBB, BYGBB, or its base-3 number, 21.",
        ),
    ] = None,
    word: Annotated[
        str | None, Option("--word", "--answer", metavar="WORD", help="Show the path to this answer.")
    ] = None,
    json: flags.Json = False,
) -> None:
    """Walk a saved strategy by feedback, or to a word."""
    from bot.text.terminal import print_json
    from bot.views.explore import fork_json, show_fork
    from solver.advice.explore import path_to, walk
    from solver.game.limits import MOST_ROWS, check_count
    from solver.search.tree import read_strategy

    steps = feedback or []
    check_count(len(steps), MOST_ROWS, "rows")
    if word and steps:
        raise UsageError("--word finds its own path; leave out the feedback.")
    games = read_strategy(file)
    # A lone word that is no feedback can only be meant as the answer.
    if len(steps) == 1 and steps[0].isalpha() and set(steps[0].lower()) - set("bygx"):
        word = steps[0] if any(game[-1] == steps[0].lower() for game in games) else None
    fork = walk(games, path_to(games, word) if word else steps)
    if json:
        print_json(fork_json(fork))
    else:
        show_fork(fork)
