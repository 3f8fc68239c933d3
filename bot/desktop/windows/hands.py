"""Keys and clicks on Windows."""

from ctypes import sizeof
from typing import Any

from bot.desktop.geometry import Point
from bot.desktop.interface import BACKSPACE, ENTER, ESCAPE, LEFT, RIGHT, NoWindow, WindowId
from bot.desktop.signals import uninterrupted
from bot.desktop.windows.api import Input, KeyInput
from bot.desktop.windows.listener import Listener

_KEYBOARD = 1
_EXTENDED, _KEY_UP, _UNICODE = 1, 2, 4
# pyautogui leaves out the scan code, from which a browser takes `event.code`. An arrow that is not marked as
# extended is the number pad's.
_NAMED_KEYS = {
    ENTER: KeyInput(0x0D, 0x1C),
    BACKSPACE: KeyInput(0x08, 0x0E),
    ESCAPE: KeyInput(0x1B, 0x01),
    LEFT: KeyInput(0x25, 0x4B, _EXTENDED),
    RIGHT: KeyInput(0x27, 0x4D, _EXTENDED),
}
_TO_SCAN_CODE = 0
_SHIFT, _CONTROL, _ALT = 0x10, 0x11, 0x12
# By the high byte of VkKeyScanEx. Ctrl with Alt is AltGr; anything else would be a shortcut.
_MODIFIERS = {0: (), 1: (_SHIFT,), 6: (_CONTROL, _ALT)}
_LAST_16_BIT_LETTER = "\uffff"
_WHEEL, _SIDEWAYS_WHEEL, _WHEEL_NOTCH = 0x800, 0x1000, 120
_BUTTONS_ARE_SWAPPED = 23


class WindowsHands:
    def __init__(self, user32: Any, gui: Any, listener: Listener) -> None:
        self._user32 = user32
        self._gui = gui
        self._listener = listener

    def can_type(self, letter: str) -> bool:
        return len(letter) == 1 and letter <= _LAST_16_BIT_LETTER

    @uninterrupted()
    def press(self, key: str) -> None:
        if key in _NAMED_KEYS or self.can_type(key):
            downs = [_NAMED_KEYS[key]] if key in _NAMED_KEYS else self._chord(key)
            ups = [KeyInput(down.key, down.scan, down.flags | _KEY_UP) for down in reversed(downs)]
            inputs = (Input * (2 * len(downs)))(*(Input(_KEYBOARD, (event,)) for event in downs + ups))
            self._listener.keys.expect(len(downs))
            self._user32.SendInput(len(inputs), inputs, sizeof(Input))

    @uninterrupted()
    def click(self, point: Point) -> None:
        is_swapped = self._user32.GetSystemMetrics(_BUTTONS_ARE_SWAPPED)
        self._listener.buttons.expect()
        # pyautogui's click is one event for both halves, which a slow hook can put out of order.
        for half in (self._gui.mouseDown, self._gui.mouseUp):
            half(point.x, point.y, button="right" if is_swapped else "left")

    def point_at(self, point: Point) -> None:
        self._gui.moveTo(point.x, point.y)

    def scroll(self, point: Point, notches: int, *, is_sideways: bool = False) -> None:
        self.point_at(point)
        if notches:
            self._listener.buttons.expect()
            # pyautogui has no sideways wheel here.
            wheel, turn = (_SIDEWAYS_WHEEL, notches) if is_sideways else (_WHEEL, -notches)
            self._user32.mouse_event(wheel, 0, 0, turn * _WHEEL_NOTCH, None)

    def activate(self, window: WindowId) -> None:
        if not isinstance(window, NoWindow):
            self._user32.SetForegroundWindow(window)

    def _chord(self, letter: str) -> list[KeyInput]:
        """The letter's keys on the layout of the window in front. pyautogui would use this process's."""
        thread = self._user32.GetWindowThreadProcessId(self._user32.GetForegroundWindow(), None)
        layout = self._user32.GetKeyboardLayout(thread)
        state, key = divmod(self._user32.VkKeyScanExW(letter, layout), 0x100)
        if state not in _MODIFIERS:
            # The letter goes as text with no key behind it, which a page that reads key codes ignores.
            return [KeyInput(0, ord(letter), _UNICODE)]
        keys = (*_MODIFIERS[state], key)
        return [KeyInput(each, self._user32.MapVirtualKeyExW(each, _TO_SCAN_CODE, layout)) for each in keys]
