"""`wordlebot import`: games from chats, share texts and screenshots."""

from typing import Annotated

from typer import Argument, Option

from bot.cli import _options as options


def command(
    files: Annotated[
        list[str],
        Argument(metavar="FILE...", help="Chat exports, share texts, screenshots or folders of them."),
    ],
    me: Annotated[str | None, Option(metavar="NAME", help="Your own name in the chat.")] = None,
    lang: options.Lang = None,
    as_json: options.Json = False,
    config: options.ConfigFile = None,
) -> None:
    """Add games to your record from WhatsApp and Telegram exports, share texts and screenshots."""
    from bot.app.importing import import_files
    from bot.config import load_config
    from bot.inputs.folders import find_images
    from bot.text.terminal import print_json
    from bot.text.wording import warn
    from bot.views.stats import print_imported

    done = import_files(find_images(files), load_config(config, solver={"lang": lang}), me, warn)
    if as_json:
        print_json({"added": done.added, "known": done.known, "passed_over": done.passed_over})
    else:
        print_imported(done, has_name=me is not None)
