"""Asks the user, through the portal, to share the screen and to allow input."""

import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platformdirs

from bot.desktop.display import WatchOnlyError
from bot.desktop.wayland.portal import REMOTE_DESKTOP, SCREEN_CAST, Options, Portal, PortalError
from bot.errors import StoppedError

_KEYBOARD_AND_POINTER = 3
_MONITOR = 1
_POINTER_AS_METADATA = 4
_UNTIL_REVOKED = 2
_FIRST_VERSION_TO_REMEMBER = {REMOTE_DESKTOP: 2, SCREEN_CAST: 4}
_DIALOG_SECONDS = 120
_WHAT_TO_CHOOSE = {
    REMOTE_DESKTOP: 'turn on "Allow remote interaction", choose the screen with the game, and share it',
    SCREEN_CAST: "choose the screen with the game, and share it",
}


@dataclass(frozen=True)
class Consent:
    session: str
    streams: list[tuple[int, Options]]
    """The PipeWire node of each shared monitor, with its properties."""


def ask(portal: Portal, *, hands: bool, say: Callable[[str], None]) -> Consent:
    interface = REMOTE_DESKTOP if hands else SCREEN_CAST
    _require_offer(portal, hands=hands)
    token = _take_token(interface)
    say(f"{'If' if token else 'When'} your desktop asks, {_WHAT_TO_CHOOSE[interface]}.")
    try:
        session, results = _start(portal, interface, token)
    except PortalError:
        if not token:
            raise
        # A stale token only brings the dialog back, but a damaged one is an error.
        session, results = _start(portal, interface, "")
    if hands and results.get("devices", 0) & _KEYBOARD_AND_POINTER != _KEYBOARD_AND_POINTER:
        raise StoppedError(
            'The screen was shared for viewing only; run this again and turn on "Allow remote interaction", '
            "or use --dry-run."
        )
    streams = results.get("streams")
    # Keys go to whatever covers a shared window, which its stream does not show. A dry run sends none, and
    # the portals that serve only a dry run (Hyprland's, and Sway's older one) call a monitor a window.
    is_window = any(found.get("source_type", ("u", _MONITOR))[1] != _MONITOR for _, found in streams or ())
    if not streams or (hands and is_window):
        raise StoppedError("No whole screen was shared; run this again and choose the screen with the game.")
    if token := results.get("restore_token", ""):
        _keep_token(interface, token)
    return Consent(session, streams)


def _require_offer(portal: Portal, *, hands: bool) -> None:
    if not portal.properties(SCREEN_CAST).get("AvailableSourceTypes", 0) & _MONITOR:
        raise StoppedError(
            "This Wayland desktop has no portal that shares the screen; "
            "install xdg-desktop-portal and its backend for your desktop."
        )
    devices = portal.properties(REMOTE_DESKTOP).get("AvailableDeviceTypes", 0)
    # Without the pointer's place there is no fail-safe, and no check on a click.
    if hands and not (devices & _KEYBOARD_AND_POINTER == _KEYBOARD_AND_POINTER and _reports_pointer(portal)):
        raise WatchOnlyError(
            "This Wayland desktop's portal shares the screen but not the keyboard and pointer; "
            "use `wordlebot play --dry-run`, and type its advice yourself."
        )


def _reports_pointer(portal: Portal) -> bool:
    return bool(portal.properties(SCREEN_CAST).get("AvailableCursorModes", 0) & _POINTER_AS_METADATA)


def _start(portal: Portal, interface: str, token: str) -> tuple[str, dict[str, Any]]:
    remember: Options = {}
    if portal.properties(interface).get("version", 1) >= _FIRST_VERSION_TO_REMEMBER[interface]:
        remember["persist_mode"] = ("u", _UNTIL_REVOKED)
        if token:
            remember["restore_token"] = ("s", token)
    sources: Options = {"types": ("u", _MONITOR), "multiple": ("b", True)}
    if _reports_pointer(portal):
        sources["cursor_mode"] = ("u", _POINTER_AS_METADATA)
    if interface == REMOTE_DESKTOP:
        devices: Options = {"types": ("u", _KEYBOARD_AND_POINTER)}
        steps = [(interface, "SelectDevices", devices | remember), (SCREEN_CAST, "SelectSources", sources)]
    else:
        steps = [(interface, "SelectSources", sources | remember)]
    # Some portals show their dialog at the choice of sources, and others at the start.
    if (session := portal.create_session(interface)) and all(
        portal.request(owner, method, "o", session, options=options, seconds=_DIALOG_SECONDS) is not None
        for owner, method, options in steps
    ):
        results = portal.request(interface, "Start", "os", session, "", options={}, seconds=_DIALOG_SECONDS)
        if results is not None:
            return session, results
    raise StoppedError(f"Sharing the screen was declined; run this again, {_WHAT_TO_CHOOSE[interface]}.")


def _token_path(interface: str) -> Path:
    return platformdirs.user_state_path("wordlebot", appauthor=False) / f"{interface}.token"


def _take_token(interface: str) -> str:
    """A token serves once."""
    token = ""
    with contextlib.suppress(OSError):
        token = _token_path(interface).read_text(encoding="ascii", errors="replace").strip()
        _token_path(interface).unlink()
    return token if token.isprintable() else ""


def _keep_token(interface: str, token: str) -> None:
    """Whoever has the token can see and type without asking. If it cannot be kept, the dialog comes again."""
    path = _token_path(interface)
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(token)
