"""What a page says of a win."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.config import PageConfig
from bot.interpret.pages._parts import SENTENCE, lines_on, words_of
from bot.interpret.pages._purpose import Purposes
from bot.interpret.pages._values import Page
from bot.interpret.pages._wording import Phrases
from vision.page import holds
from vision.page.model import Button, Layout, Line

_TURNS = re.compile(r"\b(?:in|en|em) ?([0-9])\b(.*)")


class Praises:
    def __init__(self, config: PageConfig, purposes: Purposes) -> None:
        self._wins, self._cheers = Phrases(config.wins), Phrases(config.cheers)
        self._purposes = purposes

    def added_to(self, page: Page, layout: Layout, new_games: Sequence[Button]) -> Page:
        praising = list(filter(self._is_praise, layout.lines))
        messages, cheers = list(_messages(praising, layout)), list(filter(self._is_cheer, layout.lines))
        return replace(
            page,
            praise=tuple(word for lines in messages for word in words_of(lines)),
            cheers=bool(messages or cheers),
            solved_in=self._turns_in(cheers + praising),
            ends_a_game=any(self._ends_a_game(lines, new_games) for lines in messages),
        )

    def _is_praise(self, line: Line) -> bool:
        """Rules speak of winning too, but in mid-sentence."""
        opening, ending = line.text.split()[:SENTENCE], line.text.rpartition("! ")[2].split()
        parts = (opening, ending) if len(ending) <= SENTENCE else (opening,)
        return line.is_legible and any(self._wins.are_in(" ".join(part)) for part in parts)

    def _turns_in(self, praise: Iterable[Line]) -> int | None:
        """An offer can end in so many minutes."""
        counts = filter(None, (_TURNS.search(line.text) for line in praise))
        return next(
            (int(c[1]) for c in counts if not c[2].strip(" .!") or self._purposes.is_prompt(c[2])), None
        )

    def _ends_a_game(self, praise: Sequence[Line], new_games: Sequence[Button]) -> bool:
        has_button = any(button.lines[0] in praise for button in new_games)
        phrases = (phrase for line in praise for phrase in self._wins.found_in(line.text))
        return has_button or any(map(self._purposes.is_prompt, phrases))

    def _is_cheer(self, line: Line) -> bool:
        return line.is_legible and len(line.text.split()) <= SENTENCE and self._cheers.open(line.text)


def _messages(lines: Sequence[Line], layout: Layout) -> Iterator[list[Line]]:
    """The whole text of the message that each line is part of."""
    for line in lines:
        around = [card for card in layout.cards if holds(card.box, line.box)]
        reach = line.box.padded(2 * line.box.height)
        near = [other for other in layout.lines if other.box.overlap(reach).area]
        yield lines_on(min(around, key=lambda card: card.box.area), layout) if around else near
