"""The classifier's input: a small square around a mark, in units of the mark's own contrast."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.letters._ink import Ink, Plane, halved
from vision.networks import Floats

_SIDE = 32
_BODY_HEIGHT, _BODY_WIDTH = 20, 27  # The rest of a window shows accents, and whatever cuts the letter.
_BORDER = 0.13
_STROKE = 0.3  # Of the contrast.
_MARGIN = (_SIDE - _BODY_HEIGHT) // 2


def step_of(box: Box) -> float:
    """How many pixels of the plane go to one of the window."""
    return max(box.height / _BODY_HEIGHT, box.width / _BODY_WIDTH)


def windows_of(inks: Sequence[Ink]) -> tuple[Floats, list[bool]]:
    """The windows, with the fill at 0, the letter at 1 and its shadow below 0; and which are light."""
    values = np.array([_cut(*_unframed(ink.plane, ink.box)) for ink in inks], np.float32)
    values -= np.array([ink.fill for ink in inks], np.float32)[:, None, None]
    body = values[:, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN].reshape(len(inks), -1)
    high, low = body.max(axis=1), body.min(axis=1)
    # A shadow can be the stronger colour, but the letter covers more.
    reach = np.maximum(high, -low)[:, None] / 5
    light = (body > reach).sum(axis=1) > (body < -reach).sum(axis=1)
    values /= np.where(light, np.maximum(high, 1), np.minimum(low, -1))[:, None, None]
    return values.clip(-1, 1.25, out=values), light.tolist()


def colour_of(ink: Ink, light: bool, crop: Pixels) -> tuple[int, int, int]:
    """The colour at the heart of the strokes, with their mean hue, in which subpixel fringes cancel."""
    shown = crop[:: ink.zoom, :: ink.zoom][: len(ink.plane), : ink.plane.shape[1]]
    around = ink.box.padded(1)
    depths = (around.crop(ink.plane).astype(np.float32) - ink.fill).ravel() * (1 if light else -1)
    colours, deepest = around.crop(shown).reshape(-1, 3).astype(np.float32), max(float(depths.max()), 1)
    ground, shares = colours[np.abs(depths).argmin()], (depths > _STROKE * deepest).astype(np.float32)
    step = shares @ (colours - ground) * deepest / max(float(shares @ depths), 1)
    blue, green, red = (ground + step).round().clip(0, 255).astype(int).tolist()
    return blue, green, red


def _unframed(plane: Plane, box: Box) -> tuple[Plane, Box]:
    """The plane without its left and right border, as far as the mark stands clear of them."""
    width = plane.shape[1]
    clearance = max(0.15 * box.height, 2)
    left, right = (int(min(max(room - clearance, 0), _BORDER * width)) for room in (box.x, width - box.right))
    return plane[:, left : width - right], box.moved(-left, 0)


def _cut(plane: Plane, box: Box) -> Plane:
    step, x, y = step_of(box), box.x + box.width / 2, box.y + box.height / 2
    while step > 1.7 and min(plane.shape) > 1:  # Sampling more sparsely would miss hairlines.
        plane, step, x, y = halved(plane), step / 2, x / 2, y / 2
    shift = step * (_SIDE - 1) / 2 + 0.5
    matrix = np.array([[step, 0, x - shift], [0, step, y - shift]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    # Repeating the edge draws a cut stroke out to the window's side, which shows that it is cut.
    return cast(Plane, cv2.warpAffine(plane, matrix, (_SIDE, _SIDE), None, flags, cv2.BORDER_REPLICATE))
