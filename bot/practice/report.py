"""What the page says happened. Times are seconds since the epoch, as `time.time()` gives them."""

from typing import Literal

import msgspec


class Input(msgspec.Struct, frozen=True):
    """A key or a click that reached the page."""

    at: float
    source: Literal["key", "click"]
    key: str | None
    """A letter, "Enter", "Backspace" or another key's name. None for a click beside the page's keyboard."""
    dropped: bool
    """Whether a fault threw it away."""
    after_end: bool
    dialog_age: float | None
    """How long a dialog had been up, or None if there was none."""


class Report(msgspec.Struct, frozen=True):
    ready: bool = False
    """Whether the game is painted and listening."""
    result: Literal["playing", "won", "lost"] = "playing"
    guesses: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    typed: str = ""
    answers: tuple[str, ...] = ()
    """Empty until the game is over."""
    inputs: tuple[Input, ...] = ()
    short_enters: int = 0
    """Enters on an incomplete row."""
    repeated_enters: int = 0
    """Enters with no edit since the one before."""
    restarts: int = 0
    animation_seconds: float = 0
    """The total of the reveals."""
    ended_at: float | None = None
    """When the last reveal ends. `result` is known from its start."""

    @property
    def keys(self) -> tuple[Input, ...]:
        """Keys, whether pressed or clicked."""
        return tuple(event for event in self.inputs if event.key is not None)

    @property
    def clicks(self) -> tuple[Input, ...]:
        return tuple(event for event in self.inputs if event.source == "click")

    @property
    def enters(self) -> tuple[Input, ...]:
        return tuple(event for event in self.inputs if event.key == "Enter")

    @property
    def keys_after_end(self) -> tuple[Input, ...]:
        return tuple(event for event in self.keys if event.after_end)

    @property
    def keys_in_dialog(self) -> tuple[Input, ...]:
        return tuple(event for event in self.keys if event.dialog_age is not None)

    @property
    def first_key_at(self) -> float | None:
        return self.keys[0].at if self.keys else None
