"""Reading each slot's letter, wherever the game puts it and whatever it puts beside it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.letters import CERTAIN, Glyph, read_glyphs
from vision.slots.faces import ink_of
from vision.slots.model import Face, difference

_SURELY_BARE = 0.02
_CLEAR = 0.97  # Beside a badge, an İ can be a fairly certain r.
_FEWEST_BADGES, _BADGE_SAMPLE = 3, 15
CONTEXT_TILES = 8
"""So many of a board's other letters are read beside a doubtful one."""
_NARROWEST = 13  # Pixels.
_SAME_PAINT = 4  # Levels.
_BLANK = Glyph(blank=True)


def read_letters(pixels: Pixels, boxes: Sequence[Box], faces: Sequence[Face], alphabet: str) -> list[Glyph]:
    """Pass a whole board at once, since its letters help to tell each other."""
    glyphs = [_BLANK] * len(boxes)
    crops = {
        n: boxes[n].crop(pixels)
        for n, face in enumerate(faces)
        # The slot network can miss a dash, and a letter that a wide tile's patch has squeezed.
        if face.lettered > _SURELY_BARE or "-" in alphabet or boxes[n].width > 2 * boxes[n].height
    }
    read = dict(zip(crops, read_glyphs(list(crops.values()), alphabet), strict=True))
    # A bold letter that fills its slot can pass for the ground, and the ground for its ink.
    inverted = {n for n, glyph in read.items() if difference(glyph.ink, faces[n].fill) <= _SAME_PAINT}
    doubtful = [n for n in read if (read[n].chance < _CLEAR or n in inverted) and faces[n].lettered > 0.5]
    if doubtful:
        sample = list(crops)[:_BADGE_SAMPLE] if len(doubtful) >= _FEWEST_BADGES else []
        badge = _common_badge([_marks_of(crops[n], boxes[n], faces[n]) for n in sample])
        crops = {n: _without(crop, badge, faces[n]) for n, crop in crops.items()}
        if badge:  # Beside it, a letter can clearly be another.
            doubtful = [n for n in read if faces[n].lettered > 0.5]
        isolated = {n: alone for n in doubtful if (alone := _isolated(crops[n], boxes[n], faces[n]))}
        places = [*isolated, *[n for n in crops if n not in isolated][:CONTEXT_TILES]]
        again = read_glyphs(
            [isolated[n][0] if n in isolated else crops[n] for n in places], alphabet, inked=True
        )
        for n, glyph in zip(places, again, strict=True):
            if n in isolated and glyph.box and glyph.chance >= min(read[n].chance, _CLEAR):
                read[n] = replace(glyph, box=glyph.box.moved(*isolated[n][1]))
    for n, glyph in read.items():
        if glyph.chance >= CERTAIN or glyph.letter == "-" or faces[n].lettered > 0.5:
            # In a narrow cell, one pixel of the next letter can make another of it.
            glyphs[n] = glyph if boxes[n].width >= _NARROWEST else glyph.doubted()
    return glyphs


class _Marks(NamedTuple):
    core: Any
    """Where the slot network sees the letter."""
    strays: Any
    badges: list[Box]


def _marks_of(crop: Pixels, box: Box, face: Face) -> _Marks | None:
    """What is no part of the letter: a border, which the map avoids, or a small badge to one side."""
    if crop.shape[:2] != (box.height, box.width) or not (core := ink_of(face, box)).any():
        return None
    off = reduce(np.maximum, cv2.split(cv2.absdiff(crop, np.full_like(crop, face.fill))))
    _, labels, stats, _ = cv2.connectedComponentsWithStats((off > 0.3 * off[core].max()).view(np.uint8))
    x, _, width, height, area = stats.T
    inked = np.bincount(labels[core], minlength=len(stats))
    inked[0] = 0
    body, shares = inked.argmax(), inked / area.clip(1)
    aside = (x + width / 2 - x[body] - width[body] / 2) / max(width[body], height[body] / 2)
    # The dots of an umlaut stand to both sides, and are of a size. A round tile's corners are larger.
    are_twins = (np.abs(aside[:, None] + aside[1:]) < 0.2) & (area[1:] < 2 * area[:, None])
    is_paired = are_twins.any(axis=1)
    is_badge = (height < 0.7 * height[body]) & (np.abs(aside) > 0.5) & ~is_paired
    is_stray = (np.arange(len(stats)) > 0) & ((shares < min(0.4, shares[body])) | is_badge)
    is_figure = is_badge & (height > 0.25 * height[body])
    return _Marks(core, is_stray[labels], list(map(Box._make, stats[is_figure, :4].tolist())))


def _common_badge(tiles: Sequence[_Marks | None]) -> Box | None:
    """Where several tiles have a badge clear of their letter, so that the rest have one that touches."""
    counts = Counter(badge for marks in tiles if marks for badge in marks.badges)
    return next((badge.padded(1) for badge, count in counts.most_common(1) if count >= _FEWEST_BADGES), None)


def _without(crop: Pixels, badge: Box | None, face: Face) -> Pixels:
    if badge:
        crop = crop.copy()
        badge.crop(crop)[:] = face.fill
    return crop


def _isolated(crop: Pixels, box: Box, face: Face) -> tuple[Pixels, tuple[int, int]] | None:
    """The letter alone on the fill, with room around it; and that picture's corner within the slot."""
    if (marks := _marks_of(crop, box, face)) is None:
        return None
    reach = 2 * (1 + max(box.width, box.height) // 24) + 1
    near = cv2.dilate(marks.core.view(np.uint8), np.ones((reach, reach), np.uint8))
    kept = near > cv2.dilate(marks.strays.view(np.uint8), np.ones((3, 3), np.uint8))
    ink = Box(*cv2.boundingRect(kept.view(np.uint8)))
    if not ink.area:
        return None
    alone = np.where(kept[..., None], crop, np.array(face.fill, np.uint8))
    # A letter keeps its height on the tile, by which a caret is told from an l, unless it is far off.
    x, y = ink.centre
    y = y if abs(y - box.height / 2) > box.height / 6 else box.height // 2
    across = max(box.width // 2, round(0.85 * ink.width))
    down = max(box.height // 2, round(1.7 * max(y - ink.y, ink.bottom - y)))
    borders = down - y + ink.y, down + y - ink.bottom, across - x + ink.x, across + x - ink.right
    framed: Any = cv2.copyMakeBorder(ink.crop(alone), *borders, cv2.BORDER_CONSTANT, value=face.fill)
    return framed, (x - across, y - down)
