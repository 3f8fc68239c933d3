"""Answers the machine's requests, and puts each Scene together."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from bot.desktop.geometry import Point, Rect, in_corner
from bot.desktop.interface import Desktop, NoWindow, WindowId
from bot.interpret import Reading
from bot.loop import timing
from bot.loop.scene import requests as looks
from bot.loop.scene.model import Calm, Desk, Find, News, Page, Scene, ScreenKeys, TextBox, UserClick
from bot.loop.scene.sight import Sight


class Eyes(Protocol):
    """Capture and vision. Each method is described by the request of its name in `actions`."""

    def survey(self, *, is_urgent: bool, trims: bool) -> tuple[Find, ...] | None: ...

    def search(self, word: str, *, is_urgent: bool) -> tuple[Sight, ...]: ...

    def follow(self, sight: Sight | None, window: WindowId) -> None: ...

    def look(self) -> Sight | None:
        """The followed boards now. It is the same object for as long as their pixels stay the same."""

    def read_rows(self, first: int) -> Reading: ...

    def read_pages(self, window: WindowId | None, *, is_urgent: bool) -> tuple[Page, ...] | None: ...

    def find_keys(self) -> ScreenKeys: ...

    def read_box(self, box: TextBox, word: str) -> str: ...

    def mark(self) -> None: ...

    def compare(self, explained: tuple[Rect, ...]) -> News: ...

    def lay_slots(self, letters: tuple[Rect, ...]) -> None: ...

    def use_language(self, lang: str) -> None: ...


class Observer:
    def __init__(self, desktop: Desktop, eyes: Eyes, now: Callable[[], float]) -> None:
        self._desktop = desktop
        self._eyes = eyes
        self._now = now
        self._window: WindowId = NoWindow.NONE
        self._heard, self._heard_at, self._heard_elsewhere = 0, float("-inf"), 0
        self._focused: WindowId = NoWindow.NONE
        self._click: UserClick | None = None
        self._compared = "", now()
        self._last: Sight | None = None
        self._steady_like: Sight | None = None
        self._still_since = self._steady_since = self._painted_since = now()

    def observe(self, requests: Sequence[looks.Request]) -> Scene:
        """The slow requests come first, so that the boards and the desk are the freshest part."""
        answers: dict[str, Any] = {}
        for request in requests:
            # A request that is put off must not undo the answer to an urgent one.
            answers |= {name: value for name, value in self._answer(request).items() if value is not None}
        sight = self._eyes.look()
        now = self._now()
        if sight is not None:
            answers["calm"] = self._calm(sight, now)
            answers["is_on_top"] = self._desktop.window_at(sight.safe_spot) == self._window
            answers["has_room_below"] = has_room_below(self._desktop, self._window, sight)
            # These two must be no older than the sight.
            for request in requests:
                if isinstance(request, looks.ReadRows) and sight.boards:
                    answers["reading"] = request.first, self._eyes.read_rows(request.first)
                elif isinstance(request, looks.Compare) and (request.is_urgent or self._is_due(sight, now)):
                    answers["news"] = self._eyes.compare(request.explained)
                    self._compared = sight.letters, now
        return Scene(self.desk(), now, sight, **answers)

    def desk(self) -> Desk:
        desktop = self._desktop
        pointer, is_held, focused = desktop.pointer(), desktop.is_anything_held(), desktop.focused()
        for heard in desktop.user_input():
            self._heard, self._heard_at = self._heard + 1, self._now()
            if heard.click is not None:
                self._click = UserClick(self._heard, heard.click, desktop.window_at(heard.click))
        if focused != self._focused:
            self._focused, self._heard_elsewhere = focused, self._heard
        is_in_corner = pointer is not None and in_corner(pointer, desktop.monitors)
        heard_so_far = self._heard, self._heard_at, self._click, self._heard_elsewhere
        return Desk(focused, pointer, is_in_corner, is_held, desktop.hears_user, *heard_so_far)

    def _answer(self, request: looks.Request) -> dict[str, Any]:
        eyes = self._eyes
        match request:
            case looks.Survey(is_urgent, trims):
                return {"finds": eyes.survey(is_urgent=is_urgent, trims=trims)}
            case looks.Search(is_urgent, word):
                return {"rivals": eyes.search(word, is_urgent=is_urgent)}
            case looks.ReadPages(window, is_urgent):
                return {"pages": eyes.read_pages(window, is_urgent=is_urgent)}
            case looks.FindKeys():
                return {"keys": eyes.find_keys()}
            case looks.ReadBox(box, word):
                return {"box_text": eyes.read_box(box, word)}
            case looks.Mark():
                eyes.mark()
            case looks.LaySlots(letters):
                eyes.lay_slots(letters)
            case looks.UseLanguage(lang):
                eyes.use_language(lang)
            case looks.Follow(sight, window):
                eyes.follow(sight, window)
                self._window = window
        return {}

    def _is_due(self, sight: Sight, now: float) -> bool:
        letters, then = self._compared
        return sight.letters != letters or now - then >= timing.REVEAL_POLL

    def _calm(self, sight: Sight, now: float) -> Calm:
        if sight is not self._last:
            if self._last is None or sight.fills != self._last.fills:
                self._painted_since = now
            self._last, self._still_since = sight, now
            if self._steady_like is None or not sight.resembles(self._steady_like):
                self._steady_like, self._steady_since = sight, now
        return Calm(now - self._still_since, now - self._steady_since, now - self._painted_since)


def has_room_below(desktop: Desktop, window: WindowId, sight: Sight) -> bool:
    """Whether another row would be in view, if the game had one."""
    below = Point(sight.rect.centre.x, sight.rect.bottom + sight.row_height)
    return sight.monitor.contains(below) and desktop.window_at(below) == window
