"""Boards whose rows are set as text is, each letter as wide as it comes, and known by a word on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from statistics import median
from typing import Any, NamedTuple

import cv2
import numpy as np

from vision.detector import Kind, Shape
from vision.geometry import Box, Pixels
from vision.slots.lattices import Lattice
from vision.slots.model import Grid
from vision.slots.runs import Run, chains_of
from vision.slots.snap import snapped_row
from vision.slots.tiles import read_lattice

_INK, _VIVID = 48, 70  # Levels.
_HEIGHTS = range(9, 80)  # Pixels.
_WIDEST_GAP, _MARGIN, _FARTHEST_LINE = 1.3, 0.35, 5  # In heights of a letter.
_SAME_HEIGHT = 0.4  # Small letters are that much lower than tall ones.
_WORD_SPACE = 1.4  # Times the widest gap within the word.
_MOST_TRIED = 12


class _Word(NamedTuple):
    letters: tuple[Box, ...]

    @property
    def box(self) -> Box:
        return Box.union(*self.letters)

    @property
    def height(self) -> int:
        return max(letter.height for letter in self.letters)


def find_in_tiles(pixels: Pixels, shapes: list[Shape], word: str, alphabet: str) -> Grid | None:
    tiles = sorted((shape for shape in shapes if shape.kind is Kind.TILE), key=lambda tile: (tile.y, tile.x))
    chains = ([tile.box for tile in chain] for chain in chains_of(tiles) if len(chain) == len(word))
    words = [_Word(tuple(snapped_row(pixels, chain))) for chain in islice(chains, _MOST_TRIED)]

    def read(rows: list[_Word]) -> Grid:
        return read_lattice(pixels, Lattice(tuple(_run(row.letters) for row in rows)), alphabet)

    return next((read(_column(one, words)) for one in words if read([one]).words == [word]), None)


def find_in_colours(pixels: Pixels, word: str, alphabet: str) -> Grid | None:
    """Letters with no tiles. Some must have a hue, since plain ones may be a text box's or a refusal's."""
    letters = _letters(pixels)
    words = [one for line in _lines(letters) for one in _words_in(line, len(word))]
    hued = [one for one in words if _has_hue(pixels, one)]
    words = [one for one in words if one in hued or _ends_its_line(one, letters)]

    def read(rows: list[_Word]) -> Grid:
        return read_lattice(pixels, Lattice(tuple(_run(_slots(row)) for row in rows), printed=True), alphabet)

    return next(
        (read(_column(one, words)) for one in hued[:_MOST_TRIED] if read([one]).words == [word]), None
    )


def _letters(pixels: Pixels) -> list[Box]:
    ground = cv2.resize(cv2.medianBlur(pixels[::4, ::4].copy(), 21), pixels.shape[1::-1])
    blue, green, red = cv2.split(cv2.absdiff(pixels, ground))
    ink: Any = np.maximum(np.maximum(blue, green), red) > _INK
    marks = map(Box._make, cv2.connectedComponentsWithStats(ink.view(np.uint8))[2][1:, :4].tolist())
    return [mark for mark in marks if mark.height in _HEIGHTS and mark.width < 2 * mark.height]


def _lines(letters: list[Box]) -> list[list[Box]]:
    lines: list[list[Box]] = []
    for letter in sorted(letters):
        lines_near = (line for line in reversed(lines) if _follows(line[-1], letter))
        if line := next(lines_near, None):
            line.append(letter)
        else:
            lines.append([letter])
    return lines


def _follows(last: Box, letter: Box) -> bool:
    height = max(last.height, letter.height)
    is_near = letter.x - last.right < _WIDEST_GAP * height and last.y < letter.centre[1] < last.bottom
    return is_near and abs(last.height - letter.height) <= _SAME_HEIGHT * height


def _words_in(line: list[Box], length: int) -> Iterator[_Word]:
    gaps = [np.inf, *(right.x - left.right for left, right in pairwise(line)), np.inf]
    for start in range(len(line) - length + 1):
        if min(gaps[start], gaps[start + length]) > _WORD_SPACE * max(*gaps[start + 1 : start + length], 1):
            yield _Word(tuple(line[start : start + length]))


def _has_hue(pixels: Pixels, word: _Word) -> bool:
    """Over a letter's own box, since the smoothing of plain text has coloured fringes."""
    ground = np.median(word.box.padded(word.height // 3).crop(pixels), axis=(0, 1))
    tints = (letter.crop(pixels).mean(axis=(0, 1)) - ground for letter in word.letters)
    return any(np.ptp(tint) > _VIVID / 3 for tint in tints)


def _ends_its_line(word: _Word, letters: list[Box]) -> bool:
    after = word.box._replace(x=word.box.right + 1, width=2 * word.height)
    return not any(after.overlap(letter).area for letter in letters)


def _column(first: _Word, words: list[_Word]) -> list[_Word]:
    """Those that start or are centred where it is, with no long way between them."""
    box, height = first.box, first.height
    alike = [
        one
        for one in words
        if abs(one.height - height) <= _SAME_HEIGHT * height
        and min(abs(one.box.x - box.x), abs(one.box.centre[0] - box.centre[0])) <= height / 2
    ]
    column = [first]
    for one in sorted(alike, key=lambda one: abs(one.box.y - box.y))[1:]:
        if min(abs(one.box.y - other.box.y) for other in column) <= _FARTHEST_LINE * height:
            column.append(one)
    return sorted(column, key=lambda one: one.box.y)


def _slots(word: _Word) -> list[Box]:
    """Each letter's reaches halfway to the next."""
    letters, box, margin = word.letters, word.box, round(_MARGIN * word.height)
    reach = round(median(right.x - left.right for left, right in pairwise(letters)) / 2)
    edges = [box.x - reach, *((a.right + b.x) // 2 for a, b in pairwise(letters)), box.right + reach]
    return [
        Box(left, box.y - margin, right - left, box.height + 2 * margin) for left, right in pairwise(edges)
    ]


def _run(slots: Sequence[Box]) -> Run:
    even = Run.of(
        [Shape(box.x + box.width / 2, box.y + box.height / 2, box.width, box.height) for box in slots]
    )
    return replace(even, ragged=tuple((box.x, box.width) for box in slots))
