"""Reads what the real windows show besides their boards, and puts it in desktop coordinates."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.interface import Desktop, NoWindow, WindowId, WindowInfo
from bot.interpret.pages import Move, PageReader
from bot.interpret.pages import Page as PageInPixels
from bot.interpret.pages import TextBox as BoxInPixels
from bot.loop.scene.effort import Effort
from bot.loop.scene.model import Button, Offer, Page, TextBox
from vision.geometry import Box, Pixels
from vision.slots.model import Colour
from vision.slots.paint import usual_colour

_EFFORT = 0.025
_PROBES = 7
"""Windows are found by asking what lies at this many points across and down."""
# A caret changes a smaller share of a window's pixels, and a button that is still there of its own.
_SAME_PAGE = 0.0002
_SAME_BUTTON = 0.02
_NOISE = 24
_SIDE_SHARE = 0.1
_BARE = 24  # In desktop units.


class Pages:
    def __init__(
        self,
        desktop: Desktop,
        areas: tuple[Rect, ...],
        reader: PageReader,
        now: Callable[[], float],
        *,
        is_pointed_out: bool,
    ) -> None:
        self._desktop = desktop
        self._areas = areas
        self._reader = reader
        self._effort = Effort(now, _EFFORT)
        self._is_pointed_out = is_pointed_out
        self._known: dict[tuple[WindowId, Rect], tuple[Frame, PageInPixels]] = {}

    def read(
        self, window: WindowId | None, boards: Sequence[tuple[WindowId, Rect]], *, is_urgent: bool
    ) -> tuple[Page, ...] | None:
        """`boards` are those seen last, each with its window."""

        def read_all() -> tuple[Page, ...]:
            places = list(self._places(window, boards))
            self._known = {key: value for key, value in self._known.items() if key in [p[:2] for p in places]}
            return tuple(
                self._page(*place, [r for w, r in boards if w == place[0]], is_urgent) for place in places
            )

        return self._effort.attempt(read_all, is_urgent=is_urgent)

    def _places(
        self, only: WindowId | None, boards: Sequence[tuple[WindowId, Rect]]
    ) -> Iterator[tuple[WindowId, Rect, WindowInfo | None]]:
        """The windows worth reading. Where the system names none, each area stands for one."""
        for area in self._areas:
            with_boards = [window for window, rect in boards if rect.overlap(area).area]
            windows = [only] if only is not None else dict.fromkeys((*with_boards, *self._windows_in(area)))
            for window in windows:
                info = self._desktop.describe(window)
                rect = area.overlap(info.rect) if info else area
                if window is NoWindow.UNKNOWN:
                    is_wanted = only is None or bool(with_boards) or not boards
                else:
                    is_wanted = self._may_hold_a_game(info, is_known=window in (only, *with_boards))
                if is_wanted and rect.area:
                    yield window, rect, info

    def _windows_in(self, area: Rect) -> Iterator[WindowId]:
        steps = [(n + 0.5) / _PROBES for n in range(_PROBES)]
        points = (
            Point(area.x + int(a * area.width), area.y + int(b * area.height)) for a in steps for b in steps
        )
        return map(self._desktop.window_at, points)

    def _may_hold_a_game(self, info: WindowInfo | None, *, is_known: bool) -> bool:
        return info is not None and (
            is_known or self._is_pointed_out or self._reader.is_browser(info.program, info.title)
        )

    def _page(
        self, window: WindowId, rect: Rect, info: WindowInfo | None, boards: list[Rect], is_urgent: bool
    ) -> Page:
        frame = self._desktop.grab(rect)
        known = self._known.get((window, rect))
        if known is None or _changed_share(frame, known[0]) > (0 if is_urgent else _SAME_PAGE):
            known = frame, self._reader.read(frame.pixels, [frame.to_pixels(board) for board in boards])
            self._known[window, rect] = known
        frame, found = known
        title, program = (info.title, info.program) if info else ("", "")
        telling = _telling_title(title, found)

        def button(move: Move) -> Button:
            slide = found.words if move.kind == "slide" else ()
            return Button(move.label, frame.to_desktop(move.box).centre, move.kind == "choice", slide)

        # Reading takes a moment, in which the page may have moved on.
        fresh = self._desktop.grab(rect)

        def is_still_there(move: Move) -> bool:
            old, new = (replace(one, pixels=move.box.crop(one.pixels)) for one in (frame, fresh))
            return _changed_share(old, new) <= _SAME_BUTTON

        def buttons(moves: Sequence[Move]) -> tuple[Button, ...]:
            return tuple(map(button, filter(is_still_there, moves)))

        def text_box(box: BoxInPixels) -> TextBox:
            submit = frame.to_desktop(box.submit.box).centre if box.submit else None
            return TextBox(
                frame.to_desktop(box.box), box.is_empty, submit, box.claim, _on_desktop(frame, box.icon)
            )

        return Page(
            window,
            frame.to_desktop(found.content),
            title,
            is_browser=self._reader.is_browser(program, title) if info else found.has_toolbar,
            is_workplace=self._reader.is_workplace(program, title),
            names_a_game=found.names_a_game
            or self._reader.is_game_title(title)
            or self._reader.leads_to_a_game(title, found),
            talks_of_guessing=found.talks_of_guessing,
            talks_of_words=found.talks_of_words,
            brief=found.brief,
            other_purpose=found.other_purpose or self._reader.other_purpose_in(telling),
            has_clues=found.has_clues,
            asides=tuple(map(frame.to_desktop, found.asides)),
            is_article=found.is_article or self._reader.is_article_title(telling),
            has_dialog=found.has_dialog,
            dialog=_on_desktop(frame, found.dialog),
            safe_buttons=buttons(found.moves),
            users_button=found.users_button,
            new_game=button(found.new_game) if found.new_game and is_still_there(found.new_game) else None,
            submits=buttons(found.submits),
            text_boxes=tuple(map(text_box, found.text_boxes)),
            undrawn_boxes=tuple(map(text_box, found.undrawn_boxes)),
            has_keyboard=found.has_keyboard,
            has_digit_pad=found.has_digit_pad,
            numbers=found.numbers,
            words=found.words,
            praise=found.praise,
            cheers=found.cheers,
            solved_in=found.solved_in,
            users_areas=tuple(map(frame.to_desktop, found.users_areas)),
            offers=tuple(
                Offer(frame.to_desktop(o.box), buttons(o.closing), o.users_button) for o in found.offers
            ),
            ends_a_game=found.ends_a_game,
            bare_spot=_bare_spot(frame, found.content),
            sides=_side_colours(found.content.crop(frame.pixels)) if found.has_toolbar else (),
        )


def _telling_title(title: str, page: PageInPixels) -> str:
    """A game of digits may well be named after a code, so there the title tells of no other purpose."""
    return "" if page.brief.sets_a_task and page.brief.family else title


def _bare_spot(frame: Frame, content: Box) -> Point | None:
    reach = round(_BARE * frame.scale)
    spots = (
        Box(x, content.y + content.height * down // 8, 0, 0).padded(reach)
        for down in (4, 5, 3, 6)
        for x in (content.x + reach + reach // 4, content.right - 2 * reach)
    )
    for spot in spots:
        if spot.overlap(content) == spot and np.ptp(spot.crop(frame.pixels), axis=(0, 1)).max() <= _NOISE:
            return frame.to_desktop(spot).centre
    return None


def _side_colours(page: Pixels) -> tuple[Colour, ...]:
    width = max(round(_SIDE_SHARE * page.shape[1]), 1)
    return tuple(usual_colour(side[::8, ::8]) for side in (page[:, :width], page[:, -width:]))


def _on_desktop(frame: Frame, box: Box | None) -> Rect | None:
    return frame.to_desktop(box) if box else None


def _changed_share(one: Frame, other: Frame) -> float:
    if one.pixels.shape != other.pixels.shape or not one.pixels.size:
        return 1.0
    return float(np.count_nonzero(cv2.absdiff(one.pixels, other.pixels) > _NOISE) / one.pixels.size)
