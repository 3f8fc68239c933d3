"""What a page's words say that it is for."""

import pytest

from bot.config import load_config
from bot.interpret.pages._wording import Phrases
from tests.bot.interpret.pages.drawing import Canvas
from tests.bot.interpret.pages.test_moves import READER, chooser


@pytest.mark.parametrize(
    ("headings", "is_table"), [(("Mon", "Tue", "Wed"), True), (("right", "near", "no word"), False)]
)
def test_a_legend_over_the_board_is_no_tables_heading(headings, is_table):
    canvas = Canvas()
    board = canvas.board()
    for n, heading in enumerate(headings):
        canvas.text(heading, 230 + 90 * n, 95, 13)
    assert bool(READER.read(canvas.pixels, [board]).other_purpose) == is_table


@pytest.mark.parametrize(
    ("sentence", "is_sign"),
    [
        ("Guess the hidden word before the clock runs down to zero.", True),
        ("Can you guess the word?", True),
        ("Guesses left: 8", True),
        ("Three wrong guesses lock the account", False),
        ("You have six tries in which to guess the hidden word.", True),
        ("If you have lost it, do not guess: three tries lock you out.", False),
        ("You read a word aloud, and the children guess its first letter.", False),
    ],
)
def test_talk_of_guessing_is_a_sign_only_as_a_game_talks(sentence, is_sign):
    assert READER.read(chooser(sentence=sentence).pixels).talks_of_guessing == is_sign


def test_an_e_that_has_lost_its_hairline_still_spells_its_word():
    assert Phrases(["guess*"]).are_in("find thc word in 6 gucsses")
    assert not Phrases(["chat"]).are_in("ehat")


@pytest.mark.parametrize(
    ("title", "sentence", "leads"),
    [
        ("Word Arcade - Chromium", "High score", True),
        ("Arcade - Chromium", "High score", False),
        ("Moodle - Chromium", "Write 500 words.", False),
        ("Word Arcade - Chromium", "Only $5 a month.", False),
        ("Write better with Microsoft Word - Chromium", "High score", False),
    ],
)
def test_a_bare_title_screen_with_word_in_its_name_leads_to_a_game(title, sentence, leads):
    assert READER.leads_to_a_game(title, READER.read(chooser("Start", sentence=sentence).pixels)) == leads


def test_continue_is_no_way_into_a_game():
    assert not READER.leads_to_a_game("Recovery words - Wallet", READER.read(chooser("Continue").pixels))


@pytest.mark.parametrize(
    ("texts", "has_clues"),
    [
        (["Pebble", "Shop", "Sea's edge", "Task", "Picked", "Pursue"], True),
        ([f"Row {n}" for n in range(1, 7)], False),
        (["First guess", "Second guess", "Third guess", "Fourth guess", "Fifth guess", "Last guess"], False),
    ],
)
def test_a_text_of_its_own_beside_each_row_is_a_clue(texts, has_clues):
    canvas = Canvas(900, 600)
    board = canvas.board()
    for number, text in enumerate(texts):
        canvas.text(text, board.right + 70, board.y + round((number + 0.5) * board.height / 6))
    assert READER.read(canvas.pixels, [board]).has_clues == has_clues


@pytest.mark.parametrize(
    ("text", "talks"),
    [("The key has five letters.", False), ("Green letters are in place.", True), ("Type any word.", True)],
)
def test_letters_alone_are_no_talk_of_words(text, talks):
    canvas = Canvas()
    canvas.text(text, 320, 100)
    assert READER.read(canvas.pixels).talks_of_words == talks


def test_a_masked_address_shows_a_form_in_any_language():
    canvas = Canvas(900, 600)
    board = canvas.board()
    canvas.text("Kami kirim ke dian****@surel.example", board.centre[0], board.bottom + 30)
    assert "surel" in READER.read(canvas.pixels, [board]).other_purpose


EVERYDAY = "gratuit gratuito order orden had hade mantener zgadzam grund grond zodat vardag sanat crack"


@pytest.mark.parametrize("word", EVERYDAY.split())
def test_an_everyday_word_passes_for_no_talk_of_a_game_and_no_praise(word):
    lists = load_config().page
    assert not Phrases((*lists.guessing, *lists.word_names, *lists.rule_words, *lists.wins)).are_in(word)


@pytest.mark.parametrize(("lines", "leads"), [(2, True), (3, False)])
def test_a_page_with_more_than_a_few_words_is_no_title_screen(lines, leads):
    canvas = chooser("Start", sentence="")
    for n in range(lines):
        canvas.text("Good fun for one and all", 320, 300 + 30 * n)
    assert READER.leads_to_a_game("Word Arcade - Chromium", READER.read(canvas.pixels)) == leads
