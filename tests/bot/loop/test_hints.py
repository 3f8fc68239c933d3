"""Games that give the first letter, and carry those that were found into the next row."""

import pytest

from bot.loop.events import Evidence, Rejected, Result, Turn
from bot.loop.scene.model import Button
from solver.game.rules import score
from tests.bot.loop.fake import Fake
from tests.bot.loop.fake.desktop import PLAY
from tests.bot.loop.fake.page import flat
from tests.bot.loop.test_game import wins_cleanly

BLUE = flat("1a6fb0")
ON_BLUE = {"palette": {"G": flat("db3a34"), "Y": flat("f7b735"), "B": BLUE}, "blank": BLUE}


@pytest.mark.parametrize("answer", ["shake", "swell", "stout", "savvy"])
@pytest.mark.parametrize("given", ["", "s"])
def test_carried_letters_are_typed_over(answer, given):
    game = Fake((answer,), given=given, carries_letters=True)
    assert wins_cleanly(game).evidence is Evidence.SEEN
    assert not game.of(Rejected)


@pytest.mark.parametrize("lost", range(6, 12))
def test_a_key_that_is_lost_on_a_hint_is_no_refusal(lost):
    game = Fake(("shake",), carries_letters=True, drops=(lost,))
    end = game.play(opener=("share", "shame"))
    assert (end.result, game.played[1], game.of(Rejected)) == (Result.WON, "shame", [])


def test_a_caret_under_an_l_is_no_hint():
    wins_cleanly(Fake(("pious",), bar_caret=True, key_delay=0.3), opener=("slate",))


@pytest.mark.parametrize("style", ["shake", "toast", "clear"])
@pytest.mark.parametrize(("answer", "given"), [("shake", ""), ("shake", "s"), ("crane", "")])
def test_a_refused_word_is_erased_from_over_its_hints(style, answer, given):
    game = Fake((answer,), given=given, carries_letters=True, reject_style=style, accepts="shame".__ne__)
    end = game.play(opener=("share", "shame"))
    assert (end.result, game.stray, game.bad_enters) == (Result.WON, [], 0)
    assert {event.word for event in game.of(Rejected)} == set(game.rejected) == {"shame"}


@pytest.mark.parametrize("answer", ["shake", "stout", "spare"])
def test_the_colour_of_empty_tiles_is_absent_and_a_given_letters_is_correct(answer):
    game = Fake((answer,), given="s", **ON_BLUE)
    wins_cleanly(game)
    assert game.of(Turn) == [Turn(word, (score(word, answer),)) for word in game.played]


def test_a_red_row_wins_on_blue_though_no_yellow_was_seen():
    game = Fake(("shake",), given="s", **ON_BLUE)
    assert wins_cleanly(game, opener=("shout", "shake")).guesses == 2


def test_a_first_letter_that_comes_with_the_start_button_is_a_hint():
    game = Fake(("water",), is_named=True, has_keyboard=False, layout={}, carries_letters=True)
    game.showing(safe_buttons=(Button("start", PLAY),))
    game._close = lambda how: how == "play" and game.after(0, layout=None, hints_first=True)
    wins_cleanly(game, opener=("tower", "amber"))


@pytest.mark.parametrize("column", [0, 3])
def test_a_star_behind_an_empty_tile_is_typed_over(column):
    game = Fake(("light",))
    game.on_row[1] = lambda: game.after(0, star=column)
    wins_cleanly(game, opener=("crane",))


@pytest.mark.parametrize("draft", ["cr", "cra", "cram"])
def test_a_draft_that_keeps_the_found_letters_is_no_hint(draft):
    game = Fake(("pride",))
    game.on_row[1] = lambda: game.after(0.1, typed=draft)
    wins_cleanly(game, opener=("front",))
