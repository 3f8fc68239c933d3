"""Random lines of text, drawn as pages draw them."""

import math
import unicodedata
from functools import cache
from random import Random

import cv2
import numpy as np
import wordfreq

from scripts.letters.fonts import ICONS, Sort, sort, weights
from vision.page._script import CLASSES, ICON, MONEY_SIGNS, as_classes
from vision.page._strip import strip_of

_LANGUAGES = """
    en en en en en pl pl es es de de fr fr pt pt it nl sv tr tr ru ru ru uk uk el el el
    bg ca cs da fi hu id is lt lv mk nb ro sh sk sl
""".split()  # noqa: SIM905
"""By wordfreq's codes, each as often as it is to be drawn."""
_EVERYDAY = ("arimo", "roboto", "dejavu-sans", "open-sans", "noto-sans", "cousine", "tinos", "noto-serif")
"""What most pages show, or its look-alike."""
_HINTED_SIZES = (11, 13, 16)
_LARGE = 40
_PUNCTUATED = ("{}.", "{}.", "{},", "{}:", "{}!", "¡{}!", "¿{}?", "{}?", "({})", "{}'s", "{}...", "{} -")
_ICON_CODES = [
    *range(0xE000, 0xE900, 5),
    *[0xE037, 0xE037, 0xE037, 0xE5C8, 0xE5CC, 0xE5D5, 0xE80D, 0xE163] * 12,
]


@cache
def _words(language: str) -> list[str]:
    known = set(CLASSES)
    words = [w for w in wordfreq.top_n_list(language, 12_000) if w.isalpha() and set(as_classes(w)) <= known]
    return [word for word in words if {*map(_script, word)} == {_script(words[0][0])}]


def _script(letter: str) -> str:
    return unicodedata.name(letter).split()[0]


@cache
def _letters(language: str) -> list[str]:
    # The frequency lists spell ß as ss.
    return sorted({*"".join(_words(language)[:4000]), *("ß" if language == "de" else "")})


def random_text(random: Random) -> str:
    """A few words. Some are random letters, so that the network reads and does not guess."""
    language, words = random.choice(_LANGUAGES), []
    for _ in range(random.choice([1, 1, 2, 2, 3])):
        kind = random.random()
        if kind < 0.66:
            word = _words(language)[int(len(_words(language)) * random.random() ** 2.5)]
        elif kind < 0.86:
            word = "".join(random.choices(_letters(language), k=random.randint(1, 7)))
        elif kind < 0.9:
            word = str(int(1000 ** random.random())) + random.choice(["", "", "", "0", "00"])
        elif kind < 0.945:
            word = _random_price(random)
        else:
            word = "".join(random.choices("0123456789" * 3 + ".,:/-%$+#@&=*+-=", k=random.randint(1, 6)))
        word = word[:-1] + "ς" if word.endswith("σ") else word
        if random.random() < 0.13:
            word = random.choice(_PUNCTUATED).format(word)
        words.append(word)
    text = random.choices(" /-", [90, 6, 4])[0].join(words)
    capitals = "".join(c if c == "ß" else "İ" if (c, language) == ("i", "tr") else c.upper() for c in text)
    capitals = capitals.translate(str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ"))
    text = random.choices([text, capitals[0] + text[1:], text.title(), capitals], [2, 3, 1, 4])[0]
    return random.choices([text, f"{ICON} {text}", f"{text} {ICON}", ICON], [91, 5, 2, 2])[0]


def _random_price(random: Random) -> str:
    sign = random.choice(MONEY_SIGNS + "$€€€£££¥₹₽₺₴")
    amount = str(int(500 ** random.random())) + random.choice(["", "", "", "0", "00", ".99", ",50"])
    return random.choice(["{0}{1}", "{0}{1}", "{0} {1}", "{1}{0}", "{1} {0}"]).format(sign, amount)


def random_line(random: Random, families: list[str]) -> tuple[np.ndarray, str] | None:
    """A strip and its text, or None if the font lacks a letter."""
    text = random_text(random)
    plane = drawn(random, text, families)
    strip = None if plane is None else strip_of(plane)
    return None if strip is None else (strip, as_classes(text))


def drawn(random: Random, text: str, families: list[str]) -> np.ndarray | None:
    """The text in a random font, from 11 to 36 px, or None if the font lacks a letter."""
    if foreign := [letter for letter in text if "Ͱ" < letter < "ӿ"]:
        families = _having(tuple(families), "Ж" if foreign[0] >= "Ѐ" else "Ξ")
    everyday = [family for family in _EVERYDAY if family in families]
    family = random.choice(everyday if everyday and random.random() < 0.35 else families)
    wanted = random.choice([300, 400, 400, 400, 700, 700, 900])
    weight = min(weights(family), key=lambda each: abs(each - wanted))
    is_hinted = weight in (400, 700) and random.random() < 0.4
    size = random.choice(_HINTED_SIZES) if is_hinted else _LARGE
    cover = _set(random, text, family, weight, size)
    zoom = 1 if is_hinted else 11 / size * 3.3 ** random.random() ** 1.5
    return None if cover is None else _shown(random, cover, zoom)


@cache
def _having(families: tuple[str, ...], letter: str) -> list[str]:
    return [family for family in families if sort(family, 400, letter, _LARGE)]


def _set(random: Random, text: str, family: str, weight: int, size: int) -> np.ndarray | None:
    """The text's coverage, with its baseline two ems down."""
    spacing = size * (random.uniform(-0.03, 0.18) if random.random() < 0.3 else 0)
    cover = np.zeros((3 * size, (len(text) + 2) * size * 3 // 2), np.uint8)
    pen = size / 2
    for character in text:
        if character == " ":
            pen += size * random.uniform(0.18, 0.4) + 1.5 * max(spacing, 0) + size * 0.3 * ("mono" in family)
            continue
        piece = _icon(random, size) if character == ICON else sort(family, weight, character, size)
        if piece is None:
            return None
        x, y = max(round(pen) + piece.left, 0), 2 * size + piece.top
        place = cover[y : y + len(piece.cover), x : x + piece.cover.shape[1]]
        np.maximum(place, piece.cover, out=place)
        pen += piece.advance + spacing + random.gauss(0, 0.012) * size
    end, hair = round(pen), max(round(size / random.uniform(12, 28)), 1)
    if random.random() < 0.06:  # A link.
        y = round(size * random.uniform(2.06, 2.16))
        cover[y : y + hair, size // 2 : end] = 255
    elif random.random() < 0.04:  # A caret.
        cover[round(size * random.uniform(1, 1.12)) : round(size * 2.24), end : end + hair] = 255
    return cover[size * 2 // 3 : size * 8 // 3, : end + size]


def _icon(random: Random, size: int) -> Sort:
    larger = random.choice([size, size * 4 // 3])
    piece = sort(ICONS, 400, chr(random.choice(_ICON_CODES)), larger)
    return piece._replace(top=piece.top + larger // 2 - size * 3 // 8) if piece else _icon(random, size)


def _shown(random: Random, cover: np.ndarray, zoom: float) -> np.ndarray:
    """Coverage as a screen has it: slanted, scaled, smoothed, shadowed, and on an uneven ground."""
    ink = cover.astype(np.float32) / 255
    height, width = ink.shape
    if zoom != 1:
        slant = random.uniform(0.12, 0.25) if random.random() < 0.06 else 0
        matrix = np.float32([[1, -slant, slant * height / 2], [0, 1, random.uniform(-2, 2)]])
        size = round(width * zoom * math.exp(random.gauss(0, 0.06))), round(height * zoom)
        ink = cv2.resize(cv2.warpAffine(ink, matrix, (width, height)), size, interpolation=cv2.INTER_AREA)
    if random.random() < 0.4:  # Subpixel placing and subpixel colours both smear sideways.
        ink = cv2.filter2D(ink, -1, np.float32([[side := random.uniform(0.05, 0.25), 0.9 - side, 0.1]]))
    ink = ink.clip(0, 1) ** np.float32(math.exp(random.gauss(-0.05, 0.25)))
    if random.random() < 0.06:
        shadow = cv2.GaussianBlur(np.roll(ink, random.choice([(0, 0), (1, 1), (1, 0)]), (0, 1)), (0, 0), 1.2)
        ink = ink + (1 - ink) * shadow * random.uniform(-0.4, 0.35)
    if random.random() < 0.1:
        ink = ink + np.linspace(0, random.uniform(-0.2, 0.2), len(ink), dtype=np.float32)[:, None]
    if random.random() < 0.08:
        ink = ink + cv2.randn(np.empty_like(ink), 0, 0.025)
    return ink
