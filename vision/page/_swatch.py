"""The colour that goes with a line of text, as in a legend."""

from typing import Any

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.slots.model import Colour
from vision.slots.paint import usual_colour

_VIVID = 45  # Levels between the highest and the lowest channel.
_REACH, _SIDES = 5, (0.5, 4)  # In heights of the text.
_SOLID = 0.6


def swatch_of(pixels: Pixels, line: Box) -> Colour | None:
    """That of a small patch at its start, or else of its own ground or ink."""
    own, height = line.padded(2).crop(pixels), line.height
    before = Box(line.x - _REACH * height, line.y - 2 * height, (_REACH + 2) * height, 5 * height)
    strip = before.crop(pixels)
    is_new: Any = np.abs(strip - np.median(own, axis=(0, 1))).max(axis=2) > _VIVID
    _, labels, stats, _ = cv2.connectedComponentsWithStats((is_new & _are_vivid(strip)).view(np.uint8))
    level = line.centre[1] - max(before.y, 0)
    for label, (x, y, width, down, area) in reversed(list(enumerate(stats.tolist()))[1:]):
        is_small = x > 0 and all(_SIDES[0] < side / height < _SIDES[1] for side in (width, down))
        if is_small and y < level < y + down and area > _SOLID * width * down:
            return usual_colour(strip[labels == label])
    vivid = _are_vivid(own)
    return usual_colour(own[vivid]) if vivid.mean() > 1 / 8 else None


def _are_vivid(pixels: Pixels) -> Any:
    return np.ptp(pixels, axis=2) > _VIVID
