"""Top-level windows, each of which is usually a window manager's frame round a program's own window."""

import contextlib
from typing import Any

from Xlib import X, error
from Xlib.protocol import event

from bot.desktop.geometry import Rect
from bot.desktop.interface import WindowInfo

_CLOSED = (error.BadWindow, error.BadDrawable)
# Window managers distrust a program that asks for the focus, but not a pager.
_FROM_A_PAGER = 2


def describe(connection: Any, number: int) -> WindowInfo | None:
    try:
        frame = connection.create_resource_object("window", number)
        client = _client_in(connection, frame) or frame
        size, origin = client.get_geometry(), connection.screen().root.translate_coords(client, 0, 0)
        # A window that draws its own shadow says how wide that is.
        left, right, top, bottom = _property(connection, client, "_GTK_FRAME_EXTENTS") or (0, 0, 0, 0)
        title = _text(connection, client, "_NET_WM_NAME") or _text(connection, client, "WM_NAME")
        program = _text(connection, client, "WM_CLASS").rstrip("\0").rpartition("\0")[2]
    except _CLOSED:
        return None
    rect = Rect(origin.x + left, origin.y + top, size.width - left - right, size.height - top - bottom)
    return WindowInfo(rect, title, program.lower())


def activate(connection: Any, number: int) -> None:
    frame = connection.create_resource_object("window", number)
    with contextlib.suppress(*_CLOSED):
        if client := _client_in(connection, frame):
            request = event.ClientMessage(
                window=client,
                client_type=connection.get_atom("_NET_ACTIVE_WINDOW"),
                data=(32, [_FROM_A_PAGER, X.CurrentTime, 0, 0, 0]),
            )
            connection.screen().root.send_event(
                request, X.SubstructureRedirectMask | X.SubstructureNotifyMask
            )
        else:
            frame.configure(stack_mode=X.Above, onerror=error.CatchError())
            frame.set_input_focus(X.RevertToParent, X.CurrentTime, onerror=error.CatchError())
    connection.sync()


def _client_in(connection: Any, window: Any) -> Any:
    """None if no window manager has taken it in."""
    if _property(connection, window, "WM_STATE"):
        return window
    clients = (_client_in(connection, child) for child in reversed(window.query_tree().children))
    return next(filter(None, clients), None)


def _property(connection: Any, window: Any, name: str) -> Any:
    found = window.get_full_property(connection.get_atom(name), X.AnyPropertyType)
    return found and found.value


def _text(connection: Any, window: Any, name: str) -> str:
    value = _property(connection, window, name) or ""
    return value if isinstance(value, str) else bytes(value).decode(errors="replace")
