"""When the game's tab began to praise a win. Praise that was there all along is about something else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bot.play.scene.model import Page


@dataclass(frozen=True)
class Praise:
    """Each moment is the number of rows that had been entered by then."""

    was_asked: bool = False
    first_read: int | None = None
    first_seen: int | None = None

    def after(self, pages: Sequence[Page], moment: int) -> Self:
        """`pages` has the game's tab, unless another was in front."""
        is_first = self.first_read is None and bool(pages)
        is_new = self.first_seen is None and any(page.cheers for page in pages)
        return type(self)(
            True, moment if is_first else self.first_read, moment if is_new else self.first_seen
        )

    def came_with(self, row: int) -> bool:
        """Whether the page was seen without it before that row, and with it after."""
        return self.first_seen == row != self.first_read
