"""What the user's keyboard layouts can type. The compositor gives its keymap to any client that asks."""

import contextlib
import ctypes
import os
import re
import socket
import struct
from collections.abc import Iterator
from pathlib import Path

_ASCII = frozenset(range(0x20, 0x7F))
_DISPLAY, _REGISTRY, _GLOBALS_SENT, _SEAT, _KEYBOARD, _KEYMAP_SENT = range(1, 7)
_SYNC, _GET_REGISTRY, _BIND, _GET_KEYBOARD = 0, 1, 0, 1
_SEAT_INTERFACE = struct.pack("=I", 8) + b"wl_seat\0"
_HEADER = struct.Struct("=II")
_PATIENCE_SECONDS = 5


def keysyms_on_layouts() -> frozenset[int]:
    """If the compositor does not say, as when it has no keyboard, ASCII is the best guess."""
    try:
        return keysyms_in(_fetch_keymap()) or _ASCII
    except OSError:
        return _ASCII


def keysyms_in(keymap: str) -> frozenset[int]:
    from_name = ctypes.CDLL("libxkbcommon.so.0").xkb_keysym_from_name
    # Each key lists its keysyms in brackets. So does an index, but that follows a word.
    lists = re.findall(r"(?<!\w)\[([^\]]*)\]", keymap.partition("xkb_symbols")[2])
    names = set(re.findall(r"\w+", " ".join(lists)))
    return frozenset(from_name(name.encode(), 0) for name in names) - {0}


def _fetch_keymap() -> str:
    address = Path(os.environ.get("XDG_RUNTIME_DIR", "/"), os.environ.get("WAYLAND_DISPLAY", "wayland-0"))
    with socket.socket(socket.AF_UNIX) as compositor, contextlib.ExitStack() as stack:
        compositor.settimeout(_PATIENCE_SECONDS)
        compositor.connect(str(address))
        descriptors: list[int] = []
        stack.callback(_close_all, descriptors)

        def send(target: int, request: int, *parts: int | bytes) -> None:
            body = b"".join(struct.pack("=I", part) if isinstance(part, int) else part for part in parts)
            compositor.sendall(_HEADER.pack(target, (_HEADER.size + len(body)) << 16 | request) + body)

        send(_DISPLAY, _GET_REGISTRY, _REGISTRY)
        send(_DISPLAY, _SYNC, _GLOBALS_SENT)
        seat = b""
        for sender, body in _events(compositor, descriptors):
            if sender == _REGISTRY and body[4:].startswith(_SEAT_INTERFACE):
                seat = seat or body[:4]
            elif sender == _GLOBALS_SENT:
                send(_REGISTRY, _BIND, seat, _SEAT_INTERFACE, 1, _SEAT)
                send(_SEAT, _GET_KEYBOARD, _KEYBOARD)
                send(_DISPLAY, _SYNC, _KEYMAP_SENT)
            elif sender == _KEYBOARD and descriptors:
                _format, size = _HEADER.unpack_from(body)
                return os.pread(descriptors[0], size, 0).decode(errors="replace")
            elif sender == _KEYMAP_SENT:
                break
    return ""


def _close_all(descriptors: list[int]) -> None:
    for descriptor in descriptors:
        os.close(descriptor)


def _events(compositor: socket.socket, descriptors: list[int]) -> Iterator[tuple[int, bytes]]:
    """The sender and body of each event. Descriptors that come with them are added to the list."""
    unread = b""
    while True:
        received, passed, _, _ = socket.recv_fds(compositor, 4096, 4)
        descriptors += passed
        if not received:
            return
        unread += received
        while len(unread) >= _HEADER.size:
            sender, size_and_event = _HEADER.unpack_from(unread)
            if len(unread) < (size := size_and_event >> 16):
                break
            yield sender, unread[_HEADER.size : size]
            unread = unread[size:]
