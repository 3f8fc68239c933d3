"""What a plain upright bar is. Alone it could be I, l or a caret, so the letters around it decide."""

from collections.abc import Sequence

import numpy as np

from vision.letters._ink import Ink
from vision.letters._shapes import JUNK, SHAPES
from vision.letters._window import step_of
from vision.networks import Floats


def _among(characters: str) -> list[bool]:
    return [shape != JUNK and shape[0] in characters for shape in SHAPES]


# What each shape tells about the board that it is on.
_CAPITAL = _among("ABDEFGHJKLMNQRTUYĄĘŁŃÄÉÑ")
_SMALL = _among("abdefghijkmnqrtuąęłńäéñ")
_EITHER_CASE = _among("COSVWXZ")
_FULL_HEIGHT = _among("ADEFGLNRYbdfhk")
_ON_BASELINE = _among("ABCDEFGHKLMNOPRSTUVWXYZabdefhkmnrtu")
_NARROW = _among("ijJİıíìîïīįÍÌÎÏĪĮłŁĺľļιίΊ()")
_BAR = _among("Il1")
_I, _ANY_SMALL_L = _among("IÍĮ"), _among("lĺļ")
_SMALL_I, _SMALL_L, _DOTLESS = map(SHAPES.index, ("iі", "l", "ı"))

_ASCENDER = 1.45  # The height of an l against that of an x.
_CAPITALS_IN_TRAINING = 2 / 3
_SHORT = 0.86  # The height of a Turkish ı at most, against that of an l.
_OTHER_CASE = 0.1
_TELLING_MARKS = 3


class Context:
    """The marks of one board or keyboard, each taken as its likeliest shape."""

    def __init__(self, inks: Sequence[Ink], windows: Floats, chances: Floats) -> None:
        self._inks, self._windows = inks, windows
        self._shapes: list[int] = chances.argmax(axis=1).tolist()
        self._sure: list[bool] = (chances.max(axis=1) > 0.9).tolist()
        self._heights = [ink.box.height * ink.zoom for ink in inks]

    def case_weights(self) -> Floats:
        """By how much the case of the letters changes the odds of each shape, for each mark."""
        capitals, small = len(self._marks(_CAPITAL)), len(self._marks(_SMALL))
        bars = [height for height, shape in zip(self._heights, self._shapes, strict=True) if _BAR[shape]]
        for n in self._marks(_EITHER_CASE) if bars else ():
            capitals += self._heights[n] > 0.92 * max(bars)
            small += self._heights[n] < 0.82 * min(bars)
        # With nothing to go by, capitals are likely, but not enough to be certain of.
        share = (capitals + 0.0017) / (capitals + small + 0.002)
        weights = np.ones(len(SHAPES), np.float32)
        if capitals + small >= _TELLING_MARKS:
            weights[_SMALL if capitals > small else _CAPITAL] = max(2 * min(share, 1 - share), _OTHER_CASE)
        weights[_I] = share / _CAPITALS_IN_TRAINING
        weights[_ANY_SMALL_L] = (1 - share) / (1 - _CAPITALS_IN_TRAINING)
        weights[_SMALL_I] = max(weights[_SMALL_L], 1)
        weights[_DOTLESS] = 1 - share
        each = np.tile(weights, (len(self._inks), 1))
        if small > capitals and (tall := self._marks(_FULL_HEIGHT)):
            # In shares of the tile, since the letters of an enlarged row grow with it.
            shares = [ink.box.height / len(ink.plane) for ink in self._inks]
            is_short = np.array(shares) < _SHORT * _median(shares, tall)
            each[is_short, _SMALL_L] /= 1000
            each[~is_short, _DOTLESS] /= 1000
        return each

    def in_other_case(self, chances: Floats) -> list[bool]:
        """Which marks are small letters amid capitals, as an ornate capital can seem to be."""
        capitals, small = len(self._marks(_CAPITAL)), len(self._marks(_SMALL))
        is_lone = capitals >= _TELLING_MARKS and small <= 1
        return [is_lone and _SMALL[shape] for shape in chances.argmax(axis=1).tolist()]

    def caret_chances(self) -> Floats:
        """For each mark, the chance that it is a bar too thin or too tall for the letters beside it."""
        carets = np.zeros(len(self._inks), np.float32)
        slim = [ink.box.height >= 4 * ink.box.width for ink in self._inks]
        bars = [n for n, shape in enumerate(self._shapes) if slim[n] and not _NARROW[shape]]
        if not bars:
            return carets
        letters = [n for n, shape in enumerate(self._shapes) if SHAPES[shape] != JUNK and not slim[n]]
        strokes, tiles = self._strokes(), [len(ink.plane) * ink.zoom for ink in self._inks]
        for n in bars:
            # The window blurs a hairline, whose box is then the better measure.
            stroke = min(strokes[n], (self._inks[n].box.width + 0.5) * self._inks[n].zoom)
            slenderness = self._heights[n] / stroke
            if letters:
                # A caret follows what is typed, so a thin bar before a letter is a letter too.
                thin = _ramp(_median(strokes, letters) / stroke, 1.7, 2.1) if n > letters[-1] else 0
                # The letters of an enlarged row grow with its tiles.
                room = self._full_height(letters) * max(tiles[n] / _median(tiles, letters), 1)
                tall = 0 if self._stands_in_line(n) else _ramp((self._heights[n] - 1) / room, 1.1, 1.2)
                ruled = tall > 0 and _is_ruled(self._inks[n])
                carets[n] = 1 if ruled else max(thin, tall) * _ramp(slenderness, 5, 7)
            else:
                carets[n] = 1 if _is_ruled(self._inks[n]) else _ramp(slenderness, 10.5, 13)
        return carets

    def _marks(self, kind: Sequence[bool]) -> list[int]:
        return [n for n, shape in enumerate(self._shapes) if kind[shape] and self._sure[n]]

    def _stands_in_line(self, mark: int) -> bool:
        """Whether it rises from the baseline of a letter, as an l does and a caret does not."""
        feet = [ink.box.bottom * ink.zoom for ink in self._inks]
        return any(feet[n] == feet[mark] for n in self._marks(_ON_BASELINE))

    def _full_height(self, letters: Sequence[int]) -> float:
        """How tall an I or an l could be."""
        tall = self._marks(_FULL_HEIGHT)
        return _median(self._heights, tall) if tall else _ASCENDER * _median(self._heights, letters)

    def _strokes(self) -> list[float]:
        """The width of each mark's upright strokes, in pixels of its crop."""
        band = np.maximum(self._windows[:, 8:-8:2, 2:-2], 0)
        crossings = np.abs(np.diff(band, axis=2)).sum(axis=2) / 2
        widths = np.where(crossings > 0.3, band.sum(axis=2) / np.maximum(crossings, 0.3), band.shape[2])
        # The rows that run along a crossbar are the widest, so a low rank measures the stems.
        stems = np.sort(widths, axis=1)[:, widths.shape[1] // 3].tolist()
        return [stem * step_of(ink.box) * ink.zoom for stem, ink in zip(stems, self._inks, strict=True)]


def _is_ruled(ink: Ink) -> bool:
    """Whether a mark is a long, thin rectangle of whole pixels. Type is smoothed at its sides."""
    box = ink.box
    if box.height < 6.5 * box.width or box.height < 0.4 * min(ink.plane.shape):
        return False
    across = np.abs(ink.plane[box.centre[1], max(box.x - 1, 0) : box.right + 1].astype(int) - ink.fill)
    return bool(np.minimum(across, ink.contrast - across).max() < 0.07 * ink.contrast)


def _median(values: Sequence[float], places: Sequence[int]) -> float:
    return sorted(values[n] for n in places)[len(places) // 2]


def _ramp(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0.0), 1.0)
