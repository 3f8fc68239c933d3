"""Finding the mark on a tile, apart from its fill, frame and ornaments."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias, cast

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from vision.geometry import Box, Pixels

Plane: TypeAlias = NDArray[np.uint8]
"""An image of one channel."""

FAINT = 40
"""The contrast below which a mark may be a watermark or a pattern of the page."""

_LEAST_CONTRAST = 14
_LEAST_SIDE = 8
_WORKING_SIDE = 112
_MIDDLE = 0.27  # A letter reaches further in than this share of the tile; a border or a badge does not.
_NARROW = 0.9
_ROUGH = 0.05  # Of a letter's contrast.
_RING_POINTS = 61
_AROUND_LETTER = (0.31, 0.35, 0.39, 0.43)  # Mostly past a letter and short of a border, even a round one.
_RIM = (0.43,)
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class Ink(NamedTuple):
    """A mark on a tile."""

    plane: Plane
    """The crop in one channel, `zoom` times smaller."""
    zoom: int
    box: Box
    """In `plane`."""
    fill: int
    contrast: float

    @property
    def is_slight(self) -> bool:
        """Too low for a letter. It holds an empty tile's place, unless the game has such a sign."""
        return self.box.height < max(0.13 * min(self.plane.shape), 4)


def find_ink(crop: Pixels) -> Ink | None:
    """The mark in the middle of a tile, or None if there is only fill, frame and specks."""
    if min(crop.shape[:2]) < _LEAST_SIDE:
        return None
    middle = _middle(crop)
    if cv2.norm(middle[1:, 1:], middle[:-1, :-1], cv2.NORM_INF) < 3:
        return None
    plane, zoom = _clearest_plane(crop), 1
    while min(plane.shape) >= _WORKING_SIDE:
        plane, zoom = halved(plane), zoom * 2
    ink = _mark(plane, zoom)
    return _on_panel(ink) if ink and _may_be_panel(ink) else ink


def halved(plane: Plane) -> Plane:
    height, width = plane.shape[0] // 2, plane.shape[1] // 2
    even = plane[: 2 * height, : 2 * width]
    return cast(Plane, cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))


def _clearest_plane(crop: Pixels) -> Plane:
    """Brightness, which JPEG and subpixel text keep sharp; or a colour, if the ink differs mostly in hue."""
    grey = cast(Plane, cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY))
    if (span := _span(grey)) > FAINT:
        return _without_texture(crop, grey, span)
    channel = max((cast(Plane, channel) for channel in cv2.split(crop)), key=_span)
    return channel if _span(channel) > max(2 * span, 1.5 * FAINT) else grey


def _without_texture(crop: Pixels, grey: Plane, span: float) -> Plane:
    """A grey picture behind a coloured letter, such as stone, does not show in the strength of colour."""
    if (grain := _grain(grey)) <= _ROUGH * span:
        return grey
    chroma = cast(Plane, np.ptp(crop, axis=2))
    is_clearer = _span(chroma) * grain > 2 * span * max(_grain(chroma), 1)
    return chroma if is_clearer and _fill(chroma) < FAINT < _span(chroma) else grey


def _grain(plane: Plane) -> int:
    """How much the ground around the letter varies."""
    levels = _levels_around(plane)
    return levels[3 * len(levels) // 4] - levels[len(levels) // 4]


def _levels_around(plane: Plane) -> list[int]:
    return sorted(plane.take(_rings(*plane.shape, _AROUND_LETTER)).tobytes())


def _span(plane: Plane) -> float:
    low, high, _, _ = cv2.minMaxLoc(_middle(plane))
    return high - low


def _mark(plane: Plane, zoom: int) -> Ink | None:
    fill = _fill(plane)
    distance = cast(Plane, cv2.absdiff(plane, cast(Plane, fill)))
    contrast = cv2.minMaxLoc(_middle(distance))[1]
    if contrast < _LEAST_CONTRAST:
        return None
    # The higher level parts a letter from a gradient or a shadow that joins it to the frame.
    box = _free_box(distance, 0.35 * contrast) or _free_box(distance, 0.65 * contrast)
    box = box or _attached_box(distance, contrast)
    return Ink(plane, zoom, box, fill, contrast) if box and max(box.width, box.height) >= 3 else None


def _fill(plane: Plane) -> int:
    """The commonest level around the letter: the middle of the narrowest span that holds a third of it."""
    levels = _levels_around(plane)
    third = _RING_POINTS // 3
    if levels[third] == levels[-third]:
        return levels[third]
    spans = [high - low for low, high in zip(levels, levels[third:], strict=False)]
    return levels[spans.index(min(spans)) + third // 2]


def _free_box(distance: Plane, level: float) -> Box | None:
    """The box of the marks in the middle, unless one of them runs into the frame."""
    height, width = distance.shape
    mask = cast(Plane, cv2.threshold(distance, level, 1, cv2.THRESH_BINARY)[1])
    contours, links = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outlines = [contour for contour, link in zip(contours, links[0].tolist(), strict=True) if link[3] < 0]
    parts = [Box(*cv2.boundingRect(outline)) for outline in outlines if _is_central(outline, width, height)]
    if not parts:
        return None
    box = parts[0].union(*parts[1:]) if len(parts) > 1 else parts[0]
    if len(parts) == len(outlines):
        return box
    if box.width < _NARROW * box.height:
        box = box.union(*(dot for dot in map(Box._make, map(cv2.boundingRect, outlines)) if _tops(dot, box)))
    # A loose dot must not pass for the letter when the rest of it hangs on the frame.
    inked = cv2.countNonZero(_middle(mask))
    mask[box.y : box.bottom, box.x : box.right] = 0
    return None if cv2.countNonZero(_middle(mask)) > 0.3 * inked else box


def _tops(dot: Box, stem: Box) -> bool:
    """Whether a blob is the dot of an i, which can stand too high to reach the middle of the tile."""
    close = dot.y > 1 and 0 <= stem.y - dot.bottom < 0.5 * stem.height
    small = stem.height / 8 <= dot.height and max(dot.width, dot.height) < 0.5 * stem.height
    return close and small and stem.x <= dot.centre[0] <= stem.right


def _is_central(outline: MatLike, width: int, height: int) -> bool:
    """Whether a blob reaches the middle of the tile and is neither its frame nor a corner badge."""
    x, y, w, h = cv2.boundingRect(outline)
    if not (0 < x < (1 - _MIDDLE) * width and _MIDDLE * width < x + w < width):
        return False
    if not (0 < y < (1 - _MIDDLE) * height and _MIDDLE * height < y + h < height):
        return False
    if w > 0.82 * width and h > 0.82 * height:
        return False
    # An arc of a round frame has a box that reaches the middle, though it does not.
    near_frame = min(x, width - x - w) < 0.1 * width or min(y, height - y - h) < 0.1 * height
    if near_frame and np.hypot(*((outline[:, 0] + 0.5) / (width, height) - 0.5).T).min() > 0.42:
        return False
    return abs((x + w / 2) / width - 0.5) < 0.24 or abs((y + h / 2) / height - 0.5) < 0.24


def _attached_box(distance: Plane, contrast: float) -> Box | None:
    """The box of whatever reaches the middle from the frame: a large letter, a toast, a flipping tile."""
    height, width = distance.shape
    sharpness = cv2.morphologyEx(_middle(distance, 0.33), cv2.MORPH_GRADIENT, _NEIGHBOURS).max()
    if contrast < FAINT or sharpness < FAINT / 2:
        return None
    mask = (distance > contrast / 2).view(np.uint8)
    top, bottom = _inside_frame(mask[:, width // 4 : -(width // 4)].mean(axis=1))
    left, right = _inside_frame(mask[height // 4 : -(height // 4)].mean(axis=0))
    count, labels = cv2.connectedComponents(mask[top:bottom, left:right])
    central = np.zeros(count, np.uint8)
    central[_middle(cast(Plane, labels), 0.3)] = 1
    central[0] = 0
    x, y, w, h = cv2.boundingRect(central.take(cast(Plane, labels)))
    return Box(x + left, y + top, w, h) if w else Box(0, 0, width, height)


def _inside_frame(inked: NDArray[np.float64]) -> tuple[int, int]:
    """The span within the solid lines at each end of a profile."""
    reach = max(len(inked) // 7, 1)
    before, after = (np.flatnonzero(end[:reach] > 0.9) for end in (inked, inked[::-1]))
    return int(before.max(initial=-1)) + 2, len(inked) - int(after.max(initial=-1)) - 2


def _may_be_panel(ink: Ink) -> bool:
    """Whether a mark is large and solid enough to be the tile's face, inside a border taken for the fill."""
    (height, width), box = ink.plane.shape, ink.box
    if box.width < 0.5 * width or box.height < 0.5 * height or min(box.width, box.height) < _LEAST_SIDE:
        return False
    if abs((width - box.width) - (height - box.height)) > 0.08 * min(width, height):
        return False
    face = box.crop(ink.plane)
    rim = face.take(_rings(*face.shape, _RIM)).tobytes()
    return all(abs(level - ink.fill) > 0.3 * ink.contrast for level in rim)


def _on_panel(panel: Ink) -> Ink | None:
    """The mark on a panel; or the panel itself, if it turns out to be a big O with its hole."""
    face = panel.box.crop(panel.plane)
    inner = _mark(face, panel.zoom)
    if inner is None or (inner.is_slight and panel.box.height < 0.7 * len(panel.plane)):
        hollow = abs(int(_middle(face).mean()) - panel.fill) < 0.3 * panel.contrast
        return panel if hollow or _span(face) > FAINT else None
    see_through = np.abs(inner.box.crop(face).astype(int) - panel.fill) < 0.3 * panel.contrast
    # A round letter, such as a Q with its tail inside, shows the tile's own fill within.
    ring = abs(inner.fill - panel.fill) < 0.3 * panel.contrast and panel.box.height < 0.7 * len(panel.plane)
    if ring or see_through.mean() > 0.6:
        return panel
    return inner._replace(plane=panel.plane, box=inner.box.moved(panel.box.x, panel.box.y))


@lru_cache(maxsize=256)
def _rings(height: int, width: int, radii: tuple[float, ...]) -> NDArray[np.intp]:
    """Flat indices of points on ellipses about the centre, whose radii are shares of the sides."""
    turn = np.arange(_RING_POINTS)
    radius, angle = np.resize(radii, _RING_POINTS), turn * 2 * np.pi / _RING_POINTS
    rows, cols = (0.5 + radius * np.sin(angle)) * height, (0.5 + radius * np.cos(angle)) * width
    return np.asarray(rows.astype(np.intp) * width + cols.astype(np.intp))


def _middle(image: Plane, inset: float = _MIDDLE) -> Plane:
    height, width = image.shape[:2]
    top, left = int(height * inset), int(width * inset)
    return image[top : height - top, left : width - left]
