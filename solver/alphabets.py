"""Letters: each language's own, and the one spelling in which words are compared."""

import unicodedata
from collections.abc import Set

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
}
LANGUAGES = tuple(_ALPHABETS)
# Most games in these languages have no tiles for these letters, so the bundled lists do without them.
_PLAIN_LETTERS = {"es": str.maketrans("áéíóúü", "aeiouu"), "ru": str.maketrans("ё", "е")}


def alphabet_of(lang: str) -> str:
    """A language's letters, in lower case."""
    if lang not in _ALPHABETS:
        raise InvalidInputError(f"'{lang}' is not a known language; use one of {', '.join(_ALPHABETS)}.")
    return _ALPHABETS[lang]


def alphabet_holding(letters: Set[str], lang: str) -> str:
    """The alphabet of `lang` if it has all these letters, else another that does, else just them."""
    known = (alphabet_of(lang), *_ALPHABETS.values())
    return next((alphabet for alphabet in known if letters <= set(alphabet)), "".join(sorted(letters)))


def normalised(text: str) -> str:
    """Text in lower case with its accents composed, so that a tile is one character."""
    # lower() would make two characters of İ, and give Σ a second form at the end of a word.
    composed = unicodedata.normalize("NFC", text).replace("İ", "i")
    return unicodedata.normalize("NFC", composed.lower().replace("ς", "σ"))


def plain(text: str, lang: str) -> str:
    """Normalised text as the bundled list of `lang` spells it."""
    return text.translate(_PLAIN_LETTERS.get(lang, {}))


def is_word(text: str) -> bool:
    """Whether text is all letters, counting the vowel signs of scripts such as Devanagari."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(character)[0] in "LM" for character in text)
    )
