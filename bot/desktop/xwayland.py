"""Where a place on a shared Wayland monitor is for an X11 program, such as the overlay.

GNOME 50 and Plasma multiply all of Xwayland's coordinates by one scale. Hyprland's portal puts every monitor
at 0,0 and gives its size in pixels.
"""

import math
from collections.abc import Sequence
from contextlib import closing

from bot.desktop.display import System, current_system, desktop_is
from bot.desktop.geometry import Rect
from bot.desktop.screen import Screen

_ROUNDING = 4
"""In pixels: each side rounds a fractional scale in its own way."""


def xwayland_monitors() -> tuple[Rect, ...]:
    """The monitors as X11 programs see them, if this is Wayland."""
    if current_system() is not System.WAYLAND:
        return ()
    with closing(Screen()) as screen:
        return screen.monitors


def counterpart(shared: Rect, monitors: Sequence[Rect]) -> Rect:
    """The one of `monitors` that is the shared monitor, or that itself if there are none."""
    has_places = not desktop_is("hyprland")

    def unlikeness(monitor: Rect) -> tuple[bool | float, ...]:
        scale = monitor.width / shared.width
        is_same_shape = abs(shared.height * scale - monitor.height) <= _ROUNDING
        distance = math.hypot(shared.x * scale - monitor.x, shared.y * scale - monitor.y)
        is_same_place = has_places and scale >= 1 and distance <= _ROUNDING
        return not is_same_shape, not is_same_place, scale != 1, has_places != (scale >= 1), distance

    return min(monitors, key=unlikeness, default=shared)


def carried(rect: Rect, source: Rect, target: Rect) -> Rect:
    """The rectangle that lies on the monitor `target` as `rect` lies on `source`."""
    scale = target.width / source.width
    x, y, width, height = (
        round(scale * value) for value in (rect.x - source.x, rect.y - source.y, rect.width, rect.height)
    )
    return Rect(target.x + x, target.y + y, width, height)
