"""Hears keys and clicks through the session's event counters, which need no permission and name no key."""

from collections.abc import Callable
from typing import Any

from bot.desktop.echoes import Echoes
from bot.desktop.geometry import Point
from bot.desktop.interface import UserInput


class Counter:
    def __init__(self, quartz: Any, *kinds: int) -> None:
        self.echoes = Echoes()
        self._quartz = quartz
        self._kinds = kinds
        self._counted = self._count()

    def take(self) -> int:
        """How many have come since the last call, less the bot's own."""
        before, self._counted = self._counted, self._count()
        others = sum(not self.echoes.claim() for _ in range(self._counted - before))
        self.echoes.expire()
        return others

    def _count(self) -> int:
        session = self._quartz.kCGEventSourceStateCombinedSessionState
        return sum(self._quartz.CGEventSourceCounterForEventType(session, kind) for kind in self._kinds)


class Listener:
    def __init__(self, quartz: Any, pointer: Callable[[], Point]) -> None:
        buttons = (quartz.kCGEventLeftMouseDown, quartz.kCGEventRightMouseDown, quartz.kCGEventOtherMouseDown)
        self.keys = Counter(quartz, quartz.kCGEventKeyDown)
        self.wheel = Counter(quartz, quartz.kCGEventScrollWheel)
        self.buttons = Counter(quartz, *buttons)
        self._pointer = pointer

    def take(self) -> tuple[UserInput, ...]:
        """A counter keeps no places, so a click is put where the pointer is now."""
        heard = [UserInput()] * (self.keys.take() + self.wheel.take())
        return (*heard, *(UserInput(self._pointer()) for _ in range(self.buttons.take())))
