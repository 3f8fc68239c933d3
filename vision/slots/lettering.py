"""Reading a board's letters wherever on their tiles the game puts them, and whatever it puts beside them."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from vision.geometry import Box, Pixels
from vision.letters import CERTAIN, Glyph, read_glyphs
from vision.slots.blobs import centred, corner_badge, erased, stray_letter

_LEGIBLE = 0.5
_UNCROWDED = 0.95  # Beside a badge, an İ can be a fairly certain r.


def is_off_centre(pixels: Pixels, first_row: Sequence[Box], alphabet: str) -> bool:
    """Whether the game sets its letters against a side. A number in a corner is no letter."""
    if not stray_letter(first_row[0].crop(pixels)):
        return False
    moved, plain = (read_letters(pixels, first_row, alphabet, off_centre=way) for way in (True, False))
    return _are_mostly_letters(moved) and sum(g.chance for g in moved) > sum(g.chance for g in plain)


def read_letters(pixels: Pixels, boxes: Sequence[Box], alphabet: str, *, off_centre: bool) -> list[Glyph]:
    crops = [box.crop(pixels) for box in boxes]
    if not off_centre:
        return _without_badges(crops, read_glyphs(crops, alphabet), alphabet)
    marks = list(map(stray_letter, crops))
    moved = [centred(crop, mark) if mark else crop for crop, mark in zip(crops, marks, strict=True)]
    return [
        replace(glyph, box=mark) if mark and glyph.box else glyph
        for glyph, mark in zip(read_glyphs(moved, alphabet), marks, strict=True)
    ]


def _are_mostly_letters(glyphs: Sequence[Glyph]) -> bool:
    chances = [glyph.chance for glyph in glyphs if not glyph.blank]
    return any(c >= CERTAIN for c in chances) and 2 * sum(c >= _LEGIBLE for c in chances) > len(chances)


def _without_badges(crops: Sequence[Pixels], glyphs: list[Glyph], alphabet: str) -> list[Glyph]:
    """The glyphs, with the doubtful ones read again if the tiles have badges that crowd the letters."""
    inked = [place for place, glyph in enumerate(glyphs) if not glyph.blank]
    doubtful = [place for place in inked if glyphs[place].chance < _UNCROWDED]
    if not doubtful or not any(corner_badge(crops[place]) for place in {*inked[:3], *doubtful[:2]}):
        return glyphs
    badges = {place: badge for place in inked if (badge := corner_badge(crops[place]))}
    # A badge that touches its letter is no blob of its own, but stands where the others do.
    usual = Box(*map(median_low, zip(*badges.values(), strict=True)))
    badges = {place: badge for place, badge in badges.items() if 2 * badge.overlap(usual).area > badge.area}
    if len(badges) < 2:
        return glyphs
    again = read_glyphs([erased(crops[place], badges.get(place, usual)) for place in inked], alphabet)
    better = {
        place: glyph
        for place, glyph in zip(inked, again, strict=True)
        if glyphs[place].chance < min(glyph.chance, _UNCROWDED if place in badges else CERTAIN)
    }
    return [better.get(place, glyph) for place, glyph in enumerate(glyphs)]
