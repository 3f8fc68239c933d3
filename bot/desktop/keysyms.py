"""The numbers by which X11 and Wayland name what a key types."""

import ctypes
from functools import cache

from bot.desktop.interface import BACKSPACE, ENTER, ESCAPE, LEFT, RIGHT

_NAMED = {BACKSPACE: 0xFF08, ENTER: 0xFF0D, ESCAPE: 0xFF1B, LEFT: 0xFF51, RIGHT: 0xFF53}
_LATIN_1_END = 0x100
_UNICODE_BASE = 0x1000000


@cache
def keysyms_of(key: str) -> tuple[int, ...]:
    """Each number that a layout may use for a letter or a named key, the usual one first."""
    if key in _NAMED:
        return (_NAMED[key],)
    if len(key) != 1:
        return ()
    code = ord(key)
    if code < _LATIN_1_END:
        return code, _UNICODE_BASE + code
    try:
        return ctypes.CDLL("libxkbcommon.so.0").xkb_utf32_to_keysym(code), _UNICODE_BASE + code
    except (OSError, AttributeError):
        # Every browser needs that library, but a bare X server does not bring it.
        return (_UNICODE_BASE + code,)
