"""Whether there is a desktop that can be seen and typed on."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from bot.errors import StoppedError


def display_fault(environment: Mapping[str, str] = os.environ, platform: str = sys.platform) -> str | None:
    """Why this session has no usable desktop, with the cure; None if it seems to have one."""
    if platform in ("win32", "darwin"):
        return None
    if environment.get("WAYLAND_DISPLAY") or environment.get("XDG_SESSION_TYPE") == "wayland":
        return (
            "This is a Wayland session, which lets no program see or type in other windows; "
            "log in to an X11 (Xorg) session, or use `wordlebot read` on a screenshot."
        )
    if not environment.get("DISPLAY"):
        return (
            "There is no display (DISPLAY is not set); "
            "run this in a desktop session, or try `wordlebot demo --headless`."
        )
    return None


def require_display() -> None:
    """Refuse an unusable session, and prepare a usable one for Xlib."""
    if fault := display_fault():
        raise StoppedError(fault)
    authority = Path(os.environ.get("XAUTHORITY") or Path.home() / ".Xauthority")
    if sys.platform not in ("win32", "darwin") and not authority.exists():
        # Xlib insists on this file even when the server asks for no key.
        os.environ["XAUTHORITY"] = os.devnull


def unreachable(cause: object) -> StoppedError:
    name = os.environ.get("DISPLAY")
    what = f"The display {name}" if name else "The screen"
    detail = str(cause).strip().partition("\n")[0].rstrip(".")
    return StoppedError(f"{what} cannot be reached ({detail}); run this in an open desktop session.")
