"""Where the slots, keys, text boxes and buttons are, as one network sees them."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.networks import NEUTRAL, Floats, as_input, outputs_of, sigmoid, softmax, with_relief


class Kind(StrEnum):
    TILE = auto()
    BAR = auto()
    """An empty row whose tiles merge."""
    FIELD = auto()
    """A text box, which would otherwise pass for a bar."""
    BUTTON = auto()


class Role(StrEnum):
    """What a tile is for."""

    SLOT = auto()
    KEY = auto()
    EXAMPLE = auto()
    """It is on a help page, or in a title."""
    SQUARE = auto()
    """It has a mark and no letter, as in a shared result."""
    OTHER = auto()


KINDS, ROLES = tuple(Kind), tuple(Role)
CLASSES = (*KINDS, *ROLES)
STRIDE = 4
"""Pixels of the input to a cell of the output."""
USUAL_SIDE = 24
"""Pixels of the input, against which the network gives sizes."""

_MULTIPLE = 32
_LEAST_HEAT = 0.25
_MOST_SHAPES = 1500
_NEIGHBOURS = np.mgrid[-1:2, -1:2].reshape(2, -1)


class Shape(NamedTuple):
    """Something upright, by its centre and size."""

    x: float
    y: float
    width: float
    height: float
    kind: Kind = Kind.TILE
    heat: float = 1.0
    """How sure the network is of it."""
    roles: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0, 0.0)

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def box(self) -> Box:
        top = self.y - self.height / 2
        return Box(round(self.left), round(top), max(round(self.width), 1), max(round(self.height), 1))

    def chance_of(self, role: Role) -> float:
        return self.roles[ROLES.index(role)]


def detect(pixels: Pixels, region: Box, zoom: float) -> list[Shape]:
    """What shows in a region at this scale, from top to bottom."""
    width, height = max(round(region.width * zoom), 1), max(round(region.height * zoom), 1)
    small = resized(region.crop(pixels), (width, height))
    borders = 0, -height % _MULTIPLE, 0, -width % _MULTIPLE
    padded: Any = cv2.copyMakeBorder(with_relief(small), *borders, cv2.BORDER_CONSTANT, value=[NEUTRAL] * 4)
    maps = outputs_of("detector.onnx", CLASSES, as_input(padded[None]))[0]
    kinds, heats, roles, boxes = _peaks(maps)
    boxes = boxes * np.tile((region.width / width, region.height / height), 2) + (region.x, region.y, 0, 0)
    kept = _distinct(boxes, kinds, heats)
    found = zip(*(each[kept].tolist() for each in (boxes, kinds, heats, roles)), strict=True)
    shapes = (
        Shape(x, y, w, h, KINDS[kind], heat, tuple(shares)) for (x, y, w, h), kind, heat, shares in found
    )
    return sorted(shapes, key=lambda shape: shape.y)


def resized(pixels: Any, size: tuple[int, int]) -> Pixels:
    while len(pixels) >= 2 * size[1] and pixels.shape[1] >= 2 * size[0]:
        # Halving is far quicker than any other averaging.
        height, width = len(pixels) // 2, pixels.shape[1] // 2
        pixels = cv2.resize(pixels, (width, height), interpolation=cv2.INTER_LINEAR)
    return np.asarray(cv2.resize(pixels, size), np.uint8)


def _peaks(maps: Floats) -> tuple[Any, Floats, Floats, Floats]:
    """Each peak's kind, heat, roles and box. The cells around it have a say in the last two."""
    scores = maps[: len(KINDS)]
    hottest = scores.max(axis=0)
    is_peak = (hottest == cv2.dilate(hottest, np.ones((3, 3), np.uint8))) & (
        hottest > -np.log(1 / _LEAST_HEAT - 1)
    )
    rows, cols = np.nonzero(is_peak)
    best = np.argsort(-hottest[rows, cols], kind="stable")[:_MOST_SHAPES]
    rows, cols = rows[best], cols[best]
    kinds = scores[:, rows, cols].argmax(axis=0)
    ys = (rows[:, None] + _NEIGHBOURS[0]).clip(0, len(hottest) - 1)
    xs = (cols[:, None] + _NEIGHBOURS[1]).clip(0, hottest.shape[1] - 1)
    weights = sigmoid(scores[kinds[:, None], ys, xs]) ** 3
    weights /= weights.sum(axis=1, keepdims=True)
    *roles, across, down, widths, heights = maps[len(KINDS) :, ys, xs]
    widths, heights = USUAL_SIDE * np.exp(widths), USUAL_SIDE * np.exp(heights)
    centres = (xs + 0.5) * STRIDE + across * widths / 4, (ys + 0.5) * STRIDE + down * heights / 4
    boxes = (np.array([*centres, widths, heights]) * weights).sum(axis=2).T
    return kinds, sigmoid(hottest[rows, cols]), softmax((np.array(roles) * weights).sum(axis=2).T), boxes


def _distinct(boxes: Floats, kinds: Any, heats: Floats) -> list[int]:
    """The places of the shapes whose centre lies well within no hotter one. Tiles may lie on a bar."""
    near = (np.abs(boxes[:, None, :2] - boxes[:, :2]) < 0.42 * boxes[:, 2:]).all(axis=2)
    is_tile = kinds == KINDS.index(Kind.TILE)
    beaten = near & (is_tile[:, None] == is_tile) & np.tri(len(heats), k=-1, dtype=bool)
    return list(np.flatnonzero(~beaten.any(axis=1)).tolist())
