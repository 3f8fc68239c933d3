"""Letters: each language's own, and the one spelling in which words are compared."""

import unicodedata
from collections.abc import Mapping, Set

from solver.errors import InvalidInputError
from solver.game.languages import LANGUAGES, LIGATURES

# Letters that take another shape at the end of a word, and are the same tile.
_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
# The marks on other scripts' letters are vowels, or make letters of their own, such as й.
_ACCENTED_SCRIPTS = ("LATIN", "GREEK")
_UNDECOMPOSED: Mapping[int, int | str] = {**str.maketrans("łøđё", "lodе"), **LIGATURES}


def alphabet_of(lang: str) -> str:
    """A language's letters, in lower case."""
    if lang not in LANGUAGES:
        raise InvalidInputError(
            f"'{lang}' is not a known language; use one of {', '.join(sorted(LANGUAGES))}."
        )
    return LANGUAGES[lang].letters


def tiles_of(lang: str) -> str:
    """The letters that most games in a language have tiles for, which its bundled list keeps to."""
    return "".join(letter for letter in alphabet_of(lang) if plain(letter, lang) == letter)


def alphabet_holding(letters: Set[str], lang: str) -> str:
    """The alphabet of `lang` if it has all these letters, else another that does, else just them."""
    known = (alphabet_of(lang), *map(alphabet_of, LANGUAGES))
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
    return text.translate(folds) if lang in LANGUAGES and (folds := LANGUAGES[lang].folds) else text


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
