import cv2
import numpy as np
import pytest

from bot.config import load_config
from bot.interpret.pages import PageReader
from bot.interpret.pages._ways import _are_legible
from tests.bot.interpret.pages.drawing import GREY, Canvas
from vision.geometry import Box
from vision.page import holds
from vision.page.model import Line

READER = PageReader(load_config())
RULES = "Find the hidden word in six tries."


def labels(canvas, boards=()):
    return [move.label or move.kind for move in READER.read(canvas.pixels, boards).moves]


def dialog(sentence, *buttons, dark=False):
    canvas = Canvas(dark=dark)
    canvas.board()
    canvas.dialog(sentence)
    for n, label in enumerate(buttons):
        canvas.button(label, 320 + 190 * n - 95 * (len(buttons) - 1), 310)
    return canvas


@pytest.mark.parametrize("style", ["filled", "outlined", "plain"])
@pytest.mark.parametrize("dark", [False, True])
def test_play_is_found_among_other_buttons(style, dark):
    canvas = Canvas(dark=dark)
    canvas.text("Wordle", 320, 150, 40)
    boxes = [
        canvas.button(label, 150 + 170 * n, 300, style)
        for n, label in enumerate(["How to play", "Log in", "Play"])
    ]
    page = READER.read(canvas.pixels)
    (move,) = page.moves
    assert move.label == "play"
    assert holds(boxes[2].padded(1), move.box)
    assert page.names_a_game
    assert not page.has_toolbar


@pytest.mark.parametrize(
    "label", ["Zamknij", "Schließen", "Играть", "Começar", "Stäng", "BAŞLA", "Продовжити"]
)
def test_labels_in_other_languages(label):
    assert labels(dialog(RULES, label)) == [label.lower()]


@pytest.mark.parametrize("size", [11, 14, 22])
@pytest.mark.parametrize("style", ["filled", "plain"])
def test_a_near_miss_is_not_a_listed_label(size, style):
    near = """Pay, PAY, Plan, Clay, Play ad, Play $1, Play 2, Display, Continue with Google,
        Start trial, Clone, Close account, Stats, Smart,
        Pagar, Juzgar, Payer, Louer, Платить, Оплата, Book, OR, New name"""
    canvas = Canvas(900, 560)
    for n, label in enumerate(near.split(",")):
        canvas.button(label.strip(), 150 + 300 * (n % 3), 60 + 62 * (n // 3), style, size)
    page = READER.read(canvas.pixels)
    assert (page.moves, page.new_game) == ((), None)


def test_the_last_line_of_a_heading_is_no_button():
    canvas = Canvas()
    canvas.text("Pay to", 320, 200, 24)
    canvas.text("play", 320, 228, 24)
    assert labels(canvas) == []


@pytest.mark.parametrize("dark", [False, True])
def test_the_cross_comes_before_the_buttons(dark):
    canvas = dialog(RULES, "OK", dark=dark)
    cross = canvas.cross(506, 184)
    page = READER.read(canvas.pixels)
    assert page.has_dialog
    assert [move.label for move in page.moves] == ["", "ok"]
    assert holds(cross, page.moves[0].box)


@pytest.mark.parametrize(
    ("sentence", "buttons", "moves", "users"),
    [
        (RULES, ["Continue"], ["continue"], ""),
        ("Only real words are accepted.", ["OK"], ["ok"], ""),
        (RULES, ["Continue", "Log in"], [], "log in"),
        (RULES, ["OK", "Share"], [], "share"),
        (RULES, ["Play", "Subscribe"], ["play"], ""),
        ("Erase all of your results?", ["OK", "Cancel"], [], "cancel"),
        ("This site uses cookies.", ["OK"], [], "ok"),
        ("This site uses cookies.", ["Accept", "Close"], ["close"], ""),
        ("Мы используем куки на сайте.", ["Продолжить"], [], "продолжить"),
        ("Just $2 for a whole month.", ["Start"], [], "start"),
    ],
)
def test_what_agrees_to_something_is_the_users(sentence, buttons, moves, users):
    page = READER.read(dialog(sentence, *buttons).pixels)
    assert ([move.label for move in page.moves], page.users_button) == (moves, users)


def test_a_cookie_strip_is_left_alone_and_blocks_nothing_else():
    canvas = Canvas()
    board = canvas.board()
    canvas.panel(Box(0, 450, 640, 70), (225, 225, 225), radius=0)
    canvas.text("We use cookies on this site.", 200, 485)
    canvas.button("OK", 540, 485)
    page = READER.read(canvas.pixels, [board])
    assert (page.moves, page.has_dialog, page.users_button) == ((), False, "")
    canvas.dialog(RULES)
    canvas.button("Continue", 320, 310)
    assert labels(canvas, [board]) == ["continue"]


def test_no_cross_of_a_tab_or_a_window_is_offered():
    canvas = Canvas()
    top = canvas.toolbar()
    for y in (200, 230):
        canvas.text(RULES, 200, y)
    page = READER.read(canvas.pixels)
    assert (page.has_toolbar, page.moves) == (True, ())
    assert abs(page.content.y - top) <= 1
    assert "tries" in page.words
    assert "game" not in page.words
    canvas.cross(400, 150)
    assert labels(canvas) == ["cross"]


def test_no_cross_of_a_title_bar_is_offered():
    canvas = Canvas()
    canvas.panel(Box(0, 0, 640, 28), (220, 220, 220), radius=0)
    canvas.text("A game of words and letters", 320, 14, 13)
    canvas.cross(622, 14, 5)
    canvas.text(RULES, 300, 200)
    assert labels(canvas) == []


def test_an_alert_hangs_from_the_toolbar_and_the_browsers_own_bubble_is_not_the_pages():
    for x, expected in ((250, ["ok"]), (490, [])):
        canvas = Canvas(800)
        canvas.toolbar()
        canvas.pixels[87:] = GREY
        canvas.panel(Box(x, 82, 300, 130))
        canvas.text(RULES, x + 150, 130, 14)
        canvas.button("OK", x + 240, 180)
        assert labels(canvas) == expected


def test_an_x_that_ends_a_line_is_no_cross():
    canvas = dialog(RULES)
    canvas.text("drwxr--x", 480, 184)
    assert labels(canvas) == []


def test_keys_are_not_moves():
    canvas = Canvas()
    canvas.text(RULES + " Good luck.", 200, 500)
    canvas.keys(["OK", *"ZCVBNMX"], 300)
    assert labels(canvas) == []


def test_a_digit_pad_is_noticed():
    for rows, expected in ((["12345", "67890"], True), (["QWERT", "ASDFG"], False)):
        canvas = Canvas()
        for n, row in enumerate(rows):
            canvas.keys(row, 300 + 50 * n)
        assert READER.read(canvas.pixels).has_digit_pad is expected


def test_new_game_is_no_way_to_the_board():
    page = READER.read(dialog("You found the word!", "Play again", "Share").pixels)
    assert (page.new_game.label, page.moves) == ("play again", ())


@pytest.mark.parametrize(
    ("message", "is_praise"),
    [
        ("You won! It is briny.", True),
        ("Bravooo.. Word is: briny!", True),
        ("You won't find briny.", False),
        ("You got it wrong: briny.", False),
        ("If it is briny then you win.", False),
    ],
)
def test_praise_is_noticed_with_the_word_that_it_names(message, is_praise):
    page = READER.read(dialog(message).pixels)
    assert ("briny" in page.praise, "briny" in page.words) == (is_praise, True)


@pytest.mark.parametrize("shape", [(0, 0), (1, 300), (17, 17), (200, 300)])
def test_noise_offers_nothing(shape):
    pixels = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert READER.read(pixels).moves == READER.read(pixels * 0).moves == ()


def test_a_dialog_is_no_game_for_its_example_row():
    canvas = Canvas()
    canvas.board()
    canvas.dialog(RULES)
    canvas.keys("WEARY", 290, x=200)
    canvas.cross(505, 184)
    page = READER.read(canvas.pixels, [Box(200, 268, 244, 44)])
    assert page.has_dialog
    assert [move.label for move in page.moves] == [""]


@pytest.mark.parametrize(
    ("sentence", "button", "ends"),
    [
        ("Congratulations!", "Play again", True),
        ("Congratulations!", "Claim", False),
        (RULES, "New game", False),
    ],
)
def test_praise_ends_a_game_only_beside_new_game(sentence, button, ends):
    assert READER.read(dialog(sentence, button).pixels).ends_a_game is ends


@pytest.mark.parametrize("radius", [0, 4, 6, 8])
@pytest.mark.parametrize("fill", [None, (20, 20, 20)])
def test_a_low_button_with_round_corners_keeps_its_label(radius, fill):
    canvas = Canvas()
    canvas.panel(Box(280, 285, 80, 31), fill, canvas.ink, radius)
    canvas.text("Start", 320, 300, 14, fill and (255, 255, 255))
    assert labels(canvas) == ["start"]


def test_a_cross_in_a_close_ring_is_found():
    canvas = dialog(RULES)
    cross = canvas.cross(504, 186, 4)
    cv2.circle(canvas.pixels, (504, 186), 10, canvas.ink, 1, cv2.LINE_AA)
    (move,) = READER.read(canvas.pixels).moves
    assert holds(cross.padded(4), move.box)


def test_an_end_dialog_that_hides_the_whole_board_is_closed():
    canvas = dialog("Statistics")
    canvas.button("Close", 320, 310)
    assert labels(canvas, [Box(250, 200, 120, 140)]) == ["close"]


def test_help_with_examples_is_a_dialog_even_on_a_bare_page():
    canvas = Canvas()
    canvas.panel(Box(130, 90, 380, 260), border=GREY)
    for y, word in ((140, "WEARY"), (250, "PILOT")):
        canvas.keys(word, y, 160)
        canvas.text(RULES, 320, y + 50)
    assert READER.read(canvas.pixels).has_dialog
    assert READER.read(canvas.pixels, [Box(160, 118, 244, 44)]).has_dialog
    cv2.putText(canvas.pixels, "X", (482, 116), cv2.FONT_HERSHEY_TRIPLEX, 0.6, canvas.ink, 1, cv2.LINE_AA)
    assert [move.kind for move in READER.read(canvas.pixels).moves] == ["cross"]


def test_a_button_beside_the_browsers_window_is_not_the_pages():
    browser, player = Canvas(), Canvas(dark=True)
    browser.toolbar()
    browser.text("Wordle", 320, 150, 40)
    browser.button("Start", 320, 300)
    player.button("Play", 320, 300)
    for pixels in ([browser.pixels, player.pixels], [player.pixels, browser.pixels]):
        assert [move.label for move in READER.read(np.hstack(pixels)).moves] == ["start"]


def test_an_o_that_is_drawn_like_a_zero_counts():
    canvas = Canvas()
    canvas.dialog(RULES)
    canvas.button("LET'S G0!", 320, 310)
    assert labels(canvas) == ["let's go"]


def test_a_text_box_behind_a_dialog_does_not_claim_its_button():
    canvas = Canvas()
    canvas.field(box=Box(220, 60, 200, 80))
    canvas.dialog(box=Box(110, 150, 420, 200))
    canvas.button("OK", 320, 200)
    canvas.text(RULES, 320, 280)
    assert labels(canvas) == ["ok"]


@pytest.mark.parametrize(
    ("line", "cheers"),
    [("Solved in 3", True), ("Splendid", True), ("Not solved in six", False), ("Are you a genius", False)],
)
def test_weak_praise_must_open_its_line_and_never_speaks_for_a_hidden_row(line, cheers):
    canvas = Canvas()
    canvas.text(line, 320, 100, 20)
    page = READER.read(canvas.pixels)
    assert (page.cheers, page.praise) == (cheers, ())


def test_round_example_tiles_do_not_make_the_rules_illegible():
    rules = [Line(Box(0, 0, 220, 17), "o est mal placé", True, None)] * 3
    tiles, small_print = ([Line(Box(0, 0, 200, height), "□@0□", False, None)] * 3 for height in (37, 12))
    assert (_are_legible(rules + tiles), _are_legible(rules + small_print)) == (True, False)


def test_a_card_with_round_example_tiles_is_a_dialog_though_nothing_is_dimmed():
    canvas = Canvas(height=620)
    canvas.panel(Box(110, 60, 420, 480), (20, 20, 20))
    for top, word in ((120, "HINDI"), (220, "SOIRS"), (320, "SOYEZ")):
        for place, letter in enumerate(word):
            cv2.circle(canvas.pixels, (160 + 41 * place, top), 18, (220, 220, 220), -1, cv2.LINE_AA)
            canvas.text(letter, 160 + 41 * place, top, 20)
        canvas.text("That one is in the wrong spot.", 260, top + 48, ink=(255, 255, 255))
    canvas.button("Close", 320, 470)
    assert READER.read(canvas.pixels).has_dialog


def chooser(*buttons, sentence="Choose your difficulty"):
    canvas = Canvas()
    canvas.text(sentence, 320, 130)
    for n, label in enumerate(buttons):
        canvas.button(label, 320, 190 + 60 * n)
    return canvas


def test_a_chooser_with_no_start_button_gets_its_plainest_choice():
    assert labels(chooser("Easy", "Medium", "Hard")) == ["medium"]
    assert labels(chooser("Easy", "Hard", "Start")) == ["start"]
    assert labels(chooser("Easy", "Hard", sentence="Only $5 a month.")) == []


def test_no_choice_is_made_on_a_page_about_a_subscription():
    assert labels(chooser("Basic", "Normal", sentence="Choose your subscription")) == []


def test_a_dialog_that_can_be_closed_gets_no_choice():
    canvas = Canvas()
    canvas.dialog("How hard was this puzzle?", box=Box(60, 160, 520, 200))
    for n, label in enumerate(("Easy", "Medium", "Hard", "Close")):
        canvas.button(label, 130 + 125 * n, 310)
    assert labels(canvas) == ["close"]


@pytest.mark.parametrize(
    ("name", "moves"), [("Twindle", ["daily"]), ("Premium", []), ("Mirror", []), ("Deal", [])]
)
def test_a_start_button_may_bear_the_pages_own_name(name, moves):
    canvas = Canvas()
    canvas.text(name.replace("Mirror", "News"), 320, 80, 30)
    canvas.text("Today only" if name == "Deal" else "Guess two words", 320, 160)
    canvas.button(f"Daily {name}", 320, 300)
    assert labels(canvas) == moves


@pytest.mark.parametrize(
    ("text", "moves"), [("Good luck!", ["start"]), ("Starting begins your subscription.", [])]
)
def test_a_card_with_the_games_keys_is_no_dialog_but_may_still_ask(text, moves):
    canvas = Canvas(900, 600)
    canvas.dialog(text, box=Box(100, 60, 700, 480))
    for row, letters in enumerate(("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")):
        for column, letter in enumerate(letters):
            canvas.text(letter, 200 + 50 * column, 250 + 50 * row, 20)
    canvas.button("Start", 450, 460)
    page = READER.read(canvas.pixels)
    assert ([move.label for move in page.moves], page.has_dialog, page.offers) == (moves, False, ())


def test_a_dialog_whose_outline_runs_on_into_the_board_keeps_its_cross():
    canvas = Canvas(900, 700, dark=True)
    canvas.pixels[:] = 6
    for x in range(310, 600, 60):
        canvas.panel(Box(x, 120, 54, 54), (6, 6, 6), (31, 31, 31), 0)
        canvas.panel(Box(x, 540, 54, 54), (40, 40, 40))
    canvas.pixels[165:500, 220:680] = 31
    canvas.cross(650, 200)
    for n, text in enumerate(("How to play", RULES, "Press Enter to send a word.")):
        canvas.text(text, 250, 230 + 40 * n, centred=False)
    assert labels(canvas) == ["cross"]


@pytest.mark.parametrize(
    ("names", "remark", "moves"),
    [
        ("Easy Medium Hard", "5 letters", ["medium"]),
        ("Easy Medium Hard", "6 guesses", ["medium"]),
        ("Easy Medium Hard", "Watch ad for a word", []),
        ("Easy Medium Hard", "50 words", []),
        ("Easy Medium Hard", "", []),
        ("Small Medium Large", "5 guesses", []),
    ],
)
def test_a_chooser_may_be_a_row_of_cards(names, remark, moves):
    canvas = Canvas(900)
    for n, name in enumerate(names.split()):
        card = canvas.panel(Box(90 + 250 * n, 180, 220, 170), (170, 230, 250), canvas.ink)
        canvas.text(name, card.centre[0], 240, 24)
        canvas.text(remark, card.centre[0], 300)
    assert labels(canvas) == moves
