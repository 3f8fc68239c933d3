"""Boards and keyboards, drawn for the tests."""

from dataclasses import dataclass, replace
from string import ascii_lowercase

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from solver.game.rules import score
from vision.geometry import Box

ALPHABET = ascii_lowercase
GREEN, YELLOW, GREY = "#4c9f50", "#d4ad2e", "#74787a"
_FINE = 2  # Drawn larger and then shrunk, for smooth edges.


@dataclass(frozen=True)
class Theme:
    width: int = 56
    height: int = 56
    gap: int = 6
    radius: int = 0
    page: str = "#ffffff"
    text: str = "#1a1a1a"
    empty: str = "outline"
    """outline, flat, bracket, dashed or bar."""
    line: str = "#cfd2d6"
    fills: tuple[str | None, ...] = (GREY, YELLOW, GREEN)
    """Absent, present and correct. None leaves the tile unfilled."""
    borders: tuple[str | None, ...] = (None, None, None)
    active_scale: float = 1


PLAIN = Theme()
DARK = Theme(page="#131314", text="#f4f4f4", line="#3b3b3d", fills=("#3b3b3d", YELLOW, GREEN))


class Page:
    def __init__(self, width=620, height=640, theme=PLAIN):
        self.theme = theme
        self._image = Image.new("RGB", (width * _FINE, height * _FINE), theme.page)
        self._draw = ImageDraw.Draw(self._image)

    @property
    def pixels(self):
        return cv2.cvtColor(np.asarray(self._image.reduce(_FINE)), cv2.COLOR_RGB2BGR)

    def board(self, guesses=(), answer="crane", typed="", rows=6, at=(150, 40)):
        """Draw a game, and return the box of each tile by row."""
        theme, (left, y), boxes = self.theme, at, []
        span = len(answer) * (theme.width + theme.gap)
        for number in range(rows):
            scale = theme.active_scale if number == len(guesses) else 1
            width, height = round(theme.width * scale), round(theme.height * scale)
            x = left + (span - len(answer) * (width + theme.gap)) // 2
            row = [Box(x + n * (width + theme.gap), y, width, height) for n in range(len(answer))]
            if number < len(guesses):
                self.scored_row(row, guesses[number], score(guesses[number], answer))
            elif theme.empty == "bar" and number > len(guesses):
                self.panel(row[0].union(row[-1]), theme.line)
            else:
                self._open_row(row, typed if number == len(guesses) else "")
            boxes.append(row)
            y += height + theme.gap
        return boxes

    def scored_row(self, boxes, word, feedback):
        for box, letter, mark in zip(boxes, word, feedback, strict=False):
            fill, border = (colours["BYG".index(mark)] for colours in (self.theme.fills, self.theme.borders))
            self.panel(box, fill, border)
            self.label(box, letter.upper(), "#ffffff" if fill else self.theme.text)

    def keyboard(self, left="ENTER", right="DEL", painted="", top=450):
        """Draw a keyboard, and return the box of each key. `painted` keys are shown as absent."""
        boxes = {}
        for number, caps in enumerate(["qwertyuiop", "asdfghjkl", [left, *"zxcvbnm", right]]):
            widths = [44 if len(cap) == 1 else 70 for cap in caps]
            x = (self._image.width // _FINE - sum(widths) - 6 * len(caps)) // 2
            for cap, width in zip(caps, widths, strict=True):
                box = boxes[cap] = Box(x, top + 58 * number, width, 52)
                self.panel(box, GREY if cap in painted else "#d3d6da")
                self._cap(box, cap, "#ffffff" if cap in painted else "#111111")
                x += width + 6
        return boxes

    def panel(self, box, fill, border=None):
        corners = [_FINE * box.x, _FINE * box.y, _FINE * box.right - 1, _FINE * box.bottom - 1]
        width = _FINE * (2 if self.theme.gap and box.height > 30 else 1)
        self._draw.rounded_rectangle(corners, _FINE * self.theme.radius, fill, border, width)

    def label(self, box, text, colour, share=0.56):
        font = ImageFont.load_default(round(_FINE * share * box.height))
        centre = (_FINE * (box.x + box.width / 2), _FINE * (box.y + box.height / 2))
        self._draw.text(centre, text, colour, font, "mm", stroke_width=int(box.height * share > 20))

    def _cap(self, box, cap, colour):
        if cap not in _ICONS:
            self.label(box, cap.upper(), colour, 0.36 if len(cap) == 1 else 0.27)
        for stroke in _ICONS.get(cap, ()):
            points = [(_FINE * (box.centre[0] + x), _FINE * (box.centre[1] + y)) for x, y in stroke]
            self._draw.line(points, colour, 2 * _FINE, "curve")

    def _open_row(self, boxes, typed):
        theme = self.theme
        for place, box in enumerate(boxes):
            if theme.empty in ("flat", "bar"):
                self.panel(box, theme.line)
            elif place < len(typed):
                self.panel(box, None, "#878a8c")
            else:
                self.panel(box, None, theme.line)
                for cut in _cuts(theme.empty, box):
                    self.panel(cut, theme.page)
            self.label(box, typed[place : place + 1].upper(), theme.text)


_ICONS = {
    "tag": [[(-12, 0), (-5, -8), (12, -8), (12, 8), (-5, 8), (-12, 0)], [(0, -3), (6, 3)], [(0, 3), (6, -3)]],
    "left arrow": [[(10, 0), (-10, 0)], [(-3, -7), (-10, 0), (-3, 7)]],
    "bent arrow": [[(10, -9), (10, 3), (-10, 3)], [(-5, -2), (-10, 3), (-5, 8)]],
    "tick": [[(-9, 0), (-3, 7), (9, -8)]],
}


def _cuts(empty, box):
    if empty == "bracket":
        return [box._replace(height=box.height * 4 // 5)]
    steps = range(4, box.width - 4, 9) if empty == "dashed" else ()
    return [
        cut
        for n in steps
        for cut in (box._replace(x=box.x + n, width=3), box._replace(y=box.y + n, height=3))
    ]


def drawn(guesses=(), answer="crane", typed="", theme=PLAIN, **changes):
    """A page that holds just one board."""
    theme = replace(theme, **changes)
    page = Page(len(answer) * (theme.width + theme.gap) + 300, 6 * (theme.height + theme.gap) + 120, theme)
    page.board(guesses, answer, typed)
    return page.pixels


def squashed(pixels, box, share):
    """The image with one tile part of the way through a flip."""
    result, height = pixels.copy(), round(box.height * share)
    box.crop(result)[:] = pixels[0, 0]
    if height:
        inner = Box(box.x, box.y + (box.height - height) // 2, box.width, height)
        inner.crop(result)[:] = cv2.resize(
            box.crop(pixels), (box.width, height), interpolation=cv2.INTER_AREA
        )
    return result


def as_jpeg(pixels, quality):
    return cv2.imdecode(
        cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_COLOR
    )
