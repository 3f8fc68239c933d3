"""The lines of text around a grid, and whether they are a terminal's."""

from statistics import median

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.slots.runs import Run

_INK = 48  # Levels.
_LEAST_HEIGHT = 4  # Pixels.
_FEWEST_MARKS = 12
_IN_STEP = 0.72  # 1 is a perfect beat. A line in a proportional font seldom passes 0.6.
_LINES = 3
_MOST_CELLS = 8  # Characters from one tile to the next.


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
    """Whether the marks' middles keep to a beat of about their own width, which divides the pitch."""
    width = median([mark.width for mark in marks] or [1])
    if len({mark.x // width for mark in marks}) < _FEWEST_MARKS:
        return False
    beats = (pitch / np.arange(1, _MOST_CELLS + 1)[:, None] * np.linspace(0.96, 1.04, 60)).ravel()
    middles = np.array([mark.x + mark.width / 2 for mark in marks])
    phases = middles / beats[(beats > 0.9 * width) & (beats < 2 * width), None]
    return bool(np.abs(np.exp(2j * np.pi * phases).mean(axis=1)).max(initial=0) > _IN_STEP)
