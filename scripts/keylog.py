"""Prints the kind of each key that goes down on a rig's private display, whichever window gets it."""

from typing import Any

from Xlib import XK, X, display
from Xlib.ext import record
from Xlib.protocol import rq

_NAMED = {XK.XK_Return: "Enter", XK.XK_KP_Enter: "Enter", XK.XK_BackSpace: "Backspace"}
# Digits and signs, then modifiers, arrows and their like.
_NOT_LETTERS = (range(0x20, 0x41), range(0xFE00, 0x10000))


def main() -> None:
    connection = display.Display()

    held: set[int] = set()

    def log(reply: Any) -> None:
        if reply.category == record.StartOfData:
            print("ready", flush=True)
        data = reply.data if reply.category == record.FromServer else b""
        while data:
            event, data = rq.EventField(None).parse_binary_value(data, connection.display, None, None)
            if event.type == X.KeyRelease:
                held.discard(event.detail)
            # A key that repeats while it is held was pressed only once.
            if event.type == X.KeyRelease or event.detail in held:
                continue
            held.add(event.detail)
            symbol = connection.keycode_to_keysym(event.detail, 0)
            is_letter = not any(symbol in symbols for symbols in _NOT_LETTERS)
            print(_NAMED.get(symbol, "letter" if is_letter else "other"), flush=True)

    nothing = dict.fromkeys(("core_requests", "core_replies", "delivered_events", "errors"), (0, 0))
    nothing |= dict.fromkeys(("ext_requests", "ext_replies"), (0, 0, 0, 0))
    keys = {"device_events": (X.KeyPress, X.KeyRelease), "client_started": False, "client_died": False}
    context = connection.record_create_context(0, [record.AllClients], [nothing | keys])
    connection.record_enable_context(context, log)


if __name__ == "__main__":
    main()
