"""The logic of the Windows and macOS paths, against stand-ins for their libraries."""

import signal
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from bot.desktop import hands
from bot.desktop.display import display_fault
from bot.desktop.geometry import Point
from bot.desktop.macos import MacOS
from bot.desktop.win32 import Win32


def test_windows_compares_top_level_windows():
    user32 = Mock()
    user32.GetForegroundWindow.return_value = 10
    user32.WindowFromPoint.side_effect = lambda point: {(-5, 7): 11}.get((point.x, point.y))
    user32.GetAncestor.side_effect = lambda window, _: {10: 10, 11: 10}[window]
    system = Win32(user32)
    assert system.focused() == system.window_at(Point(-5, 7)) == 10
    assert system.window_at(Point(0, 0)) is None


def test_windows_asks_the_layout_and_the_toggle():
    user32 = Mock()
    user32.VkKeyScanExW.side_effect = lambda letter, _: 0x41 if letter == "a" else -1
    user32.GetKeyState.side_effect = [1, -128]
    system = Win32(user32)
    assert [system.can_type("a"), system.can_type("b")] == [True, False]
    assert [system.caps_lock(), system.caps_lock()] == [True, False]


@pytest.mark.parametrize(("states", "is_held"), [({}, False), ({0x11: 1}, False), ({0x11: -32768}, True)])
def test_windows_tells_a_held_key_from_one_pressed_earlier(states, is_held):
    user32 = Mock(GetAsyncKeyState=lambda key: states.get(key, 0))
    assert Win32(user32).is_anything_held() is is_held


@pytest.mark.parametrize(("flags", "is_held"), [(0, False), (1 << 16, False), (1 << 20, True)])
def test_macos_tells_command_from_caps_lock(flags, is_held):
    quartz = Mock(
        kCGEventFlagMaskControl=1 << 18,
        kCGEventFlagMaskAlternate=1 << 19,
        kCGEventFlagMaskCommand=1 << 20,
        CGEventSourceFlagsState=lambda _: flags,
        CGEventSourceButtonState=lambda *_: False,
    )
    assert MacOS(quartz).is_anything_held() is is_held


def quartz_with(*windows, may_capture=True):
    listed = [
        {
            "kCGWindowNumber": number,
            "kCGWindowLayer": layer,
            "kCGWindowBounds": {"X": x, "Y": 0, "Width": 500, "Height": 500},
        }
        for number, layer, x in windows
    ]
    return SimpleNamespace(
        kCGWindowListOptionOnScreenOnly=1,
        kCGWindowListExcludeDesktopElements=16,
        kCGNullWindowID=0,
        CGWindowListCopyWindowInfo=lambda *_: listed,
        CGPreflightScreenCaptureAccess=lambda: may_capture,
        CGPreflightPostEventAccess=lambda: True,
    )


def test_macos_takes_the_front_ordinary_window():
    system = MacOS(quartz_with((1, 25, 0), (2, 0, 400), (3, 0, 0)))
    assert system.focused() == 2
    assert [system.window_at(Point(x, 10)) for x in (10, 450, 2000)] == [3, 2, None]


def test_macos_names_a_missing_permission():
    (sentence,) = MacOS(quartz_with(may_capture=False)).missing_permissions()
    assert "Screen Recording" in sentence


@pytest.mark.parametrize(
    ("environment", "platform", "cause"),
    [
        ({}, "linux", "no display"),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "linux", "Wayland"),
        ({"DISPLAY": ":0", "XDG_SESSION_TYPE": "wayland"}, "linux", "Wayland"),
        ({"DISPLAY": ":0"}, "linux", None),
        ({}, "win32", None),
    ],
)
def test_sessions_that_cannot_be_used(environment, platform, cause):
    fault = display_fault(environment, platform)
    assert cause in fault if cause else fault is None


def test_ctrl_c_in_the_middle_of_a_key_lets_it_come_up(monkeypatch):
    steps = []

    def press(_key):
        steps.append("down")
        signal.raise_signal(signal.SIGINT)
        steps.append("up")

    monkeypatch.setattr(hands, "_import_pyautogui", lambda: SimpleNamespace(press=press))
    with pytest.raises(KeyboardInterrupt):
        hands.RealHands(Mock(), ()).press("a")
    assert steps == ["down", "up"]
