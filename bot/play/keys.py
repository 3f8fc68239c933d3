"""The two ways to send a key, the keyboard and the game's own keys, and the pace of both."""

from collections.abc import Callable, Mapping

from bot.desktop.geometry import Point, Rect
from bot.errors import StoppedError
from bot.play.events import Notice, Steps
from bot.play.lookout import View
from bot.play.ports import BACKSPACE, ENTER, Hands
from bot.play.seat import Seat

_FIRST_SLOWDOWN = 0.04
_SLOWEST_PACE = 0.3


class Keys:
    def __init__(self, seat: Seat, hands: Hands, pace: float) -> None:
        self._seat = seat
        self._hands = hands
        self._pace = pace
        self._last_sent = float("-inf")
        self._screen_keys: Mapping[str, Point] = {}
        self._found_beside: Rect | None = None
        self.is_clicking = False

    def slow_down(self) -> None:
        self._pace = max(self._pace, min(max(2 * self._pace, _FIRST_SLOWDOWN), _SLOWEST_PACE))

    def prepare(self, word: str) -> Steps[None]:
        """Turn to the game's own keys if the word cannot be typed."""
        for letter in word:
            if self._hands.can_type(letter) and not self.is_clicking:
                continue
            if not (yield from self.turn_to_clicking(letter)) and not self._hands.can_type(letter):
                raise StoppedError(
                    f"The letter '{letter}' cannot be typed with this keyboard layout, and no key for it "
                    "is in view; bring the game's own keyboard into view, or use --dry-run and type yourself."
                )

    def turn_to_clicking(self, key: str) -> Steps[bool]:
        """Click the game's own keys from now on, if they include this one."""
        if key not in self._screen_keys:
            self._found_beside = None
        if self._locate(key) is None:
            return False
        if not self.is_clicking:
            self.is_clicking = True
            yield Notice("Typing does not work here, so clicking the game's own keyboard.")
        return True

    def send(self, key: str, only_if: Callable[[View], bool] = lambda _: True) -> Steps[bool]:
        """Send a letter, ENTER or BACKSPACE, if `only_if` holds at that moment. Says whether it did."""
        clock = self._seat.clock
        clock.sleep(max(self._last_sent + self._pace - clock.now(), 0))
        if self.is_clicking and self._locate(key) is not None:
            sent = yield from self._seat.guard.click(lambda: self._locate(key), only_if)
        elif key in (ENTER, BACKSPACE) or self._hands.can_type(key):
            sent = yield from self._seat.guard.press(key, only_if)
        else:
            sent = False
        self._last_sent = clock.now()
        return sent

    def dead_end(self) -> StoppedError:
        """Why no letter reaches the board."""
        cause, cure = (
            "",
            "check your keyboard layout or, if the game takes words in a text box, use --dry-run",
        )
        if self._hands.caps_lock():
            cause, cure = " (Caps Lock is on)", "turn Caps Lock off"
        other_way = (
            "clicking its keyboard did not help" if self.is_clicking else "it shows no keyboard to click"
        )
        return StoppedError(f"The row does not read back as typed{cause}, and {other_way}; {cure}.")

    def _locate(self, key: str) -> Point | None:
        # The keyboard moves when the board does.
        rect = self._seat.lookout.glance().sight.rect
        if rect != self._found_beside:
            self._screen_keys, self._found_beside = self._seat.boards.screen_keys(), rect
        return self._screen_keys.get(key)
