"""`wordlebot replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from bot.cli import _options as flags
from bot.config import load_config


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder that --record has filled.")],
    as_json: flags.Json = False,
    config: flags.ConfigFile = None,
) -> None:
    """Run a recording through the loop, and say where this version first acts otherwise."""
    from bot.app.replay import replay
    from bot.text.terminal import print_json
    from bot.views.play import GameView, JsonView, show_record

    show, old = (JsonView(), print_json) if as_json else (GameView(), show_record)
    raise Exit(replay(folder.expanduser(), load_config(config), show, old))
