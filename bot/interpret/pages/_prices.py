"""Whether the text that leads to a button asks for money."""

import re
from collections.abc import Sequence

from bot.config import PageConfig
from bot.interpret.pages._numbers import Numbers
from bot.interpret.pages._wording import Phrases
from vision.geometry import Box
from vision.page import ICON
from vision.page.model import Layout, Line

# The reader gives every sign of money as $.
_SIGNED = re.compile(r"(\$|\bs/) ?\d|\d ?\$")
_DECIMAL = re.compile(r"(?<![\d.,:])\d{1,3}[.,](\d\d|-)(?![\d.,%])")
_AMOUNT = re.compile(f"{_SIGNED.pattern}|{_DECIMAL.pattern}")
_BESIDE_A_NUMBER = re.compile(r"(?=\b([^\W\d]+)[., ]*\d|\do* ?([^\W\d]+(?: [^\W\d]{4,})?))")
"""The word before it, or the two after it, since a currency may come with its country."""
_LEAST_BILL = 3
_LEADING = (9, 3)
"""How far above and below a button its text may stand, in its own heights."""


class Prices:
    def __init__(self, config: PageConfig) -> None:
        self._currencies, self._payments = Phrases(config.currencies), Phrases(config.payments, is_wary=True)
        self._price_words, self._numbers = Phrases(config.price_words), Numbers(config)

    def lead_to(self, button: Box, layout: Layout) -> bool:
        return any(map(self.is_in, _sentences(_leading_to(button, layout))))

    def may_lead_to(self, button: Box, layout: Layout) -> bool:
        """For a button that could start something paid, where a doubt is enough."""
        texts = _sentences([line for line in _leading_to(button, layout) if line.is_legible])
        has_number = any(map(self._numbers.has_unexplained, texts))
        return has_number or _has_a_bill(layout) or self.lead_to(button, layout)

    def is_in(self, text: str) -> bool:
        units = (before or after for before, after in _BESIDE_A_NUMBER.findall(text))
        has_amount = bool(_AMOUNT.search(text)) or any(map(self._currencies.are_in, units))
        is_named = any(map(str.isdigit, text)) and self._price_words.are_in(text)
        return has_amount or is_named or self._payments.are_in(text)


def has_money(lines: Sequence[Line]) -> bool:
    texts = list(filter(_is_text, lines))
    numbers = (line for line in texts if any(map(str.isdigit, line.text)))
    return any(_SIGNED.search(_with_neighbours(line, texts)) for line in numbers)


def _is_text(line: Line) -> bool:
    """Pictures and round tiles read as icons and signs, and a lone letter is a tile's or a key's."""
    is_picture = (
        not line.is_legible
        and any(junk in line.text for junk in (ICON, "@"))
        and not _DECIMAL.search(line.text)
    )
    return not is_picture and (len(line.text) > 1 or not line.text.isalpha())


def _sentences(lines: Sequence[Line]) -> set[str]:
    texts = list(filter(_is_text, lines))
    return {_with_neighbours(line, texts) for line in texts}


def _with_neighbours(line: Line, lines: Sequence[Line]) -> str:
    """A wide space can part a number from its currency, so each line is read with those beside it."""
    reach = line.box._replace(x=line.box.x - 2 * line.box.height, width=line.box.width + 4 * line.box.height)
    level = (other for other in lines if other.box.overlap(reach).area)
    return " ".join(other.text for other in sorted(level, key=lambda other: other.box.x))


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
