"""Compares the game's window with how it was before the last key, and says what nothing explains."""

from collections import deque
from collections.abc import Sequence
from math import inf
from typing import Any

import cv2
import numpy as np

from bot.desktop.geometry import Frame, Rect
from bot.loop import timing
from bot.loop.scene.model import News
from vision.geometry import Box

_LEVELS = 16
# In desktop units.
_CARET_WIDTH, _LEAST_LETTER, _LETTER_GAP, _LEAST_KEY = 2, 5, 7, 16
_CARET_HEIGHTS = range(10, 60)
_PANEL = (1.5, 0.5)
"""Its least width and height, in rows of the board."""
_RING = 4
_SOLID, _CONVEX = 0.75, 0.9
_LEAST_STIRS = 3
_MOST_MOVING = 60
"""The oldest are forgotten, or the tracks of falling snow would come to hide the whole page."""
_PAINTS = (((18, 120, 170), (35, 255, 255)), ((36, 120, 90), (85, 255, 255)))
"""Yellows and greens, in OpenCV's hue, saturation and value. A warning's brown is neither."""
_LEAST_PAINT = 30  # In square desktop units: a small letter.


class Paint:
    """Notices marks that a game shows in a way in which no board can be found."""

    def __init__(self) -> None:
        self._least = self._last = inf

    def mark(self) -> None:
        self._least = self._last

    def has_grown(self, frame: Frame) -> bool:
        hues = cv2.cvtColor(frame.pixels, cv2.COLOR_BGR2HSV)
        painted = sum(
            cv2.countNonZero(cv2.inRange(hues, np.array(low), np.array(high))) for low, high in _PAINTS
        )
        area = painted * frame.rect.area / hues[..., 0].size
        self._least, self._last = min(self._least, area), area
        return area - self._least >= max(_LEAST_PAINT, self._least / 10)


class Witness:
    def __init__(self) -> None:
        self._first: Frame | None = None
        self._before: Any = None
        self._last: Any = None
        self._moving: list[Box] = []
        self._stirs: list[tuple[Box, float]] = []
        self._noticed_at: float | None = None
        self._changed_at = 0.0
        self._lately: deque[tuple[float, Any]] = deque(maxlen=2)
        """Frames that are `timing.LASTING` apart, each with its time."""

    def mark(self) -> None:
        """Compare with the last frame from now on."""
        self._before, self._noticed_at, self._stirs = self._last, None, []

    def news(self, frame: Frame, explained: Sequence[Rect], row_height: int, now: float) -> News:
        size = frame.rect.width, frame.rect.height
        grey: Any = cv2.resize(
            cv2.cvtColor(frame.pixels, cv2.COLOR_BGR2GRAY), size, interpolation=cv2.INTER_AREA
        )
        if self._first is None or self._first.rect != frame.rect:
            self._first, self._before, self._last, self._moving = Frame(grey, frame.rect), grey, grey, []
            self._lately.extend([(now, grey)] * 2)
        if now - self._lately[-1][0] >= timing.LASTING:
            self._lately.append((now, grey))
        known = [*map(self._first.to_pixels, explained), *self._moving]
        last, self._last = self._last, grey
        # What has gone back to its first look, as under a toast that has left, is no news.
        changed = _changes(grey, self._before, known)
        if cv2.countNonZero(changed):
            changed &= _changes(grey, self._first.pixels, ())
        panels, marks, carets = _parts(changed, row_height)
        if not panels and not marks:
            self._noticed_at = None
        elif self._noticed_at is not None and now - self._noticed_at >= timing.ENDLESS:
            marks = self._staying(marks, changed)
        found = [tuple(map(self._first.to_desktop, boxes)) for boxes in (panels, marks, carets)]
        if not panels and not marks:
            return News(carets=found[2])
        stirring = [box for boxes in _parts(_changes(grey, last, known), row_height)[:2] for box in boxes]
        if self._noticed_at is None:
            self._noticed_at = self._changed_at = now
        self._note_stirring(panels + marks, stirring, now)
        return News(found[0], found[1], now - self._noticed_at, now - self._changed_at, found[2])

    def _staying(self, marks: list[Box], changed: Any) -> list[Box]:
        """Writing stays where it came. Snow or confetti is never still, and never twice in one place."""
        fresh = changed & _changes(self._last, self._lately[0][1], ())
        return [box for box in marks if 2 * box.crop(fresh).sum() < box.crop(changed).sum()]

    def _note_stirring(self, news: list[Box], stirring: list[Box], now: float) -> None:
        if restless := [box for box in news if any(box.overlap(other).area for other in stirring)]:
            self._changed_at = now
            self._stirs += [(box, now) for box in restless]
            self._give_up_on([box for box in restless if self._is_endless(box, now)])

    def _is_endless(self, place: Box, now: float) -> bool:
        """One change after a long quiet is news, however long something else has been there."""
        times = {at for box, at in self._stirs if box.overlap(place).area}
        return len(times) >= _LEAST_STIRS and now - min(times) >= timing.ENDLESS

    def _give_up_on(self, places: list[Box]) -> None:
        self._moving = [*self._moving, *(box.padded(_LETTER_GAP) for box in places)][-_MOST_MOVING:]


def _changes(one: Any, other: Any, known: Sequence[Box]) -> Any:
    changed = cv2.threshold(cv2.absdiff(one, other), _LEVELS, 1, cv2.THRESH_BINARY)[1]
    for box in known:
        changed[max(box.y, 0) : max(box.bottom, 0), max(box.x, 0) : max(box.right, 0)] = 0
    return changed


def _parts(changed: Any, row_height: int) -> list[list[Box]]:
    """Panels, marks like writing, and carets. A key that lights up is none of them."""
    x, y, width, height = cv2.boundingRect(changed)
    if not width:
        return [[], [], []]
    ink = np.pad(changed[y : y + height, x : x + width], _LETTER_GAP)
    panels = _panels(ink, row_height)
    words = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((3, _LETTER_GAP), np.uint8))
    small = [box for box, _ in _blobs(words) if not any(box.overlap(panel) == panel for panel in panels)]
    marks = [box for box in small if box.width > _CARET_WIDTH and box.height >= _LEAST_LETTER]
    carets = [box for box in small if box.width <= _CARET_WIDTH and box.height in _CARET_HEIGHTS]
    return [[box.moved(x - _LETTER_GAP, y - _LETTER_GAP) for box in part] for part in (panels, marks, carets)]


def _panels(ink: Any, row_height: int) -> list[Box]:
    """This also rubs the keys that lit up out of the ink."""
    panels = []
    for box, area in _blobs(ink):
        # No letter is so long, and a focus ring is.
        is_long = box.height >= _LEAST_KEY and box.width >= _RING * box.height
        if is_long or (box.width >= _PANEL[0] * row_height and box.height >= _PANEL[1] * row_height):
            panels.append(box)
        elif (
            min(box.width, box.height) >= _LEAST_KEY
            and area >= _SOLID * box.area
            and _is_convex(box.crop(ink))
        ):
            box.crop(ink)[:] = 0
    return panels


def _is_convex(blob: Any) -> bool:
    """A bold letter can be nearly as solid as a key, but it has notches."""
    outlines = cv2.findContours(blob.copy(), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not outlines:
        return True  # It was rubbed out with a key around it.
    outline = max(outlines, key=cv2.contourArea)
    return cv2.contourArea(outline) >= _CONVEX * cv2.contourArea(cv2.convexHull(outline))


def _blobs(mask: Any) -> list[tuple[Box, int]]:
    return [(Box(*row[:4]), row[4]) for row in cv2.connectedComponentsWithStats(mask)[2][1:].tolist()]
