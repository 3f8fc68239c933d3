"""Which kind of desktop this session has, if any."""

import os
import sys
from collections.abc import Mapping
from enum import Enum

from bot.errors import StoppedError

KEEP_OFF = "WORDLEBOT_NO_DESKTOP"
"""Set this variable to keep the bot off the desktop. Windows and macOS have no DISPLAY to unset."""


class System(Enum):
    X11 = "X11"
    WAYLAND = "Wayland"
    WINDOWS = "Windows"
    MACOS = "macOS"


class WatchOnlyError(StoppedError):
    """This desktop can be watched, but not typed on."""


def current_system(environment: Mapping[str, str] = os.environ, platform: str = sys.platform) -> System:
    """Raises StoppedError if there is no desktop. It connects to nothing."""
    if environment.get(KEEP_OFF):
        raise StoppedError(f"There is no display to use while {KEEP_OFF} is set; unset it.")
    if platform == "win32":
        return System.WINDOWS
    if platform == "darwin":
        return System.MACOS
    # Xwayland sets DISPLAY too, but shows only its own windows.
    if environment.get("WAYLAND_DISPLAY") or environment.get("XDG_SESSION_TYPE") == "wayland":
        return System.WAYLAND
    if environment.get("DISPLAY"):
        return System.X11
    raise StoppedError(
        "There is no display (DISPLAY is not set); "
        "run this in a desktop session, or try `wordlebot demo --headless`."
    )


def desktop_is(name: str) -> bool:
    """Whether this Linux session is of that desktop, such as "kde"."""
    return name in os.environ.get("XDG_CURRENT_DESKTOP", "").lower().split(":")


def unreachable(cause: object) -> StoppedError:
    name = os.environ.get("DISPLAY")
    what = f"The display {name}" if name else "The screen"
    detail = str(cause).strip().partition("\n")[0].rstrip(".")
    return StoppedError(f"{what} cannot be reached ({detail}); run this in an open desktop session.")
