"""The slot network's input: a small square around a slot, with a little of what lies beside it."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.geometry import Box, Pixels

SIDE, MARGIN = 40, 6
CLASSES = ("tile", "moving", "covered", "nothing", "lettered", "roundness")


def around(box: Box) -> Box:
    across, down = (round(side * MARGIN / (SIDE - 2 * MARGIN)) for side in (box.width, box.height))
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down)


def patches_of(pixels: Pixels, boxes: Sequence[Box]) -> Pixels:
    """One under another, as a single image. Past the picture's edge, its last pixels repeat."""
    patches = np.empty((len(boxes), SIDE, SIDE, 3), np.uint8)
    for patch, (x, y, width, height) in zip(patches, map(around, boxes), strict=True):
        crop = cv2.getRectSubPix(pixels, (width, height), (x + (width - 1) / 2, y + (height - 1) / 2))
        cv2.resize(crop, (SIDE, SIDE), patch, interpolation=cv2.INTER_AREA)
    return patches.reshape(-1, SIDE, 3)
