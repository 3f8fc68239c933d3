"""Reading the tiles that a toast clips, or that show through one which is fading."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from statistics import median

import numpy as np

from vision.boards.toast_box import find_hem, find_toasts
from vision.boards.toast_paint import Mask, Toast, Uncovered
from vision.geometry import Box, Pixels, frame_of, is_at_edge
from vision.letters import CERTAIN, Glyph, read_glyphs
from vision.slots.model import Colour, Grid, Look, State, Tile, difference
from vision.slots.tiles import read_again

_MOST_HIDDEN = 0.1  # Of a letter's height. Half a stroke still tells E from L.
_LEAST_SHOWN = 0.3  # Of a tile.
_SAME_FILL, _SAME_RIM = 10, 30  # Levels.
_REACH = 4  # Rows. What covers a lower one is no toast.
_LEGIBLE, _PLAIN = 0.5, 0.995
_CONTESTED = (
    0.85  # The most chance that a letter gets when its pictures differ: only a listed word settles it.
)


def through_toasts(pixels: Pixels, grids: list[Grid], alphabet: str) -> list[Grid]:
    """The grids with the legible tiles under a toast made intact, and the hidden ones not."""
    # A toast that is too faint to spoil a tile may still shift its colour.
    suspects = [grid for grid in grids if any(map(_is_spoilt, grid))] or grids
    suspects = [grid for grid in suspects if _has_marks_in_fills(grid)]
    return [_through_toast(pixels, grid, alphabet) if grid in suspects else grid for grid in grids]


def _has_marks_in_fills(grid: Grid) -> bool:
    return not grid.style.worded and all(tile.face and tile.look.fill == tile.face.fill for tile in grid)


def _through_toast(pixels: Pixels, grid: Grid, alphabet: str) -> Grid:
    if any(
        not tile.intact and not is_at_edge(tile.box, pixels) for row in grid.tiles[_REACH:] for tile in row
    ):
        return grid
    if any(tile.box.overlap(frame_of(pixels)) != tile.box for tile in grid.tiles[0]):
        return grid
    whole = _with_whole_top_row(pixels, grid, alphabet)
    spoilt = [tile.box for tile in whole if _is_spoilt(tile)]
    likeliest = None
    for toast in _toasts(pixels, whole, Box.union(*spoilt) if spoilt else None):
        uncovered = _without(pixels, whole, toast, alphabet)
        if not any(map(_is_spoilt, uncovered)):
            return uncovered
        likeliest = likeliest or uncovered
    return grid if likeliest is None or all(tile.intact for tile in grid) else likeliest


def _toasts(pixels: Pixels, grid: Grid, spoilt: Box | None) -> Iterator[Toast]:
    if hem := find_hem(pixels, grid):
        yield Toast(hem, 0, np.zeros(3, np.float32))
    yield from (Toast.measured(pixels, box) for box in find_toasts(pixels, grid, spoilt))


def _is_spoilt(tile: Tile) -> bool:
    return not tile.intact or (not tile.glyph.blank and tile.glyph.chance < CERTAIN)


def _with_whole_top_row(pixels: Pixels, grid: Grid, alphabet: str) -> Grid:
    """A toast that clips most of the top row's tiles makes that row seem lower than the next."""
    first, second = grid.tiles[0][0].box, grid.tiles[min(1, grid.rows - 1)][0].box
    lost = second.height - first.height
    if not 2 < lost < min(second.height // 3, first.y) or abs(second.width - first.width) > 2:
        return grid
    row = (replace(t, box=t.box._replace(y=t.box.y - lost, height=second.height)) for t in grid.tiles[0])
    return read_again(pixels, replace(grid, tiles=(tuple(row), *grid.tiles[1:])), alphabet)


def _without(pixels: Pixels, grid: Grid, toast: Toast, alphabet: str) -> Grid:
    box, tiles = toast.box, list(grid)
    under = [place for place, tile in enumerate(tiles) if tile.box.overlap(box.padded(1)).area]
    sound = {place: tile for place, tile in enumerate(tiles) if tile.intact and place not in under}
    blanks = [place for place, tile in sound.items() if tile.glyph.blank]
    for place in under:
        tile = tiles[place]
        if tile.box.bottom > len(pixels):
            continue
        if blanks and place > blanks[0]:
            # Letters come in order, so none can follow an empty tile.
            tiles[place] = replace(tiles[min(blanks, key=lambda other: abs(other - place))], box=tile.box)
        elif legible := _read_under(pixels, tile, toast, list(sound.values()), alphabet):
            # Any shading can pass for a faint toast, so a sound tile changes only to a paint in plain view.
            is_vouched = _is_spoilt(tile) or any(legible.look == other.look for other in sound.values())
            tiles[place] = legible if is_vouched else tile
        elif tile.box.padded(-tile.box.height // 4).overlap(box).area:
            tiles[place] = replace(tile, state=State.COVERED)
    if not toast.is_opaque:
        tiles = [
            replace(tile, state=State.TILE) if _shows_through(tile, box, sound.values()) else tile
            for tile in tiles
        ]
    rest = iter(tiles)
    return replace(grid, tiles=tuple(tuple(islice(rest, grid.cols)) for _ in grid.tiles))


def _shows_through(tile: Tile, toast: Box, sound: Iterable[Tile]) -> bool:
    """Whether a tile that is level with a faint toast is plain to read as it is."""
    is_level = tile.box.y < toast.bottom and toast.y < tile.box.bottom
    is_clear = tile.state is State.COVERED and tile.glyph.chance >= _PLAIN
    return is_level and is_clear and any(tile.look.resembles(other.look) for other in sound)


def _read_under(pixels: Pixels, raw: Tile, toast: Toast, sound: list[Tile], alphabet: str) -> Tile | None:
    """The tile without the toast, unless too much of its paint or its letter is hidden."""
    box, lettered = raw.box, [tile for tile in sound if tile.glyph.chance >= CERTAIN]
    marks = [tile.glyph.box for tile in lettered if tile.glyph.box]
    if not marks:
        return None
    letter = Box.union(*marks)
    hidden = letter.moved(box.x, box.y).overlap(toast.box)
    if toast.is_opaque and min(hidden.height / letter.height, hidden.width / letter.width) > _MOST_HIDDEN:
        return None
    seen = Uncovered(pixels, box, toast)
    face = seen.within(Box(0, 0, box.width, box.height).padded(-max(min(box.width, box.height) // 10, 3)))
    ground, rim = seen.shown & face & ~seen.within(letter), seen.shown & ~face
    if seen.shown.mean() < _LEAST_SHOWN or not ground.any() or not rim.any():
        return None
    fill = seen.colour_of(ground)
    look = _look(pixels, seen, fill, rim, sound)
    model = min(lettered, key=lambda tile: difference(tile.look.fill, fill))
    crops = seen.letters(fill, model.glyph.ink, face & seen.within(letter.padded(letter.height // 3)))
    context = [tile.box.crop(pixels) for tile in lettered[:8]]
    glyphs = read_glyphs([*crops, *context], alphabet)[: len(crops)]
    # Cleaning can turn the toast's text into a stroke, so what showed before has a say.
    glyph = _agreed(glyphs + [raw.glyph] * (not toast.is_opaque and raw.glyph.chance >= _LEGIBLE), marks)
    if look is None or glyph is None or (toast.is_opaque and 0 < glyph.chance < CERTAIN):
        return None
    return Tile(box, look, glyph)


def _look(pixels: Pixels, seen: Uncovered, fill: Colour, rim: Mask, sound: list[Tile]) -> Look | None:
    """That of the sound tile with this fill and the nearest rim, or else a plain one."""
    models = {tile.look: tile.box for tile in sound if difference(tile.look.fill, fill) <= _SAME_FILL}

    def apart(look: Look) -> float:
        model = models[look]._replace(width=rim.shape[1], height=len(rim)).crop(pixels)
        if model.shape != seen.colours.shape:
            return 255
        return float(np.abs(model[rim] - seen.colours[rim]).max(axis=1).clip(max=3 * _SAME_RIM).mean())

    nearest = min(models, key=apart, default=None)
    if nearest and apart(nearest) < _SAME_RIM:
        return nearest
    return Look(fill, fill) if difference(seen.colour_of(rim), fill) < _SAME_RIM else None


def _agreed(glyphs: list[Glyph], marks: list[Box]) -> Glyph | None:
    """What several pictures of one tile show, of those whose mark lies where the other tiles' letters do."""
    if all(glyph.blank for glyph in glyphs):
        return glyphs[0]
    height, middle = median(mark.height for mark in marks), median(mark.centre[1] for mark in marks)
    legible = [
        glyph
        for glyph in glyphs
        if glyph.box and glyph.box.height > 0.65 * height and abs(glyph.box.centre[1] - middle) < height / 4
        if glyph.chance >= _LEGIBLE
    ]
    if not legible:
        return None
    best = max(legible, key=lambda glyph: glyph.chance)
    if sum(glyph.letter == best.letter for glyph in legible) == len(glyphs):
        return best
    chances: dict[str, float] = {}
    for letter, chance in (pair for glyph in legible for pair in glyph.ranked):
        chances[letter] = chances.get(letter, 0) + _CONTESTED * chance / len(legible)
    return replace(best, ranked=tuple(sorted(chances.items(), key=lambda pair: -pair[1])))
