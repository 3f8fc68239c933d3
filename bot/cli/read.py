"""`wordlebot read`: the boards in screenshots, photos and share grids."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli._options import ConfigFile, FoldAccents, Json, Lang, Length, Words
from bot.errors import UsageError


def command(
    images: Annotated[
        list[str] | None,
        typer.Argument(metavar="IMAGE...", help="Image files, folders of them, or - for standard input."),
    ] = None,
    clipboard: Annotated[
        bool, typer.Option("--clipboard", help="Read the picture or the share text on the clipboard.")
    ] = False,
    annotate: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each image here, with its reading drawn on it.")
    ] = None,
    lang: Lang = None,
    words: Words = None,
    fold_accents: FoldAccents = None,
    length: Length = None,
    json: Json = False,
    config: ConfigFile = None,
) -> None:
    """Read the boards in screenshots, photos and share grids."""
    if not images and not clipboard:
        raise UsageError("There is nothing to read; give an IMAGE, a folder, - or --clipboard.")

    from bot.app.annotations import Annotating
    from bot.app.read import exit_code, read_images
    from bot.config import load_config
    from bot.inputs.folders import find_images
    from bot.text.terminal import use_language
    from bot.views.annotate import annotated
    from bot.views.read import show_json, show_tiles

    flags = {"lang": lang, "words": words, "fold_accents": fold_accents, "length": length}
    settings = load_config(config, solver=flags)
    use_language(settings.solver.lang)
    files = find_images(images or ())
    results = read_images(
        files, settings, Annotating(annotate, annotated) if annotate else None, clipboard=clipboard
    )
    show = show_json if json else show_tiles
    raise typer.Exit(exit_code(show(results, len(files) + clipboard)))
