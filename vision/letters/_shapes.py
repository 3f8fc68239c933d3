"""The classifier's classes. Characters that are drawn alike, in any case or script, share one shape."""

import unicodedata
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

_PLAIN = (
    "AА aа BВв b CcСс D d EЕ eе F f G g HНн h I i J j KКк k L l MМм m N n OoОо PpРр Q q R r Ss TТт t "
    "U u Vv Ww XxХх Y yУу Zz"
)
_MARKED_BY_CASE = "ąáàâãäæęéèêíìîïłńñÿ"
_MARKED_ALIKE = "Ćć Çç Óó Òò Ôô Õõ Öö Œ œ Śś Úú Ùù Ûû Üü Źź Żż ẞß ËЁ ëё"
_CYRILLIC = "Б б Гг Дд Жж Зз Ии Йй Лл Пп Фф Цц Чч Шш Щщ Ъъ Ыы Ьь Ээ Юю Яя"
DIGITS = "0123456789"
JUNK = ""
"""The shape of all that is no whole character: icons, words, and squashed, cut or covered letters."""
OTHER_LETTERS = "ÅåØøČčŠšŽžĚěŘřŇňĞğŞşĂăŐőŰűŮůĀāĒēÝýĐđÞþðЄєЂђЉљЊњ"
"""One shape for letters of other languages, so that they do not pass for their plain kin."""

SHAPES = (
    JUNK,
    OTHER_LETTERS,
    *f"{_PLAIN} {_MARKED_ALIKE} {_CYRILLIC}".split(),
    *_MARKED_BY_CASE,
    *_MARKED_BY_CASE.upper(),
    *DIGITS,
)

# How likely a shape is beforehand, against a letter of the alphabet. Each is small enough that a near
# twin (0 for O, ь for b) costs a letter little, and large enough that a clear stranger stays doubtful.
_JUNK = 0.2
_FOREIGN_LETTER = 0.1
_FOREIGN_SCRIPT = 0.01
_DIGIT = 0.02
_TWIN_DIGIT = 0.005
_DIGIT_TWINS = {"0": "oо", "1": "il", "3": "з"}


@lru_cache(maxsize=16)
def narrowed(alphabet: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Each shape's prior weight, and the share of it that goes to each letter of the alphabet."""
    shares = np.array([[letter in shape.lower() for letter in alphabet] for shape in SHAPES], np.float32)
    shares[SHAPES.index(OTHER_LETTERS)] = 0
    counts = shares.sum(axis=1)
    scripts = {_script(letter) for letter in alphabet}
    prior = [1 if n else _stranger(shape, alphabet, scripts) for shape, n in zip(SHAPES, counts, strict=True)]
    return np.array(prior, np.float32), shares / np.maximum(counts, 1)[:, None]


def _stranger(shape: str, alphabet: str, scripts: set[str]) -> float:
    if shape == JUNK:
        return _JUNK
    if shape == OTHER_LETTERS:
        return _FOREIGN_SCRIPT
    if shape in DIGITS:
        return _TWIN_DIGIT if set(_DIGIT_TWINS.get(shape, "")) & set(alphabet) else _DIGIT
    return _FOREIGN_LETTER if scripts & set(map(_script, shape)) else _FOREIGN_SCRIPT


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
