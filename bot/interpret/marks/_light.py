"""Undoing a night light, which turns white to amber and grey to tan."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median_high

from vision.slots.model import Colour, Grid, Look, Tile

_BRIGHT = 200
_SAME_RED = 12
_WARMEST, _COOLEST = 0.35, 0.92  # The share of blue that gets through.
_OFF_WARM_WHITE = 0.1


def in_daylight(grids: Sequence[Grid]) -> Sequence[Grid]:
    """The grids with their colours as the game meant them, if the whitest letter or empty tile is warm."""
    tiles = [tile for grid in grids for tile in grid]
    inks = [tile.glyph.ink for tile in tiles if not tile.glyph.blank]
    blue, green, red = _white([*inks, *(tile.look.fill for tile in tiles if tile.glyph.blank)])
    warm = red >= _BRIGHT and _WARMEST < blue / red < _COOLEST
    if not warm or abs(green / red - (1 + blue / red) / 2) > _OFF_WARM_WHITE:
        return grids
    gains = (red / blue, red / green, 1.0)
    # A cream page is warm too, but a night light leaves nothing bluer than itself.
    paints = [*(tile.look.fill for tile in tiles), *(tile.look.border for tile in tiles if tile.glyph.blank)]
    if any(paint[0] * gains[0] > red + 30 for paint in paints):
        return grids
    return [
        replace(grid, tiles=tuple(tuple(_relit(tile, gains) for tile in row) for row in grid.tiles))
        for grid in grids
    ]


def _white(colours: list[Colour]) -> Colour:
    """The middle one of the brightest colours, since compression bleeds a tile's hue into its letter."""
    brightest = max(colours, key=sum)
    bright = [colour for colour in colours if colour[2] >= brightest[2] - _SAME_RED]
    blue, green, red = map(median_high, zip(*bright, strict=True))
    return blue, green, red


def _relit(tile: Tile, gains: tuple[float, float, float]) -> Tile:
    def relit(colour: Colour) -> Colour:
        blue, green, red = (min(round(level * gain), 255) for level, gain in zip(colour, gains, strict=True))
        return blue, green, red

    return replace(tile, look=Look(relit(tile.look.fill), relit(tile.look.border), tile.look.hollow))
