"""Holds Ctrl-C and termination back for a moment."""

import contextlib
import signal
import threading
from collections.abc import Iterator

STOPPING = tuple(getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name))


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Deliver a stopping signal only afterwards, so that no key is left down and no request half sent."""
    arrived: list[int] = []

    def deliver() -> None:
        if arrived:
            signal.raise_signal(arrived[0])

    with contextlib.ExitStack() as stack:
        # Handlers run only in the main thread, so no other can be interrupted.
        if threading.current_thread() is threading.main_thread():
            stack.callback(deliver)
            for number in STOPPING:
                handler = signal.signal(number, lambda number, _frame: arrived.append(number))
                stack.callback(signal.signal, number, handler)
        yield
