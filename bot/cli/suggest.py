"""`wordlebot suggest`: the best next guess."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from bot.cli import _options as options

if TYPE_CHECKING:
    from bot.transcript import Transcript
    from solver.position import Advice


def command(
    rows: Annotated[
        list[str] | None,
        Argument(
            metavar="ROW", help="The rows so far, such as crane:BYGBB (G correct, Y present, B absent)."
        ),
    ] = None,
    image: Annotated[Path | None, Option(metavar="FILE", help="Read the rows from a screenshot.")] = None,
    top: Annotated[int, Option(metavar="N", min=1, help="How many guesses to list.")] = 5,
    regex: Annotated[bool, Option("--regex", help="Show the clues as a regular expression.")] = False,
    interactive: Annotated[bool, Option("--interactive", help="Ask row by row.")] = False,
    lang: options.Lang = None,
    length: options.Length = None,
    words: options.Words = None,
    answers: options.Answers = None,
    exclude: options.Exclude = None,
    past: options.Past = None,
    hard: options.Hard = None,
    opener: options.Opener = None,
    strategy: options.Strategy = None,
    as_json: options.Json = False,
    config: options.ConfigFile = None,
) -> None:
    """Suggest the best next guess."""
    from bot.config import load_config
    from bot.hints import Conversation, advice_for
    from bot.render import print_json
    from bot.transcript import read_transcript
    from bot.views.suggest import advice_record, print_advice

    def show(game: "Transcript", advice: "Advice") -> None:
        if as_json:
            print_json(advice_record(game, advice, regex=regex))
        else:
            print_advice(game, advice, regex=regex)

    game = read_transcript(load_config(config, solver=options.solver_flags(locals())), rows or [], image)
    if interactive:
        Conversation(top, show, _say).run(game, _typed_lines())
    else:
        show(game, advice_for(game, top))


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def _typed_lines() -> Iterator[str]:
    """Standard input, with a prompt that stays out of standard output."""
    while True:
        if sys.stdin.isatty():
            print("\n> ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.buffer.readline()):
            return
        yield line.decode(sys.stdin.encoding if sys.stdin.isatty() else "utf-8-sig", "replace")
