"""Undoing what glare and uneven light do to a photo's paints: they change the shade, and keep the hue."""

from colorsys import hsv_to_rgb, rgb_to_hsv
from dataclasses import replace

from bot.interpret.marks._groups import typical
from vision.slots.model import Colour, Grid, Look, difference

_HUED, _GREY = 60, 45  # Levels between the highest and the lowest channel.
_SAME_HUE = 9 / 360
_SAME_GREY, _SAME_SHADE = 24, 60  # Levels.


def evenly_painted(grid: Grid) -> Grid:
    """The grid with one look for all the lettered tiles of a paint."""
    groups: list[list[Look]] = []
    for look in (tile.look for tile in grid if not tile.glyph.blank and not tile.look.hollow):
        joined = [group for group in groups if any(_is_one_paint(look, other) for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([*(member for group in joined for member in group), look])
    return _repainted(grid, {look: typical(group) for group in groups for look in group})


def with_paints_changed(grid: Grid, degrees: float, light: float) -> Grid:
    def changed(colour: Colour) -> Colour:
        hue, saturation, value = rgb_to_hsv(*colour[::-1])
        red, green, blue = map(round, hsv_to_rgb((hue + degrees / 360) % 1, saturation, light * value))
        return blue, green, red

    looks = {t.look: replace(t.look, fill=changed(t.look.fill), border=changed(t.look.border)) for t in grid}
    return _repainted(grid, looks)


def _repainted(grid: Grid, looks: dict[Look, Look]) -> Grid:
    rows = (tuple(replace(t, look=looks.get(t.look, t.look)) for t in row) for row in grid.tiles)
    return replace(grid, tiles=tuple(rows))


def _is_one_paint(one: Look, other: Look) -> bool:
    apart = difference(one.fill, other.fill)
    chromas = [max(look.fill) - min(look.fill) for look in (one, other)]
    if min(chromas) > _HUED:
        turn = abs(rgb_to_hsv(*one.fill)[0] - rgb_to_hsv(*other.fill)[0])
        return min(turn, 1 - turn) < _SAME_HUE and apart < _SAME_SHADE
    # A typed tile may differ from an absent one by little but its border.
    return max(chromas) < _GREY and max(apart, difference(one.border, other.border) // 2) < _SAME_GREY
