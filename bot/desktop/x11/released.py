"""The X Window System."""

import contextlib
import io
from collections.abc import Iterator
from typing import Any

from Xlib import X, display, error

from bot.desktop.display import unreachable
from bot.desktop.geometry import Point

_HELD = X.ControlMask | X.Mod1Mask | X.Mod4Mask | X.Button1Mask | X.Button2Mask | X.Button3Mask


@contextlib.contextmanager
def reaching_server() -> Iterator[None]:
    """Turn a display that is gone into one sentence."""
    try:
        yield
    except (error.DisplayError, error.ConnectionClosedError, error.XauthError, OSError) as fault:
        raise unreachable(fault) from fault


class X11:
    """Asks the server rather than the window manager, which may lag behind it or be absent."""

    def __init__(self) -> None:
        # Xlib prints its warnings on standard output, which may be carrying JSON.
        with reaching_server(), contextlib.redirect_stdout(io.StringIO()):
            self._display = display.Display()
        self._root = self._display.screen().root

    @reaching_server()
    def focused(self) -> int | None:
        focus = self._display.get_input_focus().focus
        if focus in (X.PointerRoot, self._root):
            return self._top_level(self._root.query_pointer().child)
        return self._top_level(focus)

    @reaching_server()
    def window_at(self, point: Point) -> int | None:
        return self._top_level(self._root.translate_coords(self._root, point.x, point.y).child)

    @reaching_server()
    def caps_lock(self) -> bool:
        return bool(self._root.query_pointer().mask & X.LockMask)

    @reaching_server()
    def is_anything_held(self) -> bool:
        return bool(self._root.query_pointer().mask & _HELD)

    def can_type(self, letter: str) -> bool:
        return bool(self._display.keysym_to_keycode(ord(letter)))

    def missing_permissions(self) -> list[str]:
        if self._display.has_extension("XTEST"):
            return []
        return ["The X server has no XTEST extension, so no key can be sent; start it with XTEST enabled."]

    def _top_level(self, window: Any) -> int | None:
        try:
            while window:
                parent = window.query_tree().parent
                if parent == self._root:
                    return int(window.id)
                window = parent
        except error.BadWindow:
            pass  # It closed while we were asking.
        return None
