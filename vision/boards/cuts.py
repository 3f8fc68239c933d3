"""Signs that a board goes on where it cannot be seen: past the image's edge, or under another window."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels
from vision.slots.faces import faces_of
from vision.slots.model import Grid, State

_Levels: TypeAlias = NDArray[np.int16]

_FAINTEST_RIM, _CLEAR_RIM = 5, 28  # Levels, for boards with the faintest and with bold tiles.
_OTHER_COLOUR = 26  # Levels; more than compression moves a flat colour.
_SAME_PAINT = 12
_SLACK, _SLACK_SHARE = 3, 0.045  # Pixels, or the share of a large tile, by which rounding may delay a rim.
_PICTURE_SHARE = 0.3  # Of the pixels, that differ softly from the next. Text and flat paint have fewer.
_MOST_ROWS = 0.6
_HUED = 60  # Levels between the highest and the lowest channel.
_RIM_SHARE = 0.14  # Of a tile: past its border, and short of its letter.
_EDGE = 2  # Pixels.
_STUB_SHARE = 0.7  # Of a tile. An enlarged row is less than this much taller than the rest.


class Side(Enum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


class Beyond:
    """What lies past one side of a grid, turned so that the side is on the right."""

    def __init__(self, pixels: Pixels, grid: Grid, side: Side) -> None:
        self._pixels, self._grid = pixels, grid
        self._is_level = side in (Side.TOP, Side.BOTTOM)
        self._is_mirrored = side in (Side.TOP, Side.LEFT)
        view = pixels.swapaxes(0, 1) if self._is_level else pixels
        self._view = view[:, ::-1] if self._is_mirrored else view
        lines = list(zip(*grid.tiles, strict=True)) if self._is_level else grid.tiles
        self._tiles = [line[0 if self._is_mirrored else -1] for line in lines]
        self._ends = [self._turned(tile.box) for tile in self._tiles]
        inner = [self._turned(line[1 if self._is_mirrored else -2].box) for line in lines if len(line) > 1]
        gaps = sorted(end.x - box.right for end, box in zip(self._ends, inner, strict=False))
        self._gap = max(gaps[len(gaps) // 2], 0) if gaps else grid.style.gap
        if inner:
            self._ends = list(map(_in_line, self._ends, inner))

    @property
    def room(self) -> int:
        """How many pixels of the next tiles the image would show."""
        return len(self._view[0]) - max(end.right for end in self._ends) - self._gap

    def has_tiles(self) -> bool:
        """Whether further tiles start there: the rims of most, or the whole of one."""
        if self._is_bare() or self._is_pictured():
            return False
        rims = sum(map(self._starts_after, self._ends))
        return 2 * rims >= max(len(self._ends), 3) or (
            bool(rims) and not self._is_level and self._has_whole()
        )

    def has_whole_line(self) -> bool:
        """Whether the rim of a further tile shows beside every one. A toast's text may mimic a few."""
        return self.has_tiles() and all(map(self._starts_after, self._ends))

    def is_hidden(self) -> bool:
        """Whether further tiles could start there unseen, since the page does not go on."""
        # The rims of empty tiles can be too slight to see, so the page must then go on past their middles.
        is_empty = all(tile.glyph.blank for tile in self._tiles)
        depth = self._ends[0].width // 2 if is_empty else self._rim
        if self.room < (depth if is_empty else 2):
            return True
        if self._is_pictured():
            return False
        if self._is_crossed():
            return True
        # A window may cover the gap too, so the page is taken from the gap before the last tile.
        # Where there is none, it is taken from just outside the grid's frame.
        start = -self._ends[0].width - self._gap
        depths = range(start - self._gap, start) if self._gap > 2 else (1 - self._gap, _EDGE + 1)
        beyond = self._colours(min(self.room - 1, depth))
        steps = min((beyond - self._colours(page) for page in depths), key=lambda step: np.abs(step).sum())
        # A window of nearly the page's colour still makes the very same step in each row.
        usual = np.median(steps, axis=0)
        is_even = (steps == usual).all(axis=1) & (np.abs(usual).max() >= _FAINTEST_RIM - 1)
        return bool((is_even | (np.abs(steps).max(axis=1) > _SAME_PAINT)).mean() > _MOST_ROWS)

    def looks_empty(self) -> bool:
        """Whether what shows of the further tiles has neither paint nor letters."""
        deepest = min(self.room - 1, self._rim)
        layers = [self._colours(depth) for depth in range(min(1, deepest), deepest + 1)]
        if any(np.ptp(layer, axis=0).max() > _OTHER_COLOUR for layer in layers) or self._has_ink():
            return False
        painted = [self._turned(t.box) for t in self._grid if not t.glyph.blank and not t.look.hollow]
        paints = [self._levels([box.centre[1]], [box.x + deepest])[0, 0] for box in painted]
        if any(np.abs(paint - np.median(layers[-1], axis=0)).max() <= _SAME_PAINT for paint in paints):
            return False
        # A new grey may be the first sight of absence, and a new hue that of a win.
        is_page = np.abs(layers[-1] - self._colours(-1 - self._gap // 2)).max() <= _SAME_PAINT
        return bool(is_page or (np.ptp(layers[-1][0]) < _HUED and any(np.ptp(p) < _HUED for p in paints)))

    @property
    def _rim(self) -> int:
        return max(round(_RIM_SHARE * self._ends[0].width), 3)

    @property
    def _slack(self) -> int:
        return max(round(_SLACK_SHARE * self._ends[0].width), _SLACK)

    def _is_bare(self) -> bool:
        """Whether there is only plain page, as beside most boards."""
        start, top = max(end.right for end in self._ends) + self._gap, max(self._ends[0].y - 2, 0)
        strip = self._view[top : self._ends[-1].bottom + 2, start : start + self._slack]
        return bool(strip.size) and int(np.abs(strip - strip[0].astype(np.int16)).max()) <= _FAINTEST_RIM // 2

    def _is_crossed(self) -> bool:
        """Whether the page changes on both flanks of the grid, as where the edge of a window runs across."""
        first, last = self._ends[0], self._ends[-1]
        span, pitch = first.width // 2, first.width + self._gap
        starts = (first.x - pitch, first.x, first.x + pitch)
        steps = []
        for top in (first.y - self._rim, last.bottom + 1):
            patches = [Box(x, top, span, self._rim - 1).crop(self._view) for x in starts]
            if all(patch.size for patch in patches):
                earlier, before, after = (np.median(patch, axis=(0, 1)) for patch in patches)
                # A shaded page changes as much from one tile to the next.
                steps.append(
                    after - before if np.abs(before - earlier).max() < _FAINTEST_RIM / 2 else 0 * after
                )
        is_alike = len(steps) < 2 or np.abs(steps[0] - steps[1]).max() <= _SAME_PAINT
        return bool(steps and is_alike and np.abs(steps).max(axis=1).min() >= _FAINTEST_RIM)

    def _is_pictured(self) -> bool:
        """Whether the page goes on as a photograph, which has edges everywhere."""
        first, last = self._ends[0], self._ends[-1]
        start = first.right + first.width // 3
        band = self._view[max(first.y, 0) : last.bottom : 4, start : start + first.width : 4, 1].astype(
            np.int16
        )
        if self.room < first.width or len(band) < 2:
            return False
        steps = np.abs(np.diff(band, axis=0))
        return bool(((steps > 2) & (steps < 2 * _OTHER_COLOUR)).mean() > _PICTURE_SHARE)

    def _turned(self, box: Box) -> Box:
        box = Box(box.y, box.x, box.height, box.width) if self._is_level else box
        return box._replace(x=self._view.shape[1] - box.right) if self._is_mirrored else box

    def _levels(self, ys: list[int], xs: Sequence[int]) -> _Levels:
        rows, columns = np.clip(ys, 0, len(self._view) - 1), np.clip(xs, 0, self._view.shape[1] - 1)
        return np.asarray(self._view[rows[:, None], columns], np.int16)

    def _colours(self, depth: int) -> _Levels:
        """The colour at this depth in the middle of each further tile."""
        # The median down a stretch passes over the text of a window.
        reach = round(0.3 * (1 - self._grid.style.roundness) * self._ends[0].height)
        spans = ((end.centre[1], end.right + self._gap + depth) for end in self._ends)
        lines = [self._levels(list(range(y - reach, y + reach + 1)), [x])[:, 0] for y, x in spans]
        return np.asarray(np.median(lines, axis=1), np.int16)

    def _starts_after(self, end: Box) -> bool:
        if self._grid.style.underlined and not self._is_level and self._goes_on_underlined(end):
            return True
        rise = self._rise(end, end.right)
        return rise > _CLEAR_RIM or (rise > _FAINTEST_RIM and rise > self._rise(end, end.x - self._gap) / 2)

    def _goes_on_underlined(self, end: Box) -> bool:
        """Where tiles are only brackets, whether the next one's base starts."""
        xs = [end.right + self._gap + min(self.room - 1, depth) for depth in (1, self._rim)]
        base = self._levels(list(range(end.bottom - 3, end.bottom + 4)), xs)
        return self.room > 1 and int(np.abs(base - base[-1]).max()) > _CLEAR_RIM

    def _rise(self, row: Box, start: int) -> float:
        """How sharply a tile begins after the gap at `start`, where the spaces between rows hold none.

        A shadow also keeps to its row, but fades with distance.
        """
        xs = range(start, min(start + self._gap + self._rim, self._view.shape[1]))
        if len(xs) <= self._gap:
            return 0
        spread = 0.2 * (1.2 - self._grid.style.roundness) * row.height
        middle = self._levels([round(row.y + row.height / 2 + k * spread) for k in (-1, 0, 1)], xs)
        half = (self._grid.style.gap + 1) // 2
        between = self._levels([row.y - half, row.bottom - 1 + half], xs)
        apart = np.abs(middle[:, None] - between).max(axis=3)
        contrast = apart.min(axis=(0, 1))
        if self._gap < 2:
            return float(contrast[2:].max(initial=0))
        return float(contrast[self._gap - 1 : self._gap + self._slack].max() - contrast[: self._gap].min())

    def _has_whole(self) -> bool:
        step = (self._ends[0].width + self._gap) * (-1 if self._is_mirrored else 1)
        faces = faces_of(self._pixels, [tile.box.moved(step, 0) for tile in self._tiles])
        pairs = zip(faces, self._ends, strict=True)
        return any(face.state is State.TILE and self._starts_after(end) for face, end in pairs)

    def _has_ink(self) -> bool:
        """Whether the first further tile shows part of a letter, and the image ends before its far side."""
        end = self._ends[0]
        start = end.right + self._gap + self._rim
        inside = self._view[
            end.y + self._rim : end.bottom - self._rim, start : start + end.width - 2 * self._rim
        ]
        return bool(inside.size) and int(np.ptp(inside, axis=0).max()) > 3 * _OTHER_COLOUR


def _in_line(end: Box, inner: Box) -> Box:
    """What lies past an enlarged row is in line with the ordinary ones."""
    return end._replace(y=inner.y, height=inner.height) if end.height > inner.height + _SLACK else end


def has_cut_line(pixels: Pixels, grid: Grid, end: Side) -> bool:
    """Whether the picture ends in a coloured line in a terminal board's columns, as near as its next row."""
    box, rows = grid.box, [row[0].box for row in grid.tiles]
    step = max((lower.y - upper.y for upper, lower in pairwise(rows)), default=2 * rows[0].height)
    room = box.y if end is Side.TOP else len(pixels) - box.bottom
    edge = pixels[:_EDGE] if end is Side.TOP else pixels[-_EDGE:]
    own = edge[:, max(box.x, 0) : box.right] - np.median(edge, axis=(0, 1))
    return _EDGE < room < step and bool(
        np.ptp(own, axis=2).max() > _HUED or (np.abs(own) > _HUED).mean() > 0.5
    )


def is_stub(pixels: Pixels, grid: Grid, number: int) -> bool:
    """Whether a row that passes for empty is the top of a played one, cut off above its letters."""
    row, played = grid.tiles[number], replace(grid, tiles=grid.tiles[:number])
    if grid.style.see_through:
        return False
    height = played.tiles[-1][0].box.height
    ys = np.clip([row[0].box.y + round(share * height) for share in (_RIM_SHARE, 0.7)], 0, len(pixels) - 1)
    xs = np.clip([tile.box.centre[0] for tile in row], 0, pixels.shape[1] - 1)
    tops, fills = pixels[ys[:, None], xs].astype(np.int16)
    # Under a window the row keeps its height, and its fill is the window's.
    two_tone = np.abs(tops - fills).max(axis=1) > _OTHER_COLOUR
    shown = min(row[0].box.height, len(pixels) - row[0].box.y)
    # Absent tiles may be as pale as the window, so one hued top is enough.
    has_hit = (two_tone & (np.ptp(tops, axis=1) >= _HUED)).any()
    is_odd = shown < _STUB_SHARE * height or two_tone.mean() > _MOST_ROWS or has_hit
    return bool(is_odd) and not Beyond(pixels, played, Side.BOTTOM).looks_empty()


def ends_in_last_row(pixels: Pixels, grid: Grid) -> bool:
    """Whether an edge or a window takes a clear part of the last row, as a crop to the board would not."""
    last, before = grid.tiles[-1][0].box, grid.tiles[max(grid.rows - 2, 0)][0].box
    is_squat = last.height * before.width < (1 - _RIM_SHARE) * before.height * last.width
    return is_squat or len(pixels) - last.y < (1 - _RIM_SHARE / 2) * max(last.height, before.height)
