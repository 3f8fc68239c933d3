"""Reading each slot's letter, wherever the game puts it and whatever it puts beside it."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.letters import CERTAIN, Glyph, read_glyphs
from vision.slots.model import Face

_SURELY_BARE = 0.02
_OFF_FILL = 10  # Levels.
_BLANK, _UNCLEAR = Glyph(blank=True), Glyph(blank=False)


def read_letters(pixels: Pixels, boxes: Sequence[Box], faces: Sequence[Face], alphabet: str) -> list[Glyph]:
    """Pass a whole board at once, since its letters help to tell each other."""
    glyphs = [_BLANK] * len(boxes)
    inked = [n for n, face in enumerate(faces) if face.lettered > _SURELY_BARE or "-" in alphabet]
    isolated = [_isolated(boxes[n].crop(pixels), faces[n]) for n in inked]
    read = read_glyphs([crop for crop, _ in isolated], alphabet)
    for n, glyph, (_, (x, y)) in zip(inked, read, isolated, strict=True):
        if glyph.chance >= CERTAIN or faces[n].lettered > 0.5:
            glyphs[n] = replace(glyph, box=glyph.box.moved(-x, -y)) if glyph.box else glyph
        if glyph.blank and faces[n].lettered > CERTAIN:
            glyphs[n] = _UNCLEAR
    return glyphs


def _isolated(crop: Pixels, face: Face) -> tuple[Pixels, tuple[int, int]]:
    """The letter alone on the fill, with room around it; and how far that has moved it."""
    height, width = crop.shape[:2]
    frame = Box(0, 0, width, height)
    ink = (face.ink or frame).padded(1 + max(width, height) // 20).overlap(_within_border(crop, face))
    if not ink.area:
        return crop, (0, 0)
    # A letter keeps its height on the tile, by which a caret is told from an l, unless it is far off.
    x, y = ink.centre
    y = y if abs(y - height / 2) > height / 6 else height // 2
    across = max(width // 2, round(0.85 * ink.width))
    down = max(height // 2, round(1.7 * max(y - ink.y, ink.bottom - y)))
    left, top = across - x, down - y
    borders = top + ink.y, 2 * down - top - ink.bottom, left + ink.x, 2 * across - left - ink.right
    return np.asarray(cv2.copyMakeBorder(ink.crop(crop), *borders, cv2.BORDER_CONSTANT, value=face.fill)), (left, top)


def _within_border(crop: Pixels, face: Face) -> Box:
    """The tile without its border, where the letter comes close to that."""
    height, width = crop.shape[:2]
    frame, reach = Box(0, 0, width, height), min(width, height) // 8
    if reach < 2 or (face.ink and frame.padded(-2 * reach).union(face.ink) == frame.padded(-2 * reach)):
        return frame
    off = np.abs(crop - np.array(face.fill, np.int16)).max(axis=2) > _OFF_FILL
    rows, cols = off[:, reach:-reach].all(axis=1), off[reach:-reach].all(axis=0)
    ends = (lines[:reach] for lines in (rows, rows[::-1], cols, cols[::-1]))
    top, bottom, left, right = (1 + int(np.flatnonzero(end).max(initial=-1)) for end in ends)
    return Box(left, top, width - left - right, height - top - bottom)
