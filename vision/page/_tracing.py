"""Splitting a picture into panels, which are plain rectangles, and the marks that are drawn on them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.page._boxes import encloses

INK = 24
"""The least step in colour, in levels of one channel, at the edge of a letter or an icon."""

_FLAT = (3, 12)
"""The most that a panel's colour steps between pixels: if it is solid, and if the page shows through."""
_LEAST_PANEL = 12
_LARGE_PANEL = 110  # No letter is as tall, in pixels.
_LOW_FRAMES = range(14, 34)  # The heights of buttons whose label may touch their border.
_MOST_MARKS = 4000  # A page of small print has fewer; the rest are a photograph's grain.
_PAIR = np.ones((2, 2), np.uint8)


@dataclass(frozen=True)
class Tracing:
    pixels: Pixels
    grey: Any
    steps: Any
    """How much the colour changes at each pixel."""
    panels: list[Box]
    """Smallest first."""
    marks: list[Box]
    """Letters, words whose letters touch, icons and rules."""

    @property
    def frame(self) -> Box:
        return Box(0, 0, self.grey.shape[1], self.grey.shape[0])


def trace(pixels: Pixels) -> Tracing:
    blue, green, red = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, _PAIR))
    steps = cv2.max(cv2.max(blue, green), red)
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    inked: Any = cv2.threshold(steps, INK, 1, cv2.THRESH_BINARY)[1]
    panels, marks = _panels(steps), _outlined(inked)
    for frame in [mark for mark in marks if _is_low_frame(mark.crop(inked))]:
        if found := _face_and_label(grey, frame):
            panels = [*(panel for panel in panels if not encloses(frame, panel)), found[0]]
            marks = [*(mark for mark in marks if not encloses(frame, mark)), found[1]]
    panels += [mark.padded(-2) for mark in marks if _is_notched_frame(mark.crop(inked))]
    is_frame = _within(panels, marks).any(axis=0).tolist()
    # A step is marked on the pixel after it, so an outline ends one pixel past its ink.
    marks = [
        Box(mark.x, mark.y, max(mark.width - 1, 1), max(mark.height - 1, 1))
        for mark, frames in zip(marks, is_frame, strict=True)
        if not frames
    ]
    return Tracing(pixels, grey, steps, sorted(panels, key=lambda panel: panel.area), marks)


def hosts_of(boxes: list[Box], panels: list[Box]) -> list[int]:
    """For each box, the place of the smallest panel around it, or the number of panels if there is none."""
    if not boxes:
        return []
    return list(
        np.pad(_within(boxes, panels), ((0, 0), (0, 1)), constant_values=True).argmax(axis=1).tolist()
    )


def _within(inner: list[Box], outer: list[Box]) -> Any:
    """Which of the inner boxes lie in which of the outer, give or take a pixel."""
    x, y, width, height = np.array(inner, np.int32).reshape(-1, 4).T[:, :, None]
    left, top, across, down = np.array(outer, np.int32).reshape(-1, 4).T[:, None]
    return (
        (x >= left - 1) & (y >= top - 1) & (x + width <= left + across + 1) & (y + height <= top + down + 1)
    )


def _panels(steps: Any) -> list[Box]:
    panels: list[Box] = []
    for limit in _FLAT:
        flat = cv2.threshold(steps, limit, 1, cv2.THRESH_BINARY_INV)[1]
        outlines, links = cv2.findContours(flat, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        for n in np.flatnonzero(links[0, :, 3] < 0).tolist() if outlines else ():
            x, y, width, height = cv2.boundingRect(outlines[n])
            if min(width, height) >= _LEAST_PANEL and (
                _is_boxy(outlines[n], width, height)
                or _is_round_face(outlines[n], _holes(outlines, links, n))
            ):
                panels.append(Box(x - 1, y - 1, width + 1, height + 1))
    distinct: list[Box] = []
    for panel in sorted(set(panels), key=lambda panel: (panel.area, panel)):
        near = panel.padded(-4)
        if not any(encloses(other, near) and encloses(panel, other) for other in distinct[-80:]):
            distinct.append(panel)
    return distinct


def _is_boxy(outline: Any, width: int, height: int) -> bool:
    """Whether an outline is a rectangle, its corners perhaps rounded, and not the body of a large letter."""
    whole, filled = (width - 1) * (height - 1), cv2.contourArea(outline)
    if width < 1.5 * height and height < _LARGE_PANEL:
        return filled > 0.93 * whole
    # Text or a button that touches the side takes a bite out of it.
    corners = 0.23 * min(width, height, 70) ** 2
    return filled > 0.6 * whole and cv2.contourArea(cv2.convexHull(outline)) > 0.96 * whole - corners


def _holes(outlines: Any, links: Any, parent: int) -> Iterator[Box]:
    hole = links[0, parent, 2]
    while hole >= 0:
        yield Box(*cv2.boundingRect(outlines[hole]))
        hole = links[0, hole, 0]


def _is_round_face(outline: Any, holes: Iterable[Box]) -> bool:
    """Whether an outline is a disc or an oval around a word. The hole of a large O is no wider than tall."""
    face = Box(*cv2.boundingRect(outline))
    if face.width < 0.95 * face.height or cv2.contourArea(outline) < 0.72 * face.area:
        return False
    ink = list(holes)
    label = Box.union(*ink) if ink else None
    return label is not None and label.width > 1.4 * label.height and label.width > 0.3 * face.width


def _outlined(inked: Any) -> list[Box]:
    stats = cv2.connectedComponentsWithStats(inked)[2][1:]
    stats = stats[stats[:, 3] < _LARGE_PANEL]
    stats = stats[np.argsort(-stats[:, 4], kind="stable")[:_MOST_MARKS]]
    return list(map(Box._make, stats[:, :4].tolist()))


def _is_low_frame(inked: Any) -> bool:
    height, width = inked.shape
    if height not in _LOW_FRAMES or not 1.3 * height < width < 10 * height:
        return False
    return bool(inked[[0, -1], 4:-4].all() and inked[4:-4, [0, -1]].all())


def _is_notched_frame(inked: Any) -> bool:
    """An outline with a label set into its top, so that its inside runs into the page."""
    height, width = inked.shape
    if height < _LOW_FRAMES.stop or width < 2 * height:
        return False
    corner = height // 4
    top, *others = inked[0, corner:-corner], inked[-1, corner:-corner], inked[corner:-corner, [0, -1]]
    return bool(1 / 4 < top.mean() < 1 and all(side.all() for side in others))


def _face_and_label(grey: Any, frame: Box) -> tuple[Box, Box] | None:
    """The inside of a button and the outline of its ink, which tracing misses where the two touch."""
    crop = frame.crop(grey)[:-1, :-1]
    is_face: Any = np.abs(crop - np.median(crop[3:-3, 3:-3])) < INK
    # The outer pixel can be a halo in the face's own colour.
    rows = np.flatnonzero(is_face[1:-1].mean(axis=1) > 0.3) + 1
    columns = np.flatnonzero(is_face[rows, 1:-1].sum(axis=0) > 0.15 * len(rows)) + 1
    if min(len(rows), len(columns)) < 8:
        return None
    face = Box(int(columns[0]), int(rows[0]), int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1)
    is_ink = ~face.crop(is_face)
    if not is_ink[2:-2, :2].any() and not is_ink[2:-2, -2:].any():
        return None
    x, _, width, _ = cv2.boundingRect(is_ink[2:-2].view(np.uint8))
    _, y, _, height = cv2.boundingRect(is_ink[:, 2:-2].view(np.uint8))
    if width >= face.width - 2:
        return None  # That ink is the button's round corners.
    face = face.moved(frame.x, frame.y)
    return face, Box(face.x + x, face.y + y, width + 1, height + 1)
