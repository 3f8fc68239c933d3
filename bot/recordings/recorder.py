"""Records a run by standing between the loop and the desktop. Only the game's window is ever kept."""

import platform
from collections.abc import Callable
from dataclasses import astuple
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.interface import Desktop, Hands, NoWindow, UserInput, WindowId, WindowInfo
from bot.loop.events import End, Event, Notice, as_json
from bot.recordings.log import FORMAT, Log, Record
from vision.geometry import Box, Pixels

_PROBES = (0.02, 0.2, 0.4, 0.6, 0.8, 0.98)
_FRAME = 40
"""What another window's title bar and shadow may add to it, in desktop units."""


class Recorder:
    """A desktop that notes what it shows of the game, and what is sent to it."""

    def __init__(
        self, folder: Path, desktop: Desktop, header: Record, region: Rect | None, now: Callable[[], float]
    ) -> None:
        self._desktop, self._region, self._now = desktop, region, now
        self._log, self._start = Log(folder), now()
        self._window: WindowId | None = None
        self._info: WindowInfo | None = None
        self._canvas: Frame | None = None
        self._looked_at: dict[Rect, float] = {}
        self._noted_at = 0.0
        self._had_focus: bool | None = None
        self.hands = _Hands(self, desktop.hands) if desktop.hands else None
        about = {
            "version": version("wordlebot"),
            "system": platform.platform(),
            "monitors": list(map(astuple, desktop.monitors)),
            "hears_user": desktop.hears_user,
        }
        self._log.add({"event": "recording", "format": FORMAT, **about, **header})
        if region:
            self.admit(desktop.window_at(region.centre), region)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._desktop, name)

    def admit(self, window: WindowId, around: Rect | None = None) -> None:
        """Take this for the game's window. Where the system tells none apart, only `around` is kept."""
        info = self._desktop.describe(window)
        rect = self._region or (info.rect if info else around)
        if rect is None or (self._canvas and (window, info) == (self._window, self._info) and info):
            return
        rect = max((rect.overlap(monitor) for monitor in self._desktop.monitors), key=lambda part: part.area)
        if not rect.area or (self._canvas and not info and self._canvas.rect.overlap(rect) == rect):
            return
        frame = self._desktop.grab(rect)
        self._window, self._info, self._canvas = window, info, Frame(np.zeros_like(frame.pixels), rect)
        about = {"title": info.title, "program": info.program, "whole": astuple(info.rect)} if info else {}
        self._note({"event": "window", "rect": astuple(rect), "scale": frame.scale, **about}, self._noted_at)
        self._keep(frame)
        self._note_focus(self._desktop.focused(), self._noted_at)

    def tell(self, event: Event, boards: Pixels | None) -> None:
        record = {"event": "notice", "text": event.text} if isinstance(event, Notice) else as_json(event)
        if boards is None and isinstance(event, End) and self._canvas:
            boards = self._canvas.pixels
        if record is not None:
            self._log.add(record | {"seconds": round(self._seconds(), 3)}, boards)
        if isinstance(event, End):
            self._log.spent = 0

    def grab(self, rect: Rect) -> Frame:
        frame = self._desktop.grab(rect)
        self._keep(frame)
        return frame

    def focused(self) -> WindowId:
        window = self._desktop.focused()
        self._note_focus(window, self._seconds())
        return window

    def user_input(self) -> tuple[UserInput, ...]:
        """That the user did something is kept, since the loop gives way to them; never what they typed."""
        heard = self._desktop.user_input()
        for each in heard:
            is_ours = each.click is not None and self._desktop.window_at(each.click) == self._window
            click = {} if each.click is None else {"click": astuple(each.click) if is_ours else None}
            self._note({"event": "user", **click}, self._seconds())
        return heard

    def sending(self, what: Record, window: WindowId) -> None:
        if not isinstance(window, NoWindow):
            self.admit(window)
        self._note({"event": "input", **what}, self._seconds())

    def _seconds(self) -> float:
        return self._now() - self._start

    def _note(self, record: Record, seconds: float, pixels: Pixels | None = None) -> None:
        self._noted_at = max(seconds, self._noted_at)
        self._log.add(record | {"seconds": round(self._noted_at, 3)}, pixels)

    def _note_focus(self, window: WindowId, seconds: float) -> None:
        if self._info and (window == self._window) != self._had_focus:
            self._had_focus = window == self._window
            self._note({"event": "focus", "ours": self._had_focus}, seconds)

    def _keep(self, frame: Frame) -> None:
        """A change is dated to just after the last look at that place, when it may have happened."""
        canvas = self._canvas
        if canvas is None or not (rect := canvas.rect.overlap(frame.rect)).area:
            return
        since, self._looked_at[frame.rect] = self._looked_at.get(frame.rect, 0), self._seconds()
        place = canvas.to_pixels(rect)
        old, new = place.crop(canvas.pixels), frame.to_pixels(rect).crop(frame.pixels)
        if old.shape != new.shape or np.array_equal(old, new) or not self._is_the_games_tab():
            return
        new = self._without_others(Frame(new.copy(), rect))
        box = Box(*cv2.boundingRect(cv2.absdiff(old, new).max(axis=2)))
        if box.area:
            old[:] = new
            self._note({"event": "patch", "at": [place.x + box.x, place.y + box.y]}, since, box.crop(new))

    def _is_the_games_tab(self) -> bool:
        info = self._info and self._window is not None and self._desktop.describe(self._window)
        return self._info is None or bool(
            info and (info.title, info.rect) == (self._info.title, self._info.rect)
        )

    def _without_others(self, frame: Frame) -> Pixels:
        """With black for any window that lies over the game's."""
        rect = frame.rect
        points = (
            Point(rect.x + int(across * rect.width), rect.y + int(down * rect.height))
            for across, down in product(_PROBES, repeat=2)
        )
        others = (
            {self._desktop.window_at(point) for point in points} - {self._window} if self._info else set()
        )
        for other in others:
            info = self._desktop.describe(other)
            frame.to_pixels(info.rect.padded(_FRAME).overlap(rect) if info else rect).crop(frame.pixels)[
                :
            ] = 0
        return frame.pixels


class _Hands:
    def __init__(self, recorder: Recorder, hands: Hands) -> None:
        self._recorder, self._hands = recorder, hands
        self.can_type, self.point_at = hands.can_type, hands.point_at

    def press(self, key: str) -> None:
        self._recorder.sending({"key": key}, NoWindow.NONE if len(key) == 1 else self._recorder.focused())
        self._hands.press(key)

    def click(self, point: Point) -> None:
        self._recorder.sending({"click": astuple(point)}, self._recorder.window_at(point))
        self._hands.click(point)

    def scroll(self, point: Point, notches: int, *, is_sideways: bool = False) -> None:
        sent = {"scroll_sideways" if is_sideways else "scroll": notches}
        self._recorder.sending(sent, self._recorder.window_at(point))
        self._hands.scroll(point, notches, is_sideways=is_sideways)

    def activate(self, window: WindowId) -> None:
        self._recorder.sending({"activate": True}, window)
        self._hands.activate(window)
