"""`wordlebot read`: the boards in screenshot files."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli._options import ConfigFile, Json, Length, Words


def command(
    images: Annotated[list[str], typer.Argument(metavar="IMAGE...", help="Image files, or folders of them.")],
    annotate: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each image here, with its reading drawn on it.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(metavar="CODE", help="Alphabet: en, pl, es, de, fr, pt or ru.")
    ] = None,
    words: Words = None,
    length: Length = None,
    json: Json = False,
    config: ConfigFile = None,
) -> None:
    """Read the boards in screenshots."""
    from bot.config import load_config
    from bot.interpret import Reader
    from bot.screenshots import exit_code, find_images, read_images
    from bot.views.read import show_json, show_tiles

    reader = Reader(load_config(config, solver={"lang": lang, "words": words, "length": length}))
    sources = find_images(images)
    results = read_images(sources, reader, annotate)
    states = show_json(results, len(sources)) if json else show_tiles(results, len(sources))
    raise typer.Exit(exit_code(states))
