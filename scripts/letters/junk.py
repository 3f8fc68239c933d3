"""Tiles that bear no whole letter, from which the classifier learns to doubt."""

from random import Random

import cv2
import numpy as np

from scripts.letters.fonts import ICONS, outline
from scripts.letters.tiles import Style, colour, contrast, lettered

_WORDS = ("ENTER", "Enter", "enter", "DEL", "Del", "OK", "GO", "Submit", "ВВОД", "Ввод", "AC", "Mo", "Tu")
_SIGNS = "?!#$%&<>@±~^§«»↑↓·•._"
_ICON_CODES = range(0xE000, 0xEB50)
_KEY_ICONS = "\ue14a\ue31b\ue317\ue5c4\ue5ca\ue5d9\ue163"
_SIGN_ICONS = "\ue145\ue15b\ue14c\ue5cd\ue25d"  # Drawn just as + - × and = are.
_WIDE = "ABCDEFGHKLMNOPQRSTUVWXYZabdeghkmnpquyБГДЖИЛПФЦЧШЫЭЮЯÓĄĘÄÑΔΘΣΩ23456890"


def _letter(random: Random, style: Style) -> tuple[np.ndarray, tuple[int, ...]]:
    mark = outline(style.family, style.weight, random.choice(_WIDE))
    return lettered(random, style, mark) if mark else _letter(random, style)


def icon(random: Random, style: Style) -> np.ndarray:
    if random.random() < 0.3:
        mark = outline(style.family, style.weight, random.choice(_SIGNS))
    else:
        code = random.choice(_KEY_ICONS) if random.random() < 0.2 else chr(random.choice(_ICON_CODES))
        mark = None if code in _SIGN_ICONS else outline(ICONS, 400, code)
    return lettered(random, style, mark)[0] if mark else icon(random, style)


def word(random: Random, style: Style) -> np.ndarray:
    text = random.choice(
        [random.choice(_WORDS), str(random.randint(10, 32)), str(2 ** random.randint(4, 11))]
    )
    mark = outline(style.family, style.weight, text)
    if mark is None:
        return word(random, style)
    return lettered(random, style, mark, 1 if len(text) < 3 else random.uniform(0.45, 0.8))[0]


def squashed(random: Random, style: Style) -> np.ndarray:
    """A tile in mid-flip."""
    tile, _ = _letter(random, style)
    height, width = tile.shape[:2]
    if random.random() < 0.8:
        size = width, max(round(height * random.uniform(0.15, 0.5)), 1)
    else:
        size = max(round(width * random.uniform(0.15, 0.35)), 1), height
    frame = np.full_like(tile, style.page)
    x, y = (width - size[0]) // 2, (height - size[1]) // 2
    frame[y : y + size[1], x : x + size[0]] = cv2.resize(tile, size, interpolation=cv2.INTER_AREA)
    return frame


def covered(random: Random, style: Style) -> np.ndarray:
    """A tile under the edge of a toast, which may have text of its own."""
    tile, (x, y, width, height) = _letter(random, style)
    paint = colour(random)
    # Under a toast that cannot be told from the fill, an E simply is an F.
    while contrast(paint, style.fill) < 0.15 * contrast(style.ink, style.fill):
        paint = colour(random)
    share = random.uniform(0.2, 0.85)
    down, across = max(round(height * share), 2), max(round(width * share), 2)
    sides = [np.s_[: y + down], np.s_[max(y + height - down, 0) :]] * 2
    toast = tile[random.choice([*sides, np.s_[:, : x + across], np.s_[:, max(x + width - across, 0) :]])]
    toast[:] = paint
    if random.random() < 0.3:
        toast[:] = word(random, style)[: toast.shape[0], : toast.shape[1]] - style.fill + paint
    return tile.clip(0, 255)


def cut(random: Random, style: Style) -> np.ndarray:
    """A tile that has slid or scrolled, so that the crop's edge runs through its letter."""
    tile, (x, y, width, height) = _letter(random, style)
    share = random.uniform(0.25, 0.7)
    down, across = round(height * share), round(width * share)
    shifts = [(-y - down, 0), (len(tile) - y - height + down, 0), (-x - across, 1)]
    shift, axis = random.choice([*shifts, (tile.shape[1] - x - width + across, 1)])
    pair = np.concatenate([tile, random.choice([style.face, np.full_like(tile, style.page)])], axis)
    return np.roll(pair, shift, axis)[: tile.shape[0], : tile.shape[1]]


KINDS = (icon, word, squashed, covered, cut)
