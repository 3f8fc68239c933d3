"""A recording as a desktop with a clock of its own. What followed an input shows once that input is sent."""

from collections import deque
from collections.abc import Callable, Sequence
from math import dist
from pathlib import Path

import cv2
import numpy as np

from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.interface import NoWindow, UserInput, WindowId, WindowInfo
from bot.errors import StoppedError, UsageError
from bot.recordings.log import Record
from vision.image import load_image

_GAME, _OTHER = 1, 2
_LOOK_SECONDS = 0.002
_PAST_THE_END = 3.0
_SAME_CLICK = 12
_TIMED = ("window", "patch", "focus", "user", "input")


class Playback:
    name = "recording"

    def __init__(self, folder: Path, run: Sequence[Record]) -> None:
        header = run[0]
        self.monitors = tuple(Rect(*monitor) for monitor in header["monitors"])
        self.hears_user: bool = header["hears_user"]
        self.hands = None if header["dry_run"] else self
        self.difference = ""
        """Where the loop first acted otherwise than it did then."""
        self._folder, self._typeable = folder, header["typeable"]
        self._due = deque(record for record in run if record["event"] in _TIMED)
        self._last_second = max(record.get("seconds", 0) for record in run)
        self._time = self._lead = 0.0
        self._sent = 0
        self._canvas = Frame(np.zeros((1, 1, 3), np.uint8), Rect(0, 0, 1, 1))
        self._info: WindowInfo | None = None
        self._has_focus = False
        self._pointer = self.monitors[0].centre
        self._heard: list[UserInput] = []

    def now(self) -> float:
        return self._time

    def sleep(self, seconds: float) -> None:
        self._time += seconds
        self._take_while(lambda record: record["seconds"] <= self._time - self._lead)
        if self._time - self._lead > self._last_second + _PAST_THE_END:
            self.finish()
            raise StoppedError(self.difference or "The recording ends here.")

    def finish(self) -> None:
        if not self.difference and (left := next((r for r in self._due if r["event"] == "input"), None)):
            self.difference = self._differing("sends nothing", left)

    def grab(self, rect: Rect) -> Frame:
        self.sleep(_LOOK_SECONDS)
        canvas = self._canvas
        size = canvas.to_pixels(rect)
        frame = Frame(np.zeros((size.height, size.width, 3), np.uint8), rect)
        if (shown := canvas.rect.overlap(rect)).area:
            target, source = (
                frame.to_pixels(shown).crop(frame.pixels),
                canvas.to_pixels(shown).crop(canvas.pixels),
            )
            target[:] = cv2.resize(source, target.shape[1::-1], interpolation=cv2.INTER_NEAREST)
        return frame

    def focused(self) -> WindowId:
        return NoWindow.UNKNOWN if self._info is None else _GAME if self._has_focus else _OTHER

    def window_at(self, point: Point) -> WindowId:
        if self._info is None:
            return NoWindow.UNKNOWN
        return _GAME if self._info.rect.contains(point) else NoWindow.NONE

    def describe(self, window: WindowId) -> WindowInfo | None:
        return self._info if window == _GAME else None

    def pointer(self) -> Point:
        return self._pointer

    def caps_lock(self) -> bool:
        return False

    def is_anything_held(self) -> bool:
        return False

    def user_input(self) -> tuple[UserInput, ...]:
        heard, self._heard = self._heard, []
        return tuple(heard)

    def close(self) -> None:
        pass

    def can_type(self, letter: str) -> bool:
        return letter in self._typeable

    def press(self, key: str) -> None:
        self._send({"key": key})

    def click(self, point: Point) -> None:
        self._pointer = point
        self._send({"click": [point.x, point.y]})

    def point_at(self, point: Point) -> None:
        self._pointer = point

    def scroll(self, point: Point, notches: int, *, is_sideways: bool = False) -> None:
        self._pointer = point
        self._send({"scroll_sideways" if is_sideways else "scroll": notches})

    def activate(self, _window: WindowId) -> None:
        self._send({"activate": True})

    def _send(self, sent: Record) -> None:
        self._take_while(lambda _: True)
        then = self._due.popleft() if self._due else None
        if then is None or not _are_alike(sent, then):
            self.difference = self._differing(_in_words(sent), then)
            raise StoppedError(self.difference)
        self._sent, self._lead = self._sent + 1, self._time - then["seconds"]

    def _differing(self, now: str, then: Record | None) -> str:
        was = f"at {then['seconds']:.1f} s it {_in_words(then)}" if then else "it sends no more"
        return f"At input {self._sent + 1} this version {now}, where in the recording {was}."

    def _take_while(self, is_due: Callable[[Record], bool]) -> None:
        while self._due and self._due[0]["event"] != "input" and is_due(self._due[0]):
            self._take(self._due.popleft())

    def _take(self, record: Record) -> None:
        match record:
            case {"event": "window", "rect": place, "scale": scale}:
                rect = Rect(*place)
                shape = round(rect.height * scale), round(rect.width * scale), 3
                self._canvas = Frame(np.zeros(shape, np.uint8), rect)
                if "whole" in record:
                    self._info = WindowInfo(Rect(*record["whole"]), record["title"], record["program"])
            case {"event": "patch", "at": [x, y], "frame": name}:
                if not (self._folder / name).resolve().is_relative_to(self._folder.resolve()):
                    raise UsageError(f"The recording names a picture outside {self._folder}.")
                patch = load_image(self._folder / name)
                self._canvas.pixels[y : y + patch.shape[0], x : x + patch.shape[1]] = patch
            case {"event": "patch"}:
                raise StoppedError("The recording has no more pictures, since it reached its size limit.")
            case {"event": "focus", "ours": ours}:
                self._has_focus = ours
            case {"event": "user", "click": click}:
                self._heard.append(UserInput(Point(*click) if click else Point(-1, -1)))
            case {"event": "user"}:
                self._heard.append(UserInput())


def _are_alike(sent: Record, then: Record) -> bool:
    if "click" in sent and "click" in then:
        return dist(sent["click"], then["click"]) <= _SAME_CLICK
    return sent.items() <= then.items()


def _in_words(sent: Record) -> str:
    if "key" in sent:
        return f"presses '{sent['key']}'"
    if "click" in sent:
        return "clicks at {},{}".format(*sent["click"])
    return "raises the window" if "activate" in sent else "scrolls"
