"""What follows the end of a game: its place in the history and, for a person's game, its review."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bot.config import Config
from bot.history import HistoryKeeper
from bot.play.events import End, Event, Notice

if TYPE_CHECKING:
    from bot.views.overlay import OverlayView


@dataclass
class Aftermath:
    config: Config
    show: Callable[[Event], None]
    by_bot: bool
    for_people: bool
    overlay: "OverlayView | None" = None

    def close(self, end: End, tell: Callable[[Event], None]) -> None:
        """Give `tell` the End, with its review if there is one."""
        keep = HistoryKeeper(self.config, self.by_bot, lambda sentence: self.show(Notice(sentence)))
        if self.by_bot:
            # Grading takes a moment, for which the news should not wait.
            tell(end)
            keep(end)
            return
        from bot.reviewing import review_of
        from bot.views.review import print_review, review_record

        keep(end)
        review = review_of(self.config, end)
        tell(replace(end, review=review_record(review) if review else None))
        if review and self.for_people:
            if self.overlay:
                self.overlay.present(review)
            print_review(review)

    def linger(self, stopped: Callable[[], object]) -> None:
        """Wait while the last review is on show."""
        if self.overlay:
            self.overlay.linger(stopped)
