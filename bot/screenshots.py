"""Reading a batch of screenshots, where one bad file does not stop the rest."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from bot import annotate, sources
from bot.config import Config
from bot.errors import ExitCode, UsageError
from bot.interpret import Reader
from bot.workers import shared_out
from solver.rules import Clue
from vision.errors import ImageError
from vision.geometry import Box, Pixels
from vision.image import decode_image, load_image

CLIPBOARD: Final = "clipboard"
"""What the clipboard's result is called."""

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".bmp", ".gif", ".tif", ".tiff", ".heic", ".heif")


class BoardResult(NamedTuple):
    box: Box | None
    """None for a grid that came as text."""
    rows: int
    cols: int
    pending: str
    clues: tuple[Clue, ...]


class Result(NamedTuple):
    image: str
    state: str
    """A reading's state, or "error"."""
    reason: str
    boards: tuple[BoardResult, ...] = ()
    annotated: Path | None = None


class _Job(NamedTuple):
    image: str
    target: Path | None
    on_clipboard: bool


def find_images(arguments: Sequence[str]) -> list[str]:
    """Each file as given, and the images under each folder. A folder with none stays, to be reported."""
    return [image for given in arguments for image in _images_under(given) or [given]]


def read_images(
    images: Sequence[str], config: Config, folder: Path | None = None, *, clipboard: bool = False
) -> Iterator[Result]:
    """One result an image, in order, then the clipboard's. Given a folder, each is also annotated there."""
    reader = Reader(config)
    names = [*images, *[CLIPBOARD] * clipboard]
    targets = annotate.prepare_targets(names, folder) if folder else [None] * len(names)
    jobs = [_Job(name, targets[place], place == len(images)) for place, name in enumerate(names)]
    files = [job for job in jobs if _is_file(job)]
    with closing(shared_out(partial(_read, reader), files)) as results:
        yield from (next(results) if _is_file(job) else _read(reader, job) for job in jobs)


def exit_code(states: Collection[str]) -> ExitCode:
    if "error" in states:
        return ExitCode.MALFORMED
    return ExitCode.DONE if set(states) == {"settled"} else ExitCode.FAILED


def _is_file(job: _Job) -> bool:
    return not job.on_clipboard and job.image != sources.STANDARD_INPUT


def _read(reader: Reader, job: _Job) -> Result:
    try:
        content = _content(job)
        if isinstance(content, sources.Text):
            return Result(job.image, "settled", "", (_shared_grid(content),))
        reading = reader.read(content)
        if job.target:
            annotate.save(annotate.annotated(content, reading), job.target)
    except (ImageError, UsageError) as error:
        return Result(job.image, "error", str(error))
    boards = tuple(BoardResult(b.box, b.rows, b.cols, b.pending, b.clues) for b in reading.boards)
    return Result(job.image, reading.state, reading.reason, boards, job.target)


def _content(job: _Job) -> Pixels | sources.Text:
    if _is_file(job) and os.path.isdir(job.image):  # noqa: PTH112 (pathlib raises on a name that is too long)
        raise UsageError(f"The folder {job.image} holds no images; give a folder of screenshots.")
    if _is_file(job) and not job.image.lower().endswith(".txt"):
        return load_image(job.image)
    given = sources.from_clipboard() if job.on_clipboard else sources.from_file(job.image)
    return given if isinstance(given, sources.Text) else decode_image(given.data, given.name)


def _shared_grid(given: sources.Text) -> BoardResult:
    from bot.sharing import parse_share

    share = parse_share(given.text)
    if share is None:
        raise UsageError(f"The text in {given.name} has no rows of squares; give a picture or a share text.")
    clues = tuple(Clue("", feedback) for feedback in share.feedback)
    return BoardResult(None, len(clues), len(share.feedback[0]), "", clues)


def _images_under(folder: str) -> list[str]:
    found = []
    for parent, folders, files in os.walk(folder) if folder != sources.STANDARD_INPUT else ():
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
