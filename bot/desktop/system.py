"""The few questions that each window system must answer."""

import sys
from typing import Protocol

from bot.desktop.display import require_display
from bot.desktop.geometry import Point


class WindowSystem(Protocol):
    """Windows are top-level ones, named by the system's own numbers."""

    def focused(self) -> int | None:
        """The window that a key would go to now."""

    def window_at(self, point: Point) -> int | None:
        """The window that a click there would go to."""

    def caps_lock(self) -> bool: ...

    def is_anything_held(self) -> bool:
        """Whether Ctrl, Alt, the system key or a mouse button is down."""

    def can_type(self, letter: str) -> bool:
        """Whether the keyboard layout has a key for this ASCII letter."""

    def missing_permissions(self) -> list[str]:
        """One sentence for each permission that capture or input still needs."""


def window_system() -> WindowSystem:
    require_display()
    if sys.platform == "win32":
        import ctypes

        from bot.desktop.win32 import Win32

        return Win32(ctypes.WinDLL("user32"))
    if sys.platform == "darwin":
        import Quartz

        from bot.desktop.macos import MacOS

        return MacOS(Quartz)
    from bot.desktop.x11.released import X11

    return X11()
