"""Real time, and how often to look while waiting."""

import time
from collections.abc import Callable, Sequence

_TICK = 0.05
_QUICKEST_POLL = 0.006
_SLOWEST_POLL = 0.2


class RealClock:
    """Calls each of `ticks` all through a sleep, for the fail-safe and for the overlay's window."""

    def __init__(self, ticks: Sequence[Callable[[], None]]) -> None:
        self._ticks = ticks

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        deadline = self.now() + seconds
        while (left := deadline - self.now()) > 0:
            for tick in self._ticks:
                tick()
            time.sleep(min(left, _TICK))


def poll_interval(waited: float) -> float:
    """Look often at first and seldom later, so that a wait overshoots little and a long one costs little."""
    return min(max(waited / 10, _QUICKEST_POLL), _SLOWEST_POLL)
