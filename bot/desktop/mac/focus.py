"""Asks macOS where a key or a click would go, and moves the focus."""

import os
import time

from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import NoWindow, WindowId
from bot.desktop.mac import windows
from bot.desktop.mac.frameworks import Frameworks
from bot.desktop.mac.programs import Programs

_ACTIVATION_SECONDS = 1.0
_POLL_SECONDS = 0.02


class Focus:
    def __init__(self, frameworks: Frameworks) -> None:
        self._quartz = frameworks.quartz
        self._pool = frameworks.pool
        self._programs = Programs(frameworks.accessibility, frameworks.application_of)

    def focused(self) -> WindowId:
        front = windows.front(self._windows())
        with self._pool():
            # The active program may have no window, as when Finder's desktop was clicked.
            if front is None or (not windows.takes_keys(front) and self._programs.is_inactive(front.process)):
                return NoWindow.NONE
        return front.number

    def window_at(self, point: Point) -> WindowId:
        return windows.window_at(self._windows(), point)

    def find(self, window: WindowId) -> windows.Window | None:
        return next((each for each in self._windows() if each.number == window), None)

    def activate(self, window: WindowId) -> None:
        if found := self.find(window):
            with self._pool():
                self._programs.activate(found)

    def prepare_click(self, point: Point) -> bool:
        """Activate the window there, whose page would not get a first click. False if another has come."""
        target = self.window_at(point)
        if target is not NoWindow.NONE and self.focused() != target:
            self.activate(target)
            deadline = time.monotonic() + _ACTIVATION_SECONDS
            while self.focused() != target and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
        return self.window_at(point) == target

    def give_back(self) -> None:
        """A click on a window of this process has made it active: return the keys to the front window."""
        if front := windows.front([each for each in self._windows() if each.process != os.getpid()]):
            self.activate(front.number)

    def _windows(self) -> list[windows.Window]:
        quartz = self._quartz
        options = quartz.kCGWindowListOptionOnScreenOnly | quartz.kCGWindowListExcludeDesktopElements
        with self._pool():
            return [
                windows.Window(
                    number=int(listed["kCGWindowNumber"]),
                    layer=int(listed["kCGWindowLayer"]),
                    process=(process := int(listed["kCGWindowOwnerPID"])),
                    program=self._programs.name(process, str(listed.get("kCGWindowOwnerName", ""))),
                    title=str(listed.get("kCGWindowName", "")),
                    rect=Rect(
                        *(int(listed["kCGWindowBounds"][side]) for side in ("X", "Y", "Width", "Height"))
                    ),
                )
                for listed in quartz.CGWindowListCopyWindowInfo(options, quartz.kCGNullWindowID) or ()
                if listed.get("kCGWindowAlpha", 1) > 0
            ]
