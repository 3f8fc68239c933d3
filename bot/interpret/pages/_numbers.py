"""Numbers that do not say what they count. No list has every currency, so these may be prices."""

import re

from bot.config import PageConfig
from bot.interpret.pages._wording import Phrases

_FIGURES = re.compile(r"\d(?:[\d.,:/ -]*\d)?")
"""A number, or several that belong together, as in a date, a time or an address."""
_AMOUNT = re.compile(r"[1-9]\d{1,4}|\d{1,3}[., ]+\d{3}")
_ZEROS = re.compile(r"(?<=\d)o+")
_DATE = re.compile(r"(\b[0-3]?\d(st|nd|rd|th)?\b\W*(de |of )?[^\W\d]+( de)?\W*)?\b20[1-4]\d\b")
_BETWEEN_NUMBERS = re.compile(r"(?<=\d) ?([^\W\d]+) ?(?=\d)")


class Numbers:
    def __init__(self, config: PageConfig) -> None:
        self._numbered, self._out_of = Phrases(config.numbered), Phrases(config.out_of)
        of_games = (config.word_names, config.turn_names, config.guessing, config.game_names)
        self._counted = Phrases(sum(of_games, config.counted))

    def has_unexplained(self, text: str) -> bool:
        text = _ZEROS.sub(lambda zeros: "0" * len(zeros[0]), _DATE.sub("", text))
        text = _BETWEEN_NUMBERS.sub(lambda link: "/" if self._out_of.are_in(link[1]) else link[0], text)
        if "=" in text or not any(map(str.isalpha, text)):
            return False
        amounts = (found for found in _FIGURES.finditer(text) if _AMOUNT.fullmatch(found[0]))
        return not all(self._explain(text[: found.start()], text[found.end() :]) for found in amounts)

    def _explain(self, before: str, after: str) -> bool:
        if before.rstrip().endswith("#") or after.lstrip().startswith("%"):
            return True
        words, has_unit = before.split(), after.lstrip()[:1].isalpha()
        if (is_counted := self._counted.are_in(" ".join(after.split()[:2]))) or has_unit:
            return is_counted
        is_title = len(words) == 1 and self._numbered.are_in(words[0])
        return is_title or self._counted.are_in(" ".join(words[-1:]))
