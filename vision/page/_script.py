"""The line reader's classes. Case is dropped, and a Cyrillic letter shares a class with its Latin twin."""

import unicodedata

ICON = "□"
"""Stands for any mark that is no character."""

_CYRILLIC_TWINS, _LATIN_TWINS = "авсеніїкмортхуё", "abcehiïkmoptxyë"
_LATIN_ONLY = "dfgjlnqrsuvwzàáâãäåąçćèéêęğìíîıłñńòóôõöœśşßùúûüźż"
_CYRILLIC_ONLY = "бгґдєжзийлпфцчшщъыьэюя"
CLASSES = ("", " ", ICON, *_LATIN_TWINS, *_LATIN_ONLY, *_CYRILLIC_ONLY, *"0123456789.,:!?¡¿'-/()&%$€+#@")
"""The first is the blank between two characters."""

_TO_LATIN = str.maketrans(_CYRILLIC_TWINS + "’", _LATIN_TWINS + "'")
_TO_CYRILLIC = str.maketrans(_LATIN_TWINS, _CYRILLIC_TWINS)


def as_classes(text: str) -> str:
    """Text as the network would spell it."""
    return text.replace("İ", "i").lower().translate(_TO_LATIN)


def skeleton(text: str) -> str:
    """Text to compare: without case, accents or punctuation, and with the look-alikes l as i and 0 as o."""
    return _bare(text).replace("l", "i").replace("0", "o")


def _bare(text: str) -> str:
    letters = unicodedata.normalize("NFD", as_classes(text).replace("ı", "i").replace("ł", "l"))
    kept = (c if c.isalnum() or c in "$€" else " " for c in letters if not unicodedata.combining(c))
    return " ".join("".join(kept).split())


def in_alphabet(text: str, alphabet: str) -> str:
    """The text with each letter that the alphabet lacks changed for one that is drawn like it, if any is."""
    by_look = {_bare(letter): letter for letter in sorted(alphabet, reverse=True)}
    by_look |= {as_classes(letter): letter for letter in alphabet}
    return "".join(by_look.get(c) or by_look.get(_bare(c), c) for c in as_classes(text))


def in_its_script(classes: str) -> str:
    """Each word in the script of its telling letters, else in that of the whole text, else in Latin."""
    whole = _cyrillic_lead(classes)
    words = classes.split()
    return " ".join(w.translate(_TO_CYRILLIC) if (_cyrillic_lead(w) or whole) > 0 else w for w in words)


def _cyrillic_lead(classes: str) -> int:
    return sum((letter in _CYRILLIC_ONLY) - (letter in _LATIN_ONLY) for letter in classes)
