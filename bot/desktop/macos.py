"""macOS, through Quartz."""

from typing import Any

from bot.desktop.geometry import Point, Rect

# Ordinary windows are on layer 0; the menu bar, the Dock and floating panels are above it.
_ORDINARY_LAYER = 0
_SETTINGS = "System Settings > Privacy & Security"


class MacOS:
    def __init__(self, quartz: Any) -> None:
        self._quartz = quartz

    def focused(self) -> int | None:
        return next((number for number, _ in self._windows()), None)

    def window_at(self, point: Point) -> int | None:
        return next((number for number, rect in self._windows() if rect.contains(point)), None)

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

    def can_type(self, letter: str) -> bool:
        # pyautogui sends US key positions whatever the layout, so only reading the row back can tell.
        return True

    def missing_permissions(self) -> list[str]:
        granted = {
            "Screen Recording": self._quartz.CGPreflightScreenCaptureAccess(),
            "Accessibility": self._quartz.CGPreflightPostEventAccess(),
        }
        return [
            f"Your terminal lacks the {name} permission; allow it in {_SETTINGS} > {name} and reopen it."
            for name, allowed in granted.items()
            if not allowed
        ]

    def _windows(self) -> list[tuple[int, Rect]]:
        """The ordinary windows on screen, front first."""
        quartz = self._quartz
        options = quartz.kCGWindowListOptionOnScreenOnly | quartz.kCGWindowListExcludeDesktopElements
        return [
            (
                int(window["kCGWindowNumber"]),
                Rect(*(int(window["kCGWindowBounds"][side]) for side in ("X", "Y", "Width", "Height"))),
            )
            for window in quartz.CGWindowListCopyWindowInfo(options, quartz.kCGNullWindowID) or ()
            if window["kCGWindowLayer"] == _ORDINARY_LAYER and window.get("kCGWindowAlpha", 1) > 0
        ]
