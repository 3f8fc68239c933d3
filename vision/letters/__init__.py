"""Reading the letter on a tile or a key."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.geometry import Box, Pixels
from vision.letters._context import caret_chances, settle_case
from vision.letters._ink import FAINT, coverage, find_ink
from vision.letters._network import logits
from vision.letters._shapes import narrowed

__all__ = ["CERTAIN", "Glyph", "read_glyphs"]

CERTAIN = 0.9
"""The chance from which a letter may be taken as read."""

_RANKS = 3


@dataclass(frozen=True, slots=True)
class Glyph:
    """What is drawn on a tile."""

    blank: bool
    """There is no ink. A caret, a bracket or a watermark is no ink."""
    ranked: tuple[tuple[str, float], ...] = ()
    """The likeliest letters, in lower case, with their chances. What they lack of 1 is the chance of none."""
    ink: tuple[int, int, int] = (0, 0, 0)
    """Blue, green and red."""
    box: Box | None = None
    """Where the ink lies in the crop. It may leave out an accent."""

    @property
    def letter(self) -> str:
        """The likeliest letter, or "" on a blank tile."""
        return self.ranked[0][0] if self.ranked else ""

    @property
    def chance(self) -> float:
        """The chance that `letter` is what is drawn, or 0 on a blank tile."""
        return self.ranked[0][1] if self.ranked else 0.0


_BLANK = Glyph(blank=True)


def read_glyphs(crops: Sequence[Pixels], alphabet: str) -> list[Glyph]:
    """The glyph on each crop, which is one tile's or key's box with its border.

    Pass a whole board or a whole keyboard at once: its other letters tell I from l and from a caret.
    """
    glyphs = [_BLANK] * len(crops)
    found = {place: ink for place, crop in enumerate(crops) if (ink := find_ink(crop))}
    if not found:
        return glyphs
    inks = list(found.values())
    windows, colours = coverage(inks)
    prior, shares = narrowed(alphabet)
    scores = logits(windows)
    chances = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -40)) * prior
    chances /= chances.sum(axis=1, keepdims=True)
    settle_case(chances)
    carets = caret_chances(windows, [ink.box for ink in inks], chances)
    letters = chances @ shares * (1 - carets[:, None])
    order = np.argsort(-letters, axis=1)[:, :_RANKS]
    best = np.take_along_axis(letters, order, axis=1).clip(max=1)
    rows = zip(found.items(), order.tolist(), best.tolist(), colours.tolist(), carets.tolist(), strict=True)
    for (place, ink), indices, odds, colour, caret in rows:
        if caret < 1 and (ink.contrast >= FAINT or odds[0] > 0.5):
            ranked = tuple(zip([alphabet[index] for index in indices], odds, strict=True))
            glyphs[place] = Glyph(False, ranked, tuple(colour), ink.box)
    return glyphs
