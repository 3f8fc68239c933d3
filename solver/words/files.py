"""Word files as people save them: a word a line, several to a line, a table, JSON or a script."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from math import isclose
from os import PathLike
from typing import TypeAlias

from solver.errors import InvalidInputError
from solver.game.alphabets import is_word, normalised
from solver.game.limits import MOST_LINES, MOST_WORDS, check_count
from solver.game.symbols import is_symbols
from solver.textfiles import is_decoded, read_text, require_decoded
from solver.words.literals import WORD_LABEL, listed_strings
from solver.words.symbol_files import listed_symbols

Notify: TypeAlias = Callable[[str], None]
"""Takes a sentence for the user. The solver itself never prints."""

_QUOTES = '"“”„«»'
_WRAPPING = "'‘’"
_COMMENT = re.compile(r"#.*|//.*|^[^\S\n]*;.*", re.MULTILINE)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_HEADING = re.compile(
    rf"\A\s*+(?:\[(?:{WORD_LABEL.pattern})\]$|(?:{WORD_LABEL.pattern}):(?= *(?:$|\[)))", re.I | re.M
)
_LEAD = re.compile(
    rf"""^(?:[^\S\n]|[,|\[{_QUOTES}]|[-*•](?=[^\S\n]))*+  # an indent or a bullet
    (?:\d[\d./:)-]*+(?:[^\S\n]|[,;|{_QUOTES}])++)*+  # a rank or a date""",
    re.MULTILINE | re.VERBOSE,
)
_MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b"
)
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)\b"
_DAY, _YEAR = r"[0-3]?\d(?:st|nd|rd|th|er)?\b", r"(?:19|20)\d\d\b"
_ANY_MONTH = r"[^\W\d_]{3,12}"
_GAP = rf"(?:[^\S\n]|[-–—.,;:|/*•=>()\[\]{_QUOTES}])"
_DATE = rf"""(?:{_DAY}{_GAP}++(?:de\ )?{_ANY_MONTH}{_GAP}++(?:de\ )?{_YEAR}(?:\ (?:г|r|року|р)\.)?
    |{_ANY_MONTH}{_GAP}++{_DAY}{_GAP}++{_YEAR}
    |{_DAY}{_GAP}*+(?:of\ )?{_MONTH}|{_MONTH}{_GAP}*+(?:{_DAY}|{_YEAR}))"""
_TAG = rf"(?:{_WEEKDAY}|(?:(?:wordle|day|puzzle|game|no|nr)\b{_GAP}*+)++\#?\d++|\#\d++)"
_FILLER = rf"{_GAP}*+(?:\d++{_GAP}*+){{0,6}}?"
_TAGS = rf"(?:{_FILLER}{_TAG})"
_STAMPS = re.compile(
    rf"""(?:{_TAGS}{{0,3}}{_FILLER}{_DATE}{_TAGS}{{0,3}}|{_TAGS}{{1,3}}){_FILLER}
    (?:(?:{WORD_LABEL.pattern}):{_GAP}*+)?(?=[^\W\d_])""",
    re.I | re.VERBOSE,
)
"""What stands before a day's answer: its date in words, its weekday and its puzzle's number."""
_MONTH_ALONE = re.compile(rf"{_TAGS}?{_FILLER}(?:{_DATE}|{_MONTH}){_TAGS}?{_FILLER}", re.I | re.VERBOSE)
_FIELD = re.compile(rf"[^\s,،，、;:|/\[\]{_QUOTES}]+")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_DELIMITER = re.compile("[\t,;|]")
_LINES_ABOVE_A_HEADER = 5
_LONGEST_REMARK = 10
"""In words. A lone line, or lines with commas between, that hold more are a list whatever their lengths."""
_LINES_JUDGED = 1000
_MOSTLY = 0.9
_MOST_LABELS = 0.5
"""The most distinct values that a column of labels has, as a share of its lines."""
_STRAY_SHARE = 0.05


def read_words(
    path: str | PathLike[str],
    length: int | None = None,
    *,
    prefer: int = 0,
    spell: Callable[[str], str] = normalised,
    notify: Notify | None = None,
) -> tuple[str, ...]:
    """The words of one length, as `spell` writes them, in file order and without duplicates.

    Without `length`, it is `prefer` if more than a few strays have that length, else the commonest.
    `notify` hears how many words were taken, if anything but comments and numbers was passed over.
    """
    text = _FENCE.sub("", read_text(path))
    check_count(text.rstrip().count("\n") + 1, MOST_LINES, f"lines in {path}")
    symbols = listed_symbols(text)
    entries = symbols or _entries(text)
    if undecoded := next((entry for entry in entries if not is_decoded(entry)), None):
        require_decoded("\n".join(line * (undecoded in line) for line in text.split("\n")), path)
    words = list(
        dict.fromkeys(filter(is_symbols if symbols else is_word, spell("\n".join(entries)).split("\n")))
    )
    if not words:
        raise InvalidInputError(f"The word file {path} has no usable word; start each line with a word.")
    lengths = Counter(map(len, words))
    commonest = lengths.most_common(1)[0][0]
    length = length or (prefer if lengths[prefer] > _STRAY_SHARE * lengths[commonest] else commonest)
    if not (usable := tuple(word for word in words if len(word) == length)):
        raise InvalidInputError(
            f"The word file {path} has no usable word: none has {length} letters, and most have {commonest}."
        )
    check_count(len(usable), MOST_WORDS, f"words of {length} letters in {path}")
    if notify and (len(usable) < len(words) if symbols else _has_more(spell(text), set(usable))):
        count = f"{len(usable):,} word{'s' * (len(usable) > 1)}"
        notify(f"Took {count} of {length} letters from {path}, and passed over the rest of it.")
    return usable


def _entries(text: str) -> list[str]:
    """Whatever stands where a word should."""
    if (strings := listed_strings(text)) is not None:
        return strings
    undated = _undated(text)
    text = _HEADING.sub("", _COMMENT.sub("", text))
    listing = _COMMENT.sub("", undated) if undated else text
    rows = [fields for line in _LEAD.sub("", listing).split("\n") if (fields := _fields(line))]
    if not undated and (runs := _runs(rows, text.count(","))):
        return runs
    entries = _named_column(text)
    entries = _past_labels(rows) if entries is None else entries
    return entries[:-1] if _ends_with_a_total(rows) else entries


def _undated(text: str) -> str | None:
    """The text without its dates, if it is a calendar of answers.

    MARCH is a word too, so the file is judged as a whole: in `march 12`, above `crane 7`, it stays.
    """
    first = text.split("\n", _LINES_JUDGED)[:_LINES_JUDGED]
    numbered = list(filter(_NUMBER.search, first))
    dated = sum(bool(_STAMPS.match(line)) for line in numbered)
    if dated <= max(len(numbered) / 2, sum(line.strip().isalpha() for line in first) - 1):
        return None
    lines = ((line, _STAMPS.match(line)) for line in text.split("\n"))
    return "\n".join(
        line[stamps.end() :] if stamps else line
        for line, stamps in lines
        if stamps or not _MONTH_ALONE.fullmatch(line)
    )


def _past_labels(rows: list[list[str]]) -> list[str]:
    """Each line's first field or, where that repeats as a label does, its first word that varies."""
    sample = [list(filter(is_word, map(str.lower, fields))) for fields in rows[:_LINES_JUDGED]]
    columns = list(zip(*(words for words in sample if len(words) > 1), strict=False))
    if not columns or len(columns[0]) < max(_MOSTLY * len(sample), 2):
        return [fields[0] for fields in rows]
    variety = [len(set(column)) / len(column) for column in columns]
    place = next((place for place, share in enumerate(variety) if share >= _MOSTLY), 0)
    if not place or variety[0] > _MOST_LABELS:
        return [fields[0] for fields in rows]
    worded = ([field for field in fields if is_word(field.lower())] for fields in rows)
    return [words[place] for words in worded if len(words) > place]


def _ends_with_a_total(rows: list[list[str]]) -> bool:
    """TOTAL is a word too, so its number must be the sum of the others."""
    if len(rows) < 3 or rows[-1][0].lower() != "total":
        return False
    numbers = [[float(field) for field in fields if _NUMBER.fullmatch(field)] for fields in rows]
    return bool(numbers[-1]) and isclose(numbers[-1][-1], sum(row[-1] for row in numbers[:-1] if row))


def _fields(line: str) -> list[str]:
    return [line] if line.isalpha() else [field.strip(_WRAPPING) for field in _FIELD.findall(line)]


def _runs(rows: list[list[str]], commas: int) -> list[str]:
    """Every field, if the lines hold several words each and not a word with remarks."""
    count = sum(map(len, rows))
    if count > _LONGEST_REMARK * len(rows) and (len(rows) == 1 or commas >= _MOSTLY * count):
        fields = [field for fields in rows for field in fields]
        if len(rows) == 1 or len(set(filter(is_word, fields))) >= _MOSTLY * count:
            return fields
    if not any(len(fields) > 1 for fields in rows):
        return []
    first, *others = rows
    if others and not _is_run(first) and (len(first) > 2 or len(first[0]) != len(others[0][0])):
        rows = others if all(len(fields) > 1 for fields in others[:-1]) else rows  # It is a title.
    several = [fields for fields in rows if len(fields) > 1][:_LINES_JUDGED]
    later = [field for fields in several for field in fields[1:]]
    # A column that repeats itself, such as true and false, holds labels.
    is_varied = len(set(later)) > len(later) / 2
    if is_varied and sum(map(_is_run, several)) >= _MOSTLY * len(several):
        return [field for fields in rows for field in fields]
    return []


def _is_run(fields: list[str]) -> bool:
    lengths = Counter(len(normalised(field)) for field in fields if is_word(field) or not is_decoded(field))
    return max(lengths.values(), default=0) >= _MOSTLY * len(fields)


def _named_column(text: str) -> list[str] | None:
    """The cells below a heading such as `word`, if the text is a table that has one."""
    lines = text.strip().split("\n")
    for number, line in enumerate(lines[:_LINES_ABOVE_A_HEADER]):
        names = [name.strip(f" {_QUOTES}{_WRAPPING}") for name in _DELIMITER.split(line)]
        if sum(map(bool, names)) > 1:
            try:
                rows = list(csv.reader(lines[number + 1 :], delimiter=_DELIMITER.findall(line)[0]))
            except csv.Error:
                return None
            if (column := _word_column(names, rows)) is None:
                return None
            return [fields[0] for row in rows if len(row) > column and (fields := _fields(row[column]))]
    return None


def _word_column(names: list[str], rows: list[list[str]]) -> int | None:
    """The column called `word`, else one with a name such as `Daily answer`. None if these are no names."""
    # In `crane, a word` above `slate, a rock`, the first line is like the others.
    firsts = [names[0], *(row[0] for row in rows if row)]
    is_listed = len(set(map(len, firsts))) == 1 < len(set(firsts)) == len(firsts) and all(
        map(is_word, firsts)
    )
    if any(name[:1].isdigit() for name in names) or (is_listed and not WORD_LABEL.fullmatch(names[0])):
        return None
    exact = [column for column, name in enumerate(names) if WORD_LABEL.fullmatch(name)]
    loose = [column for column, name in enumerate(names) if WORD_LABEL.fullmatch(name.partition(" ")[2])]
    return next(iter(exact + loose), None)


def _has_more(text: str, words: set[str]) -> bool:
    """Whether the text has a word besides these, or a line of numbers alone."""
    text = _COMMENT.sub("", text)
    others = set(_FIELD.findall(text)) - words
    has_word = any(re.search(r"[^\W\d_]", field) and field.strip(_WRAPPING) not in words for field in others)
    return has_word or bool(re.search(r"^[^\w\n]*+\d[\d .,;:/-]*+$", text, re.MULTILINE))
