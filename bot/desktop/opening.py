"""Chooses the backend for this session."""

from collections.abc import Callable

from bot.desktop.display import System, current_system
from bot.desktop.interface import Desktop
from bot.errors import StoppedError


def open_desktop(*, hands: bool, say: Callable[[str], None]) -> Desktop:
    """The user's desktop, to type on or only to watch. The caller closes it.

    `say` gets sentences for the user, such as what a consent dialog needs. StoppedError names what is
    missing, be it a display, a permission or consent.
    """
    match current_system():
        case System.X11:
            from bot.desktop.x11.desktop import X11Desktop

            return X11Desktop(hands=hands)
        case System.WAYLAND:
            from bot.desktop.wayland.desktop import WaylandDesktop

            return WaylandDesktop(hands=hands, say=say)
        case System.WINDOWS:
            from bot.desktop.windows.desktop import open_windows

            return open_windows(hands=hands)
        case System.MACOS:
            from bot.desktop.mac.desktop import open_mac

            return open_mac(hands=hands)


def has_desktop() -> bool:
    """Whether the user has a desktop that can be reached. It asks for no consent or permission."""
    try:
        if current_system() is System.WAYLAND:
            from bot.desktop.wayland.portal import Portal

            Portal().close()
        else:
            from bot.desktop.screen import Screen

            Screen().close()
    except StoppedError:
        return False
    return True
