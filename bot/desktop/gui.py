"""pyautogui, which works the pointer on X11, Windows and macOS, and the named keys on macOS."""

import contextlib
import io
import sys
from typing import Any


def load_pyautogui() -> Any:
    """Call it once the screen is open: on Windows the first to set DPI awareness wins."""
    # pyautogui treats mouseinfo as optional, but mouseinfo ends the process when tkinter is missing.
    # Its screenshots and message boxes are optional too, and slow to load.
    for unused in ("mouseinfo", "pyscreeze", "pymsgbox"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    with contextlib.redirect_stdout(io.StringIO()):
        import pyautogui
    pyautogui.PAUSE = 0
    # Its own fail-safe can fire between a key's press and its release.
    pyautogui.FAILSAFE = False
    return pyautogui
