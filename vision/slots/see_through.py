"""Reading tiles through which a photograph shows, so that an empty one has neither one fill nor no marks."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.geometry import Box, Pixels
from vision.letters import Glyph
from vision.slots.model import Colour, Face, Grid, Look, Tile, difference
from vision.slots.paint import Paint

_UNPAINTED = Look((128, 128, 128), (0, 0, 0), hollow=True)
FLAT = 2  # Levels by which opaque paint varies around a letter.
_OFF_PAGE = 14  # Levels by which it differs from the page.
_TINTED = 40  # Levels by which see-through paint differs from an empty tile's shading.
_PICTURED = 3.5  # Levels by which a picture strays from any gradient.
_RING = 90  # Levels between the channels of a border that is a mark.
_SAME_TINT = 0.9  # A cosine.


def is_on_picture(pixels: Pixels, boxes: Sequence[Box]) -> bool:
    """Whether the page between the tiles varies more than a gradient or uneven light would make it."""
    corners = np.array([(box.x - 2, box.y - 2) for box in boxes]).clip(0, np.array(pixels.shape[1::-1]) - 1)
    colours = pixels[corners[:, 1], corners[:, 0]].astype(float)
    x, y = (corners / corners.max()).T
    terms = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=1)
    return bool(np.abs(colours - terms @ np.linalg.lstsq(terms, colours)[0]).max(axis=1).mean() > _PICTURED)


def looks_on_picture(paint: Paint, faces: Sequence[Face], glyphs: Sequence[Glyph], cols: int) -> list[Look]:
    """One look for every tile that is not painted, whatever shows through it."""
    flat = np.array([face.spread <= FLAT for face in faces])
    blank = np.array([glyph.blank for glyph in glyphs])
    shading = np.median(paint.over_page[blank], axis=0) if blank.any() else 0
    unlike = np.abs(paint.over_page - shading).max(axis=1)
    painted = ~blank & np.where(flat, unlike > _OFF_PAGE, unlike > _TINTED)
    # Paint that happens to match the page there is known by the tiles that share it.
    paints = [look.fill for look, is_painted in zip(paint.looks, painted & flat, strict=True) if is_painted]
    painted |= ~blank & flat & [any(difference(look.fill, p) <= FLAT for p in paints) for look in paint.looks]
    # A row is painted or not as a whole, unless a hue says otherwise; the picture can mislead on one tile.
    rows = painted.reshape(-1, cols)
    mostly = np.repeat(rows.mean(axis=1) > 0.5, rows.shape[1]) & (flat | (unlike > _OFF_PAGE))
    painted = ~blank & (mostly | (painted & (np.ptp(paint.over_page - shading, axis=1) > _TINTED)))
    frames = [look.border for look, is_blank in zip(paint.looks, blank, strict=True) if is_blank]
    return [
        Look(face.fill, face.fill) if own else _with_its_ring(look, frames)
        for face, look, own in zip(faces, paint.looks, painted, strict=True)
    ]


def _with_its_ring(look: Look, frames: Sequence[Colour]) -> Look:
    """An unpainted look keeps a border whose hue neither the picture nor the empty tiles explain."""
    is_ringed = all(np.ptp(np.subtract(look.border, other)) > _RING for other in (look.fill, *frames))
    return (
        replace(_UNPAINTED, border=look.border) if is_ringed and np.ptp(look.border) > _RING else _UNPAINTED
    )


def against_the_ground(old: Grid, new: Grid) -> Grid:
    """A tile that was seen empty shows its paint exactly, however faint, as the change since then."""
    rows = (tuple(map(_tinted, *pair)) for pair in zip(old.tiles, new.tiles, strict=True))
    return replace(new, tiles=tuple(rows))


def _tinted(old: Tile, new: Tile) -> Tile:
    ground = old.face.fill if old.face and old.intact and old.glyph.blank else old.ground
    new = replace(new, ground=ground)
    if ground is None or new.face is None or new.glyph.blank or new.face.spread <= FLAT:
        return new
    fill = new.face.fill
    if difference(fill, ground) <= _OFF_PAGE:
        return new
    tint, before = np.subtract(fill, ground), np.subtract(old.look.fill, ground)
    strength, most = np.linalg.norm(tint), np.linalg.norm(before)
    # A glow that pulses is one paint, which is taken at its strongest.
    is_weaker = not old.look.hollow and strength <= most and tint @ before > _SAME_TINT * strength * most
    return replace(new, look=old.look if is_weaker else Look(fill, fill))
