"""Hears every key and click on the display, through the RECORD extension."""

import contextlib
import select
import struct
from collections.abc import Iterator
from typing import Any

from Xlib import X
from Xlib.ext import record

from bot.desktop.geometry import Point
from bot.desktop.interface import UserInput
from bot.desktop.x11.connection import connect, disconnect

_NO_OPERATION = 127
_ENABLE_CONTEXT = 5
_WHEEL_BUTTONS = range(4, 8)
_REPLY = struct.Struct("=BB2xI24x")
_EVENT = struct.Struct("=BB18xhh8x")
_IS_REPLY = 1
_PATIENCE_SECONDS = 0.0005


class Listener:
    """Has no thread: the server keeps the recording until it is read."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._heard: list[UserInput] = []
        self._unread = bytearray()
        ranges = [
            _range(device_events=(X.KeyPress, X.KeyPress)),
            _range(device_events=(X.ButtonPress, X.ButtonPress)),
            _range(core_requests=(_NO_OPERATION, _NO_OPERATION)),
        ]
        context = connection.record_create_context(0, [connection.display.info.resource_id_base], ranges)
        connection.sync()
        # Xlib would block for as long as the recording lasts, so this connection is worked by hand.
        self._recording = connect()
        self._socket = self._recording.display.socket
        opcode = connection.display.get_extension_major(record.extname)
        self._socket.sendall(struct.pack("=BBHI", opcode, _ENABLE_CONTEXT, 2, context))
        self._read_until(record.StartOfData)

    def take(self) -> tuple[UserInput, ...]:
        self._catch_up()
        heard, self._heard = tuple(self._heard), []
        return heard

    @contextlib.contextmanager
    def ignoring(self, *own: UserInput) -> Iterator[None]:
        """Leave out this much of what comes meanwhile. The server plays faked input at once."""
        earlier = self.take()
        yield
        self._catch_up()
        for each in own:
            if each in self._heard:
                self._heard.remove(each)
        self._heard[:0] = earlier

    def close(self) -> None:
        disconnect(self._recording)

    def _catch_up(self) -> None:
        """Put a request of ours into the recording. Once it comes back, so has all that went before."""
        self._connection.no_operation()
        self._read_until(record.FromClient)

    def _read_until(self, wanted: int) -> None:
        while wanted not in self._parse():
            # The server sends what it has recorded only when it has something else to send.
            self._connection.get_input_focus()
            if select.select([self._socket], [], [], _PATIENCE_SECONDS)[0]:
                if not (received := self._socket.recv(1 << 16)):
                    raise ConnectionError("the server closed the connection")
                self._unread += received

    def _parse(self) -> set[int]:
        """Take in the whole replies received, and return their categories."""
        categories = set()
        while len(self._unread) >= _REPLY.size:
            kind, category, words = _REPLY.unpack_from(self._unread)
            if kind == X.NONE:
                raise ConnectionError("the server refuses to report input")
            # Every client is also sent events, such as a change of layout.
            end = _REPLY.size + (4 * words if kind == _IS_REPLY else 0)
            if len(self._unread) < end:
                break
            if kind == _IS_REPLY:
                categories.add(category)
                if category == record.FromServer:
                    self._heard += _inputs(self._unread[_REPLY.size : end])
            del self._unread[:end]
        return categories


def _inputs(events: bytearray) -> Iterator[UserInput]:
    for kind, detail, x, y in _EVENT.iter_unpack(events):
        is_click = kind == X.ButtonPress and detail not in _WHEEL_BUTTONS
        yield UserInput(Point(x, y) if is_click else None)


def _range(**wanted: tuple[int, int]) -> dict[str, object]:
    spans = ("core_requests", "core_replies", "delivered_events", "device_events", "errors")
    return {
        **dict.fromkeys(spans, (0, 0)),
        **dict.fromkeys(("ext_requests", "ext_replies"), (0, 0, 0, 0)),
        **dict.fromkeys(("client_started", "client_died"), False),
        **wanted,
    }
