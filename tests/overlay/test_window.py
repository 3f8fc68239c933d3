"""The Windows and macOS paths, against stand-ins for their interfaces."""

import sys
from unittest.mock import Mock

import pytest

from bot.errors import StoppedError
from bot.overlay import Panel
from bot.overlay.window import macos_window, windows_window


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
    window = macos_window(system.create, system.appkit)
    steps = [name.rpartition(".")[2] for name, _, _ in system.mock_calls]
    order = ["frontmostApplication", "create", "sharedApplication", "activateWithOptions_"]
    assert [step for step in steps if step in order] == order
    assert window.tk.call.call_args.args[-2:] == ("help", "noActivates")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_sentence():
    with pytest.raises(StoppedError, match=r"cannot open a window \(no display name.*desktop session"):
        Panel()


def test_no_tkinter_is_one_sentence(monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    with pytest.raises(StoppedError, match="python3-tk"):
        Panel()
