"""Judging a slot with no letter by the board's other empty tiles, where alone it could mislead."""

from dataclasses import replace
from typing import Any

import numpy as np

from vision.geometry import Box, Pixels, is_at_edge
from vision.slots.model import State, Tile

_NO_EDGE, _CLEAR_EDGE, _WATERMARK = 2, 16, 16  # Levels.


def beside_the_empty(
    pixels: Pixels, tiles: list[Tile], edges: Any, cols: int
) -> tuple[list[Tile], bool | None]:
    """The tiles in their true states; and whether an empty one is only underlined, if any shows."""
    intact, blank = np.transpose([(tile.intact, tile.glyph.blank) for tile in tiles])
    empty = np.flatnonzero(intact & blank)
    if not len(empty):
        return tiles, None
    usual = np.sort(edges[empty], axis=0)[len(empty) // 3]
    fill = np.median([face.fill for n in empty if (face := tiles[n].face)], axis=0)
    lacking = ((usual > _CLEAR_EDGE) & (edges < _NO_EDGE)).sum(axis=1)
    has_edges = (edges > np.maximum(usual / 2, _NO_EDGE)).sum(axis=1) >= 2
    in_clear_row = (intact.reshape(-1, cols).mean(axis=1) >= 0.5).repeat(cols)
    in_blank_row = blank.reshape(-1, cols).all(axis=1).repeat(cols)

    def state_of(n: int, tile: Tile) -> State:
        if tile.intact:
            return _clipped(pixels, tile, lacking[n]) if lacking[n] else State.TILE
        # A tile that a reveal has turned edge-on is plain too, but its row has letters.
        is_out = tile.state is State.OFF_FRAME or (tile.state is State.MOVING and not in_blank_row[n])
        may_be_whole = not is_out and not lacking[n] and (has_edges[n] or in_clear_row[n])
        return State.TILE if may_be_whole and _is_plain(pixels, tile.box, fill) else tile.state

    states = [state_of(n, tile) if tile.glyph.blank else tile.state for n, tile in enumerate(tiles)]
    judged = [
        t if state is t.state else replace(t, state=state) for t, state in zip(tiles, states, strict=True)
    ]
    return judged, bool(usual[0] < _NO_EDGE < usual[1])


def _clipped(pixels: Pixels, empty: Tile, lacking: int) -> State:
    """It lacks edges that the other empty tiles have, though alone it might pass for a bracket."""
    if is_at_edge(empty.box, pixels):
        return State.TILE
    return State.NOTHING if lacking > 2 else State.COVERED


def _is_plain(pixels: Pixels, box: Box, fill: Any) -> bool:
    """What leaves an empty tile its fill, but for a few levels, is a watermark and no cover."""
    inside = box.padded(-min(box.width, box.height) // 6).crop(pixels)[::2, ::2]
    return bool(inside.size) and bool(np.abs(inside - fill).max() <= _WATERMARK)
