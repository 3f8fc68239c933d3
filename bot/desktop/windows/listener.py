"""Hears keys and clicks through low-level hooks, which Windows calls before it delivers each one."""

import threading
from collections import deque
from ctypes import byref, wintypes
from typing import Any

from bot.desktop.echoes import Echoes
from bot.desktop.geometry import Point
from bot.desktop.interface import UserInput
from bot.desktop.windows.api import Hook, HookedKey, HookedMouse

_KEYBOARD_HOOK, _MOUSE_HOOK = 13, 14
_KEY_DOWN = (0x100, 0x104)
_BUTTON_DOWN = (0x201, 0x204, 0x207, 0x20B)
_WHEEL = (0x20A, 0x20E)
_QUIT = 0x12
_KEY_IS_INJECTED, _MOUSE_IS_INJECTED = 0x10, 0x01


class Listener:
    """The hooks have a thread of their own, since all the desktop's input waits for them."""

    def __init__(self, user32: Any, module: int) -> None:
        self.keys, self.buttons = Echoes(), Echoes()
        self.is_listening = False
        self._user32 = user32
        self._heard: deque[UserInput] = deque()
        is_ready = threading.Event()
        self._thread = threading.Thread(target=self._listen, args=(module, is_ready), daemon=True)
        self._thread.start()
        is_ready.wait()

    def take(self) -> tuple[UserInput, ...]:
        return tuple(self._heard.popleft() for _ in range(len(self._heard)))

    def close(self) -> None:
        if self._user32.PostThreadMessageW(self._thread.native_id, _QUIT, 0, 0):
            self._thread.join()

    def _listen(self, module: int, is_ready: threading.Event) -> None:
        callbacks = {_KEYBOARD_HOOK: Hook(self._on_key), _MOUSE_HOOK: Hook(self._on_mouse)}
        try:
            hooks = [
                self._user32.SetWindowsHookExW(kind, call, module, 0) for kind, call in callbacks.items()
            ]
            self.is_listening = all(hooks)
        finally:
            is_ready.set()
        message = wintypes.MSG()
        while self._user32.GetMessageW(byref(message), None, 0, 0) > 0:
            pass
        for hook in filter(None, hooks):
            self._user32.UnhookWindowsHookEx(hook)

    def _on_key(self, code: int, message: int, details: int) -> int:
        if code >= 0 and message in _KEY_DOWN:
            self._note(UserInput(), self.keys, HookedKey.from_address(details).flags & _KEY_IS_INJECTED)
        return int(self._user32.CallNextHookEx(None, code, message, details))

    def _on_mouse(self, code: int, message: int, details: int) -> int:
        if code >= 0 and message in _BUTTON_DOWN + _WHEEL:
            mouse = HookedMouse.from_address(details)
            click = Point(mouse.point.x, mouse.point.y) if message in _BUTTON_DOWN else None
            self._note(UserInput(click), self.buttons, mouse.flags & _MOUSE_IS_INJECTED)
        return int(self._user32.CallNextHookEx(None, code, message, details))

    def _note(self, heard: UserInput, echoes: Echoes, is_injected: int) -> None:
        echoes.expire()
        if not (is_injected and echoes.claim()):
            self._heard.append(heard)
