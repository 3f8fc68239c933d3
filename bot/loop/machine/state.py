"""All the state of the play loop, and the moves that it may make between phases."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self, TypeAlias

from bot.desktop.geometry import Rect
from bot.desktop.interface import WindowId
from bot.interpret import Legend, Reader, ScoredRow
from bot.interpret.languages import Evidence
from bot.loop import timing
from bot.loop.actions import Action
from bot.loop.counsel.questions import Answer, Language, Likeliest, Question
from bot.loop.entry.contact import Contact
from bot.loop.entry.gate import Hindrance
from bot.loop.entry.keying import Keying
from bot.loop.entry.ways import Draft, Entry, Line
from bot.loop.events import Event, Placed, Suggestion, Tally
from bot.loop.lessons import Lessons
from bot.loop.outcome import Outcome
from bot.loop.rows.book import Board, Book, continues
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene.model import Find, Page, Scene, ScreenKeys
from bot.loop.scene.sight import Sight
from bot.loop.settings import Settings


@dataclass(frozen=True)
class Finding:
    """Waiting for a game to show, and picking it out."""

    since: float
    finds: tuple[Find, ...] | None = None
    pages: tuple[Page, ...] | None = None
    """None until they have been read with these finds on the screen."""
    unchanged_since: float = 0.0
    announced: str = ""
    alphabets_tried: int = 0
    asked_after: int | None = None
    """How much the user had done when they were asked for a click."""

    def page_of(self, find: Find) -> Page | None:
        return next((page for page in self.pages or () if page.window == find.window), None)

    def finds_on(self, page: Page) -> list[Find]:
        return [find for find in self.finds or () if find.window == page.window]

    def has_lasted(self, moment: "Moment") -> bool:
        return moment.now - self.unchanged_since >= min(timing.GRACE, moment.settings.wait)


@dataclass(frozen=True)
class Clearing:
    """Waiting for an Escape, a click or a scroll to take effect."""

    resume: "Phase"
    since: float


@dataclass(frozen=True)
class Focusing:
    """Clicking the board, then looking again at what that has uncovered."""

    since: float
    clicked_at: float | None = None


@dataclass(frozen=True)
class Choosing:
    stuck_since: float | None = None
    """From when no word has fitted, or the game has seemed to be won."""
    has_looked: bool = False


@dataclass(frozen=True)
class Turning:
    """Reading the boards that are behind the arrow keys."""

    pressed_at: float | None = None
    turns: int = 0
    misses: int = 0
    """Arrow keys that changed nothing, as at either end."""


class Sent(NamedTuple):
    """A key that has not shown yet, and the row before it."""

    key: str
    before: Line
    text: str = ""


class Remedy(Enum):
    SCREEN_KEYS = auto()
    TILE = auto()
    REFOCUS = auto()


@dataclass(frozen=True)
class Typing:
    """One key at a time, each seen in the row before the next."""

    word: str
    since: float
    sent: Sent | None = None
    keys: int = 0
    misses: int = 0
    """Keys in a row that did not show."""
    wrong: int = 0
    """Letters in a row that showed as another."""
    stuck: int = 0
    """Backspaces that did not take the row's last remaining letter."""
    uncovered: int = 0
    """Backspaces sent for a refused word that lies over hints."""
    is_smooth: bool = True
    """No key was given up for lost, so none can yet arrive."""
    may_erase: bool = False
    """A letter has just gone out, so a Backspace can do a text box no harm."""
    on_trust: frozenset[int] = frozenset()
    """Places whose letter cannot be read, but came when its key was pressed."""
    tried: frozenset[Remedy] = frozenset()
    reach: int = 0
    """How many places letters have been sent for, and not erased."""
    unaccounted: str = ""
    """The key since which the window is being compared."""

    @property
    def draft(self) -> Draft:
        return Draft(self.word, self.reach, self.on_trust)

    def having_tried(self, remedy: Remedy) -> Self:
        return replace(self, tried=self.tried | {remedy})


@dataclass(frozen=True)
class Probing:
    """Typing to see where the slots are."""

    word: str
    sent: int = 0
    rows: tuple[tuple[Rect, ...], ...] = ((),)
    """The runs of marks that may be those letters."""
    is_over: bool = False


@dataclass(frozen=True)
class Accounting:
    """Finding out what a change outside the board was."""

    resume: "Typing | AwaitingReply"
    since: float
    marks: tuple[Rect, ...] = ()
    """The writing that came with a letter, which has now been taken back."""
    shown: int = 0
    """The row's letters before that."""
    is_announced: bool = False


@dataclass(frozen=True)
class Diagnosing:
    """Looking for the reason why a key did not show."""

    resume: "Typing | AwaitingReply"
    page: Page | None = None
    """As a fresh look found it."""


class Probe(Enum):
    LETTER = auto()
    BACKSPACE = auto()


@dataclass(frozen=True)
class AwaitingReply:
    """Watching a full row. With no hands, it is the user who fills and enters it."""

    word: str
    since: float
    replied_at: float | None = None
    noticed_at: float | None = None
    """When something appeared around the board, as the toast of a refusal does."""
    probe: Probe | None = None
    """The last key sent to ask whether the row is still live."""
    probes: int = 0
    was_interrupted: bool = False
    resumed_at: float = float("-inf")


@dataclass(frozen=True)
class Paused:
    resume: "Phase"
    reason: Hindrance
    since: float
    announced: str = ""
    page: Page | None = None
    has_read_page: bool = False
    unseen: Sent | None = None
    """The key that had yet to show when the pause began."""


@dataclass(frozen=True)
class Stopping:
    """Erasing the bot's own half-typed word before the end."""

    reason: str
    since: float
    shown: int | None = None
    """The row's letters before the last Backspace."""


@dataclass(frozen=True)
class Scouting:
    """Scrolling for more boards, since those in view have come to their end."""

    outcome: Outcome
    """What the game comes to if there are none."""
    heard: int | None
    """How much the user had done when the page was last known to be the game's."""
    is_glance: bool = False
    """The board seems whole, so a notch down and one to the right are to show that no pane holds it."""
    is_sideways: bool = False
    is_astray: bool = False
    """The user's keys may have scrolled too, so it goes back to the boards that it played."""
    scrolled_at: float | None = None
    before: Sight | None = None
    """What stood in the boards' place until then."""
    notches: int = 0
    """How far it has been seen to go the present way."""
    blanks: int = 0
    """Notches in a row that changed nothing among empty rows, which may all look alike."""
    depth: int | None = None
    """How far it had gone when it turned back."""
    glimpsed: frozenset[ScoredRow] = frozenset()
    """The rows, and parts of rows, that have gone by."""


@dataclass(frozen=True)
class Over:
    is_final: bool


Phase: TypeAlias = (
    Finding
    | Clearing
    | Focusing
    | Choosing
    | Turning
    | Typing
    | Probing
    | Accounting
    | Diagnosing
    | AwaitingReply
    | Paused
    | Scouting
    | Stopping
    | Over
)

# Any phase may also stay as it is, or go to Scouting, Stopping or Over.
_MOVES: dict[type, set[type]] = {
    Finding: {Clearing, Focusing, Choosing},
    Clearing: {Finding, Paused, Typing, Accounting, AwaitingReply},
    Focusing: {Finding, Choosing, Paused},
    Choosing: {Finding, Turning, Probing, Typing, AwaitingReply, Paused},
    Turning: {Choosing, Paused},
    Typing: {Finding, Choosing, Accounting, Diagnosing, AwaitingReply, Paused},
    Accounting: {Clearing, Choosing, Typing, Diagnosing, AwaitingReply, Paused},
    Diagnosing: {Finding, Clearing, Choosing, Typing, AwaitingReply, Paused},
    AwaitingReply: {Finding, Choosing, Accounting, Diagnosing, Paused},
    Paused: {Clearing, Focusing, Choosing, Turning, Probing, Typing, Accounting, Diagnosing, AwaitingReply},
    Probing: {Finding, Choosing, Paused},
    Scouting: {Choosing},
    Stopping: set(),
    Over: {Finding},
}


class Attempt(NamedTuple):
    """One try at clearing the way."""

    what: tuple[object, ...]
    at: float


class Pointed(NamedTuple):
    """The tab on which the user answered a request for a click."""

    window: WindowId
    title: str


class Lead(NamedTuple):
    """A likely page on which the bot has acted, and whose trust passes to the page that follows."""

    window: WindowId
    heard: int
    """How much the user had done by then."""
    has_only_a_name: bool


class Opening(NamedTuple):
    """What was on the screen before a URL was opened, and how much the user had done."""

    boards: frozenset[tuple[WindowId, Rect, str]]
    pages: frozenset[tuple[WindowId, object]]
    heard: int


@dataclass(frozen=True)
class Signs:
    """What has been seen of the game's language and rules. It outlasts a game."""

    seen: Evidence = field(default_factory=Evidence)
    """On the page and its keys, and in earlier games."""
    has_studied: bool = False
    """The page's text and its keyboard have been read."""
    has_legend: bool = False
    legends: Mapping[tuple[WindowId, str], Legend] = field(default_factory=dict)
    """By the window and title of the page that gave each."""
    named: str = ""
    """The language that the user was last told of."""


@dataclass(frozen=True)
class Game:
    find: Find
    length: int
    ledger: Ledger
    contact: Contact
    keying: Keying
    entry: Entry = field(default_factory=Entry)
    screen_keys: ScreenKeys | None = None
    lessons: Lessons = field(default_factory=Lessons)
    words: Likeliest | None = None
    advice: Suggestion | None = None
    advised_on: object = None
    """The rows that the advice was worked out for."""
    told: int = 0
    """How many rows have gone out as events."""
    joined_at: int = 0
    misreadings: int = 0
    """How often this game has been let go and found again."""
    false_starts: int = 0
    """How many words have been begun since the game last answered one."""
    placed: Placed | None = None
    book: Book | None = None
    """Where only some boards show at a time. `ledger` is then that of the page in view."""
    above: tuple[Board, ...] = ()
    below: tuple[Board, ...] = ()
    """Boards that were solved before the bot scrolled to these."""

    @property
    def whole(self) -> Ledger:
        """The ledger with the rows of every board, in view or not."""
        if self.above or self.below:
            rows = replace(self.ledger.rows, boards=(*self.above, *self.ledger.rows.boards, *self.below))
            bearings = replace(self.ledger.bearings, row_limit=None)
            return replace(self.ledger.without_open_row(), rows=rows, bearings=bearings)
        return replace(self.ledger.without_open_row(), rows=self.book.whole) if self.book else self.ledger

    @property
    def needs_row(self) -> bool:
        """Words go in a row of a board that has been found."""
        return self.entry.shows_in_row and bool(self.ledger.view.sight.boards)

    @property
    def is_owed_a_row(self) -> bool:
        """A word that was given up has been scored after all, so the one entered after it may follow."""
        entered, words = self.ledger.entered, self.ledger.rows.words
        return bool(entered) and entered[-1] not in self.lessons.rejected | self.lessons.retried | {*words}

    @property
    def window(self) -> WindowId:
        return self.find.window

    @property
    def keys_in_place(self) -> ScreenKeys | None:
        """The game's own keyboard, if it was looked for beside the boards as they are now."""
        found = self.screen_keys
        return found if found and found.beside == self.ledger.view.sight.rect else None

    @property
    def refusals_in_row(self) -> int:
        return len(self.lessons.refused_in(self.ledger.rows.played))

    def beside(self, above: tuple[Board, ...], below: tuple[Board, ...]) -> Self:
        """With these solved boards, less any that are in view."""

        def hidden(side: tuple[Board, ...]) -> tuple[Board, ...]:
            return tuple(
                old for old in side if not any(continues(old, new) for new in self.ledger.rows.boards)
            )

        return replace(self, above=hidden(above), below=hidden(below))

    def lists(self, word: str) -> bool:
        return self.words is not None and word in self.words.lexicon


@dataclass(frozen=True)
class State:
    phase: Phase
    language: Language
    signs: Signs = field(default_factory=Signs)
    game: Game | None = None
    earlier: Game | None = None
    """The game before: one that has ended, or that went from view or had been misread."""
    is_earlier_over: bool = False
    attempts: tuple[Attempt, ...] = ()
    opening: Opening | None = None
    lead: Lead | None = None
    pointed: Pointed | None = None
    tally: Tally = field(default_factory=lambda: Tally(0, 0, 0))

    @property
    def playing(self) -> Game:
        assert self.game is not None, f"{self.phase} needs a game"
        return self.game

    @property
    def legend(self) -> Legend | None:
        return self.signs.legends.get((self.playing.window, self.playing.find.title))

    def to(self, phase: Phase, **changes: Any) -> Self:
        old, new = type(self.phase), type(phase)
        if new not in _MOVES[old] and new not in (old, Scouting, Stopping, Over):
            raise RuntimeError(f"The play loop cannot go from {old.__name__} to {new.__name__}.")
        return replace(self, phase=phase, **changes)

    def with_game(self, **changes: Any) -> Self:
        return replace(self, game=replace(self.playing, **changes))

    def with_contact(self, **changes: Any) -> Self:
        return self.with_game(contact=replace(self.playing.contact, **changes))

    def with_lessons(self, **changes: Any) -> Self:
        return self.with_game(lessons=replace(self.playing.lessons, **changes))


class Moment(NamedTuple):
    """All that a step is given, besides the state."""

    settings: Settings
    scene: Scene
    now: float
    reader: Reader
    """That of the state's language."""
    can_type: Callable[[str], bool]
    answer: Answer | None = None
    """To the last step's question."""


class Step(NamedTuple):
    state: State
    actions: tuple[Action | Question, ...] = ()
    """At most one is input. If the gate holds that back, the whole step is void."""
    events: tuple[Event, ...] = ()

    def after(self, *events: Event) -> "Step":
        return Step(self.state, self.actions, (*events, *self.events))

    def asking(self, *actions: Action | Question) -> "Step":
        return Step(self.state, (*self.actions, *actions), self.events)
