"""The scan codes that a window on Windows really receives. Run, it presses each named key as the bot does."""

import ctypes
import time
from contextlib import closing
from ctypes import wintypes

from bot.desktop.interface import BACKSPACE, ENTER, ESCAPE, LEFT, NAMED_KEYS, RIGHT

# With 0x100 for an extended key.
SCAN_CODES = {0x1C: ENTER, 0x0E: BACKSPACE, 0x01: ESCAPE, 0x14B: LEFT, 0x14D: RIGHT}
_KEYBOARD_HOOK = 2


class ScanCodes:
    """Notes the key messages of this thread, since Tk's events leave the scan code out."""

    def __init__(self) -> None:
        self._by_key: dict[int, int] = {}
        self._hook = ctypes.WINFUNCTYPE(ctypes.c_ssize_t, ctypes.c_int, wintypes.WPARAM, wintypes.LPARAM)(
            self._note
        )
        thread = ctypes.WinDLL("kernel32").GetCurrentThreadId()
        ctypes.WinDLL("user32").SetWindowsHookExW(_KEYBOARD_HOOK, self._hook, None, thread)

    def of(self, virtual_key: int) -> int:
        return self._by_key.get(virtual_key, 0)

    def _note(self, _code: int, virtual_key: int, details: int) -> int:
        self._by_key[virtual_key] = details >> 16 & 0x1FF
        return 0


def main() -> None:
    from bot.desktop.opening import open_desktop

    with closing(open_desktop(hands=True, say=print)) as desktop:
        assert desktop.hands is not None
        for key in NAMED_KEYS:
            desktop.hands.press(key)
            time.sleep(0.5)


if __name__ == "__main__":
    main()
