"""A deliberately faulty game behind all four ports, on a simulated clock."""

import heapq
import itertools
from dataclasses import dataclass, field
from functools import cache, partial
from types import SimpleNamespace

from bot.config import load_config
from bot.desktop.geometry import Point, Rect
from bot.errors import StoppedError
from bot.interpret import Reader, ScoredRow
from bot.play.advise import advise
from bot.play.game import play
from bot.play.ports import BACKSPACE, ENTER, Find, Senses
from bot.play.session import brain_for
from bot.play.settings import Settings
from bot.play.sight import BoardSight, Cell, Sight
from solver.rules import Clue, Scoring, obeys_hard_mode, score
from vision.model import Look

GAME, OTHER = 1, 2
WHITE = (255, 255, 255)
EMPTY = Look(WHITE, (218, 214, 211))
TYPED = Look(WHITE, (140, 138, 135))


def flat(hex_colour):
    colour = tuple(reversed(bytes.fromhex(hex_colour)))
    return Look(colour, colour)


USUAL = {"G": flat("6aaa64"), "Y": flat("c9b458"), "B": flat("787c7e")}
RED = flat("d32f2f")


@cache
def brain(**solver):
    config = load_config(solver={"think_seconds": 0.02, **solver})
    return brain_for(config, Reader(config))


@dataclass
class Fake:
    answers: tuple = ("pious",)
    rows: int = 6
    palette: dict = field(default_factory=USUAL.copy)
    scoring: Scoring = Scoring.STANDARD
    played: list = field(default_factory=list)
    typed: str = ""
    hard: bool = False
    reveal: float = 1.5
    server_delay: float = 0.0
    locks_row: bool = True
    """While the server thinks."""
    key_gap: float = 0.0
    key_delay: float = 0.02
    drops: tuple = ()
    """Which keys are lost, counting from 0."""
    reject_first: int = 0
    reject_style: str = "shake"
    layout: dict | None = None
    """What each key comes out as; None for a key that does nothing."""
    has_keyboard: bool = True
    needs_selecting: bool = False
    """Each row hears keys only after a click on its first tile."""
    grows: bool = False
    caret: bool = False
    dialog_top: int = 0
    """The first row that a dialog covers."""
    end_dialog_after: float | None = None
    """Seconds from the last Enter."""

    def __post_init__(self):
        self.time, self.focus = 0.0, OTHER
        self.dialog = self.dimmed = self.in_corner = self.holds_ctrl = self.in_address_bar = False
        self.toast_rows = self.shift = self.scrolled = self._followed_shift = 0
        self.sent, self.stray, self.rejected, self.clicks = [], [], [], []
        self.bad_enters = 0
        self.others = ()
        self._queue, self._order = [], itertools.count()
        self._last_key = self._refused_at = self._revealed_at = float("-inf")
        self._is_waiting = self._is_unedited = False
        self._selected_row = self._sight = self._drawn = self._followed_rows = None
        self.on_row = {}

    # Running the bot
    def play(self, wait=30.0, **solver):
        senses = Senses(self, self, self)
        self.events = list(play(senses, self, brain(**solver), Settings(wait, reply_seconds=4.0)))
        return self.events[-1]

    def advise(self, wait=30.0):
        self.events = list(advise(Senses(self, self, self), brain(), Settings(wait, 4.0), alternatives=2))
        return self.events[-1]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def after(self, seconds, action=None, **changes):
        action = action or (lambda: vars(self).update(changes))
        heapq.heappush(self._queue, (self.time + seconds, next(self._order), action))

    # The clock
    def now(self):
        return self.time

    def sleep(self, seconds):
        end = self.time + seconds
        assert end < 3600, "an unbounded wait"
        while self._queue and self._queue[0][0] <= end:
            self.time, _, action = heapq.heappop(self._queue)
            action()
        self.time = end
        self.check_fail_safe()

    # Windows and hands
    def focused(self):
        return self.focus

    def window_at(self, point):
        return GAME

    def can_type(self, letter):
        return letter.isascii()

    def is_anything_held(self):
        return self.holds_ctrl

    def caps_lock(self):
        return False

    def check_fail_safe(self):
        if self.in_corner:
            raise StoppedError("The fail-safe.")

    def press(self, key):
        is_heard = not self.needs_selecting or self._selected_row == len(self.played)
        self._send(
            is_heard and not self.in_address_bar and (key if self.layout is None else self.layout.get(key))
        )

    def pointer(self):
        return self.pointer_at

    def point_at(self, point):
        self.pointer_at = point

    def click(self, point):
        self.pointer_at, self.in_address_bar = point, False
        if self.needs_selecting and point == Point(130, 130 + 60 * len(self.played)):
            self._selected_row = len(self.played)
        self.clicks.append(point)
        self.focus = GAME
        for key, place in self.screen_keys().items():
            if place == point:
                self._send(key)

    def _send(self, key):
        if self.focus != GAME or self.dialog or self.dimmed or self.holds_ctrl or self.is_over:
            self.stray.append(key)
        is_lost = len(self.sent) in self.drops or self.time - self._last_key < self.key_gap
        self.sent.append(key)
        self._last_key = self.time
        if key and not is_lost:
            self.after(self.key_delay, lambda: self.receive(key))

    # The game
    @property
    def is_won(self):
        return all(answer in self.played for answer in self.answers)

    @property
    def is_over(self):
        return self.is_won or len(self.played) == self.rows

    def receive(self, key):
        if self.is_over or (self._is_waiting and self.locks_row) or self.time < self._revealed_at:
            return
        if key == ENTER:
            self.bad_enters += len(self.typed) < len(self.answers[0]) or self._is_unedited
            self._is_waiting = self._is_unedited = True
            self.after(self.server_delay, partial(self._reply, self.typed))
            return
        self._is_unedited, self._refused_at = False, float("-inf")
        self.typed = self.typed[:-1] if key == BACKSPACE else (self.typed + key)[: len(self.answers[0])]

    def _reply(self, word):
        self._is_waiting = False
        clues = [Clue(old, score(old, self.answers[0], self.scoring)) for old in self.played]
        is_illegal = self.hard and not obeys_hard_mode(word, clues)
        if is_illegal or word in self.rejected or len(self.rejected) < self.reject_first:
            self.rejected.append(word)
            self._refused_at = self.time
            self.typed = "" if self.reject_style == "clear" else word
            return
        self.played.append(word)
        self.typed, self._revealed_at = "", self.time + self.reveal
        self.on_row.get(len(self.played), lambda: None)()
        if self.is_over and self.end_dialog_after is not None:
            self.after(self.end_dialog_after, dialog=True, dimmed=True)

    def _words(self, answer):
        return self.played[: self.played.index(answer) + 1] if answer in self.played else self.played

    def _row(self, answer, number):
        words = self._words(answer)
        if number < len(words):
            word, cells = words[number], []
            is_last = number == len(self.played) - 1 and self.reveal
            turned = len(word) * (1 - (self._revealed_at - self.time) / self.reveal) if is_last else len(word)
            for place, mark in enumerate(score(word, answer, self.scoring)):
                look = self.palette[mark] if place + 0.5 < turned else TYPED
                cells.append(Cell(word[place], look, intact=not place < turned < place + 1))
            return cells
        typed = self.typed if number == len(self.played) and answer not in words else ""
        since = self.time - self._refused_at
        look = RED if self.reject_style == "red" and since < float("inf") else TYPED
        if self.caret and len(typed) == len(answer) and int(2 * self.time) % 2:
            typed = typed[:-1] + "?"
        shake = 0.1 if self.reject_style == "shake" and since < 0.5 else 0.0
        return [Cell(letter, look, ink_x=shake) for letter in typed] + [Cell("", EMPTY)] * (
            len(answer) - len(typed)
        )

    def _drawn_rows(self):
        return min(len(self.played) + 1, self.rows) if self.grows else self.rows - self.scrolled

    # Boards
    def survey(self):
        self.search()
        return (Find(GAME, self.look(), self.read()), *self.others)

    def follow(self, find):
        pass

    def search(self):
        self._followed_shift, self._followed_rows = self.shift, self._drawn_rows()

    def look(self):
        self.sleep(0.002)
        # Drawing is slow, and nothing moves by itself a second after the last reveal or refusal.
        clock = self.time if self.time < max(self._revealed_at, self._refused_at) + 1 else None
        view = (self.dialog, self.dimmed, self.toast_rows, self.shift, self.scrolled, self._followed_shift)
        key = (clock, *view, self._followed_rows, self.typed, *self.played, self.caret and int(2 * self.time))
        if key != self._drawn:
            self._drawn = key
            self._draw()
        return self._sight[1]

    def _draw(self):
        boards = []
        for place, answer in enumerate(self.answers):
            rows = []
            for number in range(self._followed_rows):
                cells = self._row(answer, number + self.scrolled)
                is_hidden = number < self.toast_rows or (
                    self.dialog and self.dialog_top <= number < self.rows - 1
                )
                if is_hidden or self.shift != self._followed_shift or number >= self._drawn_rows():
                    cells = [Cell("?", flat("000000"), intact=False)] * len(cells)
                rows.append(tuple(map(self._dim, cells)))
            rect = Rect(100 + 320 * place, 100 + self._followed_shift, 300, 60 * len(rows))
            boards.append(BoardSight(rect, tuple(rows)))
        state = (boards, self.caret and int(2 * self.time))
        if self._sight is None or self._sight[0] != state:
            page = (127, 127, 127) if self.dimmed and not self.dialog else WHITE
            self._sight = state, Sight(tuple(boards), Rect(0, 0, 3000, 2000), page)

    def _dim(self, cell):
        if not self.dimmed:
            return cell
        fill, border = (
            tuple(level // 2 for level in colour) for colour in (cell.look.fill, cell.look.border)
        )
        return Cell(cell.letters, Look(fill, border), cell.intact)

    def read(self, first_row=0):
        boards = []
        for answer in self.answers:
            words = self._words(answer)[first_row + self.scrolled :]
            feedback = [score(word, answer, self.scoring) for word in words]
            scored = tuple(
                ScoredRow(w, tuple(map(self.palette.get, f))) for w, f in zip(words, feedback, strict=True)
            )
            clues = tuple(map(Clue, words, feedback))
            boards.append(
                SimpleNamespace(scored=scored, clues=clues, rows=self._followed_rows, cols=len(answer))
            )
        is_covered = self.dialog or self.dimmed or self.toast_rows > first_row
        at_rest = not is_covered and self.time >= self._revealed_at
        state, reason = ("settled", "") if at_rest else ("unsure", "Something covers it.")
        return SimpleNamespace(boards=boards, at_rest=at_rest, state=state, reason=reason)

    def screen_keys(self):
        keys = [*"abcdefghijklmnopqrstuvwxyząćęłńóśźż", ENTER, BACKSPACE] if self.has_keyboard else []
        return {key: Point(10 * place, 900 + self.shift) for place, key in enumerate(keys)}
