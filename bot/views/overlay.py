"""Shows a dry run's events in the overlay panel."""

from typing import Self

from bot.config import OverlayConfig
from bot.overlay import Content, Panel
from bot.play.events import Event, Notice, Placed, Suggestion


class OverlayView:
    def __init__(self, config: OverlayConfig) -> None:
        self._config = config
        self._panel = Panel(config.theme)
        self._content: Content | None = None
        self._place: Placed | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._panel.close()

    def __call__(self, event: Event) -> None:
        match event:
            case Placed():
                self._place = event
            case Suggestion() if self._config.spoiler_free:
                self._content = Content(None, (), event.likely, event.remaining)
            case Suggestion(top=top):
                self._content = Content(top[0], top[1:], event.likely, event.remaining)
            case Notice(is_dead_end=True):
                self._content = Content(None, (), 0, 0, note="No word in the list fits")
            case _:
                return
        place = self._place
        if self._content is None or place is None or place.rect is None:
            self._panel.hide()
        else:
            self._panel.show(self._content, place.rect, place.monitor, place.dark_page)

    def pump(self) -> None:
        self._panel.pump()
