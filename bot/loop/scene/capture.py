"""Grids in a captured frame, and the loop's sight of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.desktop.geometry import Frame, Rect
from bot.loop.scene.sight import UNREADABLE, BoardSight, Cell, Row, Sight, word_in
from vision.letters import CERTAIN
from vision.slots.model import Grid, Tile
from vision.slots.paint import usual_colour

_READABLE = 0.3
_NEAR_TIE = 0.15


@dataclass(frozen=True, eq=False)
class Capture:
    """Grids, in the pixels of their frame."""

    frame: Frame
    grids: tuple[Grid, ...]
    area: Rect

    def sight(self, spelling: Callable[[str], str] = str) -> Sight:
        """`spelling` takes off the accents that a game shows and its list leaves out."""
        boards = tuple(
            BoardSight(
                self.frame.to_desktop(grid.box),
                _with_gaps_covered([tuple(_cell(tile, spelling) for tile in row) for row in grid.tiles]),
            )
            for grid in self.grids
        )
        return Sight(boards, self.area, usual_colour(self.frame.pixels[::8, [0, -1]]))

    def cropped(self) -> "Capture":
        """Just the boards and a margin, which is all that a look or a recording needs."""
        box = self.grids[0].box.union(*(grid.extent for grid in self.grids))
        rect = self.frame.to_desktop(box.padded(self.grids[0].tiles[0][0].box.height // 4 + 4))
        rect = rect.overlap(self.frame.rect)
        box = self.frame.to_pixels(rect)
        grids = tuple(grid.moved(-box.x, -box.y) for grid in self.grids)
        return Capture(Frame(box.crop(self.frame.pixels).copy(), rect), grids, self.area)


def _cell(tile: Tile, spelling: Callable[[str], str]) -> Cell:
    glyph = tile.glyph
    if glyph.blank or glyph.box is None:
        return Cell("", tile.look, tile.intact)
    chances: dict[str, float] = {}
    for drawn, chance in glyph.ranked:
        letter = drawn if drawn.isascii() else spelling(drawn)[:1]
        chances[letter] = chances.get(letter, 0) + chance
    letters = "".join(letter for letter, chance in chances.items() if chance >= _NEAR_TIE)
    best = max(chances.values(), default=0)
    is_readable = best >= _READABLE
    ink_x = (glyph.box.x + glyph.box.width / 2) / tile.box.width
    return Cell(
        letters if is_readable else UNREADABLE,
        tile.look,
        tile.intact,
        glyph.ink,
        ink_x,
        best >= CERTAIN,
    )


def _with_gaps_covered(rows: list[Row]) -> tuple[Row, ...]:
    """Rows fill from the top, so blanks above a word are a toast that fits the tiles, or the board slid."""
    last = max((number for number, row in enumerate(rows) if word_in(row)), default=0)

    def covered(row: Row) -> Row:
        return tuple(cell if cell.letters else replace(cell, intact=False) for cell in row)

    return tuple(covered(row) if n < last else row for n, row in enumerate(rows))
