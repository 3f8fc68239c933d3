"""Keys and clicks on X11."""

import contextlib
from collections.abc import Iterator
from typing import Any

from Xlib import X

from bot.desktop.geometry import Point
from bot.desktop.gui import load_pyautogui
from bot.desktop.interface import NoWindow, UserInput, WindowId
from bot.desktop.x11.connection import reaching_server
from bot.desktop.x11.layout import Layout
from bot.desktop.x11.listener import Listener
from bot.desktop.x11.windows import activate


class X11Hands:
    def __init__(self, connection: Any, listener: Listener | None) -> None:
        self._connection = connection
        self._listener = listener
        self._layout = Layout(connection)
        self._gui = load_pyautogui()

    @reaching_server()
    def can_type(self, letter: str) -> bool:
        return bool(self._layout.chord(letter))

    @reaching_server()
    def press(self, key: str) -> None:
        # pyautogui knows only ASCII, on the layout that was active at its import. It also waits between a
        # press and its release, and on a busy machine the key would repeat.
        chord = self._layout.chord(key)
        with self._sending(*[UserInput()] * len(chord)):
            for code in chord:
                self._connection.xtest_fake_input(X.KeyPress, code)
            for code in reversed(chord):
                self._connection.xtest_fake_input(X.KeyRelease, code)
            self._connection.sync()

    @reaching_server()
    def click(self, point: Point) -> None:
        is_swapped = self._connection.get_pointer_mapping()[0] != X.Button1
        with self._sending(UserInput(point)):
            self._gui.click(point.x, point.y, button="right" if is_swapped else "left")

    @reaching_server()
    def point_at(self, point: Point) -> None:
        self._gui.moveTo(point.x, point.y)

    @reaching_server()
    def scroll(self, point: Point, notches: int, *, is_sideways: bool = False) -> None:
        with self._sending(*[UserInput()] * abs(notches)):
            if is_sideways:
                self._gui.hscroll(notches, point.x, point.y)
            else:
                self._gui.scroll(-notches, point.x, point.y)

    @reaching_server()
    def activate(self, window: WindowId) -> None:
        if not isinstance(window, NoWindow):
            activate(self._connection, window)

    @contextlib.contextmanager
    def _sending(self, *own: UserInput) -> Iterator[None]:
        with self._listener.ignoring(*own) if self._listener else contextlib.nullcontext():
            yield
