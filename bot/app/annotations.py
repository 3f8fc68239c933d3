"""Where annotated pictures are saved."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import cv2

from bot.errors import UsageError
from bot.inputs.folders import ANNOTATED_SUFFIX
from bot.interpret import Reading
from vision.geometry import Pixels


class Annotating(NamedTuple):
    folder: Path
    draw: Callable[[Pixels, Reading], Pixels]


def prepare_targets(images: Sequence[str], folder: Path) -> list[Path]:
    """Make the folder, and give each image a path in it that is neither another's nor an input."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Not tempfile: on Windows it retries all but for ever in a folder that cannot be written.
        trial = folder / f".{os.urandom(8).hex()}.partial"
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise UsageError(f"Cannot write in {folder} ({cause}); give --annotate another folder.") from error
    # Compared without case, as macOS and Windows do.
    taken = {os.path.realpath(image).casefold() for image in images}
    targets = []
    for image in images:
        paths = (folder / name for name in _names(Path(image).stem))
        targets.append(next(path for path in paths if os.path.realpath(path).casefold() not in taken))
        taken.add(os.path.realpath(targets[-1]).casefold())
    return targets


def save(image: Pixels, target: Path) -> None:
    """Write a PNG whole or not at all."""
    partial = target.with_name(f".{os.getpid()}-{id(image)}.partial")
    try:
        partial.write_bytes(cv2.imencode(".png", image)[1].data)
        partial.replace(target)
    except OSError as error:
        raise UsageError(
            f"Cannot write {target} ({error.strerror}); give --annotate another folder."
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _names(stem: str) -> Iterator[str]:
    stem = os.fsencode(stem)[:200].decode(errors="ignore")  # File systems allow 255 bytes.
    yield f"{stem}{ANNOTATED_SUFFIX}"
    yield from (f"{stem}-{number}{ANNOTATED_SUFFIX}" for number in count(2))
