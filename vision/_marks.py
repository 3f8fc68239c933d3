"""Marks on an empty tile that only the rest of the board tells from letters."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from vision.letters import CERTAIN, Glyph
from vision.model import Look, Tile, difference

_HINT_HEIGHT = 0.6
_SOME_LETTERS = 4
_SLENDER = 4
_THIN = 7
_HAIRLINE = 9
_HARDLY_A_LETTER = 0.3
_TOO_TALL = 1.25
_OTHER_INK = 90


def without_hints(tiles: list[Tile]) -> list[Tile]:
    """The tiles, made blank where the mark is far smaller than a letter: a dot, or a count of turns."""
    letters = [_height(tile) for tile in tiles if tile.glyph.chance >= CERTAIN]
    usual = median(letters) if letters else 0.45 * tiles[0].box.height
    hints = [t.intact and t.glyph.chance < 0.5 and 0 < _height(t) < _HINT_HEIGHT * usual for t in tiles]
    # Many small marks and hardly a letter make a calendar.
    if sum(hints) > 1 and len(letters) < _SOME_LETTERS:
        return tiles
    return [_blanked(tile) if hint else tile for tile, hint in zip(tiles, hints, strict=True)]


def _blanked(tile: Tile) -> Tile:
    return replace(tile, glyph=Glyph(blank=True))


def without_caret(tiles: list[Tile], cols: int) -> list[Tile]:
    """The tiles of a grid, in reading order, with a caret's made blank. Only the last mark can be one."""
    inked = [place for place, tile in enumerate(tiles) if not tile.glyph.blank]
    if not inked or not _is_bar(tiles[inked[-1]].glyph, _SLENDER):
        return tiles
    place = inked[-1]
    typed, letters = tiles[place - place % cols : place], [tiles[other] for other in inked[:-1]]
    after = tiles[place + 1].look if place + 1 < len(tiles) else None
    if not _is_caret(tiles[place], typed, letters, after):
        return tiles
    return [*tiles[:place], _blanked(tiles[place]), *tiles[place + 1 :]]


def _is_bar(glyph: Glyph, slenderness: float) -> bool:
    return glyph.box is not None and glyph.box.height >= slenderness * glyph.box.width


def _is_caret(bar: Tile, typed: Sequence[Tile], letters: Sequence[Tile], after: Look | None) -> bool:
    """`typed` comes before the bar in its row, and `after` is the look of the empty tile that follows it."""
    if bar.intact and _is_bar(bar.glyph, _THIN) and sum(c for _, c in bar.glyph.ranked) < _HARDLY_A_LETTER:
        return True
    is_tall = _height(bar) > _TOO_TALL * max(map(_height, letters), default=bar.box.height)
    # An l towers over other small letters too, but stands on their baseline.
    is_on_baseline = bool(typed) and abs(_foot(bar) - min(map(_foot, typed))) <= 1
    if is_tall and not is_on_baseline and _is_bar(bar.glyph, _HAIRLINE):
        return True
    if not typed or not all(tile.look.resembles(typed[0].look) for tile in typed):
        return False
    like_empty = after is not None and bar.look.resembles(after)
    if bar.look.resembles(typed[0].look):
        return (
            like_empty
            and difference(bar.glyph.ink, typed[0].glyph.ink) > _OTHER_INK
            and _is_bar(bar.glyph, _HAIRLINE)
        )
    return like_empty


def _foot(tile: Tile) -> int:
    return tile.glyph.box.bottom if tile.glyph.box else 0


def _height(tile: Tile) -> int:
    return tile.glyph.box.height if tile.glyph.box else 0
