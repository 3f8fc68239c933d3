"""The one way in to `bot.interpret.pages`."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from bot.config import Config
from bot.interpret.pages._values import Page
from vision.geometry import Box, Pixels

if TYPE_CHECKING:
    from bot.interpret.pages._policy import Policy

_TITLE_PARTS = re.compile(r" [-–—|·] |: ")
_LONGEST_NAME, _TITLE_SCREEN_WORDS = 3, 16


class PageReader:
    """Reads pages by the config's word lists. All is loaded late, as a board in view needs none of it."""

    def __init__(self, config: Config) -> None:
        self._config = config.page

    @cached_property
    def _policy(self) -> "Policy":
        from bot.interpret.pages._policy import Policy

        return Policy(self._config)

    def read(self, pixels: Pixels, boards: Sequence[Box] = ()) -> Page:
        """A whole window, or a region of one. `boards` are where the game's boards are, or were last seen."""
        from vision.page import read_layout

        return self._policy.page(read_layout(pixels, boards), boards, pixels)

    def text_in(
        self, pixels: Pixels, box: Box, alphabet: str = "", word: str = "", icon: Box | None = None
    ) -> str:
        """What a text box holds while a word is typed. An alphabet tells Latin letters from their twins."""
        from vision.page import in_alphabet, past_icon, typed_in

        text = typed_in(pixels, past_icon(pixels, box, icon) if icon else box, alphabet, word)
        return in_alphabet(text.replace(" ", ""), alphabet) if alphabet else text

    def is_game_title(self, title: str) -> bool:
        return self._policy.game_names.are_in(title)

    def leads_to_a_game(self, title: str, page: Page) -> bool:
        """Whether it is a title screen: a short name, a start button, talk of words, and little else."""
        name, purposes = _TITLE_PARTS.split(title)[0], self._policy.purposes
        starts = (*self._config.play, *self._config.start, *self._config.choices)
        is_bare = len(name.split()) <= _LONGEST_NAME and len(page.words) <= _TITLE_SCREEN_WORDS
        has_way_in = any(move.label in starts for move in page.moves) and not (
            page.text_boxes or page.other_purpose
        )
        is_named = purposes.is_prompt(name) or self.is_game_title(" ".join(page.words))
        return is_bare and has_way_in and (is_named or purposes.are_rules(page.words))

    def is_article_title(self, title: str) -> bool:
        return any(
            self._policy.is_headline(part, self._policy.purposes) for part in _TITLE_PARTS.split(title)[:-1]
        )

    def other_purpose_in(self, title: str) -> str:
        parts = _TITLE_PARTS.split(title)
        errands = () if self.is_game_title(title) else filter(self._policy.is_errand, parts)
        return next(chain(filter(self._policy.purposes.of_grids.are_in, parts), errands), "")

    def is_browser(self, program: str, title: str) -> bool:
        return self._policy.browsers.are_in(_maker(program, title)) and not self.is_workplace(program, title)

    def is_workplace(self, program: str, title: str) -> bool:
        """Whether a window is a terminal or an editor, where the bot must never act."""
        # A browser's title is its page's, and a game there may well be called Terminal.
        policy = self._policy
        return not policy.browsers.are_in(program) and policy.workplaces.are_in(f"{program} {_ending(title)}")


def _maker(program: str, title: str) -> str:
    """The program's name, or else the end of the title, where programs sign their windows."""
    return program or _ending(title)


def _ending(title: str) -> str:
    return _TITLE_PARTS.split(title)[-1]
