"""Reading tiles through which a photograph shows, so that an empty one has neither one fill nor no marks."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels
from vision.letters import CERTAIN, Glyph, read_glyphs
from vision.slots.model import Look, Tile, difference
from vision.slots.paint import Paint

_UNPAINTED = Look((128, 128, 128), (0, 0, 0), hollow=True)
_FLAT = 2  # Levels by which opaque paint varies around a letter.
_OFF_PAGE = 14  # Levels by which it differs from the page.
_TINTED = 40  # Levels by which see-through paint differs from an empty tile's shading.
_PICTURED = 3.5  # Levels by which a picture strays from any gradient.
_PURE_INK = 45  # Levels from white or black, over which a letter's edge fades out.
_LEGIBLE = 0.5


def is_on_picture(pixels: Pixels, boxes: Sequence[Box]) -> bool:
    """Whether the page between the tiles varies more than a gradient or uneven light would make it."""
    corners = np.array([(box.x - 2, box.y - 2) for box in boxes]).clip(0, np.array(pixels.shape[1::-1]) - 1)
    colours = pixels[corners[:, 1], corners[:, 0]].astype(float)
    x, y = (corners / corners.max()).T
    terms = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=1)
    return bool(np.abs(colours - terms @ np.linalg.lstsq(terms, colours)[0]).max(axis=1).mean() > _PICTURED)


def see_through_tiles(pixels: Pixels, boxes: Sequence[Box], paint: Paint, alphabet: str) -> list[Tile]:
    crops = [box.crop(pixels) for box in boxes]
    flat = paint.spread <= _FLAT
    glyphs = _letters(crops, flat, alphabet)
    blank = np.array([glyph.blank for glyph in glyphs])
    shading = np.median(paint.over_page[blank], axis=0) if blank.any() else 0
    unlike = np.abs(paint.over_page - shading).max(axis=1)
    painted = ~blank & np.where(flat, unlike > _OFF_PAGE, unlike > _TINTED)
    # Paint that happens to match the page there is known by the tiles that share it.
    paints = [look.fill for look, is_painted in zip(paint.looks, painted & flat, strict=True) if is_painted]
    painted |= (
        ~blank & flat & [any(difference(look.fill, p) <= _FLAT for p in paints) for look in paint.looks]
    )
    # A row is painted or not as a whole, unless a hue says otherwise; the picture can mislead on one tile.
    rows = painted.reshape(-1, sum(box.y == boxes[0].y for box in boxes))
    mostly = np.repeat(rows.mean(axis=1) > 0.5, rows.shape[1])
    painted = ~blank & (mostly | (painted & (np.ptp(paint.over_page - shading, axis=1) > _TINTED)))
    looks = [
        Look(look.fill, look.fill) if own else _UNPAINTED
        for look, own in zip(paint.looks, painted, strict=True)
    ]
    # Under a dialog or a toast, a tile has no edges and no grain.
    intact = (paint.lined.sum(axis=1) >= paint.edges.shape[2]) | (painted & flat)
    return [Tile(*parts) for parts in zip(boxes, looks, glyphs, intact.tolist(), strict=True)]


def _letters(crops: list[Pixels], flat: NDArray[np.bool_], alphabet: str) -> list[Glyph]:
    """Each tile's letter. On a picture, only white or black counts as ink."""
    plain = read_glyphs(crops, alphabet)
    greys = [cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY) for crop in crops]
    ways = [read_glyphs([_only(grey, ink) for grey in greys], alphabet) for ink in (255, 0)]
    glyphs = []
    for crop, is_flat, own, *others in zip(crops, flat, plain, *ways, strict=True):
        if is_flat and own.chance >= CERTAIN:
            glyphs.append(own)
            continue
        letters = [glyph for glyph in others if _is_letter(glyph, crop)]
        # A thin letter is seldom pure white, but nor is a picture a clear, centred letter.
        letters += (
            [own] if _is_letter(own, crop) and own.chance >= CERTAIN and not 70 < max(own.ink) < 200 else []
        )
        glyphs.append(max(letters, key=lambda glyph: glyph.chance, default=Glyph(blank=True)))
    return glyphs


def _only(grey: cv2.typing.MatLike, ink: int) -> Pixels:
    """What is of this ink, on a plain ground of the opposite."""
    near = (255 - np.abs(grey.astype(np.int16) - ink) * (255 // _PURE_INK)).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.cvtColor(near if ink else 255 - near, cv2.COLOR_GRAY2BGR), np.uint8)


def _is_letter(glyph: Glyph, crop: Pixels) -> bool:
    if glyph.box is None or glyph.chance < _LEGIBLE:
        return False
    (x, y), height, width = glyph.box.centre, len(crop), len(crop[0])
    return (
        abs(x / width - 0.5) < 0.08
        and abs(y / height - 0.5) < 0.12
        and 0.22 < glyph.box.height / height < 0.7
    )
