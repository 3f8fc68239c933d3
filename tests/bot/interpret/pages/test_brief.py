"""What a page says of its game's rules."""

import pytest

from bot.config import load_config
from bot.interpret.pages._brief import Briefs
from solver.game.kinds import Family
from tests.bot.interpret.pages.drawing import Canvas
from tests.bot.interpret.pages.test_moves import READER, dialog
from vision.geometry import Box

BRIEFS = Briefs(load_config().page)


@pytest.mark.parametrize(
    ("text", "length", "family"),
    [
        ("guess the six-letter word in 8 tries", 6, None),
        ("adivina la palabra de 4 letras", 4, None),
        ("i am thinking of a5 digit number. you have 7 guesses", 5, Family.DIGITS),
        ("errate die 4-stellige zahl", 4, Family.DIGITS),
        ("find the 5-digit prime", 5, Family.PRIMES),
        ("the equation is 8 characters long", 8, Family.EQUATIONS),
        ("4 letters 5 letters 6 letters", None, None),
        ("words of 4-8 letters", None, None),
        ("also try 6 letter wordle", None, None),
        ("you got 4 letters right", None, None),
        ("more games: daily equation", None, None),
        ("all 26 letters", None, None),
        ("number of guesses: 6", None, None),
        ("guess the word, or try our equations", None, None),
    ],
)
def test_it_may_give_the_length_and_the_kind(text, length, family):
    brief = BRIEFS.of([text])
    assert (brief.length, brief.family) == (length, family)


@pytest.mark.parametrize(
    ("text", "has_legend"),
    [
        ("yellow is right and green is not", True),
        ("the colours are swapped today", True),
        ("vihreä on väärin", True),
        ("□ richtige stelle □ falsche stelle", True),
        ("six chances hast thou to name the word of five letters", False),
    ],
)
def test_a_legend_speaks_of_colours_or_places(text, has_legend):
    assert BRIEFS.of([text]).has_legend == has_legend


@pytest.mark.parametrize(
    ("lines", "is_sign"),
    [
        (["Enter a 5-letter word.", "You have 6 attempts left."], True),
        (["Enter the 5 letters of your booking."], False),
        (["Enter the five-letter word of your account.", "You have 3 attempts left."], False),
        (["Enter your 6-letter booking reference.", "3 attempts left"], False),
        (["Enter the 6-digit code.", "Rate us"], False),
        (["We sent a 6-digit code by SMS.", "Guessing the digits will lock the card."], False),
        (["Type the 6-letter word shown in the image.", "You have 3 attempts left."], False),
        (["Enter your password.", "You have 3 attempts left."], False),
    ],
)
def test_rules_are_a_sign_of_a_game_though_they_never_say_guess(lines, is_sign):
    canvas = Canvas()
    for number, line in enumerate(lines):
        canvas.text(line, 320, 100 + 60 * number)
    assert READER.read(canvas.pixels).brief.sets_a_task == is_sign


@pytest.mark.parametrize(("remark", "moves"), [("(6 tries)", ["normal"]), ("(49 kr)", ["easy"])])
def test_a_choice_may_have_a_remark_but_no_price(remark, moves):
    canvas = Canvas()
    for number, label in enumerate(["Easy (8 tries)", f"Normal {remark}", "Hard (4 tries)"]):
        canvas.button(label, 320, 200 + 70 * number)
    heading = Box(200, 40, 240, 50)
    assert [move.label for move in READER.read(canvas.pixels, [heading]).moves] == moves


def test_praise_may_follow_an_exclamation():
    assert READER.read(dialog("The spell is cast! Well done.", "Close").pixels).praise
    assert not READER.read(dialog("You have six tries! You win if all are green.", "Close").pixels).praise


@pytest.mark.parametrize(
    ("line", "is_game"), [("Catch the five letter word", True), ("Attempts allowed: 1", False)]
)
def test_a_title_screen_with_no_name_speaks_of_words_twice(line, is_game):
    assert READER.leads_to_a_game("Midterm", READER.read(dialog(line, "Start").pixels)) == is_game


@pytest.mark.parametrize(
    ("sentence", "moves"),
    [("Find the word in six tries.", ["next"]), ("The green plan is best.", []), ("A word on cookies.", [])],
)
def test_next_is_pressed_only_on_a_games_rules(sentence, moves):
    assert [move.label for move in READER.read(dialog(sentence, "Back", "Next").pixels).moves] == moves


@pytest.mark.parametrize(
    ("line", "is_form"),
    [
        ("Guess the 4 digit code.", False),
        ("Enter the 4 digit code. You have 3 attempts.", True),
        ("Never guess your 4 digit code.", True),
        ("Guess the word, and verify it with Enter.", False),
    ],
)
def test_a_code_that_is_to_be_guessed_is_no_form(line, is_form):
    canvas = Canvas()
    board = canvas.board()
    canvas.text(line, 320, 440, 18)
    assert bool(READER.read(canvas.pixels, [board]).other_purpose) == is_form


@pytest.mark.parametrize(
    ("sentence", "is_own"), [("You guessed it!", True), ("You won 3 attempts! Guess the prize.", False)]
)
def test_praise_that_speaks_of_guesses_is_the_games_own(sentence, is_own):
    page = READER.read(dialog(sentence, "Close").pixels)
    assert (bool(page.praise), page.ends_a_game) == (True, is_own)


@pytest.mark.parametrize(
    ("line", "talks"), [("Daily Word", False), ("Guess the word", True), ("Type one word", True)]
)
def test_a_sites_name_is_no_talk_of_words(line, talks):
    canvas = Canvas()
    canvas.text(line, 320, 100, 24)
    assert READER.read(canvas.pixels).talks_of_words == talks


def test_a_title_that_asks_to_log_in_names_another_purpose():
    assert READER.other_purpose_in("Log in - Building Society - Chromium") == "Log in"
    assert READER.other_purpose_in("Wordle - Share your score - Chromium") == ""


def test_an_arrow_that_reads_as_a_thin_letter_leaves_the_label_whole():
    assert [move.label for move in READER.read(dialog("Guess the word.", "Playl").pixels).moves] == ["play"]


@pytest.mark.parametrize(
    ("sentence", "turns"),
    [
        ("Solved in 4", 4),
        ("You won 4 spins!", None),
        ("Ready in 4", None),
        ("Congratulations! Ends in 4:59", None),
        ("You won in 3 tries", 3),
    ],
)
def test_praise_may_count_the_turns(sentence, turns):
    assert READER.read(dialog(sentence, "Close").pixels).solved_in == turns
