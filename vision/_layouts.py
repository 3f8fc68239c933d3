"""The orders in which keyboards set out their letters."""

_ROWS = (
    *("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    *("azertyuiop", "qsdfghjklm", "wxcvbn"),
    *("qwertzuiop", "yxcvbnm"),
    *("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    "ąćęłńóśźż",
    "abcdefghijklmnopqrstuvwxyz",
)
_TELLING_RUN = 5


def is_key_row(letters: str) -> bool:
    """Whether the letters run as a row of keys does."""
    length = min(max(len(letters), _TELLING_RUN - 1), _TELLING_RUN)
    starts = range(len(letters) - length + 1)
    return any(letters[start : start + length] in row for start in starts for row in _ROWS)


def mended(letters: list[str]) -> list[str]:
    """A row of keys, with those unread ("") or misread put right if the rest match a known row."""
    fits = [
        (sum(map(str.__eq__, letters[start:], row)), start, row)
        for row in _ROWS
        for start in range(len(letters) - len(row) + 1)
    ]
    matches, start, row = max(fits, key=lambda fit: fit[0], default=(0, 0, ""))
    if matches < max(len(row) - 2, _TELLING_RUN):
        return letters
    return [*letters[:start], *row, *letters[start + len(row) :]]
