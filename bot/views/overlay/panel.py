"""The panel: a card of advice in a window that follows the board."""

from collections.abc import Sequence
from typing import Literal

from bot.desktop.geometry import Rect
from bot.desktop.xwayland import carried, counterpart, xwayland_monitors
from bot.views.overlay.content import Content
from bot.views.overlay.placement import place
from bot.views.overlay.window import hide_window, open_window, show_window

_MARGIN_LINES = 2


class Panel:
    """Raises StoppedError if no window can be shown. Use it from one thread, on macOS the main one."""

    def __init__(self, theme: Literal["auto", "light", "dark"] = "auto") -> None:
        self._window = open_window()
        # This imports tkinter, which is only now known to be there.
        from bot.views.overlay.card import Card

        self._card = Card(self._window, self._count_click)
        self._xwayland = xwayland_monitors()
        self._clicks = 0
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

        Short of room it leaves out the optional lines, and failing that it hides.
        """
        dark = self._is_dark(dark_page)
        request = (content, board, monitor, dark, tuple(avoid))
        if request == self._request:
            return
        monitor, board, *avoid = self._for_tk(monitor, board, *avoid)
        for version in (content, content.shortened()):
            size = self._card.draw(version, dark=dark)
            if rect := place(size, board, monitor, avoid, _MARGIN_LINES * self._card.line_height):
                self._move_to(rect)
                break
        else:
            self.hide()
        self._request = request

    def insist(self, content: Content, boards: Sequence[Rect], monitor: Rect, dark_page: bool) -> None:
        """Show it beside the first of `boards` that leaves room; else shortened; else in a corner."""
        self._request = None
        monitor, *boards = self._for_tk(monitor, *boards)
        for version in (content, content.shortened()):
            width, height = self._card.draw(version, dark=self._is_dark(dark_page))
            for board in boards:
                if rect := place((width, height), board, monitor, margin=self._card.line_height):
                    self._move_to(rect)
                    return
        self._move_to(Rect(monitor.right - width, monitor.y, width, height))

    def take_clicks(self) -> int:
        """How often it was clicked since the last call."""
        self.pump()
        clicks, self._clicks = self._clicks, 0
        return clicks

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

    def _count_click(self) -> None:
        self._clicks += 1

    def _for_tk(self, monitor: Rect, *on_it: Rect) -> list[Rect]:
        target = counterpart(monitor, self._xwayland)
        return [target, *(carried(rect, monitor, target) for rect in on_it)]

    def _is_dark(self, dark_page: bool) -> bool:
        return dark_page if self._theme == "auto" else self._theme == "dark"

    def _move_to(self, rect: Rect) -> None:
        show_window(self._window, rect)
        self._rect = rect
        self.pump()
