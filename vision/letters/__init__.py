"""Reading the letter on a tile or a key."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from vision.geometry import Box, Pixels
from vision.letters._context import Context
from vision.letters._ink import FAINT, Ink, find_ink
from vision.letters._shapes import CYRILLIC, GREEK, LATIN, SHAPES, SIGNS, narrowed
from vision.letters._window import colour_of, windows_of
from vision.networks import Floats, chances_of, normalised

__all__ = ["CERTAIN", "CYRILLIC", "GREEK", "LATIN", "Glyph", "mark_on", "read_glyphs"]

CERTAIN = 0.9
"""The chance from which a letter may be taken as read."""

_RANKS = 3
_LIKELY_SIGN = 0.6  # A short dash is never certain, being nearly a dot.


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
    def is_sign(self) -> bool:
        """A sign is lower or taller than the digits beside it."""
        return bool(self.ranked) and self.letter in SIGNS

    @property
    def chance(self) -> float:
        """The chance that `letter` is what is drawn, or 0 on a blank tile."""
        return self.ranked[0][1] if self.ranked else 0.0

    def doubted(self) -> "Glyph":
        """Just short of certain, so that only a listed word settles it."""
        scale = min((CERTAIN - 0.02) / max(self.chance, 0.01), 1)
        return replace(self, ranked=tuple((letter, chance * scale) for letter, chance in self.ranked))


_BLANK = Glyph(blank=True)


def read_glyphs(crops: Sequence[Pixels], alphabet: str, *, inked: bool = False) -> list[Glyph]:
    """The glyph on each crop, which is one tile's or key's box with its border.

    Pass a whole board or a whole keyboard at once: its other letters tell I from l and from a caret.
    If the crops are known to be `inked`, no faint mark is taken for a watermark.
    """
    glyphs = [_BLANK] * len(crops)
    marks = enumerate(map(find_ink, crops))
    found = {place: ink for place, ink in marks if ink and ("-" in alphabet or not ink.is_slight)}
    if not found:
        return glyphs
    inks = list(found.values())
    windows, light = windows_of(inks)
    prior, shares = narrowed(alphabet)
    chances = normalised(chances_of("letters.onnx", SHAPES, windows)[:, 0] * prior)
    context = Context(inks, windows, chances)
    chances, carets = normalised(chances * context.case_weights()), context.caret_chances()
    is_stranger = context.in_other_case(chances)
    rankings = _ranked(chances @ shares * (1 - carets[:, None]), alphabet)
    for n, (place, ink) in enumerate(found.items()):
        watermark = not inked and ink.contrast < FAINT and rankings[n][0][1] < CERTAIN
        is_placeholder = ink.is_slight and (
            rankings[n][0][0] not in SIGNS or rankings[n][0][1] < _LIKELY_SIGN
        )
        if carets[n] < 1 and not watermark and not is_placeholder:
            glyph = Glyph(False, rankings[n], colour_of(ink, light[n], crops[place]), _box_of(ink))
            glyphs[place] = glyph.doubted() if is_stranger[n] else glyph
    return glyphs


def mark_on(crop: Pixels) -> Box | None:
    """Where the ink lies in a crop, letter or not. It is far quicker than reading it."""
    ink = find_ink(crop)
    return _box_of(ink) if ink and not ink.is_slight else None


def _box_of(ink: Ink) -> Box:
    return Box(*[side * ink.zoom for side in ink.box])


def _ranked(letters: Floats, alphabet: str) -> list[tuple[tuple[str, float], ...]]:
    order = np.argsort(-letters, axis=1)[:, :_RANKS]
    best = np.take_along_axis(letters, order, axis=1).clip(max=1)
    return [
        tuple(zip([alphabet[index] for index in indices], chances, strict=True))
        for indices, chances in zip(order.tolist(), best.tolist(), strict=True)
    ]


def are_numbers(crops: Sequence[Pixels], alphabet: str, *, inked: bool = False) -> bool:
    """Whether these count up from 1, as the labels of rows do. In a game of digits they may be guesses."""
    if len(crops) < 2 or "2" in alphabet:
        return False
    read = (glyph.letter for glyph in read_glyphs(crops[1:9], alphabet + "0123456789", inked=inked))
    return all(letter == str(number) for number, letter in enumerate(read, 2))
