"""The one gate for input: nothing is sent unless the game has the focus and its board is in view."""

from collections.abc import Callable

from bot.desktop.geometry import Point
from bot.errors import StoppedError
from bot.play.clock import poll_interval
from bot.play.events import Notice, Steps
from bot.play.lookout import Lookout, Obstacle, View
from bot.play.ports import Hands, Senses
from bot.play.sight import text_of

# A shorter wait is the game's own animation, and not worth a word.
_SILENT_WAIT = 0.7
_FOCUS_DELAY = 2.0


class Guard:
    def __init__(
        self, senses: Senses, hands: Hands, lookout: Lookout, window: int | None, wait: float
    ) -> None:
        self._senses = senses
        self._hands = hands
        self._lookout = lookout
        self._window = window
        self._wait = wait
        self.pauses = 0
        """Counts the waits, after which the row may hold anything."""

    def take_focus(self) -> Steps[None]:
        """Click the board, even in a focused window, where the address bar may have the keys."""
        view = yield from self.until(self._is_on_top, needs_focus=False)
        self._hands.check_fail_safe()
        self._hands.click(view.sight.boards[0].safe_spot)
        clock = self._senses.clock
        start = clock.now()
        while not self.has_focus() and (waited := clock.now() - start) < _FOCUS_DELAY:
            clock.sleep(poll_interval(waited))

    def has_pointer_left(self) -> bool:
        """Whether the user has taken the pointer off the boards, as to the address bar."""
        return not self._lookout.glance().sight.rect.contains(self._hands.pointer())

    def await_pointer(self) -> Steps[None]:
        """Give the page its keys again, but only once the user points at the board."""
        yield from self.until(lambda _: not self.has_pointer_left(), otherwise=Obstacle.POINTER)
        yield from self.click(lambda: self._lookout.glance().sight.boards[0].safe_spot)

    def select_tile(self) -> Steps[None]:
        """Click the next blank tile, for a game whose tiles are text boxes."""
        view = yield from self.until()
        board, row = next(
            (view.sight.boards[n], row) for n, row in view.active.items() if row is view.next_row
        )
        number = next(n for n, other in enumerate(board.rows) if other is row)
        spot = board.tile_spot(number, min(len(text_of(row)), len(row) - 1))
        if (yield from self.click(lambda: spot)):
            # A pointer left on the tile may change its colour.
            self._hands.point_at(board.safe_spot)

    def has_focus(self) -> bool:
        return self._senses.windows.focused() == self._window

    def is_in_front(self, view: View) -> bool:
        return self.has_focus() and self._is_on_top(view)

    def press(self, key: str, only_if: Callable[[View], bool] = lambda _: True) -> Steps[bool]:
        """Press a key once it is safe, unless `only_if` fails on the very last look. Says whether it did."""
        view = yield from self.until()
        if not only_if(view):
            return False
        self._hands.press(key)
        return True

    def click(
        self, locate: Callable[[], Point | None], only_if: Callable[[View], bool] = lambda _: True
    ) -> Steps[bool]:
        """As `press`, for one of the game's own keys."""
        yield from self.until()
        point = locate()
        view = yield from self.until()
        if point is None or self._senses.windows.window_at(point) != self._window or not only_if(view):
            return False
        self._hands.click(point)
        return True

    def until(
        self,
        is_ready: Callable[[View], bool] = lambda _: True,
        *,
        needs_focus: bool = True,
        otherwise: Obstacle = Obstacle.COVER,
    ) -> Steps[View]:
        """Wait, within the bound, for a clear view that `is_ready` accepts. The focus is checked last."""
        clock = self._senses.clock
        start, announced, is_first_look = clock.now(), None, True
        while True:
            view = self._lookout.glance(searching=not is_first_look)
            self._hands.check_fail_safe()
            obstacle = view.obstacle or (None if is_ready(view) else otherwise)
            if obstacle is None and self._hands.is_anything_held():
                obstacle = Obstacle.HELD
            if needs_focus and not self.has_focus():
                obstacle = Obstacle.FOCUS
            if obstacle is None and announced is None:
                return view
            waited, is_first_look = clock.now() - start, False
            if obstacle is None:
                # Telling the user takes time, so look once more afterwards.
                announced = None
                yield Notice("Playing on.")
                continue
            if obstacle is not announced and (obstacle is Obstacle.FOCUS or waited >= _SILENT_WAIT):
                announced = obstacle
                self.pauses += 1
                yield Notice(f"Paused: waiting for {obstacle.value}.")
            if waited >= max(self._wait, _SILENT_WAIT):
                raise self.gave_up(obstacle)
            clock.sleep(poll_interval(waited))

    def gave_up(self, obstacle: Obstacle) -> StoppedError:
        return StoppedError(
            f"Stopped after waiting {self._wait:g} s for {obstacle.value}; "
            "run it again to carry on, or raise --wait."
        )

    def _is_on_top(self, view: View) -> bool:
        return self._senses.windows.window_at(view.sight.boards[0].safe_spot) == self._window
