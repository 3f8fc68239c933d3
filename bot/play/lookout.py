"""Lines up what is on screen with the ledger: which row is next, and whether anything is in the way."""

from dataclasses import dataclass, replace
from enum import Enum

from bot.interpret import ScoredRow
from bot.play.dimming import is_dimmed
from bot.play.ledger import Ledger
from bot.play.ports import Senses
from bot.play.sight import BoardSight, Row, Sight, is_covered, is_intact, looks_of, shows_word, text_of
from solver.rules import usual_turns

# Boards that have stopped changing while we still wait on them may have moved or grown.
_STILL_BEFORE_SEARCH = 0.15
_STEADY_BEFORE_SEARCH = 0.8
# A toast hides a row or two that we remember; more than that is a dialog.
_TOAST_ROWS = 2


class Obstacle(Enum):
    FOCUS = "the game's window to get the focus back"
    POINTER = "the pointer to come back to the board, since the page has stopped taking keys"
    HELD = "Ctrl, Alt and the mouse buttons to be let go"
    COVER = "the board to come into view (close any dialog over it)"
    NO_ROW = "the next row to come into view (scroll to it, or zoom out)"
    OTHER_GAME = "the board to show this game again"


@dataclass(frozen=True)
class View:
    sight: Sight
    tops: tuple[int, ...]
    """For each board, which row of the game is drawn first."""
    active: dict[int, Row]
    """The row that the next word goes in, for each open board that shows one."""
    next_row: Row
    """The fullest of those rows, since a board that was just solved stays blank. Empty if there is none."""
    obstacle: Obstacle | None
    is_dimmed: bool
    still: float = 0.0
    """For how many seconds no pixel has changed."""
    steady: float = 0.0
    """For how many seconds no letter or colour has changed."""
    painted: float = 0.0
    """For how many seconds no fill has changed by even a level, as it does all through a fade."""

    def is_settled(self, seconds: float) -> bool:
        # On a page that never stops moving, a longer steadiness has to do.
        return self.still >= seconds or self.steady >= seconds + 0.4

    def is_painted(self, seconds: float) -> bool:
        """Whether the colours are final, which is so a little before a flip ends."""
        return min(self.painted, self.steady) >= seconds or self.is_settled(seconds)

    @property
    def full_rows(self) -> dict[int, ScoredRow]:
        """By board, the active rows that hold a word, if all of those are whole and legible."""
        word = text_of(self.next_row)
        rows = {number: row for number, row in self.active.items() if text_of(row)}
        is_word = word.isalpha() and len(word) == len(self.next_row)
        if not is_word or not all(is_intact(row) and text_of(row) == word for row in rows.values()):
            return {}
        return {number: ScoredRow(word, looks_of(row)) for number, row in rows.items()}

    def row(self, board: int, number: int) -> Row | None:
        """A row of the game, if it is drawn."""
        rows, index = self.sight.boards[board].rows, number - self.tops[board]
        return rows[index] if 0 <= index < len(rows) else None


class Lookout:
    def __init__(self, senses: Senses, ledger: Ledger, sight: Sight) -> None:
        self._senses = senses
        self._ledger = ledger
        self._last = self._steady_like = sight
        self._still_since = self._steady_since = self._painted_since = senses.clock.now()
        self._tops = [0] * len(sight.boards)
        self._clear = sight
        self._lined_up: tuple[int, View] | None = None
        self.row_limit: int | None = None
        """The game's number of rows, known once it has shown spare ones and so does not grow."""
        self.entered = ""
        """The word that waits for its colours. It may be all there is to line the board up by."""
        self.glance()

    @property
    def turns_left(self) -> int:
        left = (self.row_limit or usual_turns(len(self._ledger.boards))) - len(self._ledger.words)
        # A grid that grows past the usual limit may go on for ever.
        return left if left > 0 else usual_turns()

    def glance(self, *, searching: bool = False) -> View:
        """Look now. With `searching`, boards that have gone quiet are also looked for elsewhere."""
        view = self._view()
        is_quiet = view.still >= _STILL_BEFORE_SEARCH or view.steady >= _STEADY_BEFORE_SEARCH
        if searching and is_quiet and (view.obstacle or not view.sight.is_intact):
            self._senses.boards.search()
            view = self._view()
        return view

    def _view(self) -> View:
        sight, now = self._senses.boards.look(), self._senses.clock.now()
        if sight is not self._last:
            if sight.fills != self._last.fills:
                self._painted_since = now
            self._last, self._still_since = sight, now
            if not sight.resembles(self._steady_like):
                self._steady_like, self._steady_since = sight, now
        if (
            self._lined_up is None
            or self._lined_up[0] != self._ledger.edition
            or self._lined_up[1].sight is not sight
        ):
            self._lined_up = self._ledger.edition, self._interpret(sight)
        still, steady = now - self._still_since, now - self._steady_since
        return replace(self._lined_up[1], still=still, steady=steady, painted=now - self._painted_since)

    def _interpret(self, sight: Sight) -> View:
        played = len(self._ledger.words)
        obstacles = {n: self._line_up(n, sight.boards[n]) for n in self._ledger.open_boards}
        active = {
            number: sight.boards[number].rows[played - self._tops[number]]
            for number in self._ledger.open_boards
            if 0 <= played - self._tops[number] < len(sight.boards[number].rows)
        }
        obstacle = next(filter(None, (obstacles[n] for n in self._ledger.unsolved_boards)), None)
        if sight.rect != self._clear.rect:
            self._clear = sight
        dimmed = is_dimmed(sight, self._clear, self._tops, self._ledger)
        if dimmed:
            obstacle = Obstacle.COVER
        rows = (active[number] for number in self._ledger.unsolved_boards if number in active)
        next_row = max(rows, key=lambda row: len(text_of(row)), default=())
        # Below a full row, a grid that grows may have added its next one already.
        if obstacle is None:
            self._note_row_limit(sight, played + (len(text_of(next_row)) == len(next_row)))
        return View(sight, tuple(self._tops), active, next_row, obstacle, dimmed)

    def _line_up(self, number: int, board: BoardSight) -> Obstacle | None:
        """Work out how far the board has scrolled, and say what keeps it from taking a word."""
        words = self._ledger.words

        def matches(top: int) -> list[bool]:
            pairs = zip(board.rows[max(-top, 0) :], words[max(top, 0) :], strict=False)
            return [shows_word(row, word) for row, word in pairs if is_intact(row)]

        if not all(matches(self._tops[number])):
            fitting = [top for top in range(len(words)) if matches(top) and all(matches(top))]
            if not fitting and self.entered and shows_word(board.rows[0], self.entered):
                fitting = [len(words)]
            if not fitting:
                return Obstacle.COVER if any(map(is_covered, board.rows)) else Obstacle.OTHER_GAME
            self._tops[number] = max(fitting, key=lambda top: len(matches(top)))
        next_row = len(words) - self._tops[number]
        above, below = board.rows[:next_row], board.rows[next_row + 1 :]
        if self.row_limit is not None:
            below = below[: max(self.row_limit - len(words) - 1, 0)]
        if sum(map(is_covered, above)) > _TOAST_ROWS or any(map(is_covered, below)):
            return Obstacle.COVER
        if next_row >= len(board.rows):
            return Obstacle.NO_ROW
        # Typing makes tiles pop, so only the blank ones can show that this row is covered.
        blanks = board.rows[next_row][len(text_of(board.rows[next_row])) :]
        nothing_intact = not any(cell.intact for row in board.rows for cell in row)
        return Obstacle.COVER if is_covered(blanks) or nothing_intact else None

    def _note_row_limit(self, sight: Sight, filled: int) -> None:
        rows = max(self._tops[n] + len(sight.boards[n].rows) for n in self._ledger.unsolved_boards)
        if rows > filled + 1:
            self.row_limit = max(rows, self.row_limit or 0)
