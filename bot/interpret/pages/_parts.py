"""Picking out the parts of a page that lie together."""

import re
from collections.abc import Sequence

from bot.interpret.pages._values import Move
from bot.interpret.pages._wording import Labels
from vision.geometry import Box
from vision.page import holds
from vision.page.model import Button, Card, Layout, Line

SENTENCE = 4
"""The fewest words of one."""
_GARBLED = re.compile(r"[^\W\d]{2}[$□]|[$□][^\W\d]")


def buttons_on(card: Card, layout: Layout) -> list[Button]:
    return [button for button in layout.buttons if holds(card.box, button.box)]


def lines_on(card: Card, layout: Layout) -> list[Line]:
    return [line for line in layout.lines if holds(card.box, line.box)]


def is_on(boards: Sequence[Box], box: Box) -> bool:
    return any(board.overlap(box).area for board in boards)


def moves_for(labels: Labels, buttons: Sequence[Button]) -> list[Move]:
    """The buttons that are on a list. Those that look like buttons come before plain text."""
    ranked = sorted(buttons, key=lambda button: not button.is_framed)
    return [Move("button", button.box, label) for button in ranked if (label := labels.on(button))]


def words_of(lines: Sequence[Line]) -> tuple[str, ...]:
    texts = (line.text for line in lines if line.is_legible and not _GARBLED.search(line.text))
    words = (word for text in texts for word in re.split(r"[ .,:!?¡¿()/]", text))
    return tuple(word for word in words if len(word) > 1 and word.isalpha())
