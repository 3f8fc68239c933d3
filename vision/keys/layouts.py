"""The orders in which keyboards set out their letters."""

from string import ascii_lowercase

_ROWS = (
    *("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    *("azertyuiop", "qsdfghjklm", "wxcvbn"),
    *("qwertzuiop", "yxcvbnm", "asdfghjklöä"),
    *("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    *("йцукенгшщзхї", "фівапролджє"),
    *("ertyuıopğü", "asdfghjklşi", "zcvbnmöç"),
    *("fgğıodrnhp", "uieaütkmlyş", "jövcçzsb"),
    "ąćęłńóśźż",
    *("абвгдежзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    *("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    ascii_lowercase,
)
_TELLING_RUN = 5


def is_key_row(letters: str) -> bool:
    """Whether the letters run as a row of keys does."""
    length = min(max(len(letters), _TELLING_RUN - 1), _TELLING_RUN)
    starts = range(len(letters) - length + 1)
    return any(letters[start : start + length] in row for start in starts for row in _ROWS)


def known_letters(letters: list[str], sure: list[bool]) -> dict[int, str]:
    """By place, the letters of the known row that these keys match, though some be unread or unsure."""
    stretches = [
        ascii_lowercase[n : n + len(letters)] for n in range(len(ascii_lowercase) - len(letters) + 1)
    ]
    fits = [
        (sum(map(str.__eq__, letters[start:], row)), start, row)
        for row in (*_ROWS, *stretches)
        for start in range(len(letters) - len(row) + 1)
        if not any(map(_rules_out, letters[start:], sure[start:], row))
    ]
    matches, start, row = max(fits, key=lambda fit: fit[0], default=(0, 0, ""))
    return dict(enumerate(row, start)) if matches >= max(0.6 * len(row), _TELLING_RUN) else {}


def _rules_out(letter: str, is_sure: bool, expected: str) -> bool:
    """Games drop and move keys, so a clear letter beats any layout. Only I and l can be clear and wrong."""
    return is_sure and letter != expected and {letter, expected} not in ({"i", "l"}, {"ı", "l"})
