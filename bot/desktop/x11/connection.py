"""Connections to the X server."""

import contextlib
import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from Xlib import display, error, xauth
from Xlib.protocol.display import Display as Wire

from bot.desktop.display import unreachable
from bot.desktop.signals import uninterrupted

_ANY_FAMILY = 0xFFFF
_COOKIE = b"MIT-MAGIC-COOKIE-1"
_send_and_recv = Wire.send_and_recv


@contextlib.contextmanager
def reaching_server() -> Iterator[None]:
    """Turn a display that is gone into one sentence. An interrupted Xlib would hang at its next request."""
    try:
        with uninterrupted():
            yield
    except (error.DisplayError, error.ConnectionClosedError, error.XauthError, OSError) as fault:
        raise unreachable(fault) from fault


def connect() -> Any:
    # Set on the classes, so that they serve pyautogui's connection too.
    Wire.send_and_recv = _exchange
    xauth.Xauthority.get_best_auth = _cookie
    if not Path(os.environ.get("XAUTHORITY") or Path.home() / ".Xauthority").exists():
        # Xlib insists on this file even when the server asks for no key.
        os.environ["XAUTHORITY"] = os.devnull
    # Xlib prints its warnings on standard output, which may be carrying JSON.
    with reaching_server(), contextlib.redirect_stdout(io.StringIO()):
        return display.Display()


def disconnect(connection: Any) -> None:
    # Its `close` would first talk to a server that may be gone.
    connection.display.close_internal("client")


def _cookie(authority: Any, family: int, address: str | bytes, number: int) -> tuple[bytes, bytes]:
    """Match as libXau does. Xlib's own matching lacks the wildcards, and GDM writes them."""
    for its_family, its_address, its_number, scheme, cookie in authority.entries:
        is_host = its_family == _ANY_FAMILY or (its_family, its_address) == (family, os.fsencode(address))
        if is_host and its_number in (b"", b"%d" % number) and scheme == _COOKIE:
            return scheme, cookie
    raise error.XNoAuthError((family, address, number))


def _exchange(wire: Any, *arguments: Any, **options: Any) -> None:
    """Xlib's handler for a broken socket itself fails, and leaves the connection looking busy for ever."""
    try:
        _send_and_recv(wire, *arguments, **options)
    except TypeError as fault:
        if not isinstance(fault.__context__, OSError):
            raise
        wire.close_internal("server")
        raise wire.socket_error from None
