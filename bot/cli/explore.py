from pathlib import Path
from typing import Annotated

from typer import Argument

from bot.cli import _options as flags

# Feedback such as -1,0,1,-1,-1 starts with a dash.
CONTEXT_SETTINGS = {"ignore_unknown_options": True}


def command(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A strategy saved by tree or evaluate.", readable=False)
    ],
    feedback: Annotated[
        list[str] | None,
        Argument(metavar="[FEEDBACK]...", help="For each guess in turn: BYGBB, or its base-3 number, 21."),
    ] = None,
    json: flags.Json = False,
) -> None:
    """Walk a saved strategy by feedback."""
    from bot.render import print_json
    from bot.views.explore import fork_record, show_fork
    from solver.explore import walk
    from solver.tree import read_strategy

    fork = walk(read_strategy(file), feedback or ())
    if json:
        print_json(fork_record(fork))
    else:
        show_fork(fork)
