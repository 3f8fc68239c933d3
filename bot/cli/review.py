"""`wordlebot review`: a played game, graded."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bot.cli import _options as options


def command(
    rows: Annotated[
        list[str] | None,
        Argument(
            metavar="ROW", help="The rows played, such as crane:BYGBB (G correct, Y present, B absent)."
        ),
    ] = None,
    image: Annotated[Path | None, Option(metavar="FILE", help="Read the rows from a screenshot.")] = None,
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
    """Grade a played game for skill and luck."""
    from bot.config import load_config
    from bot.render import print_json
    from bot.reviewing import reviewed
    from bot.transcript import read_transcript
    from bot.views.review import print_review, review_record

    game = read_transcript(load_config(config, solver=options.solver_flags(locals())), rows or [], image)
    turns = reviewed(game)
    if as_json:
        print_json(review_record(game, turns))
    else:
        print_review(game, turns)
