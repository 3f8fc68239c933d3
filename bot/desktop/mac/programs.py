"""Which program is active, and making one so. The order of windows says neither."""

from collections.abc import Callable
from typing import Any

from bot.desktop.geometry import Rect
from bot.desktop.mac.windows import Window

_OVER_OTHER_PROGRAMS = 2
# A program that hangs would otherwise hold each question for six seconds.
_ANSWER_SECONDS = 0.25


class Programs:
    def __init__(self, accessibility: Any, application_of: Callable[[int], Any]) -> None:
        self._accessibility = accessibility
        self._application_of = application_of
        self._names: dict[tuple[int, str], str] = {}

    def name(self, process: int, shown_name: str) -> str:
        """Apple's programs are listed in the user's language, so they go by their bundle's name."""
        if (process, shown_name) not in self._names:
            application = self._application_of(process)
            maker, _, name = str((application and application.bundleIdentifier()) or "").rpartition(".")
            self._names[process, shown_name] = (name if maker == "com.apple" else shown_name).lower()
        return self._names[process, shown_name]

    def is_inactive(self, process: int) -> bool:
        """Whether it says that it is not the active program. Without Accessibility it says nothing.

        The program itself is asked: NSWorkspace goes stale without a run loop, and the system's own
        AXFocusedApplication has no value, or an old one, while Chromium is active.
        """
        is_active = self._ask(self._element(process), "AXFrontmost")
        return is_active is not None and not is_active

    def activate(self, window: Window) -> None:
        """Activating a program raises whichever of its windows it used last, so this one is raised first."""
        program = self._element(window.process)
        for each in self._ask(program, "AXWindows") or ():
            if self._bounds(each) == window.rect:
                self._accessibility.AXUIElementPerformAction(each, "AXRaise")
                break
        # Since macOS 14 the older way is only a request, and the newer one needs Accessibility.
        self._accessibility.AXUIElementSetAttributeValue(program, "AXFrontmost", True)
        if application := self._application_of(window.process):
            application.activateWithOptions_(_OVER_OTHER_PROGRAMS)

    def _element(self, process: int) -> Any:
        element = self._accessibility.AXUIElementCreateApplication(process)
        self._accessibility.AXUIElementSetMessagingTimeout(element, _ANSWER_SECONDS)
        return element

    def _ask(self, element: Any, attribute: str) -> Any:
        failure, value = self._accessibility.AXUIElementCopyAttributeValue(element, attribute, None)
        return None if failure else value

    def _bounds(self, element: Any) -> Rect | None:
        position, size = self._ask(element, "AXPosition"), self._ask(element, "AXSize")
        if position is None or size is None:
            return None
        _, corner = self._accessibility.AXValueGetValue(
            position, self._accessibility.kAXValueCGPointType, None
        )
        _, extent = self._accessibility.AXValueGetValue(size, self._accessibility.kAXValueCGSizeType, None)
        return Rect(*map(int, (*corner, *extent)))
