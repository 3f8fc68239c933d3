"""PipeWire's parameters, in its binary format, POD. Its builders are C macros, out of ctypes' reach."""

import struct

PARAM_FORMAT = 4
META_CURSOR = 5
BGRX, BGRA, RGBX, RGBA = 8, 12, 7, 11

_ID, _INT, _OBJECT, _CHOICE = 3, 4, 15, 19
_RANGE, _ENUM = 1, 3
_FORMAT_OBJECT, _BUFFERS_OBJECT, _META_OBJECT = 0x40003, 0x40004, 0x40005
_PARAM_ENUM_FORMAT, _PARAM_BUFFERS, _PARAM_META = 3, 5, 6
_MEDIA_TYPE, _MEDIA_SUBTYPE, _VIDEO_FORMAT, _VIDEO_SIZE = 1, 2, 0x20001, 0x20003
_VIDEO, _RAW = 2, 1
_BUFFERS_DATA_TYPE, _MAPPABLE_MEMORY = 6, 2 | 4
_META_TYPE, _META_SIZE = 1, 2
_CURSOR_HEADER_BYTES = 48
_HEADER = struct.Struct("=II")
_PROPERTY = struct.Struct("=I4xII")
_CHOICE_HEADER_BYTES = 16


def wanted_format() -> list[bytes]:
    formats = _choice(_ENUM, _ID, BGRX, BGRX, BGRA, RGBX, RGBA)
    video = {_MEDIA_TYPE: _number(_ID, _VIDEO), _MEDIA_SUBTYPE: _number(_ID, _RAW), _VIDEO_FORMAT: formats}
    return [_object(_FORMAT_OBJECT, _PARAM_ENUM_FORMAT, video)]


def wanted_buffers() -> list[bytes]:
    """Plain memory, with room for the pointer's place and whatever picture of it the compositor adds."""
    room = _choice(_RANGE, _INT, *(_CURSOR_HEADER_BYTES + 4 * side**2 for side in (64, 1, 1024)))
    return [
        _object(_BUFFERS_OBJECT, _PARAM_BUFFERS, {_BUFFERS_DATA_TYPE: _number(_INT, _MAPPABLE_MEMORY)}),
        _object(_META_OBJECT, _PARAM_META, {_META_TYPE: _number(_ID, META_CURSOR), _META_SIZE: room}),
    ]


def agreed_format(pod: bytes) -> tuple[int, int, int]:
    """The pixel format, the width and the height."""
    values, offset = {}, 2 * _HEADER.size
    while offset < len(pod):
        key, size, kind = _PROPERTY.unpack_from(pod, offset)
        offset += _PROPERTY.size
        # A settled value may still be wrapped as a choice, of which it comes first.
        values[key] = offset + (_CHOICE_HEADER_BYTES if kind == _CHOICE else 0)
        offset += size + -size % 8
    width, height = struct.unpack_from("=II", pod, values[_VIDEO_SIZE])
    return struct.unpack_from("=I", pod, values[_VIDEO_FORMAT])[0], width, height


def _pod(kind: int, body: bytes) -> bytes:
    return _HEADER.pack(len(body), kind) + body + bytes(-len(body) % 8)


def _number(kind: int, value: int) -> bytes:
    return _pod(kind, struct.pack("=I", value))


def _choice(sort: int, kind: int, default: int, *values: int) -> bytes:
    return _pod(_CHOICE, struct.pack(f"=I4xII{1 + len(values)}I", sort, 4, kind, default, *values))


def _object(kind: int, param: int, properties: dict[int, bytes]) -> bytes:
    body = b"".join(_HEADER.pack(key, 0) + value for key, value in properties.items())
    return _pod(_OBJECT, _HEADER.pack(kind, param) + body)
