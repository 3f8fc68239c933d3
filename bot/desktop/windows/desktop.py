"""The desktop on Windows."""

import os
from ctypes import create_unicode_buffer, pointer, wintypes
from pathlib import PureWindowsPath
from typing import Any

from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.gui import load_pyautogui
from bot.desktop.interface import NoWindow, UserInput, WindowId, WindowInfo
from bot.desktop.screen import Screen
from bot.desktop.windows.api import library
from bot.desktop.windows.hands import WindowsHands
from bot.desktop.windows.listener import Listener

_GA_ROOT = 2
_VK_CAPITAL = 0x14
# The three mouse buttons, Ctrl, Alt and the two Windows keys.
_VK_HELD = (0x01, 0x02, 0x04, 0x11, 0x12, 0x5B, 0x5C)
_IS_DOWN = 0x8000
_QUERY_LIMITED_INFORMATION = 0x1000
_TEXT_LETTERS = 1024


def open_windows(*, hands: bool) -> "WindowsDesktop":
    screen = Screen()
    return WindowsDesktop(screen, library("user32"), library("kernel32"), load_pyautogui() if hands else None)


class WindowsDesktop:
    def __init__(self, screen: Screen, user32: Any, kernel32: Any, gui: Any) -> None:
        """Without `gui` it only watches."""
        self._screen = screen
        self._user32 = user32
        self._kernel32 = kernel32
        self._listener = Listener(user32, kernel32.GetModuleHandleW(None)) if gui else None
        session = wintypes.DWORD()
        kernel32.ProcessIdToSessionId(os.getpid(), pointer(session))
        self.name = f"windows-{session.value}"
        self.monitors = screen.monitors
        self.hands = WindowsHands(user32, gui, self._listener) if self._listener else None
        self.hears_user = self._listener is not None and self._listener.is_listening

    def grab(self, rect: Rect) -> Frame:
        return self._screen.grab(rect)

    def focused(self) -> WindowId:
        return self._top_level(self._user32.GetForegroundWindow())

    def window_at(self, point: Point) -> WindowId:
        return self._top_level(self._user32.WindowFromPoint(wintypes.POINT(point.x, point.y)))

    def describe(self, window: WindowId) -> WindowInfo | None:
        size, origin, title = wintypes.RECT(), wintypes.POINT(), create_unicode_buffer(_TEXT_LETTERS)
        if isinstance(window, NoWindow) or not self._user32.GetClientRect(window, pointer(size)):
            return None
        self._user32.ClientToScreen(window, pointer(origin))
        self._user32.GetWindowTextW(window, title, len(title))
        return WindowInfo(
            Rect(origin.x, origin.y, size.right, size.bottom), title.value, self._program(window)
        )

    def pointer(self) -> Point | None:
        place = wintypes.POINT()
        return Point(place.x, place.y) if self._user32.GetCursorPos(pointer(place)) else None

    def caps_lock(self) -> bool:
        return bool(self._user32.GetKeyState(_VK_CAPITAL) & 1)

    def is_anything_held(self) -> bool:
        return any(self._user32.GetAsyncKeyState(key) & _IS_DOWN for key in _VK_HELD)

    def user_input(self) -> tuple[UserInput, ...]:
        return self._listener.take() if self._listener else ()

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        self._screen.close()

    def _top_level(self, window: int | None) -> WindowId:
        return (window and self._user32.GetAncestor(window, _GA_ROOT)) or NoWindow.NONE

    def _program(self, window: int) -> str:
        number, path = wintypes.DWORD(), create_unicode_buffer(_TEXT_LETTERS)
        self._user32.GetWindowThreadProcessId(window, pointer(number))
        if process := self._kernel32.OpenProcess(_QUERY_LIMITED_INFORMATION, False, number.value):
            self._kernel32.QueryFullProcessImageNameW(process, 0, path, pointer(wintypes.DWORD(len(path))))
            self._kernel32.CloseHandle(process)
        return PureWindowsPath(path.value).stem.lower()
