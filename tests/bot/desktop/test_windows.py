"""The Windows backend, against a stand-in for user32."""

import ctypes
import struct
from unittest.mock import Mock, call

import pytest

from bot.app.doctor import Status, hdr_finding
from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import BACKSPACE, ENTER, ESCAPE, LEFT, RIGHT, NoWindow, UserInput, WindowInfo
from bot.desktop.windows.api import HookedKey, HookedMouse
from bot.desktop.windows.desktop import WindowsDesktop
from bot.desktop.windows.hdr import is_hdr_on

ENGLISH, POLISH, RUSSIAN = 0x409, 0x415, 0x419
KEYS = {(ENGLISH, "a"): 0x41, (POLISH, "ą"): 0x641, (RUSSIAN, "ф"): 0x41}
KEYBOARD_HOOK, MOUSE_HOOK = 13, 14


@pytest.fixture
def user32():
    user32 = Mock(hooks={})
    user32.GetMessageW.return_value = user32.CallNextHookEx.return_value = 0
    user32.SetWindowsHookExW.side_effect = lambda kind, hook, *_: user32.hooks.setdefault(kind, hook)
    user32.VkKeyScanExW.side_effect = lambda letter, layout: KEYS.get((layout, letter), -1)
    user32.MapVirtualKeyExW.return_value = 30
    return user32


@pytest.fixture
def gui():
    return Mock()


@pytest.fixture
def desktop(user32, gui):
    kernel32 = Mock()
    kernel32.QueryFullProcessImageNameW.side_effect = lambda _, __, path, ___: setattr(
        path, "value", r"C:\Program Files\Chrome.exe"
    )
    return WindowsDesktop(Mock(), user32, kernel32, gui)


def test_it_compares_top_level_windows(desktop, user32):
    user32.GetForegroundWindow.return_value = 10
    user32.WindowFromPoint.side_effect = lambda point: {(-5, 7): 11}.get((point.x, point.y))
    user32.GetAncestor.side_effect = lambda window, _: {10: 10, 11: 10}[window]
    assert desktop.focused() == desktop.window_at(Point(-5, 7)) == 10
    assert desktop.window_at(Point(0, 0)) is NoWindow.NONE


def test_it_describes_a_window_that_is_open(desktop, user32):
    def measure(window, size):
        size.contents.right, size.contents.bottom = 800, 600
        return window == 10

    user32.GetClientRect.side_effect = measure
    user32.ClientToScreen.side_effect = lambda _, origin: setattr(origin.contents, "x", -900)
    user32.GetWindowTextW.side_effect = lambda _, title, __: setattr(title, "value", "Słowo")
    assert desktop.describe(10) == WindowInfo(Rect(-900, 0, 800, 600), "Słowo", "chrome")
    assert desktop.describe(11) is None


@pytest.mark.parametrize(
    ("layout", "letter", "downs"),
    [
        (ENGLISH, "a", [(0x41, 30, 0)]),
        (RUSSIAN, "ф", [(0x41, 30, 0)]),
        (POLISH, "ą", [(0x11, 30, 0), (0x12, 30, 0), (0x41, 30, 0)]),
        (RUSSIAN, "a", [(0, ord("a"), 4)]),
    ],
)
def test_a_letter_goes_by_the_layout_of_the_window_in_front(desktop, user32, layout, letter, downs):
    user32.GetWindowThreadProcessId.return_value = 77
    user32.GetKeyboardLayout.side_effect = {77: layout}.get
    desktop.hands.press(letter)
    events = [each.event.keyboard for each in user32.SendInput.call_args.args[1]]
    ups = [(key, scan, flags | 2) for key, scan, flags in reversed(downs)]
    assert [(event.key, event.scan, event.flags) for event in events] == downs + ups


@pytest.mark.parametrize(
    ("name", "key", "scan", "extended"),
    [(ENTER, 13, 28, 0), (BACKSPACE, 8, 14, 0), (ESCAPE, 27, 1, 0), (LEFT, 37, 75, 1), (RIGHT, 39, 77, 1)],
)
def test_a_named_key_has_the_scan_code_of_the_real_one(desktop, user32, name, key, scan, extended):
    desktop.hands.press(name)
    events = [each.event.keyboard for each in user32.SendInput.call_args.args[1]]
    assert [(e.key, e.scan, e.flags) for e in events] == [(key, scan, extended), (key, scan, extended | 2)]


@pytest.mark.parametrize(
    ("flags", "is_on"),
    [([0], False), ([1], False), ([7], False), ([0, 3], True), ([0, None], None), ([], None)],
)
def test_doctor_warns_of_hdr_but_not_of_managed_colour(user32, flags, is_on):
    def count(_, paths, modes):
        paths[0] = modes[0] = len(flags)

    def query(_, __, paths, *rest):
        assert ctypes.sizeof(paths) == 72 * len(flags)
        for number in range(len(flags)):
            struct.pack_into("<I", paths, 72 * number + 28, number)

    def describe(request):
        kind, size, number = struct.unpack_from("<iI8xI", request.contents)
        assert (kind, size) == (9, 32)
        struct.pack_into("<I", request.contents, 20, flags[number] or 0)
        return flags[number] is None

    user32.configure_mock(
        GetDisplayConfigBufferSizes=count, QueryDisplayConfig=query, DisplayConfigGetDeviceInfo=describe
    )
    assert is_hdr_on(user32) is is_on
    finding = hdr_finding(is_on)
    assert (finding.status is Status.WARNING, "sRGB" in finding.detail) == (is_on is True, is_on is not False)


def test_it_hears_all_but_its_own_input_and_releases(desktop, user32):
    def deliver(hook, message, details):
        user32.hooks[hook](0, message, ctypes.addressof(details))

    desktop.hands.press(ENTER)
    desktop.hands.click(Point(1, 1))
    deliver(MOUSE_HOOK, 0x201, HookedMouse((-40, 50)))
    deliver(MOUSE_HOOK, 0x201, HookedMouse((1, 1), flags=1))
    deliver(MOUSE_HOOK, 0x200, HookedMouse((2, 2)))
    for message in (0x100, 0x101, 0x100):
        deliver(KEYBOARD_HOOK, message, HookedKey(flags=0x10))
    assert desktop.user_input() == (UserInput(Point(-40, 50)), UserInput())
    assert desktop.user_input() == ()
    assert user32.CallNextHookEx.call_count == 6


@pytest.mark.parametrize(("is_swapped", "button"), [(0, "left"), (1, "right")])
def test_a_click_is_the_primary_button(desktop, user32, gui, is_swapped, button):
    user32.GetSystemMetrics.return_value = is_swapped
    desktop.hands.click(Point(3, 4))
    assert gui.mock_calls == [call.mouseDown(3, 4, button=button), call.mouseUp(3, 4, button=button)]


def test_caps_lock_is_the_toggle(desktop, user32):
    user32.GetKeyState.side_effect = [1, -128]
    assert [desktop.caps_lock(), desktop.caps_lock()] == [True, False]


@pytest.mark.parametrize(("states", "is_held"), [({}, False), ({0x11: 1}, False), ({0x11: -32768}, True)])
def test_it_tells_a_held_key_from_one_pressed_earlier(desktop, user32, states, is_held):
    user32.GetAsyncKeyState = lambda key: states.get(key, 0)
    assert desktop.is_anything_held() is is_held


@pytest.mark.parametrize(("is_sideways", "wheel", "turn"), [(False, 0x800, -240), (True, 0x1000, 240)])
def test_the_wheel_turns_down_or_to_the_right(desktop, user32, is_sideways, wheel, turn):
    desktop.hands.scroll(Point(5, 5), 2, is_sideways=is_sideways)
    user32.mouse_event.assert_called_once_with(wheel, 0, 0, turn, None)
