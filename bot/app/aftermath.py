"""What follows the end of a game: its place in the history and, for a person's game, its review."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING, Any, Protocol

from bot import history, palettes
from bot.config import Config
from bot.history import Game, Warn
from bot.loop.events import End, Event, Notice, Result

if TYPE_CHECKING:
    from bot.coach.reviewing import Review


class Companion(Protocol):
    """What sits beside a person who plays, in a dry run. It gets every event."""

    def __call__(self, event: Event) -> None: ...
    def close(self) -> None: ...

    def open(self) -> None:
        """Raises StoppedError if it cannot show itself on the desktop."""

    def pump(self) -> None:
        """Keep it alive between steps."""

    def summary(self, review: "Review") -> dict[str, Any]:
        """The review as the End event carries it."""

    def present(self, review: "Review") -> None: ...

    def linger(self, stopped: Callable[[], object]) -> None:
        """Wait while the last review is on show."""


@dataclass
class Aftermath:
    config: Config
    show: Callable[[Event], None]
    companion: Companion | None
    """None where the bot plays."""

    def close(self, end: End, tell: Callable[[Event], None]) -> None:
        """Give `tell` the End, with its review if there is one."""
        keep = HistoryKeeper(self.config, self.companion is None, lambda text: self.show(Notice(text)))
        if self.companion is None:
            # Grading takes a moment, for which the news should not wait.
            tell(end)
            keep(end)
            return
        from bot.app.review import review_of

        keep(end)
        review = review_of(self.config, end)
        tell(replace(end, review=self.companion.summary(review) if review else None))
        if review:
            self.companion.present(review)


class HistoryKeeper:
    """Consumes a game's events, and keeps the game if it was seen to end."""

    def __init__(self, config: Config, by_bot: bool, warn: Warn) -> None:
        self._config = config
        self._by_bot = by_bot
        self._warn = warn

    def __call__(self, event: Event) -> None:
        if not isinstance(event, End) or not self._config.history.keep:
            return
        # A game that was found finished may well be in the history already.
        if event.result is Result.STOPPED or not event.played:
            return
        if event.palette:
            palettes.remember(event.palette)
        try:
            history.add_game(self._game(event, won=event.result is Result.WON))
        except OSError as error:
            cause = error.strerror or "it is locked"
            self._warn(f"This game could not be added to {history.history_path()} ({cause}).")

    def _game(self, end: End, *, won: bool) -> Game:
        from bot.app.review import review_of

        review = review_of(self._config, end)
        winners = tuple(row.word for row in end.rows if "G" * len(row.word) in row.feedback)
        return Game(
            format=1,
            time=datetime.now().astimezone().isoformat(timespec="seconds"),
            by="bot" if self._by_bot else "user",
            lang=end.lang,
            won=won,
            guesses=end.guesses,
            rows=tuple(f"{row.word}:{'/'.join(row.feedback)}" for row in end.rows),
            answers=(review.answers if review else ()) or winners,
            hard=end.hard,
            skill=review.skill if review else None,
            luck=review.luck if review else None,
        )
