"""Gets a word into the active row, reading it back and mending what was lost on the way."""

from collections.abc import Callable

from bot.play.clock import poll_interval
from bot.play.events import Steps
from bot.play.keys import Keys
from bot.play.lookout import View
from bot.play.ports import BACKSPACE, ENTER
from bot.play.seat import Seat
from bot.play.sight import Row, is_intact, letters_right, looks_of, text_of
from vision.model import Look

# How long a key may take to show: generous until one has been timed, then a multiple of the slowest.
_FIRST_PATIENCE = 1.5
_LEAST_PATIENCE = 0.12
_MOST_PATIENCE = 2.0
_PATIENCE_PER_DELAY = 3
_CARET_BLINK = 0.8
_LONGEST_POP = 0.6
_FLIP_TAIL = 0.15
_FRAME = 0.02
# Tries in a row that add no right letter, before the other way of typing or giving up.
_TRIES_WHILE_UNPROVEN = 3
_TRIES = 7
_ROUNDS_PER_LETTER = 12


class KeysIgnoredError(Exception):
    """The game takes no more letters, which is what a game that is over does."""


class BoardChangedError(Exception):
    """The board no longer agrees with the clues that the word was chosen for."""


class Typist:
    def __init__(self, seat: Seat, keys: Keys) -> None:
        self._seat = seat
        self._keys = keys
        self._slowest: float | None = None
        self.typed_looks: tuple[Look, ...] | None = None
        """How a full row looks before it is scored."""
        self.has_lost_keys = False
        self._needs_selecting = False

    def submit(self, word: str, has_changed: Callable[[View], bool], *, may_be_over: bool) -> Steps[View]:
        """Type the word, and press Enter once on a row that reads as it. Returns the view before Enter."""
        yield from self._keys.prepare(word)
        self._await_stillness()
        failures, best, is_smooth = 0, 0, True
        for _ in range(_ROUNDS_PER_LETTER * len(word)):
            view = yield from self._seat.guard.until(self._is_readable)
            if has_changed(view):
                raise BoardChangedError
            if letters_right(view.next_row, word) == len(word):
                if (ready := (yield from self._enter(word, is_smooth))) is not None:
                    return ready
                continue
            went_well = yield from self._advance(word, view.next_row, failures, is_smooth)
            right = letters_right(self._seat.lookout.glance().next_row, word)
            if right:
                may_be_over = False
                self._seat.ledger.note_game_goes_on()
            # A first letter lost to the tail of the reveal is no sign of a game that loses keys.
            is_smooth = is_smooth and (went_well or (not right and not failures))
            failures, best = (0, right) if right > best else (failures + (not went_well), best)
            if may_be_over and failures > 1:
                raise KeysIgnoredError
            if not went_well and not may_be_over and not self._keys.is_clicking:
                yield from self._regain_page(failures)
            if failures >= (_TRIES_WHILE_UNPROVEN if self._slowest is None else _TRIES):
                yield from self._try_another_way(word[min(right, len(word) - 1)])
                failures, is_smooth = 0, True
        raise self._keys.dead_end()

    def erases(self) -> Steps[bool]:
        """Whether Backspace takes a letter from the row, as it cannot from one that the game accepted."""
        view = yield from self._seat.guard.until()
        length = len(text_of(view.next_row))
        for attempt in range(_TRIES_WHILE_UNPROVEN if self.has_lost_keys else 2):
            yield from self._keys.send(BACKSPACE)
            if self._shows(lambda row: len(text_of(row)) < length, self._patience(attempt + 1)):
                return True
        return False

    def _await_stillness(self) -> None:
        """Let the last flip end, since many games drop keys until it does."""
        clock = self._seat.clock
        start = clock.now()
        while self._seat.lookout.glance().still < _FRAME and (waited := clock.now() - start) < _FLIP_TAIL:
            clock.sleep(poll_interval(waited))

    def _advance(self, word: str, row: Row, failures: int, is_smooth: bool) -> Steps[bool]:
        """Send the next few keys, and say whether they all showed."""
        right, shown = letters_right(row, word), len(text_of(row))
        if shown > right:
            keys, wanted = [BACKSPACE] * (shown - right), word[:right]
        else:
            # One letter goes first, to prove that the page is listening before it gets the rest.
            wanted = word if right and not failures else word[: right + 1]
            keys = list(wanted[right:])
        pauses = self._seat.guard.pauses
        for key in keys:
            if not (yield from self._keys.send(key, lambda _: self._seat.guard.pauses == pauses)):
                return self._seat.guard.pauses != pauses

        def is_wanted(row: Row) -> bool:
            return len(text_of(row)) == letters_right(row, wanted) == len(wanted)

        sent = self._seat.clock.now()
        if self._shows(is_wanted, self._patience(failures + (not is_smooth))) or self._shows_past_caret(word):
            if keys[0] != BACKSPACE:
                self._slowest = max(self._slowest or 0, self._seat.clock.now() - sent)
            # The first letter being wrong was a failure, which erasing it does not undo.
            return keys[0] != BACKSPACE or is_smooth or bool(right) or not failures
        if shown:
            self.has_lost_keys = True
            self._keys.slow_down()
        return False

    def _enter(self, word: str, is_smooth: bool) -> Steps[View | None]:
        def is_right(view: View) -> bool:
            return letters_right(view.next_row, word) == len(word)

        def is_changed(row: Row) -> bool:
            return letters_right(row, word) < len(word) - 1 or len(text_of(row)) < len(word)

        # After trouble, a key that was given up for lost may yet arrive.
        if not is_smooth and self._shows(is_changed, self._patience(0)):
            return None
        self._shows_past_caret(word)
        view = self._seat.lookout.glance()
        if not self._looks_typed(view.next_row):
            # A row that pulses never settles, and a faint tile on a watermark is never intact.
            limit = self._seat.clock.now() + _LONGEST_POP
            view = yield from self._seat.guard.until(
                lambda v: (is_intact(v.next_row) and v.is_settled(0.03)) or self._seat.clock.now() > limit
            )
            if is_right(view):
                self.typed_looks = looks_of(view.next_row)
        return view if (yield from self._keys.send(ENTER, is_right)) else None

    def _shows_past_caret(self, word: str) -> bool:
        """Whether the row reads as the word once a caret that touches its last letter has blinked off."""
        row = self._seat.lookout.glance().next_row
        is_nearly = len(text_of(row)) == len(word) and letters_right(row, word) == len(word) - 1
        return is_nearly and self._shows(lambda row: letters_right(row, word) == len(word), _CARET_BLINK)

    def _looks_typed(self, row: Row) -> bool:
        pairs = zip(row, self.typed_looks or (), strict=False)
        matches = [cell.look.resembles(look) for cell, look in pairs if cell.intact]
        return bool(matches) and all(matches)

    def _is_readable(self, view: View) -> bool:
        """A row that is not at rest is still readable if it is only popping from our own keys."""
        row = view.next_row
        return is_intact(row) or all(cell.intact or cell.letters.isalpha() for cell in row)

    def _regain_page(self, failures: int) -> Steps[None]:
        """The window has the focus, but its keys may be going to no tile, or to the address bar."""
        if self._slowest is None or self._needs_selecting:
            if failures == 1:
                self._needs_selecting = True
                yield from self._seat.guard.select_tile()
        elif (
            failures >= _TRIES_WHILE_UNPROVEN + 2 * self.has_lost_keys and self._seat.guard.has_pointer_left()
        ):
            yield from self._seat.guard.await_pointer()

    def _try_another_way(self, letter: str) -> Steps[None]:
        if self._keys.is_clicking or not (yield from self._keys.turn_to_clicking(letter)):
            raise self._keys.dead_end()

    def _patience(self, failures: int) -> float:
        if self._slowest is None:
            return _FIRST_PATIENCE
        usual = max(_PATIENCE_PER_DELAY * self._slowest, _LEAST_PATIENCE)
        return float(min(usual * 2**failures, max(_MOST_PATIENCE, usual)))

    def _shows(self, is_wanted: Callable[[Row], bool], patience: float) -> bool:
        """Watch the row until it is as wanted, or has been as it is for `patience` seconds."""
        start = changed = self._seat.clock.now()
        text = None
        while True:
            view, now = (
                self._seat.lookout.glance(searching=self._seat.clock.now() - changed > patience / 2),
                self._seat.clock.now(),
            )
            row = view.next_row
            if row and view.obstacle is None and is_wanted(row):
                return True
            if text_of(row) != text:
                text, changed = text_of(row), now
            if now - changed >= patience or now - start >= patience * (len(row) + 1):
                return False
            self._seat.clock.sleep(poll_interval(now - start))
