"""`wordlebot demo`."""

from typing import Annotated

from typer import Exit, Option

from bot.cli import _options as flags
from bot.cli.play import Games, audience
from bot.config import load_config
from bot.errors import UsageError


def command(
    answer: Annotated[str | None, Option(metavar="WORD", help="The page's secret word.")] = None,
    headless: Annotated[bool, Option("--headless", help="Use a private display that nobody sees.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="You play, with advice in an overlay.")] = False,
    spoiler_free: Annotated[
        bool | None, Option("--spoiler-free", help="You play, with hints when you ask.")
    ] = None,
    any_word: flags.AnyWord = None,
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
    sections: dict[str, dict[str, object]] = {
        "play": {"wait": wait},
        "overlay": {"spoiler_free": spoiler_free},
        "coach": {"any_word": any_word},
    }
    settings = load_config(config, solver=flags.solver_flags(locals()), **sections)
    dry_run = dry_run or bool(spoiler_free)
    if dry_run and headless:
        raise UsageError("Nobody can play on a private display; leave out --headless.")
    from bot.app.demo import run_demo

    settings = settings.for_coach if dry_run else settings
    show, companion = audience(settings, dry_run=dry_run, as_json=as_json)
    raise Exit(
        run_demo(settings, show, companion, answer=answer, headless=headless, record=record, games=games)
    )
