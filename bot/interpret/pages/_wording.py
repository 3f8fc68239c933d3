"""Comparing what was read with the config's lists."""

import re
from collections.abc import Iterable
from functools import cached_property

from vision.page import ICON, skeleton
from vision.page.model import Button

_SURE = (0.93, 0.7, 0.65, 0.6, 0.6, 0.45, 0.3)
"""By its length, the chance from which a label counts as read. Short labels have the most near misses."""
_TELLING_LETTERS = 7
_REMARK = re.compile(r"[(:]| -| \d")


class Labels:
    """Whole labels. A near miss is a miss, since Pay is one letter from Play."""

    def __init__(self, labels: Iterable[str]) -> None:
        self._by_letters = {_letters(label): label for label in reversed(list(labels)) if _letters(label)}

    def on(self, button: Button) -> str | None:
        """The listed label that the button surely bears."""
        for letters in self._by_letters.keys() & map(_letters, button.readings):
            if button.chance_of(letters) > _SURE[min(len(letters), len(_SURE)) - 1]:
                return self._by_letters[letters]
        # Part of an icon can pass for a thin letter, so one clean reading beside an icon is enough.
        readings = [_letters(reading) for reading in button.readings]
        has_icon = all(ICON in reading for reading in button.readings)
        for letters in (r for r in readings if r in self._by_letters and len(r) > 3 and button.is_framed):
            if has_icon or all(re.fullmatch(f"[il]?{re.escape(letters)}[il]?", other) for other in readings):
                return self._by_letters[letters]
        # So can an arrow at the end, in most readings.
        stems = [letters[:-1] for letters in readings if len(letters) > 4 and letters.endswith("i")]
        is_agreed = button.is_framed and 2 * stems.count(readings[0][:-1]) > len(readings)
        return self._by_letters.get(readings[0][:-1]) if is_agreed else None

    def before(self, button: Button, name: str) -> str | None:
        """The listed label that comes before this name."""
        letters, ending = _letters(button.readings[0]), _letters(name)
        return self._by_letters.get(letters[: -len(ending)]) if ending and letters.endswith(ending) else None

    def leading(self, button: Button) -> str | None:
        """The listed label that comes before a remark, as in "Normal (6 tries)"."""
        heads = {_letters(_REMARK.split(reading)[0]) for reading in button.readings}
        return self._by_letters.get(heads.pop()) if len(heads) == 1 else None


class Phrases:
    """Words and phrases to look for anywhere in a text. A `*` stands for the rest of a word."""

    def __init__(self, phrases: Iterable[str], is_wary: bool = False) -> None:
        """A wary list also finds its long words inside others, since a space can be missed in reading."""
        self._phrases, self._is_wary = phrases, is_wary

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        phrases = [
            f"*{p}*" if self._is_wary and len(_letters(p)) >= _TELLING_LETTERS else p for p in self._phrases
        ]
        patterns = [
            r"\w*".join(map(_pattern, re.split(r"\*+", phrase))) for phrase in phrases if skeleton(phrase)
        ]
        # A lone t after a phrase denies it, as in "you won't".
        return re.compile(rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})(?!\w| t\b)")

    def open(self, text: str) -> bool:
        return bool(self._pattern.match(_spaced(text)))

    def are_in(self, text: str) -> bool:
        return bool(self._pattern.search(_spaced(text)))

    def without(self, text: str) -> str:
        return self._pattern.sub("", _spaced(text))

    def found_in(self, text: str) -> list[str]:
        return self._pattern.findall(_spaced(text))


def _letters(text: str) -> str:
    return skeleton(text).replace(" ", "")


def _spaced(text: str) -> str:
    """The skeleton, with a sign of money as a word of its own."""
    return re.sub(r" ?\$ ?", " $ ", skeleton(text)).strip()


def _pattern(part: str) -> str:
    """Spaces may be missed in reading, and so may the hairline of a small e. An r can run into a w."""
    words = (re.escape(word).replace("e", "[ec]").replace("wr", "w[rt]") for word in _spaced(part).split())
    return " ?" * part.startswith(" ") + " ?".join(words)
