"""`wordlebot play`."""

import gc
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from bot.cli import _options as flags
from bot.config import Config, load_config
from bot.errors import UsageError

if TYPE_CHECKING:
    from bot.app.aftermath import Companion
    from bot.app.play import Consumer

Games = Annotated[int, Option(metavar="N", min=0, help="Play this many games in a row; 0 is no end.")]


def command(
    url: Annotated[
        str | None, Argument(metavar="[URL]", help="Open this game in your browser first.")
    ] = None,
    games: Games = 1,
    dry_run: Annotated[bool, Option("--dry-run", help="Advise in an overlay, and send no input.")] = False,
    spoiler_free: Annotated[
        bool | None, Option("--spoiler-free", help="Say nothing until asked. It implies --dry-run.")
    ] = None,
    any_word: flags.AnyWord = None,
    text_box: Annotated[
        bool | None, Option("--text-box", help="The game takes its words in a text box.")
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
    fold_accents: flags.FoldAccents = None,
    hard: flags.Hard = None,
    everyday: flags.Everyday = None,
    opener: flags.Opener = None,
    strategy: flags.Strategy = None,
    as_json: flags.Json = False,
    config: flags.ConfigFile = None,
) -> None:
    """Play the game on screen. Ctrl-C, or the pointer in a corner of the screen, stops it."""
    settings = load_config(
        config,
        solver=flags.solver_flags(locals()),
        play={"wait": wait, "region": _parsed_region(region), "monitor": monitor, "text_box": text_box},
        overlay={"spoiler_free": spoiler_free},
        coach={"any_word": any_word},
    )
    url, dry_run = url and _checked_url(url), dry_run or bool(spoiler_free)
    # What the imports build lasts for the whole run, so the collector need never look through it.
    gc.disable()
    from bot.app.play import run

    gc.freeze()
    gc.enable()
    settings = settings.for_coach if dry_run else settings
    show, companion = audience(settings, dry_run=dry_run, as_json=as_json)
    raise Exit(run(settings, show, companion=companion, record=record, url=url, games=games))


def audience(settings: Config, *, dry_run: bool, as_json: bool) -> tuple["Consumer", "Companion | None"]:
    from bot.views.play import GameView, JsonView

    hides_words = dry_run and settings.overlay.spoiler_free
    show = (JsonView if as_json else GameView)(advises=dry_run, spoiler_free=hides_words)
    if not dry_run:
        return show, None
    from bot.views.dry_run import DryRunView

    return show, DryRunView(settings, for_people=not as_json)


def _checked_url(text: str) -> str:
    """A web address, with or without its scheme as people type them, or a saved page."""
    if re.fullmatch(r"(https?|file)://\S+", text, re.IGNORECASE):
        return text
    if text.lower().endswith((".html", ".htm")) and os.path.isfile(text):  # noqa: PTH113
        return Path(text).resolve().as_uri()
    if re.fullmatch(r"(localhost|127(\.\d+){3})(:\d+)?([/?#]\S*)?", text):
        return f"http://{text}"
    if re.fullmatch(r"\w[\w-]*(\.[\w-]+)+(:\d+)?([/?#]\S*)?", text) and not text.endswith(
        (".html", ".htm", ".png")
    ):
        return f"https://{text}"
    raise UsageError(
        f"'{text}' is neither a web address nor a saved page; give one like https://example.org/game."
    )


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
