"""Games that write each guess as plain text, and its marks as squares beside it or under it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from vision.detector import Kind, Role, Shape
from vision.geometry import Box, Pixels
from vision.letters import Glyph
from vision.slots.lattices import Lattice
from vision.slots.model import COLUMNS, Grid
from vision.slots.runs import Run, chains_of, even_parts
from vision.slots.snap import snapped
from vision.slots.tiles import read_lattice

_SOME_CHANCE, _SURE = 0.25, 0.9
_VIVID, _INK = 60, 50  # Levels.
_LEAST_HEIGHT = 6  # Pixels.
_TWINS = {"i": "l", "l": "i"}
_TWIN_SHARE = 0.2


def find_worded(pixels: Pixels, shapes: list[Shape], alphabet: str) -> Grid | None:
    """The squares as tiles, each with its letter of the word. Centred rows do not share their columns."""
    tiles = [
        shape for shape in shapes if shape.kind is Kind.TILE and 0.75 < shape.width / shape.height < 1.33
    ]
    runs = [part for chain in chains_of(tiles) for part in even_parts(chain) if len(part) in COLUMNS]
    rows = [row for run in runs if _are_squares(pixels, run) and (row := _blank_row(pixels, run, alphabet))]
    rows = _one_under_another(rows)
    for place in (_left, _above, _right) if rows else ():
        if worded := _with_words(pixels, rows, place, alphabet):
            return worded
    return None


def _are_squares(pixels: Pixels, run: list[Shape]) -> bool:
    middles = (shape.box.padded(-round(shape.height / 3)).crop(pixels) for shape in run)
    is_vivid = any(middle.size and np.ptp(middle[0, 0]) > _VIVID for middle in middles)
    roles = (Role.SQUARE, Role.SLOT) if is_vivid else (Role.SQUARE,)
    return sum(shape.chance_of(role) for shape in run for role in roles) > _SOME_CHANCE * len(run)


def _blank_row(pixels: Pixels, run: list[Shape], alphabet: str) -> Grid | None:
    row = read_lattice(pixels, snapped(pixels, Lattice((Run.of(run),))), alphabet)
    # An emoji's gloss can pass for a letter.
    are_squares = all(shape.chance_of(Role.SQUARE) > _SURE for shape in run)
    return row if are_squares or all(tile.glyph.blank for tile in row) else None


def _one_under_another(rows: list[Grid]) -> list[Grid]:
    stack = rows[:1]
    for row in rows[1:]:
        last = stack[-1].box
        is_near = abs(row.box.x - last.x) < last.width / 2
        stack += [row] * (is_near and row.box.y > last.centre[1] and row.cols == stack[0].cols)
    return stack


def _left(row: Box) -> Box:
    return Box(row.x - 2 - 2 * row.width, row.y - 2, 2 * row.width, row.height + 4)


def _right(row: Box) -> Box:
    return _left(row)._replace(x=row.right + 2)


def _above(row: Box) -> Box:
    height = round(1.5 * row.height)
    return Box(row.x - row.width, row.y - 2 - height, 6 * row.width, height)


def _with_words(pixels: Pixels, rows: list[Grid], place: Callable[[Box], Box], alphabet: str) -> Grid | None:
    """None unless every row has its word there."""
    lettered = []
    for row in rows:
        glyphs = _word_in(place(row.box).crop(pixels), row.cols, alphabet, is_first=place is _right)
        if not glyphs:
            return None
        middle = Box(0, 0, *row.tiles[0][0].box[2:]).padded(-row.box.height // 4)
        lettered.append(
            tuple(replace(t, glyph=replace(g, box=middle)) for t, g in zip(row, glyphs, strict=True))
        )
    return Grid(tuple(lettered), replace(rows[0].style, worded=True))


def _word_in(strip: Pixels, length: int, alphabet: str, *, is_first: bool) -> list[Glyph]:
    """The letters of a line's last word, or its first, if it has this many."""
    if (line := _lowest_line(strip)) is None:
        return []
    from vision.page import in_alphabet, read_surely  # Late, as most games need no text read.

    text, chance = read_surely(line)
    word = next((word for word in _joined(text.split(), is_first) if len(word) >= length), "")
    word = in_alphabet(word, alphabet)
    if len(word) != length or not set(word) <= set(alphabet) or set(word) <= _TWINS.keys():  # Or mere edges.
        return []
    level = 0 if np.median(line) > line.mean() else 255
    return [Glyph(False, _ranked(letter, chance ** (1 / length), alphabet), (level,) * 3) for letter in word]


def _ranked(letter: str, chance: float, alphabet: str) -> tuple[tuple[str, float], ...]:
    """In a line of text, a capital I and a small l may be one shape."""
    if _TWINS.get(letter, "?") not in alphabet:
        return ((letter, chance),)
    return (letter, chance * (1 - _TWIN_SHARE)), (_TWINS[letter], chance * _TWIN_SHARE)


def _joined(parts: list[str], is_first: bool) -> Iterator[str]:
    """Ever more parts from one end, since a word's letters may be spaced out."""
    parts = list(filter(None, (part.strip(":-=,.□") for part in parts)))
    for count in range(1, len(parts) + 1):
        yield "".join(parts[:count] if is_first else parts[-count:])


def _lowest_line(strip: Pixels) -> Any:
    """In grey, with a rim of ground. None if there is no text."""
    if min(strip.shape[:2]) < _LEAST_HEIGHT:
        return None
    grey: Any = cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY)
    ground = np.median(grey)
    ink = np.abs(grey - ground) > _INK
    ink[:, ink.mean(axis=0) > 0.95] = False  # The edge of a window or a card.
    inked = np.flatnonzero(ink.any(axis=1))
    if not len(inked):
        return None
    top = inked[1:][np.diff(inked) > len(strip) // 10 + 1].max(initial=inked[0])
    x, y, width, height = cv2.boundingRect(ink[top:].view(np.uint8))
    line = grey[top + y : top + y + height, x : x + width]
    return np.pad(line, 1, constant_values=ground) if height >= _LEAST_HEIGHT else None
