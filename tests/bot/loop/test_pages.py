"""Games that keep most of their boards behind the arrow keys."""

from random import Random

import pytest

from bot.desktop.interface import ENTER, LEFT, RIGHT
from bot.loop.events import Result, Turn
from tests.bot.loop.fake import Fake
from tests.bot.loop.fake.desktop import OFF_BOARD
from tests.bot.loop.fake.page import score

ANSWERS = ("beady", "hefty", "flyer", "dozen", "mound", "crumb", "jolly", "pilot")


def paged(count=4, **options):
    return Fake(ANSWERS[:count], rows=count + 5, boards_per_page=2, reveal=0.3, **options)


def assert_true_turns(game):
    for number, turn in enumerate(game.of(Turn)):
        marks = (score(turn.word, a) * (a not in game.played[:number]) for a in game.answers)
        assert (turn.word, turn.feedback) == (game.played[number], tuple(marks))


@pytest.mark.parametrize(
    "options",
    [{}, {"count": 8}, {"page": 1}, {"played": ["crane", "beady", "hefty"]}, {"drops": (6,)}],
    ids=str,
)
def test_every_page_is_read_and_won(options):
    game = paged(**options)
    end = game.play()
    assert (end.result, end.guesses, game.is_won) == (Result.WON, len(game.played), True)
    assert (game.stray, game.after_end, len(game.of(Turn))) == ([], [], len(game.played))
    assert_true_turns(game)


def test_where_neither_arrows_nor_scrolling_show_the_other_boards_it_claims_no_win():
    game = Fake(ANSWERS[:2], rows=9)
    end = game.play()
    assert (end.result, game.is_won) == (Result.STOPPED, True)
    assert "has rows for more" in end.reason


def test_a_region_says_that_there_are_no_more_boards():
    game = Fake(ANSWERS[:2], rows=9)
    assert game.play(settings={"is_pointed_out": True}).result is Result.WON
    assert not {LEFT, RIGHT} & set(game.sent)


@pytest.mark.parametrize("seed", range(12))
def test_a_user_who_turns_the_page_or_leaves_causes_no_false_result(seed):
    rng, game = Random(seed), paged()

    def turn():
        game.user_keys()
        game.page = 1 - game.page

    def leave():
        game.user_clicks(OFF_BOARD, "chat")
        game.after(1, game.user_returns)

    for _ in range(2):
        game.after(rng.uniform(0, 10), rng.choice([turn, leave]))
    end = game.play(wait=5)
    assert (end.result, game.is_won) == (Result.WON, True)
    assert ENTER not in game.stray
    assert_true_turns(game)
