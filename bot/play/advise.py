"""The dry run: follows a game that a person plays, and advises. It is never given a way to type."""

from bot.errors import StoppedError
from bot.interpret import Reading, is_grey
from bot.play.ending import ended, is_plainly_won
from bot.play.events import End, Event, Notice, Placed, Result, Steps
from bot.play.joining import find_game, has_room_below
from bot.play.ledger import SURE, Ledger
from bot.play.lookout import Lookout, Obstacle, View
from bot.play.ports import Find, Senses
from bot.play.settings import Brain, Settings
from bot.play.sight import brightness, is_covered, is_warning, text_of
from bot.play.tactics import Tactics
from solver.errors import NoWordFitsError
from solver.rules import usual_turns
from vision.model import Look

_POLL = 0.12
_SETTLED = 0.1
# Long enough for a flash of refusal to pass, or for a grid to add a row.
_AFTERMATH = 1.5
# A board that has been gone this long may have given way to another game.
_GONE = 3.0
_MID_GREY = 128


def advise(senses: Senses, brain: Brain, settings: Settings, alternatives: int) -> Steps[None]:
    """Advise on a game until it ends. The last event is always an End."""
    ledger = Ledger(brain.meanings)
    try:
        end = None
        while end is None:
            find = yield from find_game(
                senses,
                settings.wait,
                is_pointed_out=settings.is_pointed_out,
                # Someone who starts it beside a finished game is about to open a new one.
                accepts_finished=bool(ledger.words) or settings.wait != float("inf"),
            )
            senses.boards.follow(find)
            end = yield from _Follower(senses, brain, settings, ledger, find).follow(1 + alternatives)
        yield end
    except StoppedError as error:
        yield End(Result.STOPPED, len(ledger.words), str(error))


class _Follower:
    def __init__(self, senses: Senses, brain: Brain, settings: Settings, ledger: Ledger, find: Find) -> None:
        self._senses = senses
        self._brain = brain
        self._ledger = ledger
        self._window = find.window
        self._told = ledger.words
        self._typed_look: Look | None = None
        ledger.adopt(find.reading)
        self._lookout = Lookout(senses, ledger, find.sight)
        self._tactics = Tactics(brain.advisor_for(find.sight.boards[0].cols), ledger, hard=settings.hard)

    def follow(self, top: int) -> Steps[End | None]:
        """Returns None when the game has gone from view."""
        placed, advised, read = None, None, None
        while True:
            view = self._lookout.glance(searching=self._lookout.glance().obstacle is not None)
            if (place := self._place(view)) != placed:
                yield (placed := place)
            if view.sight is not read and view.is_settled(_SETTLED) and self._take_rows(view):
                read = view.sight
            self._take_active_row()
            end = self._ending(view)
            if end is not None or self._ledger.edition != advised:
                advised = self._ledger.edition
                yield from self._news(end, top)
            if end is not None:
                return end
            if place.rect is None and view.steady >= _GONE:
                return None
            # An end dialog may leave only a moment to see the last row.
            self._senses.clock.sleep(_POLL / 4 if view.full_rows and view.steady < _GONE else _POLL)

    def _place(self, view: View) -> Placed:
        rows = [row for board in view.sight.boards for row in board.rows]
        is_hidden = view.obstacle is Obstacle.OTHER_GAME or 2 * sum(map(is_covered, rows)) > len(rows) + 1
        return Placed(
            None if is_hidden else view.sight.rect,
            view.sight.monitor,
            brightness(view.sight.page) < _MID_GREY,
        )

    def _take_rows(self, view: View) -> bool:
        """Add the rows that are newly scored. Says False if this sight needs a later look."""
        if view.is_dimmed:
            return True
        # Toasts and scrolling hide the first rows, which the ledger has already.
        first = max(len(self._ledger.words) - 1, 0)
        reading = self._senses.boards.read()
        if reading.at_rest and not any(view.tops):
            first = 0
        elif view.obstacle is None or view.obstacle is Obstacle.NO_ROW:
            reading = self._senses.boards.read(first - max(view.tops))
        if not reading.at_rest:
            return True
        if _may_be_refusal(reading) and view.steady < _AFTERMATH:
            return False
        self._ledger.adopt(reading, first)
        return True

    def _take_active_row(self) -> None:
        """Add the active row once its colours show it scored, whatever hides the rows above it."""
        view = self._lookout.glance()
        row, rows = view.next_row, view.full_rows
        if view.is_dimmed or view.obstacle is Obstacle.OTHER_GAME:
            return
        if 0 < len(text_of(row)) < len(row) and row[0].intact and view.is_settled(_SETTLED):
            self._typed_look = row[0].look
        looks = [look for scored in rows.values() for look in scored.looks]
        if not looks or (self._typed_look and any(map(self._typed_look.resembles, looks))):
            return
        # Absent letters may look as they were typed, so a familiar grey proves nothing by itself.
        is_telling = self._typed_look is not None or not all(map(is_grey, looks))
        is_familiar = is_telling and self._ledger.has_seen_all(rows.values())
        is_new = self._typed_look is not None and view.steady >= _AFTERMATH / 3 and not is_warning(looks)
        if is_familiar or (is_new and not view.sight.is_intact):
            self._ledger.add(rows)

    def _ending(self, view: View) -> End | None:
        ledger, limit = self._ledger, self._lookout.row_limit
        played, usual = len(ledger.words), usual_turns(len(ledger.boards))
        if is_plainly_won(ledger, self._brain) or (
            ledger.win_chance >= SURE and view.obstacle is Obstacle.COVER
        ):
            return ended(ledger, Result.WON, limit)
        is_full = view.obstacle is Obstacle.NO_ROW and view.steady >= _AFTERMATH and played >= (limit or 0)
        is_all_seen = played >= usual or has_room_below(self._senses, self._window, view.sight)
        if played == limit == usual or (is_full and is_all_seen):
            return ended(ledger, Result.WON if ledger.win_chance >= 1 / 2 else Result.LOST, limit)
        return None

    def _news(self, end: End | None, top: int) -> Steps[None]:
        ledger = self._ledger
        meanings = ledger.unfinished_meanings or ledger.meanings
        turns = end.rows if end else ledger.turns(meanings[0]) if meanings else ()
        is_same_game = ledger.words[: len(self._told)] == self._told
        yield from turns[len(self._told) if is_same_game else 0 :]
        self._told = ledger.words
        if end is None:
            yield self._advice(top)

    def _advice(self, top: int) -> Event:
        try:
            return self._tactics.advise(self._lookout.turns_left, top)
        except NoWordFitsError as error:
            return Notice(str(error), is_dead_end=True)


def _may_be_refusal(reading: Reading) -> bool:
    return any(is_warning(board.scored[-1].looks) for board in reading.boards if board.scored)
