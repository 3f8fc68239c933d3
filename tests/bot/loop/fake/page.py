"""A deliberately faulty game on a simulated clock: its rules, and how it is drawn."""

import heapq
import itertools
from dataclasses import dataclass, field
from functools import cache, partial

from bot.desktop.geometry import Rect
from bot.desktop.interface import BACKSPACE, ENTER, LEFT, RIGHT
from bot.loop.scene.sight import BoardSight, Cell, Sight
from solver.game.rules import Clue, Scoring, obeys_hard_mode
from solver.game.rules import score as _score
from vision.slots.model import Look

WHITE = (255, 255, 255)
EMPTY = Look(WHITE, (218, 214, 211), hollow=True)
TYPED = Look(WHITE, (140, 138, 135), hollow=True)
MONITOR = Rect(0, 0, 3000, 2000)
NEVER = float("-inf")
score = cache(_score)


def flat(hex_colour):
    colour = tuple(reversed(bytes.fromhex(hex_colour)))
    return Look(colour, colour)


USUAL = {"G": flat("6aaa64"), "Y": flat("c9b458"), "B": flat("787c7e")}
STRANGE = {"G": flat("7b2fbe"), "Y": flat("00acc1"), "B": flat("c0392b")}
RED = flat("d32f2f")
_HIDDEN = Cell("?", flat("000000"), intact=False, is_certain=False)
BLANK = Cell("", EMPTY)


@dataclass
class FakePage:
    answers: tuple = ("pious",)
    rows: int = 6
    palette: dict = field(default_factory=USUAL.copy)
    scoring: Scoring = Scoring.STANDARD
    played: list = field(default_factory=list)
    typed: str = ""
    given: str = ""
    """A first letter that every row starts with."""
    carries_letters: bool = False
    """Each letter that was found stands in the next row until another is typed over it."""
    hints_first: bool = False
    """So does the first letter, from the start."""
    star: int | None = None
    """The column in which a picture shows through the next row's empty tile."""
    blank: Look | None = None
    """A paint for the tiles that are empty or typed."""
    accepts: object = None
    """Whether a word is in the game's list. None takes any."""
    alphabet: str | None = None
    hard: bool = False
    reveal: float = 1.5
    server_delay: float = 0.0
    locks_row: bool = True
    """While the server thinks."""
    reject_first: int = 0
    reject_style: str = "shake"
    submits_itself: bool = False
    grows: bool = False
    boards_per_page: int | None = None
    page: int = 0
    caret: bool = False
    bar_caret: bool = False
    """In the next tile a caret reads as an l. Each key makes it show again."""
    ornate: str = ""
    """Letters that cannot be read."""
    dialog_top: int = 0
    """The first row that a dialog covers."""
    end_dialog_after: float | None = None
    """Seconds from the last Enter."""

    def __post_init__(self):
        self.time = 0.0
        self.dialog = self.dimmed = self.is_away = self.alert = False
        self.prize_row = None
        """Where an advert lays its own green tiles."""
        self.toast_rows = self.shift = self.scrolled = self.hidden_columns = self.bad_enters = 0
        self.rejected, self.on_row, self.on_enter = [], {}, {}
        self.typed = self.typed or self.given
        self.refused_at = self.revealed_at = NEVER
        self._keyed_at = 0.0
        self._queue, self._order = [], itertools.count()
        self._is_waiting = self._is_unedited = False
        self._drawn = self._sight = None

    # The clock
    def now(self):
        return self.time

    def after(self, seconds, action=None, **changes):
        action = action or (lambda: vars(self).update(changes))
        heapq.heappush(self._queue, (self.time + seconds, next(self._order), action))

    def sleep(self, seconds):
        end = self.time + seconds
        assert end < 1200, "an unbounded wait"
        while self._queue and self._queue[0][0] <= end:
            self.time, _, action = heapq.heappop(self._queue)
            action()
        self.time = end

    # The rules
    @property
    def is_won(self):
        return all(answer in self.played for answer in self.answers)

    @property
    def is_over(self):
        return self.is_won or len(self.played) == self.rows

    @property
    def _shows_bar(self):
        return self.bar_caret and (self.time - self._keyed_at) % 1.2 < 0.6

    def receive(self, key):
        self._keyed_at = self.time
        if self.is_over or (self._is_waiting and self.locks_row) or self.time < self.revealed_at:
            return
        if key in (LEFT, RIGHT):
            last = len(self.answers) // len(self.shown) - 1
            self.page = min(max(self.page + (1 if key == RIGHT else -1), 0), last)
        elif key == ENTER:
            self.bad_enters += len(self.typed) < len(self.answers[0]) or self._is_unedited
            self.submit(self.typed)
        elif key == BACKSPACE or (len(key) == 1 and key in (self.alphabet or key)):
            typed = self.typed[:-1] if key == BACKSPACE else (self.typed + key)[: len(self.answers[0])]
            if (typed or self.given) != self.typed:
                self._is_unedited, self.refused_at, self.typed = False, NEVER, typed or self.given
                if self.submits_itself:
                    self.submit(self.typed)

    def submit(self, word):
        if len(word) == len(self.answers[0]):
            self._is_waiting = self._is_unedited = True
            self.after(self.server_delay, partial(self._reply, word, self.played))

    def _reply(self, word, game):
        self._is_waiting = False
        if game is not self.played:
            # The page has lost the game that asked.
            return
        clues = [Clue(old, score(old, self.answers[0], self.scoring)) for old in self.played]
        is_illegal = (self.hard and not obeys_hard_mode(word, clues)) or not (self.accepts or bool)(word)
        if is_illegal or word in self.rejected or len(self.rejected) < self.reject_first:
            self.rejected.append(word)
            self.refused_at, self.alert = self.time, self.reject_style == "alert"
            self.typed = self.given if self.reject_style == "clear" else self.typed
        elif not self.is_over:
            self.played.append(word)
            self.typed, self.revealed_at = self.given, self.time + self.reveal
            self.on_row.get(len(self.played), lambda: None)()
            if self.is_over and self.end_dialog_after is not None:
                self.after(self.end_dialog_after, dialog=True, dimmed=True)

    def words_of(self, answer):
        return self.played[: self.played.index(answer) + 1] if answer in self.played else self.played

    # The drawing
    @property
    def shown(self):
        count = self.boards_per_page or len(self.answers)
        return self.answers[self.page * count :][:count]

    @property
    def drawn_rows(self):
        return (
            min(len(self.played) + (not self.is_won), self.rows) if self.grows else self.rows - self.scrolled
        )

    def sight(self, shift, rows, hidden_columns=0):
        """What a lattice that was found with this shift and size shows now."""
        frame = (
            2 * len(self.answers[0]) * (self.revealed_at - self.time) // self.reveal
            if self.time < self.revealed_at
            else None
        )
        motion = frame, self.time - self.refused_at < 0.5, self.refused_at, self.caret and int(2 * self.time)
        cover = self.dialog, self.dimmed, self.is_away, self.toast_rows, self.shift, self.scrolled
        key = (
            *motion,
            *cover,
            self._shows_bar,
            self.prize_row,
            self.hints_first,
            self.star,
            shift,
            rows,
            hidden_columns,
            self.typed,
            *self.played,
            *self.shown,
        )
        if key != self._drawn:
            boards = tuple(
                self._board(place, shift, rows, hidden_columns) for place in range(len(self.shown))
            )
            page = (127, 127, 127) if self.dimmed and not self.dialog else WHITE
            if self._sight is None or (boards, page) != (self._sight.boards, self._sight.page) or self.caret:
                self._sight = Sight(boards, MONITOR, page)
            self._drawn = key
        return self._sight

    def _board(self, place, shift, count, hidden_columns):
        answer, rows = self.shown[place], []
        for number in range(count):
            is_under_dialog = self.dialog and self.dialog_top <= number < max(self.rows - 1, 1)
            is_gone = self.is_away or self.shift != shift or number >= self.drawn_rows
            cells = self._row(answer, number + self.scrolled)
            if self.ornate:
                cells = [_cell("?", c.look, c.intact) if c.letters in [*self.ornate] else c for c in cells]
            if number < self.toast_rows or is_under_dialog or is_gone:
                cells = [_HIDDEN] * len(answer)
            rows.append(tuple(map(_dimmed, cells) if self.dimmed else cells)[hidden_columns:])
        left = 100 + 60 * hidden_columns + (20 + 60 * len(answer)) * place
        return BoardSight(Rect(left, 100 + shift, 60 * len(rows[0]), 60 * count), tuple(rows))

    def _row(self, answer, number):
        words = self.words_of(answer)
        if number == self.prize_row:
            return [_cell(letter, USUAL["G"], True) for letter in "prize"]
        if number < len(words):
            word = words[number]
            is_turning = number == len(self.played) - 1 and self.time < self.revealed_at
            turned = len(word) * (1 - (self.revealed_at - self.time) / self.reveal if is_turning else 1)
            return [
                _cell(word[i], self.palette[mark] if i + 0.5 < turned else TYPED, not i < turned < i + 1)
                for i, mark in enumerate(score(word, answer, self.scoring))
            ]
        typed = self.typed if number == len(self.played) and answer not in words else ""
        if self._shows_bar and number == len(self.played) and not self.is_over:
            typed = (typed + "l")[: len(answer)]
        look = RED if self.reject_style == "red" and self.refused_at > NEVER else TYPED
        if self.caret and len(typed) == len(answer) and int(2 * self.time) % 2:
            typed = typed[:-1] + "?"
        shake = 0.1 if self.reject_style == "shake" and self.time - self.refused_at < 0.5 else 0.0
        cells = [_cell(letter, self.blank or look, True, shake) for letter in typed]
        is_next = number == len(self.played) and self.time >= self.revealed_at and not self.is_over
        found = {n for word in words for n, c in enumerate(word) if c == answer[n] and self.carries_letters}
        found |= {0} if self.hints_first else set()
        hints = (answer[n] if is_next and n in found else "" for n in range(len(typed), len(answer)))
        hints = ("?" if is_next and n == self.star else hint for n, hint in enumerate(hints, len(typed)))
        return cells + [_cell(hint, self.blank or EMPTY, True) for hint in hints]


@cache
def _cell(letter, look, intact, shake=0.0):
    return Cell(letter, look, intact, ink_x=shake, is_certain=letter != "?")


@cache
def _dimmed(cell):
    fill, border = (tuple(level // 2 for level in colour) for colour in (cell.look.fill, cell.look.border))
    return Cell(cell.letters, Look(fill, border, cell.look.hollow), cell.intact, is_certain=cell.is_certain)
