"""The line reader's classes. Case is dropped, and letters drawn alike in two scripts share a class."""

import unicodedata

ICON = "□"
"""Stands for any mark that is no character."""
MONEY_SIGNS = "$€£¥¢₹₽₺₴₩₪₫฿₱₦₡₲₸₼₾₵"
"""They share the first one's class."""

_CYRILLIC_TWINS, _AS_CYRILLIC = "авсеніїјкморѕтхуё", "abcehiïjkmopstxyë"
_GREEK_TWINS, _AS_GREEK = "αβγεζηικμνοπρτυφχάέίόύϊ", "abгezhikmnoпptyфxáéíóýï"
_LATIN_ONLY = "dfglqruvwàâãäåæăāąçćčďđèêěēėęğģìîıīįķĺļľłñńňņòôõöøőœŕřśşšßţťþùúûüūůűųźżž"
_CYRILLIC_ONLY = "бґѓдєжзийќлљњцчџшщъыьэюя"
_GREEK_ONLY = "δθλξσψω"
_OWN = _LATIN_ONLY + _CYRILLIC_ONLY + _GREEK_ONLY
CLASSES = ("", " ", ICON, *dict.fromkeys(_AS_CYRILLIC + _AS_GREEK + _OWN), *"0123456789.,:!?¡¿'-/()&%$+#@=*")
"""The first is the blank between two characters."""

_TO_CLASSES = str.maketrans(_CYRILLIC_TWINS + _GREEK_TWINS + "’ςήώșțð", _AS_CYRILLIC + _AS_GREEK + "'σhωşţđ")
_TO_CLASSES |= dict.fromkeys(map(ord, MONEY_SIGNS), ord("$"))
_UNDECOMPOSED = str.maketrans("ıłøđ", "ilod")
_AMONG_LATIN = str.maketrans("збчгп", "364rn")
"""What these are likelier to be in a Latin text."""
_AMONG_CYRILLIC = str.maketrans("rn", "гп")
# Each script's telling letters, and how it writes the shared classes. A tie goes to the first.
_SCRIPTS = (
    (_LATIN_ONLY + "jsnz", str.maketrans("", "")),
    (_CYRILLIC_ONLY + "гпф", str.maketrans(_AS_CYRILLIC, _CYRILLIC_TWINS)),
    (_GREEK_ONLY * 2 + "nzгпф", str.maketrans(_AS_GREEK, _GREEK_TWINS)),
)


def as_classes(text: str) -> str:
    """Text as the network would spell it."""
    return text.replace("İ", "i").lower().translate(_TO_CLASSES)


def skeleton(text: str) -> str:
    """Text to compare: without case, accents or punctuation, and with the look-alikes l as i and 0 as o."""
    return _bare(text).replace("l", "i").replace("0", "o")


def _bare(text: str) -> str:
    letters = as_classes(unicodedata.normalize("NFD", as_classes(text).translate(_UNDECOMPOSED)))
    kept = (c if c.isalnum() or c == "$" else " " for c in letters if not unicodedata.combining(c))
    return " ".join("".join(kept).split())


def in_alphabet(text: str, alphabet: str) -> str:
    """The text with each letter that the alphabet lacks changed for one that is drawn like it, if any is."""
    ordered = sorted(alphabet, key=lambda letter: (not unicodedata.decomposition(letter), letter != "ς"))
    by_look = {_bare(letter): letter for letter in sorted(alphabet, reverse=True) if letter.isalnum()}
    by_look |= {as_classes(letter): letter for letter in ordered}
    return "".join(by_look.get(c) or by_look.get(_bare(c), c) for c in as_classes(text))


def in_its_script(classes: str) -> str:
    """Each word in the script of its telling letters, else in that of the whole text, else in Latin."""
    whole = [sum(map(telling.count, classes)) for telling, _ in _SCRIPTS]

    def written(word: str) -> str:
        if whole[0] > 2 * whole[1] and (len(word) == 1 or any(map(_SCRIPTS[0][0].count, word))):
            word = word.translate(_AMONG_LATIN)
        elif whole[1] > 2 * whole[0] and any(map(_CYRILLIC_ONLY.count, word)):
            word = word.translate(_AMONG_CYRILLIC)
        votes = [(sum(map(telling.count, word)), n) for (telling, _), n in zip(_SCRIPTS, whole, strict=True)]
        return word.translate(_SCRIPTS[votes.index(max(votes))][1])

    return " ".join(map(written, classes.split()))
