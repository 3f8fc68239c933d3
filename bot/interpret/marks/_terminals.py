"""Choosing between a picture's reading as tiles and its reading as a terminal's characters."""

from bot.interpret.marks._values import Reading
from bot.interpret.marks._words import Words
from vision.boards.photos import is_grainy
from vision.geometry import Pixels
from vision.slots.model import USUAL_ROWS, Grid

_TALL, _CHARACTER = 4, 36  # Rows and pixels, from which a grid of square tiles is no text.
_LEGIBLE = 0.8


def may_be_terminal(pixels: Pixels, tiled: Reading) -> bool:
    grids = [board.grid for board in tiled.boards]
    if any(grid.style.printed for grid in grids):
        return True
    tiles = (grid.tiles[0][0].box for grid in grids if grid.rows >= _TALL)
    is_drawn = any(tile.width > _CHARACTER and abs(tile.width - tile.height) <= 2 for tile in tiles)
    return tiled.state != "settled" and not is_drawn and not is_grainy(pixels)


def better_of(tiled: Reading, printed: Reading, words: Words) -> Reading:
    """The characters win where they show all that the tiles do, and more."""
    if tiled.state == "settled":
        rows, before = (
            {row.word for board in one.boards for row in board.scored} for one in (printed, tiled)
        )
        return printed if rows > before and not any(map(words.lacks, rows - before)) else tiled
    is_whole = not any(_has_more(board.grid, printed.boards[0].grid) for board in tiled.boards)
    return printed if printed.state == "settled" and is_whole else tiled


def _has_more(tiles: Grid, text: Grid) -> bool:
    """Whether it is another board of the same game, or a whole one with a row that a toast has spoilt."""
    is_beside = tiles.box.x >= text.box.right or text.box.x >= tiles.box.right
    is_whole = not tiles.style.printed and (tiles.is_open or tiles.rows == USUAL_ROWS)
    return (is_beside and tiles.words[0] == text.words[0]) or (
        is_whole and _lettered(tiles) > _lettered(text)
    )


def _lettered(grid: Grid) -> int:
    return sum(any(tile.glyph.chance > _LEGIBLE for tile in row) for row in grid.tiles)
