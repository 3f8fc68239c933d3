"""A headless GNOME on Wayland, with a home, a bus and portals of its own."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from scripts.desktops.common import wait_for

PACKAGES = (
    *("gnome-shell", "xdg-desktop-portal-gnome", "at-spi2-core", "librsvg2-common"),
    *("dbus-daemon", "pipewire", "wireplumber", "xwayland"),
)
_SHELL = DBusAddress("/org/gnome/Shell", "org.gnome.Shell", "org.gnome.Shell")
_INPUT = "org.gnome.Mutter.RemoteDesktop"
_DISPLAYS = "org.gnome.Mutter.DisplayConfig"
_SHIFT = 0xFFE1
_SWITCH, _BUTTON = 7, 43
_SETTINGS = {
    "org/gnome/desktop/interface": "enable-animations=false",
    "org/gnome/desktop/notifications": "show-banners=false",
    "org/gnome/desktop/session": "idle-delay=uint32 0",
    "org/gnome/mutter": "experimental-features=['scale-monitor-framebuffer']",
}


def call(bus: Any, address: Any, method: str, signature: str = "", *arguments: object) -> Any:
    return unwrap_msg(
        bus.send_and_get_reply(new_method_call(address, method, signature, arguments), timeout=60)
    )


class Gnome:
    def __init__(self, home: Path, stack: contextlib.ExitStack) -> None:
        self._home = home
        self._stack = stack
        self._group = 0
        bus = f"unix:path={home}/bus"
        # Built from nothing, so that no variable leads to the user's own session.
        self.env = {
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(home)),
            **dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), bus),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "XDG_CURRENT_DESKTOP": "GNOME",
            "XDG_SESSION_TYPE": "wayland",
            "WAYLAND_DISPLAY": "wayland-0",
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }

    def spawn(self, *argv: str, **options: Any) -> "subprocess.Popen[str]":
        """Start a program here. It ends with the desktop, as does all that the bus starts."""
        options = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | options
        process = subprocess.Popen(argv, env=self.env, process_group=self._group, text=True, **options)
        if not self._group:
            self._group = process.pid
            self._stack.callback(self._end)
        return process

    def start(self, scale: float, *, xwayland: bool) -> None:
        keyfile = self._home / ".config/glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text("".join(f"[{group}]\n{line}\n" for group, line in _SETTINGS.items()))
        self.spawn("dbus-daemon", "--session", f"--address={self.env['DBUS_SESSION_BUS_ADDRESS']}")
        wait_for("the bus", (self._home / "bus").exists)
        self.spawn("pipewire")
        wait_for("PipeWire", (self._home / "pipewire-0").exists)
        self.spawn("wireplumber")
        log = self._home / "shell.log"
        with log.open("w") as output:
            flags = ("--headless", "--wayland", "--virtual-monitor=1600x1000", *["--no-x11"] * (not xwayland))
            self.spawn("gnome-shell", *flags, stdout=output, stderr=output)
        wait_for("GNOME Shell", lambda: "GNOME Shell started" in log.read_text())
        if xwayland:
            self.env["DISPLAY"] = re.findall(r"public X11 display (:\d+)", log.read_text())[0]
            self.env["XAUTHORITY"] = str(next(self._home.glob(".mutter-Xwaylandauth.*")))
        self.bus = self._stack.enter_context(open_dbus_connection(self.env["DBUS_SESSION_BUS_ADDRESS"]))
        self.bus.send_and_get_reply(Properties(_SHELL).set("OverviewActive", "b", False))
        self._set_scale(scale)
        self._plug_in()

    def _set_scale(self, scale: float) -> None:
        displays = DBusAddress("/" + _DISPLAYS.replace(".", "/"), _DISPLAYS, _DISPLAYS)
        serial, (monitor,), *_ = call(self.bus, displays, "GetCurrentState")
        connector, mode = monitor[0][0], monitor[1][0][0]
        layout = [(0, 0, scale, 0, True, [(connector, mode, {})])]
        call(self.bus, displays, "ApplyMonitorsConfig", "uua(iiduba(ssa{sv}))a{sv}", serial, 1, layout, {})

    def _plug_in(self) -> None:
        """A headless seat has no keyboard or pointer, and windows miss the first input of a new one."""
        (path,) = call(self.bus, DBusAddress("/" + _INPUT.replace(".", "/"), _INPUT, _INPUT), "CreateSession")
        devices = DBusAddress(path, _INPUT, _INPUT + ".Session")
        call(self.bus, devices, "Start")
        for is_down in (True, False):
            call(self.bus, devices, "NotifyKeyboardKeysym", "ub", _SHIFT, is_down)
        call(self.bus, devices, "NotifyPointerMotionRelative", "dd", 100, 300)

    def _end(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._group, signal.SIGTERM)
            # The document portal has a folder to unmount.
            time.sleep(2)
            os.killpg(self._group, signal.SIGKILL)


@contextlib.contextmanager
def private_gnome(scale: float, *, xwayland: bool) -> Iterator[Gnome]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, contextlib.ExitStack() as stack:
        gnome = Gnome(Path(home), stack)
        gnome.start(scale, xwayland=xwayland)
        yield gnome


def give_consent(gnome: Gnome) -> None:
    """Wait for the portal's dialog, and work it as a screen reader's user would."""
    (address,) = call(gnome.bus, DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus"), "GetAddress")
    with open_dbus_connection(address) as bus:
        for role, label in ((_SWITCH, "Allow remote interaction"), (_BUTTON, "Share")):
            owner, path = wait_for(label, partial(_find, bus, role, label))
            call(bus, DBusAddress(path, owner, "org.a11y.atspi.Action"), "DoAction", "i", 0)


def _find(bus: Any, role: int, label: str) -> tuple[str, str] | None:
    nodes = [("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")]
    with contextlib.suppress(DBusErrorResponse):
        while nodes:
            owner, path = nodes.pop()
            node = DBusAddress(path, owner, "org.a11y.atspi.Accessible")
            ((_, name),) = unwrap_msg(bus.send_and_get_reply(Properties(node).get("Name"), timeout=60))
            if label in name and call(bus, node, "GetRole") == (role,):
                return owner, path
            if name != "gnome-shell":
                nodes += call(bus, node, "GetChildren")[0]
    return None
