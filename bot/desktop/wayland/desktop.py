"""The desktop on Wayland, which tells a program nothing of windows, the focus or the user's own keys."""

import contextlib
from collections.abc import Callable

from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.interface import NoWindow, UserInput, WindowId, WindowInfo
from bot.desktop.lock import one_bot
from bot.desktop.wayland import consent, pipewire
from bot.desktop.wayland.hands import WaylandHands
from bot.desktop.wayland.keymap import keysyms_on_layouts
from bot.desktop.wayland.portal import Portal
from bot.desktop.wayland.screens import SharedScreens


class WaylandDesktop:
    hears_user = False

    def __init__(self, *, hands: bool, say: Callable[[str], None]) -> None:
        self.hands: WaylandHands | None = None
        with contextlib.ExitStack() as stack:
            portal = stack.enter_context(contextlib.closing(Portal()))
            self.name = f"wayland-{portal.bus_id}"
            pipewire.library()
            # A second bot must give up before its dialog takes the keys from the first.
            with one_bot(self) if hands else contextlib.nullcontext():
                given = consent.ask(portal, hands=hands, say=say)
            self._screens = stack.enter_context(contextlib.closing(SharedScreens(portal, given)))
            self.monitors = tuple(monitor.rect for monitor in self._screens.monitors)
            if hands:
                self.hands = WaylandHands(portal, given.session, self._screens, keysyms_on_layouts())
            self._open = stack.pop_all()

    def grab(self, rect: Rect) -> Frame:
        return self._screens.grab(rect)

    def focused(self) -> WindowId:
        return NoWindow.UNKNOWN

    def window_at(self, point: Point) -> WindowId:
        return NoWindow.UNKNOWN

    def describe(self, window: WindowId) -> WindowInfo | None:
        return None

    def pointer(self) -> Point | None:
        return self._screens.pointer()

    def caps_lock(self) -> bool:
        return False

    def is_anything_held(self) -> bool:
        return False

    def user_input(self) -> tuple[UserInput, ...]:
        return ()

    def close(self) -> None:
        self._open.close()
