"""Random tiles, drawn as games draw them and spoilt as screenshots spoil them."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from scripts.letters.fonts import EM, outline, weights

Colour = tuple[int, int, int]
Mark = tuple[np.ndarray, int]
"""Coverage at the size of `EM`, and its top from the baseline."""

_LEAST_EM = 12


@dataclass(frozen=True)
class Style:
    """What the tiles of one board share."""

    family: str
    weight: int
    face: np.ndarray
    """The tile with no letter."""
    page: Colour
    fill: Colour
    ink: Colour
    em: float
    centre: tuple[float, float]
    stretch: float
    hollow: float
    """The width in pixels of the line, if only the letter's outline is drawn; or 0."""
    block: int
    """The side of the pixels of a pixel font, or 1."""
    shadow: tuple[float, float, float, Colour] | None
    subpixel: bool
    gamma: float
    zoom: float
    quality: int | None
    is_aliased: bool
    haze: float
    """The blur and grain of a photograph, or 0."""


def random_style(random: Random, families: list[str]) -> Style:
    family = random.choice(families)
    side = round(21 * (110 / 21) ** random.random() ** 0.8)
    aspect = random.uniform(0.6, 1.6) if random.random() < 0.3 else 1
    width, height = round(side * max(aspect, 1)), round(side / min(aspect, 1))
    em = max(side * random.triangular(0.28, 0.85, 0.55), _LEAST_EM)
    if random.random() < 0.08:  # A terminal's cell, which the letter nearly fills.
        em = random.uniform(_LEAST_EM, 30)
        width, height = round(em * random.uniform(0.7, 1.8)), round(em * random.uniform(1.1, 1.45))
        side = min(width, height)
    fill, page = colour(random), colour(random)
    ink = _contrasting(random, fill, 70)
    if is_dim := random.random() < 0.12:
        share = random.uniform(20, 60) / contrast(ink, fill)
        ink = tuple(round(f + share * (i - f)) for i, f in zip(ink, fill, strict=True))
    small = em < 18
    available = weights(family)
    return Style(
        family=family,
        weight=random.choices(
            available, [3 if w in (400, 700) else 1 if w > 200 else 0.4 for w in available]
        )[0],
        face=_face(random, width, height, page, fill, ink, room=(side - em) / 2),
        page=page,
        fill=fill,
        ink=ink,
        em=em,
        centre=(width * random.gauss(0.5, 0.012), height * random.gauss(0.5, 0.03)),
        stretch=math.exp(random.gauss(0, 0.06) if random.random() < 0.7 else random.uniform(-0.35, 0.45)),
        hollow=em * random.uniform(0.04, 0.11) if em > 26 and random.random() < 0.11 else 0,
        block=round(em / random.uniform(10, 18)) if em > 26 and random.random() < 0.12 else 1,
        shadow=_shadow(random, em, ink) if not is_dim and random.random() < 0.17 else None,
        subpixel=random.random() < 0.15,
        gamma=math.exp(random.gauss(-0.05, 0.2)),
        zoom=random.uniform(1 if small else 0.7, 1.4) if random.random() < 0.2 else 1,
        quality=random.randint(75 if small or is_dim else 40, 95) if random.random() < 0.2 else None,
        is_aliased=not small and random.random() < 0.04,
        haze=em * random.uniform(0.015, 0.045) if not is_dim and random.random() < 0.07 else 0,
    )


def colour(random: Random) -> Colour:
    if random.random() < 0.4:
        grey = random.choice([255, 18, random.randrange(256), random.randrange(256)])
        return grey, grey, grey
    return random.randrange(256), random.randrange(256), random.randrange(256)


def contrast(one: Colour, other: Colour) -> float:
    """The difference in brightness."""
    return abs(sum(share * (a - b) for share, a, b in zip((0.114, 0.587, 0.299), one, other, strict=True)))


def lettered(
    random: Random, style: Style, mark: Mark, scale: float = 1
) -> tuple[np.ndarray, tuple[int, ...]]:
    """A tile with the mark on it, and the mark's box."""
    cover = _restyled(_placed(random, style, mark, scale), style)
    tile = style.face
    if style.shadow:
        dx, dy, blur, shade = style.shadow
        shadow = cv2.warpAffine(cover, np.float32([[1, 0, dx], [0, 1, dy]]), cover.shape[::-1])
        if dx == dy == 0:
            shadow = cv2.dilate(shadow, np.ones((3, 3)))
        tile = _painted(tile, cv2.GaussianBlur(shadow, (0, 0), blur), shade)
    box = cv2.boundingRect((cover > 0.25 * cover.max()).view(np.uint8))
    if style.subpixel:
        sides = [cv2.filter2D(cover, -1, np.array([k])) for k in ([0, 0.67, 0.33], [0.33, 0.67, 0])]
        cover = cv2.merge([sides[0], cover, sides[1]])
    return _painted(tile, cover, style.ink), box


def with_caret(random: Random, style: Style) -> np.ndarray:
    tile = style.face.copy()
    reach, width = (
        round(style.em * random.uniform(0.48, 0.58)),
        max(round(style.em / random.choice([16, 32])), 1),
    )
    x, y = tile.shape[1] // 2, tile.shape[0] // 2
    reach = min(reach, round(0.35 * len(tile)))
    tile[y - reach : y + reach, x : x + width] = style.ink
    return tile


def captured(random: Random, style: Style, tile: np.ndarray) -> np.ndarray:
    """The tile as a screenshot has it: cropped a little off, resized and compressed."""
    tile = cv2.convertScaleAbs(tile)
    if random.random() < 0.4:
        top, bottom, left, right = (random.randint(0, 1 + len(tile) // 40) for _ in range(4))
        tile = cv2.copyMakeBorder(tile, top, bottom, left, right, cv2.BORDER_CONSTANT, value=style.page)
    if style.zoom != 1:
        tile = cv2.resize(tile, None, fx=style.zoom, fy=style.zoom, interpolation=random.choice([1, 2, 3]))
    if style.haze:
        grain = cv2.randn(np.empty(tile.shape[:2], np.float32), 0, contrast(style.ink, style.fill) / 40)
        tile = cv2.convertScaleAbs(cv2.GaussianBlur(tile, (0, 0), style.haze) + grain[..., None])
    if style.quality:
        tile = cv2.imdecode(cv2.imencode(".jpg", tile, [cv2.IMWRITE_JPEG_QUALITY, style.quality])[1], 1)
    return tile


def _placed(random: Random, style: Style, mark: Mark, scale: float) -> np.ndarray:
    """The mark's coverage of the tile, at a random fraction of a pixel."""
    shape, top = mark
    height, width = style.face.shape[:2]
    capital = outline(style.family, style.weight, "H")
    cap_height = len(capital[0]) if capital else 0.7 * EM
    zoom = scale * style.em / EM * 0.71 * EM / cap_height
    across = min(zoom * style.stretch, 0.9 * width / shape.shape[1])
    slant = random.gauss(0, 0.1) if random.random() < 0.15 else 0
    turn = random.gauss(0, 0.05) if random.random() < 0.15 else 0
    x = style.centre[0] + random.random() - 0.5 - (across * shape.shape[1] + slant * zoom * len(shape)) / 2
    y = style.centre[1] + (top + cap_height / 2) * zoom
    y += random.choice([random.random() - 0.5, round(y) - y])
    fine = 4 if zoom < 0.3 else 2
    matrix = fine * np.array([[across, slant * zoom, x], [turn * across, zoom, y]])
    cover = cv2.warpAffine(shape, matrix, (width * fine, height * fine))
    cover = cv2.resize(cover, (width, height), interpolation=cv2.INTER_AREA)
    if style.is_aliased:
        return (cover > 0.4 * cover.max()).astype(np.float32)
    return cv2.LUT(cover, np.linspace(0, 1, 256, dtype=np.float32) ** style.gamma)


def _restyled(cover: np.ndarray, style: Style) -> np.ndarray:
    if style.hollow:
        side = 2 * round(style.hollow) + 1
        cover = cv2.dilate(cover, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side))) - cover
    if style.block > 1:
        coarse = cv2.resize(cover, None, fx=1 / style.block, fy=1 / style.block, interpolation=cv2.INTER_AREA)
        blocks = (coarse > 0.4 * coarse.max()).astype(np.float32)
        cover = cv2.resize(blocks, cover.shape[::-1], interpolation=cv2.INTER_NEAREST)
    return cover


def _painted(tile: np.ndarray, cover: np.ndarray, paint: Colour) -> np.ndarray:
    cover = cover if cover.ndim == 3 else cv2.merge([cover] * 3)
    return tile + cover * cv2.subtract((*paint, 0), tile)


def _contrasting(random: Random, fill: Colour, least: int) -> Colour:
    while True:
        ink = random.choice([(255, 255, 255), (0, 0, 0), colour(random)])
        if contrast(ink, fill) >= least:
            return ink


def _shadow(random: Random, em: float, ink: Colour) -> tuple[float, float, float, Colour]:
    reach = max(em * random.uniform(0.02, 0.06), 0.7)
    dx, dy = random.choice([(reach, reach), (reach, reach), (0, reach), (0, 0)])
    shade = random.randrange(80) if sum(ink) > 380 else random.randrange(150, 256)
    return dx, dy, random.uniform(0.3, 0.4 + em / 25), (shade, shade, shade)


def _face(
    random: Random, width: int, height: int, page: Colour, fill: Colour, ink: Colour, room: float
) -> np.ndarray:
    side = min(width, height)
    y, x = np.ogrid[0.5 - height / 2 : height / 2, 0.5 - width / 2 : width / 2]
    x, y = x.astype(np.float32), y.astype(np.float32)
    face = np.full((height, width, 3), fill, np.float32)
    strength = contrast(ink, fill)
    if random.random() < 0.15:
        slope = y / height + x / width * random.choice([0, 0, 1, -1])
        face += (slope * random.uniform(-0.4, 0.4) * strength)[..., None]
    if random.random() < 0.05:
        stripes = np.sin((x * random.uniform(-1, 1) + y) * random.uniform(4, 30) / side + random.random() * 6)
        face += ((stripes > 0) * np.float32(random.uniform(-0.12, 0.12) * strength))[..., None]
    radius = side * random.choice([0, 0, 0.08, random.uniform(0, 0.3), 0.5 if room > 0.16 * side else 0.1])
    beyond_x, beyond_y = np.abs(x) - width / 2 + radius, np.abs(y) - height / 2 + radius
    depth = radius - np.hypot(beyond_x.clip(0), beyond_y.clip(0)) - np.maximum(beyond_x, beyond_y).clip(max=0)
    if room > 0 and random.random() < 0.6:
        thickness = min(random.choice([1, 2, side * random.uniform(0.02, 0.2)]), max(room * 0.7, 1))
        border = (thickness + 0.5 - depth).clip(0, 1)
        border *= random.choices([1, np.sin((x + y) * 1.5 / thickness) > 0, y > 0.35 * height], [8, 1, 1])[0]
        face = _painted(face, border, random.choice([ink, colour(random), colour(random)]))
    face = _painted(face, (0.5 - depth).clip(0, 1), page)
    if random.random() < 0.08 and room > 0.17 * side:
        size, inset = side * random.uniform(0.06, 0.13), random.uniform(0, 0.06) * side
        at_x, at_y = (random.choice([-1, 1]) * (span / 2 - size - inset) for span in (width, height))
        badge = (size + 0.5 - np.hypot(x - at_x, y - at_y)).clip(0, 1)
        face = _painted(face, badge, random.choice([ink, colour(random)]))
    return face.clip(0, 255)
