"""Saves a game's events, and its boards at each of them, so that a failure can be replayed with `read`."""

import json
import time
from collections.abc import Callable
from pathlib import Path

import cv2

from bot.errors import UsageError
from bot.loop.events import Event, Notice, as_json
from vision.geometry import Pixels

_FORMAT = 1
_LOG = "events.jsonl"


class Recorder:
    """Adds to a folder: an earlier recording there is kept, and the frames' numbers carry on from it."""

    def __init__(self, folder: Path, snapshot: Callable[[], Pixels | None]) -> None:
        self._folder = folder
        self._snapshot = snapshot
        self._start = time.monotonic()
        numbers = (path.name.partition("-")[0] for path in folder.glob("*-*.png"))
        self._frames = max((int(number) for number in numbers if number.isdecimal()), default=0)
        self._save({"event": "recording", "format": _FORMAT}, None)

    def __call__(self, event: Event) -> None:
        record = {"event": "notice", "text": event.text} if isinstance(event, Notice) else as_json(event)
        if record is not None:
            self._save(record | {"seconds": round(time.monotonic() - self._start, 3)}, self._snapshot())

    def _save(self, record: dict[str, object], pixels: Pixels | None) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if pixels is not None:
                self._frames += 1
                name = f"{self._frames:04}-{record['event']}.png"
                # imwrite fails on non-ASCII paths on Windows.
                (self._folder / name).write_bytes(cv2.imencode(".png", pixels)[1].tobytes())
                record = record | {"frame": name}
            with (self._folder / _LOG).open("a", encoding="utf-8") as log:
                print(json.dumps(record), file=log)
        except OSError as error:
            raise UsageError(
                f"Cannot record in {self._folder} ({error.strerror}); give --record a writable folder."
            ) from error
