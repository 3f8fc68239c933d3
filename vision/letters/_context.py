"""What a plain upright bar is. Alone it could be I, l or a caret, so the letters around it decide."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box
from vision.letters._network import Floats
from vision.letters._shapes import SHAPES

_UPPER_I, _LOWER_L = SHAPES.index("I"), SHAPES.index("l")


def _indices(characters: str) -> list[int]:
    return [n for n, shape in enumerate(SHAPES) if shape and shape[0] in characters]


# Only letters whose two cases differ in more than size show which case a game uses.
_CAPITALS = _indices("ABDEFGHLMNQRTĄĘŁŃÄÉÑ")
_SMALL = _indices("abdefghimnqrtąęłńäéñ")
_NO_YARDSTICK = [0, *_indices("Iil1")]


def settle_case(chances: Floats) -> None:
    """Share each bar's chance between I and l by the case of the other letters. Capitals are the default."""
    capitals = np.count_nonzero(chances[:, _CAPITALS].sum(axis=1) > 0.9)
    small = np.count_nonzero(chances[:, _SMALL].sum(axis=1) > 0.9)
    upper, lower = chances[:, _UPPER_I], chances[:, _LOWER_L]
    as_upper, as_lower = upper * (capitals + 0.01), lower * (small + 0.00002)
    scale = (upper + lower) / np.maximum(as_upper + as_lower, 1e-30)
    chances[:, _UPPER_I], chances[:, _LOWER_L] = as_upper * scale, as_lower * scale


def caret_chances(windows: Floats, boxes: Sequence[Box], chances: Floats) -> NDArray[np.float64]:
    """For each mark, the chance that it is a caret: a bar too thin or too tall for the letters beside it."""
    carets = np.zeros(len(boxes))
    bars = [n for n, box in enumerate(boxes) if box.height >= 5 * box.width]
    if not bars:
        return carets
    heights = np.array([box.height for box in boxes])
    letters = np.flatnonzero(chances[:, _NO_YARDSTICK].sum(axis=1) < 0.1)
    letters = np.setdiff1d(letters, bars, assume_unique=True)[:8]
    for n in bars:
        stroke = _strokes(windows[[n]], [boxes[n]])[0]
        slenderness = heights[n] / stroke
        if len(letters):
            usual = np.median(_strokes(windows[letters], [boxes[k] for k in letters]))
            thin = _ramp(usual / stroke, 1.7, 2.1)
            tall = _ramp(heights[n] / heights[letters].max(), 1.15, 1.25) * _ramp(slenderness, 9, 12)
            # An l stands well above small letters that have no ascender.
            has_capital = chances[letters][:, _CAPITALS].sum(axis=1).max() > 0.9
            carets[n] = max(thin, tall * (1 if has_capital else _ramp(slenderness, 14, 22)))
        else:
            carets[n] = _ramp(slenderness, 11, 20)
    return carets


def _strokes(windows: Floats, boxes: Sequence[Box]) -> NDArray[np.float64]:
    """The width of each mark's upright strokes, in pixels of its crop."""
    from vision.letters._ink import _BODY_HEIGHT, _BODY_WIDTH

    band = np.clip(windows[:, 8:-8, 2:-2], 0, 1)
    edges = np.abs(np.diff(band, axis=2)).sum(axis=2) / 2
    widths = np.quantile(np.where(edges > 0.5, band.sum(axis=2) / np.maximum(edges, 0.5), 99), 0.3, axis=1)
    steps = [max(box.height / _BODY_HEIGHT, box.width / _BODY_WIDTH) for box in boxes]
    return np.asarray(widths * np.array(steps), np.float64)


def _ramp(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0.0), 1.0)
