"""Telling a caret from a letter that is only a bar."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from vision.letters import CERTAIN, Glyph
from vision.slots.model import Grid, Look, Tile, difference

_SLENDER = 4
_THIN = 7
_HAIRLINE = 9
_CARET_WIDTH = 2  # Pixels.
_HARDLY_A_LETTER = 0.3
_TOO_TALL = 1.25
_OTHER_INK = 90
_BLURRED = 2.5  # The least height of a caret in a photo, in its own widths.
_OVERHANG = 0.07  # Of its height.
_HANGING, _CROSSED = "jy()/", "ft"


def _blanked(tile: Tile) -> Tile:
    return replace(tile, glyph=Glyph(blank=True))


def without_caret(tiles: list[Tile], cols: int) -> list[Tile]:
    """The tiles of a grid, in reading order, with a caret's made blank. Only the last mark can be one.

    A letter there that is as thin as a caret stays in doubt.
    """
    inked = [place for place, tile in enumerate(tiles) if not tile.glyph.blank]
    if not inked or not _is_bar(tiles[inked[-1]].glyph, _SLENDER):
        return tiles
    place = inked[-1]
    typed, letters = tiles[place - place % cols : place], [tiles[other] for other in inked[:-1]]
    after = tiles[place + 1].look if place + 1 < len(tiles) else None
    bar = tiles[place]
    if _is_caret(bar, typed, letters, after):
        bar = _blanked(bar)
    elif bar.glyph.box and (bar.glyph.box.width <= _CARET_WIDTH or _is_bar(bar.glyph, _HAIRLINE)):
        bar = replace(bar, glyph=bar.glyph.doubted())
    return [*tiles[:place], bar, *tiles[place + 1 :]]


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
    like_empty = after is not None and bar.look.resembles(after)
    if like_empty and _overhangs(bar, typed or letters):
        return True
    if not typed or not all(tile.look.resembles(typed[0].look) for tile in typed):
        return False
    if bar.look.resembles(typed[0].look):
        return (
            like_empty
            and difference(bar.glyph.ink, typed[0].glyph.ink) > _OTHER_INK
            and _is_bar(bar.glyph, _HAIRLINE)
        )
    return like_empty


def _overhangs(bar: Tile, letters: Sequence[Tile]) -> bool:
    """A caret reaches below the line that letters stand on, and above them. Blur changes neither."""
    if not letters or bar.glyph.letter in [*_HANGING]:
        return False
    foot = median(_foot(tile) / tile.box.height for tile in letters) * bar.box.height
    head = median((_foot(tile) - _height(tile)) / tile.box.height for tile in letters) * bar.box.height
    drop, rise = _foot(bar) - foot, head - (_foot(bar) - _height(bar))
    return drop > max(_OVERHANG * _height(bar), 1) and rise > 0


def may_end_in_a_caret(grid: Grid) -> bool:
    """In a photo, where a caret may be as thick as a letter."""
    last = [tile.glyph for tile in grid if not tile.glyph.blank][-1]
    is_crossed = last.letter in [*_CROSSED] and last.chance >= CERTAIN
    return _is_bar(last, _BLURRED) and last.letter not in [*_HANGING] and not is_crossed


def _foot(tile: Tile) -> int:
    return tile.glyph.box.bottom if tile.glyph.box else 0


def _height(tile: Tile) -> int:
    return tile.glyph.box.height if tile.glyph.box else 0
