"""Which keys type a letter in the active layout. Xlib lacks XKB, so its two requests are spelt out here."""

import struct
from functools import lru_cache
from typing import Any

from Xlib.ext.record import RawField
from Xlib.protocol import rq

from bot.desktop.keysyms import keysyms_of

_CORE_KEYBOARD = 0x100
_KEYSYMS_PART = 2
_GROUP_SHIFT = 13
_SHIFT, _ALT_GR = 0xFFE1, 0xFE03
_MODIFIERS_OF_LEVEL = ((), (_SHIFT,), (_ALT_GR,))
_KEY_HEADER = struct.Struct("=4xBBH")


class _UseExtension(rq.ReplyRequest):  # type: ignore[misc]
    _request = rq.Struct(rq.Card8("opcode"), rq.Opcode(0), rq.RequestLength(), rq.Card16("major"), rq.Pad(2))
    _reply = rq.Struct(rq.Pad(2), rq.Card16("sequence_number"), rq.Pad(28))


class _GetMap(rq.ReplyRequest):  # type: ignore[misc]
    _request = rq.Struct(
        rq.Card8("opcode"),
        rq.Opcode(8),
        rq.RequestLength(),
        rq.Card16("device"),
        rq.Card16("parts"),
        rq.Pad(20),
    )
    _reply = rq.Struct(
        rq.Pad(2),
        rq.Card16("sequence_number"),
        rq.Pad(13),
        rq.Card8("first_key"),
        rq.Pad(22),
        RawField("keys"),
    )


class Layout:
    """Asks afresh each time, since the user may switch layouts in mid-game."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._xkb = {
            "display": connection.display,
            "opcode": connection.query_extension("XKEYBOARD").major_opcode,
        }
        _UseExtension(**self._xkb, major=1)

    def chord(self, key: str) -> tuple[int, ...]:
        """The key codes to hold down in turn, the key's own last. Empty if the layout lacks it."""
        group = self._connection.screen().root.query_pointer().mask >> _GROUP_SHIFT & 3
        reply = _GetMap(**self._xkb, device=_CORE_KEYBOARD, parts=_KEYSYMS_PART)
        chords = _chords(bytes(reply.keys), reply.first_key, group)
        return next((chords[keysym] for keysym in keysyms_of(key) if keysym in chords), ())


@lru_cache(maxsize=4)
def _chords(keys: bytes, first_key: int, group: int) -> dict[int, tuple[int, ...]]:
    """The simplest chord for each keysym of one group, which is what XKB calls a layout."""
    levels_of_key, offset = [], 0
    while offset < len(keys):
        groups, width, count = _KEY_HEADER.unpack_from(keys, offset)
        keysyms = struct.unpack_from(f"={count}I", keys, offset + _KEY_HEADER.size)
        start = group % (groups & 0xF or 1) * width
        levels_of_key.append(keysyms[start : start + width])
        offset += _KEY_HEADER.size + 4 * count
    chords: dict[int, tuple[int, ...]] = {}
    for level, modifiers in enumerate(_MODIFIERS_OF_LEVEL):
        if all(modifier in chords for modifier in modifiers):
            held = tuple(chords[modifier][-1] for modifier in modifiers)
            for code, levels in enumerate(levels_of_key, first_key):
                if level < len(levels) and levels[level]:
                    chords.setdefault(levels[level], (*held, code))
    return chords
