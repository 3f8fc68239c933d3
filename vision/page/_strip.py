"""The line reader's input: a line at one height, in units of its own contrast."""

from typing import Any

import cv2
import numpy as np

from vision.networks import Floats

HEIGHT = 20
STEP = 3
"""Columns for each output of the network."""
MARGIN = 6
"""Blank columns at each end."""


def strip_of(plane: Any, stretch: float = 1) -> Floats | None:
    """A line of one channel, with some ground around it, as 0 for the ground and 1 for ink."""
    values = plane.astype(np.float32)
    # Buttons are often shaded from top to bottom.
    top, bottom = np.sort(values[[0, -1]])[:, values.shape[1] // 2]
    values -= (
        top + (bottom - top) / max(len(values) - 1, 1) * np.arange(len(values), dtype=np.float32)[:, None]
    )
    # A shadow can be the stronger colour, but the letters cover more.
    values *= 1 if values.sum() > 0 else -1
    peak = float(values.max())
    if peak <= 0:
        return None
    x, y, width, height = cv2.boundingRect((values > 0.3 * peak).view(np.uint8))
    ink = values[y : y + height, x : x + width] / peak
    rows = HEIGHT - 2
    method = cv2.INTER_AREA if height > rows else cv2.INTER_LINEAR
    scaled = cv2.resize(ink, (max(round(stretch * width * rows / height), 1), rows), interpolation=method)
    strip = np.zeros((HEIGHT, -(-scaled.shape[1] // STEP) * STEP + 2 * MARGIN), np.float32)
    strip[1:-1, MARGIN : MARGIN + scaled.shape[1]] = scaled.clip(-0.5, 1)
    return strip
