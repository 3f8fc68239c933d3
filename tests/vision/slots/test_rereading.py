from dataclasses import replace

import numpy as np
import pytest

from tests.vision.drawing import ALPHABET, DARK, PLAIN, Page, drawn, squashed
from vision.geometry import Box
from vision.reader import find_grids, reread

THEMES = [PLAIN, DARK, replace(PLAIN, radius=28), replace(DARK, empty="flat", line="#29292b", gap=3)]
BEFORE = {"guesses": ["shake"], "typed": "under"}


def grid_of(pixels):
    return find_grids(pixels, ALPHABET)[0]


def broken(grid):
    return [(r, c) for r, row in enumerate(grid.tiles) for c, tile in enumerate(row) if not tile.intact]


def test_an_unchanged_frame_costs_no_new_grid():
    pixels = drawn(**BEFORE)
    grid = grid_of(pixels)
    assert reread(pixels.copy(), grid, ALPHABET) is grid


@pytest.mark.parametrize("theme", THEMES)
def test_an_empty_lattice_reads_the_game_as_it_goes_on(theme):
    grid = grid_of(drawn(theme=theme))
    typed = reread(drawn(**BEFORE, theme=theme), grid, ALPHABET)
    scored = reread(drawn(["shake", "under"], theme=theme), typed, ALPHABET)
    assert broken(typed) == broken(scored) == []
    assert "".join(tile.glyph.letter for tile in scored) == "shakeunder"
    assert [tile.look for tile in typed.tiles[0]] == [tile.look for tile in scored.tiles[0]]
    assert not any(a.look.resembles(b.look) for a, b in zip(typed.tiles[1], scored.tiles[1], strict=True))


def test_a_moved_grid_reads_a_crop():
    pixels = drawn(**BEFORE)
    grid = grid_of(drawn())
    crop = grid.box.padded(12)
    again = reread(crop.crop(pixels), grid.moved(-crop.x, -crop.y), ALPHABET)
    assert again.moved(crop.x, crop.y).tiles == grid_of(pixels).tiles


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("share", [0, 0.3, 0.7])
@pytest.mark.parametrize("place", [(0, 2), (1, 4)])
def test_a_flipping_tile_is_not_intact(theme, share, place):
    pixels = drawn(**BEFORE, theme=theme)
    grid = grid_of(pixels)
    flipping = squashed(pixels, grid.tiles[place[0]][place[1]].box, share)
    assert broken(reread(flipping, grid, ALPHABET)) == [place]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("shift", [(0, 14), (14, 0), (62, 0), (0, 400)])
def test_a_board_that_has_moved_is_not_intact(theme, shift):
    pixels = drawn(**BEFORE, theme=theme)
    assert broken(reread(np.roll(pixels, shift, (0, 1)), grid_of(pixels), ALPHABET))


@pytest.mark.parametrize("colour", ["#ffffff", "#202020"])
def test_tiles_under_a_dialog_are_not_intact(colour):
    page = Page()
    page.board()
    grid = grid_of(page.pixels)
    page.panel(Box(100, 130, 420, 130), colour)
    assert {row for row, _ in broken(reread(page.pixels, grid, ALPHABET))} == {1, 2, 3}


def test_a_frame_too_small_for_the_grid_has_no_intact_tile():
    pixels = drawn(**BEFORE)
    assert not any(tile.intact for tile in reread(pixels[:20, :20], grid_of(pixels), ALPHABET))


@pytest.mark.parametrize("typed", ["", "gr"])
def test_a_caret_is_no_letter(typed):
    page = Page()
    box = page.board(["shake"], typed=typed)[1][len(typed)]
    page.panel(Box(box.centre[0] - 1, box.y + 10, 2, 36), "#1a1a1a")
    assert "".join(tile.glyph.letter for tile in grid_of(page.pixels)) == f"shake{typed}"
