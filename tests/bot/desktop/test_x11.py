"""The X11 backend, on a display of our own."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bot.desktop.geometry import Point
from bot.desktop.interface import BACKSPACE, ENTER, NoWindow, UserInput
from bot.desktop.opening import open_desktop
from bot.errors import StoppedError
from bot.practice import PrivateDesktop

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "openbox", "xdotool", "setxkbmap"))), reason="needs X11's programs"
)

WINDOW = """
import tkinter as tk
root = tk.Tk(className="Pad")
root.title("Żółw")
root.geometry("300x200+100+100")
root.bind("<Key>", lambda key: key.char and print(key.keysym, flush=True))
# Tk reports the sideways wheel as the usual one with Shift.
root.bind("<Button>", lambda button: print("button", button.num + 2 * (button.state & 1), flush=True))
root.wait_visibility()
root.focus_force()
root.update()
print(root.winfo_rootx(), root.winfo_rooty(), flush=True)
root.mainloop()
"""
INSIDE = Point(200, 200)
KEY = UserInput()


def enter(private, patch):
    for name in ("DISPLAY", "XAUTHORITY"):
        patch.setenv(name, private.env[name])
    # pyautogui connects as it is imported.
    for name in [name for name in sys.modules if name.startswith("pyautogui")]:
        del sys.modules[name]


@pytest.fixture(scope="module")
def private():
    with PrivateDesktop((640, 480)) as private:
        yield private


@pytest.fixture(scope="module")
def window(private):
    process = private.spawn([sys.executable, "-c", WINDOW], stdout=subprocess.PIPE, text=True)
    with process.stdout as lines:
        yield Point(*map(int, next(lines).split())), map(str.strip, lines)


@pytest.fixture
def desktop(private, window, monkeypatch):
    enter(private, monkeypatch)
    desktop = open_desktop(hands=True, say=print)
    yield desktop
    desktop.close()


def run(command):
    subprocess.run(command.split(), check=True)


def test_it_describes_the_focused_window(desktop, window):
    while desktop.focused() != desktop.window_at(INSIDE):
        time.sleep(0.01)
    info = desktop.describe(desktop.focused())
    assert (Point(info.rect.x, info.rect.y), info.rect.width, info.rect.height) == (window[0], 300, 200)
    assert (info.title, info.program) == ("Żółw", "pad")
    assert desktop.window_at(Point(630, 470)) is NoWindow.NONE
    assert desktop.describe(0x1FFFFFF) is None


def test_it_activates_a_window_that_another_has_covered(desktop, private):
    def becomes(is_so):
        deadline = time.monotonic() + 30
        while not is_so() and time.monotonic() < deadline:
            time.sleep(0.01)
        return is_so()

    ours = desktop.window_at(INSIDE)
    other = private.spawn([sys.executable, "-c", WINDOW], stdout=subprocess.PIPE)
    with other.stdout as lines:
        next(lines)
    assert becomes(lambda: ours != desktop.focused() == desktop.window_at(INSIDE))
    desktop.hands.activate(ours)
    assert becomes(lambda: ours == desktop.focused() == desktop.window_at(INSIDE))
    other.terminate()
    desktop.hands.activate(0x1FFFFFF)


def test_it_does_not_hear_itself(desktop, window):
    desktop.hands.click(INSIDE)
    for key in ("a", "a", BACKSPACE, ENTER):
        desktop.hands.press(key)
    desktop.hands.scroll(INSIDE, 1)
    desktop.hands.scroll(INSIDE, 1, is_sideways=True)
    expected = ["button 1", "a", "a", "BackSpace", "Return", "button 5", "button 7"]
    assert [next(window[1]) for _ in expected] == expected
    assert desktop.user_input() == ()
    assert desktop.pointer() == INSIDE


def test_it_hears_others_at_once_among_its_own_keys(desktop, window):
    run("xdotool key a mousemove 210 220 click 1 click 4")
    desktop.hands.press("a")
    run("xdotool key a")
    assert desktop.user_input() == (KEY, UserInput(Point(210, 220)), KEY, KEY)
    assert desktop.user_input() == ()
    assert [next(window[1]) for _ in range(5)] == ["a", "button 1", "button 4", "a", "a"]


@pytest.mark.parametrize(
    ("layout", "letter", "keysym", "lacking"),
    [("pl", "ą", "aogonek", "я"), ("ru,us", "я", "Cyrillic_ya", "z"), ("fr", "a", "a", "я")],
)
def test_it_types_by_the_layout_that_is_active_now(desktop, window, layout, letter, keysym, lacking):
    run(f"setxkbmap {layout}")
    try:
        assert desktop.hands.can_type(letter)
        assert not desktop.hands.can_type(lacking)
        desktop.hands.press(letter)
        assert next(window[1]) == keysym
        assert desktop.user_input() == ()
    finally:
        run("setxkbmap us")


@pytest.mark.parametrize("family", [b"\x01\x00", b"\xff\xff"])
def test_it_accepts_an_authority_file_with_no_display_number(private, monkeypatch, tmp_path, family):
    enter(private, monkeypatch)
    cookie = Path(private.env["XAUTHORITY"]).read_bytes()[-16:]
    fields = (os.uname().nodename.encode(), b"", b"MIT-MAGIC-COOKIE-1", cookie)
    (tmp_path / "gdm").write_bytes(family + b"".join(len(field).to_bytes(2) + field for field in fields))
    monkeypatch.setenv("XAUTHORITY", str(tmp_path / "gdm"))
    desktop = open_desktop(hands=True, say=print)
    assert desktop.pointer() is not None
    desktop.close()


def test_it_opens_with_the_values_that_python_xlib_gives(private, monkeypatch):
    from bot.desktop.x11 import connection, desktop

    enter(private, monkeypatch)
    (name, *rest), cookie = desktop.get_display(None), connection._cookie
    monkeypatch.setattr(desktop, "get_display", lambda _: (name, "unix", *rest))
    monkeypatch.setattr(
        connection, "_cookie", lambda file, kind, host, n: cookie(file, kind, host.encode(), n)
    )
    opened = open_desktop(hands=True, say=print)
    assert (opened.name, opened.pointer() is None) == (f"x11-{private.env['DISPLAY'][1:]}", False)
    opened.close()


def test_a_display_that_is_gone_stops_every_call(monkeypatch):
    with PrivateDesktop((64, 64)) as private:
        enter(private, monkeypatch)
        desktop = open_desktop(hands=True, say=print)
    calls = [desktop.user_input, desktop.focused, lambda: desktop.grab(desktop.monitors[0])]
    for call in [*calls, lambda: desktop.hands.press("a"), lambda: desktop.hands.point_at(Point(9, 9))]:
        with pytest.raises(StoppedError, match="cannot be reached"):
            call()
    desktop.close()
