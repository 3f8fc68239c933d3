"""The events as a program gets them: a turn is held until its colours are certain, and may be corrected."""

from dataclasses import replace
from typing import Any

from bot.loop.events import Correction, End, Event, Suggestion, Turn, as_json


class Feed:
    def __init__(self, *, advises: bool = False, spoiler_free: bool = False) -> None:
        """A dry run settles for less than certainty, since a person is waiting for each row."""
        self._advises = advises
        self._spoiler_free = spoiler_free
        self._sent: list[Turn] = []
        self._held: list[Turn] = []

    def after(self, event: Event) -> list[dict[str, Any]]:
        """The records that this event makes due."""
        due: list[Event] = [event]
        match event:
            case Turn(earlier=earlier):
                self._held.append(event)
                is_final = event.is_final if self._advises else event.is_beyond_doubt
                due = self._releasing((*earlier, event)) if is_final else []
            case Suggestion() if self._spoiler_free:
                due = [replace(event, guess="")]
            case End(rows=rows):
                due, self._sent = [*self._releasing(rows), event], []
        return [record for record in map(as_json, due) if record]

    def _releasing(self, account: tuple[Turn, ...]) -> list[Event]:
        latest = {turn.word: turn for turn in account}
        sent, held = ([latest.get(turn.word, turn) for turn in turns] for turns in (self._sent, self._held))
        corrections = [Correction(new) for old, new in zip(self._sent, sent, strict=True) if old != new]
        self._sent, self._held = sent + held, []
        return [*corrections, *held]
