"""A terminal's screen as the lattice of character cells that it is."""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.slots.model import Colour

_WIDTHS, _HEIGHTS = (5.5, 40), (10, 80)  # Pixels.
_SHAPES = (1.45, 2.9)  # A cell's height over its width.
_PEAKS, _MOST_TRIED = 8, 3
_GROUND, _STROKE = 31, 56  # Pixels around a letter, and levels by which it differs from them.
_IN_STEP, _SIDE_BY_SIDE, _MOST_MARKS = 0.55, 4, 500
_FULL_EDGE = 64  # Levels, past which an edge counts for no more.
_PHASES = 32
_FINE = 32  # Pitches that are tried between two that the picture's length tells apart.
_CUT = 0.3  # The share of a cell that may lie past the picture's edge.
_REPEATS, _WIDEST_FRAME, _SAME_SHAPE = 4, 10, 0.9
_ACROSS, _DOWN = 8, 16  # Samples of a cell.
_INK, _OTHER_PAINT = 36, 20  # Levels.
_SHORTEST = 0.28  # Of a cell. A placeholder is shorter than any letter.
_CROP = 48  # Pixels of a cell's height, as its letter is read.
_SPILL = 0.2  # Of a cell.
_RULE = 0.8  # The share of a cell's side that a neighbour's paint takes, and no letter does.


class Beat(NamedTuple):
    """Where cells start along one axis."""

    pitch: float
    start: float


class Cells:
    """What each cell shows, by line and column."""

    def __init__(self, pixels: Pixels, across: Beat, down: Beat) -> None:
        self._pixels, self._across, self._down = pixels, across, down
        self.lines = int((len(pixels) - down.start) / down.pitch + _CUT)
        columns = int((pixels.shape[1] - across.start) / across.pitch + _CUT)
        whole = self._sampled(0, 0, (columns, self.lines), (_ACROSS, _DOWN), cv2.INTER_LINEAR)
        cells = whole.reshape(self.lines, _DOWN, columns, _ACROSS, 3).swapaxes(1, 2)[:, :, :, 1:-1]
        self.paints = _commonest(cells.reshape(self.lines, columns, -1, 3).astype(np.int16))
        offsets = cells[:, :, 1:-1] - self.paints[:, :, None, None]
        depths = reduce(np.maximum, np.moveaxis(np.abs(offsets), 4, 0))
        deepest = depths[:, :, 2:-1].max(axis=(2, 3))
        strokes = depths > np.maximum(deepest / 2, _INK / 2)[..., None, None]
        strokes[:, :, [0, 1, -1]] &= strokes[:, :, [0, 1, -1]].mean(axis=3, keepdims=True) < _RULE
        self.has_ink = deepest > _INK
        self.has_letter = self.has_ink & (strokes.any(axis=3).sum(axis=2) > _SHORTEST * _DOWN)
        is_rule = strokes.all(axis=2).any(axis=2)
        self.is_frame = is_rule | _repeated(depths.reshape(self.lines, columns, -1).astype(np.float32))
        """The bars and brackets that stand between letters, and the sides of a box around them."""
        self.is_painted = np.abs(self.paints - _page_of(self.paints, self.has_ink)).max(axis=2) > _OTHER_PAINT
        # The mean hue at full depth, since subpixel fringes cancel in it.
        means = np.einsum("abcde,abcd->abe", offsets, strokes, dtype=np.int32)
        gains = deepest / np.maximum(np.abs(means).max(axis=2), 1)
        self.inks = (self.paints + means * gains[..., None]).clip(0, 255).astype(int)

    def box(self, line: int, column: int, margin: float = 0) -> Box:
        """With so many more cells' widths on each side."""
        x = self._across.start + (column - margin) * self._across.pitch
        width, y = (1 + 2 * margin) * self._across.pitch, self._down.start + line * self._down.pitch
        return Box(round(x), round(y), round(width), round(self._down.pitch))

    def colours(self, line: int, column: int) -> tuple[Colour, Colour]:
        """Its paint and its ink."""
        paint, ink = (tuple(each[line, column].tolist()) for each in (self.paints, self.inks))
        return paint, ink

    def as_tile(self, line: int, column: int) -> Pixels:
        """One character, alone on its paint with room around it."""
        width = round(_CROP * self._across.pitch / self._down.pitch)
        # Cells are found only to a pixel, so a stem may lie in the space beside its own.
        is_alone = self.has_ink[line, max(column - 1, 0) : column + 2].sum() == 1
        start = width - is_alone * round(_SPILL * width)
        crop = self._sampled(line, column - 1, (3, 1), (width, _CROP), cv2.INTER_CUBIC)[
            :, start:-start
        ].copy()
        paint = self.colours(line, column)[0]
        is_off = np.abs(crop - np.array(paint, np.int16)).max(axis=2) > _INK / 2
        crop[_is_rim(is_off.mean(axis=1))] = paint
        crop[:, _is_rim(is_off.mean(axis=0))] = paint
        side = (_CROP + 16 - crop.shape[1]) // 2
        return np.asarray(cv2.copyMakeBorder(crop, 8, 8, side, side, cv2.BORDER_CONSTANT, value=paint))

    def _sampled(
        self, line: int, column: int, count: tuple[int, int], size: tuple[int, int], way: int
    ) -> Any:
        (x_step, x), (y_step, y) = (
            (beat.pitch / side, beat.start + place * beat.pitch)
            for beat, side, place in zip((self._across, self._down), size, (column, line), strict=True)
        )
        matrix = np.array([[x_step, 0, x + (x_step - 1) / 2], [0, y_step, y + (y_step - 1) / 2]])
        whole = count[0] * size[0], count[1] * size[1]
        flags = way | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self._pixels, matrix, whole, None, flags, cv2.BORDER_REPLICATE)


def lattices_of_cells(pixels: Pixels) -> Iterator[Cells]:
    """The likeliest ones. Level strokes lie within a cell's width, and upright ones within its height."""
    if min(pixels.shape[:2]) < 2 * _HEIGHTS[0]:
        return
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    # The root keeps one long rule from drowning the text.
    level = np.sqrt(np.minimum(cv2.absdiff(grey[1:], grey[:-1]), _FULL_EDGE).sum(axis=0))
    ink = cv2.absdiff(grey, cv2.blur(grey, (_GROUND, _GROUND))) > _STROKE
    marks = cv2.connectedComponentsWithStats(ink.view(np.uint8))[2][1:, :4]
    widths = [(width, strength) for width, strength in _pitches(level, _WIDTHS) if _are_set_in(marks, width)]
    upright = np.sqrt(np.minimum(cv2.absdiff(grey[:, 1:], grey[:, :-1]), _FULL_EDGE).sum(axis=1))
    pairs = [
        (width_strength * height_strength, width, height)
        for (width, width_strength), (height, height_strength) in product(widths, _pitches(upright, _HEIGHTS))
        if _SHAPES[0] < height / width < _SHAPES[1]
    ]
    for _, width, height in sorted(pairs, reverse=True)[:_MOST_TRIED]:
        yield from (Cells(pixels, *beats) for beats in product(_beats(level, width), _beats(upright, height)))


def _are_set_in(marks: Any, cell: float) -> bool:
    """Whether marks of a letter's size keep to cells of this width, and some stand side by side."""
    x, y, width, height = marks.T / cell
    are_letters = (width > 0.45) & (width < 1.1) & (height > 0.7) & (height < 1.8)
    middles, feet = (x + width / 2)[are_letters][:_MOST_MARKS], (y + height)[are_letters][:_MOST_MARKS]
    if abs(np.exp(2j * np.pi * middles).sum()) <= _IN_STEP * (len(middles) + 2 * _SIDE_BY_SIDE):
        return False
    follows = (np.abs(middles[:, None] - middles - 1) < 0.3) & (np.abs(feet[:, None] - feet) < 0.2)
    return bool(follows.sum() >= _SIDE_BY_SIDE)


def _pitches(profile: Any, bounds: tuple[float, float]) -> list[tuple[float, float]]:
    """The strongest, each with its strength."""
    size = _FINE * len(profile)
    strengths = np.abs(np.fft.rfft(profile - profile.mean(), size))
    strengths *= (
        np.linspace(0, 1, len(strengths)) ** 0.8
    )  # Or the layout's slow beats would drown the text's.
    around = cv2.dilate(strengths[None], np.ones((1, 3 * _FINE + 1), np.uint8))[0]
    peaks = np.flatnonzero((strengths == around) & (strengths > 0))
    peaks = peaks[(peaks > size / min(bounds[1], len(profile) / 3)) & (peaks < size / bounds[0])]
    return [(size / n, float(strengths[n])) for n in peaks[np.argsort(-strengths[peaks])[:_PEAKS]].tolist()]


def _beats(profile: Any, pitch: float) -> list[Beat]:
    """Cells that start where there is least ink, and cells that are centred on the most."""
    turns = 2 * np.pi * (np.arange(len(profile)) + 0.5) / pitch
    phases = np.arange(_PHASES) / _PHASES
    weights = np.exp(_PHASES / 4 * np.cos(turns - 2 * np.pi * phases[:, None]))
    gap = phases[(weights @ profile / weights.sum(axis=1)).argmin()]
    middle = np.angle(np.exp(1j * turns) @ (profile - profile.mean())) / (2 * np.pi)
    starts = (gap, middle - 0.5) if abs((gap - middle) % 1 - 0.5) > 1 / _PHASES else (gap,)
    return [Beat(pitch, float(pitch * ((start + _CUT) % 1 - _CUT))) for start in starts]


def _commonest(samples: Any) -> Any:
    """By cell, the colour in the middle of the narrowest span of brightness that holds a third."""
    levels = samples.sum(axis=3)
    order, third = levels.argsort(axis=2), samples.shape[2] // 3
    ranked = np.take_along_axis(levels, order, axis=2)
    middle = (ranked[..., third:] - ranked[..., :-third]).argmin(axis=2)[..., None] + third // 2
    return np.take_along_axis(samples, np.take_along_axis(order, middle, axis=2)[..., None], axis=2)[:, :, 0]


def _page_of(paints: Any, inked: Any) -> Any:
    """The commonest paint among the writing."""
    x, y, width, height = cv2.boundingRect(inked.view(np.uint8))
    near = paints[y : y + max(height, 1), max(x - 2, 0) : x + width + 2].reshape(-1, 3)
    _, kinds, counts = np.unique(near // _OTHER_PAINT @ (256, 16, 1), return_inverse=True, return_counts=True)
    return np.median(near[kinds == counts.argmax()], axis=0)


def _repeated(shapes: Any) -> Any:
    """By cell, whether its shape comes again and again along its line, at one step."""
    shapes = shapes / (np.linalg.norm(shapes, axis=2, keepdims=True) + 1)
    repeated = np.zeros(shapes.shape[:2], bool)
    for step in range(2, min(_WIDEST_FRAME, (shapes.shape[1] - 1) // (_REPEATS - 1)) + 1):
        is_same = (shapes[:, step:] * shapes[:, :-step]).sum(axis=2) > _SAME_SHAPE
        count = shapes.shape[1] - step * (_REPEATS - 1)
        starts = np.all([is_same[:, n * step : n * step + count] for n in range(_REPEATS - 1)], axis=0)
        for n in range(_REPEATS):
            repeated[:, n * step : n * step + count] |= starts
    return repeated


def _is_rim(shares: Any) -> Any:
    """The lines at each end that a neighbour's paint fills, and the one that it blurs into."""
    ends = (np.logical_and.accumulate(end > _RULE) for end in (shares, shares[::-1]))
    first, last = (np.roll(end, 1) | end for end in ends)
    return first | last[::-1]
