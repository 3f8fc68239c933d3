"""Reading a batch of screenshot files, where one bad file does not stop the rest."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.errors import ExitCode
from bot.interpret import BoardReading, Reader
from vision.errors import ImageError
from vision.image import load_image

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".bmp", ".gif", ".tif", ".tiff", ".heic", ".heif")


class Result(NamedTuple):
    image: str
    state: str
    """A reading's state, or "error"."""
    reason: str
    boards: tuple[BoardReading, ...] = ()
    annotated: Path | None = None


def find_images(arguments: Sequence[str], skip: Path | None = None) -> list[str]:
    """Each file as given, and the images under each folder. A folder with none stays, to be reported."""
    return [image for given in arguments for image in _images_under(given, skip) or [given]]


def read_images(images: Sequence[str], reader: Reader, annotate: Path | None = None) -> Iterator[Result]:
    """One result an image, in order."""
    for image in images:
        yield _read(image, reader)


def exit_code(states: Collection[str]) -> ExitCode:
    if "error" in states:
        return ExitCode.MALFORMED
    return ExitCode.DONE if set(states) == {"settled"} else ExitCode.FAILED


def _read(image: str, reader: Reader) -> Result:
    if Path(image).is_dir():
        return Result(image, "error", f"The folder {image} holds no images; give a folder of screenshots.")
    try:
        pixels = load_image(image)
    except ImageError as error:
        return Result(image, "error", str(error))
    reading = reader.read(pixels)
    return Result(image, reading.state, reading.reason, tuple(reading.boards))


def _images_under(folder: str, skip: Path | None) -> list[str]:
    skipped = skip and skip.resolve()
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [f for f in folders if not f.startswith(".") and Path(parent, f).resolve() != skipped]
        names = [name for name in files if name.lower().endswith(_SUFFIXES) and not name.startswith(".")]
        # pathlib would tidy away the "./" of the path as it was given.
        found += [os.path.join(parent, name) for name in names]  # noqa: PTH118
    return sorted(found, key=_natural_order)


def _natural_order(path: str) -> list[tuple[str, int]]:
    """Puts turn-2 before turn-10."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d*)", path)]
