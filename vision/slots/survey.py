"""Looking for tiles at the scale that suits them."""

from collections.abc import Iterator
from statistics import median

import numpy as np

from vision.detector import Kind, Role, Shape, detect
from vision.geometry import Box, Pixels, frame_of

_GLANCE, _STARE = 160_000, 750_000
"""Pixels of the detector's input, at first and at most."""
_SMALLEST, _BEST, _CLOSE, _LARGEST = 14, 24, 36, 56
"""Pixels of that input to a tile's shorter side."""
_MOST_ZOOM = 1.5
_FEWEST_TILES = 3
_AROUND = 7  # Tiles. A glance may have caught only a part of a board.
_FAR = 0.4
_SURE = 0.6


def surveys(pixels: Pixels, *roles: Role, region: Box | None = None) -> Iterator[list[Shape]]:
    """What the detector sees, in ever costlier looks, each at the scale of the tiles in these roles."""
    region = region or frame_of(pixels)
    glance, stare = (min((most / region.area) ** 0.5, 1) for most in (_GLANCE, _STARE))
    is_tight = region.area < _STARE  # Its tiles may fill it.
    examples: list[Box] = []
    for zoom in (glance, *[_FAR * glance] * is_tight, *[stare] * (stare > 1.3 * glance)):
        shapes = _in_focus(pixels, region, zoom, roles)
        # A later look is for what was too small or too large to see, and is no second opinion.
        yield [s for s in shapes if not any(2 * box.overlap(s.box).area > box.area for box in examples)]
        examples += [s.box for s in shapes if s.heat * s.chance_of(Role.EXAMPLE) > _SURE]


def closer_survey(pixels: Pixels, place: Box, side: float) -> list[Shape]:
    """A second look at the tiles of this side around a place, at a scale that a first one seldom has."""
    near = place.padded(round(_AROUND * side)).overlap(frame_of(pixels))
    return detect(pixels, near, min(_CLOSE / side, _MOST_ZOOM, (_STARE / near.area) ** 0.5))


def _in_focus(pixels: Pixels, region: Box, zoom: float, roles: tuple[Role, ...]) -> list[Shape]:
    shapes = detect(pixels, region, zoom)
    wanted = _wanted(shapes, roles)
    if len(wanted) < _FEWEST_TILES:
        return shapes
    # A board's tiles may be outnumbered by a help panel's, but they take more room.
    sides, heats = np.transpose(sorted((min(shape.width, shape.height), shape.heat) for shape in wanted))
    weights = np.cumsum(sides**2 * heats**4)
    side = float(sides[weights.searchsorted(weights[-1] / 2)])
    if _SMALLEST <= side * zoom <= _LARGEST:
        return shapes
    height = median(shape.height for shape in wanted)
    near = _around(wanted, _AROUND * height).overlap(region)
    for part in (near, region):
        better = min(_BEST / side, _MOST_ZOOM, (_STARE / part.area) ** 0.5)
        if not 0.8 < better / zoom < 1.2:
            shapes = detect(pixels, part, better)
        # Tiles right up to the edge of what was looked at may go on past it.
        seen = _around(_wanted(shapes, roles) or wanted, 2 * height).overlap(region)
        if seen.overlap(near) == seen:
            break
    return shapes


def _wanted(shapes: list[Shape], roles: tuple[Role, ...]) -> list[Shape]:
    return [
        s
        for s in shapes
        if s.kind is Kind.BAR or (s.kind is Kind.TILE and sum(map(s.chance_of, roles)) > 0.3)
    ]


def _around(shapes: list[Shape], reach: float) -> Box:
    return Box.union(*(shape.box for shape in shapes)).padded(round(reach))
