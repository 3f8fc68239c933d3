"""Buttons that a price, or an errand of their own, keeps from the bot."""

import pytest

from bot.config import load_config
from bot.interpret.pages._policy import Policy
from tests.bot.interpret.pages.drawing import Canvas
from tests.bot.interpret.pages.test_moves import READER, RULES, dialog, labels
from vision.geometry import Box
from vision.page import holds
from vision.page._script import as_classes, in_its_script
from vision.page.model import Line


def test_nothing_on_a_card_about_payment_starts_a_game():
    page = READER.read(dialog("Your payment failed.", "Try again").pixels)
    assert page.new_game is None
    assert any(holds(area, Box(318, 308, 4, 4)) for area in page.users_areas)


def test_start_is_safe_beside_subscribe_but_not_under_a_price():
    assert labels(dialog(RULES, "Subscribe", "Start")) == ["start"]
    assert labels(dialog("Subscribe for $5 per month.", "Log in", "Start")) == []


@pytest.mark.parametrize(
    ("text", "is_legible", "asks"),
    [
        ("@&(@$@", False, False),
        ("□4 $", False, False),
        ("$9.99", False, True),
        ("@ all cookies @ none", False, True),
    ],
)
def test_a_sign_of_money_counts_unless_it_is_a_round_tile(text, is_legible, asks):
    ways = Policy(load_config().page)._ways
    assert ways.is_users_matter([Line(Box(0, 0, 99, 20), text, is_legible, None)]) == asks


def test_a_price_on_the_other_side_of_a_wide_card_counts():
    canvas = Canvas()
    canvas.dialog("Guess the word.")
    canvas.text("Only $5 a month.", 200, 260)
    canvas.button("Play", 480, 330)
    assert labels(canvas) == []


@pytest.mark.parametrize(
    ("sentence", "moves"),
    [
        ("It is thirty pounds.", []),
        ("Vain 5 euroa.", []),
        ("Just a dollar.", []),
        ("Nur ein Euro.", []),
        ("The word was pound.", ["play"]),
    ],
)
def test_an_amount_may_be_spelt_out(sentence, moves):
    assert labels(dialog(sentence, "Play")) == moves


def test_a_price_in_small_print_makes_continue_the_users():
    canvas = Canvas()
    canvas.dialog("Get unlimited puzzles and the whole archive.", "Play as many games as you like.")
    canvas.text("$9.99/mo", 320, 280, 9)
    canvas.button("Continue", 320, 330)
    assert labels(canvas) == []


@pytest.mark.parametrize(
    ("text", "submits"),
    [
        ("Type a word", ["check"]),
        ("Try 6", ["check"]),
        ("Comments", []),
        ("Report a problem", []),
        ("A guess costs $2.", []),
    ],
)
def test_a_button_by_the_board_sends_its_row_unless_it_is_for_something_else(text, submits):
    canvas = Canvas()
    board = canvas.board()
    canvas.text(text, 320, 432)
    canvas.button("Check", 320, 470)
    assert [move.label for move in READER.read(canvas.pixels, [board]).submits] == submits


@pytest.mark.parametrize(
    ("text", "place", "button"),
    [
        ("Premium: $4.99 a month", (590, 200), (590, 250)),
        ("Premium: $4.99 a month", (320, 432), (320, 540)),
        ("$4.99 a month", (320, 490), (320, 450)),
        ("Report a problem", (590, 200), (590, 250)),
    ],
)
def test_a_button_with_an_errand_of_its_own_sends_no_row(text, place, button):
    canvas = Canvas(900, 700)
    board = canvas.board()
    canvas.text(text, *place)
    canvas.button("Try", *button)
    assert READER.read(canvas.pixels, [board]).submits == ()


@pytest.mark.parametrize(
    "sentence",
    [
        "Sedan 79 kr/mån",
        "Poté 99 Kč/měs.",
        "After 7 days, 20 AED",
        "Only 50 baht",
        "Wordle 500 naira",
        "Then R49",
        "Only 499 Indian rupees",
        "Preis: 499",
        "Entry: 50 coins",
        "Unlock for 499",
        "Club 2027: only 50 baht",
        "Nur zwei Euro.",
        "Only £3 today",
        "Pass: £4 each",
        "Then R5 each",
        "Entry fee of 50.",
        "Only 4 dinars",
        "Then Rs. 5 each",
        "Only ¥5",
        "Game price: 99",
        "Daily fee: 50",
        "Only 20 baht until 2027",
        "Only 50 baht daily",
    ],
)
def test_a_number_with_a_currency_is_a_price(sentence):
    assert labels(dialog(sentence, "Play")) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "Only 50 marks",
        "Full game: 499",
        "99 a game",
        "Full version: 499",
        "30 days for 499",
        "Best offer 499",
    ],
)
def test_a_number_that_counts_nothing_of_the_games_may_be_a_price(sentence):
    assert labels(dialog(sentence, "Play")) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "Guess a5-letter word",
        "Daily 142",
        "Your rating 1200",
        "Unlock a hint after 3 guesses",
        "Made by Frank, 2024",
        "You have 6 real words to try.",
        "Solved 12 of 30",
        "31 grudnia 2026",
        "No. 1234",
        "Crossing #412",
        "Wordle 1,204",
        "January 12",
        "15 de enero",
        "12. Dezember",
        "Version 12",
        "Daily Challenge 142",
        "12th of January 2026",
        "12 von 30",
        "31 de diciembre de 2026",
        "Over 2300 common words",
        "Best: 25",
        "Next in 12:04:33",
        "127.0.0.1:43493 says",
        "12+35=47",
    ],
)
def test_a_count_or_a_date_is_no_price(sentence):
    assert labels(dialog(sentence, "Play")) == ["play"]


@pytest.mark.parametrize(
    ("lines", "moves"), [(["Year $29.95", "Discount $5.00", "Total $24.95"], []), (["Mugs $9.99"], ["start"])]
)
def test_a_bill_counts_wherever_it_stands_and_an_advert_does_not(lines, moves):
    canvas = Canvas(1000, 520)
    canvas.button("Start", 150, 250)
    for number, line in enumerate(lines):
        canvas.text(line, 800, 200 + 40 * number)
    assert labels(canvas) == moves


@pytest.mark.parametrize(
    ("sentence", "moves"),
    [
        ("Ha az alabbi gombot megnyomod, a tagsagod el is indul", []),
        ("By going on you join our club at the standard rate", []),
        ("You join our puzzle club, with all of its puzzles", []),
        ("Find the hidden word, and a new word each day too", ["ok"]),
        ("Die erste Rate kommt heute, und die zweite Rate bald", []),
        ("Green is the right spot, and yellow the wrong one", ["ok"]),
        ("Find the word in six tries or so, and come back soon", ["ok"]),
    ],
)
def test_ok_agrees_to_no_long_text_that_says_nothing_of_a_game(sentence, moves):
    canvas = Canvas()
    canvas.dialog(sentence, "Koszonjuk, hogy ma is velunk vagy", box=Box(60, 160, 520, 200))
    canvas.button("OK", 320, 320)
    assert labels(canvas) == moves


def test_a_tiles_letter_is_no_currency():
    canvas = Canvas()
    canvas.text("Try 1", 280, 200)
    canvas.text("R", 335, 200, 24)
    canvas.button("Start", 320, 300)
    assert labels(canvas) == ["start"]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        ("only з franken", "only 3 franken"),
        ("just 99 гupees", "just 99 rupees"),
        ("грати з нами", "грати з нами"),
        ("уrадайте слово из пяти букв", "угадайте слово из пяти букв"),
    ],
)
def test_a_stray_letter_of_another_script_is_its_look_alike(read, text):
    assert in_its_script(as_classes(read)) == text


def test_a_column_of_averages_keeps_no_row_from_being_sent():
    canvas = Canvas(1000, 520)
    board = canvas.board()
    canvas.button("Check", 320, 470)
    for number, line in enumerate(["Anna 3.42", "Ben 3.75", "Cleo 4.10"]):
        canvas.text(line, 880, 60 + 40 * number)
    assert [move.label for move in READER.read(canvas.pixels, [board]).submits] == ["check"]
