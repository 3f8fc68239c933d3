"""The colours that may go with a line of text, as in a legend."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

import cv2
import numpy as np

from vision.geometry import Box, Pixels, frame_of
from vision.page._boxes import are_level, gap_across, gap_down, holds
from vision.page._lines import read_line
from vision.page.model import Line
from vision.slots.model import Colour
from vision.slots.paint import usual_colour

_VIVID = 45  # Levels between the highest and the lowest channel.
_SOLID = 0.6  # The share of its box that a swatch fills.
_MOST_SWATCHES = 40  # More near one line are a pattern.
# In heights of the text.
_SMALLEST, _LARGEST = 0.5, 5.5
_WIDEST_GAP = 4
_EXAMPLE_WIDTH = 22


class _Swatch(NamedTuple):
    box: Box
    colour: Colour


class Match(NamedTuple):
    colour: Colour
    gap: int


class Side(Enum):
    OWN = auto()
    """The text's own ground or ink."""
    LEFT = auto()
    RIGHT = auto()
    ABOVE = auto()
    BELOW = auto()


class Caption(NamedTuple):
    text: str
    matches: dict[Side, Match]


def captions(pixels: Pixels, line: Line) -> list[Caption]:
    """A line, or each of its parts if swatches stand in it."""
    swatches = _swatches_near(pixels, line.box)
    return [Caption(part.text, _matches(pixels, part.box, swatches)) for part in _parted(line, swatches)]


def _swatches_near(pixels: Pixels, line: Box) -> list[_Swatch]:
    """Small solid patches of colour, such as an example's tile. A bold letter is not solid enough."""
    height, across = line.height, _EXAMPLE_WIDTH * line.height
    around = line.padded(round((_WIDEST_GAP + _LARGEST) * height))
    around = around._replace(x=line.x - across, width=line.width + 2 * across).overlap(frame_of(pixels))
    region, ground = around.crop(pixels), usual_colour(line.padded(2).crop(pixels))
    is_ground: Any = cv2.inRange(region, np.subtract(ground, _VIVID), np.add(ground, _VIVID))
    _, labels, stats, _ = cv2.connectedComponentsWithStats((_are_vivid(region) > is_ground).view(np.uint8))
    sides, areas = stats[:, 2:4], stats[:, 4]
    is_sized = ((sides > _SMALLEST * height) & (sides < _LARGEST * height)).all(axis=1)
    is_patch = is_sized & (areas > _SOLID * sides.prod(axis=1)) & (2 * sides[:, 0] > sides[:, 1])
    patches = {label: Box(*stats[label, :4].tolist()) for label in np.flatnonzero(is_patch).tolist() if label}
    return [
        _Swatch(box.moved(around.x, around.y), usual_colour(box.crop(region)[box.crop(labels) == label]))
        for label, box in patches.items()
        # The hole of an O has its tile's colour.
        if len(patches) <= _MOST_SWATCHES and not any(holds(other, box) for other in patches.values())
    ]


def _parted(line: Line, swatches: Sequence[_Swatch]) -> Iterator[Line]:
    box = line.box
    within = sorted(swatch.box for swatch in swatches if swatch.box.overlap(box).area)
    if not within:
        yield line
        return
    spans = np.ptp(line.crop, axis=0)
    inked = box.x - 1 + np.flatnonzero(spans > spans.max() / 4)
    edges = [box.x, *(edge for patch in within for edge in (patch.x - 1, patch.right + 1)), box.right]
    for start, end in list(pairwise(edges))[::2]:
        own = inked[(start <= inked) & (inked < end)].tolist()
        if len(own) > box.height:
            crop = line.crop[:, own[0] - box.x : own[-1] - box.x + 3]
            part = box._replace(x=own[0], width=own[-1] + 1 - own[0])
            yield replace(line, box=part, text=read_line(crop), crop=crop)


def _matches(pixels: Pixels, text: Box, swatches: Sequence[_Swatch]) -> dict[Side, Match]:
    own = text.padded(2).crop(pixels)
    vivid = _are_vivid(own)
    level = [swatch for swatch in swatches if are_level(swatch.box, text)]
    apart = [swatch for swatch in swatches if swatch not in level]
    found = {
        Side.OWN: Match(usual_colour(own[vivid]), text.height) if vivid.mean() > 1 / 8 else None,
        Side.LEFT: _beside(text, [swatch for swatch in level if swatch.box.x < text.x]),
        Side.RIGHT: _beside(text, [swatch for swatch in level if swatch.box.x >= text.x]),
        Side.ABOVE: _in_next_row(text, [swatch for swatch in apart if swatch.box.y < text.y]),
        Side.BELOW: _in_next_row(text, [swatch for swatch in apart if swatch.box.y >= text.y]),
    }
    return {side: match for side, match in found.items() if match}


def _beside(text: Box, swatches: Sequence[_Swatch]) -> Match | None:
    near = (Match(swatch.colour, gap_across(swatch.box, text)) for swatch in swatches)
    return min((m for m in near if m.gap < _WIDEST_GAP * text.height), key=lambda m: m.gap, default=None)


def _in_next_row(text: Box, swatches: Sequence[_Swatch]) -> Match | None:
    """The one swatch in line with the text, or else the only one in an example's row."""
    near = [swatch for swatch in swatches if gap_down(swatch.box, text) < _WIDEST_GAP * text.height]
    if not near:
        return None
    nearest = min(near, key=lambda swatch: gap_down(swatch.box, text)).box
    row = [swatch for swatch in near if are_level(swatch.box, nearest)]
    row = [swatch for swatch in row if gap_across(swatch.box, text) < 0] or row
    return Match(row[0].colour, gap_down(nearest, text)) if len(row) == 1 else None


def _are_vivid(pixels: Pixels) -> Any:
    channels = cv2.split(pixels)
    return reduce(np.maximum, channels) - reduce(np.minimum, channels) > _VIVID
