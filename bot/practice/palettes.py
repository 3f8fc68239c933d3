"""The practice game's colours: its own themes, and random ones that a person can still play with."""

import colorsys
import math
from dataclasses import dataclass
from itertools import combinations
from random import Random

_WHITE, _BLACK = "#ffffff", "#111114"
_BLUE = (203, 218)
_LEAST_MARK_DISTANCE = 60
_LEAST_STATE_DISTANCE = 24
_LEAST_INK_CONTRAST = 2.0


@dataclass(frozen=True)
class Paint:
    fill: str
    edge: str
    ink: str


@dataclass(frozen=True)
class Palette:
    page: str
    text: str
    key: str
    empty: Paint
    typed: Paint
    absent: Paint
    present: Paint
    correct: Paint
    conventional: bool = True
    """Whether a person could tell what the colours mean from one still image."""


def themed_palette(*, dark: bool, contrast: bool) -> Palette:
    page, text = ("#15171c", "#f2f3f5") if dark else ("#fbfaf7", "#1f2328")
    correct, present = ("#f2762e", "#62aef0") if contrast else ("#4c9f62", "#d1a935")
    return Palette(
        page=page,
        text=text,
        key=_mix(page, text, 0.36 if dark else 0.13),
        empty=Paint(page, _mix(page, text, 0.19), text),
        typed=Paint(page, _mix(page, text, 0.5), text),
        absent=_solid("#3b3f48" if dark else "#787d85", _WHITE),
        present=_solid(present, _WHITE),
        correct=_solid(correct, _WHITE),
    )


def random_palette(rng: Random, *, dark: bool, flat: bool, conventional: bool) -> Palette:
    """`flat` fills the unscored cells, where otherwise they are outlined."""
    while True:
        palette = _drawn_palette(rng, dark, flat, conventional)
        if is_playable(palette):
            return palette


def is_playable(palette: Palette) -> bool:
    """Whether every letter is legible, and every state of a tile can be told from the others."""
    marks = (palette.absent, palette.present, palette.correct)
    return (
        all(_contrast(paint.fill, paint.ink) >= _LEAST_INK_CONTRAST for paint in (palette.typed, *marks))
        and all(_difference(*pair) >= _LEAST_MARK_DISTANCE for pair in combinations(marks, 2))
        and all(_difference(mark, palette.typed) >= _LEAST_STATE_DISTANCE for mark in marks)
        and all(_difference(mark, _solid(palette.page, _WHITE)) >= _LEAST_STATE_DISTANCE for mark in marks)
    )


def _drawn_palette(rng: Random, dark: bool, flat: bool, conventional: bool) -> Palette:
    lightness = rng.uniform(0.04, 0.2) if dark else rng.uniform(0.9, 1)
    page = _hsl(rng.uniform(0, 360), rng.choice([0, rng.uniform(0.05, 0.45)]), lightness)
    text = _mix(page, _WHITE if dark else _BLACK, rng.uniform(0.85, 1))
    empty, typed = _unscored(rng, page, text, flat)
    ink = rng.choice([_WHITE, _WHITE, _BLACK, None])
    hues = _conventional_hues(rng) if conventional else (rng.uniform(0, 360), rng.uniform(0, 360))
    correct, present = (_vivid(rng, hue) for hue in hues)
    border_only = rng.random() < 0.08
    coloured_absent = not conventional and rng.random() < 0.4
    return Palette(
        page=page,
        text=text,
        key=_mix(page, text, rng.uniform(0.1, 0.38)),
        empty=empty,
        typed=typed,
        absent=_solid(_vivid(rng, rng.uniform(0, 360)), ink)
        if coloured_absent
        else _absent(rng, page, text, ink, red=100 < hues[0] < 160 and hues[1] > 40),
        present=Paint(typed.fill, present, text) if border_only else _edged(rng, _solid(present, ink)),
        correct=_edged(rng, _solid(correct, ink)),
        # Blue for correct is the reverse of the best-known palette with blue in it.
        conventional=conventional and hues[0] < _BLUE[0],
    )


def _conventional_hues(rng: Random) -> tuple[float, float]:
    """The hues of correct and of present, paired as real games pair them."""
    green, yellow, orange = rng.uniform(102, 158), rng.uniform(43, 56), rng.uniform(20, 32)
    blue, purple, cyan = rng.uniform(*_BLUE), rng.uniform(268, 300), rng.uniform(186, 198)
    pairs = [(green, yellow), (green, orange), (orange, blue), (blue, orange), (green, purple), (green, cyan)]
    return rng.choices(pairs, [10, 3, 2, 1, 2, 1])[0]


def _unscored(rng: Random, page: str, text: str, flat: bool) -> tuple[Paint, Paint]:
    if flat:
        empty = _mix(page, text, rng.uniform(0.06, 0.2))
        typed = _mix(empty, text, rng.choice([0, rng.uniform(0.04, 0.12)]))
        return _solid(empty, text), Paint(typed, rng.choice([typed, _mix(typed, text, 0.4)]), text)
    edge = _mix(page, text, rng.choice([rng.uniform(0.07, 0.12), *[rng.uniform(0.15, 0.5)] * 3]))
    return Paint(page, edge, text), Paint(page, _mix(edge, text, rng.choice([0, 0.3, 0.5, 1])), text)


def _absent(rng: Random, page: str, text: str, ink: str | None, *, red: bool) -> Paint:
    kinds = [
        _solid(_mix(page, text, rng.uniform(0.2, 0.6)), ink),
        _solid(_hsl(rng.uniform(212, 235), rng.uniform(0.3, 0.55), rng.uniform(0.15, 0.27)), _WHITE),
        _solid(_hsl(0, 0, rng.uniform(0, 0.1)), _WHITE),
        Paint(page, _mix(page, text, rng.uniform(0.08, 0.16)), _mix(page, text, 0.55)),
        _solid(_vivid(rng, rng.uniform(-8, 4)), ink),
    ]
    return rng.choices(kinds, [12, 2, 2, 2, 2 if red else 0])[0]


def _vivid(rng: Random, hue: float) -> str:
    return _hsl(hue, rng.uniform(0.38, 0.9), rng.uniform(0.36, 0.64))


def _solid(fill: str, ink: str | None) -> Paint:
    """With no ink given, the one that stands out most."""
    return Paint(fill, fill, ink or max(_WHITE, _BLACK, key=lambda other: _contrast(fill, other)))


def _edged(rng: Random, paint: Paint) -> Paint:
    return Paint(paint.fill, _mix(paint.fill, _BLACK, 0.3), paint.ink) if rng.random() < 0.1 else paint


def _difference(one: Paint, other: Paint) -> float:
    # An edge is thin, so it takes a larger step to be noticed.
    return max(math.dist(_rgb(one.fill), _rgb(other.fill)), math.dist(_rgb(one.edge), _rgb(other.edge)) / 2)


def _contrast(one: str, other: str) -> float:
    """About the ratio that WCAG defines."""
    darker, lighter = sorted(
        sum(share * (level / 255) ** 2.2 for share, level in zip((0.21, 0.72, 0.07), _rgb(c), strict=True))
        for c in (one, other)
    )
    return float((lighter + 0.05) / (darker + 0.05))


def _rgb(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def _hsl(hue: float, saturation: float, lightness: float) -> str:
    return (
        "#" + bytes(round(255 * c) for c in colorsys.hls_to_rgb(hue / 360 % 1, lightness, saturation)).hex()
    )


def _mix(base: str, other: str, share: float) -> str:
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(_rgb(base), _rgb(other), strict=True)).hex()
