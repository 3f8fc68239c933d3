"""One bot types at a time on a desktop."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import filelock
import platformdirs

from bot.desktop.interface import Desktop
from bot.errors import StoppedError


@contextlib.contextmanager
def one_bot(desktop: Desktop) -> Iterator[None]:
    """Hold this user's lock on the desktop. The system frees it however the process ends."""
    lock = filelock.FileLock(_lock_path(desktop.name), mode=0o600, blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise StoppedError(
            "Another wordlebot is already playing on this desktop; stop it, or let it finish."
        ) from None
    except OSError as error:
        raise StoppedError(
            f"The lock {lock.lock_file} cannot be taken ({error.strerror}); remove that file."
        ) from error
    try:
        yield
    finally:
        lock.release()


def _lock_path(name: str) -> Path:
    if sys.platform == "win32":
        return platformdirs.user_cache_path("wordlebot", appauthor=False) / f"{name}.lock"
    # Not the temporary folder of the environment, in which two bots may differ.
    return Path("/tmp", f"wordlebot-{os.getuid()}-{name}.lock")
