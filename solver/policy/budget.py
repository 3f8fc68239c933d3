"""A time budget that is counted in work, so that the same question always gets the same answer."""

import math
import time
from typing import NamedTuple

# Seconds for each kind of work: about twice what a 2.6 GHz Xeon takes.
_SPLIT, _SPLIT_WORD = 1e-5, 1.2e-6
_SCAN, _SCAN_WORD, _SCAN_CELL, _SCAN_PAIR = 2e-4, 1.6e-5, 3e-9, 1.6e-10
_DEAREST_CELL = 3e-8


class OutOfTime(Exception):  # noqa: N818
    """Unwinds a search, whose caller keeps the best guess so far."""


class Effort(NamedTuple):
    """How hard to think about one guess."""

    seconds: float
    clocked: bool = False
    """Also watch the processor's clock, in case it is slower than the count of work assumes."""


class Budget:
    """Each method pays for some work in advance, or raises OutOfTime."""

    def __init__(self, effort: Effort) -> None:
        self._left = effort.seconds
        self._deadline = time.thread_time() + effort.seconds if effort.clocked else math.inf

    def split(self, words: int) -> None:
        """Pay for sorting words into groups by one guess."""
        self._left -= _SPLIT + words * _SPLIT_WORD
        if self._left < 0:
            raise OutOfTime

    def scan(self, words: int, guesses: int) -> None:
        """Pay for estimating many guesses."""
        cell = min(_SCAN_CELL + _SCAN_PAIR * words, _DEAREST_CELL)
        self._left -= _SCAN + words * (_SCAN_WORD + guesses * cell)
        if self._left < 0 or (self._deadline < math.inf and time.thread_time() > self._deadline):
            raise OutOfTime
