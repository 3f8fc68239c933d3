"""Images, and rectangles in their pixels."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
"""An image of shape (height, width, 3), in OpenCV's order: blue, green, red."""


class Box(NamedTuple):
    """A rectangle in image pixels, which are not the coordinates that a click takes."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def area(self) -> int:
        return self.width * self.height

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def padded(self, margin: int) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def overlap(self, other: "Box") -> "Box":
        """The part that both cover, with no area if they are apart."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(min(self.right, other.right) - x, 0), max(min(self.bottom, other.bottom) - y, 0))

    def union(self, *others: "Box") -> "Box":
        """The smallest box around this one and the others."""
        boxes = (self, *others)
        x, y = min(box.x for box in boxes), min(box.y for box in boxes)
        return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)

    def crop(self, pixels: Pixels) -> Pixels:
        """A view of the part of the image that lies inside."""
        return pixels[max(self.y, 0) : max(self.bottom, 0), max(self.x, 0) : max(self.right, 0)]


def frame_of(pixels: Pixels) -> Box:
    return Box(0, 0, pixels.shape[1], pixels.shape[0])


def is_at_edge(box: Box, pixels: Pixels) -> bool:
    """Whether the image ends at a box, or within it."""
    return min(box.x, box.y, pixels.shape[1] - box.right, len(pixels) - box.bottom) < 2
