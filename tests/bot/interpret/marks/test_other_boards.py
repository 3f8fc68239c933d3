"""Boards that are not six rows of filled tiles: terminals, squares beside words, and odd places to type."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from bot.interpret import Doubt
from bot.interpret.marks._terminals import _with_typed_row
from solver.game.rules import score
from tests.bot.interpret.marks.test_reading import GUESSES, assert_settled
from tests.vision.drawing import DARK, GREEN, GREY, PLAIN, YELLOW, Page, drawn, squashed
from vision.boards.extent import with_typing_row
from vision.boards.terminal import find_in_terminal
from vision.detector import Shape
from vision.geometry import Box
from vision.reader import find_grids

INKS = {"B": "#9a9a9a", "Y": "#e5d415", "G": "#23d14b"}
CELL = 13, 26


def terminal(lines):
    """Each line is a list of characters with their ink and their ground."""
    image = Image.new("RGB", (44 * CELL[0], (len(lines) + 4) * CELL[1]), "#0c0c0c")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(19)
    for y, line in enumerate(lines, 1):
        for x, (character, ink, ground) in enumerate(line, 1):
            left, top = x * CELL[0], y * CELL[1]
            draw.rectangle((left, top, left + CELL[0] - 1, top + CELL[1] - 1), ground or "#0c0c0c")
            draw.text((left + CELL[0] / 2, top + CELL[1] / 2), character, ink, font, "mm")
    return cv2.cvtColor(np.asarray(image), cv2.COLOR_RGB2BGR)


def prose(text):
    return [(character, "#cccccc", None) for character in text]


def marks_of(word):
    return zip(word.upper(), score(word, "crane"), strict=True)


def in_ink(word):
    return [(each, INKS[mark], None) for letter, mark in marks_of(word) for each in f"{letter} "]


def in_cells(word):
    return [(each, "#000000", INKS[mark]) for letter, mark in marks_of(word) for each in f" {letter} "]


@pytest.mark.parametrize("row_of", [in_ink, in_cells])
def test_a_terminal_game_is_read_between_its_prompts(reader, row_of):
    lines = [line for word in GUESSES for line in (prose(f"Enter your guess: {word}"), row_of(word))]
    pixels = terminal([prose("Guess the word in six tries."), *lines, prose("Enter your guess:")])
    assert_settled(reader.read(pixels), GUESSES)


@pytest.mark.parametrize("row_of", [in_ink, in_cells])
@pytest.mark.parametrize("noted", range(3))
def test_a_row_with_a_note_after_it_is_kept(reader, row_of, noted):
    rows = [row_of(word) + prose(" so close!") * (n == noted) for n, word in enumerate(GUESSES)]
    assert_settled(reader.read(terminal([prose("Guess the word in six tries."), *rows])), GUESSES)


def one_to_a_cell(word):
    return [(letter, "#000000", INKS[mark]) for letter, mark in marks_of(word)]


def as_a_word(word):
    return [(letter, "#cccccc" if mark == "B" else INKS[mark], None) for letter, mark in marks_of(word)]


@pytest.mark.parametrize("row_of", [one_to_a_cell, as_a_word])
@pytest.mark.parametrize("label", ["", "Guess: "])
def test_a_terminal_game_with_one_character_to_a_cell_is_read(reader, row_of, label):
    lines = [
        line for word in GUESSES for line in (prose(f"Enter a word: {word}"), prose(label) + row_of(word))
    ]
    assert_settled(reader.read(terminal([prose("Guess the word in six tries."), *lines])), GUESSES)


def test_the_sides_of_a_box_round_a_terminal_game_are_no_columns(reader):
    rows = [prose("  ") + in_ink(word) for word in GUESSES]
    pixels = terminal([prose("Guess the word in six tries."), [], *rows, [], prose("Enter your guess:")])
    left, top, right, bottom = (
        round(n * side) for n, side in zip((1.5, 2.5, 13.5, 6.5), CELL * 2, strict=True)
    )
    cv2.rectangle(pixels, (left, top), (right, bottom), (204, 204, 204))
    assert_settled(reader.read(pixels), GUESSES)
    assert find_in_terminal(pixels, reader.alphabet).cols == 5


def test_the_numbers_of_a_terminals_rows_are_no_column(reader):
    rows = [prose(f"{number}.") + in_cells(word) for number, word in enumerate(GUESSES, 1)]
    assert_settled(reader.read(terminal([prose("Guess the word in six tries."), *rows])), GUESSES)


def test_a_line_under_each_letter_may_carry_its_mark(reader):
    page = Page()
    for number in range(6):
        word = GUESSES[number] if number < len(GUESSES) else "     "
        for column, (letter, mark) in enumerate(marks_of(word)):
            box = Box(120 + 72 * column, 30 + 76 * number, 60, 62)
            page.panel(box._replace(y=box.bottom - 5, height=5), INKS[mark] if word.strip() else "#dddddd")
            page.label(box, letter, "#111111")
    assert_settled(reader.read(page.pixels), GUESSES)


def test_a_button_under_the_typing_row_is_not_one_of_its_tiles(reader):
    page = Page(620, 640)
    last = page.board(GUESSES)[-1]
    (grid,) = find_grids(page.pixels, reader.alphabet)
    boxes = [box.moved(0, box.height + 24) for box in last]
    for box, letter in zip(boxes, "COB  ", strict=True):
        page.panel(box, None, "#111111")
        page.label(box, letter, "#111111")
    boxes.append(Box(boxes[2].x, boxes[2].bottom + 14, boxes[2].width, 24))
    tiles = [Shape(*box.centre, box.width, box.height) for box in boxes]
    assert with_typing_row(page.pixels, grid, tiles, reader.alphabet).words[-1] == "cob"


def test_olive_beside_ochre_is_correct(reader):
    guesses = ["audio", "snake", "break"]
    reading = reader.read(drawn(guesses, answer="tweak", fills=("#586e75", "#b58900", "#859900")))
    assert reading.state == "settled"
    assert [clue.feedback for clue in reading.boards[0].clues] == ["YBBBB", "BBYYY", "BBGGG"]


def test_an_unfinished_grid_that_grows_may_end_at_a_text_box(reader):
    page = Page()
    last = page.board(GUESSES, rows=len(GUESSES))[-1]
    field = Box(last[0].x, last[0].bottom + 16, 230, 34)
    page.panel(field, "#ffffff", "#767676")
    page.label(field._replace(width=110), "Your guess", "#999999", 0.45)
    page.panel(button := Box(field.right + 8, field.y, 70, 34), "#2255cc")
    page.label(button, "Send", "#ffffff", 0.45)
    assert_settled(reader.read(page.pixels), GUESSES)


def test_the_echo_of_a_guess_is_no_row(reader):
    guesses = ["moist", *GUESSES]
    lines = [
        line for word in guesses for line in (prose("Your guess?"), prose(word.upper()), as_a_word(word))
    ]
    assert_settled(reader.read(terminal([prose("Guess the word in six tries."), *lines])), guesses)


def test_a_coloured_log_is_no_game(reader):
    levels = [[(c, INKS[mark], None) for c in word] for word, mark in [("READY", "G"), ("STALE", "Y")] * 2]
    lines = [level + prose(" the nightly job has run") for level in levels]
    assert reader.read(terminal(lines)).state != "settled"


def test_a_word_that_is_begun_below_the_grid_is_typed(reader):
    page = Page()
    last = page.board(GUESSES)[-1]
    for box, letter in zip(last, "COB", strict=False):
        page.panel(box := box.moved(0, box.height + 24), None, "#111111")
        page.label(box, letter, "#111111")
    assert_settled(reader.read(page.pixels), GUESSES, pending="cob")


@pytest.mark.parametrize("typed", ["m", "merca"])
def test_a_word_that_is_typed_on_two_touching_boards_is_only_typed(reader, typed):
    page = Page(800, 560)
    for number in range(2):
        page.board(typed=typed, rows=7, at=(60 + number * (5 * (PLAIN.width + PLAIN.gap) + 3), 30))
    assert [(board.clues, board.pending) for board in reader.read(page.pixels).boards] == [((), typed)] * 2


def test_three_boards_that_touch_are_parted(reader):
    page, answers = Page(1100, 620), ["crane", "moist", "bulky"]
    for number, answer in enumerate(answers):
        page.board(GUESSES, answer, rows=8, at=(60 + 5 * number * (PLAIN.width + PLAIN.gap), 30))
    clues = [[clue.feedback for clue in board.clues] for board in reader.read(page.pixels).boards]
    assert clues == [[score(word, answer) for word in GUESSES] for answer in answers]


def test_only_the_last_printing_of_a_board_counts(reader):
    boards = ([prose("Enter your guess, please:"), *map(in_cells, GUESSES[:count])] for count in (1, 2, 3))
    assert_settled(reader.read(terminal([line for board in boards for line in board])), GUESSES)


def test_a_printed_row_that_the_picture_cuts_is_noticed(reader):
    lines = [
        line for word in ("under", *GUESSES) for line in (in_cells(word), prose("Enter your next guess:"))
    ]
    assert reader.read(terminal(lines)[2 * CELL[1] - 8 :]).doubt is Doubt.CUT_OFF


def test_words_of_one_colour_each_are_no_game(reader):
    names = [[(each, "#000000", INKS["G"]) for letter in "BUILD" for each in f" {letter} "]]
    assert reader.read(terminal([prose("status of the nightly run:"), *names])).state != "settled"


def test_two_rows_amid_a_terminals_text_are_no_help_page(reader):
    text, guesses = [prose("abandon each hope and guess on")] * 2, ["brand", "crane"]
    assert_settled(reader.read(terminal([*text, *map(in_cells, guesses), *text])), guesses)


def test_two_rows_amid_prose_are_doubted(reader):
    page = Page()
    page.board(["brand", "crane"], rows=2, at=(150, 200))
    for y in (130, 160, 330, 360):
        page.label(Box(0, y, 620, 30), "Move the letters that are in the wrong place, like this", "#1a1a1a")
    assert reader.read(page.pixels).state != "settled"


def test_marks_in_the_border_are_read(reader):
    assert_settled(
        reader.read(drawn(GUESSES, theme=DARK, fills=(None,) * 3, borders=(GREY, YELLOW, GREEN))), GUESSES
    )


def worded(rows, tops=(50, 94, 138)):
    page = Page(420, 440, replace(PLAIN, radius=3))
    for top, (word, feedback) in zip(tops, rows, strict=True):
        page.label(Box(50, top, 100, 28), word.upper(), "#1a1a1a", 0.85)
        page.scored_row([Box(160 + 32 * n, top, 28, 28) for n in range(5)], " " * 5, feedback)
    return page.pixels


@pytest.mark.parametrize("tops", [(50, 94, 138), (50, 94, 340)])
def test_squares_beside_each_word_are_its_marks(reader, tops):
    assert_settled(reader.read(worded([(word, score(word, "crane")) for word in GUESSES], tops)), GUESSES)


@pytest.mark.parametrize("answer", ["crane", "pious", "light"])
def test_squares_that_run_from_right_to_left_are_not_settled(reader, answer):
    reading = reader.read(worded([(word, score(word, answer)[::-1]) for word in ("shake", "mould", "print")]))
    assert (reading.state, reading.boards[0].rows) == ("unsure", 3)


def test_a_rating_is_no_game(reader):
    ratings = [("price", "YYYBB"), ("sound", "YYBBB"), ("build", "YBBBB")]
    assert reader.read(worded(ratings)).state != "settled"


def test_a_decorative_grid_is_no_board(reader):
    page = Page(theme=replace(PLAIN, empty="flat"))
    page.board(answer="x" * 8, rows=8, at=(60, 40))
    assert reader.read(page.pixels).state != "settled"


def test_a_row_may_be_typed_below_the_empty_ones(reader):
    page = Page()
    page.board(GUESSES, rows=5)
    page.board(typed="cra", rows=1, at=(150, 40 + 5 * 62))
    assert_settled(reader.read(page.pixels), GUESSES, pending="cra")


def test_eight_small_boards_are_all_found(reader):
    page, answers = Page(1500, 700, replace(DARK, width=26, height=26, gap=3)), ["crane", "moist"] * 4
    for number, answer in enumerate(answers):
        page.board(GUESSES, answer, rows=13, at=(40 + 180 * number, 60))
    reading = reader.read(page.pixels)
    assert reading.state == "settled"
    assert [board.clues[0].feedback for board in reading.boards] == [score(GUESSES[0], a) for a in answers]


@pytest.mark.parametrize(
    ("spoil", "doubt"),
    [
        (lambda pixels: pixels, None),
        (lambda pixels: pixels[:, :100], Doubt.NO_BOARD),
        (lambda pixels: pixels[:, :420].copy(), Doubt.CUT_OFF),
        (lambda pixels: squashed(pixels, Box(212, 164, 56, 56), 0.4), Doubt.DISTURBED),
    ],
)
def test_a_reading_names_the_kind_of_its_doubt(reader, spoil, doubt):
    assert reader.read(spoil(drawn(GUESSES))).doubt is doubt


def test_a_letter_below_the_last_row_shows_that_a_row_was_missed(reader):
    page = Page()
    page.board(GUESSES, rows=3, at=(150, 180))
    page.label(Box(150, 366, 56, 56), "G", "#1a1a1a")
    page.keyboard()
    reading = reader.read(page.pixels)
    assert reading.state == "unsure" or reading.boards[0].pending == "g"


def test_two_empty_boards_that_touch_are_not_settled_as_one(reader):
    page = Page(width=900, height=700)
    page.board(answer="x" * 10, rows=7, at=(140, 10))
    page.keyboard(top=470)
    reading = reader.read(page.pixels)
    assert (reading.state, "two boards" in reading.reason) == ("unsure", True)


@pytest.mark.parametrize("gap", [6, 30])
@pytest.mark.parametrize("typed", ["hotel", "hote"])
def test_a_row_of_white_boxes_under_the_empty_rows_holds_the_typed_word(reader, typed, gap):
    page = Page(theme=replace(DARK, empty="flat", line="#2b3540", radius=6))
    for box, letter in zip(page.board(GUESSES)[-1], typed.ljust(5), strict=True):
        page.panel(box := box.moved(0, box.height + gap), "#ffffff")
        page.label(box, letter.upper(), "#000000")
    assert_settled(reader.read(page.pixels), GUESSES, pending=typed)


def test_a_row_of_green_borders_wins_a_game_of_borders(reader):
    pixels = drawn((*GUESSES, "crane"), fills=(None,) * 3, borders=(GREY, YELLOW, GREEN))
    assert_settled(reader.read(pixels), (*GUESSES, "crane"))


def test_a_full_board_of_runs_of_keys_is_no_keyboard(reader):
    rows = ("asdfg", "qwert", "asdfg", "zxcvb", "crate", "sdfgh")
    assert_settled(reader.read(drawn(rows)), rows)


def test_the_numbers_of_the_rows_are_no_column(reader):
    page = Page(theme=replace(DARK, width=36, height=28, gap=9))
    for number, row in enumerate(page.board((*GUESSES, "crane"), rows=4), 1):
        page.label(row[0].moved(-45, 0), f"{number}/6", "#ffffff", 0.6)
    assert_settled(reader.read(page.pixels), (*GUESSES, "crane"))


def played(words):
    return [line for word in words for line in (prose(f"Enter a word: {word}"), in_ink(word))]


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ([*played(GUESSES), prose("You gave up."), prose("The word was:"), in_ink("crane")], "the answer"),
        ([in_ink("weary"), prose("is an example."), *played(GUESSES)], "unevenly"),
        ([in_ink(word) for word in ("brass", "grasp", "trawl")], "same colours"),
        ([*played(GUESSES), prose("Enter a word:"), prose("M O L D Y")], "only typed"),
        ([*played(GUESSES), prose("And now:"), prose("Last: ") + in_ink("crony")], "may or may not"),
    ],
)
def test_a_terminals_lines_that_may_be_no_guesses_are_doubted(reader, lines, why):
    reading = reader.read(terminal([prose("Guess the word in six tries."), *lines]))
    assert (reading.state, why in reading.reason) == ("unsure", True), reading.reason


@pytest.mark.parametrize("shape", [(1, 1), (1, 500), (500, 1)])
def test_a_picture_one_pixel_thin_has_no_board(reader, shape):
    assert reader.read(np.zeros((*shape, 3), np.uint8)).state == "none"


def test_keys_in_the_paint_of_the_only_row_do_not_show_that_it_is_only_typed(reader):
    page = Page(theme=replace(PLAIN, empty="flat", line="#ebedef", fills=("#d3d6da", YELLOW, GREEN)))
    for box, letter in zip(page.board()[0], "MOIST", strict=True):
        page.panel(box, "#d3d6da")
        page.label(box, letter, "#111111")
    page.keyboard()
    assert "only typed" in reader.read(page.pixels).reason


@pytest.mark.parametrize("guesses", [["audio", "think"], ["about", "crane"]])
def test_olive_beside_orange_is_never_taken_for_green(reader, guesses):
    reading = reader.read(drawn(guesses, fills=("#3a3a3c", "#a0a020", "#e08a1e")))
    marks = [clue.feedback for clue in reading.boards[0].clues]
    assert reading.state != "settled" or marks == [score(word, "crane") for word in guesses]


def test_olive_alone_may_be_either_mark(reader):
    assert (
        reader.read(drawn(["stoic"], answer="agony", fills=("#787c7e", YELLOW, "#a59d1e"))).state == "unsure"
    )


@pytest.mark.parametrize("last", ["Solved.", "Sorted!"])
def test_a_message_that_ends_among_the_columns_is_not_typed(reader, last):
    rows = [prose(f"{n}. ") + as_a_word(word) for n, word in enumerate(GUESSES, 1)]
    assert_settled(
        reader.read(terminal([prose("Guess the word in six tries."), *rows, prose(last)])), GUESSES
    )


def test_confetti_on_the_rows_below_a_win_is_no_letter(reader):
    page, guesses = Page(), [*GUESSES, "crane"]
    for box in page.board(guesses)[-1][::2]:
        page.panel(Box(box.x + 14, box.y + 14, 16, 9), "#e0308a")
        page.panel(Box(box.x + 26, box.y + 22, 16, 14), "#3060e0")
    assert_settled(reader.read(page.pixels), guesses)


def test_a_letter_below_a_green_row_is_still_read(reader):
    assert reader.read(drawn([*GUESSES, "crane"], typed="gr")).boards[0].pending == "gr"


@pytest.mark.parametrize(("first", "state"), [("moist", "settled"), ("moisx", "unsure")])
def test_words_show_that_an_edge_beside_touching_tiles_is_no_further_column(reader, first, state):
    page = Page(theme=replace(PLAIN, gap=0, borders=("#333333",) * 3))
    rows = page.board([first, *GUESSES, "crane"], rows=5)
    (grid,) = find_grids(page.pixels, reader.alphabet)
    for row in rows:
        page.panel(row[-1]._replace(x=row[-1].right, width=150), "#c8c8f0", "#333333")
    assert reader.interpret([grid], page.pixels).state == state


@pytest.mark.parametrize(("rows", "pending"), [(GUESSES, "gr"), (GUESSES[:-1], "")])
def test_a_begun_row_that_only_the_tiles_show_joins_the_same_printed_rows(reader, rows, pending):
    printed, tiled = reader.read(drawn(GUESSES)), reader.read(drawn(rows, typed="gr"))
    assert_settled(_with_typed_row(printed, tiled), GUESSES, pending=pending)
