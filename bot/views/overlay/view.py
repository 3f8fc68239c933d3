"""Shows a dry run's events in the overlay panel."""

import time
from collections.abc import Callable
from typing import Final

from bot.app.review import review_so_far
from bot.coach.reviewing import Review
from bot.config import Config
from bot.loop.events import End, Event, Placed, Suggestion, Typed, Veiled
from bot.views.overlay.coach import Coach
from bot.views.overlay.panel import Panel
from bot.views.overlay.sections import review_content

LINGER_SECONDS: Final = 30
_POLL_SECONDS = 0.05
_DIALOG_MARGIN = 0.2
"""How far a game's statistics reach past its board on each side, in widths of the board."""


class OverlayView:
    """Raises StoppedError if no window can be shown."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._coach = Coach(config)
        self._panel = Panel(config.overlay.theme)
        self._place: Placed | None = None
        self._last_seen: Placed | None = None
        self._review_until: float | None = None
        self._is_review_whole = True

    def close(self) -> None:
        self._panel.close()

    def __call__(self, event: Event) -> None:
        if isinstance(event, Placed):
            self._place = event
            self._last_seen = event if event.rect else self._last_seen
        is_uncovered = isinstance(event, Placed) and event.rect is not None
        if isinstance(event, Suggestion) or (
            not self._is_review_whole and (is_uncovered or isinstance(event, End | Typed))
        ):
            self._review_until = None
        if isinstance(event, Veiled) and (review := review_so_far(self._config, event.so_far)):
            self.present(review, is_whole=False)
        self._coach.take(event)
        if self._review_until is None:
            self._show()

    def pump(self) -> None:
        """Keep the window alive, and answer its clicks."""
        clicks = self._panel.take_clicks()
        if self._review_until is None:
            for _ in range(clicks):
                self._coach.click()
                self._show()
        elif clicks or time.monotonic() >= self._review_until:
            self._review_until = None
            self._show()

    def present(self, review: Review, *, is_whole: bool = True) -> None:
        """Show the review where the board last was, until a click, the time limit or the next game."""
        place = self._last_seen
        if place is None or place.rect is None:
            return
        self._panel.take_clicks()
        dialog = place.rect.padded(round(_DIALOG_MARGIN * place.rect.width))
        content, self._is_review_whole = review_content(review, is_whole=is_whole), is_whole
        self._panel.insist(content, (dialog, place.rect), place.monitor, place.dark_page)
        self._review_until = time.monotonic() + LINGER_SECONDS

    def linger(self, stopped: Callable[[], object]) -> None:
        """Wait for as long as a review is on show, unless `stopped`."""
        while self._review_until is not None and not stopped():
            time.sleep(_POLL_SECONDS)
            self.pump()

    def _show(self) -> None:
        content, place = self._coach.content, self._place
        if content is None or place is None or place.rect is None:
            self._panel.hide()
        else:
            self._panel.show(content, place.rect, place.monitor, place.dark_page)
