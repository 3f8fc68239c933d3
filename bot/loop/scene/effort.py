"""Keeps costly work to a share of the time."""

from collections.abc import Callable
from typing import TypeVar

_T = TypeVar("_T")

# Time not spent is saved up, so this many runs after a quiet spell come at once.
_SAVED_RUNS = 3
# However slow the work, it is not put off for longer than this many seconds.
_LONGEST_REST = 8.0


class Effort:
    def __init__(self, now: Callable[[], float], share: float) -> None:
        self._now = now
        self._share = share
        self._next = float("-inf")

    def attempt(self, work: Callable[[], _T], *, is_urgent: bool = False) -> _T | None:
        """The result of the work, or None if it has had its share."""
        began = self._now()
        if began < self._next and not is_urgent:
            return None
        result = work()
        rest = min((self._now() - began) / self._share, _LONGEST_REST)
        self._next = min(max(self._next, began - (_SAVED_RUNS - 1) * rest) + rest, began + _LONGEST_REST)
        return result

    def renew(self) -> None:
        """Forget the time spent, since the work has paid off."""
        self._next = float("-inf")
