"""The separate marks on a tile, for games that set more than one centred letter there."""

from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box, Pixels

_LEAST_SIDE = 16
_CLEAR_INK = 30
_LEAST_HEIGHT, _MOST_SIDE = 0.13, 0.7
_OFF_CENTRE = 0.14
_BADGE_HEIGHT = 0.7


class _Blobs(NamedTuple):
    body: Box
    """The tallest."""
    free: list[Box]
    """All that are clear of the frame."""
    central: int
    """How many pixels of ink lie in the middle of the tile and outside those."""


def stray_letter(crop: Pixels) -> Box | None:
    """The tile's main mark, if it is clear of the frame and far from the middle."""
    blobs = _find_blobs(crop)
    # A letter that touches the frame is not free, and must not lose its place to a badge.
    if blobs is None or blobs.central or max(_offsets(blobs.body, crop)) <= _OFF_CENTRE:
        return None
    # Dots, accents and the pieces of a thin stroke belong to the letter.
    near = blobs.body.padded(max(blobs.body.height // 3, 2))
    return blobs.body.union(*(blob for blob in blobs.free if blob.overlap(near).area))


def corner_badge(crop: Pixels) -> Box | None:
    """A small mark towards a corner, beside a centred letter. An accent stands over the middle."""
    blobs = _find_blobs(crop)
    if blobs is None or max(_offsets(blobs.body, crop)) > _OFF_CENTRE:
        return None
    small = [blob for blob in blobs.free if blob.height < _BADGE_HEIGHT * blobs.body.height]
    badge = max(small, key=lambda blob: min(_offsets(blob, crop)), default=None)
    if badge is None or min(_offsets(badge, crop)) <= _OFF_CENTRE:
        return None
    # An umlaut's dot is off the middle too, but has a twin.
    twinned = any(
        blob != badge and abs(blob.y - badge.y) + abs(blob.height - badge.height) <= 2 for blob in small
    )
    return None if twinned else badge


def centred(crop: Pixels, mark: Box) -> Pixels:
    """A frameless tile with the mark in its middle."""
    tile = np.empty_like(crop)
    tile[:] = _fill(crop)
    ink = mark.padded(1).crop(crop)
    x, y = (crop.shape[1] - ink.shape[1]) // 2, (len(crop) - len(ink)) // 2
    tile[y : y + len(ink), x : x + ink.shape[1]] = ink
    return tile


def erased(crop: Pixels, mark: Box) -> Pixels:
    tile = crop.copy()
    mark.padded(1).crop(tile)[:] = _fill(crop)
    return tile


def _fill(crop: Pixels) -> Pixels:
    samples = np.sort(crop[2::4, 2::4].reshape(-1, 3), axis=0)
    return np.asarray(samples[len(samples) // 2])


def _offsets(mark: Box, crop: Pixels) -> tuple[float, float]:
    """How far a mark is from the middle, across and down, in shares of the tile."""
    height, width = crop.shape[:2]
    return abs((mark.x + mark.width / 2) / width - 0.5), abs((mark.y + mark.height / 2) / height - 0.5)


def _find_blobs(crop: Pixels) -> _Blobs | None:
    height, width = crop.shape[:2]
    if min(height, width) < _LEAST_SIDE:
        return None
    grey = cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY)
    levels = np.sort(grey[2::4, 2::4], axis=None)
    distance = cv2.absdiff(grey, np.full_like(grey, levels[len(levels) // 2]))
    rim, corner = max(min(height, width) // 20, 3), min(height, width) // 6
    # The very corners are left out, since the page shows there on a round tile.
    contrast = int(max(distance[corner:-corner, rim:-rim].max(), distance[rim:-rim, corner:-corner].max()))
    if contrast < _CLEAR_INK:
        return None
    mask = (distance > 0.4 * contrast).view(np.uint8)
    blobs = [Box(*stats[:4]) for stats in cv2.connectedComponentsWithStats(mask)[2][1:].tolist()]
    free = [
        blob
        for blob in blobs
        if min(blob.x, blob.y, width - blob.right, height - blob.bottom) > 0
        and max(blob.width / width, blob.height / height) < _MOST_SIDE
    ]
    body = max(free, key=lambda blob: blob.height, default=None)
    if body is None or body.height < _LEAST_HEIGHT * height:
        return None
    for blob in free:
        blob.crop(mask)[:] = 0
    return _Blobs(body, free, int(mask[height // 3 : -(height // 3), width // 3 : -(width // 3)].sum()))
