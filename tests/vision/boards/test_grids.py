from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.vision.drawing import ALPHABET, DARK, GREEN, GREY, PLAIN, YELLOW, Page, as_jpeg, drawn
from vision.boards.by_word import find_by_word
from vision.boards.extent import _shows
from vision.boards.ragged import find_in_colours
from vision.boards.strays import noting_strays
from vision.detector import Role
from vision.geometry import Box
from vision.reader import find_grids, reread
from vision.slots.model import State
from vision.slots.survey import surveys

LOOKS = {
    "plain": PLAIN,
    "dark": DARK,
    "tiny": replace(PLAIN, width=21, height=21, gap=2),
    "huge": replace(PLAIN, width=220, height=220, gap=20),
    "round": replace(PLAIN, radius=28),
    "wide": replace(PLAIN, width=92, height=42),
    "tall": replace(PLAIN, width=40, height=64),
    "faint": replace(PLAIN, line="#f6f6f6"),
    "flat": replace(DARK, empty="flat", line="#202022", radius=6),
    "brackets": replace(DARK, empty="bracket"),
    "dashes": replace(PLAIN, empty="dashed", line="#999999"),
    "bars": replace(PLAIN, empty="bar", line="#e6e6e6"),
    "shared borders": replace(PLAIN, gap=0, line="#222222", borders=("#222222",) * 3),
    "enlarged row": replace(PLAIN, active_scale=1.2),
}


def letters(grid):
    return [word for row in grid.tiles if (word := "".join(tile.glyph.letter for tile in row))]


def only_grid(pixels):
    (grid,) = find_grids(pixels, ALPHABET)
    return grid


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(("guesses", "typed"), [((), ""), (("shake", "under"), "gr")])
def test_a_board_is_found_at_rest_in_any_look(look, guesses, typed):
    grid = only_grid(drawn(guesses, typed=typed, theme=LOOKS[look]))
    assert (grid.rows, grid.cols) == (6, 5)
    assert letters(grid) == [*guesses, typed][: 3 * bool(typed)]
    assert all(tile.intact for tile in grid)


@pytest.mark.parametrize("word", ["word", "planets", "grandmother"])
def test_the_columns_are_counted(word):
    grid = only_grid(drawn([word], answer=word[::-1]))
    assert (grid.cols, letters(grid)) == (len(word), [word])


def test_each_tile_has_its_box():
    page = Page(theme=LOOKS["enlarged row"])
    boxes = page.board(["shake"])
    found = [[tile.box for tile in row] for row in only_grid(page.pixels).tiles]
    assert np.abs(np.array(found) - np.array(boxes)).max() <= 1


@pytest.mark.parametrize("rows", [1, 3])
def test_tiles_may_touch_the_edges_of_a_crop(rows):
    page, words = Page(), ["shake", "under", "brand"]
    boxes = page.board(words)
    assert letters(only_grid(boxes[0][0].union(boxes[rows - 1][-1]).crop(page.pixels))) == words[:rows]


def test_a_grid_may_start_from_one_empty_row():
    page = Page()
    page.board(rows=1)
    page.keyboard(top=130)
    assert only_grid(page.pixels).rows == 1


def test_boards_close_together_are_parted_and_come_in_reading_order():
    page = Page(720, 520, replace(PLAIN, width=30, height=30, gap=4))
    corners = [(8 + 178 * across, 10 + 246 * down) for down in range(2) for across in range(4)]
    for corner in corners:
        page.board(["shake"], rows=7, at=corner)
    grids = find_grids(page.pixels, ALPHABET)
    assert [(grid.box[:2], grid.rows, grid.cols) for grid in grids] == [(at, 7, 5) for at in corners]


def test_an_empty_board_is_found_on_a_busy_desktop():
    desktop = cv2.resize(np.random.default_rng(1).integers(0, 255, (40, 70, 3), np.uint8), (1920, 1080))
    window = drawn(theme=DARK)
    Box(1100, 300, *window.shape[1::-1]).crop(desktop)[:] = window
    assert only_grid(desktop).box == Box(1250, 340, 304, 366)


@pytest.mark.parametrize("scale", [0.6, 1.7])
def test_scaling_and_compression_lose_nothing(scale):
    pixels = cv2.resize(drawn(["shake"], typed="gr"), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    assert letters(only_grid(as_jpeg(pixels, 60))) == ["shake", "gr"]


def test_a_row_with_no_outlines_is_not_lost():
    assert letters(only_grid(drawn(["fudgy", "shake"], "crane", fills=(None, YELLOW, GREEN)))) == [
        "fudgy",
        "shake",
    ]


def test_a_keyboard_in_a_wide_boards_columns_is_no_row_of_it():
    page = Page(theme=replace(PLAIN, width=44, height=52))
    page.board(["watermarks"], "strawberry", at=(60, 40))
    page.keyboard(top=40 + 6 * 58)
    assert only_grid(page.pixels).rows == 6


def test_a_toast_hides_tiles_but_loses_no_row():
    page = Page()
    page.board(["shake", "under", "brand"])
    page.panel(Box(190, 60, 220, 80), "#111111")
    grid = only_grid(page.pixels)
    assert [all(tile.intact for tile in row) for row in grid.tiles] == [False, False, True, True, True, True]
    assert letters(grid)[-1] == "brand"


def keyboard(page):
    page.keyboard()


def calendar(page):
    for day in range(35):
        box = Box(60 + 62 * (day % 7), 40 + 62 * (day // 7), 56, 56)
        page.panel(box, GREEN if day % 6 == 0 else None, GREY)
        page.label(box, str(day % 31 + 1), "#111111", 0.4)


def examples(page):
    for number, word in enumerate(["weary", "pylon", "vague"]):
        (row,) = page.board(typed=word, rows=1, at=(100, 60 + 130 * number))
        page.scored_row([row[number]], word[number], "GYB"[number])
        page.label(Box(100, row[0].bottom + 16, 300, 30), "The letter is somewhere in the word.", "#1a1a1a")


def share_grid(page):
    for number, feedback in enumerate(["BYBBG", "YBGBG", "BGGYG", "GBGBG"]):
        page.scored_row([Box(100 + 62 * n, 60 + 62 * number, 56, 56) for n in range(5)], " " * 5, feedback)


def test_cells_that_touch_in_a_terminal_are_a_board():
    page = Page()
    for number, (word, feedback) in enumerate([("shake", "BYGBY"), ("under", "YBGYB"), ("brand", "GYBGY")]):
        page.scored_row([Box(100 + 36 * n, 60 + 24 * number, 36, 24) for n in range(5)], word, feedback)
    assert letters(only_grid(page.pixels)) == ["shake", "under", "brand"]


@pytest.mark.parametrize("draw", [keyboard, calendar, examples, share_grid])
def test_other_grids_are_no_boards(draw):
    page = Page()
    draw(page)
    assert find_grids(page.pixels, ALPHABET) == ()


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (900, 17), (300, 400)])
def test_noise_of_any_size_holds_no_board(shape):
    assert find_grids(np.random.default_rng(2).integers(0, 255, (*shape, 3), np.uint8), ALPHABET) == ()


@pytest.mark.parametrize("empty", ["outline", "bracket"])
def test_an_empty_board_is_found_on_a_watermark(empty):
    pixels = drawn(empty=empty)
    watermark = np.zeros_like(pixels)
    for x in range(-300, 600, 90):
        cv2.line(watermark, (x, 0), (x + 300, 500), (9, 9, 9), 30)
    (grid,) = find_grids(cv2.subtract(pixels, watermark), ALPHABET)
    assert (grid.rows, grid.cols) == (6, 5)
    assert all(tile.intact and tile.glyph.blank for tile in grid)


def test_bars_under_an_enlarged_row_belong_to_its_board():
    (grid,) = find_grids(drawn(empty="bar", line="#e6e6e6", active_scale=1.2), ALPHABET)
    assert (grid.rows, grid.cols, grid.style.counted) == (6, 5, True)


def test_a_slot_wholly_off_the_picture_shows_nothing():
    assert not _shows(Page().pixels, [Box(100, 600, 30, 30), Box(100, 700, 30, 30)])


def test_a_coloured_frame_stays_no_mark_as_the_rows_are_painted():
    theme = replace(DARK, line="#33ff33")
    (grid,) = find_grids(drawn(theme=theme), ALPHABET)
    later = reread(drawn(("shake", "under", "brand"), theme=theme), grid, ALPHABET)
    assert later.tiles[-1][0].look == grid.tiles[-1][0].look


def test_a_lone_row_of_white_boxes_is_a_grid():
    page = Page(1100, 900, replace(PLAIN, page="#312e81", empty="flat", line="#ffffff", radius=8, gap=8))
    page.board(rows=1, at=(390, 200))
    assert [(grid.rows, grid.cols) for grid in find_grids(page.pixels, ALPHABET)] == [(1, 5)]


@pytest.mark.parametrize("rows", [("radio",), ("radio", "spelt")])
def test_a_known_word_finds_its_rows_among_a_tables_other_cells(rows):
    page = Page(900, 600)
    for number, word in enumerate(rows):
        boxes = [Box(200 + 54 * n, 200 + 54 * number, 52, 52) for n in range(7)]
        page.scored_row(boxes[1:], word, "BGBYB")
        for box in (boxes[0], boxes[-1]):
            page.panel(box, None, GREY)
            page.label(box, str(number + 1), "#000000", 0.3)
    assert find_by_word(page.pixels, "radio", ALPHABET).words == list(rows)
    assert find_by_word(page.pixels, "crane", ALPHABET) is None


def test_a_known_word_finds_rows_of_coloured_letters_but_not_a_plain_one():
    page, rows = Page(900, 600), {"radio": "BGBYB", "spelt": "YBBBG", "crane": "BBBBB"}
    for number, (word, feedback) in enumerate(rows.items()):
        for place, (letter, mark) in enumerate(zip(word, feedback, strict=True)):
            colour = {"G": "#008000", "Y": "#ffa500", "B": "#808080"}[mark]
            page.label(Box(200 + 26 * place, 200 + 40 * number, 26, 36), letter.upper(), colour, 0.7)
    assert find_in_colours(page.pixels, "radio", ALPHABET).words == list(rows)
    assert find_in_colours(page.pixels, "crane", ALPHABET) is None


def test_a_known_word_finds_tiles_that_are_as_wide_as_their_letters():
    page, lefts = Page(900, 600), (200, 256, 312, 368, 406, 462)
    page.scored_row([Box(a, 200, b - a - 6, 54) for a, b in pairwise(lefts)], "radio", "BGBYB")
    grid = find_by_word(page.pixels, "radio", ALPHABET)
    assert (grid.words, grid.is_intact) == (["radio"], True)


def test_planks_beside_a_board_are_no_second_one():
    page = Page(1100, 900)
    page.panel(Box(0, 0, 1100, 900), "#5b3a1e")
    for y in range(60, 900, 62):
        page.panel(Box(0, y, 1100, 4), "#3d2610")
    page.panel(Box(280, 20, 540, 720), "#f3e3bd")
    page.board(at=(390, 110))
    assert [(grid.rows, grid.cols) for grid in find_grids(page.pixels, ALPHABET)] == [(6, 5)]


@pytest.mark.parametrize(("rows", "has_strays"), [(slice(None), False), (slice(1, None), True)])
def test_a_board_that_lacks_a_lettered_row_has_strays(rows, has_strays):
    pixels = drawn(["slate", "brand"])
    (grid,) = find_grids(pixels, ALPHABET)
    shapes = next(surveys(pixels, Role.SLOT))
    (noted,) = noting_strays(pixels, [replace(grid, tiles=grid.tiles[rows])], shapes, ALPHABET)
    assert noted.style.has_strays == has_strays


def test_the_shadow_of_a_window_is_no_further_row_though_it_passes_for_a_cover(monkeypatch):
    covered = SimpleNamespace(state=State.COVERED)
    monkeypatch.setattr("vision.boards.extent.faces_of", lambda _, slots: [covered] * len(slots))
    page = Page(theme=replace(PLAIN, page="#f4efdf"))
    last = page.board(["slate", "brand"])[-1]
    slots = [box.moved(0, box.height + PLAIN.gap) for box in last]
    pixels, edge = page.pixels, slots[0].y + slots[0].height // 2
    pixels[edge:] = (255 - 150 * np.exp(-np.arange(len(pixels) - edge) / 18)).astype(np.uint8)[:, None, None]
    assert (_shows(pixels, last), _shows(pixels, slots)) == (True, False)


def test_the_next_board_is_no_part_of_one_that_ends_a_row_above_it():
    page = Page(700, 640)
    rows = page.board(at=(190, 30))
    pitch = rows[1][0].y - rows[0][0].y
    page.board(at=(190, 30 + 7 * pitch))
    upper = min(find_grids(page.pixels, ALPHABET), key=lambda grid: grid.box.y)
    assert (upper.rows, upper.is_intact) == (6, True)


def test_a_toast_over_a_low_row_does_not_end_the_board():
    page = Page(700, 740)
    row = page.board(["shake"], rows=10)[6]
    page.panel(toast := row[0].union(row[-1]).padded(3), "#111111")
    page.label(toast, "Not in word list", "#ffffff", 0.3)
    assert sum(grid.rows for grid in find_grids(page.pixels, ALPHABET)) == 10
