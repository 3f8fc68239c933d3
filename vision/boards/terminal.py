"""The board of a terminal game: lines that have letters in the same columns, among any other lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from statistics import fmean
from string import digits
from typing import Any, NamedTuple

import numpy as np

from vision.geometry import Pixels
from vision.keys.layouts import is_key_row
from vision.letters import Glyph, are_numbers, read_glyphs
from vision.slots.cells import Cells, lattices_of_cells
from vision.slots.marks import with_marks_in_ink
from vision.slots.model import COLUMNS, Grid, Look, Style, Tile

_WIDEST_STEP, _LABEL = 10, 4  # Cells.
_OTHER_HUE, _HUED = 45, 40  # Levels.
_IN_STEP, _LEGIBLE = 0.6, 0.7
_MOST_TRIED, _LEAST_TEXT, _SAMPLE = 4, 4, 40
_LONGEST_TYPED_RUN = 6
_LEVEL = 3  # Pixels of a cell as it is read.


class _Row(NamedTuple):
    line: int
    glyphs: tuple[Glyph, ...]
    is_plain: bool
    """It has no paint and no hue."""
    hues: Any

    @property
    def word(self) -> str:
        return "".join(glyph.letter for glyph in self.glyphs)

    @property
    def is_full(self) -> bool:
        return not self.glyphs[-1].blank

    @property
    def is_in_capitals(self) -> bool:
        tops = [glyph.box.y for glyph in self.glyphs if glyph.box]
        return max(tops, default=0) - min(tops, default=0) <= _LEVEL

    @property
    def is_legible(self) -> bool:
        return fmean([glyph.chance for glyph in self.glyphs if not glyph.blank] or [1]) > _LEGIBLE


def find_in_terminal(pixels: Pixels, alphabet: str) -> Grid | None:
    """A board of two rows or more, with several marks in one of them."""
    screens = (_Screen(cells, alphabet) for cells in lattices_of_cells(pixels))
    return max((board for screen in screens for board in screen.boards()), key=_worth, default=None)


def _worth(grid: Grid) -> float:
    """Bars between the letters read as more of one letter, and cells that are out of step as none."""
    rows = ([tile.glyph for tile in row if not tile.glyph.blank] for row in grid.tiles)
    return sum(len({g.letter for g in row}) - sum(0.1 + 3 * (1 - g.chance) for g in row) for row in rows)


class _Screen:
    def __init__(self, cells: Cells, alphabet: str) -> None:
        self._cells, self._alphabet = cells, alphabet
        marks = np.where(cells.is_painted[..., None], cells.paints, cells.inks)
        self._hues = marks - marks.mean(axis=2, keepdims=True)

    def boards(self) -> Iterator[Grid]:
        found: dict[range, list[int]] = {}
        for line in range(self._cells.lines):
            for columns in self._runs(line):
                found.setdefault(columns, []).append(line)
        mixed = {c: [line for line in lines if self._is_mixed(line, c)] for c, lines in found.items()}
        tried = sorted(filter(mixed.__getitem__, mixed), key=lambda c: (-len(mixed[c]), -len(found[c])))
        for columns in tried[:_MOST_TRIED] if tried and self._is_in_step() else ():
            if are_numbers(
                [self._cells.as_tile(n, columns.start) for n in found[columns]], self._alphabet, inked=True
            ):
                found[columns[1:]], mixed[columns[1:]], columns = found[columns], mixed[columns], columns[1:]
            around = self._surroundings(columns)
            unlike = (around[:, None] != around[mixed[columns]]).sum(axis=2).min(axis=1)
            rows = self._guesses(columns, unlike, found[columns])
            if sum(row.is_legible for row in rows) < 2 or not any(row.line in mixed[columns] for row in rows):
                continue
            to_come = self._rows_to_come(columns, rows, unlike == 0, around.any(axis=1))
            alike = (c for c in tried if c != columns and (len(c), c.step) == (len(columns), columns.step))
            # A share grid under the game has its shape, and no letters.
            has_rival = any(row.is_legible for other in alike for row in self._read(other, mixed[other]))
            style = Style(
                printed=True,
                has_strays=has_rival or self._is_open_to_doubt(columns, rows + to_come, found[columns]),
            )
            tiles = with_marks_in_ink([tile for row in rows + to_come for tile in self._tiles(row, columns)])
            yield Grid(tuple(zip(*[iter(tiles)] * len(columns), strict=True)), style)

    def _is_in_step(self) -> bool:
        """Whether it has running text that reads well. In other cells, a row could be lost without trace."""
        letters = self._cells.has_letter & ~self._cells.is_frame & ~self._cells.is_painted
        places = np.argwhere(letters[:, :-2] & letters[:, 1:-1] & letters[:, 2:]).tolist()
        crops = [self._cells.as_tile(line, n + 1) for line, n in places[:: len(places) // _SAMPLE + 1]]
        chances = [glyph.chance for glyph in read_glyphs(crops, self._alphabet + digits, inked=True)]
        return len(chances) >= _LEAST_TEXT and fmean(chances) > _IN_STEP

    def _runs(self, line: int) -> Iterator[range]:
        """Letters at an even step, with none between them and none at the next step."""
        places = np.flatnonzero(self._cells.has_letter[line] & ~self._cells.is_frame[line]).tolist()
        for step in sorted({b - a for a, b in pairwise(places) if b - a <= _WIDEST_STEP}):
            cuts = [n for n, (a, b) in enumerate(pairwise(places), 1) if b - a != step]
            for start, end in pairwise([0, *cuts, len(places)]):
                # The last letter of a label, or the first of a note, may happen to be in step.
                first = start + (start > 0 and step > 1 and places[start] - places[start - 1] == 1)
                last = end - 1 - (end < len(places) and step > 1 and places[end] - places[end - 1] == 1)
                if last + 1 - first in COLUMNS:
                    yield range(places[first], places[last] + 1, step)

    def _is_mixed(self, line: int, columns: range) -> bool:
        return bool(np.ptp(self._hues[line, columns], axis=0).max() > _OTHER_HUE)

    def _is_plain(self, line: int, columns: range) -> bool:
        """A paint that the whole line has, as a window's title does, is no mark."""
        painted = self._cells.is_painted[line]
        is_hued = np.ptp(self._hues[line, columns], axis=1).max() >= _HUED
        flanks = np.clip(
            [columns.start - 2 * columns.step, columns[-1] + 2 * columns.step], 0, len(painted) - 1
        )
        return not (is_hued or (painted[columns].any() and not painted[flanks].all()))

    def _surroundings(self, columns: range) -> Any:
        """By line, which cells before, between and just after these have ink."""
        inked = self._cells.has_ink.copy()
        inked[:, columns] = False
        return inked[:, max(columns.start - _LABEL, 0) : columns[-1] + max(columns.step, 3)]

    def _guesses(self, columns: range, unlike: Any, runs: list[int]) -> list[_Row]:
        """The lines that are set as the mixed ones are. One in colour may differ a little."""
        faults = unlike + (~self._cells.has_letter[:, columns]).sum(axis=1)
        lines = [
            line
            for line, count in enumerate(faults.tolist())
            if not count or ((count == 1 or line in runs) and not self._is_plain(line, columns))
        ]
        return _last_printing(_without_echoes(_without_other_lines(self._read(columns, lines))))

    def _rows_to_come(self, columns: range, rows: list[_Row], is_alike: Any, is_framed: Any) -> list[_Row]:
        """Those that are drawn empty under the guesses. The first may have been begun."""
        letters = self._cells.has_letter[:, columns]
        is_drawn = (self._cells.has_ink | self._cells.is_painted)[:, columns].all(axis=1) | is_framed
        is_begun = (letters[:, :-1] >= letters[:, 1:]).all(axis=1) & ~letters[:, -1]
        below = range(rows[-1].line + _step_of(rows), len(letters), _step_of(rows))
        lines = list(takewhile((is_alike & is_drawn & is_begun).__getitem__, below))
        return list(takewhile(lambda row: row.is_legible, self._read(columns, lines)))

    def _is_open_to_doubt(self, columns: range, rows: list[_Row], runs: list[int]) -> bool:
        """A plain line may be a word that was only typed or was refused, or a guess that hit nothing.

        Only the next row, where it is due, tells which.
        """
        step, lines = _step_of(rows), {row.line for row in rows}
        if any(row.is_plain and row.is_full and row.line + step not in lines for row in rows):
            return True
        near = {line + way * step for line in lines for way in (-1, 1)}.intersection(runs) - lines
        return any(other.is_in_capitals == rows[0].is_in_capitals for other in self._read(columns, [*near]))

    def _read(self, columns: range, lines: Sequence[int]) -> list[_Row]:
        places = [
            (line, column) for line in lines for column in columns if self._cells.has_letter[line, column]
        ]
        crops = [self._cells.as_tile(*place) for place in places]
        read = dict(zip(places, read_glyphs(crops, self._alphabet, inked=True), strict=True))
        return [
            _Row(
                n,
                tuple(read.get((n, c), Glyph(blank=True)) for c in columns),
                self._is_plain(n, columns),
                self._hues[n, columns],
            )
            for n in lines
        ]

    def _tiles(self, row: _Row, columns: range) -> Iterator[Tile]:
        cells = self._cells
        for column, glyph in zip(columns, row.glyphs, strict=True):
            paint, ink = cells.colours(row.line, column)
            # A cell that is a little out of step can make one letter another, so it takes a listed word.
            yield Tile(
                cells.box(row.line, column, min(columns.step - 1, 2) / 2),
                Look(paint, paint, hollow=not cells.is_painted[row.line, column]),
                replace(glyph.doubted() if row.is_full else glyph, ink=ink),
            )


def _step_of(rows: list[_Row]) -> int:
    return min(b.line - a.line for a, b in pairwise(rows))


def _without_other_lines(rows: list[_Row]) -> list[_Row]:
    """Without a keyboard, or plain lines that are no letters, unless one stands where a guess would."""
    rows = [row for row in rows if not (len(row.word) > _LONGEST_TYPED_RUN and is_key_row(row.word))]
    sure = [row.line for row in rows if row.is_legible or not row.is_plain]
    step = min((b - a for a, b in pairwise(sure)), default=0)
    return [row for row in rows if {row.line - step, row.line, row.line + step} & {*sure}]


def _without_echoes(rows: list[_Row]) -> list[_Row]:
    """What was typed may stand in the same columns as its answer. Then no plain row counts alone."""
    if not any(a.is_plain and not b.is_plain and a.word == b.word for a, b in pairwise(rows)):
        return rows
    kept, typed = [], ""
    for row in rows:
        is_answer = not row.is_plain or row.word == typed
        kept += [row] * is_answer
        typed = "" if is_answer else row.word
    return kept


def _last_printing(rows: list[_Row]) -> list[_Row]:
    """Some games print the whole board again after each guess, so that each printing has one row more."""
    cuts = [n for n, (a, b) in enumerate(pairwise(rows), 1) if b.line - a.line > _step_of(rows)]
    if not cuts:
        return rows
    earlier, last = rows[[0, *cuts][-2] : cuts[-1]], rows[cuts[-1] :]
    for again in (last[:-1], last):
        pairs = zip(earlier[::-1], again[::-1], strict=False)
        if len(earlier) <= len(again) and all(_are_one(*pair) for pair in pairs):
            return last
    return rows


def _are_one(row: _Row, other: _Row) -> bool:
    return row.word == other.word and np.abs(row.hues - other.hues).max() < _OTHER_HUE
