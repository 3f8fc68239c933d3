"""The lines of text around a grid, and whether they are a terminal's."""

from statistics import median

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.slots.runs import Run

_INK = 48  # Levels.
_LEAST_HEIGHT = 4  # Pixels.
_FEWEST_MARKS, _MOST_MARKS = 12, 300
_IN_STEP = 0.72  # 1 is a perfect beat. A line in a proportional font seldom passes 0.6.
_LINES = 3
_WIDEST_CELL = 1.3  # Heights of a letter. Those on keys and tiles stand further apart.


def marks_in(band: Pixels, tallest: int) -> list[Box]:
    """The letters on a plain ground."""
    if not band.size:
        return []
    grey = cv2.cvtColor(band, cv2.COLOR_BGR2GRAY)
    ink = (np.abs(grey - np.median(grey[::2, ::2])) > _INK).view(np.uint8)
    marks = map(Box._make, cv2.connectedComponentsWithStats(ink)[2][1:, :4].tolist())
    return [mark for mark in marks if _LEAST_HEIGHT <= mark.height <= tallest]


def is_in_terminal(pixels: Pixels, grid: Box, row: Run) -> bool:
    """Whether monospaced text lies just above or below, and the tiles keep to its columns."""
    height, reach = round(row.height), round(_LINES * row.height)
    bands = (
        Box(grid.x - height, y, grid.width + 8 * height, reach) for y in (grid.y - reach - 1, grid.bottom + 1)
    )
    return any(_keep_step(marks_in(band.crop(pixels), height), row.pitch) for band in bands)


def _keep_step(marks: list[Box], pitch: float) -> bool:
    """Whether the marks stand close, as in words, and keep to a beat that divides the pitch."""
    if len(marks) < _FEWEST_MARKS:
        return False
    x, y, width, height = np.transpose(marks[:_MOST_MARKS])
    middles, size = x + width / 2, median(height.tolist())
    steps = np.abs(middles[:, None] - middles)
    is_beside = (np.abs(y[:, None] - y) < size / 2) & (steps > size / 3)
    spacing = median(np.where(is_beside, steps, np.inf).min(axis=1).tolist())
    if spacing > _WIDEST_CELL * size or len(set(middles // spacing)) < _FEWEST_MARKS:
        return False
    beats = pitch / max(round(pitch / spacing), 1) * np.linspace(0.96, 1.04, 60)
    return bool(np.abs(np.exp(2j * np.pi * middles / beats[:, None]).mean(axis=1)).max() > _IN_STEP)
