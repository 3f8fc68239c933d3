"""Whether the text that leads to a button asks for money."""

import re

from bot.config import PageConfig
from bot.interpret.pages._wording import Phrases
from vision.geometry import Box
from vision.page.model import Layout, Line

# The reader has no class for most signs of money, and gives an icon for them. A row of numbers is no price.
_UNKNOWN_MONEY = re.compile(r"\D*[^\W\d]{3}\D*(\d+\D+)?(□\d+|\d+ ?□)\D*|(□\d+|\d\d+ ?□)\D*")
_AMOUNT = re.compile(r"[$€] ?\d|\d ?[$€]|(?<![\d.,:])\d{1,3}[.,](\d\d|-)(?![\d.,%])")
_BESIDE_A_NUMBER = re.compile(r"(?=\b([^\W\d]+) ?\d|\d ?([^\W\d]+))")

_FIGURES = re.compile(r"\d(?:[\d.,:/ -]*\d)?")
"""A number, or several that belong together, as in a date, a time or an address."""
_ZEROS = re.compile(r"(?<=\d)o+")
_ONE_NUMBER = re.compile(r"\d{1,5}|\d{1,3}[., ]+\d{2,3}")
_SIGN = re.compile(r"(?<!\S)[^\s\d#(+v]$")
"""What stands right before a number, where any letter may be a misread sign of money."""
_DATE = re.compile(r"(\b[0-3]?\d(st|nd|rd|th)?\b\W*(de |of )?[^\W\d]+( de)?\W*)?\b20[1-4]\d\b")
_BETWEEN_NUMBERS = re.compile(r"(?<=\d) ?([^\W\d]+) ?(?=\d)")
_LEAST_BILL = 3
_LEADING = (9, 3)
"""How far above and below a button its text may stand, in its own heights."""


class Prices:
    def __init__(self, config: PageConfig) -> None:
        self._currencies, self._payments = Phrases(config.currencies), Phrases(config.payments, is_wary=True)
        self._periods = Phrases(config.periods)
        self._numbered, self._out_of = Phrases(config.numbered), Phrases(config.out_of)
        self._counted = Phrases(
            (*config.counted, *config.word_names, *config.turn_names, *config.guessing, *config.game_names)
        )

    def lead_to(self, button: Box, layout: Layout) -> bool:
        return any(map(self._is_price, _leading_to(button, layout)))

    def may_lead_to(self, button: Box, layout: Layout) -> bool:
        """No list has every currency, and their signs are misread, so a number has to say what it counts."""
        lines = _leading_to(button, layout)
        return _has_a_bill(layout) or any(self._is_price(line) or self._has_an_amount(line) for line in lines)

    def _is_price(self, line: Line) -> bool:
        # A row of round tiles reads as @@@, and one of them can pass for a sign of money.
        if line.text.count("@") > 1:
            return False
        units = (before or after for before, after in _BESIDE_A_NUMBER.findall(line.text))
        has_amount = bool(_AMOUNT.search(line.text) or _UNKNOWN_MONEY.fullmatch(line.text)) or any(
            map(self._currencies.are_in, units)
        )
        is_rate = any(map(str.isdigit, line.text)) and self._periods.are_in(line.text)
        return has_amount or is_rate or self._payments.are_in(line.text)

    def _has_an_amount(self, line: Line) -> bool:
        text = _ZEROS.sub(lambda zeros: "0" * len(zeros[0]), _DATE.sub("", line.text))
        text = _BETWEEN_NUMBERS.sub(lambda link: "/" if self._out_of.are_in(link[1]) else link[0], text)
        if not line.is_legible or not any(map(str.isalpha, text)) or "=" in text:
            return False
        return any(
            self._may_be_money(text[: found.start()], found[0], text[found.end() :])
            for found in _FIGURES.finditer(text)
            if _ONE_NUMBER.fullmatch(found[0]) and found[0].strip("0")
        )

    def _may_be_money(self, before: str, number: str, after: str) -> bool:
        if len(number) == 1:
            # A lost space makes a sign of the article in "a 5-letter word".
            is_a_length = after.startswith("-") or self._counted.open(after)
            return bool(_SIGN.search(before)) and " " in before and not is_a_length
        if _SIGN.search(before):
            return True
        if before.rstrip().endswith("#") or after.lstrip().startswith("%"):
            return False
        is_counted = self._counted.are_in(" ".join(after.split()[:2]))
        # A name before a number explains it only if no unit comes after it.
        has_unit = after.lstrip()[:1].isalpha()
        return not (is_counted or (self._names(before.split()) and not has_unit))

    def _names(self, words: list[str]) -> bool:
        is_title = len(words) == 1 and self._numbered.are_in(words[0])
        return is_title or self._counted.are_in(" ".join(words[-2:]))


def _has_a_bill(layout: Layout) -> bool:
    """Amounts in a column are an order, which may stand far from its button. An advert has a price or two."""
    amounts = [line.box for line in layout.lines if line.is_legible and _AMOUNT.search(line.text)]
    return any(
        sum(other.x < box.right and box.x < other.right for other in amounts) >= _LEAST_BILL
        for box in amounts
    )


def _leading_to(button: Box, layout: Layout) -> list[Line]:
    """The text near a button, and all that its card says above it, less strips and the labels of buttons."""
    above, below = (reach * max(button.height, 30) for reach in _LEADING)
    own = [card.box for card in layout.cards if card.box.overlap(button).area]
    places = [Box(button.x - button.width, button.y - above, 3 * button.width, above + below)]
    places += [card._replace(height=button.bottom - card.y) for card in own]
    strips = [c.box for c in layout.cards if c.box.width > 0.9 * layout.content.width and c.box not in own]
    labels = [line for other in layout.buttons if other.is_framed for line in other.lines]
    near = (line for line in layout.lines if any(line.box.overlap(place).area for place in places))
    return [line for line in near if line not in labels and not any(s.overlap(line.box).area for s in strips)]
