from dataclasses import replace

import cv2
import numpy as np
import pytest

from solver.game.rules import score
from tests.bot.interpret.marks.test_reading import GUESSES, assert_settled, assert_unsure
from tests.vision.drawing import ALPHABET, DARK, GREEN, GREY, PLAIN, YELLOW, Page, drawn
from vision.geometry import Box
from vision.letters import Glyph
from vision.reader import find_grids, reread
from vision.slots.marks import common_frame
from vision.slots.model import Look, Tile


class CornerPage(Page):
    def label(self, box, text, colour, share=0.56):
        super().label(Box(box.x + 2, box.y + 2, 20, 24), text, colour, 0.75)


class BadgedPage(Page):
    def label(self, box, text, colour, share=0.56):
        super().label(box, text, colour, share)
        if text:
            super().label(Box(box.x + 34, box.y + 7, 12, 16), "7", colour, 0.9)


def test_letters_in_a_corner_are_read_and_reread(reader):
    page = CornerPage()
    page.board()
    (empty,) = find_grids(page.pixels, reader.alphabet)
    page.board(GUESSES, typed="gr")
    assert_settled(reader.read(page.pixels), GUESSES, pending="gr")
    grid = reread(page.pixels, empty, reader.alphabet)
    assert_settled(reader.interpret([grid], page.pixels), GUESSES, pending="gr")


def test_badges_that_crowd_the_letters_are_left_out(reader):
    page = BadgedPage()
    page.board(["vivid", "pilot", "juicy"])
    assert_settled(reader.read(page.pixels), ["vivid", "pilot", "juicy"])


def test_an_umlaut_is_no_badge():
    page = Page()
    box = page.board(["mower"])[0][1]
    for x in (19, 32):
        page.panel(Box(box.x + x, box.y + 8, 5, 5), "#ffffff")
    (grid,) = find_grids(page.pixels, ALPHABET + "äöü")
    assert grid.tiles[0][1].glyph.letter == "ö"


@pytest.mark.parametrize("rows", [3, 4])
def test_a_short_empty_grid_is_a_board_if_a_keyboard_follows(reader, rows):
    page = Page()
    page.board(rows=rows, at=(150, 430 - 62 * rows))
    assert reader.read(page.pixels).state != "settled"
    page.keyboard()
    assert_settled(reader.read(page.pixels), [])


def test_a_row_far_darker_than_filled_empty_tiles_is_scored(reader):
    assert_settled(reader.read(drawn(["fudgy"], empty="flat")), ["fudgy"])
    assert_settled(reader.read(drawn(typed="fudgy", empty="flat")), [], pending="fudgy")


def test_a_plain_fill_of_nearly_the_pages_shade_is_not_taken_for_typed(reader):
    pixels = drawn(["fudgy"], theme=DARK, fills=("#1a1a1b", YELLOW, GREEN))
    assert_unsure(reader.read(pixels), "scored or only typed")


def test_red_rows_are_absent(reader):
    page = Page(theme=replace(PLAIN, fills=("#e74c3c", YELLOW, GREEN)))
    page.board(["moist", "fudgy"])
    assert_settled(reader.read(page.pixels), ["moist", "fudgy"])


def test_deep_teal_is_correct(reader):
    assert_settled(reader.read(drawn(["bloke"], fills=(GREY, YELLOW, "#008080"))), ["bloke"])


def test_a_pastel_is_not_a_shade_of_the_grey_beside_it(reader):
    assert_settled(
        reader.read(drawn(["under"], "unity", fills=("#95a5a6", YELLOW, "#a3be8c"))), ["under"], "unity"
    )


def test_a_yellow_win_is_not_taken_for_an_anagram(reader):
    pixels = drawn(["quash", "mound", "tuber", "could"], "could", fills=(GREY, GREEN, YELLOW))
    assert reader.read(pixels).state == "unsure"


def test_painted_letters_before_an_unseen_tile_are_not_pending(reader):
    page = Page()
    page.scored_row(page.board(["shake"])[1], "bran", "BGGG")
    assert_unsure(reader.read(page.pixels), "being revealed")


def test_bold_outlines_on_a_striped_page_are_a_board(reader):
    page = Page(theme=replace(DARK, page="#000000", line="#00ffff"))
    page.board(GUESSES)
    pixels = page.pixels
    rows, cols = np.indices(pixels.shape[:2])
    pixels[((rows + cols) // 28 % 2 == 0) & (pixels.max(axis=2) == 0)] = (26, 11, 11)
    assert_settled(reader.read(pixels), GUESSES)


def test_a_growing_board_is_found_beside_help_examples(reader):
    page = Page(1000, 640)
    page.board(["shake", "under"], rows=2, at=(100, 60))
    for y, word in [(60, "weary"), (190, "pilot"), (320, "vague")]:
        page.scored_row([Box(620 + 62 * n, y, 56, 56) for n in range(5)], word, score(word, "wound"))
    assert_settled(reader.read(page.pixels), ["shake", "under"])


def test_a_dot_in_the_corner_does_not_move_the_letter(reader):
    page = Page()
    for box in page.board(["cobra"])[0][::2]:
        page.panel(Box(box.x + 42, box.y + 6, 8, 8), "#ffffff")
    assert_settled(reader.read(page.pixels), ["cobra"])


def test_a_typed_row_whose_frames_are_unevenly_pale_is_pending(reader):
    page = Page()
    for place, (box, letter) in enumerate(zip(page.board()[0], "FUDGY", strict=True)):
        page.panel(box, None, ("#5c5c5c", "#888888")[place % 2])
        page.label(box, letter, PLAIN.text)
    assert_settled(reader.read(page.pixels), [], pending="fudgy")


def test_navy_is_absent(reader):
    assert_settled(reader.read(drawn(["rusty"], fills=("#000080", YELLOW, GREEN))), ["rusty"])


def test_an_amber_page_is_no_night_light(reader):
    page = Page(theme=replace(PLAIN, page="#f8c36f", fills=("#787c7e", "#c9b458", GREEN)))
    for box, letter in zip(page.board(["rusty"])[0], "RUSTY", strict=True):
        page.panel(box, "#c9b458" if letter == "R" else "#787c7e")
        page.label(box, letter, PLAIN.text)
    assert_settled(reader.read(page.pixels), ["rusty"])


@pytest.mark.parametrize("guesses", [[], GUESSES])
def test_flat_wide_tiles_are_not_taken_for_bars(reader, guesses):
    page = Page(1100, 420, replace(DARK, width=96, height=25, gap=3))
    for left in (30, 570):
        page.board(guesses, typed="gr", rows=13, at=(left, 20))
    reading = reader.read(page.pixels)
    assert reading.state == "settled"
    seen = [(board.rows, board.cols, len(board.clues), board.pending) for board in reading.boards]
    assert seen == [(13, 5, len(guesses), "gr")] * 2


def test_a_coloured_frame_on_every_tile_is_no_mark(reader):
    pixels = drawn(["moist", "blurb"], line="#00ccff", borders=("#00ccff",) * 3)
    assert_settled(reader.read(pixels), ["moist", "blurb"])


def test_grey_frames_do_not_make_a_coloured_one_common():
    page, blue, dark, pale = (238, 238, 238), (220, 152, 74), (112, 110, 110), (186, 185, 185)
    looks = [Look(page, border, hollow=True) for border in [blue] * 3 + [dark] * 3 + [pale] * 2]
    looks += [Look((140, 138, 138), (140, 138, 138))] * 2
    tiles = [Tile(Box(0, 0, 50, 50), look, Glyph(blank=True)) for look in looks]
    assert common_frame(tiles) is None


def embossed(guesses=(), typed=""):
    """See-through tiles, marked only by a light and a dark edge, on something like a photograph."""
    rng = np.random.default_rng(1)
    layers = (
        cv2.resize(rng.random((n, n, 3)), (620, 640), interpolation=cv2.INTER_CUBIC) for n in (5, 30, 150)
    )
    photo = 20 + sum(weight * layer for weight, layer in zip((90, 50, 25), layers, strict=True))
    page = Page(theme=replace(DARK, page="#000000", line="#000000", text="#ffffff"))
    for box in (box for row in page.board(guesses, typed=typed) for box in row):
        for side in (box._replace(width=2), box._replace(height=2)):
            side.crop(photo)[:] *= 0.4
            side.moved(box.width - side.width, box.height - side.height).crop(photo)[:] += 50
    drawing = page.pixels
    unpainted = np.zeros(drawing.shape[:2], bool)
    unpainted[40 + 62 * len(guesses) :] = True
    shown = unpainted | (drawing.max(axis=2) == 0)
    drawing[shown] = np.maximum(photo.clip(0, 255), drawing)[shown]
    return drawing


def test_embossed_tiles_on_a_photograph_are_read_and_reread(reader):
    (empty,) = find_grids(embossed(), reader.alphabet)
    assert (empty.rows, empty.cols) == (6, 5)
    pixels = embossed(GUESSES, "grace")
    assert_settled(reader.read(pixels), GUESSES, pending="grace")
    grid = reread(pixels, empty, reader.alphabet)
    assert_settled(reader.interpret([grid], pixels), GUESSES, pending="grace")


def test_a_faint_glow_on_a_photograph_is_one_paint_while_it_pulses(reader):
    (grid,) = find_grids(embossed(), reader.alphabet)
    looks = []
    for share in (0, 0.3, 0.2):
        pixels = embossed(typed="grace")
        tile = grid.tiles[0][1].box.crop(pixels)
        tile[:] = (1 - share) * tile + share * np.array((0, 232, 0))
        grid = reread(pixels, grid, reader.alphabet)
        looks.append([tile.look for tile in grid.tiles[0]])
    typed, strong, weak = looks
    assert [old == new for old, new in zip(typed, strong, strict=True)] == [True, False, True, True, True]
    assert weak == strong


@pytest.mark.parametrize("width", [60, 64, 70])
def test_a_text_box_and_its_button_are_no_further_row(reader, width):
    page = Page(theme=replace(PLAIN, width=62, height=62, radius=6))
    left = page.board()[-1][0]
    page.panel(Box(left.x - 2, left.bottom + 20, 254, 38), "#1c1926")
    button = Box(left.x + 336 - width, left.bottom + 20, width, 38)
    page.panel(button, "#1c1926")
    page.label(button, "OK", "#ffffff", 0.4)
    reading = reader.read(page.pixels)
    assert (reading.state, reading.boards[0].rows) == ("settled", 6)


def test_an_empty_text_box_of_the_boards_width_is_no_further_row(reader):
    page = Page()
    last = page.board()[-1]
    row = last[0].union(last[-1])
    page.panel(Box(row.x, row.bottom + 20, row.width, row.height - 6), PLAIN.page, "#d3d6da")
    assert reader.read(page.pixels).boards[0].rows == 6


class ThinPage(Page):
    def label(self, box, text, colour, share=0.56):
        for start, end in {"H": [(0, 0), (1, 1), (0, 1)], "I": [(0.5, 0.5)]}.get(text.upper(), ()):
            left, right = (box.x + 17 + round(20 * at) for at in (start, end))
            top, bottom = (box.y + 12, box.y + 43) if start == end else (box.y + 26, box.y + 27)
            self.panel(Box(left, top, right - left + 2, bottom - top + 1), colour)


def test_a_thin_i_that_is_typed_last_is_no_caret(reader):
    page = ThinPage(theme=replace(PLAIN, radius=0))
    page.board(typed="hh")
    (before,) = find_grids(page.pixels, reader.alphabet)
    page.board(typed="hhi")
    assert [tile.glyph.letter for tile in reread(page.pixels, before, reader.alphabet).tiles[0]][:3] == [
        *"hhi"
    ]


UNPAINTED = replace(PLAIN, fills=(None,) * 3, borders=("#888888",) * 3)


def with_squares(words, squares, theme=UNPAINTED, left=470, typed=""):
    page = Page(theme=theme)
    for marks, row in zip(squares, page.board(words, typed=typed), strict=False):
        for place, mark in enumerate(marks):
            page.panel(Box(left + 24 * place, row[0].y + 18, 20, 20), PLAIN.fills["BYG".index(mark)])
    return page.pixels


@pytest.mark.parametrize("left", [20, 470])
def test_squares_beside_tiles_that_get_no_paint_are_their_marks(reader, left):
    words = ["salet", "round", "brine"]
    marks = [score(word, "crane") for word in words]
    (board,) = (reading := reader.read(pixels := with_squares(words, marks, left=left, typed="cr"))).boards
    assert (reading.state, board.clues) == ("settled", tuple(zip(words, marks, strict=True)))
    earlier = reread(with_squares(words, marks[:2], left=left, typed="cr"), board.grid, ALPHABET)
    assert earlier.tiles[2][0].look.hollow
    assert reread(pixels, earlier, ALPHABET) == board.grid


def test_pegs_that_only_count_the_hits_are_in_doubt(reader):
    assert reader.read(with_squares(["salet", "round"], ["YYBBB", "GYBBB"])).state == "unsure"


@pytest.mark.parametrize(("word", "lives"), [("moist", "GGGGG"), ("crane", "BYGBG"), ("salet", "GGGGG")])
def test_one_row_of_squares_never_repaints_a_row(reader, word, lives):
    (board,) = reader.read(with_squares([word], [lives], PLAIN)).boards
    assert board.clues == ((word, score(word, "crane")),)


def test_three_rows_with_no_mark_at_all_are_in_doubt(reader):
    assert "some other way" in reader.read(drawn(["salet", "grund", "chomp"], answer="jiffy")).reason


def test_a_row_whose_squares_are_still_blanks_is_only_typed(reader):
    pixels = with_squares(["salet", "round", "chimp"], ["BYBYB", "YBBGB", *["BBBBB"] * 4])
    (board,) = reader.read(pixels).boards
    assert ([clue.word for clue in board.clues], board.pending) == (["salet", "round"], "chimp")


def test_two_boards_as_close_as_their_tiles_are_told_apart_by_their_words(reader):
    page = Page(760, 560)
    for answer, left in (("crane", 60), ("chimp", 60 + 5 * (PLAIN.width + PLAIN.gap))):
        page.board(["salet", "round"], answer, rows=7, at=(left, 50))
    reading = reader.read(page.pixels)
    assert (reading.state, [board.clues[1].feedback for board in reading.boards]) == (
        "settled",
        ["YBBGB", "BBBBB"],
    )


def test_a_lone_row_of_green_letters_may_be_won_or_typed(reader):
    assert "green of the letters" in reader.read(drawn(typed="crane", text="#10b030")).reason


def test_coloured_borders_on_a_photograph_are_marks(reader):
    pixels = embossed(typed="grace")
    (grid,) = find_grids(pixels, reader.alphabet)
    paints = {"G": (60, 230, 60), "Y": (40, 220, 240)}
    for tile, mark in zip(grid.tiles[0], score("grace", "crane"), strict=True):
        if mark in paints:
            box = tile.box.padded(-1)
            cv2.rectangle(pixels, box[:2], (box.right - 1, box.bottom - 1), paints[mark], 3)
    assert_settled(reader.read(pixels), ["grace"])
