"""Windows, through user32."""

from ctypes import c_short, wintypes
from typing import Any

from bot.desktop.geometry import Point

_GA_ROOT = 2
_VK_CAPITAL = 0x14
# The three mouse buttons, Ctrl, Alt and the two Windows keys.
_VK_HELD = (0x01, 0x02, 0x04, 0x11, 0x12, 0x5B, 0x5C)
_IS_DOWN = 0x8000
_NO_KEY = -1


class Win32:
    def __init__(self, user32: Any) -> None:
        self._user32 = user32
        # Without these, ctypes cuts 64-bit handles to 32 bits.
        for name, result, arguments in (
            ("GetForegroundWindow", wintypes.HWND, []),
            ("WindowFromPoint", wintypes.HWND, [wintypes.POINT]),
            ("GetAncestor", wintypes.HWND, [wintypes.HWND, wintypes.UINT]),
            ("GetWindowThreadProcessId", wintypes.DWORD, [wintypes.HWND, wintypes.LPDWORD]),
            ("GetKeyboardLayout", wintypes.HKL, [wintypes.DWORD]),
            ("VkKeyScanExW", c_short, [wintypes.WCHAR, wintypes.HKL]),
        ):
            function = getattr(user32, name)
            function.restype, function.argtypes = result, arguments

    def focused(self) -> int | None:
        return self._top_level(self._user32.GetForegroundWindow())

    def window_at(self, point: Point) -> int | None:
        return self._top_level(self._user32.WindowFromPoint(wintypes.POINT(point.x, point.y)))

    def caps_lock(self) -> bool:
        return bool(self._user32.GetKeyState(_VK_CAPITAL) & 1)

    def is_anything_held(self) -> bool:
        return any(self._user32.GetAsyncKeyState(key) & _IS_DOWN for key in _VK_HELD)

    def can_type(self, letter: str) -> bool:
        # Each window has its own layout, and the game's is the one that counts.
        thread = self._user32.GetWindowThreadProcessId(self._user32.GetForegroundWindow(), None)
        return bool(self._user32.VkKeyScanExW(letter, self._user32.GetKeyboardLayout(thread)) != _NO_KEY)

    def missing_permissions(self) -> list[str]:
        return []

    def _top_level(self, window: int | None) -> int | None:
        return (self._user32.GetAncestor(window, _GA_ROOT) or None) if window else None
