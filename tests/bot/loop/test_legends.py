"""A page that says what its colours mean."""

from dataclasses import replace

import pytest

from bot.interpret import Legend
from bot.interpret.pages import Brief
from bot.loop.events import Result, Turn
from solver.game.rules import score
from tests.bot.loop.fake import Fake
from tests.bot.loop.test_game import wins_cleanly
from tests.bot.loop.test_wins import SWAPPED, blue_row

USUAL, THE_OTHER_WAY = Legend(120, (50,)), Legend(50, (120,))


def explained(game, legend):
    game.showing(brief=Brief(has_legend=True, legend=legend))
    return game


@pytest.mark.parametrize("answer", ["music", "field", "vague", "pious"])
def test_swapped_colours_are_never_told_in_their_usual_meaning(answer):
    game = explained(Fake((answer,), palette=SWAPPED), THE_OTHER_WAY)
    wins_cleanly(game)
    assert all(turn.feedback == (score(turn.word, answer),) for turn in game.of(Turn) if turn.is_sure)


def test_a_green_row_with_an_anagram_needs_no_test_letter_where_green_is_said_to_be_right():
    game = explained(Fake(("angle",), played=["humus", "pithy"]), USUAL)
    wins_cleanly(game, opener=(*game.played, "angle"))


def test_nor_does_a_row_in_a_strange_colour_that_is_said_to_be_right():
    game = Fake(("fuzzy",), palette=blue_row("endow").palette)
    wins_cleanly(explained(game, Legend(215, (30,))), opener=("fuzzy",))


@pytest.mark.parametrize(("answer", "guess"), [("alert", "later"), ("angle", "glean"), ("ocean", "canoe")])
def test_a_legend_that_was_misread_does_not_make_an_anagram_a_win(answer, guess):
    game = explained(Fake((answer,)), THE_OTHER_WAY)
    assert (game.play(opener=(guess,)).result, game.is_won) == (Result.WON, True)


def test_another_pages_legend_says_nothing_of_this_game():
    game = Fake(("angle",), played=["humus", "pithy"], palette=SWAPPED, page_words=("green",))
    read, other = game.read_pages, {"title": "Another game", "brief": Brief(has_legend=True, legend=USUAL)}
    game.read_pages = lambda window, is_urgent: (
        *read(window, False),
        replace(read(window, False)[0], **other),
    )
    end = game.play(wait=3, opener=(*game.played, "glean"))
    assert (end.result, game.is_won) == (Result.WON, True)


def test_a_yellow_row_is_no_win_by_a_misread_legend_though_its_anagram_is_rare():
    game = explained(Fake(("serai",)), THE_OTHER_WAY)
    assert (game.play(opener=("raise",)).result, game.is_won) == (Result.WON, True)


def test_a_green_row_is_no_win_where_green_is_said_to_be_wrong():
    game = explained(Fake(("umpyj",), played=["jumpy"], palette=SWAPPED), THE_OTHER_WAY)
    assert game.play(wait=3).result is not Result.WON or game.is_won


@pytest.mark.parametrize("answer", ["music", "field", "vague", "pious"])
def test_the_rows_overrule_a_legend_that_was_misread(answer):
    game = explained(Fake((answer,)), THE_OTHER_WAY)
    assert (game.play(wait=3).result, game.is_won) == (Result.WON, True)
