"""`wordlebot stats`: the games that were played, watched or imported on this computer."""

from pathlib import Path
from typing import Annotated

from typer import Option

from bot.cli import _options as options
from bot.errors import UsageError


def command(
    player: Annotated[str | None, Option(metavar="NAME", help="Show this player's record.")] = None,
    picture: Annotated[Path | None, Option(metavar="FILE", help="Draw the record as a card.")] = None,
    force: options.Force = False,
    as_json: options.Json = False,
    config: options.ConfigFile = None,
) -> None:
    """Show your record, the bot's, and the table of everyone whose games you imported."""
    from bot.app.stats import player_named, standings
    from bot.cli._outputs import PICTURE, check_output
    from bot.config import load_config
    from bot.history import read_record
    from bot.text.terminal import print_json
    from bot.text.wording import warn
    from bot.views.stats import print_standings, standings_json

    settings = load_config(config)
    if picture:
        check_output(picture, PICTURE, settings.solver, config, force=force)
    found = standings(read_record(warn))
    player = player and player_named(player, list(found.players) or [found.me] * bool(found.user.games))
    if picture:
        from bot.views.sheet import save_picture
        from bot.views.stats_card import card_of

        if not (found.own.games or found.players):
            raise UsageError("There are no games to draw yet; play one, or import a chat.")
        save_picture(card_of(found, player), picture)
    if as_json:
        print_json(standings_json(found, player))
    else:
        print_standings(found, player, is_kept=settings.history.keep)
