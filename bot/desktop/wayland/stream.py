"""One shared monitor's latest picture, and the pointer's place on it."""

import atexit
import contextlib
import ctypes
import math
import os
import threading
import time
from collections.abc import Iterator
from typing import cast

import cv2
import numpy as np

from bot.desktop.signals import uninterrupted
from bot.desktop.wayland import pipewire, spa
from bot.errors import StoppedError
from vision.geometry import Box, Pixels

_INPUT = 0
_AUTOCONNECT_AND_MAP = 1 | 4
_UNCONNECTED = 0
_CORRUPTED = 1
_HOOK_BYTES = 128
_FIRST_FRAME_SECONDS = 20
# GNOME reports no pointer while a window that it has entered is yet to draw it.
_POINTER_BLINK_SECONDS = 0.5


class Stream:
    """Frames come only on change, on PipeWire's thread. The last is held, to copy parts from."""

    def __init__(self, descriptor: int, node: int) -> None:
        """Takes over the descriptor."""
        self._pointer: tuple[int, int] | None = None
        self._pointer_lost_at = math.inf
        self.has_ended = False
        self._format, self._size = spa.BGRX, (0, 0)
        self._held: int | None = None
        self._is_settled = threading.Event()
        # PipeWire keeps pointers to these two.
        self._hook = ctypes.create_string_buffer(_HOOK_BYTES)
        self._events = pipewire.StreamEvents(
            state_changed=pipewire.OnState(self._on_state),
            param_changed=pipewire.OnParam(self._on_param),
            remove_buffer=pipewire.OnBuffer(self._on_removal),
            process=pipewire.OnProcess(self._on_buffers),
        )
        self._pw = pw = pipewire.library()
        self._loop = pw.pw_thread_loop_new(b"wordlebot", None)
        self._context = pw.pw_context_new(pw.pw_thread_loop_get_loop(self._loop), None, 0)
        if not (core := self._context and pw.pw_context_connect_fd(self._context, descriptor, None, 0)):
            os.close(descriptor)
            raise _no_picture()
        role = pw.pw_properties_new_string(b"media.type=Video media.category=Capture media.role=Screen")
        self._stream = pw.pw_stream_new(core, b"wordlebot", role)
        pw.pw_stream_add_listener(self._stream, self._hook, ctypes.byref(self._events), None)
        formats = pipewire.pod_array(spa.wanted_format())
        pw.pw_stream_connect(self._stream, _INPUT, node, _AUTOCONNECT_AND_MAP, *formats)
        # A callback into a Python that is shutting down would crash it.
        atexit.register(self.close)
        pw.pw_thread_loop_start(self._loop)

    @property
    def pointer(self) -> tuple[int, int] | None:
        return None if time.monotonic() - self._pointer_lost_at > _POINTER_BLINK_SECONDS else self._pointer

    @property
    def size(self) -> tuple[int, int]:
        with self._picture():
            return self._size

    def crop(self, box: Box) -> Pixels:
        with self._picture() as picture:
            part = picture[box.y : box.y + box.height, box.x : box.x + box.width]
            order = cv2.COLOR_BGRA2BGR if self._format in (spa.BGRX, spa.BGRA) else cv2.COLOR_RGBA2BGR
            return cast(Pixels, cv2.cvtColor(part, order))

    @uninterrupted()
    def close(self) -> None:
        if self._loop:
            atexit.unregister(self.close)
            self._pw.pw_thread_loop_stop(self._loop)
            self._pw.pw_stream_destroy(self._stream)
            self._pw.pw_context_destroy(self._context)
            self._pw.pw_thread_loop_destroy(self._loop)
            self._loop, self.has_ended = None, True

    @contextlib.contextmanager
    def _picture(self) -> Iterator[Pixels]:
        """The held frame, which PipeWire's thread leaves alone meanwhile."""
        while self._is_settled.wait(_FIRST_FRAME_SECONDS) and not self.has_ended:
            with uninterrupted():
                self._pw.pw_thread_loop_lock(self._loop)
                try:
                    if self._held:
                        yield self._view(self._held)
                        return
                finally:
                    self._pw.pw_thread_loop_unlock(self._loop)
        raise _no_picture()

    def _view(self, buffer: int) -> Pixels:
        plane, (width, height) = pipewire.contents(buffer).planes[0], self._size
        chunk = plane.chunk[0]
        memory = (ctypes.c_uint8 * plane.max_size).from_address(plane.data)
        strides = (chunk.stride or 4 * width, 4, 1)
        return np.ndarray((height, width, 4), np.uint8, memory, chunk.offset, strides)

    def _on_state(self, _data: int, _old: int, state: int, _error: bytes | None) -> None:
        if state <= _UNCONNECTED:
            self.has_ended = True
            self._is_settled.set()

    def _on_param(self, _data: int, param: int, pod: int | None) -> None:
        if param == spa.PARAM_FORMAT and pod:
            self._hold(None)
            self._format, width, height = spa.agreed_format(pipewire.pod_at(pod))
            self._size = width, height
            self._pw.pw_stream_update_params(self._stream, *pipewire.pod_array(spa.wanted_buffers()))

    def _on_removal(self, _data: int, buffer: int) -> None:
        if buffer == self._held:
            self._held = None
            self._hold(None)

    def _on_buffers(self, _data: int) -> None:
        while buffer := self._pw.pw_stream_dequeue_buffer(self._stream):
            contents = pipewire.contents(buffer)
            for meta in contents.metas[: contents.meta_count]:
                if meta.type == spa.META_CURSOR:
                    self._note_pointer(pipewire.Cursor.from_address(meta.data))
            plane = contents.planes[0]
            # When only the pointer has moved, the buffer has no picture.
            if plane.data and plane.chunk[0].size and not plane.chunk[0].flags & _CORRUPTED:
                self._hold(buffer)
            else:
                self._pw.pw_stream_queue_buffer(self._stream, buffer)

    def _note_pointer(self, cursor: pipewire.Cursor) -> None:
        if cursor.id:
            self._pointer, self._pointer_lost_at = (cursor.x, cursor.y), math.inf
        else:
            self._pointer_lost_at = min(self._pointer_lost_at, time.monotonic())

    def _hold(self, buffer: int | None) -> None:
        if self._held:
            self._pw.pw_stream_queue_buffer(self._stream, self._held)
        self._held = buffer
        if buffer or self.has_ended:
            self._is_settled.set()
        else:
            self._is_settled.clear()


def _no_picture() -> StoppedError:
    return StoppedError(
        "The shared screen sends no picture; check that PipeWire is running, and run this again."
    )
