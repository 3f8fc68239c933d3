"""Draws the panel's content. It is text and rules only, since boxed letters could be taken for a board."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass
from tkinter import font

from bot.views.overlay.content import Content, Line, Style
from solver.game.rules import ABSENT, CORRECT, PRESENT

_FAMILIES = ("Segoe UI", "Inter", "Noto Sans", "Cantarell", "Liberation Sans")
_LEAST_POINTS = 10
# In lines of body text, which makes the card follow the screen's DPI and the user's font size.
_NARROW, _WIDE = 12, 16.5
_PADDING, _LINE_GAP, _TAG_GAP = 1.0, 0.22, 0.45
_FACES = {
    Style.HEADLINE: (2.3, True),
    Style.TITLE: (1.7, True),
    Style.STRONG: (1.1, True),
    Style.BODY: (1.1, False),
    Style.SMALL: (0.92, False),
    Style.GOOD: (1.0, True),
    Style.WARNING: (1.0, True),
}
"""Each style's size, as a multiple of the system's, and whether it is bold."""


@dataclass(frozen=True)
class _Colours:
    paper: str
    rule: str
    text: str
    quiet: str
    accent: str
    warning: str
    absent: str

    def of(self, style: Style) -> str:
        if style in (Style.HEADLINE, Style.TITLE, Style.GOOD):
            return self.accent
        return {Style.SMALL: self.quiet, Style.WARNING: self.warning}.get(style, self.text)


_LIGHT = _Colours(
    "#ffffff",
    "#d9dce1",
    text="#1f2328",
    quiet="#5f6771",
    accent="#26794a",
    warning="#a66300",
    absent="#9198a1",
)
_DARK = _Colours(
    "#22252c",
    "#40454f",
    text="#f2f3f5",
    quiet="#a0a7b2",
    accent="#74d397",
    warning="#f0c45c",
    absent="#7d8590",
)


class Card:
    """Fills a window, from the top down."""

    def __init__(self, window: tk.Misc, on_click: Callable[[], None]) -> None:
        self._canvas = tk.Canvas(window, highlightthickness=0, borderwidth=0, takefocus=False)
        self._canvas.pack(fill="both", expand=True)
        self._canvas.bind("<Button-1>", lambda _: on_click())
        usual = font.Font(window, name="TkDefaultFont", exists=True).actual()
        installed = font.families(window)
        family = next((name for name in _FAMILIES if name in installed), usual["family"])
        points = max(usual["size"], _LEAST_POINTS)
        self._faces = {
            style: font.Font(
                window, family=family, size=round(points * size), weight="bold" if bold else "normal"
            )
            for style, (size, bold) in _FACES.items()
        }
        self.line_height = self._faces[Style.BODY].metrics("linespace")
        self._left = self._lines(_PADDING)
        self._right = self._bottom = 0
        self._colours = _LIGHT

    def draw(self, content: Content, *, dark: bool) -> tuple[int, int]:
        """Returns the size that the window needs."""
        self._colours = _DARK if dark else _LIGHT
        self._canvas.delete("all")
        self._canvas.configure(background=self._colours.paper)
        sections = list(filter(None, content.sections))
        widths = (self._least_width(line) for section in sections for line in section)
        self._right = self._left + max(self._lines(_WIDE if content.is_wide else _NARROW), *widths)
        self._bottom = self._lines(_PADDING - _LINE_GAP)
        for number, section in enumerate(sections):
            if number:
                self._draw_rule()
            for line in section:
                self._write(line)
        return self._draw_frame()

    def _least_width(self, line: Line) -> int:
        """Sentences are wrapped, but a word and its figure are not."""
        if " " in line.text and not line.figure:
            return 0
        parts = ((line.style, line.text), (Style.SMALL, line.tag), (Style.BODY, line.figure))
        return sum(self._faces[style].measure(text) + self._lines(_TAG_GAP) for style, text in parts if text)

    def _write(self, line: Line) -> None:
        face, colours = self._faces[line.style], self._colours
        top = self._bottom + self._lines(_LINE_GAP)
        base, x = top + face.metrics("ascent"), self._left
        by_mark = {CORRECT: colours.accent, PRESENT: colours.warning, ABSENT: colours.absent}
        pieces = zip(line.text, map(by_mark.__getitem__, line.marks), strict=False)
        for text, colour in pieces if line.marks else [(line.text, colours.of(line.style))]:
            item = self._canvas.create_text(
                x, top, anchor="nw", text=text, font=face, fill=colour, width=self._right - self._left
            )
            x, self._bottom = x + face.measure(text), self._canvas.bbox(item)[3]
        self._beside(line.tag, Style.SMALL, x + self._lines(_TAG_GAP), base)
        self._beside(
            line.figure, Style.BODY, self._right - self._faces[Style.BODY].measure(line.figure), base
        )

    def _beside(self, text: str, style: Style, x: int, base: int) -> None:
        face = self._faces[style]
        colour = self._colours.of(style)
        self._canvas.create_text(
            x, base - face.metrics("ascent"), anchor="nw", text=text, font=face, fill=colour
        )

    def _draw_rule(self) -> None:
        y = self._bottom + self._lines(0.6)
        self._canvas.create_line(self._left, y, self._right, y, fill=self._colours.rule)
        self._bottom = y + self._lines(0.6 - _LINE_GAP)

    def _draw_frame(self) -> tuple[int, int]:
        width, height = self._right + self._left, self._bottom + round(0.85 * self._left)
        self._canvas.create_rectangle(0, 0, width - 1, height - 1, outline=self._colours.rule)
        self._canvas.create_rectangle(0, 0, width, self.line_height // 5, fill=self._colours.accent, width=0)
        return width, height

    def _lines(self, count: float) -> int:
        return round(count * self.line_height)
