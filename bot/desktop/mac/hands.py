"""Keys and clicks on macOS."""

from typing import Any

from bot.desktop.geometry import Point
from bot.desktop.interface import NAMED_KEYS, WindowId
from bot.desktop.mac.focus import Focus
from bot.desktop.mac.listener import Listener
from bot.desktop.signals import uninterrupted

# The main block of the keyboard. Its first key is a letter on every layout.
_LETTER_KEYS = range(51)
_LINES_A_NOTCH = 3
_LONGEST_TEXT = 4


class MacHands:
    def __init__(self, quartz: Any, gui: Any, listener: Listener, focus: Focus) -> None:
        self._focus = focus
        self._quartz = quartz
        self._gui = gui
        self._listener = listener

    def can_type(self, letter: str) -> bool:
        return len(letter) == 1

    @uninterrupted()
    def press(self, key: str) -> None:
        self._listener.keys.echoes.expect()
        if key in NAMED_KEYS:
            self._gui.press(key)
            return
        # pyautogui sends US key positions. This event carries the letter itself, whatever the layout.
        quartz, code = self._quartz, self._key_code(key)
        for is_down in (True, False):
            event = quartz.CGEventCreateKeyboardEvent(None, code, is_down)
            quartz.CGEventSetFlags(event, 0)
            quartz.CGEventKeyboardSetUnicodeString(event, len(key.encode("utf-16-le")) // 2, key)
            quartz.CGEventPost(quartz.kCGHIDEventTap, event)

    @uninterrupted()
    def click(self, point: Point) -> None:
        if self._focus.prepare_click(point):
            self._listener.buttons.echoes.expect()
            self._gui.click(point.x, point.y, button="left")

    def point_at(self, point: Point) -> None:
        self._gui.moveTo(point.x, point.y)

    def scroll(self, point: Point, notches: int, *, is_sideways: bool = False) -> None:
        quartz, lines = self._quartz, -_LINES_A_NOTCH if notches > 0 else _LINES_A_NOTCH
        self.point_at(point)
        for _ in range(abs(notches)):
            self._listener.wheel.echoes.expect()
            # pyautogui's sideways scroll goes the same way for either sign.
            axes = (0, lines) if is_sideways else (lines, 0)
            event = quartz.CGEventCreateScrollWheelEvent(
                None, quartz.kCGScrollEventUnitLine, len(axes), *axes
            )
            quartz.CGEventPost(quartz.kCGHIDEventTap, event)

    def activate(self, window: WindowId) -> None:
        self._focus.activate(window)

    def _key_code(self, letter: str) -> int:
        """The key with that letter on the active layout, if any, for pages that go by key codes."""
        for code in _LETTER_KEYS:
            event = self._quartz.CGEventCreateKeyboardEvent(None, code, True)
            _, text = self._quartz.CGEventKeyboardGetUnicodeString(event, _LONGEST_TEXT, None, None)
            if text and text.lower() == letter:
                return code
        return _LETTER_KEYS[0]
