"""The classifier's classes. Characters that are drawn alike, in any case or script, share one shape."""

import unicodedata
from functools import lru_cache

import numpy as np

from vision.networks import Floats

_PLAIN = (
    "AАΑ aаα BВвΒ b CcСс D d EЕΕ eе F f G g HНнΗ h IІΙ iі JЈ jј KКкΚκ k L l MМмΜ m NΝ n OoОоΟο PpРрΡρ Q q "
    "R r SsЅѕ TТтΤτ t U u Vvν Ww XxХхΧχ YΥ yУу ZzΖ"
)
_MARKED_BY_CASE = "ąáàâãäåæęéèêğíìîłńñÿăāďēėěģīįķĺľļňņőŕřťűūųůýþ"
_MARKED_ALIKE = (
    "Ćć Çç Čč Óóό Òò Ôô Õõ Öö Øø Œ œ Śś ŞşȘș Šš ȚŢ țţ Úú Ùù Ûû Üü Źź Żż Žž ẞß ËЁ ëё ÏЇΪ ïїϊ İ ı ĐÐ đ ð"
)
_CYRILLIC = "Б б ГгΓ Ґґ Ѓѓ Дд Єє Жж Зз Ии Йй Ќќ Лл Љљ Њњ ПпΠπ ФфΦφ Цц Чч Џџ Шш Щщ Ъъ Ыы Ьь Ээ Юю Яя"
_GREEK = "β γ Δ δ ε ζ η Θ θ ι Λ λ μ Ξ ξ Σ σ ς υ Ψψ Ω ω Ά ά Έ έ Ή ή Ί ίΐ Ό Ύ ύ ϋ Ώ ώ"
DIGITS = "0123456789"
SIGNS = "+-*/=()"
_SIGN_SHAPES = "+ -−– * × / ÷ = ( )"
JUNK = ""
"""The shape of all that is no whole character: icons, words, and squashed, cut or covered letters."""
OTHER_LETTERS = "ЂђЋћЎўŴŵŬŭĈĉĜĝĤĥŜŝŌōĦħŊŋĨĩŨũŶŷ"
"""One shape for letters of other languages, so that they do not pass for their plain kin."""

SHAPES = (
    JUNK,
    OTHER_LETTERS,
    *f"{_PLAIN} {_MARKED_ALIKE} {_CYRILLIC} {_GREEK} {_SIGN_SHAPES}".split(),
    *_MARKED_BY_CASE,
    *_MARKED_BY_CASE.upper(),
    *DIGITS,
)

_LETTERS = sorted(set("".join(SHAPES[2:]).replace("İ", "").lower()) - set(DIGITS))
LATIN = "".join(letter for letter in _LETTERS if letter.isalpha() and letter < "Ͱ")
GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
CYRILLIC = "".join(letter for letter in _LETTERS if letter > "Ѐ")
"""Every letter of each script that can be read."""

# How likely a shape is beforehand, against a letter of the alphabet. Each is small enough that a near
# twin (0 for O, ь for b) costs a letter little, and large enough that a clear stranger stays doubtful.
_JUNK = 0.2
_FOREIGN_LETTER = 0.1
_FOREIGN_SCRIPT = 0.01
_DIGIT = 0.02
_TWIN_DIGIT = 0.005
_MERE_ACCENTS = dict(zip("áàâãéèêëíìîïòôõúùûÿёάέήίόύώϊϋ", "aaaaeeeeiiiiooouuuyеαεηιουωιυ", strict=True))
"""Accents that make no letter of their own in any bundled language, so that a game may just show them."""
_OTHER_FORMS = str.maketrans("İ×÷ς", "i*/σ")
_DIGIT_TWINS = {"0": "oо", "1": "il", "3": "з"}


@lru_cache(maxsize=16)
def narrowed(alphabet: str) -> tuple[Floats, Floats]:
    """Each shape's prior weight, and the share of it that goes to each letter of the alphabet."""
    prior, shares = np.ones(len(SHAPES), np.float32), np.zeros((len(SHAPES), len(alphabet)), np.float32)
    scripts = {_script(letter) for letter in alphabet}
    for n, shape in enumerate(SHAPES):
        letters = _letters_of(shape, is_turkish="ı" in alphabet)
        if letters.isdisjoint(alphabet):
            prior[n] = _stranger(shape, alphabet, scripts)
            letters = {_MERE_ACCENTS.get(letter, "") for letter in letters}
        shares[n] = [letter in letters for letter in alphabet]
    return prior, shares / np.maximum(shares.sum(axis=1, keepdims=True), 1)


def _letters_of(shape: str, is_turkish: bool) -> set[str]:
    if shape == OTHER_LETTERS:
        return set()
    shape = (shape.replace("I", "ı") if is_turkish else shape).translate(_OTHER_FORMS)
    return set(shape.lower())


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
