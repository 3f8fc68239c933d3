"""Watches what a game does after Enter: a reveal, a rejection, or a dialog."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from bot.errors import StoppedError
from bot.interpret import ScoredRow
from bot.play.clock import poll_interval
from bot.play.events import Notice, Steps
from bot.play.lookout import Obstacle, View
from bot.play.seat import Seat
from bot.play.settings import Settings
from bot.play.sight import (
    Row,
    is_intact,
    is_marked_by_ink,
    is_red,
    is_uniform,
    is_warning,
    looks_of,
    shows_word,
    text_of,
)
from bot.play.typist import Typist
from vision.model import Look, difference

# Seconds without change that each kind of evidence needs before it is believed.
_FAMILIAR_COLOURS = 0.015
_NEW_COLOURS = 0.08
_ONE_NEW_COLOUR = 0.35
_REJECTION = 0.3
_PARTLY_UNCHANGED = 1.5
_PARTLY_UNCHANGED_AGAIN = 0.6
_DIALOG = 0.7
_REVEAL_POLL = 0.05
_SAME_FILL = 20
_SHAKE = 0.03
"""In tile widths."""


@dataclass(frozen=True)
class Scored:
    rows: dict[int, ScoredRow]
    delay: float = 0.0
    """Seconds from Enter to the first changed tile."""


@dataclass(frozen=True)
class Refused:
    is_silent: bool
    """Nothing at all happened, which is also what a lost Enter looks like."""


@dataclass(frozen=True)
class Hidden:
    """A dialog came before the row could be read, and the game is deduced to be won."""


Glimpses = dict[int, dict[int, Look]]
"""The scored tiles seen so far, by board and column."""


DialogMeansWin = Callable[[Glimpses], float | None]
"""The seconds after which a dialog over the row means a win, or None if it never does."""


class ReplyWatch:
    """One word's wait."""

    def __init__(self, seat: Seat, typist: Typist, settings: Settings, word: str, before: View) -> None:
        self._seat = seat
        self._typist = typist
        self._settings = settings
        self._word = word
        self._before = before
        seat.lookout.entered = word
        self._typed = self._typist.typed_looks or looks_of(before.next_row)
        self._seen: dict[int, dict[int, Counter[Look]]] = {}
        self._delay = 0.0
        self._was_gradual = False
        self._saw_refusal = False
        self._start = self._last_clear = self._seat.clock.now()
        self._announced: Obstacle | None = None

    def watch(self, means_win: DialogMeansWin) -> Steps[Scored | Refused | Hidden]:
        while True:
            view = self._seat.lookout.glance(searching=True)
            rows = self._rows(view)
            self._gather(view, rows)
            reply: Scored | Refused | Hidden | None
            if self._is_blocked(view, rows):
                reply = yield from self._while_blocked(view, rows, means_win)
            else:
                self._last_clear, self._announced = self._seat.clock.now(), None
                reply = yield from self._judge(view, rows)
            if reply is not None:
                return reply
            if self._last_clear - self._start > self._settings.wait + 2 * self._settings.reply_seconds:
                raise self._seat.guard.gave_up(Obstacle.COVER)
            self._seat.clock.sleep(self._poll_interval())

    def _rows(self, view: View) -> dict[int, Row]:
        """The rows that took the word. A board that had just been solved did not."""
        took = {n for n, row in self._before.active.items() if shows_word(row, self._word)}
        took |= {n for n, row in view.active.items() if shows_word(row, self._word)}
        return {number: view.active.get(number, ()) for number in sorted(took)}

    def _is_blocked(self, view: View, rows: dict[int, Row]) -> bool:
        """Whether the row cannot be read, which is also so while it flips."""
        is_foreign = view.is_dimmed or view.obstacle is Obstacle.OTHER_GAME
        return is_foreign or not all(
            row and (is_intact(row) or self._is_as_typed(number, row)) for number, row in rows.items()
        )

    def _is_as_typed(self, number: int, row: Row) -> bool:
        """Whether the row is as it was before Enter, when a faint tile may never have passed for intact."""
        pairs = zip(row, self._before.active.get(number, ()), strict=False)
        return shows_word(row, self._word) and all(
            cell.intact == old.intact and cell.look.resembles(old.look) for cell, old in pairs
        )

    def _changed(self, row: Row) -> list[int]:
        cells = enumerate(zip(row, self._word, self._typed, strict=False))
        return [
            i
            for i, (cell, c, typed) in cells
            if cell.intact and cell.may_show(c) and not cell.look.resembles(typed)
        ]

    def _gather(self, view: View, rows: dict[int, Row]) -> None:
        if view.is_dimmed:
            return
        for number, row in rows.items():
            changed = self._changed(row)
            for place in changed:
                self._seen.setdefault(number, {}).setdefault(place, Counter())[row[place].look] += 1
            if changed and not self._delay:
                self._delay = self._seat.clock.now() - self._start
            self._was_gradual |= 0 < len(changed) < len(row) - 1
        row, typed = view.next_row, self._before.next_row
        if row and shows_word(row, self._word) and view.sight.rect == self._before.sight.rect:
            shifts = [cell.ink_x - old.ink_x for cell, old in zip(row, typed, strict=True)]
            self._saw_refusal |= min(shifts) > _SHAKE or max(shifts) < -_SHAKE
            self._saw_refusal |= all(is_red(cell.ink) for cell in row) or is_warning(looks_of(row))

    def _judge(self, view: View, rows: dict[int, Row]) -> Steps[Scored | Refused | None]:
        if not any(text_of(row) for row in rows.values()):
            return Refused(is_silent=False) if view.is_settled(2 * _REJECTION) else None
        if not all(shows_word(row, self._word) for row in rows.values()):
            # A Backspace that was given up for lost has arrived, so the row was not accepted.
            return Refused(is_silent=True) if view.steady >= _PARTLY_UNCHANGED else None
        scored = Scored(
            {number: ScoredRow(self._word, looks_of(row)) for number, row in rows.items()}, self._delay
        )
        changed = sum(len(self._changed(row)) for row in rows.values())
        if not changed:
            return (yield from self._judge_unchanged(view, scored))
        looks = tuple(look for row in scored.rows.values() for look in row.looks)
        if changed < len(looks):
            # The reveal is under way, or this game leaves absent letters as they were typed.
            is_usual = self._seat.ledger.has_seen(self._typed[0])
            return (
                scored
                if view.steady >= (_PARTLY_UNCHANGED_AGAIN if is_usual else _PARTLY_UNCHANGED)
                else None
            )
        if self._seat.ledger.has_seen_all(scored.rows.values()):
            return scored if view.is_painted(_FAMILIAR_COLOURS) else None
        if not is_uniform(looks) or self._was_gradual:
            return scored if view.is_painted(_NEW_COLOURS) else None
        if not view.is_settled(_ONE_NEW_COLOUR):
            return None
        if is_warning(looks) and (yield from self._typist.erases()):
            return Refused(is_silent=False)
        return scored if self._seat.lookout.glance().sight.resembles(view.sight) else None

    def _judge_unchanged(self, view: View, scored: Scored) -> Steps[Scored | Refused | None]:
        """A refusal, a slow server, or a row of absent letters that look as they were typed."""
        waited = self._seat.clock.now() - self._start
        if not view.is_settled(_REJECTION) or not (
            self._saw_refusal or waited >= self._settings.reply_seconds
        ):
            return None
        if (yield from self._typist.erases()):
            return Refused(is_silent=not self._saw_refusal)
        if is_marked_by_ink(view.next_row):
            raise StoppedError(
                "This game colours its letters and not its tiles, which cannot be read; "
                "type its rows into `wordlebot suggest --interactive`."
            )
        self._saw_refusal = False
        is_as_it_was = self._seat.lookout.glance().sight.resembles(view.sight)
        if is_as_it_was and self._seat.ledger.has_seen(self._typed[0]):
            return scored
        if is_as_it_was and waited >= 2 * self._settings.reply_seconds:
            return scored
        self._seat.clock.sleep(_PARTLY_UNCHANGED_AGAIN)
        return None

    def _glimpses(self) -> Glimpses:
        """Each tile's most lasting look, since the first and last may be part of a fade."""
        glimpses: Glimpses = {}
        for number, tiles in self._seen.items():
            for place, looks in sorted(tiles.items()):
                ranked = [look for look, _ in looks.most_common() if self._may_be_mark(look, place)]
                if ranked:
                    glimpses.setdefault(number, {})[place] = max(ranked, key=self._seat.ledger.has_seen)
        return glimpses

    def _may_be_mark(self, look: Look, place: int) -> bool:
        """A tile that has only slid out of place shows the page, or a new border around its old fill."""
        is_filled_anew = not look.hollow and difference(look.fill, self._typed[place].fill) > _SAME_FILL
        return is_filled_anew or self._seat.ledger.has_seen(look)

    def _while_blocked(
        self, view: View, rows: dict[int, Row], means_win: DialogMeansWin
    ) -> Steps[Scored | Hidden | None]:
        glimpses = self._glimpses()
        saw_all = all(len(glimpses.get(number, ())) == len(self._word) for number in rows)
        if saw_all and view.steady >= _DIALOG and (self._was_gradual or not self._saw_refusal):
            return Scored({n: ScoredRow(self._word, tuple(glimpses[n].values())) for n in rows})
        blocked = self._seat.clock.now() - self._last_clear
        is_in_front = self._seat.guard.is_in_front(view)
        if view.steady >= _DIALOG and is_in_front and not self._saw_refusal:
            needed = means_win(glimpses)
            if needed is not None and view.steady >= min(needed, self._settings.wait):
                return Hidden()
        obstacle = (view.obstacle or Obstacle.COVER) if is_in_front else Obstacle.FOCUS
        if view.steady >= 2 * _DIALOG and obstacle is not self._announced:
            self._announced = obstacle
            yield Notice(f"Paused: waiting for {obstacle.value}.")
        if blocked > self._settings.wait + self._settings.reply_seconds:
            raise self._seat.guard.gave_up(obstacle)
        return None

    def _poll_interval(self) -> float:
        """Look often just after Enter, for a shake, and when the last tiles are turning."""
        waited = self._seat.clock.now() - self._start
        revealed = min(map(len, self._seen.values()), default=0)
        if waited > 2 * self._settings.reply_seconds:
            return poll_interval(waited)
        if revealed >= len(self._word) - 1 and waited < self._settings.reply_seconds:
            return 0.012
        return min(poll_interval(2 * waited), _REVEAL_POLL)
