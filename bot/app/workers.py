"""Sharing a batch of jobs among the cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

import cv2

from bot.errors import StoppedError

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_MOST_WORKERS = 8  # Each holds a decoded image.
_FORKS = sys.platform == "linux"
_JOBS_TO_PAY = 4 if _FORKS else 20  # As many jobs take as long as starting a worker.

_work: Callable[[Any], Any]


def shared_out(work: Callable[[_Job], _Result], jobs: Sequence[_Job]) -> Generator[_Result, None, None]:
    """The result of each job, in order. A long batch runs in other processes, so all three must pickle."""
    count = min(cv2.getNumberOfCPUs(), len(jobs) // _JOBS_TO_PAY, _MOST_WORKERS)
    if count < 2:
        yield from map(work, jobs)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(count, get_context("fork" if _FORKS else "spawn"), _start, (work,))
    try:
        yield from pool.map(_do, jobs)
    except BrokenProcessPool as error:
        raise StoppedError("A worker was ended, perhaps for lack of memory; give fewer files.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    cv2.setNumThreads(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do(job: Any) -> Any:
    return _work(job)
