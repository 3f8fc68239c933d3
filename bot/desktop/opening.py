"""Chooses the backend for this session."""

from collections.abc import Callable

from bot.desktop.display import require_display
from bot.desktop.interface import Desktop


def open_desktop(*, hands: bool, say: Callable[[str], None]) -> Desktop:
    """The user's desktop, to type on or only to watch. The caller closes it.

    `say` gets sentences for the user, such as what a consent dialog needs. StoppedError names what is
    missing, be it a display, a permission or consent.
    """
    require_display()
    from bot.desktop.x11.desktop import X11Desktop

    return X11Desktop(hands=hands)
