"""The files of a recording: a log with a JSON object a line, and the pictures that it names."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final, TypeAlias

import cv2

from bot.errors import UsageError
from vision.geometry import Pixels

FORMAT: Final = 2
LOG: Final = "events.jsonl"
PATCHES: Final = ".window"
"""The folder of the window's changes. `read` passes over it, for its dot."""
MOST_BYTES: Final = 19_000_000
"""Of one game's pictures. Past that, only its events and inputs are kept."""

Record: TypeAlias = dict[str, Any]


class Log:
    """Adds to a folder: an earlier recording there is kept, and the pictures' numbers carry on from it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.spent = 0
        numbers = (path.stem.partition("-")[0] for path in folder.rglob("*.png"))
        self._pictures = max((int(number) for number in numbers if number.isdecimal()), default=0)
        with self._writing():
            (folder / PATCHES).mkdir(parents=True, exist_ok=True)
            with (folder / LOG).open("a+b") as log:
                log.seek(max(log.seek(0, os.SEEK_END) - 1, 0))
                # A line that a crash cut short must not swallow the next.
                log.write(b"\n" * (log.read(1) not in (b"", b"\n")))

    def add(self, record: Record, pixels: Pixels | None = None) -> None:
        with self._writing():
            png = cv2.imencode(".png", pixels)[1] if pixels is not None and self.spent < MOST_BYTES else None
            self.spent += 0 if png is None else png.size
            if png is not None and self.spent < MOST_BYTES:
                self._pictures += 1
                is_patch = record["event"] == "patch"
                name = f"{PATCHES}/" * is_patch + f"{self._pictures:04}-{record['event']}.png"
                # imwrite fails on non-ASCII paths on Windows.
                (self._folder / name).write_bytes(png.tobytes())
                record = record | {"frame": name}
            with (self._folder / LOG).open("a", encoding="utf-8") as log:
                print(json.dumps(record), file=log)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UsageError(
                f"Cannot record in {self._folder} ({error.strerror}); give --record a writable folder."
            ) from error


def last_run(folder: Path) -> list[Record]:
    """The records of the newest run, from its header on. A line that was cut short is passed over."""
    try:
        lines = (folder / LOG).read_bytes().splitlines()
    except OSError as error:
        raise UsageError(
            f"{folder} holds no recording ({LOG}: {error.strerror}); make one with --record."
        ) from error
    run: list[Record] = []
    for record in filter(None, map(_record, lines)):
        if record["event"] == "recording":
            run.clear()
        run.append(record)
    if not run or run[0]["event"] != "recording":
        raise UsageError(f"{folder / LOG} is not the log of a recording; make one with --record.")
    if run[0].get("format") not in (1, FORMAT):
        raise UsageError(f"The recording in {folder} was made by a later version; upgrade wordlebot.")
    return run


def _record(line: bytes) -> Record | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) and "event" in record else None
