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

_HELD = X.ControlMask | X.Mod1Mask | X.Mod4Mask | X.Button1Mask | X.Button2Mask | X.Button3Mask


class X11Desktop:
    def __init__(self, *, hands: bool) -> None:
        self._screen = Screen()
        self._connection = connect()
        self._root = self._connection.screen().root
        self._listener: Listener | None = None
        _, host, number, _ = get_display(None)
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
        return self._top_level(self._root.translate_coords(self._root, point.x, point.y).child)

    @reaching_server()
    def describe(self, window: WindowId) -> WindowInfo | None:
        if isinstance(window, NoWindow):
            return None
        try:
            frame = self._connection.create_resource_object("window", window)
            client = self._client_in(frame) or frame
            size, origin = client.get_geometry(), self._root.translate_coords(client, 0, 0)
            # A window that draws its own shadow says how wide that is.
            left, right, top, bottom = self._property(client, "_GTK_FRAME_EXTENTS") or (0, 0, 0, 0)
            title = self._text(client, "_NET_WM_NAME") or self._text(client, "WM_NAME")
            program = self._text(client, "WM_CLASS").rstrip("\0").rpartition("\0")[2]
        except (error.BadWindow, error.BadDrawable):
            return None
        rect = Rect(origin.x + left, origin.y + top, size.width - left - right, size.height - top - bottom)
        return WindowInfo(rect, title, program.lower())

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

    def _client_in(self, window: Any) -> Any:
        """The program's own window, inside the frame that a window manager puts round it."""
        if self._property(window, "WM_STATE"):
            return window
        return next(filter(None, map(self._client_in, reversed(window.query_tree().children))), None)

    def _property(self, window: Any, name: str) -> Any:
        found = window.get_full_property(self._connection.get_atom(name), X.AnyPropertyType)
        return found and found.value

    def _text(self, window: Any, name: str) -> str:
        value = self._property(window, name) or ""
        return value if isinstance(value, str) else bytes(value).decode(errors="replace")
