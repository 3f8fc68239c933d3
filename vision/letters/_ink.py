"""Finding what is drawn on a tile, and cutting a window around it for the classifier."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels

WINDOW = 32
"""The side of a window, in pixels."""
FAINT = 40
"""The contrast below which a mark may be a watermark or a pattern of the page."""

_BODY_HEIGHT, _BODY_WIDTH = 20, 27  # The rest of a window shows accents, and whatever cuts the letter.
_LEAST_CONTRAST = 14
_LEAST_SIDE = 8
_WORKING_SIDE = 112
_MIDDLE = 0.27  # A letter reaches further in than this share of the tile; a border or a badge does not.
_CHANNEL_WEIGHTS = np.array([[0.2, 0.5, 0.3]], np.float32)
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class Ink(NamedTuple):
    """A mark on a tile."""

    box: Box
    window: Pixels
    fill: Sequence[float]
    colour: Pixels
    """Of the pixel that stands out most, which may be the letter's shadow."""
    contrast: float


def find_ink(crop: Pixels) -> Ink | None:
    """The mark in the middle of a tile, or None if there is only fill, frame and specks."""
    if min(crop.shape[:2]) < _LEAST_SIDE or _is_flat(_middle(crop)):
        return None
    zoom = 1
    while min(crop.shape[:2]) >= _WORKING_SIDE:
        crop, zoom = _halved(crop), zoom * 2
    ink = _find(crop)
    return ink if ink is None or zoom == 1 else ink._replace(box=Box(*(side * zoom for side in ink.box)))


def coverage(inks: Sequence[Ink]) -> tuple[NDArray[np.float32], NDArray[np.uint8]]:
    """The windows with the fill at 0, the letter at 1 and its shadow below 0, and each letter's colour."""
    windows = np.array([ink.window for ink in inks]).reshape(len(inks), -1, 3)
    fills = np.array([ink.fill for ink in inks], np.float32)
    towards = (np.array([ink.colour for ink in inks]) - fills) * _CHANNEL_WEIGHTS
    values = (windows.astype(np.float32) @ towards[..., None])[..., 0]
    values -= (fills * towards).sum(axis=1, keepdims=True)
    margin = (WINDOW - _BODY_HEIGHT) // 2
    body = values.reshape(-1, WINDOW, WINDOW)[:, margin:-margin, margin:-margin].reshape(len(inks), -1)
    # A shadow can be the stronger colour, but the letter covers more.
    reach = np.abs(body).max(axis=1, keepdims=True) / 5
    signs = np.where((body < -reach).sum(axis=1) > (body > reach).sum(axis=1), -1, 1).astype(np.float32)
    body = body * signs[:, None]
    row, col = np.divmod(body.argmax(axis=1), _BODY_HEIGHT)
    colours = windows[np.arange(len(inks)), (row + margin) * WINDOW + col + margin]
    values *= (signs / np.maximum(body.max(axis=1), 1))[:, None]
    return np.clip(values, -1, 1.25, out=values).reshape(-1, WINDOW, WINDOW), colours


def _find(tile: Pixels) -> Ink | None:
    fill = np.sort(tile[_rings(*tile.shape[:2])], axis=0)[_RING_POINTS // 2].tolist()
    distance = cv2.transform(cv2.absdiff(tile, (*fill, 0)), _CHANNEL_WEIGHTS)  # type: ignore[call-overload]
    _, contrast, _, (x, y) = cv2.minMaxLoc(_middle(distance))
    if contrast < _LEAST_CONTRAST:
        return None
    box = _free_box(distance, 0.35 * contrast) or _free_box(distance, 0.65 * contrast)
    if box is None:
        box = _attached_box(distance, contrast)
    if box is None or _is_speck(box, *distance.shape):
        return None
    if _is_panel(box, distance, contrast):
        inner = _find(box.crop(tile))
        # What shows the outer colour again is the hole of a big O, not a letter on a panel.
        if inner is None or np.abs(inner.colour - np.array(fill)).max() > FAINT:
            return inner and inner._replace(box=inner.box.moved(box.x, box.y))
    return Ink(box, _window(tile, box, fill), fill, _middle(tile)[y, x], contrast)


def _free_box(distance: Pixels, level: float) -> Box | None:
    """The box of the marks in the middle, unless one of them runs into the frame."""
    height, width = distance.shape
    mask = cv2.threshold(distance, level, 1, cv2.THRESH_BINARY)[1]
    contours, links = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    left, top, right, bottom = width, height, 0, 0
    for contour, (*_, parent) in zip(contours, links[0].tolist(), strict=True):
        x, y, w, h = cv2.boundingRect(contour)
        outlying = min(x + w, width - x) <= _MIDDLE * width or min(y + h, height - y) <= _MIDDLE * height
        framing = not (x and y and x + w < width and y + h < height) or min(w / width, h / height) > 0.82
        badge = min(abs((x + w / 2) / width - 0.5), abs((y + h / 2) / height - 0.5)) > 0.24
        if parent < 0 and not (outlying or framing or badge):
            left, top, right, bottom = min(left, x), min(top, y), max(right, x + w), max(bottom, y + h)
    if not right:
        return None
    # A loose dot or counter must not pass for the letter when the rest of it hangs on the frame.
    core = cv2.countNonZero(_middle(mask))
    mask[top:bottom, left:right] = 0
    return (
        None if cv2.countNonZero(_middle(mask)) > 0.3 * core else Box(left, top, right - left, bottom - top)
    )


def _attached_box(distance: Pixels, contrast: float) -> Box | None:
    """The box of whatever reaches the middle from the frame: a large letter, a toast, a flipping tile."""
    height, width = distance.shape
    core = _middle(distance, 0.33)
    if contrast < FAINT or cv2.morphologyEx(core, cv2.MORPH_GRADIENT, _NEIGHBOURS).max() < FAINT / 2:
        return None
    mask = (distance > contrast / 2).view(np.uint8)
    top, bottom = _inside_frame(mask[:, width // 4 : -(width // 4)].mean(axis=1))
    left, right = _inside_frame(mask[height // 4 : -(height // 4)].mean(axis=0))
    _, labels = cv2.connectedComponents(mask[top:bottom, left:right])
    central = np.unique(_middle(labels.astype(np.uint8), 0.3))
    x, y, w, h = cv2.boundingRect(np.isin(labels, central[central > 0]).view(np.uint8))
    return Box(x + left, y + top, w, h) if w else Box(0, 0, width, height)


def _inside_frame(inked: NDArray[np.float64]) -> tuple[int, int]:
    """The span within the solid lines at each end of a profile."""
    reach = max(len(inked) // 7, 1)
    before, after = (np.flatnonzero(end[:reach] > 0.9) for end in (inked, inked[::-1]))
    return int(before.max(initial=-1)) + 2, len(inked) - int(after.max(initial=-1)) - 2


def _is_speck(box: Box, height: int, width: int) -> bool:
    """Whether a mark is a dot, a dash or an underscore that holds an empty tile's place."""
    return box.height < max(0.13 * min(height, width), 4)


def _is_panel(box: Box, distance: Pixels, contrast: float) -> bool:
    """Whether a mark is the tile's own face, inside a border so thick that it was taken for the fill."""
    height, width = distance.shape
    if not (0.5 < box.width / width < 0.9 and 0.5 < box.height / height < 0.9) or box.height < _LEAST_SIDE:
        return False
    if box.width < _LEAST_SIDE or abs(box.width / width - box.height / height) > 0.15:
        return False
    rings = box.crop(distance)[_rings(box.height, box.width)]
    return np.count_nonzero(rings > 0.35 * contrast) > 0.9 * _RING_POINTS


def _window(tile: Pixels, box: Box, fill: Sequence[float]) -> Pixels:
    step = max(box.height / _BODY_HEIGHT, box.width / _BODY_WIDTH)
    x, y = box.x + box.width / 2, box.y + box.height / 2
    while step > 1.7:  # Sampling more sparsely would miss hairlines.
        tile, step, x, y = _halved(tile), step / 2, x / 2, y / 2
    shift = step * (WINDOW - 1) / 2 + 0.5
    matrix = np.array([[step, 0, x - shift], [0, step, y - shift]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    window: Any = cv2.warpAffine(tile, matrix, (WINDOW, WINDOW), None, flags, cv2.BORDER_CONSTANT, fill)
    return window  # type: ignore[no-any-return]


_RING_POINTS = 61


@lru_cache(maxsize=256)
def _rings(height: int, width: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Points between where a letter ends and a border begins, even on a round tile."""
    turn = np.arange(_RING_POINTS)
    radius, angle = 0.31 + 0.04 * (turn % 4), turn * 2 * np.pi / _RING_POINTS
    rows, cols = (0.5 + radius * np.sin(angle)) * height, (0.5 + radius * np.cos(angle)) * width
    return rows.astype(np.intp), cols.astype(np.intp)


def _middle(image: Any, inset: float = _MIDDLE) -> Pixels:
    height, width = image.shape[:2]
    top, left = int(height * inset), int(width * inset)
    middle: Pixels = image[top : height - top, left : width - left]
    return middle


def _is_flat(pixels: Pixels) -> bool:
    return cv2.norm(pixels[1:, 1:], pixels[:-1, :-1], cv2.NORM_INF) < 3


def _halved(pixels: Pixels) -> Pixels:
    height, width = pixels.shape[0] // 2, pixels.shape[1] // 2
    half: Any = cv2.resize(pixels[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)
    return half  # type: ignore[no-any-return]
