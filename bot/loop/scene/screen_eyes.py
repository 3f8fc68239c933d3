"""The observer's eyes on a real desktop."""

from collections.abc import Callable, Mapping

from bot.desktop.geometry import Rect
from bot.desktop.interface import BACKSPACE, ENTER, Desktop, WindowId
from bot.interpret import Reading
from bot.interpret.pages import PageReader
from bot.loop.scene.boards import Boards
from bot.loop.scene.model import Find, News, Page, ScreenKeys, TextBox
from bot.loop.scene.pages import Pages
from bot.loop.scene.sight import Sight
from bot.loop.scene.witness import Paint, Witness
from bot.loop.settings import Knowledge, Settings
from vision.geometry import Box, Pixels
from vision.keys.keyboard import find_keyboard, keyboard_letters

_BOX_MARGIN = 8


class ScreenEyes:
    def __init__(
        self,
        desktop: Desktop,
        areas: tuple[Rect, ...],
        settings: Settings,
        knowledge: Knowledge,
        page_reader: PageReader,
        now: Callable[[], float],
        on_game: Callable[[WindowId, Rect | None], None] = lambda *_: None,
    ) -> None:
        """`on_game` hears of each window that shows a game or names one, with the boards' surroundings."""
        self._on_game = on_game
        self._desktop = desktop
        self._settings = settings
        self._page_reader = page_reader
        self._boards = Boards(desktop, areas, knowledge, settings.lang, now, page_reader.is_game_title)
        self._pages = Pages(desktop, areas, page_reader, now, is_pointed_out=settings.is_pointed_out)
        self._now = now
        self._witness, self._paint = Witness(), Paint()

    def survey(self, *, is_urgent: bool, trims: bool = False) -> tuple[Find, ...] | None:
        return self._boards.survey(is_urgent=is_urgent, trims=trims)

    def search(self, word: str, *, is_urgent: bool) -> tuple[Sight, ...]:
        return self._boards.search(word, is_urgent=is_urgent)

    def follow(self, sight: Sight | None, window: WindowId) -> None:
        self._boards.follow(sight, window)
        if sight is None:
            self._witness, self._paint = Witness(), Paint()
        else:
            self._on_game(window, sight.rect.padded(sight.row_height))

    def look(self) -> Sight | None:
        return self._boards.look()

    def read_rows(self, first: int) -> Reading:
        return self._boards.read(first)

    def lay_slots(self, letters: tuple[Rect, ...]) -> None:
        self._boards.lay_slots(letters)

    def use_language(self, lang: str) -> None:
        self._boards.use_language(lang)

    def read_pages(self, window: WindowId | None, *, is_urgent: bool) -> tuple[Page, ...] | None:
        boards = self._boards
        sights = (
            [(boards.window, boards.sight)] if boards.sight else [(f.window, f.sight) for f in boards.finds]
        )
        rects = [(owner, board.rect) for owner, sight in sights for board in sight.boards]
        pages = self._pages.read(window, rects, is_urgent=is_urgent)
        if not boards.sight and (
            named := next((p for p in pages or () if p.names_a_game and p.is_browser), None)
        ):
            self._on_game(named.window, None)
        return pages

    def find_keys(self) -> ScreenKeys:
        capture, sight = self._boards.capture, self._boards.sight
        assert sight is not None
        frame = self._desktop.grab(self._window_rect(sight))
        corner = frame.to_pixels(capture.frame.rect if capture else frame.rect)
        grids = tuple(grid.moved(corner.x, corner.y) for grid in capture.grids) if capture else ()
        found = find_keyboard(frame.pixels, grids, self._boards.reader.alphabet)
        boxes = {**found.keys, ENTER: found.enter, BACKSPACE: found.backspace} if found else {}
        spots = {key: frame.to_desktop(box).centre for key, box in boxes.items() if box is not None}
        rows = _rows_of(found.keys) if found else ()
        letters = keyboard_letters(frame.pixels, grids) if self._settings.detects_language else frozenset()
        fills = {letter: look.fill for letter, look in found.looks.items()} if found else {}
        return ScreenKeys(sight.rect, spots, letters, rows, self._desktop.caps_lock(), fills)

    def read_box(self, box: TextBox, word: str) -> str:
        assert self._boards.sight is not None
        frame = self._desktop.grab(
            box.rect.padded(_BOX_MARGIN).overlap(self._window_rect(self._boards.sight))
        )
        alphabet, icon = self._boards.reader.alphabet, frame.to_pixels(box.icon) if box.icon else None
        return self._page_reader.text_in(frame.pixels, frame.to_pixels(box.rect), alphabet, word, icon)

    def mark(self) -> None:
        self._witness.mark()
        self._paint.mark()

    def compare(self, explained: tuple[Rect, ...]) -> News:
        sight = self._boards.sight
        assert sight is not None
        rect = self._window_rect(sight)
        if not self._settings.has_hands:
            # The overlay lies beside the boards.
            rect = rect.overlap(Rect(sight.rect.x, rect.y, sight.rect.width, rect.height))
        frame = self._desktop.grab(rect)
        news = self._witness.news(frame, explained, sight.row_height, self._now())
        return news._replace(has_new_paint=self._boards.is_late and self._paint.has_grown(frame))

    def snapshot(self) -> Pixels | None:
        """The boards as last seen."""
        return self._boards.capture.frame.pixels if self._boards.capture else None

    def _window_rect(self, sight: Sight) -> Rect:
        info = self._desktop.describe(self._boards.window)
        return sight.monitor.overlap(info.rect.union(sight.rect)) if info else sight.monitor


def _rows_of(keys: Mapping[str, Box]) -> tuple[str, ...]:
    rows: dict[Box, list[str]] = {}
    for letter, box in sorted(keys.items(), key=lambda item: item[1].y):
        rows.setdefault(next((first for first in rows if box.centre[1] < first.bottom), box), []).append(
            letter
        )
    return tuple("".join(sorted(row, key=lambda letter: keys[letter].x)) for row in rows.values())
