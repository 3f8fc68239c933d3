"""Looking for tiles at the scale that suits them."""

from collections.abc import Iterator
from statistics import median

from vision.detector import Kind, Role, Shape, detect
from vision.geometry import Box, Pixels

_GLANCE, _STARE = 160_000, 1_000_000
"""Pixels of the detector's input, at first and at most."""
_SMALLEST, _BEST, _LARGEST = 14, 24, 56
"""Pixels of that input to a tile's shorter side."""
_MOST_ZOOM = 1.5
_FEWEST_TILES = 3
_AROUND = 7  # Tiles. A glance may have caught only a part of a board.
_FAR = 0.4


def surveys(pixels: Pixels, *roles: Role, region: Box | None = None) -> Iterator[list[Shape]]:
    """What the detector sees, in ever costlier looks, each at the scale of the tiles in these roles."""
    region = region or Box(0, 0, pixels.shape[1], pixels.shape[0])
    glance, stare = (min((most / region.area) ** 0.5, 1) for most in (_GLANCE, _STARE))
    is_tight = region.area < _STARE  # Its tiles may fill it.
    for zoom in (glance, *[_FAR * glance] * is_tight, *[stare] * (stare > 1.3 * glance)):
        yield _in_focus(pixels, region, zoom, roles)


def _in_focus(pixels: Pixels, region: Box, zoom: float, roles: tuple[Role, ...]) -> list[Shape]:
    shapes = detect(pixels, region, zoom)
    wanted = [
        s
        for s in shapes
        if s.kind is Kind.BAR or (s.kind is Kind.TILE and sum(map(s.chance_of, roles)) > 0.3)
    ]
    if len(wanted) < _FEWEST_TILES:
        return shapes
    side = median(min(shape.width, shape.height) for shape in wanted)
    if _SMALLEST <= side * zoom <= _LARGEST:
        return shapes
    reach = round(_AROUND * median(shape.height for shape in wanted))
    near = Box.union(*(shape.box for shape in wanted)).padded(reach).overlap(region)
    better = min(_BEST / side, _MOST_ZOOM, (_STARE / near.area) ** 0.5)
    return shapes if 0.8 < better / zoom < 1.2 else detect(pixels, near, better)
