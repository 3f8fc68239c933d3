"""Word files as people save them: the first word of each line counts."""

import re
from collections import Counter
from os import PathLike

from solver.alphabets import is_word, normalised
from solver.errors import InvalidInputError
from solver.textfiles import read_text, require_decoded

_QUOTES = '"“”„«»'
# Matches once on every line. A comment gives an empty field, or one that is not a word.
_FIRST_FIELD = re.compile(
    rf"""^(?:[^\S\n]|[,\[{_QUOTES}])*
    (?:\d[\d./:)-]*(?:[^\S\n]|[,;{_QUOTES}])+)*  # a rank or a date
    ([^\s,;:|/#\]{_QUOTES}]*).*""",
    re.MULTILINE | re.VERBOSE,
)
_WRAPPING = "'‘’"
# WORDS and GUESS are also words, so only a first line with several columns and no number is a header.
_HEADER = re.compile(
    r"\A(?=.*[,;\t][^\w\n]*\w)(?=.*\b(?:words?|answers?|guess|wort|palabra|słowo|слово)\b)[^\d\n#]*$",
    re.IGNORECASE | re.MULTILINE,
)
_MOST_WORDS_ON_A_LONE_LINE = 10
_STRAY_SHARE = 0.05


def read_words(path: str | PathLike[str], length: int | None = None, *, prefer: int = 0) -> tuple[str, ...]:
    """The words of one length, in file order and without duplicates.

    Without `length`, it is `prefer` if more than a few strays have that length, else the commonest.
    """
    text = read_text(path)
    fields = "\n".join(_FIRST_FIELD.findall(_HEADER.sub("", text)))
    require_decoded(fields, path)
    unwrapped = (field.strip(_WRAPPING) for field in normalised(fields).split())
    words = list(dict.fromkeys(filter(is_word, unwrapped)))
    if not words:
        raise InvalidInputError(f"The word file {path} has no usable word; start each line with a word.")
    if len(words) == 1:
        _refuse_run_on(text, words[0], path)
    lengths = Counter(map(len, words))
    commonest = lengths.most_common(1)[0][0]
    length = length or (prefer if lengths[prefer] > _STRAY_SHARE * lengths[commonest] else commonest)
    if usable := tuple(word for word in words if len(word) == length):
        return usable
    raise InvalidInputError(
        f"The word file {path} has no usable word: none has {length} letters, and most have {commonest}."
    )


def _refuse_run_on(text: str, word: str, path: str | PathLike[str]) -> None:
    """A whole list on one line would otherwise pass for its first word."""
    lines = (line.partition("#")[0] for line in normalised(text).split("\n") if word in line)
    alike = re.findall(rf"\b[^\W\d]{{{len(word)}}}\b", next(lines, ""))
    if len(alike) > _MOST_WORDS_ON_A_LONE_LINE:
        raise InvalidInputError(f"The word file {path} has all its words on one line; put each on its own.")
