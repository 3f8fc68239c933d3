"""Keys and clicks, through pyautogui."""

import contextlib
import io
import signal
import sys
from collections.abc import Iterator
from typing import Any

from bot.desktop.geometry import Point, Rect, in_corner
from bot.desktop.system import WindowSystem
from bot.errors import StoppedError


class RealHands:
    def __init__(self, system: WindowSystem, monitors: tuple[Rect, ...]) -> None:
        self._system = system
        self._monitors = monitors
        self._gui = _import_pyautogui()
        self._gui.PAUSE = 0
        # Its own fail-safe can fire between a key's press and its release; `check_fail_safe` cannot.
        self._gui.FAILSAFE = False

    def can_type(self, letter: str) -> bool:
        # pyautogui drops every other letter without an error.
        return letter.isascii() and self._system.can_type(letter)

    def caps_lock(self) -> bool:
        return self._system.caps_lock()

    def is_anything_held(self) -> bool:
        return self._system.is_anything_held()

    def press(self, key: str) -> None:
        with _uninterrupted():
            self._gui.press(key)

    def click(self, point: Point) -> None:
        with _uninterrupted():
            self._gui.click(point.x, point.y)

    def pointer(self) -> Point:
        return Point(*self._gui.position())

    def point_at(self, point: Point) -> None:
        self._gui.moveTo(point.x, point.y)

    def check_fail_safe(self) -> None:
        if in_corner(self.pointer(), self._monitors):
            raise StoppedError(
                "The pointer is in a corner of the screen, which is the fail-safe; move it away to play."
            )


def _import_pyautogui() -> Any:
    # pyautogui treats mouseinfo as optional, but mouseinfo ends the process when tkinter is missing.
    sys.modules.setdefault("mouseinfo", None)  # type: ignore[arg-type]
    with contextlib.redirect_stdout(io.StringIO()):
        import pyautogui
    return pyautogui


@contextlib.contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C and termination back for a moment, so that no key or button is left down."""
    arrived: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _frame: arrived.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if arrived:
            signal.raise_signal(arrived[0])
