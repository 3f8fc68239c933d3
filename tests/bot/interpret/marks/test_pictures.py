"""Pictures as people send them: cut, covered, turned, photographed, or only the shared squares."""

from dataclasses import replace
from random import Random
from string import ascii_lowercase

import cv2
import numpy as np
import pytest

from bot.config import load_config
from bot.interpret import Doubt, Reader
from tests.bot.interpret.marks.test_reading import GUESSES, assert_settled
from tests.conftest import ROOT
from tests.vision.camera import photographed, turned
from tests.vision.drawing import DARK, PLAIN, Page, as_jpeg, drawn
from vision.boards import toasts
from vision.boards.lighting import evenly_lit
from vision.boards.photos import Photo, has_exact_paints, has_writing_below
from vision.boards.toast_paint import Toast
from vision.boards.twins import has_unseen_twin
from vision.geometry import Box
from vision.image import load_image
from vision.reader import find_grids

FIXTURES = ROOT / "fixtures"
LEFT, TOP, PITCH = 150, 40, 62
WORDS = ["slate", "brine", "pound", "crony", "trace", "might"]
SQUARES = {"B": "#e6e7e8", "Y": "#fdcb58", "G": "#78b159"}
CONTRAST_SQUARES = {"B": "#31373d", "Y": "#55acee", "G": "#f4900c"}


def random_game(seed):
    rng = Random(seed)
    looks = {"radius": rng.choice([0, 5, 12]), "empty": rng.choice(["outline", "outline", "flat", "bracket"])}
    guesses = rng.sample(WORDS, rng.randint(2, 4))
    return rng, guesses, drawn(guesses, theme=rng.choice([PLAIN, DARK]), **looks)


def with_toast(pixels, box, opacity=1.0, paint=255):
    toast = pixels.copy()
    box.crop(toast)[:] = paint
    cv2.putText(toast, "Splendid", (box.centre[0] - 32, box.centre[1] + 5), 0, 0.5, (255 - paint,) * 3, 1, 16)
    return cv2.addWeighted(toast, opacity, pixels, 1 - opacity, 0)


def shared(rows, squares=SQUARES, page="#ffffff"):
    picture = Page(260, 260, replace(PLAIN, radius=3, page=page))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            picture.panel(Box(30 + 27 * x, 40 + 30 * y, 24, 24), squares[mark])
    return picture.pixels


@pytest.mark.parametrize("seed", range(8))
def test_a_board_cut_through_a_column_says_so(reader, seed):
    rng, _, pixels = random_game(seed)
    shown = rng.randint(3, 40)
    cut = pixels[:, LEFT + 56 - shown :] if seed % 2 else pixels[:, : LEFT + 4 * PITCH + shown]
    reading = reader.read(np.ascontiguousarray(cut))
    assert (reading.state, reading.at_rest, "cut off" in reading.reason) == ("unsure", False, True)


@pytest.mark.parametrize("seed", range(6))
def test_a_window_over_a_column_leaves_the_board_not_at_rest(reader, seed):
    rng, _, pixels = random_game(seed)
    pixels[TOP + PITCH * (seed % 2) :, : LEFT + rng.randint(35, 58)] = (60, 20, 50)
    assert not reader.read(pixels).at_rest


@pytest.mark.parametrize("seed", range(6))
def test_a_scored_row_that_is_cut_is_never_dropped(reader, seed):
    rng, guesses, pixels = random_game(seed)
    assert reader.read(pixels[: TOP + PITCH * (len(guesses) - 1) + rng.randint(4, 45)]).state != "settled"


@pytest.mark.parametrize("seed", range(6))
def test_a_scored_row_under_a_window_is_never_dropped(reader, seed):
    rng, guesses, pixels = random_game(seed)
    pixels[TOP + PITCH * (len(guesses) - 1) + rng.randint(6, 20) :] = (240, 240, 240)
    assert reader.read(pixels).state != "settled"


@pytest.mark.parametrize("empty", ["flat", "bracket"])
def test_a_night_light_does_not_make_an_empty_row_seem_cut(reader, empty):
    assert_settled(reader.read(cv2.multiply(drawn(GUESSES, empty=empty), (0.6, 0.8, 1, 1))), GUESSES)


def test_a_cut_row_of_large_tiles_is_noticed_though_its_gap_is_wider(reader):
    pixels = cv2.resize(drawn(GUESSES), None, fx=3, fy=3, interpolation=cv2.INTER_NEAREST)
    gap = 3 * (TOP + 2 * PITCH) - 2
    pixels = np.insert(pixels, [gap] * 4, pixels[gap], axis=0)
    assert "cut off" in reader.read(pixels[: gap + 50, 300:1500]).reason


def test_a_window_of_the_pages_colour_over_the_last_row_is_noticed(reader):
    pixels = drawn(GUESSES)
    pixels[TOP + 2 * PITCH + 45 :] = pixels[0, 0]
    assert reader.read(pixels).state == "unsure"


@pytest.mark.parametrize(("gap", "window"), [(2, (240, 240, 240)), (6, (28, 26, 19))])
def test_a_window_that_starts_at_the_foot_of_a_row_may_hide_more(reader, gap, window):
    pixels = drawn(GUESSES, typed="cr", theme=DARK, gap=gap)
    pixels[TOP + 3 * (56 + gap) - gap - 2 :] = window
    assert "cut off at the bottom" in reader.read(as_jpeg(pixels, 80)).reason


def test_marks_just_below_a_short_board_may_be_the_rest_of_it(reader):
    pixels = drawn(GUESSES)
    pixels[TOP + 2 * PITCH - 4 :] = pixels[0, 0]
    assert reader.read(pixels).state == "settled"
    pixels[TOP + 2 * PITCH + 12 : TOP + 2 * PITCH + 16, LEFT : LEFT + 56] = 90
    assert "cut off at the bottom" in reader.read(pixels).reason


def test_a_first_row_that_the_edge_clips_must_be_a_word(reader):
    assert "cut off at the top" in reader.read(drawn(["muslc", "slate"])[TOP + 4 :]).reason


def test_a_cut_just_above_a_row_may_hide_earlier_ones(reader):
    assert "cut off at the top" in reader.read(drawn(GUESSES)[TOP + PITCH - 3 :]).reason


@pytest.mark.parametrize(("empty", "shown", "guess"), [("outline", -3, "pound"), ("bracket", 5, "slate")])
def test_a_window_of_the_pages_colour_over_a_column_is_noticed(reader, empty, shown, guess):
    pixels = drawn([guess], empty=empty)
    pixels[:, : LEFT + 56 - shown] = pixels[0, 0]
    assert reader.read(pixels).state == "unsure"


@pytest.mark.parametrize("shown", [15, 25])
def test_a_cut_row_above_an_enlarged_one_is_noticed(reader, shown):
    pixels = drawn(["slate"], typed="c", active_scale=1.18, empty="flat")
    assert reader.read(pixels[TOP + 56 - shown :]).state == "unsure"


def test_a_cut_between_two_played_rows_is_doubted(reader):
    reading = reader.read(drawn(GUESSES)[: TOP + 2 * PITCH - 3])
    assert (reading.state, "cut off at the bottom" in reading.reason) == ("unsure", True)


@pytest.mark.parametrize("shown", [10, 30, 45])
def test_a_cut_empty_row_is_harmless(reader, shown):
    assert_settled(reader.read(drawn(GUESSES)[: TOP + PITCH * len(GUESSES) + shown]), GUESSES)


@pytest.mark.parametrize(("top", "opacity"), [(10, 1), (48, 0.08), (48, 0.2), (75, 0.3)])
def test_a_toast_that_hides_no_letter_is_read_through(reader, top, opacity):
    pixels = with_toast(drawn(GUESSES, theme=DARK), Box(250, top, 104, 42), opacity)
    assert_settled(reader.read(pixels), GUESSES)


@pytest.mark.parametrize("seed", range(4))
def test_a_hidden_letter_leaves_the_other_rows_right(reader, seed):
    _, guesses, pixels = random_game(seed)
    rest = reader.read(pixels).boards[0].clues[1:]
    reading = reader.read(with_toast(pixels, Box(255, 30, 94, 52), paint=255 * int(pixels[0, 0, 0] < 128)))
    assert (reading.state, reading.boards[0].clues[1:], len(rest)) == ("unsure", rest, len(guesses) - 1)


def test_a_fading_toast_is_found_where_a_letter_breaks_its_edge(reader):
    pixels = with_toast(drawn(["brine", "slate"], theme=DARK), Box(272, 30, 60, 42), 0.35)
    assert_settled(reader.read(pixels), ["brine", "slate"])


def test_what_showed_through_a_toast_has_a_say_on_a_thin_letter(reader):
    pixels = with_toast(drawn(["brine", "pound"]), Box(235, 65, 104, 42), 0.42, paint=0)
    assert_settled(reader.read(pixels), ["brine", "pound"])


def test_a_toast_that_merges_with_a_heading_is_read_past(reader):
    pixels = with_toast(drawn(GUESSES, theme=DARK), Box(250, 10, 104, 40))
    pixels[:30] = 255
    assert_settled(reader.read(pixels), GUESSES)


def test_undoing_a_toast_gives_a_sound_tile_no_paint_of_its_own(monkeypatch):
    pixels = drawn(GUESSES)
    (grid,) = find_grids(pixels, ascii_lowercase)
    imagined = Toast(grid.tiles[0][0].box.padded(2), 0.8, np.array([51, 51, 51], np.float32))
    monkeypatch.setattr(toasts, "_toasts", lambda *_: [imagined])
    assert toasts.through_toasts(pixels, [grid], ascii_lowercase) == [grid]


def test_glare_on_a_tile_leaves_its_mark(reader):
    pixels = drawn(GUESSES, theme=DARK)
    tile = Box(LEFT, TOP, 58, 58).crop(pixels)
    tile[:] = cv2.addWeighted(tile, 0.9, tile, 0, 25)
    assert_settled(reader.read(turned(pixels, 4)), GUESSES)


@pytest.mark.parametrize("degrees", [0.3, 5])
def test_a_letter_that_glare_washes_out_does_not_make_its_row_typed(reader, degrees):
    pixels = drawn(["might"], answer="crane")
    tile = Box(LEFT + 4 * PITCH, TOP, 58, 58).crop(pixels)
    tile[:] = cv2.addWeighted(tile, 0.2, tile, 0, 204)
    grain = np.random.default_rng(0).integers(0, 5, turned(pixels, degrees).shape, np.uint8)
    reading = reader.read(cv2.subtract(turned(pixels, degrees), grain))
    assert reading.state == "unsure" or reading.boards[0].clues == (("might", "BBBBB"),)


def test_a_faint_column_of_a_nearly_upright_photo_is_not_lost(reader):
    pixels = drawn(["slate"])
    pixels[:, : LEFT + 58] = 255 - 0.35 * (255 - pixels[:, : LEFT + 58])
    pixels = turned(pixels, 0.3, (0.15, 0))
    grain = np.random.default_rng(0).integers(0, 5, pixels.shape, np.uint8)
    assert [clue.word for clue in reader.read(cv2.subtract(pixels, grain)).boards[0].clues] == ["slate"]


@pytest.mark.parametrize(("played", "is_covered"), [(3, True), (4, False)])
def test_a_photos_untraced_row_matters_only_if_it_has_letters(reader, played, is_covered):
    grid = reader.read(pixels := drawn(WORDS[:played])).boards[0].grid
    photo = Photo(pixels, np.eye(3), np.array([tile.box.centre for tile in grid], float))
    assert photo.is_covered_by([replace(grid, tiles=grid.tiles[:3])]) == is_covered


@pytest.mark.parametrize(("other", "is_twin"), [("slate", True), ("crony", False)])
def test_an_untraced_board_is_noticed_by_its_first_word(reader, other, is_twin):
    grid = reader.read(one := drawn(["slate"])).boards[0].grid
    pixels = np.hstack([one[:, : LEFT + 5 * PITCH], drawn([other], answer="might", theme=DARK)[:, LEFT:]])
    assert has_unseen_twin(pixels, Photo(pixels, np.eye(3), np.empty((0, 2))), [grid]) == is_twin


def test_the_text_of_a_toast_on_an_empty_tile_is_no_typed_letter(reader):
    page = Page()
    page.board(typed="cr")
    page.label(Box(LEFT + 2 * PITCH, TOP, 56, 56), "d", "#111111", 0.2)
    reading = reader.read(page.pixels)
    assert reading.state == "unsure" or reading.boards[0].pending == "cr"


def test_a_photo_of_two_rows_of_examples_is_no_game(reader):
    page = Page()
    page.board(["dark", "dart"], answer="dart", rows=2)
    assert reader.read(turned(page.pixels, 6)).state != "settled"


def test_an_empty_grid_of_another_width_in_a_photo_is_doubted(reader):
    assert reader.read(turned(drawn([], answer="dart"), 6)).state == "unsure"


@pytest.mark.parametrize("theme", [PLAIN, DARK])
@pytest.mark.parametrize("word", ["react", "crate"])
def test_a_photo_of_a_row_in_mid_reveal_is_not_settled(reader, word, theme):
    pixels, typed = drawn([word], theme=theme), drawn([], typed=word, theme=theme)
    pixels[:, LEFT + 3 * PITCH - 3 :] = typed[:, LEFT + 3 * PITCH - 3 :]
    assert reader.read(photographed(pixels, 0, zoom=0.9)).state != "settled"


@pytest.mark.parametrize("degrees", [2, -10])
def test_a_turned_board_is_read_and_placed(reader, degrees):
    pixels = turned(drawn(GUESSES), degrees)
    reading = reader.read(pixels)
    assert_settled(reading, GUESSES)
    assert reading.boards[0].box.centre == pytest.approx((pixels.shape[1] / 2, len(pixels) / 2), abs=30)


@pytest.mark.parametrize("seed", range(3))
def test_a_photo_keeps_its_hues_where_the_letters_are_darker_than_the_tiles(reader, seed):
    pixels = 255 - drawn(GUESSES, fills=("#6a6a6a", "#2b52d1", "#b360af"))
    assert_settled(reader.read(photographed(pixels, seed, zoom=1)), GUESSES)


def test_a_photo_does_not_settle_a_hue_that_lies_between_two_meanings(reader):
    pixels = drawn(["cloud"], fills=("#74787a", "#d4ad2e", "#349096"))
    assert reader.read(pixels).state == "settled"
    assert reader.read(turned(pixels, 5)).doubt is Doubt.COLOURS


def test_nor_a_lone_hue_that_has_come_to_lie_on_a_known_palettes(reader):
    pixels = drawn(["cloud"], fills=("#a1aaaa", "#439bd6", "#f78a2c"))
    assert reader.read(pixels).state == "settled"
    assert reader.read(turned(pixels, 5)).doubt is Doubt.COLOURS


@pytest.mark.parametrize("empty", ["outline", "flat"])
def test_a_caret_in_a_photo_is_never_settled_as_a_letter(reader, empty):
    pixels = drawn(GUESSES, typed="cra", empty=empty)
    Box(LEFT + 3 * PITCH + 26, TOP + len(GUESSES) * PITCH + 16, 2, 24).crop(pixels)[:] = 20
    for seed in range(3):
        reading = reader.read(photographed(pixels, seed, zoom=1))
        assert reading.state != "settled" or reading.boards[0].pending == "cra"


def test_a_lone_olive_is_not_settled_as_yellow_because_a_photo_shows_it_lighter(reader):
    pixels = drawn(["stoic"], "agony", fills=("#f44227", None, "#b4aa32"))
    assert reader.read(turned(pixels, 5)).doubt is Doubt.COLOURS


def test_green_is_in_doubt_where_the_rows_show_yellow_to_mean_absent(reader):
    pixels = drawn(["comma", "whose", "lanky", "slosh"], "audit", fills=("#9d7425", "#6bbe80", None))
    assert reader.read(pixels).doubt is Doubt.COLOURS


def test_an_empty_board_with_rows_for_two_in_a_photo_may_have_lost_its_twin(reader):
    page = Page()
    page.board(rows=7)
    assert reader.read(turned(page.pixels, 6)).state == "unsure"


def test_two_greys_in_a_photo_are_not_taken_for_one_while_a_mark_is_unused(reader):
    pixels = drawn(["salet", "clomp"], theme=DARK, fills=("#2c2c2c", "#3b3b3b", "#4c9f50"))
    assert reader.read(turned(pixels, 5)).state == "unsure"


def test_a_word_in_a_photo_that_lacks_only_an_accent_is_in_doubt():
    polish, pixels = Reader(load_config(solver={"lang": "pl"})), drawn(["wzwyz", "lapis"], answer="marka")
    assert [polish.read(each).state for each in (pixels, turned(pixels, 5))] == ["settled", "unsure"]


@pytest.mark.parametrize("letter", ["", "K"])
def test_a_letter_under_the_last_row_shows_that_a_row_was_lost(reader, letter):
    pixels, below = drawn(GUESSES), TOP + len(GUESSES) * PITCH
    pixels[below - 2 :] = pixels[0, 0]
    (grid,) = find_grids(pixels, reader.alphabet)
    cv2.putText(pixels, letter, (LEFT + 17, below + 40), 0, 1.1, (0, 0, 0), 3, 16)
    assert has_writing_below(pixels, grid) == bool(letter)


def test_a_row_that_was_sighted_over_the_grid_may_be_a_guess_lost_to_glare(reader):
    pixels = np.vstack([np.full((PITCH, *drawn([]).shape[1:]), 255, np.uint8), drawn(GUESSES)])
    (grid,) = find_grids(pixels, reader.alphabet)
    first = np.array([tile.box.centre for tile in grid.tiles[0]], float)
    photos = (Photo(pixels, np.eye(3), centres) for centres in (first, first - (0, PITCH)))
    assert [photo.is_covered_by([grid]) for photo in photos] == [True, False]


def test_photos_are_mostly_read_and_never_misread(reader):
    settled = 0
    for seed, name in enumerate(["light", "dark", "won", "light-contrast"]):
        pixels = load_image(FIXTURES / f"{name}.png")
        (truth,) = reader.read(pixels).boards
        reading = reader.read(photographed(pixels, seed, zoom=0.8))
        if reading.state == "settled":
            settled += 1
            assert [(board.clues, board.pending) for board in reading.boards] == [
                (truth.clues, truth.pending)
            ]
    assert settled >= 3


@pytest.mark.parametrize(("squares", "page"), [(SQUARES, "#ffffff"), (CONTRAST_SQUARES, "#000000")])
def test_a_share_grid_gives_its_colours(reader, squares, page):
    rows = ["BBBBB", "YBYBB", "BGGGB", "GGGGG"]
    reading = reader.read(shared(rows, squares, page))
    assert (reading.state, reading.boards[0].clues) == ("settled", tuple(("", row) for row in rows))


@pytest.mark.parametrize(
    "rows", [["YBYBB", "BGGGB", "GGBGG"], ["GGGGG", "BYBBG", "GGGGG"], ["GGGGG"] * 3, ["GGGGY", "GGGGG"]]
)
def test_squares_that_no_finished_game_gives_are_not_settled(reader, rows):
    assert reader.read(shared(rows)).state != "settled"


def test_a_large_screenshot_is_placed_in_its_own_pixels(reader):
    reading = reader.read(cv2.resize(drawn(GUESSES), None, fx=3, fy=3, interpolation=cv2.INTER_NEAREST))
    assert_settled(reading, GUESSES)
    assert reading.boards[0].box == pytest.approx((3 * LEFT, 3 * TOP, 912, 1098), abs=6)


def test_a_twin_that_was_solved_at_once_is_noticed(reader):
    grid = reader.read(one := drawn(["slate", "brick", "mound"])).boards[0].grid
    pixels = np.hstack([one[:, : LEFT + 5 * PITCH], drawn(["slate"], answer="slate", theme=DARK)[:, LEFT:]])
    assert has_unseen_twin(pixels, Photo(pixels, np.eye(3), np.empty((0, 2))), [grid])


def test_only_a_screenshot_has_exact_paints(reader):
    pixels = drawn(["slate", "brand", "crony"])
    lit = (pixels * np.linspace(0.75, 1, pixels.shape[1])[:, None]).astype(np.uint8)
    assert [has_exact_paints(find_grids(each, reader.alphabet)[0]) for each in (pixels, lit)] == [True, False]


def test_a_dull_board_does_not_overexpose_the_paints_of_the_next():
    image = np.full((300, 700, 3), 60, np.uint8)
    image[120:180, 500:560] = (70, 120, 170)
    dull = np.array([(100.0 + 52 * x, 100.0 + 52 * y) for x, y in np.ndindex(5, 3)])
    lit = evenly_lit(image, dull, dull, np.array([(530.0, 150.0)]), np.array([52.0, 52.0]), 252)
    assert lit[150, 530].tolist() == pytest.approx([104, 178, 252], abs=2)


def test_a_watermarks_letter_in_a_photo_is_not_typed(reader):
    page = Page()
    page.board(["slate", "brine"])
    page.label(Box(LEFT, TOP + 2 * PITCH, 56, 56), "V", "#e6e6e6")
    reading = reader.read(turned(page.pixels, 6))
    assert reading.state == "unsure" or reading.boards[0].pending == ""


@pytest.mark.parametrize("count", [1, 2])
def test_an_empty_board_is_noticed_by_its_pattern(reader, count):
    grid = reader.read(one := drawn([])).boards[0].grid
    pixels = np.hstack([one[:, : LEFT + 5 * PITCH + 20], one[:, LEFT:]]) if count > 1 else one
    assert has_unseen_twin(pixels, Photo(pixels, np.eye(3), np.empty((0, 2))), [grid]) == (count > 1)


@pytest.mark.parametrize("is_exposed", [False, True])
def test_four_columns_at_the_side_of_a_card_are_all_if_no_window_is_over_them(reader, is_exposed):
    page = Page()
    page.panel(Box(0, 0, LEFT - 14, 640), "#202838")
    page.board(answer="bird")
    grids = find_grids(page.pixels, ascii_lowercase)
    assert (
        reader.interpret(grids, page.pixels, is_game=True, has_all_columns=is_exposed).at_rest == is_exposed
    )


def test_red_on_a_blue_board_is_not_settled_as_absent(reader):
    blue, fills = "#1a6fb0", ("#1a6fb0", "#f7b735", "#db3a34")
    reading = reader.read(drawn(["arise"], "raise", fills=fills, empty="flat", line=blue))
    assert reading.state != "settled" or reading.boards[0].clues[0].feedback == "YYGGG"


@pytest.mark.parametrize(("line", "state"), [("#ffffff", "settled"), ("#fbfbfb", "unsure")])
def test_an_empty_board_with_rows_for_two_is_doubted_beside_a_twin_that_was_missed(
    reader, monkeypatch, line, state
):
    page = Page(800, 540)
    page.board(rows=7, at=(60, 40))
    clear = find_grids(page.pixels, ascii_lowercase)
    page.theme = replace(PLAIN, line=line)
    page.board(rows=7, at=(420, 40))
    monkeypatch.setattr("bot.interpret.marks._pictures.find_grids", lambda *_: clear)
    assert reader.read(page.pixels).state == state
