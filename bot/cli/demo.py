"""`wordlebot demo`."""

from typing import Annotated

from typer import Exit, Option

from bot.cli import _options as flags
from bot.cli.play import Games
from bot.config import load_config


def command(
    answer: Annotated[str | None, Option(metavar="WORD", help="The page's secret word.")] = None,
    headless: Annotated[bool, Option("--headless", help="Use a private display that nobody sees.")] = False,
    games: Games = 1,
    wait: flags.Wait = None,
    record: flags.Record = None,
    lang: flags.Lang = None,
    length: flags.Length = None,
    words: flags.Words = None,
    answers: flags.Answers = None,
    exclude: flags.Exclude = None,
    past: flags.Past = None,
    fold_accents: flags.FoldAccents = None,
    hard: flags.Hard = None,
    everyday: flags.Everyday = None,
    opener: flags.Opener = None,
    strategy: flags.Strategy = None,
    as_json: flags.Json = False,
    config: flags.ConfigFile = None,
) -> None:
    """Open the practice game in a browser, and play it as `play` does."""
    settings = load_config(config, solver=flags.solver_flags(locals()), play={"wait": wait})
    from bot.app.demo import run_demo
    from bot.views.play import GameView, JsonView

    show = JsonView() if as_json else GameView()
    raise Exit(run_demo(settings, show, answer=answer, headless=headless, record=record, games=games))
