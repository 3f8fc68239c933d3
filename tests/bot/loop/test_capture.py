import numpy as np

from bot.desktop.geometry import Frame, Rect
from bot.loop.scene.boards import _above
from bot.loop.scene.capture import Capture
from bot.loop.scene.sight import is_intact
from tests.vision.drawing import drawn
from vision.reader import find_grids, reread

ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def test_a_toast_that_blanks_whole_tiles_above_a_word_is_a_cover():
    pixels = drawn(["slate", "brine"], typed="cr")
    (grid,) = find_grids(pixels, ALPHABET)
    for tile in grid.tiles[0][1:4]:
        tile.box.crop(pixels)[:] = grid.tiles[-1][0].box.crop(pixels)
    rect = Rect(0, 0, pixels.shape[1], pixels.shape[0])
    (board,) = Capture(Frame(pixels, rect), (reread(pixels, grid, ALPHABET),), rect).sight().boards
    assert [is_intact(row) for row in board.rows] == [False] + [True] * 5


def test_a_board_that_has_slid_down_by_a_row_does_not_look_cleared():
    pixels = drawn(["slate"])
    (grid,) = find_grids(pixels, ALPHABET)
    pixels = np.roll(pixels, grid.tiles[1][0].box.y - grid.tiles[0][0].box.y, axis=0)
    for tile in grid.tiles[0]:
        tile.box.crop(pixels)[:] = grid.tiles[-1][0].box.crop(pixels)
    rect = Rect(0, 0, pixels.shape[1], pixels.shape[0])
    (board,) = Capture(Frame(pixels, rect), (reread(pixels, grid, ALPHABET),), rect).sight().boards
    assert not is_intact(board.rows[0])


def test_an_empty_row_is_left_out_where_the_window_cuts_it_but_not_where_something_covers_it():
    pixels = drawn(["slate"])
    (grid,) = find_grids(pixels, ALPHABET)
    fold = grid.tiles[-1][0].box.centre[1]
    pixels[fold:] = 0
    cut = reread(pixels, grid, ALPHABET)
    assert [_above(bottom, cut).rows for bottom in (fold, len(pixels))] == [5, 6]
