"""The real boards port: screen capture and vision."""

from collections.abc import Mapping
from dataclasses import replace
from math import dist

import numpy as np

from bot.desktop.geometry import Frame, Point, Rect
from bot.desktop.screen import Screen
from bot.interpret import BoardReading, Reader, Reading
from bot.play.capture import Capture
from bot.play.effort import Effort
from bot.play.ports import BACKSPACE, ENTER, Clock, Find, Windows
from bot.play.sameness import is_other_game, is_remnant, share_a_game, words_on
from bot.play.sight import Sight
from vision.geometry import Pixels
from vision.keyboard import find_keyboard
from vision.model import Grid
from vision.reader import find_grids, reread
from vision.surroundings import is_clear_below

# Vain searches beside the boards, and of the whole screen, each take at most this share of the time.
_SEARCH_EFFORT = 0.025
_NEAR_ROWS = 2


class Watcher:
    def __init__(
        self, screen: Screen, areas: tuple[Rect, ...], windows: Windows, reader: Reader, clock: Clock
    ) -> None:
        self._screen = screen
        self._areas = areas
        self._windows = windows
        self._reader = reader
        self._near, self._far = Effort(clock, _SEARCH_EFFORT), Effort(clock, _SEARCH_EFFORT)
        self._scans: dict[Rect, Capture] = {}
        self._finds: dict[Rect, dict[Find, Capture]] = {}
        self._window: int | None = None
        self._words: set[str] = set()
        self._seen: tuple[Capture, Sight] | None = None

    def survey(self) -> tuple[Find, ...]:
        for area in self._areas:
            known = self._scans.get(area)
            scan = self._scan(area)
            if scan is not known or area not in self._finds:
                self._finds[area] = dict(map(self._as_find, self._games(scan)))
        return tuple(find for finds in self._finds.values() for find in finds)

    def follow(self, find: Find) -> None:
        self._window = find.window
        self._seen = next(finds[find] for finds in self._finds.values() if find in finds), find.sight
        self._words = {word for grid in self._seen[0].grids for word in words_on(grid)}
        self._finds.clear()

    def look(self) -> Sight:
        capture, sight = self._following()
        frame = self._screen.grab(capture.frame.rect)
        if np.array_equal(frame.pixels, capture.frame.pixels):
            return sight
        grids = tuple(reread(frame.pixels, grid, self._reader.alphabet) for grid in capture.grids)
        return self._see(Capture(frame, grids, capture.area))

    def search(self) -> None:
        if not self._near.attempt(self._search_near):
            self._far.attempt(self._search_far)

    def read(self, first_row: int = 0) -> Reading:
        capture, _ = self._following()
        grids = tuple(replace(grid, tiles=grid.tiles[max(first_row, 0) :]) for grid in capture.grids)
        return self._reader.interpret(grids, capture.frame.pixels)

    def screen_keys(self) -> Mapping[str, Point]:
        capture, _ = self._following()
        frame = self._screen.grab(capture.area)
        corner = frame.to_pixels(capture.frame.rect)
        grids = tuple(grid.moved(corner.x, corner.y) for grid in capture.grids)
        keyboard = find_keyboard(frame.pixels, grids, self._reader.alphabet)
        if keyboard is None:
            return {}
        boxes = {**keyboard.keys, ENTER: keyboard.enter, BACKSPACE: keyboard.backspace}
        return {key: frame.to_desktop(box).centre for key, box in boxes.items() if box is not None}

    def snapshot(self) -> Pixels | None:
        """The boards as last seen."""
        return self._seen[0].frame.pixels if self._seen else None

    def _following(self) -> tuple[Capture, Sight]:
        assert self._seen is not None, "follow() comes first"
        return self._seen

    def _see(self, capture: Capture) -> Sight:
        self._seen = capture, capture.sight()
        self._words.update(*map(words_on, capture.grids))
        return self._seen[1]

    def _search_near(self) -> bool:
        """Look for boards that have grown or slid a little, which is far cheaper than looking everywhere."""
        capture, sight = self._following()
        frame = self._screen.grab(
            sight.rect.padded(_NEAR_ROWS * sight.boards[0].row_height).overlap(capture.area)
        )
        scan = Capture(frame, find_grids(frame.pixels, self._reader.alphabet), capture.area)
        rival = self._same_boards(scan, capture)
        # Fewer rows are a board that has moved partly out of this frame.
        return rival is not None and rival.grids[0].rows >= capture.grids[0].rows and self._prefer(rival)

    def _search_far(self) -> bool:
        capture, _ = self._following()
        rivals = [self._same_boards(self._scan(area), capture) for area in self._areas]
        best = max(filter(None, rivals), key=lambda rival: rival.intact, default=None)
        return best is not None and self._prefer(best)

    def _prefer(self, rival: Capture) -> bool:
        """Follow these grids if more of them is in view."""
        self.look()
        capture, _ = self._following()
        if rival.intact <= capture.intact or is_remnant(rival.grids[0], capture.grids[0]):
            return False
        self._see(rival.cropped())
        return True

    def _scan(self, area: Rect) -> Capture:
        frame, known = self._screen.grab(area), self._scans.get(area)
        if known is None or not np.array_equal(frame.pixels, known.frame.pixels):
            known = self._scans[area] = Capture(frame, find_grids(frame.pixels, self._reader.alphabet), area)
        return known

    def _window_of(self, frame: Frame, grid: Grid) -> int | None:
        return self._windows.window_at(frame.to_desktop(grid.box).centre)

    def _games(self, scan: Capture) -> list[Capture]:
        """The scan's grids, grouped into games."""
        games: list[tuple[int | None, list[BoardReading]]] = []
        readings = [
            b for grid in scan.grids for b in self._reader.interpret((grid,), scan.frame.pixels).boards
        ]
        for board in readings:
            window = self._window_of(scan.frame, board.grid)
            for other, boards in games:
                if other == window and all(share_a_game(board, known) for known in boards):
                    boards.append(board)
                    break
            else:
                games.append((window, [board]))
        return [replace(scan, grids=tuple(board.grid for board in boards)) for _, boards in games]

    def _as_find(self, game: Capture) -> tuple[Find, Capture]:
        capture = game.cropped()
        reading = self._reader.interpret(game.grids, game.frame.pixels)
        window = self._window_of(game.frame, game.grids[0])
        is_clear = is_clear_below(game.frame.pixels, game.grids[-1])
        return Find(window, capture.sight(), reading, is_clear), capture

    def _same_boards(self, scan: Capture, old: Capture) -> Capture | None:
        """The followed boards in a new scan: in the same window, of the same shape, and nearest."""
        model = old.grids[0]
        grids = [
            grid
            for grid in scan.grids
            if grid.cols == model.cols
            and 2 * grid.rows >= model.rows
            and self._window_of(scan.frame, grid) == self._window
            and not is_other_game(grid, self._words)
        ]
        was = old.frame.rect.centre

        def distance(grid: Grid) -> float:
            now = scan.frame.to_desktop(grid.box).centre
            return dist((now.x, now.y), (was.x, was.y))

        nearest = sorted(grids, key=distance)[: len(old.grids)]
        if len(nearest) < len(old.grids):
            return None
        return replace(scan, grids=tuple(grid for grid in grids if grid in nearest))
