"""Draws the panel's content. It is text and rules only, since boxed letters could be taken for a board."""

import tkinter as tk
from dataclasses import dataclass
from tkinter import font

from bot.overlay.content import Content
from bot.render import words_left
from solver.position import Choice

_FAMILIES = ("Segoe UI", "Inter", "Noto Sans", "Cantarell", "Liberation Sans")
_LEAST_POINTS = 10
# In lines of body text, which makes the card follow the screen's DPI and the user's font size.
_LEAST_WIDTH = 10.5
_PADDING = 1.0


@dataclass(frozen=True)
class _Colours:
    paper: str
    rule: str
    text: str
    quiet: str
    accent: str


_LIGHT = _Colours(paper="#ffffff", rule="#d9dce1", text="#1f2328", quiet="#656d76", accent="#26794a")
_DARK = _Colours(paper="#22252c", rule="#40454f", text="#f2f3f5", quiet="#a0a7b2", accent="#74d397")


class Card:
    """Fills a window, from the top down."""

    def __init__(self, window: tk.Misc) -> None:
        self._canvas = tk.Canvas(window, highlightthickness=0, borderwidth=0, takefocus=False)
        self._canvas.pack(fill="both", expand=True)
        usual = font.Font(window, name="TkDefaultFont", exists=True).actual()
        installed = font.families(window)
        family = next((name for name in _FAMILIES if name in installed), usual["family"])
        points = max(usual["size"], _LEAST_POINTS)
        self._small = font.Font(window, family=family, size=round(points * 0.9))
        self._body = font.Font(window, family=family, size=round(points * 1.1))
        self._strong = font.Font(window, family=family, size=round(points * 1.1), weight="bold")
        self._large = font.Font(window, family=family, size=round(points * 2.3), weight="bold")
        self.line_height = self._body.metrics("linespace")
        self._left = round(_PADDING * self.line_height)
        self._right = self._bottom = 0
        self._colours = _LIGHT

    def draw(self, content: Content, *, dark: bool) -> tuple[int, int]:
        """Returns the size that the window needs."""
        self._colours = _DARK if dark else _LIGHT
        self._canvas.delete("all")
        self._canvas.configure(background=self._colours.paper)
        headline = self._large.measure(content.best.word.upper()) if content.best else 0
        self._right = self._left + max(round(_LEAST_WIDTH * self.line_height), headline)
        self._bottom = 0
        self._write(
            "wordlebot suggests" if content.best else "wordlebot", self._small, self._colours.quiet, 1
        )
        if content.best:
            self._draw_guesses(content.best, content.alternatives)
        if content.remaining:
            self._draw_count(content)
        if content.note:
            self._write(content.note, self._strong, self._colours.accent, 0.4)
        return self._draw_frame()

    def _draw_guesses(self, best: Choice, alternatives: tuple[Choice, ...]) -> None:
        self._write(best.word.upper(), self._large, self._colours.accent, 0.1)
        self._write(f"{best.expected_guesses:.2f} guesses expected", self._body, self._colours.text)
        # Rounded down, so that a likely win is never called certain.
        if percent := int(round(100 * best.win_chance, 4)):
            self._write(f"{percent}% to win now", self._small, self._colours.quiet, 0.15)
        self._draw_rule()
        for choice in alternatives:
            self._write(choice.word.upper(), self._strong, self._colours.text, 0.25)
            figure = f"{choice.expected_guesses:.2f}"
            self._canvas.create_text(
                self._right, self._bottom, anchor="se", text=figure, font=self._body, fill=self._colours.quiet
            )
        if alternatives:
            self._draw_rule()

    def _draw_count(self, content: Content) -> None:
        count, _, rest = words_left(content.likely, content.remaining).partition(", ")
        if content.best:
            self._write(count, self._body, self._colours.text, 0.25)
        else:
            number, _, noun = count.partition(" ")
            self._write(number, self._large, self._colours.accent, 0.1)
            self._write(noun, self._body, self._colours.text)
        if rest:
            self._write(rest, self._small, self._colours.quiet, 0.15)

    def _write(self, text: str, face: font.Font, colour: str, lines_above: float = 0) -> None:
        top = self._bottom + round(lines_above * self.line_height)
        item = self._canvas.create_text(
            self._left, top, anchor="nw", text=text, font=face, fill=colour, width=self._right - self._left
        )
        self._bottom = self._canvas.bbox(item)[3]

    def _draw_rule(self) -> None:
        y = self._bottom + round(0.65 * self.line_height)
        self._canvas.create_line(self._left, y, self._right, y, fill=self._colours.rule)
        self._bottom = y + round(0.4 * self.line_height)

    def _draw_frame(self) -> tuple[int, int]:
        width, height = self._right + self._left, self._bottom + round(0.85 * self._left)
        self._canvas.create_rectangle(0, 0, width - 1, height - 1, outline=self._colours.rule)
        self._canvas.create_rectangle(0, 0, width, self.line_height // 5, fill=self._colours.accent, width=0)
        return width, height
