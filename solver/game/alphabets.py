"""Letters: each language's own, and the one spelling in which words are compared."""

import unicodedata
from collections.abc import Mapping, Set

from solver.errors import InvalidInputError

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_ALPHABETS = {
    "en": _LATIN,
    "de": _LATIN + "ßäöü",
    "es": _LATIN + "áéíñóúü",
    "pl": _LATIN + "óąćęłńśźż",
    "pt": _LATIN + "àáâãçéêíóôõúü",
    "fr": _LATIN + "àâæçèéêëîïôùûüÿœ",
    "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюяё",
    "it": _LATIN + "àèéìòù",
    "nl": _LATIN,
    "sv": _LATIN + "äåö",
    "tr": "abcdefghijklmnoprstuvyzçöüğış",
    "uk": "абвгдежзийклмнопрстуфхцчшщьюяєіїґ",
}
LANGUAGES = tuple(_ALPHABETS)
# Most games in these languages have no tiles for these letters, so the bundled lists do without them.
_NO_ACCENTS = str.maketrans("àáâãäåçèéêëìíîïñòóôõöùúûüÿ", "aaaaaaceeeeiiiinooooouuuuy")
_LIGATURES = {ord("æ"): "ae", ord("œ"): "oe", ord("ĳ"): "ij"}
_PLAIN_LETTERS: Mapping[str, Mapping[int, int | str]] = {
    "es": str.maketrans("áéíóúü", "aeiouu"),
    "ru": str.maketrans("ё", "е"),
    "sv": str.maketrans("àéèü", "aeeu"),
    "tr": str.maketrans("âîû", "aiu"),
    **{lang: {**_NO_ACCENTS, **_LIGATURES} for lang in ("pt", "fr", "it", "nl")},
}
# Letters that take another shape at the end of a word, and are the same tile.
_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
# The marks on other scripts' letters are vowels, or make letters of their own, such as й.
_ACCENTED_SCRIPTS = ("LATIN", "GREEK")
_UNDECOMPOSED: Mapping[int, int | str] = {**str.maketrans("łøđё", "lodе"), **_LIGATURES}


def alphabet_of(lang: str) -> str:
    """A language's letters, in lower case."""
    if lang not in _ALPHABETS:
        raise InvalidInputError(f"'{lang}' is not a known language; use one of {', '.join(_ALPHABETS)}.")
    return _ALPHABETS[lang]


def tiles_of(lang: str) -> str:
    """The letters that most games in a language have tiles for, which its bundled list keeps to."""
    return "".join(letter for letter in alphabet_of(lang) if plain(letter, lang) == letter)


def alphabet_holding(letters: Set[str], lang: str) -> str:
    """The alphabet of `lang` if it has all these letters, else another that does, else just them."""
    known = (alphabet_of(lang), *_ALPHABETS.values())
    return next((alphabet for alphabet in known if letters <= set(alphabet)), "".join(sorted(letters)))


def normalised(text: str, lang: str = "en") -> str:
    """Text in lower case with its accents composed, so that a tile is one character."""
    if text.isascii() and lang != "tr":
        return text.lower()
    composed = unicodedata.normalize("NFC", text)
    if lang == "tr":
        composed = composed.replace("I", "ı")
    # lower() makes two characters of İ: an i and a second dot.
    lower = composed.lower().replace("i\u0307", "i")
    for final, ordinary in _FINAL_FORMS.items():
        lower = lower.replace(final, ordinary)
    return unicodedata.normalize("NFC", lower)


def capitals(word: str, lang: str = "en") -> str:
    """A word in capitals that `normalised` reads back. A letter with no such capital, like ß, stays."""
    raised = word.replace("i", "İ") if lang == "tr" else word
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in raised)


def plain(text: str, lang: str) -> str:
    """Normalised text as the bundled list of `lang` spells it."""
    return text.translate(_PLAIN_LETTERS[lang]) if lang in _PLAIN_LETTERS else text


def unaccented(text: str) -> str:
    """Normalised text with no accent at all. Only ñ stays, as in every Spanish game."""
    bare = {
        ord(letter): unicodedata.normalize("NFD", letter)[0]
        for letter in set(text) - {"ñ"}
        if unicodedata.name(letter, "").startswith(_ACCENTED_SCRIPTS)
    }
    return text.translate({**bare, **_UNDECOMPOSED})


def is_word(text: str) -> bool:
    """Whether text is all letters, counting the vowel signs of scripts such as Devanagari."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(character)[0] in "LM" for character in text)
    )
