"""A grid's rows as text, and what keeps them from being certain."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from bot.interpret.marks._hues import greyness, is_green
from bot.interpret.marks._spelling import spell
from bot.interpret.marks._values import UNREAD, Doubt, Reason, ScoredRow
from bot.interpret.marks._words import Words
from vision.letters import CERTAIN
from vision.slots.model import Grid, Look, State, Tile, difference

_OTHER_PAINT = 40


@dataclass
class Sheet:
    """A board on its way to a reading."""

    grid: Grid
    full: list[ScoredRow] = field(default_factory=list)
    """The rows with a letter in every tile. The last may turn out to be only typed."""
    pending: str = ""
    doubts: list[Reason] = field(default_factory=list)
    pending_doubts: list[Reason] = field(default_factory=list)
    """About letters that are only typed, which a player can erase."""
    doubted: set[int] = field(default_factory=set)
    """The places of the rows that have a hidden or unclear tile."""

    @property
    def rows_left(self) -> Sequence[Sequence[Tile]]:
        return self.grid.tiles[len(self.full) :]

    @property
    def trusted(self) -> list[ScoredRow]:
        """The full rows, with no word where a tile is in doubt, so that it cannot sway the others' marks."""
        return [
            row._replace(word=UNREAD * len(row.word)) if place in self.doubted else row
            for place, row in enumerate(self.full)
        ]

    def take_last_as_typed(self) -> None:
        self.pending = self.full.pop().word


def read_rows(grid: Grid, words: Words) -> Sheet:
    in_turn = _with_typed_row_in_turn(grid)
    sheet = Sheet(grid := in_turn or grid)
    rows = _up_to_a_win(grid)
    for number, row in enumerate(rows, 1):
        if not all(tile.intact for tile in row) and not _is_typed_on_bare_page(row):
            sheet.doubts.append(Doubt.DISTURBED.because(f"row {number} is moving or covered"))
            sheet.doubted.add(number - 1)
    inked = [[not tile.glyph.blank for tile in row] for row in rows]
    # Rows under a toast are kept, unread, so that those below keep their places.
    last = max((n for n, row in enumerate(rows) if all(inked[n]) and any(t.intact for t in row)), default=-1)
    for number, (row, ink) in enumerate(zip(rows, inked, strict=True), 1):
        letters = len(row) if number <= last + 1 else len(list(takewhile(bool, ink)))
        is_stray = number > last + 2 and _has_only_a_pointer(row)
        if (any(ink[letters:]) and not is_stray) or not all(ink[:letters]) or (letters and number > last + 2):
            sheet.doubts.append(Doubt.DISTURBED.because(f"row {number} has letters out of turn"))
        if not letters or number > last + 2:
            continue
        text, doubtful = spell(row[:letters], words if letters == grid.cols else None)
        if doubtful is not None:
            sentence = f"letter {doubtful + 1} of row {number} is unclear"
            if number <= last + 1:
                sheet.doubts.append(Doubt.LETTER.because(sentence))
            else:
                sheet.pending_doubts.append(Doubt.TYPED_LETTER.because(sentence))
            sheet.doubted.add(number - 1)
        if number <= last + 1:
            sheet.full.append(ScoredRow(text, tuple(_look_of(tile, grid) for tile in row)))
        else:
            sheet.pending = text
            if _bears_marks(row[:letters]):
                sheet.doubts.append(Doubt.DISTURBED.because(f"row {number} is still being revealed"))
    if in_turn and sheet.full and not sheet.pending and not is_green(sheet.full[-1].looks[0]):
        sheet.take_last_as_typed()
    return sheet


def _up_to_a_win(grid: Grid) -> Sequence[Sequence[Tile]]:
    """Nothing can follow a win, so the rows below one count only if they are surely begun."""
    for count, row in enumerate(grid.tiles[1:], 2):
        if all(tile.intact and not tile.glyph.blank and is_green(tile.look) for tile in row):
            later = (tile.glyph for below in grid.tiles[count:] for tile in below[:2])
            return grid.tiles if any(glyph.chance >= CERTAIN for glyph in later) else grid.tiles[:count]
    return grid.tiles


def _is_typed_on_bare_page(row: Sequence[Tile]) -> bool:
    """Where nothing sets typed letters apart from the ground, nothing marks the slots after them."""
    typed = list(takewhile(lambda tile: tile.intact and not tile.glyph.blank, row))
    are_bare = all(tile.look == Look(row[0].look.fill, row[0].look.fill, tile.look.hollow) for tile in row)
    is_rest_empty = all(tile.glyph.blank and tile.state is State.NOTHING for tile in row[len(typed) :])
    return bool(typed) and are_bare and is_rest_empty


def _has_only_a_pointer(row: Sequence[Tile]) -> bool:
    marks = [tile.glyph for tile in row if not tile.glyph.blank]
    return len(marks) == 1 and marks[0].chance < CERTAIN and row[0].glyph.blank


def _with_typed_row_in_turn(grid: Grid) -> Grid | None:
    """Some games keep the row that is being typed at the bottom, below the empty ones."""
    *upper, last = grid.tiles
    played = len(list(takewhile(lambda row: not any(tile.glyph.blank for tile in row), upper)))
    is_apart = played < len(upper) and all(t.intact and t.glyph.blank for row in upper[played:] for t in row)
    if not is_apart or last[0].glyph.blank or _bears_marks(last):
        return None
    return replace(grid, tiles=(*upper[:played], last, *upper[played:]))


def _bears_marks(tiles: Sequence[Tile]) -> bool:
    """Whether letters are painted in different colours, as typed ones are not. The rest are then edge-on."""
    fills = [tile.look.fill for tile in tiles]
    unlike = any(difference(fill, fills[0]) > _OTHER_PAINT for fill in fills)
    return unlike and any(not tile.look.hollow and greyness(tile.look.fill) < 0.5 for tile in tiles)


def _look_of(tile: Tile, grid: Grid) -> Look:
    """A hidden tile borrows the nearest sound look, so that a toast's colour does not claim a mark."""
    if tile.intact:
        return tile.look
    sound = (other.look for other in grid if other.intact and not other.glyph.blank)
    return min(sound, key=lambda look: difference(look.fill, tile.look.fill), default=tile.look)
