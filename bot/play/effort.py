"""Keeps costly work to a share of the time."""

from collections.abc import Callable

from bot.play.ports import Clock

# Time not spent is saved up, so this many runs after a quiet spell come at once.
_SAVED_RUNS = 3


class Effort:
    def __init__(self, clock: Clock, share: float) -> None:
        self._clock = clock
        self._share = share
        self._next = float("-inf")

    def attempt(self, work: Callable[[], bool]) -> bool:
        """Do the work unless it has had its share, and say whether it succeeded. Success costs nothing."""
        began = self._clock.now()
        if began < self._next:
            return False
        if work():
            return True
        pause = (self._clock.now() - began) / self._share
        self._next = max(self._next, began - (_SAVED_RUNS - 1) * pause) + pause
        return False
