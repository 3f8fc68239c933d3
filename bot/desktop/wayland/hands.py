"""Keys and clicks through the RemoteDesktop portal."""

import math
import time

from bot.desktop.display import desktop_is
from bot.desktop.geometry import Point
from bot.desktop.interface import NAMED_KEYS, WindowId
from bot.desktop.keysyms import keysyms_of
from bot.desktop.signals import uninterrupted
from bot.desktop.wayland.portal import REMOTE_DESKTOP, Portal
from bot.desktop.wayland.screens import SharedScreens
from bot.errors import StoppedError

_LEFT_BUTTON = 0x110
_VERTICAL, _HORIZONTAL = 0, 1
# Plasma turns a step of the wheel into one unit of its axis, and Chromium counts ten to a notch.
_PLASMA_STEPS_A_NOTCH = 10
# Fractional scaling rounds a place on its way there and on its way back.
_NEAR_UNITS = 2
_CORRECTIONS = 3
# The pointer's place comes with the frames, which lag by a second under load.
_REPORT_SECONDS = 2
_POLL_SECONDS = 0.01


class WaylandHands:
    def __init__(self, portal: Portal, session: str, screens: SharedScreens, keysyms: frozenset[int]) -> None:
        self._portal = portal
        self._session = session
        self._screens = screens
        self._keysyms = keysyms

    def can_type(self, letter: str) -> bool:
        """Whether one of the user's layouts has it. Wayland does not say which is active."""
        return self._keysym(letter) is not None

    def press(self, key: str) -> None:
        if keysym := keysyms_of(key)[0] if key in NAMED_KEYS else self._keysym(key):
            self._tap("NotifyKeyboardKeysym", keysym)

    def click(self, point: Point) -> None:
        self._reach(point)
        self._tap("NotifyPointerButton", _LEFT_BUTTON)

    def point_at(self, point: Point) -> None:
        """Compositors differ on the units of an absolute move, so see where it ends and make up the rest."""
        monitor = next((each for each in self._screens.monitors if each.rect.contains(point)), None)
        if monitor is None or self._is_at(point):
            return
        x, y = point.x - monitor.rect.x, point.y - monitor.rect.y
        self._move("NotifyPointerMotionAbsolute", "udd", monitor.node, x, y)
        for _ in range(_CORRECTIONS):
            if (now := self._screens.pointer()) is None:
                # Only a move is sure to bring a new report.
                self._move("NotifyPointerMotion", "dd", 1, 0)
            elif not self._is_at(point):
                self._move("NotifyPointerMotion", "dd", point.x - now.x, point.y - now.y)

    def scroll(self, point: Point, notches: int, *, is_sideways: bool = False) -> None:
        self._reach(point)
        if notches:
            steps = notches * (_PLASMA_STEPS_A_NOTCH if desktop_is("kde") else 1)
            self._notify("NotifyPointerAxisDiscrete", "ui", _HORIZONTAL if is_sideways else _VERTICAL, steps)

    def activate(self, window: WindowId) -> None:
        """Only the user can, on Wayland."""

    def _keysym(self, letter: str) -> int | None:
        known = (keysym for keysym in keysyms_of(letter) if keysym in self._keysyms)
        return next(known, None)

    def _is_at(self, point: Point) -> bool:
        now = self._screens.pointer()
        return now is not None and math.hypot(now.x - point.x, now.y - point.y) <= _NEAR_UNITS

    def _reach(self, point: Point) -> None:
        self.point_at(point)
        if not self._is_at(point):
            raise StoppedError(
                "The pointer did not go where it was sent, so nothing was clicked; "
                "leave the mouse alone, and run this again."
            )

    def _move(self, method: str, signature: str, *arguments: int) -> None:
        before, deadline = self._screens.pointer(), time.monotonic() + _REPORT_SECONDS
        self._notify(method, signature, *arguments)
        while self._screens.pointer() == before and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)

    @uninterrupted()
    def _tap(self, method: str, code: int) -> None:
        for is_down in (1, 0):
            self._notify(method, "iu", code, is_down)

    def _notify(self, method: str, signature: str, *arguments: int) -> None:
        with self._screens.still_shared():
            self._portal.call(REMOTE_DESKTOP, method, "oa{sv}" + signature, self._session, {}, *arguments)
