"""Works out from Quartz's list of windows, front first, where a key or a click would go."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import NoWindow, WindowId

_ORDINARY_LAYER, _MODAL_LAYER, _DOCK_LAYER, _MENU_LAYER = 0, 8, 20, 101
# These take the keys without coming to the front. Their layers also hold panels that take none.
_LAUNCHERS = frozenset({"spotlight", "alfred", "raycast", "launchbar"})
# In points. Nothing this low has room to type in: menu bar items, sharing badges, link bubbles.
_BADGE_HEIGHT = 40
_TOOLBAR_SHARE = 1 / 3


@dataclass(frozen=True)
class Window:
    number: int
    layer: int
    process: int
    program: str
    title: str
    rect: Rect


def front(windows: Sequence[Window]) -> Window | None:
    """The window that has the keys, if its program is the active one or it `takes_keys`."""
    for window in windows:
        if takes_keys(window) or (window.layer == _ORDINARY_LAYER and not _is_badge(window)):
            return _host(window, windows)
    return None


def window_at(windows: Sequence[Window], point: Point) -> WindowId:
    for window in windows:
        # The Dock and Notification Center keep clear windows over the whole screen, which clicks go through.
        is_solid = _ORDINARY_LAYER <= window.layer < _DOCK_LAYER or takes_keys(window)
        if is_solid and window.rect.contains(point):
            return _host(window, windows).number
    return NoWindow.NONE


def _is_badge(window: Window) -> bool:
    return window.rect.height <= _BADGE_HEIGHT


def takes_keys(window: Window) -> bool:
    is_panel = window.layer in (_MODAL_LAYER, _MENU_LAYER) or window.program in _LAUNCHERS
    return is_panel and not _is_badge(window)


def _host(window: Window, windows: Sequence[Window]) -> Window:
    """The window itself, or the one that it is a part of: in full screen a toolbar is listed on its own."""
    hosts = (other for other in windows if other.process == window.process and _is_part(window, other))
    return max(hosts, key=lambda host: bool(host.title), default=window)


def _is_part(part: Window, host: Window) -> bool:
    strip, whole = part.rect, host.rect
    if part.title or part.layer != host.layer or strip.height > whole.height * _TOOLBAR_SHARE:
        return False
    is_toolbar = (strip.x, strip.width) == (whole.x, whole.width) and strip.y <= whole.y
    return is_toolbar or (_is_badge(part) and strip.overlap(whole).area > 0)
