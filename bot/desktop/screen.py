"""Screen capture through mss, and where on the monitors to look."""

import contextlib
import sys
from typing import cast

import cv2
import mss
import numpy as np

from bot.desktop.display import unreachable
from bot.desktop.geometry import Frame, Rect
from bot.errors import UsageError
from vision.geometry import Pixels


class Screen:
    """The monitors. Make it before the keyboard: on Windows the first to set DPI awareness wins."""

    def __init__(self) -> None:
        if sys.platform == "darwin":
            from mss import darwin

            # The default halves a Retina capture, which blurs small letters.
            darwin.IMAGE_OPTIONS = 0
        if sys.platform == "win32":
            from mss.windows import gdi

            # That flag makes the pointer flicker, and since Windows 8 every window is captured without it.
            gdi.CAPTUREBLT = 0
        try:
            self._mss = mss.MSS()
            listed = self._mss.monitors[1:] or self._mss.monitors
        except mss.ScreenShotError as error:
            raise unreachable(error) from error
        self.monitors = tuple(Rect(m["left"], m["top"], m["width"], m["height"]) for m in listed)

    def grab(self, rect: Rect) -> Frame:
        """Capture a rectangle, which must lie on the monitors."""
        try:
            shot = self._mss.grab({"left": rect.x, "top": rect.y, "width": rect.width, "height": rect.height})
        except (mss.ScreenShotError, AssertionError) as error:
            raise unreachable(error) from error
        raw = np.frombuffer(shot.raw, np.uint8).reshape(shot.height, shot.width, -1)
        return Frame(cast(Pixels, cv2.cvtColor(raw, cv2.COLOR_BGRA2BGR)), rect)

    def close(self) -> None:
        with contextlib.suppress(mss.ScreenShotError):
            self._mss.close()


def search_areas(monitors: tuple[Rect, ...], monitor: int | None, region: Rect | None) -> tuple[Rect, ...]:
    """Where to look for a board: one area a monitor, since each can have its own scale."""
    if monitor is not None:
        if monitor > len(monitors):
            raise UsageError(f"There is no monitor {monitor}; choose one from 1 to {len(monitors)}.")
        monitors = (monitors[monitor - 1],)
    # Mirrored monitors would show every board twice.
    areas = dict.fromkeys(area.overlap(region or area) for area in monitors)
    visible = tuple(area for area in areas if area.area)
    if not visible:
        whole = monitors[0].union(*monitors)
        raise UsageError(
            f"The region is off the screen; give one inside {whole.x},{whole.y},{whole.width},{whole.height}."
        )
    return visible
