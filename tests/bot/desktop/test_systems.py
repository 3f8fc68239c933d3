"""What all systems share: the choice of backend, signals, and telling our input from the user's."""

import errno
import os
import signal
import tempfile
from types import SimpleNamespace

import pytest

from bot.app.annotations import prepare_targets
from bot.config import user_config_path
from bot.desktop.display import KEEP_OFF, System, current_system
from bot.desktop.echoes import Echoes
from bot.desktop.opening import has_desktop, open_desktop
from bot.desktop.signals import STOPPING, uninterrupted
from bot.errors import StoppedError, UsageError


@pytest.mark.parametrize(
    ("environment", "platform", "system"),
    [
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "linux", System.WAYLAND),
        ({"DISPLAY": ":0", "XDG_SESSION_TYPE": "wayland"}, "linux", System.WAYLAND),
        ({"DISPLAY": ":0"}, "linux", System.X11),
        ({"DISPLAY": ":0"}, "darwin", System.MACOS),
        ({}, "win32", System.WINDOWS),
    ],
)
def test_the_session_chooses_the_backend(environment, platform, system):
    assert current_system(environment, platform) is system
    with pytest.raises(StoppedError, match=KEEP_OFF):
        current_system(environment | {KEEP_OFF: "1"}, platform)


def test_tests_reach_neither_the_desktop_nor_the_settings():
    assert not has_desktop()
    with pytest.raises(StoppedError, match="no display"):
        open_desktop(hands=False, say=pytest.fail)
    assert not user_config_path().exists()


@pytest.mark.parametrize("number", STOPPING)
def test_a_signal_in_the_middle_of_a_key_lets_it_come_up(number):
    steps = []
    before = signal.signal(number, lambda *_: steps.append("stop"))
    try:
        with uninterrupted():
            with uninterrupted():
                signal.raise_signal(number)
            steps.append("up")
    finally:
        signal.signal(number, before)
    assert steps == ["up", "stop"]


def test_an_echo_that_never_comes_hides_nothing_for_long():
    now = 0.0
    echoes = Echoes(lambda: now)
    echoes.expect(2)
    echoes.expire()
    assert echoes.claim()
    now = 5.0
    echoes.expire()
    assert not echoes.claim()


def test_a_folder_that_windows_will_not_write_in_is_tried_once(monkeypatch, tmp_path):
    tries = []

    def refuse(*arguments, **_):
        tries.append(arguments)
        assert len(tries) == 1
        raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        patch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        with pytest.raises(UsageError, match="Access is denied"):
            prepare_targets(["shot.png"], tmp_path)
