"""The panel: a card of advice in a window that follows the board."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.desktop.geometry import Rect
from bot.overlay.content import Content
from bot.overlay.placement import place
from bot.overlay.window import hide_window, open_window, show_window

_MARGIN_LINES = 2


class Panel:
    """Raises StoppedError if no window can be shown. Use it from one thread, on macOS the main one."""

    def __init__(self, theme: Literal["auto", "light", "dark"] = "auto") -> None:
        self._window = open_window()
        # This imports tkinter, which is only now known to be there.
        from bot.overlay.card import Card

        self._card = Card(self._window)
        self._theme = theme
        self._rect: Rect | None = None
        self._request: object = None
        self._closed = False

    @property
    def rect(self) -> Rect | None:
        """Where it is on the desktop, or None while it is hidden."""
        return self._rect

    def show(
        self, content: Content, board: Rect, monitor: Rect, dark_page: bool, avoid: Sequence[Rect] = ()
    ) -> None:
        """Show it beside the board and clear of `avoid`. Repeating a call costs nothing.

        Short of room it leaves out the alternatives, and failing that it hides.
        """
        dark = dark_page if self._theme == "auto" else self._theme == "dark"
        request = (content, board, monitor, dark, tuple(avoid))
        if request == self._request:
            return
        for version in (content, replace(content, alternatives=())):
            size = self._card.draw(version, dark=dark)
            if rect := place(size, board, monitor, avoid, _MARGIN_LINES * self._card.line_height):
                self._move_to(rect)
                break
        else:
            self.hide()
        self._request = request

    def hide(self) -> None:
        self._rect = self._request = None
        hide_window(self._window)
        self.pump()

    def pump(self) -> None:
        """Handle the window's pending events, without waiting for any."""
        self._window.update()

    def close(self) -> None:
        if not self._closed:
            self._closed, self._rect = True, None
            self._window.master.destroy()

    def _move_to(self, rect: Rect) -> None:
        show_window(self._window, rect)
        self._rect = rect
        self.pump()
