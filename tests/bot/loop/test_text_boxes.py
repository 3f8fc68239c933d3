"""Games that take their words in a text box, or give the first letter."""

from dataclasses import replace

import pytest

from bot.desktop.interface import BACKSPACE, ENTER
from bot.interpret.pages import Brief, Claim
from bot.loop.events import Result
from bot.loop.scene.model import Stop, TextBox
from tests.bot.loop.fake import Fake, knowledge
from tests.bot.loop.fake.desktop import BOX
from tests.bot.loop.test_arrival import with_pages

DETECTING = {"detects_language": True}


@pytest.mark.parametrize("text_box", ["enter", "button"])
@pytest.mark.parametrize("vouched", [{"is_named": True}, {}], ids=["by its name", "by the flag"])
def test_a_text_box_game_is_won(text_box, vouched):
    game = Fake(text_box=text_box, **vouched)
    assert (game.play(settings={"has_text_box": not vouched}).result, game.is_won) == (Result.WON, True)


@pytest.mark.parametrize("options", [{}, {"is_named": True, "played": ["crane"]}], ids=["nameless", "begun"])
def test_a_doubtful_text_box_needs_the_flag(options):
    game = Fake(text_box="enter", has_keyboard=False, **options)
    assert "--text-box" in game.play().reason
    assert (game.box_text, ENTER in game.sent) == ("", False)


def test_a_box_that_takes_nothing_is_given_up_for_the_row_where_clicked_letters_show():
    game = Fake(layout={}, is_named=True)
    assert with_pages(game, text_boxes=(TextBox(BOX, True, None),)).play().result is Result.WON


def test_a_text_box_gets_a_common_word_first_and_is_emptied_after_a_refusal():
    known = knowledge().advisor("en", 5).lexicon.answers
    game = Fake(("ulcer",), text_box="enter", is_named=True, box_keeps_refused=True, reject_style="toast")
    game.accepts = lambda word: word in known and (len(game.played) != 1 or bool(game.rejected))
    assert (game.play().result, len(game.rejected)) == (Result.WON, 1)


def test_a_first_word_that_does_not_reach_the_grid_is_the_last():
    game = Fake(text_box="enter", is_named=True, reject_first=1, reject_style="silent")
    assert "--text-box" in game.play().reason
    assert game.sent.count(ENTER) == 1


@pytest.mark.parametrize("options", [{}, {"text_box": "button", "is_named": True}], ids=["row", "box"])
def test_a_given_first_letter_starts_every_guess(options):
    game = Fake(given="p", **options)
    assert (game.play().result, {word[0] for word in game.played}) == (Result.WON, {"p"})


@pytest.mark.parametrize("played", [[], ["salet"]])
def test_a_caret_that_cannot_be_erased_is_no_given_letter(played):
    game = Fake(bar_caret=True, played=played)
    assert (game.play().result, game.played[0]) == (Result.WON, "salet")


@pytest.mark.parametrize("lost", range(6, 16))
def test_its_own_first_letter_is_no_given_one_after_a_caret_and_a_lost_key(lost):
    game = Fake(bar_caret=True, drops=(lost,))
    assert game.play().result is Result.WON
    assert len({word[0] for word in game.played}) > 1


def test_opening_a_url_does_not_vouch_for_a_chat_that_was_there_before():
    game = Fake(is_picture=True)
    game.draft = ""
    assert game.play(settings={"url": "http://localhost/"}).result is Result.STOPPED
    assert (ENTER in game.stray, game.draft) == (False, "")


def test_no_word_is_posted_in_an_editor():
    game = Fake(is_picture=True, is_named=True)
    game.draft, read = "", game.read_pages
    game.read_pages = lambda *given, **named: [replace(p, is_workplace=True) for p in read(*given, **named)]
    assert game.play().result is Result.STOPPED
    assert ENTER not in game.sent


def test_the_flag_allows_only_ten_words_that_reach_no_grid():
    game = Fake(text_box="enter", accepts=lambda _: False, reject_style="toast")
    assert game.play(settings={"has_text_box": True}).result is Result.STOPPED
    assert game.sent.count(ENTER) == 10


def test_a_text_box_game_with_a_slow_server_is_waited_for():
    game = Fake(text_box="enter", is_named=True, server_delay=2)
    game.check_surroundings = lambda: True
    assert (game.play().result, game.rejected) == (Result.WON, [])


def test_a_text_box_that_drops_its_first_letter_gets_another():
    game = Fake(text_box="enter", has_keyboard=False, drops=(0,))
    assert game.play(settings={"has_text_box": True}).result is Result.WON


def test_a_letter_whose_backspaces_were_lost_is_not_given_once_it_is_absent():
    class Sticky(Fake):
        def receive(self, key):
            if self.played or self.typed != "s" or key != BACKSPACE:
                super().receive(key)

    assert Sticky(("tardy",), typed="sx").play().result is Result.WON


def test_a_given_letter_that_seems_absent_is_tested_again_only_once():
    game = Fake(("tardy",), given="s")
    game.after(200, stop=Stop.TERMINATE)
    game.play(wait=5)
    assert game.time < 200


def test_a_box_gets_no_second_word_once_the_first_is_answered_in_illegible_colours():
    game = Fake(text_box="enter", is_named=True, accepts=lambda word: False)
    compare = game.compare
    game.compare = lambda explained: compare(explained)._replace(has_new_paint=bool(game.rejected))
    assert ("no legible row" in game.play().reason, len(game.rejected)) == (True, 1)


@pytest.mark.parametrize("is_told_at_first", [True, False])
def test_a_game_with_no_grid_has_the_length_that_its_page_gives(is_told_at_first):
    game = Fake(("orange",), text_box="enter", is_named=True, has_keyboard=False)
    game.brief, post, search = Brief(length=6 if is_told_at_first else None), game.submit, game.search
    game.submit = lambda word: post(word) if len(word) == 6 else game.after(0, brief=Brief(length=6))
    game.survey = lambda **how: ()
    game.search = lambda *what, **how: search(*what, **how) if game.played else ()
    game.showing(talks_of_guessing=True, text_boxes=(TextBox(BOX, True, None, Claim.GAMES),))
    assert game.play(settings=DETECTING).result is Result.WON
    assert game.sent.count(ENTER) == len(game.played) + (not is_told_at_first)


def test_a_game_with_a_box_for_each_guess_gets_the_next_only_after_a_score():
    game, clicked = Fake(text_box="enter", is_named=True, accepts="salet".__ne__, box_keeps_refused=True), []
    click, read = game.click, game.read_pages

    def column(window, is_urgent):
        rects = (replace(BOX, y=BOX.y + 100 * n) for n in range(3))
        used = len(game.played) + bool(game.box_text)
        boxes = tuple(TextBox(rect, n >= used, None, Claim.GAMES) for n, rect in enumerate(rects))
        return (replace(read(window, is_urgent)[0], text_boxes=boxes),)

    game.read_pages, game.click = (
        column,
        lambda point: (clicked.append((point.y, len(game.played))), click(point)),
    )
    game.play(wait=3)
    assert game.played
    assert all(y < BOX.bottom for y, played in clicked if not played)
