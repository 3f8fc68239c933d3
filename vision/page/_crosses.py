"""Finding the crosses that close things."""

from typing import Any

import cv2
import numpy as np

from vision.geometry import Box
from vision.page._boxes import are_level, encloses, gap_across
from vision.page._tracing import INK, Tracing
from vision.page.model import Line

_SIDES = range(6, 90)  # In pixels.
_LEAST_SHAPELY = 12  # A smaller x is better told by reading it.
_LEAST_RING = 16
_SIDE = 15
_ACROSS, _DOWN = np.abs(np.mgrid[-1 : 1 : _SIDE * 1j, -1 : 1 : _SIDE * 1j])
_ARMS = (np.abs(_ACROSS - _DOWN) < 0.01) & (_ACROSS < 0.75)
_NOTCHES = (np.minimum(_ACROSS, _DOWN) < 0.15) & (np.maximum(_ACROSS, _DOWN) > 0.8)


def find_crosses(tracing: Tracing, lines: list[Line]) -> list[Box]:
    """Every cross that stands clear of text and is not one of a window's three controls."""
    squarish = [m for m in tracing.marks if m.height in _SIDES and 0.62 < m.width / m.height < 1.4]
    # A ring that lies close around a cross makes one mark with it.
    squarish += [
        m.padded(-(2 * m.height // 7)) for m in squarish if m.height >= _LEAST_RING and _is_ring(m, tracing)
    ]
    letters = {line.box for line in lines if line.text == "x" and line.box.height < _LEAST_SHAPELY}
    words = [line.box for line in lines if sum(map(str.isalpha, line.text)) > 2]
    crosses = []
    for mark in squarish:
        if any(encloses(word, mark) and word.width > 3 * mark.width for word in words):
            continue
        if mark in letters or _is_cross(mark.padded(1).crop(tracing.grey)):
            beside = [m for m in tracing.marks if are_level(m, mark) and not encloses(m, mark)]
            if not _is_in_text(mark, beside) and not _ends_window_controls(mark, beside):
                crosses.append(mark)
    return crosses


def _is_ring(mark: Box, tracing: Tracing) -> bool:
    """Whether its ink reaches the middle of each side, where a bare cross has none."""
    crop = mark.padded(1).crop(tracing.grey)
    is_ink = cv2.absdiff(crop, np.full_like(crop, crop[0, 0])) > INK
    down, across = is_ink[:, is_ink.shape[1] // 2], is_ink[len(is_ink) // 2]
    return all(end.any() for end in (down[:4], down[-4:], across[:4], across[-4:]))


def _is_cross(crop: Any) -> bool:
    ink = cv2.absdiff(crop, np.full_like(crop, np.median(crop[[0, -1]])))
    x, y, width, height = cv2.boundingRect((ink > 0.35 * ink.max()).view(np.uint8))
    if min(width, height) < _SIDES.start - 1:
        return False
    shape = cv2.resize(
        ink[y : y + height, x : x + width] / ink.max(), (_SIDE, _SIDE), interpolation=cv2.INTER_AREA
    )
    if shape[_NOTCHES].mean() > 0.14 or shape[_ARMS].mean() < 0.5 or shape[_ARMS].min() < 0.15:
        return False
    # A K, or a logo with one thick arm, does not mirror itself.
    shape = cv2.GaussianBlur(shape, (0, 0), 0.9)
    return all(
        np.minimum(shape, mirrored).sum() > 0.76 * shape.sum() for mirrored in (shape[::-1], shape[:, ::-1])
    )


def _is_in_text(cross: Box, beside: list[Box]) -> bool:
    letters = [mark for mark in beside if 0.5 < mark.height / cross.height < 2 and mark.width > 1]
    return any(0 <= gap_across(mark, cross) + 1 < 0.8 * cross.height for mark in letters)


def _ends_window_controls(cross: Box, beside: list[Box]) -> bool:
    """Whether a square and a dash stand in step to the left, as for maximising and minimising."""
    reach = cross.padded(cross.height // 2)
    alike = [mark for mark in beside if 0.6 < mark.width / cross.width < 1.6 and mark.height < reach.height]
    steps = {cross.centre[0] - mark.centre[0]: mark for mark in alike if mark.right < cross.x}
    return any(
        step < 7 * cross.width and abs(further - 2 * step) <= 3 and 3 * dash.height <= dash.width
        for step in steps
        for further, dash in steps.items()
    )
