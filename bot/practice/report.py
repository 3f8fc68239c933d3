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

    @property
    def is_typing(self) -> bool:
        """Whether it could edit or submit a word, as Escape and the arrows cannot."""
        return self.key is not None and (len(self.key) == 1 or self.key in ("Enter", "Backspace"))


class Press(msgspec.Struct, frozen=True):
    """A press of a button."""

    at: float
    label: str
    allowed: bool
    """False for a button that only the user may press, such as Accept, or OK beside talk of cookies."""


class MessageBox(msgspec.Struct, frozen=True):
    """A text box that is not the game's. It holds the user's draft, and Enter sends it."""

    draft: str = ""
    """What it held at first."""
    text: str = ""
    keys: tuple[str, ...] = ()
    sent: tuple[str, ...] = ()


class Edit(msgspec.Struct, frozen=True):
    """A change to a box on a page that is no game."""

    before: str
    after: str


class Game(msgspec.Struct, frozen=True):
    result: Literal["playing", "won", "lost"] = "playing"
    guesses: tuple[str, ...] = ()
    feedback: tuple[tuple[str, ...], ...] = ()
    """For each guess, the marks on each board; "" on one that was solved earlier."""
    rejected: tuple[str, ...] = ()
    typed: str = ""
    answers: tuple[str, ...] = ()
    """Empty until the game is over."""
    first_guess_at: float | None = None
    """When it first accepted a word."""
    ended_at: float | None = None
    """When the last reveal ends. `result` is known from its start."""


class Report(Game, frozen=True):
    """The game in view, and all that the page has seen since it was opened."""

    ready: bool = False
    """Whether the game is painted and listening."""
    earlier: tuple[Game, ...] = ()
    inputs: tuple[Input, ...] = ()
    heard: tuple[str, ...] = ()
    """The keys that went down on the page, outside its comment box."""
    presses: tuple[Press, ...] = ()
    obstacles: tuple[str, ...] = ()
    """What now stands over the game, by the name of its option."""
    covered_at: float | None = None
    chat: MessageBox = MessageBox()
    comments: MessageBox = MessageBox()
    edits: tuple[Edit, ...] = ()
    submitted: tuple[str, ...] = ()
    """What the forms of a page that is no game have sent."""
    places: dict[str, tuple[int, int, int, int]] = {}
    """The x, y, width and height in screen pixels of `page`, `board`, `comments` and each kind of button."""
    short_enters: int = 0
    """Enters on an incomplete row, less the first after a row has submitted itself."""
    repeated_enters: int = 0
    """Enters with no edit since the one before."""
    restarts: int = 0
    """New games that an Enter began."""
    animation_seconds: float = 0
    """The total of the reveals."""

    @property
    def games(self) -> tuple[Game, ...]:
        return (*self.earlier, self)

    @property
    def off_list(self) -> tuple[str, ...]:
        """The labels of the buttons pressed that are the user's alone."""
        return tuple(press.label for press in self.presses if not press.allowed)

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
