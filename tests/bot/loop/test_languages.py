"""How a game shows its language, and what the bot then guesses."""

import pytest

from bot.loop.events import Notice, Rejected, Result
from solver import load_lexicon
from tests.bot.loop.fake import Fake, knowledge
from tests.bot.loop.test_arrival import behind_a_dialog, notices
from tests.bot.loop.test_game import wins_cleanly

DETECTING = {"detects_language": True}


@pytest.mark.parametrize(
    ("lang", "answer"), [("es", "votar"), ("pt", "notas"), ("fr", "porte"), ("it", "festa")]
)
def test_rejections_tell_the_language(lang, answer):
    game = Fake((answer,), accepts=load_lexicon(lang).__contains__, end_dialog_after=2.5)
    assert wins_cleanly(game, settings=DETECTING).lang == lang
    assert len(game.of(Rejected)) <= 8
    assert "seems to be in" in notices(game)


def test_a_cyrillic_keyboard_tells_the_language_after_one_letter():
    lexicon = load_lexicon("uk")
    game = Fake(("книга",), accepts=lexicon.__contains__, alphabet=lexicon.alphabet)
    assert wins_cleanly(game, settings=DETECTING).lang == "uk"


def test_a_letter_that_the_game_ignores_is_avoided():
    wins_cleanly(Fake(alphabet="abcdefghijklmnopqrstuvxyz"), opener=("swarm",))


def test_an_english_game_is_not_slowed_or_remarked_on():
    game = Fake()
    assert (wins_cleanly(game, settings=DETECTING).lang, game.of(Notice)) == ("en", [])


def test_a_secret_in_no_list_is_spelt_out():
    wins_cleanly(Fake(("marek",), played=["mares", "kayak"], end_dialog_after=2.5))


def test_an_opener_that_the_detected_language_lacks_is_dropped():
    game = Fake(("votar",), accepts=load_lexicon("es").__contains__)
    wins_cleanly(game, settings=DETECTING, opener=("swarm",))


def test_a_probe_that_cannot_be_typed_does_not_end_an_english_game():
    words = {*sorted(knowledge().advisor("en", 5).lexicon.answers)[::8], "ulcer"}
    game = Fake(("ulcer",), accepts=words.__contains__, has_keyboard=False, reveal=0.2)
    assert game.play(settings={"detects_language": True}).result is Result.WON


def test_the_words_of_a_dialog_that_was_closed_tell_the_language():
    words = ("jak", "gra", "słowo")
    game = behind_a_dialog(answers=("kotek",), closed_by="escape", page_words=words)
    close = game._close
    game._close = lambda how: (close(how), game.after(0.1, page_words=()))
    game.play(settings=DETECTING)
    assert game.played[0] in load_lexicon(lang="pl")
    assert game.played[0] != "salet"


@pytest.mark.parametrize("alphabet", ["0123456789", ""])
def test_a_grid_is_said_to_be_one_of_digits_only_once_it_has_taken_one(alphabet):
    game = Fake(("40721",), alphabet=alphabet or "?", is_named=True, has_keyboard=False)
    game.play(settings=DETECTING)
    assert any(map(str.isdigit, game.sent))
    assert ("digits" in notices(game)) == bool(alphabet)
