"""What a toast does to the pixels under it, and undoing that on one tile."""

from dataclasses import dataclass
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels
from vision.slots.model import Colour

Floats: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.bool_]

_LEAST_CLEAR = 0.4  # The share of a tile's light that must come through for it to be read.
_BLUR = 2  # Pixels on each side of the toast's edge that belong to neither.
_SHARES = np.linspace(0, 0.98, 99, dtype=np.float32)
_USUAL_PAINTS = np.array([255, 235, 0, 25, 50], np.float32)
_MISFIT = 9  # Levels. A point that fits worse lies across some other edge.
_HUED_PAINT, _GREY_PAINT = 3, 6  # Levels by which a blend of another colour must fit better than the usual.
_POINTS = 24  # On each side.
_STROKE = np.ones((3, 3), np.uint8)  # Wider than the strokes of a toast's text.


@dataclass(frozen=True)
class Toast:
    box: Box
    clear: float
    """The share of the light from below that comes through."""
    glow: Floats
    """What it adds to each channel."""

    @classmethod
    def measured(cls, pixels: Pixels, box: Box) -> "Toast":
        """With the blend that best turns the colours just outside the box into those just inside."""
        outside, inside = (_around(pixels, box, margin) for margin in (_BLUR + 1, -_BLUR - 1))
        added = inside - _SHARES[:, None, None] * outside
        # Over a single colour many blends fit, so white and black toasts are tried first.
        usual = [np.repeat((1 - _SHARES[:, None]) * paint, 3, axis=1) for paint in _USUAL_PAINTS]
        glows = np.stack([*usual, np.median(added, axis=1)])
        misfit = np.minimum(np.abs(added - glows[:, :, None]).mean(axis=3), _MISFIT).mean(axis=2)
        misfit[-1] += np.where(np.ptp(glows[-1], axis=1) > 4 * _MISFIT, _HUED_PAINT, _GREY_PAINT)
        paint, share = np.unravel_index(misfit.argmin(), misfit.shape)
        return cls(box, float(_SHARES[share]), glows[paint, share])

    @property
    def is_opaque(self) -> bool:
        return self.clear < _LEAST_CLEAR


class Uncovered:
    """A tile's pixels, as far as they can be had from under a toast."""

    def __init__(self, pixels: Pixels, tile: Box, toast: Toast) -> None:
        self._toast, box = toast, toast.box.moved(-tile.x, -tile.y)
        self.colours = tile.crop(pixels).astype(np.float32)
        self.covered, self.shown = self.within(box), ~self.within(box.padded(_BLUR - 1))
        if not toast.is_opaque:
            self.colours[self.covered] = (self.colours[self.covered] - toast.glow) / toast.clear
            self.shown |= self.within(box.padded(1 - _BLUR))

    def within(self, box: Box) -> Mask:
        mask = np.zeros(self.colours.shape[:2], np.uint8)
        box.crop(mask)[:] = 1
        return mask.view(np.bool_)

    def colour_of(self, part: Mask) -> Colour:
        """From what is in plain view, where there is enough of it."""
        plain = part & ~self.covered
        levels = np.median(self.colours[plain if 8 * plain.sum() > part.sum() else part], axis=0)
        blue, green, red = levels.clip(0, 255).round().astype(int).tolist()
        return blue, green, red

    def letters(self, fill: Colour, ink: Colour, part: Mask) -> list[Pixels]:
        """Clean pictures of the letter in `part`: one for each way to tell it from the toast's own text."""
        way, offsets = np.subtract(ink, fill, dtype=np.float32), self.colours - np.array(fill, np.float32)
        contrast = float(way.mean()) or 1
        plain = offsets.mean(axis=2) / contrast
        if self._toast.is_opaque:
            inks = [plain * self.shown]
        else:
            inks = [np.where(self.covered, ink, plain) for ink in self._without_text(offsets, way, plain)]
            # The row at the toast's edge is a blend of both, and is taken from its neighbours.
            inks = [np.where(self.shown, ink, cv2.medianBlur(ink, 5)) for ink in inks]
        return [(fill + (ink.clip(0, 1) * part)[..., None] * way).round().astype(np.uint8) for ink in inks]

    def _without_text(self, offsets: Floats, way: Floats, plain: Floats) -> list[Floats]:
        # The text is taken to be the toast's opposite, as black is white's.
        lighter = (255 * (1 - self._toast.clear) - 2 * float(self._toast.glow.mean())) / self._toast.clear
        text = lighter / (float(way.mean()) or 1)
        if text < 0:
            closed = cv2.morphologyEx(plain.clip(0, 1), cv2.MORPH_CLOSE, _STROKE)
            inks = [plain / max(1 + text, 0.3), np.asarray(closed, np.float32)]
        else:
            opened = cv2.morphologyEx(plain.clip(0, 1), cv2.MORPH_OPEN, _STROKE)
            inks = [(plain - min(text, 0.7)) / (1 - min(text, 0.7)), np.asarray(opened, np.float32)]
        hue = way - way.mean()
        if np.ptp(hue) > 4 * _MISFIT:
            # Grey text leaves a coloured tile's hue alone, where the letter takes it away.
            inks.append(offsets @ hue / (hue @ hue))
        return [ink.astype(np.float32) for ink in inks]


def _around(pixels: Pixels, box: Box, margin: int) -> Floats:
    """Colours at this distance outside each side."""
    ring, along = box.padded(margin), np.linspace(0.15, 0.85, _POINTS)
    xs, ys = (box.x + along * box.width).astype(int), (box.y + along * box.height).astype(int)
    top, bottom = np.clip([ring.y, ring.bottom - 1], 0, len(pixels) - 1)
    left, right = np.clip([ring.x, ring.right - 1], 0, pixels.shape[1] - 1)
    sides = pixels[top, xs], pixels[bottom, xs], pixels[ys, left], pixels[ys, right]
    return np.concatenate(sides).astype(np.float32)
