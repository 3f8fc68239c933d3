"""Tells the bot's own input from the user's, where the system reports both alike and a little later."""

import time
from collections import deque
from collections.abc import Callable

# Input that the system dropped never echoes, and must not hide the user's for long.
_ECHO_SECONDS = 1.0


class Echoes:
    """Events of one kind that the bot has sent and not yet heard. One thread may send as another hears."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._deadlines: deque[float] = deque()

    def expect(self, count: int = 1) -> None:
        self._deadlines.extend([self._now() + _ECHO_SECONDS] * count)

    def claim(self) -> bool:
        """Whether an event that has come is the bot's own."""
        if not self._deadlines:
            return False
        self._deadlines.popleft()
        return True

    def expire(self) -> None:
        """Give up on overdue echoes. Call it from the hearing thread, once all that came is claimed."""
        while self._deadlines and self._deadlines[0] < self._now():
            self._deadlines.popleft()
