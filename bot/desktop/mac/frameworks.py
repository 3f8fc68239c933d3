"""Apple's frameworks, as one value that tests can stand in for."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple


class Frameworks(NamedTuple):
    quartz: Any
    accessibility: Any
    application_of: Callable[[int], Any]
    """The NSRunningApplication of a process."""
    pool: Callable[[], AbstractContextManager[object]]
    """Without a run loop, what the frameworks hand out is freed only on leaving one of these."""


def load_frameworks() -> Frameworks:
    import AppKit
    import ApplicationServices
    import objc
    import Quartz

    application_of = AppKit.NSRunningApplication.runningApplicationWithProcessIdentifier_
    return Frameworks(Quartz, ApplicationServices, application_of, objc.autorelease_pool)
