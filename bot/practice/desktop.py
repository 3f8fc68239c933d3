"""A desktop of our own, on which the bot can type without touching the user's."""

import contextlib
import os
import secrets
import select
import shlex
import shutil
import signal
import socket
import struct
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import Any, Self

from bot.errors import StoppedError
from bot.practice.browser import browser_command, remove_scratch, scratch_folder

_PACKAGES = {"Xvfb": "xvfb", "openbox": "openbox"}
_START_SECONDS = 60
_STOP_SECONDS = 3
_FAMILY_LOCAL = 256
_USER_SESSION = ("WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE", "SESSION_MANAGER")
# Its input closes however we die. It then ends its process group, which holds all that we started.
_WATCHDOG = 'read -r _; trap "" TERM; kill -TERM 0; sleep 1; rm -rf "$0"; kill -KILL 0'


class PrivateDesktop:
    """A context manager for an Xvfb with a window manager. Leaving it ends every program started on it."""

    def __init__(self, size: tuple[int, int] = (1280, 900)) -> None:
        self.size = size
        self.env: dict[str, str] = {}
        """The whole environment for a program that is to use this desktop."""
        self._processes: list[subprocess.Popen[Any]] = []

    def __enter__(self) -> Self:
        _require_programs()
        self._scratch = scratch_folder()
        self._watchdog = subprocess.Popen(
            ["sh", "-c", _WATCHDOG, self._scratch], stdin=subprocess.PIPE, process_group=0
        )
        try:
            self._start_display()
            self._start_window_manager()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        # The display goes last, and gently, so that it removes its socket.
        for process in reversed(self._processes):
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_SECONDS)
        os.killpg(self._watchdog.pid, signal.SIGKILL)
        self._watchdog.communicate()
        while self._processes:
            self._processes.pop().wait()
        remove_scratch(self._scratch)

    def spawn(self, argv: Sequence[str | os.PathLike[str]], **options: Any) -> "subprocess.Popen[Any]":
        """Start a program here. `options` go to Popen; without them it has no input or output."""
        silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        options = {**silent, "env": self.env, **options}
        try:
            process = subprocess.Popen(argv, process_group=self._watchdog.pid, **options)
        except OSError as error:
            raise StoppedError(f"Cannot start {argv[0]} ({error.strerror}); install it.") from error
        self._processes.append(process)
        return process

    def open_browser(
        self,
        url: str,
        position: tuple[int, int] = (0, 0),
        size: tuple[int, int] | None = None,
        scale: float = 1,
        app: bool = False,
        flags: Sequence[str] = (),
    ) -> "subprocess.Popen[Any]":
        """Start Chromium, without waiting for its window.

        `position` and `size` are in screen pixels, and the default fills the screen. `app` leaves out the
        tabs and the address bar.
        """
        x, y, width, height = (round(length / scale) for length in (*position, *(size or self.size)))
        return self.spawn(
            [
                *browser_command(self._scratch),
                "--ozone-platform=x11",
                f"--window-position={x},{y}",
                f"--window-size={width},{height}",
                f"--force-device-scale-factor={scale}",
                *flags,
                f"--app={url}" if app else url,
            ],
        )

    def _start_display(self) -> None:
        authority, cookie = self._scratch / "Xauthority", secrets.token_bytes(16)
        # The server reads only the cookie. Clients also match the number, which is not known yet.
        authority.write_bytes(_authority_entry("0", cookie))
        self.env = {name: value for name, value in os.environ.items() if name not in _USER_SESSION}
        # Practice games stay out of the user's history.
        self.env["XDG_DATA_HOME"] = str(self._scratch)
        screen = "{}x{}x24".format(*self.size)
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen]
        server = self.spawn([*command, "-auth", str(authority)], stdout=subprocess.PIPE)
        assert server.stdout is not None
        with server.stdout as output:
            answered, _, _ = select.select([output], [], [], _START_SECONDS)
            number = output.readline().decode().strip() if answered else ""
        if not number.isdecimal():
            raise StoppedError(f"Xvfb did not start; run `{shlex.join(command)}` to see why.")
        authority.write_bytes(_authority_entry(number, cookie))
        self.env |= {"DISPLAY": f":{number}", "XAUTHORITY": str(authority)}

    def _start_window_manager(self) -> None:
        started = self._scratch / "started"
        manager = self.spawn(
            ["openbox", "--sm-disable", "--startup", shlex.join(["touch", str(started)])],
            env=self.env | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(self._scratch)),
        )
        deadline = time.monotonic() + _START_SECONDS
        while not started.exists():
            if manager.poll() is not None or time.monotonic() > deadline:
                raise StoppedError("openbox did not start; reinstall the package openbox.")
            time.sleep(0.02)


def _require_programs() -> None:
    if sys.platform in ("win32", "darwin"):
        raise StoppedError("A private desktop needs Xvfb, which is for Linux; use your own browser instead.")
    for program, package in _PACKAGES.items():
        if shutil.which(program) is None:
            raise StoppedError(f"{program} is not on the PATH; install the package {package}.")


def _authority_entry(display_number: str, cookie: bytes) -> bytes:
    fields = (socket.gethostname().encode(), display_number.encode(), b"MIT-MAGIC-COOKIE-1", cookie)
    return struct.pack(">H", _FAMILY_LOCAL) + b"".join(struct.pack(">H", len(f)) + f for f in fields)
