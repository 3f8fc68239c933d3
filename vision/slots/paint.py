"""Measuring many tiles at once: their borders, and whether the page shows through them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels
from vision.slots.model import Colour, Look, Style

_Floats: TypeAlias = NDArray[np.float32]

_ALONG = np.linspace(-0.3, 0.3, 7, dtype=np.float32)
"""The places along each side of a tile that are looked at."""
_MIDDLE = np.array([-0.05, 0.05], np.float32)
_HOLLOW = 6
_CROWDED = 3
_NOT_PAGE = 70  # More than a gradient drifts across a board.


class Paint(NamedTuple):
    looks: list[Look]
    over_page: _Floats
    """By tile and channel, how much lighter the fill is than the page."""
    edges: _Floats
    """By tile and side, the contrast across most of its rim. Sides run top, bottom, left, right."""


def measure(pixels: Pixels, boxes: Sequence[Box], colours: Sequence[Colour], style: Style) -> Paint:
    """`colours` are the tiles' fills."""
    frames, fills = np.array(boxes, np.float32), np.array(colours, np.float32)
    pages = _pages(pixels, frames, style)
    depths = np.arange(-2, 3 + frames[0, 2:].min() // 36, dtype=np.float32)
    rims = _across_rims(pixels, frames, style.roundness, depths, _ALONG)
    # A tile that has grown by its letter pushes the rest of its row aside.
    reach = 2 + frames[0, 2:].min() // 14
    wide = _across_rims(
        pixels, frames, style.roundness, np.arange(-reach, reach + 1, dtype=np.float32), _ALONG[::3]
    )
    edges = np.sort(_largest(wide.max(axis=0) - wide.min(axis=0)))[..., 1]
    accents = _accents(rims[2 - (style.gap > 2) :], fills, pages.mean(axis=0))
    # Where tiles nearly touch, a neighbour's paint shows on some sides. A border shows on all.
    weakest = accents[np.arange(len(boxes)), _largest(np.abs(accents)).argmin(axis=1)]
    borders = fills + (weakest if style.gap <= _CROWDED else accents.mean(axis=1))
    hollows = _largest(np.abs(fills - pages)).min(axis=0) <= _HOLLOW
    # A line under a bare letter is all of its border.
    is_ruled = hollows & (_largest(np.abs(accents[:, [0, 2, 3]])).max(axis=1) <= _HOLLOW)
    borders = np.where(is_ruled[:, None] & (style.gap > _CROWDED), fills + accents[:, 1], borders)
    parts = zip(colours, _whole(borders), hollows.tolist(), strict=True)
    return Paint(
        [Look(fill, tuple(border), hollow) for fill, border, hollow in parts],
        fills - pages.mean(axis=0),
        edges,
    )


def rim_steps(pixels: Pixels, boxes: Sequence[Box], reach: int) -> _Floats:
    """By depth, tile and side: the step in colour at the middle of the side, `reach` pixels each way."""
    depths = np.arange(-reach, reach + 1, dtype=np.float32)
    across = _across_rims(pixels, np.array(boxes, np.float32), 0, depths, _MIDDLE)
    steps = _largest(np.abs(np.diff(across, axis=0)))
    return np.asarray(np.minimum(steps[..., 0], steps[..., 1]))


def usual_colour(area: Pixels) -> Colour:
    blue, green, red = np.median(area.reshape(-1, 3), axis=0).astype(int).tolist()
    return blue, green, red


def _whole(colours: _Floats) -> Any:
    return colours.round().clip(0, 255).astype(int).tolist()


def _largest(colours: _Floats) -> _Floats:
    """The largest channel. NumPy's own reduction is slow over so short an axis."""
    return np.asarray(np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def _sample(pixels: Pixels, xs: Any, ys: Any) -> _Floats:
    height, width = pixels.shape[:2]
    rows, cols = ys.astype(np.intp).clip(0, height - 1), xs.astype(np.intp).clip(0, width - 1)
    if pixels.flags.c_contiguous:
        return np.asarray(pixels.reshape(-1, 3).take(rows * width + cols, axis=0), np.float32)
    return np.asarray(pixels[rows, cols], np.float32)


def _pages(pixels: Pixels, frames: _Floats, style: Style) -> _Floats:
    """Two colours of the page at each tile: off its corners or, where tiles touch, off the grid's ends."""
    x, y, width, height = frames.T
    margin = min(style.gap / 2, 6)
    left, right = x - margin, x + width + margin - 0.01
    before, after = left.min() - 3, right.max() + 3
    if style.gap < 3 and style.roundness < 0.4 and (before >= 0 or after < pixels.shape[1]):
        left, right = np.full_like(x, before), np.full_like(x, after)
    left, right = np.where(left < 0, right, left), np.where(right >= pixels.shape[1], left, right)
    top, bottom = y - margin, y + height + margin - 0.01
    corners = _sample(pixels, np.stack([left, left, right, right]), np.stack([top, bottom, top, bottom]))
    pages = np.sort(corners, axis=0)[1:3]
    usual = np.sort(pages[0], axis=0)[len(frames) // 2]
    return np.where(_largest(np.abs(pages - usual))[..., None] > _NOT_PAGE, usual, pages)


def _across_rims(
    pixels: Pixels, frames: _Floats, roundness: float, depths: _Floats, along: _Floats
) -> _Floats:
    """Pixels by depth inside the rim, tile, side and point."""
    x, y, width, height = frames.T[..., None]
    radius = roundness * np.minimum(width, height) / 2

    def inwards(side: _Floats) -> Any:
        into_corner = np.maximum(np.abs(along) * side - (side / 2 - radius), 0)
        return depths[:, None, None] + 0.5 + radius - np.sqrt(np.maximum(radius**2 - into_corner**2, 0))

    down, across = inwards(width), inwards(height)
    columns = np.broadcast_to(x + width * (0.5 + along), down.shape)
    rows = np.broadcast_to(y + height * (0.5 + along), down.shape)
    xs = np.stack([columns, columns, x + across, x + width - across], axis=2)
    return _sample(pixels, xs, np.stack([y + down, y + height - down, rows, rows], axis=2))


def _accents(rims: _Floats, fills: _Floats, pages: _Floats) -> _Floats:
    """By side, what each tile's border adds to any blend of fill and page. A blurred edge adds nothing."""
    offsets = rims.reshape(len(rims), len(fills), -1, 3).transpose(1, 0, 2, 3) - fills[:, None, None]
    offsets = offsets.reshape(len(fills), -1, 3)
    way = (pages - fills)[:, :, None]
    blend = (offsets @ way / ((way**2).sum(axis=1, keepdims=True) + 1)).clip(0, 1)
    rest = (offsets - blend @ way.transpose(0, 2, 1)).reshape(len(fills), len(rims), -1, 3)
    deepest = _largest(np.abs(rest)).argmax(axis=1)
    tiles, points = np.indices(deepest.shape, sparse=True)
    rest, whole = rest[tiles, deepest, points], offsets.reshape(rest.shape)[tiles, deepest, points]
    # The size is what is left over, but the direction is the border's own, so that its hue stays true.
    accents = whole * (_largest(np.abs(rest)) / (_largest(np.abs(whole)) + 0.01))[..., None]
    return np.asarray(accents.reshape(len(fills), -1, len(_ALONG), 3).mean(axis=2))
