"""Boards that are faint, or that have little to set them apart from the rest of their page."""

from dataclasses import replace

import numpy as np
import pytest

from tests.vision.drawing import ALPHABET, DARK, PLAIN, Page
from vision.boards.choosing import choose_boards
from vision.boards.surroundings import abuts_panel
from vision.detector import Role
from vision.geometry import Box
from vision.keys.keyboard import find_keyboard
from vision.reader import find_grids
from vision.slots.survey import surveys

SMALL = replace(PLAIN, width=36, height=36, gap=4)


def layout(pixels):
    """Each grid's left edge, rows and columns."""
    return sorted((grid.box.x, grid.rows, grid.cols) for grid in find_grids(pixels, ALPHABET))


def on_a_watermark(pixels, step):
    """The image with wavy stripes on its bare page, which cross every tile."""
    y, x = np.indices(pixels.shape[:2])
    behind = (pixels == pixels[0, 0]).all(axis=2) & ((x + 30 * np.sin(y / 25)) // 19 % 2 == 1)
    return (pixels + step * behind[..., None]).astype(np.uint8)


@pytest.mark.parametrize("rows", [1, 6])
@pytest.mark.parametrize(
    ("theme", "step"), [(replace(PLAIN, line="#ededed"), -14), (replace(DARK, line="#252526"), 14)]
)
def test_outlines_hardly_stronger_than_a_watermark_are_found(theme, step, rows):
    page = Page(theme=replace(theme, width=30, height=30))
    page.board(rows=rows)
    assert layout(on_a_watermark(page.pixels, step)) == [(150, rows, 5)]


def test_a_faint_enlarged_row_on_a_watermark_follows_a_painted_one():
    page = Page(theme=replace(PLAIN, line="#ededed", width=25, height=25, active_scale=1.2))
    page.board(["slate"], rows=2)
    assert [rows for _, rows, _ in layout(on_a_watermark(page.pixels, -14))] == [2]


def test_an_enlarged_row_of_brackets_is_found_while_it_is_typed(reader):
    page = Page(theme=replace(PLAIN, empty="bracket", active_scale=1.2, height=64, gap=12))
    page.board(["slate"], typed="cr")
    (board,) = reader.read(page.pixels).boards
    assert (board.rows, board.pending) == (6, "cr")


@pytest.mark.parametrize("has_example", [False, True])
def test_a_past_game_does_not_hide_a_row_that_will_grow(has_example):
    page = Page(width=900)
    page.board(rows=1, at=(300, 40))
    page.theme = SMALL
    page.board(["slate", "brine", "crone", "crane"], rows=4, at=(30, 70))
    if has_example:
        page.board(["mound"], rows=1, at=(670, 70))
    assert layout(page.pixels) == [(30, 4, 5), (300, 1, 5)]


@pytest.mark.parametrize("guesses", [[], ["slate", "brine"]])
def test_a_text_box_is_no_row_of_a_board_that_grows(guesses):
    page = Page()
    last = page.board(guesses, rows=len(guesses) + 1)[-1]
    row = last[0].union(last[-1])
    page.panel(Box(row.x, row.bottom + 20, row.width, row.height - 6), PLAIN.page, "#878a8c")
    assert layout(page.pixels) == [(150, len(guesses) + 1, 5)]


def test_the_last_keys_of_an_unknown_layout_do_not_hide_an_empty_row():
    page = Page()
    page.board(rows=1)
    page.theme = SMALL
    page.board(["qwertyuiop"], answer="bbbbbbbbbb", rows=1, at=(100, 200))
    page.board(["zkvjxm"], answer="bbbbbb", rows=1, at=(160, 240))
    assert layout(page.pixels) == [(150, 1, 5)]


def test_a_calendar_under_a_dark_veil_is_no_empty_board():
    page = Page(theme=replace(SMALL, page="#262625"))
    for day in range(35):
        box = Box(100 + 40 * (day % 7), 100 + 40 * (day // 7), 36, 36)
        page.panel(box, "#190414" if day % 3 == 0 else "#212121")
    assert layout(page.pixels) == []


def test_an_example_level_with_the_keys_is_no_part_of_the_keyboard():
    page = Page(width=1100)
    keys = page.keyboard()
    page.theme = replace(PLAIN, width=42, height=39)
    page.board(["wrote"], rows=1, at=(keys["p"].right + 40, keys["p"].y + 6))
    assert find_keyboard(page.pixels, (), ALPHABET).keys == {letter: keys[letter] for letter in ALPHABET}


@pytest.mark.parametrize("desk", [400, 540])
def test_a_header_that_spans_its_window_covers_no_rows(desk):
    page = Page(1500, 640)
    page.board(rows=5, at=(600, 200))
    page.panel(Box(0, 110, 1500, 80), "#663399")
    for desktop in (Box(0, 0, desk, 640), Box(1500 - desk, 0, desk, 640)):
        page.panel(desktop, "#d0d0d0")
    pixels = page.pixels
    (grid,) = find_grids(pixels, ALPHABET)
    assert not abuts_panel(pixels, grid, above=True)


def test_blank_rows_that_the_detector_takes_for_keys_are_the_boards_own():
    page = Page(theme=replace(PLAIN, empty="flat"))
    third = page.board()[2][0]
    as_key = tuple(float(role is Role.KEY) for role in Role)
    shapes = next(surveys(page.pixels, Role.SLOT))
    shapes = [shape._replace(roles=as_key) if shape.y < third.y else shape for shape in shapes]
    assert [grid.rows for grid in choose_boards(page.pixels, shapes, ALPHABET)] == [6]
