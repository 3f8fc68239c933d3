"""The desktop on X11. It asks the server, since a window manager may lag behind it or be absent."""

from typing import Any
from urllib.parse import quote

from Xlib import X, error
from Xlib.support.connect import get_display

from bot.desktop.display import WatchOnlyError
from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.interface import NoWindow, UserInput, WindowId, WindowInfo
from bot.desktop.screen import Screen
from bot.desktop.x11.connection import connect, disconnect, reaching_server
from bot.desktop.x11.hands import X11Hands
from bot.desktop.x11.listener import Listener
from bot.desktop.x11.windows import describe

_HELD = X.ControlMask | X.Mod1Mask | X.Mod4Mask | X.Button1Mask | X.Button2Mask | X.Button3Mask


class X11Desktop:
    def __init__(self, *, hands: bool) -> None:
        self._screen = Screen()
        self._connection = connect()
        self._root = self._connection.screen().root
        self._listener: Listener | None = None
        # python-xlib, which installs itself over python3-xlib, puts one more field before the host.
        *_, host, number, _ = get_display(None)
        self.name = f"x11-{quote(host, safe='')}{number}"
        self.monitors = self._screen.monitors
        self.hands = self._take_hands() if hands else None
        self.hears_user = self._listener is not None

    def grab(self, rect: Rect) -> Frame:
        return self._screen.grab(rect)

    @reaching_server()
    def focused(self) -> WindowId:
        focus = self._connection.get_input_focus().focus
        if focus in (X.PointerRoot, self._root):
            return self._top_level(self._root.query_pointer().child)
        return self._top_level(focus)

    @reaching_server()
    def window_at(self, point: Point) -> WindowId:
        child = self._root.translate_coords(self._root, point.x, point.y).child
        return int(child.id) if child else NoWindow.NONE

    @reaching_server()
    def describe(self, window: WindowId) -> WindowInfo | None:
        return None if isinstance(window, NoWindow) else describe(self._connection, window)

    @reaching_server()
    def pointer(self) -> Point | None:
        state = self._root.query_pointer()
        return Point(state.root_x, state.root_y) if state.same_screen else None

    @reaching_server()
    def caps_lock(self) -> bool:
        return bool(self._root.query_pointer().mask & X.LockMask)

    @reaching_server()
    def is_anything_held(self) -> bool:
        return bool(self._root.query_pointer().mask & _HELD)

    @reaching_server()
    def user_input(self) -> tuple[UserInput, ...]:
        return self._listener.take() if self._listener else ()

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        disconnect(self._connection)
        self._screen.close()

    @reaching_server()
    def _take_hands(self) -> X11Hands:
        if not self._connection.has_extension("XTEST"):
            self.close()
            raise WatchOnlyError(
                "The X server has no XTEST extension, so no key can be sent; start it with XTEST enabled."
            )
        if self._connection.has_extension("RECORD"):
            self._listener = Listener(self._connection)
        return X11Hands(self._connection, self._listener)

    def _top_level(self, window: Any) -> WindowId:
        try:
            while window:
                parent = window.query_tree().parent
                if parent == self._root:
                    return int(window.id)
                window = parent
        except error.BadWindow:
            pass  # It closed while we were asking.
        return NoWindow.NONE
