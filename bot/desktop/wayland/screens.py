"""The shared monitors, in the desktop's logical coordinates. At 125% a frame has 1.25 pixels to each unit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import cv2
import numpy as np

from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.wayland.consent import Consent
from bot.desktop.wayland.portal import SCREEN_CAST, Portal
from bot.desktop.wayland.stream import Stream
from bot.errors import StoppedError
from vision.geometry import Box, Pixels

# Plasma before 6.6 does not say where its monitors are. Laid out apart, each keeps all four corners for the
# fail-safe, whatever their real order.
_GAP = 100


@dataclass(frozen=True)
class SharedMonitor:
    node: int
    rect: Rect
    stream: Stream
    size: tuple[int, int]
    """In pixels."""

    @property
    def scale(self) -> float:
        return self.size[0] / self.rect.width

    def pointer(self) -> Point | None:
        if (place := self.stream.pointer) is None:
            return None
        x, y = (int(pixel / self.scale) for pixel in place)
        point = Point(self.rect.x + x, self.rect.y + y)
        return point if self.rect.contains(point) else None

    def crop(self, rect: Rect) -> Pixels:
        if self.stream.size != self.size:
            raise StoppedError("The shared screen has changed its size; run this again.")
        return self.stream.crop(_scaled(rect, self.rect, self.scale))


class SharedScreens:
    def __init__(self, portal: Portal, consent: Consent) -> None:
        self._portal = portal
        self._session = consent.session
        self.monitors: list[SharedMonitor] = []
        for node, properties in consent.streams:
            (remote,) = portal.call(SCREEN_CAST, "OpenPipeWireRemote", "oa{sv}", consent.session, {})
            stream = Stream(remote.to_raw_fd(), node)
            beside = max((monitor.rect.right + _GAP for monitor in self.monitors), default=0)
            _, position = properties.get("position", ("(ii)", (beside, 0)))
            _, size = properties.get("size", ("(ii)", stream.size))
            self.monitors.append(SharedMonitor(node, Rect(*position, *size), stream, stream.size))

    @contextmanager
    def still_shared(self) -> Iterator[None]:
        """Whatever fails once sharing has ended, that is the cause to give."""
        self._require_shared()
        try:
            yield
        except StoppedError:
            self._require_shared()
            raise

    def grab(self, rect: Rect) -> Frame:
        with self.still_shared():
            main = max(self.monitors, key=lambda monitor: monitor.rect.overlap(rect).area)
            if main.rect.overlap(rect) == rect:
                return Frame(main.crop(rect), rect)
            whole = _scaled(rect, rect, main.scale)
            pixels = np.zeros((whole.height, whole.width, 3), np.uint8)
            for monitor in self.monitors:
                if (part := monitor.rect.overlap(rect)).area:
                    x, y, width, height = _scaled(part, rect, main.scale)
                    pixels[y : y + height, x : x + width] = cv2.resize(monitor.crop(part), (width, height))
            return Frame(pixels, rect)

    def pointer(self) -> Point | None:
        self._require_shared()
        return next(filter(None, (monitor.pointer() for monitor in self.monitors)), None)

    def close(self) -> None:
        for monitor in self.monitors:
            monitor.stream.close()

    def _require_shared(self) -> None:
        if self._portal.has_closed(self._session) or any(each.stream.has_ended for each in self.monitors):
            raise StoppedError("Sharing the screen was stopped; run this again to go on.")


def _scaled(rect: Rect, within: Rect, scale: float) -> Box:
    left, right = (round((x - within.x) * scale) for x in (rect.x, rect.right))
    top, bottom = (round((y - within.y) * scale) for y in (rect.y, rect.bottom))
    return Box(left, top, right - left, bottom - top)
