"""What a person who plays is shown beside the events: the overlay, and the review of their game."""

from collections.abc import Callable
from typing import Any

from bot.coach.reviewing import Review
from bot.config import Config
from bot.loop.events import Event
from bot.views.overlay.view import OverlayView
from bot.views.review import print_review, review_json


class DryRunView:
    """It goes on without the overlay where no window can be shown."""

    def __init__(self, config: Config, *, for_people: bool) -> None:
        self._config = config
        self._for_people = for_people
        self._overlay: OverlayView | None = None

    def open(self) -> None:
        self._overlay = OverlayView(self._config)

    def close(self) -> None:
        if self._overlay:
            self._overlay.close()

    def __call__(self, event: Event) -> None:
        if self._overlay:
            self._overlay(event)

    def pump(self) -> None:
        if self._overlay:
            self._overlay.pump()

    def summary(self, review: Review) -> dict[str, Any]:
        return review_json(review)

    def present(self, review: Review) -> None:
        if not self._for_people:
            return
        if self._overlay:
            self._overlay.present(review)
        print_review(review)

    def linger(self, stopped: Callable[[], object]) -> None:
        if self._overlay:
            self._overlay.linger(stopped)
