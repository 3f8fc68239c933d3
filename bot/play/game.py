"""Plays one game from finding its board to its end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.errors import StoppedError
from bot.play.catching_up import catch_up
from bot.play.clock import poll_interval
from bot.play.ending import dialog_means_win, ended, is_plainly_won, winning_turn
from bot.play.events import End, Notice, Rejected, Result, Steps, Suggestion, Turn
from bot.play.guard import Guard
from bot.play.joining import find_game, has_room_below
from bot.play.keys import Keys
from bot.play.ledger import POSSIBLE, SURE, Ledger
from bot.play.lookout import Lookout, Obstacle, View
from bot.play.ports import Find, Hands, Senses
from bot.play.reply import Hidden, Refused, ReplyWatch, Scored
from bot.play.seat import Seat
from bot.play.settings import Brain, Settings
from bot.play.tactics import Tactics
from bot.play.typist import BoardChangedError, KeysIgnoredError, Typist
from solver.errors import NoWordFitsError
from solver.rules import usual_turns

# How long a game may take to add a row, or to celebrate.
_AFTERMATH = 2.0
_MOST_SURPRISES = 20


def play(senses: Senses, hands: Hands, brain: Brain, settings: Settings) -> Steps[None]:
    """Find a game and play it. The last event is always an End."""
    ledger = Ledger(brain.meanings)
    try:
        find = yield from find_game(
            senses, settings.wait, is_pointed_out=settings.is_pointed_out, accepts_finished=True
        )
        senses.boards.follow(find)
        ledger.adopt(find.reading)
        yield (yield from _Game(senses, hands, brain, settings, ledger, find).play())
    except (StoppedError, NoWordFitsError) as error:
        yield End(
            Result.STOPPED, len(ledger.words), str(error), no_word_fits=isinstance(error, NoWordFitsError)
        )


class _Game:
    def __init__(
        self, senses: Senses, hands: Hands, brain: Brain, settings: Settings, ledger: Ledger, find: Find
    ) -> None:
        self._senses = senses
        self._brain = brain
        self._ledger = ledger
        self._window = find.window
        self._settings = settings
        self._lookout = Lookout(senses, ledger, find.sight)
        guard = Guard(senses, hands, self._lookout, find.window, settings.wait)
        self._seat = Seat(senses.boards, senses.clock, ledger, self._lookout, guard)
        self._typist = Typist(self._seat, Keys(self._seat, hands, settings.key_seconds))
        self._tactics = Tactics(brain.advisor_for(find.sight.boards[0].cols), ledger, hard=settings.hard)
        self._told = 0
        self._slowest_reply: float | None = None
        self._has_taken_focus = False

    def play(self) -> Steps[End]:
        surprises = 0
        while surprises < _MOST_SURPRISES:
            try:
                end = self._ending()
                yield from self._tell_rows(end.rows if end else None)
                end = end or (yield from self._turn())
            except BoardChangedError:
                end, surprises = None, surprises + 1
            if end is not None:
                return end
        raise StoppedError("The board keeps changing by itself; leave it alone while the bot plays.")

    def _turn(self) -> Steps[End | None]:
        advice = self._advise()
        if advice is None:
            return self._end(Result.WON)
        if not self._has_taken_focus:
            self._has_taken_focus = True
            yield from self._seat.guard.take_focus()
        yield advice
        word, win_chance = advice.guess, self._ledger.win_chance
        while True:
            try:
                before = yield from self._typist.submit(
                    word, self._catch_up, may_be_over=win_chance >= POSSIBLE
                )
            except KeysIgnoredError:
                return self._end(Result.WON)
            match (yield from self._watch(advice, before)):
                case Scored(rows):
                    self._ledger.add(rows)
                case Hidden():
                    turns = (*self._ledger.turns(self._ledger.meanings[0]), winning_turn(advice))
                    yield turns[-1]
                    return End(Result.WON, len(turns), rows=turns, limit=self._lookout.row_limit)
                case Refused(is_silent):
                    if is_silent and self._typist.has_lost_keys and self._tactics.deserves_retry(word):
                        continue
                    yield Rejected(word)
                    if self._tactics.note_rejection(word, is_silent=is_silent):
                        yield Notice("That looks like hard mode, so keeping to its rules.")
            return None

    def _watch(self, advice: Suggestion, before: View) -> Steps[Scored | Refused | Hidden]:
        means_win = partial(dialog_means_win, advice, self._ledger, is_last_row=self._lookout.turns_left == 1)
        settings = replace(self._settings, reply_seconds=self._reply_seconds())
        reply = yield from ReplyWatch(self._seat, self._typist, settings, advice.guess, before).watch(
            means_win
        )
        if isinstance(reply, Scored):
            self._slowest_reply = max(self._slowest_reply or 0, reply.delay)
        elif self._slowest_reply is None:
            self._slowest_reply = 0
        return reply

    def _reply_seconds(self) -> float:
        """How long silence may last: longer before the game's pace is known, and in a game that is slow."""
        usual = self._settings.reply_seconds
        return 2 * usual if self._slowest_reply is None else max(usual, 2 * self._slowest_reply)

    def _advise(self) -> Suggestion | None:
        """None if the only meaning of the colours that any word fits is a win."""
        try:
            return self._tactics.choose(self._lookout.turns_left)
        except NoWordFitsError:
            if self._ledger.win_chance:
                return None
            # The last row may have been read before its colours were final.
            if self._comes_to_pass(self._catch_up):
                raise BoardChangedError from None
            raise

    def _tell_rows(self, final: tuple[Turn, ...] | None) -> Steps[None]:
        meanings = self._ledger.unfinished_meanings or self._ledger.meanings
        turns = final or (self._ledger.turns(meanings[0]) if meanings else ())
        yield from turns[self._told :]
        self._told = len(turns)

    def _ending(self) -> End | None:
        chance = self._ledger.win_chance
        if is_plainly_won(self._ledger, self._brain):
            return self._end(Result.WON)
        # A row of one strange colour is a win only if the game then stops.
        is_telling = chance >= (POSSIBLE if self._lookout.turns_left > 1 else SURE)
        if is_telling and self._comes_to_pass(lambda view: view.obstacle is Obstacle.COVER):
            return self._end(Result.WON)
        return self._end_of_rows(chance)

    def _end_of_rows(self, win_chance: float) -> End | None:
        """The end of a game that has no row left, or None if it has one."""
        played, limit = len(self._ledger.words), self._lookout.row_limit
        if self._lookout.glance().active or (limit is not None and played < limit):
            return None
        is_usual_limit = played == limit == usual_turns(len(self._ledger.boards))
        if not is_usual_limit:
            self._senses.boards.search()
            if self._comes_to_pass(lambda view: bool(view.active)):
                return None
        is_cut_off = not has_room_below(self._senses, self._window, self._lookout.glance().sight)
        # A grid that grows is not lost before the usual limit: its next row is only late.
        is_late = limit is None and win_chance < SURE and self._has_taken_focus
        if (is_cut_off or is_late) and played < usual_turns(len(self._ledger.boards)):
            return None
        if win_chance >= SURE or win_chance <= 1 - SURE:
            return self._end(Result.WON if win_chance >= SURE else Result.LOST)
        raise StoppedError(
            "The game is over, but its colours do not show who won; pin a palette in the config."
        )

    def _end(self, result: Result) -> End:
        return ended(self._ledger, result, self._lookout.row_limit)

    def _comes_to_pass(self, condition: Callable[[View], bool]) -> bool:
        clock = self._senses.clock
        start = clock.now()
        while not condition(self._lookout.glance(searching=True)):
            if (waited := clock.now() - start) >= _AFTERMATH:
                return False
            clock.sleep(poll_interval(waited))
        return True

    def _catch_up(self, view: View) -> bool:
        words = self._ledger.words
        if not catch_up(self._seat, view, self._typist.typed_looks, self._tactics.unanswered):
            return False
        for word in self._tactics.unanswered & set(self._ledger.words):
            self._tactics.note_late_reply(word)
            self._slowest_reply = self._reply_seconds()
        if len(self._ledger.words) < len(words):
            self._tactics.note_rejection(words[-1])
            self._told = len(self._ledger.words)
        return True
