"""Reading a batch of screenshot files, where one bad file does not stop the rest."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot import annotate
from bot.errors import ExitCode, UsageError
from bot.interpret import BoardReading, Reader
from vision.errors import ImageError
from vision.image import load_image

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".bmp", ".gif", ".tif", ".tiff", ".heic", ".heif")
_THREADS = 2  # Decoding and OpenCV release the interpreter's lock; a third thread would only wait for it.


class Result(NamedTuple):
    image: str
    state: str
    """A reading's state, or "error"."""
    reason: str
    boards: tuple[BoardReading, ...] = ()
    annotated: Path | None = None


def find_images(arguments: Sequence[str]) -> list[str]:
    """Each file as given, and the images under each folder. A folder with none stays, to be reported."""
    return [image for given in arguments for image in _images_under(given) or [given]]


def read_images(images: Sequence[str], reader: Reader, folder: Path | None = None) -> Iterator[Result]:
    """One result an image, in order. Given a folder, each image is also annotated there."""
    targets = annotate.prepare_targets(images, folder) if folder else [None] * len(images)
    pool = ThreadPoolExecutor(_THREADS)
    try:
        yield from pool.map(partial(_read, reader), images, targets)
    finally:
        pool.shutdown(cancel_futures=True)


def exit_code(states: Collection[str]) -> ExitCode:
    if "error" in states:
        return ExitCode.MALFORMED
    return ExitCode.DONE if set(states) == {"settled"} else ExitCode.FAILED


def _read(reader: Reader, image: str, target: Path | None) -> Result:
    if os.path.isdir(image):  # noqa: PTH112 (pathlib raises on a name that is too long)
        return Result(image, "error", f"The folder {image} holds no images; give a folder of screenshots.")
    try:
        pixels = load_image(image)
    except ImageError as error:
        return Result(image, "error", str(error))
    reading = reader.read(pixels)
    if target:
        try:
            annotate.save(annotate.annotated(pixels, reading), target)
        except UsageError as error:
            return Result(image, "error", str(error))
    return Result(image, reading.state, reading.reason, reading.boards, target)


def _images_under(folder: str) -> list[str]:
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        # pathlib would tidy away the "./" of the path as it was given.
        found += [os.path.join(parent, name) for name in files if _is_screenshot(name)]  # noqa: PTH118
    return sorted(found, key=_natural_order)


def _is_screenshot(name: str) -> bool:
    return (
        name.lower().endswith(_SUFFIXES) and not name.startswith(".") and not name.endswith(annotate.SUFFIX)
    )


def _natural_order(path: str) -> list[tuple[str, int]]:
    """Puts turn-2 before turn-10."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d*)", path)]
