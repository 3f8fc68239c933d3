"""A worker on every core, and the report of how far they have come."""

import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

import numpy as np

from solver.search._machine import Machine
from solver.search._problem import Problem
from solver.search._worker import Worker

_Job = TypeVar("_Job")
_REPORT_SECONDS = 0.1
_MEMO_SLOTS_A_CHOICE = 4
_MOST_MEMO_SLOTS = 1 << 22


class Crew:
    """Threads that share a problem's table and a memo, and that all stop when one is interrupted."""

    def __init__(self, machine: Machine, problem: Problem) -> None:
        self._answers = problem.answers
        self._stop = np.zeros(1, np.uint8)
        self.workers = [Worker(machine, problem, self._stop) for _ in range(_cores())]

    @property
    def is_stopped(self) -> bool:
        """Once it is, whatever a kernel returns is unfinished."""
        return bool(self._stop[0])

    def begin(self, width: int) -> None:
        """Start a pass that tries `width` guesses on each group."""
        slots = min(1 << (_MEMO_SLOTS_A_CHOICE * width * self._answers).bit_length(), _MOST_MEMO_SLOTS)
        memo = np.zeros(2 * slots, np.int64)
        for worker in self.workers:
            worker.begin(width, memo)

    def run(
        self,
        work: Callable[[Worker, _Job], None],
        jobs: Sequence[_Job],
        effort: Callable[[_Job], int],
        report: Callable[[float, float | None], None],
        alone: bool = False,
    ) -> None:
        """Start the jobs in order, while this thread reports the share done and the seconds left.

        With `alone`, one worker does them all.
        """
        waiting, done, total = iter(jobs), [0] * len(self.workers), sum(map(effort, jobs))

        def serve(number: int) -> None:
            for job in waiting:
                if self.is_stopped:
                    return
                work(self.workers[number], job)
                done[number] += effort(job)

        forecast = Forecast()
        with ThreadPoolExecutor(len(self.workers)) as pool:
            try:
                running = {pool.submit(serve, number) for number in range(1 if alone else len(self.workers))}
                while running:
                    share = sum(done) / max(total, 1)
                    report(share, forecast.seconds_left(time.monotonic(), share))
                    finished, running = wait(running, _REPORT_SECONDS, FIRST_EXCEPTION)
                    for future in finished:
                        future.result()
            except BaseException:
                self._stop[0] = 1
                raise


class Forecast:
    """The time left, at the pace of the latter half of the time so far: the hardest jobs come first."""

    def __init__(self) -> None:
        self._start: float | None = None
        self._samples: deque[tuple[float, float]] = deque()

    def seconds_left(self, now: float, share: float) -> float | None:
        self._start = now if self._start is None else self._start
        if not self._samples or share > self._samples[-1][1]:
            self._samples.append((now, share))
        while len(self._samples) > 2 and self._samples[1][0] <= (self._start + now) / 2:
            self._samples.popleft()
        then, share_then = self._samples[0]
        return (1 - share) * (now - then) / (share - share_then) if share > share_then else None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
