"""When the game's tab began to praise a win. Praise that was there all along is about something else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bot.loop.scene.model import Page


@dataclass(frozen=True)
class Praise:
    """Each moment is the number of rows that had been entered by then."""

    was_asked: bool = False
    first_read: int | None = None
    first_seen: int | None = None
    is_outright: bool = False
    """It is more than a cheer, such as a loser's statistics may hold."""
    is_games_own: bool = False
    """It has named the word or the number of turns, said that it was guessed, or offered the next game."""

    def after(self, pages: Sequence[Page], moment: int, word: str, *, can_lose: bool) -> Self:
        """`pages` has the game's tab, unless another was in front. `word` is the last one entered."""
        is_first = self.first_read is None and bool(pages)
        is_new = self.first_seen is None and any(page.cheers for page in pages)
        first_seen = moment if is_new else self.first_seen
        is_own = first_seen == moment and any(_hails(page, word, moment, can_lose=can_lose) for page in pages)
        is_outright = self.is_outright or (first_seen == moment and any(page.praise for page in pages))
        first_read = moment if is_first else self.first_read
        return type(self)(True, first_read, first_seen, is_outright, self.is_games_own or is_own)

    def came_with(self, row: int) -> bool:
        """Whether the page was seen without it before that row, and with it after."""
        return self.first_seen == row != self.first_read

    def came_outright_with(self, row: int) -> bool:
        return self.is_outright and self.came_with(row)


def _hails(page: Page, word: str, turns: int, *, can_lose: bool) -> bool:
    """An advert can congratulate too, but it knows nothing of the game."""
    # After the last row, the praise may be part of a loser's statistics.
    return word in page.praise or ((page.ends_a_game or page.solved_in == turns) and not can_lose)
