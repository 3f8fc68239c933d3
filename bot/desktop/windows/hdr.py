"""Whether a monitor is in HDR mode, in which captures of a browser can come out washed out."""

from ctypes import Structure, c_int32, c_uint8, c_uint32, pointer, sizeof
from typing import Any

_ONLY_ACTIVE_PATHS = 2
_GET_ADVANCED_COLOR_INFO = 9
# Windows 11 also reports advanced colour for an SDR monitor whose colours it manages; with the second bit.
_ADVANCED_COLOUR, _WIDE_COLOUR_ENFORCED = 2, 4
_MODE_BYTES = 64


class Target(Structure):
    _fields_ = (("adapter", c_uint32 * 2), ("id", c_uint32))


class DisplayPath(Structure):
    _fields_ = (("_source", c_uint32 * 5), ("target", Target), ("_rest", c_uint32 * 10))


class ColourInfo(Structure):
    _fields_ = (
        ("request", c_int32),
        ("size", c_uint32),
        ("target", Target),
        ("flags", c_uint32),
        ("_encoding", c_uint32 * 2),
    )


def is_hdr_on(user32: Any) -> bool | None:
    """None if Windows does not say."""
    path_count, mode_count = pointer(c_uint32()), pointer(c_uint32())
    if user32.GetDisplayConfigBufferSizes(_ONLY_ACTIVE_PATHS, path_count, mode_count):
        return None
    paths, modes = (DisplayPath * path_count[0])(), (c_uint8 * (_MODE_BYTES * mode_count[0]))()
    if user32.QueryDisplayConfig(_ONLY_ACTIVE_PATHS, path_count, paths, mode_count, modes, None):
        return None
    answers = {_is_hdr(user32, path.target) for path in paths[: path_count[0]]}
    return True if True in answers else False if answers == {False} else None


def _is_hdr(user32: Any, target: Target) -> bool | None:
    info = ColourInfo(_GET_ADVANCED_COLOR_INFO, sizeof(ColourInfo), target)
    if user32.DisplayConfigGetDeviceInfo(pointer(info)):
        return None
    return bool(info.flags & (_ADVANCED_COLOUR | _WIDE_COLOUR_ENFORCED) == _ADVANCED_COLOUR)
