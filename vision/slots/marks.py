"""Marks on a tile that only the rest of the board shows to mean nothing."""

from dataclasses import replace
from statistics import fmean

import numpy as np

from vision.slots.model import Colour, Look, Tile, difference

_SAME_GROUND, _SAME_INK, _CLEAR_HUE = 12, 48, 70
_COLOURED_FRAME = 50  # Levels between its highest and lowest channel.
_GREY_FRAME = 10
_SAME_DIRECTION = 0.9  # A cosine.
_NEARLY_ALL = 0.8


def common_frame(tiles: list[Tile]) -> Colour | None:
    """The colour of a frame that nearly all tiles have, so that it says nothing of any one."""
    borders = np.array([tile.look.border for tile in tiles])
    # Each channel's median alone could make a colour that no tile has.
    frame = tiles[int(np.abs(borders - np.median(borders, axis=0)).sum(axis=1).argmin())].look.border
    is_common = _chroma(frame) >= _COLOURED_FRAME and fmean(_framed(tiles, frame)) >= _NEARLY_ALL
    return frame if is_common else None


def without_frame(tiles: list[Tile], frame: Colour, cols: int) -> list[Tile]:
    """Once rows are painted, the frame is a mark wherever its row has other borders too."""
    framed = _framed(tiles, frame)
    if fmean(framed) < _NEARLY_ALL:
        rows = [all(framed[start : start + cols]) for start in range(0, len(tiles), cols)]
        framed = [rows[n // cols] or (framed[n] and tile.glyph.blank) for n, tile in enumerate(tiles)]
    return [
        replace(tile, look=_with_grey_frame(tile.look)) if has_it else tile
        for tile, has_it in zip(tiles, framed, strict=True)
    ]


def _framed(tiles: list[Tile], frame: Colour) -> list[bool]:
    fills, borders = np.array([(tile.look.fill, tile.look.border) for tile in tiles], float).swapaxes(0, 1)
    # A thin frame is measured part of the way from the fill to its own colour.
    seen, whole = borders - fills, frame - fills
    lengths = np.linalg.norm(seen, axis=1) * np.linalg.norm(whole, axis=1)
    framed = (seen * whole).sum(axis=1) > _SAME_DIRECTION * lengths + 1
    return list((framed & (np.ptp(borders, axis=1) > _GREY_FRAME)).tolist())


def _with_grey_frame(look: Look) -> Look:
    level = 0 if max(look.fill) > 127 else 255
    return replace(look, border=(level, level, level) if look.hollow else look.fill)


def with_marks_in_ink(tiles: list[Tile]) -> list[Tile]:
    """Where tiles are painted alike and their letters are not, a letter's colour is its tile's look."""
    lettered = [tile for tile in tiles if tile.intact and not tile.glyph.blank]
    if not all(difference(tile.look.fill, lettered[0].look.fill) <= _SAME_GROUND for tile in lettered):
        return tiles
    inks: list[Colour] = []
    for ink in map(_full_ink, lettered):
        if all(_apart(ink, other) > _SAME_INK for other in inks):
            inks.append(ink)
    # One ink for every letter is only the game's type, unless these are all the tiles that there are.
    is_alone = len(lettered) == len(tiles) and _chroma(tiles[0].look.fill) < _CLEAR_HUE / 2
    if (len(inks) < 2 and not is_alone) or all(_chroma(ink) < _CLEAR_HUE for ink in inks):
        return tiles
    # Red alone is how games write a word that they refuse, or one that is only typed.
    if not is_alone and all(ink[2] > 2 * max(ink[:2]) for ink in inks if _chroma(ink) >= _CLEAR_HUE):
        return tiles

    def marked(tile: Tile) -> Tile:
        ink = min(inks, key=lambda ink: _apart(ink, _full_ink(tile)))
        return replace(tile, look=Look(ink, ink))

    return [tile if tile.glyph.blank or not tile.intact else marked(tile) for tile in tiles]


def _full_ink(tile: Tile) -> Colour:
    """A hue as far from the fill as a screen can show it, since a thin stroke is paler than its ink."""
    ink, fill = tile.glyph.ink, tile.look.fill
    if _chroma(ink) < _CLEAR_HUE / 2:
        return ink
    gain = min(
        (
            (255 - f if i > f else f) / abs(i - f)
            for i, f in zip(ink, fill, strict=True)
            if abs(i - f) > _SAME_GROUND
        ),
        default=1,
    )
    blue, green, red = (min(max(round(f + gain * (i - f)), 0), 255) for i, f in zip(ink, fill, strict=True))
    return blue, green, red


def _chroma(colour: Colour) -> int:
    return max(colour) - min(colour)


def _apart(one: Colour, other: Colour) -> float:
    """A step in hue counts for more than one in shade."""
    steps = [a - b for a, b in zip(one, other, strict=True)]
    return max(max(steps) - min(steps), abs(sum(steps)) / 3)
