from dataclasses import replace

import cv2
import numpy as np
import pytest

from bot.config import load_config
from bot.interpret import Reader
from solver.game.rules import score
from tests.vision.drawing import DARK, GREEN, GREY, PLAIN, YELLOW, Page, as_jpeg, drawn
from vision.geometry import Box
from vision.reader import find_grids

GUESSES = ("shake", "under", "brand")
UNFILLED = replace(DARK, fills=(None, YELLOW, GREEN), borders=("#878a8c", None, None))


def assert_settled(reading, guesses, answer="crane", pending=""):
    assert (reading.state, reading.reason, reading.at_rest) == ("settled", "", True)
    (board,) = reading.boards
    assert (board.clues, board.pending) == (tuple((word, score(word, answer)) for word in guesses), pending)


def assert_unsure(reading, why):
    assert reading.state == "unsure"
    assert why in reading.reason


@pytest.mark.parametrize("theme", [PLAIN, DARK])
@pytest.mark.parametrize(
    ("guesses", "typed"),
    [
        ((), ""),
        ((), "fudgy"),
        (("fudgy",), ""),
        (GUESSES, "gr"),
        (GUESSES, "grape"),
        (("fudgy", "crane"), ""),
    ],
)
def test_empty_typed_and_scored_rows_are_told_apart(reader, theme, guesses, typed):
    assert_settled(reader.read(drawn(guesses, typed=typed, theme=theme)), guesses, pending=typed)


@pytest.mark.parametrize(
    "paint",
    [
        {"fills": (GREY, "#85c0f9", "#f5793a")},
        {"fills": ("#a1aaaa", "#f78a2c", "#439bd6")},
        {"fills": ("#1c2654", "#8a3fc7", GREEN)},
        {"fills": ("#cc3333", YELLOW, GREEN)},
        {"fills": (None, "#20b8d0", GREEN), "borders": (GREY, None, None)},
        {"fills": (GREY, GREY, GREEN), "borders": (None, "#ffcc00", None)},
    ],
)
def test_palettes_that_the_rows_bear_out_are_settled(reader, paint):
    assert_settled(reader.read(drawn(GUESSES, **paint)), GUESSES)


@pytest.mark.parametrize("paint", [{}, {"fills": (GREY, "#85c0f9", "#f5793a")}])
def test_a_night_light_and_compression_change_nothing(reader, paint):
    warm = cv2.multiply(drawn(["under"], **paint), (0.55, 0.8, 1, 1))
    assert_settled(reader.read(as_jpeg(warm, 70)), ["under"])


def test_an_ambiguous_palette_is_unsure_but_at_rest(reader):
    reading = reader.read(drawn(["mould"], "crumb", fills=(GREY, "#9640c8", "#dc3c96")))
    assert_unsure(reading, "pin the palette")
    assert reading.at_rest
    assert len(reading.meanings) > 1


def test_an_answer_outside_the_list_is_settled(reader):
    assert_settled(reader.read(drawn(GUESSES, "zrahe")), GUESSES, "zrahe")


def test_a_clear_non_word_is_read_as_drawn(reader):
    assert_settled(reader.read(drawn(["shake", "xrznq"])), ["shake", "xrznq"])


@pytest.mark.parametrize(
    ("chances", "state"),
    [
        ((("b", 0.5), ("k", 0.45)), "settled"),
        ((("k", 0.5), ("r", 0.45)), "unsure"),
        ((("k", 0.2),), "unsure"),
    ],
)
def test_the_list_breaks_a_near_tie_only_if_one_word_is_left(reader, chances, state):
    pixels = drawn(["shake"])
    (grid,) = find_grids(pixels, reader.alphabet)
    row = list(grid.tiles[0])
    row[3] = replace(row[3], glyph=replace(row[3].glyph, ranked=chances))
    reading = reader.interpret([replace(grid, tiles=(tuple(row), *grid.tiles[1:]))], pixels)
    assert (reading.state, reading.boards[0].scored[0].word) == (state, "shake")


def test_a_half_revealed_row_is_still_pending(reader):
    page = Page()
    boxes = page.board(["shake"], typed="brand")
    page.scored_row(boxes[1], "br", "BG")
    reading = reader.read(page.pixels)
    assert_unsure(reading, "being revealed")
    assert (len(reading.boards[0].scored), reading.boards[0].pending, reading.at_rest) == (1, "brand", False)


def test_the_keyboard_shows_whether_an_unfilled_row_is_scored(reader):
    for painted, guesses, typed in [("shkfudgy", ["shake", "fudgy"], ""), ("shk", ["shake"], "fudgy")]:
        page = Page(theme=UNFILLED)
        page.board(guesses, typed=typed)
        assert_unsure(reader.read(page.pixels), "scored or only typed")
        page.keyboard(painted=painted)
        assert_settled(reader.read(page.pixels), guesses, pending=typed)


@pytest.mark.parametrize("veil", [0, 255])
def test_a_dimmed_board_is_not_at_rest(reader, veil):
    reading = reader.read((0.4 * drawn(GUESSES) + 0.6 * veil).astype(np.uint8))
    assert_unsure(reading, "dimmed")
    assert not reading.at_rest


def test_a_toast_that_hides_the_whole_first_row_is_noticed(reader):
    page = Page()
    page.board(GUESSES, at=(150, 140))
    page.panel(Box(130, 120, 344, 79), "#111111")
    assert reader.read(page.pixels).state == "unsure"


def test_rows_that_contradict_each_other_are_unsure(reader):
    page = Page()
    boxes = page.board(["shake"])
    page.scored_row(boxes[1], "shake", "GYBBB")
    assert_unsure(reader.read(page.pixels), "contradict")


def test_a_board_that_stops_at_an_all_absent_row_has_lost_one(reader):
    page = Page(760, 460)
    page.board(["moist", "brand"], at=(30, 40))
    page.board(["moist"], "under", at=(400, 40))
    assert reader.read(page.pixels).state == "unsure"


def test_boards_must_show_one_game(reader):
    page = Page(760, 460)
    page.board(["shake", "under"], at=(30, 40))
    page.board(["shake"], "shake", at=(400, 40))
    assert [len(board.clues) for board in reader.read(page.pixels).boards] == [2, 1]
    assert reader.read(page.pixels).state == "settled"
    page.board(["brand"], "grape", at=(400, 40))
    assert_unsure(reader.read(page.pixels), "one game")


def test_a_board_of_another_length_than_asked_is_unsure():
    assert_unsure(Reader(load_config(solver={"length": 6})).read(drawn(GUESSES)), "5 columns, not 6")


def test_a_language_without_a_list_is_read_by_the_rules_alone():
    assert_settled(Reader(load_config(solver={"lang": "fr"})).read(drawn(GUESSES)), GUESSES)


def test_a_bare_page_has_no_board(reader):
    reading = reader.read(Page().pixels)
    assert (reading.state, reading.boards, reading.at_rest) == ("none", (), False)


@pytest.mark.parametrize("top", [166, 190])
@pytest.mark.parametrize("colour", ["#eeeeee", "#222222"])
def test_the_rows_that_a_dialog_leaves_are_not_taken_for_the_game(reader, top, colour):
    page = Page(900, 640)
    page.board(GUESSES, at=(300, 40))
    page.panel(Box(200, top, 500, 300), colour)
    assert not reader.read(page.pixels).at_rest


def test_a_short_board_is_doubted_only_if_its_keyboard_knows_other_guesses(reader):
    page = Page()
    page.board(["fudgy"], rows=2, at=(150, 280))
    page.keyboard(painted="fudgy")
    assert_settled(reader.read(page.pixels), ["fudgy"])
    page.keyboard(painted="fudgymoist")
    assert_unsure(reader.read(page.pixels), "some rows may be hidden")


def test_a_row_refused_with_a_red_frame_is_still_pending(reader):
    page = Page()
    for box, letter in zip(page.board()[0], "XRZNQ", strict=True):
        page.panel(box, "#e7e7e7", "#ff0000")
        page.label(box, letter, PLAIN.text)
    assert_settled(reader.read(page.pixels), [], pending="xrznq")


def test_a_frame_is_present_where_the_same_hue_as_a_fill_is_correct(reader):
    pixels = drawn(["trace"], fills=(GREY, None, "#3f72a8"), borders=(None, "#3f72a8", None))
    assert_settled(reader.read(pixels), ["trace"])


@pytest.mark.parametrize("side", [26, 56])
def test_a_caret_alone_leaves_the_board_empty(reader, side):
    page = Page(theme=replace(PLAIN, width=side, height=side))
    box = page.board()[0][0]
    page.panel(Box(box.centre[0] - 1, box.y + side // 4, 2, side * 11 // 20), PLAIN.text)
    assert_settled(reader.read(page.pixels), [])
