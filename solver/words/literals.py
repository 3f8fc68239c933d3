"""Word lists kept in JSON or in a script: the strings that make up the list, and none of the code."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from solver.game.alphabets import is_word

WORD_LABEL: Final = re.compile(
    r"words?|answers?|solutions?|guess|wort|palabra|palavra|parola|mot|woord|ord|kelime|słowo|слово", re.I
)
"""What people call the column or the key that holds the words."""
_COMMENT = r"//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z)"
_TOKEN = re.compile(
    rf"""(?P<comment>{_COMMENT})
    |(?:(?P<string>"{{3}}.*?"{{3}}|'{{3}}.*?'{{3}}|`[^`]*`|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')|(?P<name>\w++))
     (?P<suffix>\s*+(?::|=>|\.split\b|,))?
    |(?P<sign>[][(){{}},=])""",
    re.VERBOSE | re.DOTALL,
)
_STARTS_A_LITERAL = re.compile(
    rf"""\A(?>\s+|{_COMMENT})*+[\[{{]
    |^[^\#\n=]*+=\s*+[\w .<>:!]*+[\[{{("'`]
    |^[\t ]*+(?:export\ default|(?:<\?php\ )?return|(?:{WORD_LABEL.pattern}):)\s*+[\[{{]""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_BARE_LIST = re.compile(r"^[^#\n]*?(?:%w|\bqw|\w=)[\[(]((?:\s*+[^\W\d]++){3,}+)\s*+[\])]", re.MULTILINE)
"""As Ruby, Perl and the shell write one, with no quotes."""
_SQL_INSERT = re.compile(r"^insert\s+into\b[^;]{1,300}?\bvalues\s*\(", re.IGNORECASE | re.MULTILINE)
_CODE_LINE = re.compile(r"^[^#/\n]*(?:\{|\);)[\t ]*$", re.MULTILINE)
_BEFORE_A_VALUE = ("return", "default", "in", "of", "vec")
_FEWEST_IN_A_CALL = 3
"""Round brackets and braces with fewer strings than this are more often code than a list."""
_SURELY_A_LIST = 50
_SHARE_OF_LONGEST_LIST = 0.25
_SHARE_FOR_A_LABEL = 0.1
"""The values of a key called `word` are the list, unless they are so few beside another."""
_MOST_FIELD_NAMES = 10


@dataclass
class _Bracket:
    is_array: bool
    items: list[str] = field(default_factory=list)


class _Strings:
    """A file's strings by the part that they play."""

    def __init__(self, text: str) -> None:
        self.lists: list[list[str]] = [[]]
        """The items within each outermost pair of brackets."""
        self.keys: list[str] = []
        self.keys_of_brackets: set[str] = set()
        self.values: defaultdict[str, list[str]] = defaultdict(list)
        self._open: list[_Bracket] = []
        key, follows_name, is_assigned = None, False, False
        for token in _TOKEN.finditer(text):
            comment, string, name, suffix, sign = token.groups("")
            if comment:
                continue
            is_key = suffix.endswith((":", ">"))
            if is_key:
                self.keys += [_unquoted(string) if string else name] if self._open else []
            elif string:
                self._add(_unquoted(string), key, is_split=suffix.endswith("split"))
            elif sign and sign in "[({":
                self._open.append(_Bracket(not follows_name if sign == "[" else is_assigned))
                self.keys_of_brackets.add(key or "")
            elif sign and sign in "])}":
                self._close()
            key = self.keys[-1] if is_key and self._open else None
            follows_name = bool(name) and not suffix and name not in _BEFORE_A_VALUE
            is_assigned = sign == "="
        while self._open:
            self._close()

    def _add(self, string: str, key: str | None, *, is_split: bool) -> None:
        parts = [string] if string.isalpha() else re.split(r"[\s,;|]+", string)
        if len(parts) > 1 and (is_split or len(parts) >= _SURELY_A_LIST or not (self._open or key)):
            if is_split or "\n" in string or len(set(map(len, parts))) == 1:
                self.lists.insert(-1, parts)
        elif key is not None:
            self.values[key].append(string)
        elif self._open:
            self._open[-1].items.append(string)

    def _close(self) -> None:
        if self._open:
            bracket = self._open.pop()
            if bracket.is_array or len(bracket.items) >= _FEWEST_IN_A_CALL:
                self.lists[-1] += bracket.items
            if not self._open:
                self.lists.append([])


def listed_strings(text: str) -> list[str] | None:
    """The entries of the word list in JSON or in a script, or None if the text is neither."""
    if bare := _BARE_LIST.findall(text):
        return " ".join(bare).split()
    if insert := _SQL_INSERT.search(text):
        return re.findall(r"'([^'\n]*)'", text[insert.end() :])
    if not _STARTS_A_LITERAL.search(text):
        return None
    found = _Strings(text)
    columns = {key: values for key, values in found.values.items() if len(values) > 1}
    holders = [*(key for key, values in found.values.items() if is_word(values[0])), *found.keys_of_brackets]
    labels = list(filter(WORD_LABEL.fullmatch, holders))
    labelled = max((found.values.get(key, []) for key in labels), key=len, default=[])
    by_date = [values[0] for key, values in found.values.items() if not key.isidentifier()]
    by_word = [key for key, uses in Counter(found.keys).items() if uses == 1]
    if labels and _size(by_word) < _MOST_FIELD_NAMES:
        by_word = []
    best = max(_items(found.lists), *columns.values(), by_word, by_date, key=_size)
    # One value alone may be today's answer beside the list, or the meaning of WORD in a dictionary.
    if _size(labelled) > (_SHARE_FOR_A_LABEL if len(labelled) > 1 else 1) * _size(best):
        return labelled
    return best if _size(best) or _CODE_LINE.search(text) else None


def _items(lists: list[list[str]]) -> list[str]:
    """The longest list, with any other that holds words too, such as the answers beside the guesses."""
    sizes = list(map(_size, lists))
    longest = max(sizes)
    least = min(_SURELY_A_LIST, _SHARE_OF_LONGEST_LIST * longest)
    return [
        item
        for items, size in zip(lists, sizes, strict=True)
        if size >= min(_SURELY_A_LIST, longest) or size == len(items) >= least
        for item in items
    ]


def _size(strings: Iterable[str]) -> int:
    """How many different words of one length there are. Single letters are a keyboard's."""
    lengths = Counter(len(string) for string in set(strings) if len(string) > 1 and is_word(string))
    return max(lengths.values(), default=0)


def _unquoted(string: str) -> str:
    inner = string.strip(string[0])
    if "\\" in inner:
        with suppress(ValueError):
            return str(json.loads(f'"{inner}"', strict=False)).strip()
    return inner.strip()
