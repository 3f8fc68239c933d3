"""The desktop on macOS."""

from typing import Any

from bot.desktop.display import WatchOnlyError
from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.gui import load_pyautogui
from bot.desktop.interface import UserInput, WindowId, WindowInfo
from bot.desktop.mac.focus import Focus
from bot.desktop.mac.frameworks import Frameworks, load_frameworks
from bot.desktop.mac.hands import MacHands
from bot.desktop.mac.listener import Listener
from bot.desktop.screen import Screen
from bot.errors import StoppedError

_CAPTURE, _INPUT = "Screen Recording", "Accessibility"


def open_mac(*, hands: bool) -> "MacDesktop":
    frameworks = load_frameworks()
    require_permissions(frameworks.quartz, hands=hands)
    return MacDesktop(Screen(), frameworks, load_pyautogui() if hands else None)


def require_permissions(quartz: Any, *, hands: bool) -> None:
    """Without them macOS silently shows the wallpaper and drops keys. Asking also lists the terminal."""
    missing = []
    if not (quartz.CGPreflightScreenCaptureAccess() or quartz.CGRequestScreenCaptureAccess()):
        missing.append(_CAPTURE)
    if hands and not (quartz.CGPreflightPostEventAccess() or quartz.CGRequestPostEventAccess()):
        missing.append(_INPUT)
    if missing:
        raise (StoppedError if _CAPTURE in missing else WatchOnlyError)(
            f"Your terminal lacks permission for {' and '.join(missing)}; "
            "give it in System Settings > Privacy & Security, then reopen the terminal."
        )


class MacDesktop:
    # A user has one desktop session at a time.
    name = "macos"

    def __init__(self, screen: Screen, frameworks: Frameworks, gui: Any) -> None:
        """Without `gui` it only watches."""
        self._screen = screen
        self._quartz = quartz = frameworks.quartz
        self._pool = frameworks.pool
        self._focus = Focus(frameworks)
        self._listener = Listener(quartz, self.pointer) if gui else None
        self.monitors = screen.monitors
        self.hands = MacHands(quartz, gui, self._listener, self._focus) if self._listener else None
        self.hears_user = self._listener is not None

    def grab(self, rect: Rect) -> Frame:
        with self._pool():
            return self._screen.grab(rect)

    def focused(self) -> WindowId:
        return self._focus.focused()

    def window_at(self, point: Point) -> WindowId:
        return self._focus.window_at(point)

    def describe(self, window: WindowId) -> WindowInfo | None:
        found = self._focus.find(window)
        return WindowInfo(found.rect, found.title, found.program) if found else None

    def pointer(self) -> Point:
        with self._pool():
            place = self._quartz.CGEventGetLocation(self._quartz.CGEventCreate(None))
            return Point(int(place.x), int(place.y))

    def caps_lock(self) -> bool:
        flags = self._quartz.CGEventSourceFlagsState(self._quartz.kCGEventSourceStateHIDSystemState)
        return bool(flags & self._quartz.kCGEventFlagMaskAlphaShift)

    def is_anything_held(self) -> bool:
        quartz, source = self._quartz, self._quartz.kCGEventSourceStateHIDSystemState
        keys = (
            quartz.kCGEventFlagMaskControl | quartz.kCGEventFlagMaskAlternate | quartz.kCGEventFlagMaskCommand
        )
        is_clicking = any(quartz.CGEventSourceButtonState(source, button) for button in range(3))
        return is_clicking or bool(quartz.CGEventSourceFlagsState(source) & keys)

    def user_input(self) -> tuple[UserInput, ...]:
        return self._listener.take() if self._listener else ()

    def close(self) -> None:
        self._screen.close()
