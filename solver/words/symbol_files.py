"""Word files that list numbers or equations, where other files have them only as ranks and dates."""

import re
from collections import Counter
from itertools import islice

from solver.game.symbols import DIGITS, EQUALS, SIGNS, ascii_signs, is_symbols

_COMMENT = re.compile(r"#.*|//.*")
_ESCAPED_LETTER = re.compile(r"\\u(?!00[23])[0-9a-fA-F]{4}")
_LETTERS = re.compile(r"[^\W\d_²³]{2,}")
_ASIDE = re.compile(
    r"""\b\d{4}-\d\d-\d\d(?![-+*/=\d])|\b\d\d?/\d\d?/\d{4}(?![-+*/=\d])  # a date
    |\b\d++(?:[.:]\d++)++  # a share, a time or a date
    |^[^\S\n]*+(?:\d++[.)]|[-*•])(?=[^\S\n])  # a rank or a bullet""",
    re.MULTILINE | re.VERBOSE,
)
_SPACED_SIGN = re.compile(r"(?<=[\d)]) ([-+*/=^]) (?=[\d(])")
_ENTRY = re.compile(rf"[{DIGITS}{re.escape(SIGNS)}]+")
_WORD_BESIDE_NUMBER = re.compile(rf"^(?=.*\d).*{_LETTERS.pattern}", re.MULTILINE)
_MOST_LABELS = 8
"""Headings, keys and the names in a script. A file with more words than this is a list of them."""
_WORDS_JUDGED = 5000
_MOST_COLUMNS = 4
_MOSTLY = 0.9


def listed_symbols(text: str) -> list[str] | None:
    """The numbers or equations that a file lists, or None if it lists words."""
    text = _ESCAPED_LETTER.sub("x", _COMMENT.sub("", text))
    labels = {found[0] for found in islice(_LETTERS.finditer(text), _WORDS_JUDGED)}
    if len(labels) > _MOST_LABELS:
        return None
    text = _SPACED_SIGN.sub(r"\1", _ASIDE.sub("", ascii_signs(text).replace("\\/", "/")))
    rows = [row for line in text.split("\n") if (row := list(filter(is_symbols, _ENTRY.findall(line))))]
    entries = [entry for row in rows for entry in row if EQUALS in entry[1:]] or _column(rows)
    # In a short list of words with their counts, the numbers share their lines with the words.
    is_beside_words = len(_WORD_BESIDE_NUMBER.findall(text)) >= max(len(rows), 2)
    return (
        entries if len(set(entries)) > len(labels) and not (is_beside_words and _are_alike(labels)) else None
    )


def _are_alike(labels: set[str]) -> bool:
    """Whether these could be a game's words, and not the keys that each record repeats."""
    return len(labels) > 1 and len(set(map(len, labels))) == 1


def _column(rows: list[list[str]]) -> list[str]:
    """Every entry; but of a table whose other columns are ranks or counts, only the most even column."""
    entries = [entry for row in rows for entry in row]
    widths = Counter(map(len, rows)).most_common(1)
    if len(rows) < 2 or not 1 < widths[0][0] <= _MOST_COLUMNS or _evenness(entries) >= _MOSTLY * len(entries):
        return entries
    columns = zip(*(row for row in rows if len(row) == widths[0][0]), strict=True)
    return max(map(list, columns), key=lambda column: (_evenness(column), len(column[0])))


def _evenness(entries: list[str]) -> int:
    """How many different entries have the commonest length."""
    return max(Counter(map(len, set(entries))).values())
