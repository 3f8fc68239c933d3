"""The desktop on macOS."""

from collections.abc import Callable
from typing import Any

from bot.desktop.display import WatchOnlyError
from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.gui import load_pyautogui
from bot.desktop.interface import UserInput, WindowId, WindowInfo
from bot.desktop.mac import windows
from bot.desktop.mac.hands import MacHands
from bot.desktop.mac.listener import Listener
from bot.desktop.screen import Screen
from bot.errors import StoppedError

_CAPTURE, _INPUT = "Screen Recording", "Accessibility"
_OVER_OTHER_PROGRAMS = 2


def open_mac(*, hands: bool) -> "MacDesktop":
    import AppKit
    import Quartz

    require_permissions(Quartz, hands=hands)
    application_of = AppKit.NSRunningApplication.runningApplicationWithProcessIdentifier_
    return MacDesktop(Screen(), Quartz, application_of, load_pyautogui() if hands else None)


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

    def __init__(self, screen: Screen, quartz: Any, application_of: Callable[[int], Any], gui: Any) -> None:
        """Without `gui` it only watches."""
        self._screen = screen
        self._quartz = quartz
        self._application_of = application_of
        self._programs: dict[tuple[int, str], str] = {}
        self._listener = Listener(quartz, self.pointer) if gui else None
        self.monitors = screen.monitors
        self.hands = MacHands(quartz, gui, self._listener, self._activate) if self._listener else None
        self.hears_user = self._listener is not None

    def grab(self, rect: Rect) -> Frame:
        return self._screen.grab(rect)

    def focused(self) -> WindowId:
        return windows.focused(self._windows())

    def window_at(self, point: Point) -> WindowId:
        return windows.window_at(self._windows(), point)

    def describe(self, window: WindowId) -> WindowInfo | None:
        found = next((each for each in self._windows() if each.number == window), None)
        return WindowInfo(found.rect, found.title, found.program) if found else None

    def pointer(self) -> Point:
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

    def _activate(self, window: WindowId) -> None:
        """macOS activates programs, not windows."""
        for each in self._windows():
            if each.number == window and (application := self._application_of(each.process)):
                application.activateWithOptions_(_OVER_OTHER_PROGRAMS)

    def _windows(self) -> list[windows.Window]:
        quartz = self._quartz
        options = quartz.kCGWindowListOptionOnScreenOnly | quartz.kCGWindowListExcludeDesktopElements
        return [
            windows.Window(
                number=int(listed["kCGWindowNumber"]),
                layer=int(listed["kCGWindowLayer"]),
                process=int(listed["kCGWindowOwnerPID"]),
                program=self._program(int(listed["kCGWindowOwnerPID"]), listed.get("kCGWindowOwnerName", "")),
                title=str(listed.get("kCGWindowName", "")),
                rect=Rect(*(int(listed["kCGWindowBounds"][side]) for side in ("X", "Y", "Width", "Height"))),
            )
            for listed in quartz.CGWindowListCopyWindowInfo(options, quartz.kCGNullWindowID) or ()
            if listed.get("kCGWindowAlpha", 1) > 0
        ]

    def _program(self, process: int, shown_name: str) -> str:
        """Apple's programs are listed in the user's language, so they go by their bundle's name."""
        if (process, shown_name) not in self._programs:
            application = self._application_of(process)
            maker, _, name = str((application and application.bundleIdentifier()) or "").rpartition(".")
            self._programs[process, shown_name] = (name if maker == "com.apple" else shown_name).lower()
        return self._programs[process, shown_name]
