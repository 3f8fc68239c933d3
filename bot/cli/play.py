"""`wordlebot play`."""

from typing import Annotated

from typer import Exit, Option

from bot.cli import _options as flags
from bot.config import load_config
from bot.errors import UsageError


def command(
    dry_run: Annotated[bool, Option("--dry-run", help="Advise in an overlay, and send no input.")] = False,
    spoiler_free: Annotated[
        bool | None, Option("--spoiler-free", help="In a dry run, show only how many words are left.")
    ] = None,
    wait: flags.Wait = None,
    region: Annotated[
        str | None, Option(metavar="X,Y,W,H", help="Look only at this part of the desktop.")
    ] = None,
    monitor: Annotated[int | None, Option(metavar="N", help="Look only at this monitor, from 1.")] = None,
    record: flags.Record = None,
    lang: flags.Lang = None,
    length: flags.Length = None,
    words: flags.Words = None,
    answers: flags.Answers = None,
    exclude: flags.Exclude = None,
    past: flags.Past = None,
    hard: flags.Hard = None,
    opener: flags.Opener = None,
    strategy: flags.Strategy = None,
    as_json: flags.Json = False,
    config: flags.ConfigFile = None,
) -> None:
    """Play the game on screen. Ctrl-C, or the pointer in a corner of the screen, stops it."""
    settings = load_config(
        config,
        solver=flags.solver_flags(locals()),
        play={"wait": wait, "region": _parsed_region(region), "monitor": monitor},
        overlay={"spoiler_free": spoiler_free},
    )
    from bot.play.session import run
    from bot.views.play import GameView, JsonView

    show = JsonView() if as_json else GameView(advises=dry_run, spoiler_free=settings.overlay.spoiler_free)
    raise Exit(run(settings, show, dry_run=dry_run, record=record).exit_code)


def _parsed_region(text: str | None) -> list[int] | None:
    if text is None:
        return None
    try:
        x, y, width, height = map(int, text.split(","))
    except ValueError:
        raise UsageError(
            f"Wrong value '{text}' for --region: give four whole numbers, as in 0,0,800,600."
        ) from None
    return [x, y, width, height]
