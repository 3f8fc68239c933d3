"""The Windows and macOS paths, against stand-ins for their interfaces."""

import signal
import sys
from unittest.mock import Mock

import pytest

from bot.desktop.geometry import Rect
from bot.errors import StoppedError
from bot.views.overlay import Panel
from bot.views.overlay.window import hide_window, macos_window, show_window, windows_window


@pytest.mark.parametrize(("front_afterwards", "handed_back"), [(7, []), (0x2A, [7])])
def test_windows_never_activates_the_frame_and_gives_back_the_focus(front_afterwards, handed_back):
    user32, window = Mock(), Mock()
    user32.GetForegroundWindow.side_effect = [7, front_afterwards]
    user32.GetWindowLongW.return_value = 0x8
    window.frame.return_value = "0x2a"
    assert windows_window(lambda: window, user32) is window
    frame, index, style = user32.SetWindowLongW.call_args.args
    assert (frame.value, index, style) == (0x2A, -20, 0x08000088)
    assert [call.args[0].value for call in user32.SetForegroundWindow.call_args_list] == handed_back


def test_macos_lets_tk_start_first_and_gives_back_the_focus():
    system = Mock()
    window = macos_window(system.create, system.appkit, system.give_back)
    steps = [name.rpartition(".")[2] for name, _, _ in system.mock_calls]
    order = ["frontmostApplication", "create", "sharedApplication", "activateWithOptions_"]
    assert [step for step in steps if step in order] == order
    assert window.tk.call.call_args.args[-2:] == ("help", "noActivates")


def test_macos_maps_the_window_once_before_it_gives_back_the_focus():
    system = Mock()
    window = macos_window(system.create, system.appkit, system.give_back)
    window.tk.call.return_value = "aqua"
    for _ in range(2):
        show_window(window, Rect(0, 0, 9, 9))
        hide_window(window)
    steps = [name.rpartition(".")[2] for name, _, _ in system.mock_calls]
    order = ["deiconify", "update", "activateWithOptions_"]
    assert [step for step in steps if step in (*order, "withdraw", "lift")] == order
    assert [call.args[1] for call in window.attributes.call_args_list] == [0, 1, 0, 1, 0]


def test_macos_gives_back_the_keys_after_each_click():
    system = Mock()
    event, handler = macos_window(system.create, system.appkit, system.give_back).bind.call_args.args
    handler(None)
    assert (event, system.give_back.call_count) == ("<ButtonRelease>", 1)


def test_macos_takes_ctrl_c_back_from_tk():
    handler = signal.getsignal(signal.SIGINT)
    macos_window(lambda: Mock(replaced=signal.signal(signal.SIGINT, signal.SIG_IGN)), Mock(), Mock())
    assert signal.getsignal(signal.SIGINT) is handler


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_sentence():
    with pytest.raises(StoppedError, match=r"cannot open a window \(no display name.*desktop session"):
        Panel()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems are out of bounds for tests")
def test_no_tkinter_is_one_sentence(monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    with pytest.raises(StoppedError, match="python3-tk"):
        Panel()
