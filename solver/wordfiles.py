"""Word files as people save them."""

import re
from collections import Counter
from os import PathLike
from pathlib import Path

from solver.alphabets import is_word, normalised
from solver.errors import InvalidInputError

_FIRST_FIELD = re.compile(r"^[ \t\"']*([^\s,;\"'#]+)", re.MULTILINE)


def read_words(path: str | PathLike[str], length: int | None = None) -> tuple[str, ...]:
    """The words of one length (by default the commonest), in file order and without duplicates."""
    try:
        text = Path(path).read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise InvalidInputError(f"Cannot read the word file {path} ({error}).") from error
    words = [word for word in dict.fromkeys(_FIRST_FIELD.findall(normalised(text))) if is_word(word)]
    if length is None and words:
        length = Counter(map(len, words)).most_common(1)[0][0]
    if usable := tuple(word for word in words if len(word) == length):
        return usable
    raise InvalidInputError(f"The word file {path} has no usable word; put one word on each line.")
