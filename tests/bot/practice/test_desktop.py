import os
import select
import subprocess
import sys
from pathlib import Path

import pytest

from bot.errors import StoppedError
from bot.practice import PrivateDesktop
from bot.practice.browser import browser_command

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("live")]

CONNECT = [
    sys.executable,
    "-c",
    "import Xlib.display; print(Xlib.display.Display().screen().width_in_pixels)",
]


def test_only_its_own_programs_can_connect_and_none_outlives_it(monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    with PrivateDesktop((640, 480)) as desktop:
        assert "WAYLAND_DISPLAY" not in desktop.env
        assert desktop.spawn(CONNECT, stdout=subprocess.PIPE).communicate()[0].split()[-1] == b"640"
        assert desktop.spawn(CONNECT, env=desktop.env | {"XAUTHORITY": os.devnull}).wait() != 0
        with pytest.raises(StoppedError, match="Cannot start no-such-program"):
            desktop.spawn(["no-such-program"])
        sleeper = desktop.spawn(["sleep", "600"])
    assert sleeper.poll() is not None
    assert not Path(desktop.env["XAUTHORITY"]).parent.exists()


def test_its_programs_end_even_when_its_owner_is_killed():
    script = """
import os, sys
from bot.practice import PrivateDesktop
PrivateDesktop((640, 480)).__enter__().spawn(["sleep", "600"], stdout=sys.stdout)
os.kill(os.getpid(), 9)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as owner:
        assert owner.wait(60) == -9
        # The pipe closes only when the last program that holds it has gone.
        assert select.select([owner.stdout], [], [], 60)[0]
        assert owner.stdout.read() == b""


def test_a_missing_program_is_named_with_its_package(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with (
        pytest.raises(StoppedError, match="Xvfb is not on the PATH; install the package xvfb"),
        PrivateDesktop(),
    ):
        pass
    with pytest.raises(StoppedError, match="install the package chromium"):
        browser_command(tmp_path)


@pytest.mark.parametrize(("user", "unguarded"), [(0, True), (1000, False)])
def test_the_sandbox_is_off_only_for_root(monkeypatch, tmp_path, user, unguarded):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert ("--no-sandbox" in browser_command(tmp_path)) == unguarded
