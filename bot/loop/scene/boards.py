"""Finds games on the real screen, and follows the boards of one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import dist
from statistics import median_low

import numpy as np

from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.interface import Desktop, NoWindow, WindowId
from bot.interpret import BoardReading, Doubt, Reading, share_a_game
from bot.loop.scene.capture import Capture
from bot.loop.scene.effort import Effort
from bot.loop.scene.model import Find
from bot.loop.scene.observer import has_room_below
from bot.loop.scene.sight import Sight, text_of
from bot.loop.settings import Knowledge
from vision.boards.by_word import find_by_word
from vision.boards.surroundings import is_clear_below
from vision.boards.unmarked import with_unmarked_rows
from vision.geometry import Box
from vision.keys.keyboard import find_keyboard
from vision.reader import find_grids, reread
from vision.slots.model import Grid, State

# Shares of the time that vain looks may take: for a game, beside the boards, and for them anywhere.
_SURVEY_EFFORT = 0.04
_SEARCH_EFFORT = 0.025
_NEAR_ROWS = 2
_SAME_WIDTH = 0.15
_SAME_SHAPE = 0.8
_TOOLBAR = 120  # In desktop units. It changes colour with the focus, and is too low to hide a board.


class Boards:
    def __init__(
        self,
        desktop: Desktop,
        areas: tuple[Rect, ...],
        knowledge: Knowledge,
        lang: str,
        now: Callable[[], float],
        is_game_title: Callable[[str], bool],
    ) -> None:
        self._is_game_title = is_game_title
        self._knowledge = knowledge
        self.reader, self._spelling = knowledge.reader(lang), knowledge.spelling(lang)
        self.window: WindowId = NoWindow.NONE
        self.capture: Capture | None = None
        """The followed boards as last seen."""
        self.sight: Sight | None = None
        self._desktop = desktop
        self._areas = areas
        self._surveying = Effort(now, _SURVEY_EFFORT)
        self._near, self._far = Effort(now, _SEARCH_EFFORT), Effort(now, _SEARCH_EFFORT)
        self._scans: dict[Rect, Capture] = {}
        self._finds: dict[Rect, tuple[Capture, dict[Find, Capture]]] = {}
        self._has_trimmed = False
        self._rivals: dict[Sight, Capture] = {}
        self._whole: set[tuple[Box, int]] = set()
        """The empty tiles that were whole when the boards were found, each with its fingerprint."""
        self._letters: tuple[Rect, ...] = ()
        self.is_late = False
        """The game showed no grid before its first guess, so it draws only the rows that were played."""
        self._first_word = ""

    @property
    def finds(self) -> tuple[Find, ...]:
        """Those of the last survey."""
        return tuple(find for _, finds in self._finds.values() for find in finds)

    def use_language(self, lang: str) -> None:
        self.reader, self._spelling = self._knowledge.reader(lang), self._knowledge.spelling(lang)
        self._scans.clear()
        if self.capture is not None:
            # Tiles that have not changed are not read again.
            grids = tuple(
                replace(g, tiles=tuple(tuple(replace(t, fingerprint=0) for t in row) for row in g.tiles))
                for g in self.capture.grids
            )
            self.capture = replace(self.capture, grids=grids)

    def lay_slots(self, letters: tuple[Rect, ...]) -> None:
        self._letters = letters
        self._scans.clear()

    def survey(self, *, is_urgent: bool, trims: bool) -> tuple[Find, ...] | None:
        return self._surveying.attempt(lambda: self._survey(trims), is_urgent=is_urgent)

    def follow(self, sight: Sight | None, window: WindowId) -> None:
        known = {find.sight: capture for _, finds in self._finds.values() for find, capture in finds.items()}
        self.window, self.sight = window, sight
        self.is_late = sight is not None and (self.is_late or not sight.boards)
        self._first_word = self._first_word if sight else ""
        self.capture = (known | self._rivals)[sight] if sight and sight.boards else None
        tiles = (tile for grid in self.capture.grids for tile in grid) if self.capture else ()
        self._whole = {(tile.box, tile.fingerprint) for tile in tiles if tile.intact and tile.glyph.blank}
        for effort in (self._surveying, self._near, self._far):
            effort.renew()

    def look(self) -> Sight | None:
        if (old := self.capture) is None:
            return self.sight
        frame = self._desktop.grab(old.frame.rect)
        if not np.array_equal(frame.pixels, old.frame.pixels):
            grids = tuple(reread(frame.pixels, grid, self.reader.alphabet) for grid in old.grids)
            self.capture = Capture(frame, tuple(map(self._as_found, grids)), old.area)
            self.sight = self.capture.sight(self._spelling)
        return self.sight

    def search(self, word: str, *, is_urgent: bool) -> tuple[Sight, ...]:
        is_lone = self.capture is not None and self.capture.grids[0].rows == 1
        if (word := word if self.is_late or is_lone else "") != self._first_word:
            self._first_word = word
            self._scans.clear()
        near = self._near.attempt(self._search_near, is_urgent=is_urgent) if self.capture else None
        # Fewer tiles nearby may be a board that has moved partly out of that frame.
        is_whole = self.capture and any(_tiles(c) > _tiles(self.capture) for c in near or ())
        far = None if is_whole else self._far.attempt(self._search_far, is_urgent=is_urgent)
        self._rivals = {capture.sight(self._spelling): capture for capture in (*(near or ()), *(far or ()))}
        return tuple(self._rivals)

    def read(self, first_row: int) -> Reading:
        assert self.capture is not None
        grids = tuple(replace(grid, tiles=grid.tiles[first_row:]) for grid in self.capture.grids)
        return self.reader.interpret(grids, self.capture.frame.pixels)

    def _as_found(self, grid: Grid) -> Grid:
        """A faint tile is judged beside the others, but nothing covers one whose pixels are as they were."""
        rows = (
            tuple(
                replace(t, state=State.TILE) if not t.intact and (t.box, t.fingerprint) in self._whole else t
                for t in row
            )
            for row in grid.tiles
        )
        return replace(grid, tiles=tuple(rows))

    def _survey(self, trims: bool) -> tuple[Find, ...]:
        if trims != self._has_trimmed:
            self._finds, self._has_trimmed = {}, trims
        if self._is_page_as_surveyed():
            return self.finds
        for area in self._areas:
            scan = self._scan(area)
            if area not in self._finds or self._finds[area][0] is not scan:
                grids = tuple(map(_without_cut_last_row, scan.grids)) if trims else scan.grids
                self._finds[area] = scan, dict(map(self._as_find, self._games(replace(scan, grids=grids))))
        return self.finds

    def _is_page_as_surveyed(self) -> bool:
        """Whether the followed game's page is unchanged, as it mostly is after the click that focuses it."""
        area = self.capture.area if self.capture else None
        info = self._desktop.describe(self.window)
        if area is None or info is None or self.sight is None or area not in self._finds:
            return False
        scan = self._finds[area][0]
        page = replace(info.rect, y=info.rect.y + _TOOLBAR, height=info.rect.height - _TOOLBAR)
        page = page.union(self.sight.rect).overlap(area)
        return scan is self._scans.get(area) and np.array_equal(
            self._desktop.grab(page).pixels, scan.frame.to_pixels(page).crop(scan.frame.pixels)
        )

    def _scan(self, area: Rect) -> Capture:
        frame, known = self._desktop.grab(area), self._scans.get(area)
        if known is None or not np.array_equal(frame.pixels, known.frame.pixels):
            known = self._scans[area] = Capture(frame, self._grids_in(frame), area)
        return known

    def _search_near(self) -> list[Capture]:
        """Boards that have grown or slid a little are far cheaper to look for than boards anywhere."""
        assert self.capture is not None
        assert self.sight is not None
        area = self.capture.area
        frame = self._desktop.grab(self.sight.rect.padded(_NEAR_ROWS * self.sight.row_height).overlap(area))
        return list(self._alike(Capture(frame, self._traced(frame), area)))

    def _search_far(self) -> list[Capture]:
        return [capture for area in self._areas for capture in self._alike(self._scan(area))]

    def _alike(self, scan: Capture) -> Iterator[Capture]:
        """Each set of grids in the followed window that has the followed boards' number and columns."""
        assert self.sight is not None
        grids = [
            _without_broken_last_row(grid) if self.is_late else grid
            for grid in scan.grids
            if all(grid.cols == board.cols for board in self.sight.boards[:1])
            and (self.capture is None or _are_shaped_alike(grid, self.capture.grids[0]))
            and self._window_of(scan, grid) == self.window
        ]
        was = scan.frame.to_pixels(self.sight.rect).centre
        for chosen in _sets_of(max(len(self.sight.boards), 1), grids, was):
            yield replace(scan, grids=chosen).cropped()

    def _window_of(self, scan: Capture, grid: Grid) -> WindowId:
        return self._desktop.window_at(scan.frame.to_desktop(grid.box).centre)

    def _games(self, scan: Capture) -> list[Capture]:
        """The scan's grids, grouped into games."""
        games: list[tuple[WindowId, list[BoardReading]]] = []
        for board in (
            b for grid in scan.grids for b in self.reader.interpret((grid,), scan.frame.pixels).boards
        ):
            window = self._window_of(scan, board.grid)
            for other, boards in games:
                if other == window and all(share_a_game(board, known) for known in boards):
                    boards.append(board)
                    break
            else:
                games.append((window, [board]))
        return [replace(scan, grids=tuple(board.grid for board in boards)) for _, boards in games]

    def _as_find(self, game: Capture) -> tuple[Find, Capture]:
        capture, window = game.cropped(), self._window_of(game, game.grids[0])
        sight, info = capture.sight(self._spelling), self._desktop.describe(window)
        around = sight.rect.padded(sight.row_height // 2).overlap(info.rect if info else game.area)
        points = (
            Point(x, around.y + (around.height - 1) * n // 4)
            for x in (around.x, around.centre.x, around.right - 1)
            for n in range(5)
        )
        title = info.title if info else ""
        reading = self.reader.interpret(game.grids, game.frame.pixels, is_game=self._is_game_title(title))
        # The first letter may be given.
        is_odd = not reading.at_rest and not any(text_of(board.rows[0][1:]) for board in sight.boards)
        is_overlapped = any(self._desktop.window_at(point) != window for point in points)
        # The system knows better than the pixels whether a window hides a column.
        is_exposed = info is not None and around.width > sight.rect.width + sight.row_height * 3 // 4
        if is_odd and reading.doubt in (Doubt.NO_SIGN, Doubt.CUT_OFF):
            reading = self.reader.interpret(
                game.grids, game.frame.pixels, is_game=True, has_all_columns=is_exposed and not is_overlapped
            )
        find = Find(
            window,
            sight,
            reading,
            is_clear_below=is_clear_below(game.frame.pixels, game.grids[-1]),
            has_room_below=has_room_below(self._desktop, window, sight),
            is_overlapped=is_overlapped,
            title=title,
            is_odd=is_odd,
        )
        return find, capture

    def _traced(self, frame: Frame) -> tuple[Grid, ...]:
        pixels, alphabet, word = frame.pixels, self.reader.alphabet, self._first_word
        found = (self._in_its_window(grid, frame) for grid in find_grids(pixels, alphabet))
        grids = tuple(_oldest_first(grid, word) for grid in found)
        if self._letters:
            return with_unmarked_rows(pixels, list(map(frame.to_pixels, self._letters)), grids, alphabet)
        is_missing = word and not any(word in grid.words and grid.is_intact for grid in grids)
        if is_missing and (own := find_by_word(pixels, word, alphabet)):
            return (_oldest_first(own, word), *(grid for grid in grids if not grid.box.overlap(own.box).area))
        return grids

    def _in_its_window(self, grid: Grid, frame: Frame) -> Grid:
        if grid.is_intact:
            return grid
        info = self._desktop.describe(self._desktop.window_at(frame.to_desktop(grid.box).centre))
        return _above(frame.to_pixels(info.rect).bottom, grid) if info else grid

    def _grids_in(self, frame: Frame) -> tuple[Grid, ...]:
        grids = self._traced(frame)
        return tuple(grid for grid in grids if not self._is_decoy(frame, grid, grids))

    def _is_decoy(self, frame: Frame, grid: Grid, grids: tuple[Grid, ...]) -> bool:
        """Whether it is a short, finished board, such as yesterday's, off to one side of the page."""
        rect = frame.to_desktop(grid.box)
        has_sibling = any(
            g is not grid and abs(g.row_width / grid.row_width - 1) <= _SAME_WIDTH and g.rows > 1
            for g in grids
        )
        if has_sibling or not grid.is_past_game:
            return False
        if keyboard := find_keyboard(frame.pixels, (grid,), self.reader.alphabet):
            middle = frame.to_desktop(Box.union(*keyboard.keys.values())).centre
        elif info := self._desktop.describe(self._desktop.window_at(rect.centre)):
            middle = info.rect.overlap(frame.rect).centre
        else:
            return False
        return abs(middle.x - rect.centre.x) > rect.width


def _sets_of(count: int, grids: list[Grid], near: tuple[int, int]) -> Iterator[tuple[Grid, ...]]:
    """Each grid by itself or, for each width, that many of the nearest."""
    if count == 1:
        yield from ((grid,) for grid in grids)
        return
    nearest = sorted(range(len(grids)), key=lambda n: dist(grids[n].box.centre, near))
    alike = (
        [n for n in nearest if abs(grids[n].row_width / one.row_width - 1) <= _SAME_WIDTH] for one in grids
    )
    for numbers in {tuple(sorted(group[:count])) for group in alike if len(group) >= count}:
        yield tuple(grids[n] for n in numbers)


def _are_shaped_alike(new: Grid, old: Grid) -> bool:
    """What a toast leaves of a row can pass for a board of lower tiles. An active row may be taller."""
    shapes, usual = ([tile.box.height / tile.box.width for tile in grid] for grid in (new, old))
    return max(shapes) > _SAME_SHAPE * median_low(usual)


def _without_broken_last_row(grid: Grid) -> Grid:
    """A text box and its button right under the rows can pass for one more, which is covered."""
    is_broken = grid.rows > 1 and 2 * sum(tile.intact for tile in grid.tiles[-1]) < grid.cols
    return replace(grid, tiles=grid.tiles[:-1]) if is_broken else grid


def _oldest_first(grid: Grid, first_word: str) -> Grid:
    """Some games put each new row on top."""
    is_upside_down = first_word and grid.words[-1] == first_word != grid.words[0]
    return replace(grid, tiles=grid.tiles[::-1]) if is_upside_down else grid


def _without_cut_last_row(grid: Grid) -> Grid:
    is_cut = grid.rows > 1 and not all(tile.intact for tile in grid.tiles[-1])
    return replace(grid, tiles=grid.tiles[:-1]) if is_cut else grid


def _above(fold: int, grid: Grid) -> Grid:
    """Less an empty last row that runs out of its window."""
    runs_out = grid.box.bottom > fold and all(tile.glyph.blank for tile in grid.tiles[-1])
    return _without_cut_last_row(grid) if runs_out else grid


def _tiles(capture: Capture) -> int:
    return sum(tile.intact for grid in capture.grids for tile in grid)
