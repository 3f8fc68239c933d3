"""The part of libpipewire's C interface that receiving a picture needs."""

import ctypes
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_char_p,
    c_int,
    c_int32,
    c_int64,
    c_size_t,
    c_uint32,
    c_void_p,
)
from functools import cache
from typing import Any

from bot.errors import StoppedError


class Chunk(Structure):
    _fields_ = (("offset", c_uint32), ("size", c_uint32), ("stride", c_int32), ("flags", c_int32))


class Plane(Structure):
    _fields_ = (
        ("type", c_uint32),
        ("flags", c_uint32),
        ("fd", c_int64),
        ("map_offset", c_uint32),
        ("max_size", c_uint32),
        ("data", c_void_p),
        ("chunk", POINTER(Chunk)),
    )


class Meta(Structure):
    _fields_ = (("type", c_uint32), ("size", c_uint32), ("data", c_void_p))


class Cursor(Structure):
    _fields_ = (("id", c_uint32), ("flags", c_uint32), ("x", c_int32), ("y", c_int32))


class Buffer(Structure):
    _fields_ = (
        ("meta_count", c_uint32),
        ("plane_count", c_uint32),
        ("metas", POINTER(Meta)),
        ("planes", POINTER(Plane)),
    )


OnState = CFUNCTYPE(None, c_void_p, c_int, c_int, c_char_p)
OnParam = CFUNCTYPE(None, c_void_p, c_uint32, c_void_p)
OnBuffer = CFUNCTYPE(None, c_void_p, c_void_p)
OnProcess = CFUNCTYPE(None, c_void_p)


class StreamEvents(Structure):
    _fields_ = (
        ("version", c_uint32),
        ("destroy", c_void_p),
        ("state_changed", OnState),
        ("control_info", c_void_p),
        ("io_changed", c_void_p),
        ("param_changed", OnParam),
        ("add_buffer", c_void_p),
        ("remove_buffer", OnBuffer),
        ("process", OnProcess),
        ("drained", c_void_p),
    )


# The result's type, then the arguments'.
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "pw_init": (None, c_void_p, c_void_p),
    "pw_thread_loop_new": (c_void_p, c_char_p, c_void_p),
    "pw_thread_loop_get_loop": (c_void_p, c_void_p),
    "pw_thread_loop_start": (c_int, c_void_p),
    "pw_thread_loop_lock": (None, c_void_p),
    "pw_thread_loop_unlock": (None, c_void_p),
    "pw_thread_loop_stop": (None, c_void_p),
    "pw_thread_loop_destroy": (None, c_void_p),
    "pw_context_new": (c_void_p, c_void_p, c_void_p, c_size_t),
    "pw_context_connect_fd": (c_void_p, c_void_p, c_int, c_void_p, c_size_t),
    "pw_context_destroy": (None, c_void_p),
    "pw_properties_new_string": (c_void_p, c_char_p),
    "pw_stream_new": (c_void_p, c_void_p, c_char_p, c_void_p),
    "pw_stream_add_listener": (None, c_void_p, c_void_p, c_void_p, c_void_p),
    "pw_stream_connect": (c_int, c_void_p, c_int, c_uint32, c_int, c_void_p, c_uint32),
    "pw_stream_update_params": (c_int, c_void_p, c_void_p, c_uint32),
    "pw_stream_dequeue_buffer": (c_void_p, c_void_p),
    "pw_stream_queue_buffer": (c_int, c_void_p, c_void_p),
    "pw_stream_destroy": (None, c_void_p),
}


@cache
def library() -> ctypes.CDLL:
    try:
        pipewire = ctypes.CDLL("libpipewire-0.3.so.0")
    except OSError as error:
        raise StoppedError(
            "PipeWire, which carries the picture on Wayland, is missing; install the package pipewire."
        ) from error
    for name, (result, *arguments) in _FUNCTIONS.items():
        function = getattr(pipewire, name)
        function.restype, function.argtypes = result, arguments
    pipewire.pw_init(None, None)
    return pipewire


def contents(buffer: int) -> Buffer:
    """What a stream's buffer holds: its first field points there."""
    return ctypes.cast(buffer, POINTER(POINTER(Buffer))).contents.contents


def pod_at(address: int) -> bytes:
    return ctypes.string_at(address, 8 + c_uint32.from_address(address).value)


def pod_array(pods: list[bytes]) -> tuple[Any, int]:
    return (c_char_p * len(pods))(*pods), len(pods)
