"""Reading a batch of screenshots, where one bad file does not stop the rest."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from bot.app.annotations import Annotating, prepare_targets, save
from bot.app.workers import shared_out
from bot.config import Config
from bot.errors import ExitCode, UsageError
from bot.inputs import media
from bot.interpret import Reader, Reading
from bot.palettes import with_proved
from solver.game.rules import Clue
from vision.errors import ImageError
from vision.geometry import Box, Pixels
from vision.image import decode_image, load_image, pixels_of

CLIPBOARD: Final = "clipboard"
"""What the clipboard's result is called."""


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


def read_images(
    images: Sequence[str], config: Config, annotating: Annotating | None = None, *, clipboard: bool = False
) -> Iterator[Result]:
    """One result an image, in order, then the clipboard's."""
    reader = Reader(with_proved(config))
    names = [*images, *[CLIPBOARD] * clipboard]
    targets = prepare_targets(names, annotating.folder) if annotating else [None] * len(names)
    jobs = [_Job(name, targets[place], place == len(images)) for place, name in enumerate(names)]
    files = [job for job in jobs if _is_file(job)]
    with closing(shared_out(partial(_read, reader, annotating), files)) as results:
        yield from (next(results) if _is_file(job) else _read(reader, annotating, job) for job in jobs)


def exit_code(states: Collection[str]) -> ExitCode:
    if "error" in states:
        return ExitCode.MALFORMED
    return ExitCode.DONE if set(states) == {"settled"} else ExitCode.FAILED


def _is_file(job: _Job) -> bool:
    return not job.on_clipboard and job.image != media.STANDARD_INPUT


def read_one(reader: Reader, source: object) -> Result:
    """Of a path, a share text, the bytes of a file, a Pillow image or pixels."""
    from bot.inputs.share_text import has_squares

    if isinstance(source, str) and (has_squares(source) or "\n" in source):
        return _shared_grids("", media.Text("the source", source))
    if isinstance(source, str | os.PathLike):
        return _result(reader, None, _Job(os.fspath(source), None, on_clipboard=False))
    return _of_reading("", reader.read(pixels_of(source)))


def _read(reader: Reader, annotating: Annotating | None, job: _Job) -> Result:
    try:
        return _result(reader, annotating, job)
    except (ImageError, UsageError) as error:
        return Result(job.image, "error", str(error))


def _result(reader: Reader, annotating: Annotating | None, job: _Job) -> Result:
    content = _content(job)
    if isinstance(content, media.Text):
        return _shared_grids(job.image, content)
    reading = reader.read(content)
    if annotating and job.target:
        save(annotating.draw(content, reading), job.target)
    return _of_reading(job.image, reading)._replace(annotated=job.target)


def _of_reading(image: str, reading: Reading) -> Result:
    boards = tuple(BoardResult(b.box, b.rows, b.cols, b.pending, b.clues) for b in reading.boards)
    return Result(image, reading.state, reading.reason, boards)


def _content(job: _Job) -> Pixels | media.Text:
    if _is_file(job) and os.path.isdir(job.image):  # noqa: PTH112 (pathlib raises on a name that is too long)
        raise UsageError(f"The folder {job.image} holds no images; give a folder of screenshots.")
    if _is_file(job) and not job.image.lower().endswith(".txt"):
        return load_image(job.image)
    given = media.from_clipboard() if job.on_clipboard else media.from_file(job.image)
    return given if isinstance(given, media.Text) else decode_image(given.data, given.name)


def _shared_grids(image: str, given: media.Text) -> Result:
    from bot.inputs.share_text import parse_share

    share = parse_share(given.text)
    if share is None:
        raise UsageError(f"The text in {given.name} has no rows of squares; give a picture or a share text.")
    boards = tuple(
        BoardResult(None, len(rows), len(rows[0]), "", tuple(Clue("", marks) for marks in rows))
        for rows in share.boards
    )
    return Result(image, "unsure" if share.doubt else "settled", share.doubt, boards)
