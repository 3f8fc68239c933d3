"""The dry run, while a person plays."""

from bot.desktop.interface import BACKSPACE, ENTER
from bot.loop.events import Notice, Placed, Rejected, Result, Suggestion, Turn, Typed, Veiled
from solver.game.rules import score
from tests.bot.loop.fake import Fake


def played_by_a_person(game, *words):
    for row, word in enumerate(words):
        for place, key in enumerate((*word, ENTER)):
            game.after(1 + 5 * row + 0.2 * place, lambda key=key: game.receive(key))
    return game


def test_it_advises_after_each_row_and_sends_nothing():
    game = played_by_a_person(Fake(("ulcer",)), "crane", "recur", "ulcer")
    end = game.advise()
    assert (end.result, end.guesses, game.sent, game.clicks) == (Result.WON, 3, [], [])
    assert game.of(Turn) == [Turn(word, (score(word, "ulcer"),)) for word in game.played]
    first, _, last = game.of(Suggestion)
    assert (first.remaining, len(first.top)) == (14855, 3)
    assert (last.guess, last.remaining, last.likely) == ("ulcer", 2, 1)


def test_it_follows_the_board_under_a_lasting_toast():
    game = played_by_a_person(Fake(("ulcer",)), "moist", "crane", "recur", "ulcer")
    game.after(5, shift=50)
    game.after(10, toast_rows=1)
    assert game.advise().result is Result.WON
    assert [turn.word for turn in game.of(Turn)] == game.played
    assert [place.rect.y for place in game.of(Placed) if place.rect] == [100, 150]


def test_it_sees_a_win_whose_toast_hides_the_rows_above():
    game = played_by_a_person(Fake(("ulcer",), reveal=0), "crane", "recur", "ulcer")
    game.on_row[3] = lambda: game.after(0, toast_rows=2)
    assert (game.advise().result, game.time < 13) == (Result.WON, True)


def test_it_sees_a_loss():
    game = played_by_a_person(Fake(played=["crane", "fuzzy", "jazzy", "vivid", "mamma"]), "light")
    assert game.advise().result is Result.LOST


def test_a_dialog_that_hides_the_last_row_gives_the_rows_so_far_and_no_result_until_it_closes():
    rows = ["crane", "fuzzy", "jazzy", "vivid", "mamma"]
    game = played_by_a_person(Fake(played=rows.copy(), end_dialog_after=0), "light")
    game.on_row[6] = lambda: game.after(0, toast_rows=6)
    game.after(20, dialog=False, dimmed=False, toast_rows=0)
    assert (game.advise().result, game.time > 20) == (Result.LOST, True)
    (veiled,) = game.of(Veiled)
    assert (veiled.so_far.result, [turn.word for turn in veiled.so_far.rows]) == (Result.STOPPED, rows)


def test_it_says_when_no_word_fits_and_keeps_watching():
    game = played_by_a_person(Fake(("qxzjv",), played=["quick", "jazzy", "vexed"]), "qxzjv")
    assert game.advise().result is Result.WON
    assert [notice.is_dead_end for notice in game.of(Notice)] == [True]


def test_it_drops_a_word_that_the_game_refused():
    game = Fake(("pucer",), played=["crane", "recur"], reject_first=1)
    played_by_a_person(game, "ulcer", [BACKSPACE] * 5 + [*"pucer"]).advise()
    assert (game.of(Rejected), game.of(Suggestion)[-1].guess) == ([Rejected("ulcer")], "pucer")
    assert [event.word for event in game.of(Typed)][:4] == ["ulcer", "ulcer", "", "pucer"]


def test_a_refused_typo_is_no_sign_of_hard_mode():
    game = Fake(("ulcer",), played=["crane"], reject_first=1)
    end = played_by_a_person(game, "stxqz", [BACKSPACE] * 5 + [*"recur"], "ulcer").advise()
    assert (end.result, game.of(Rejected), game.of(Notice)) == (Result.WON, [Rejected("stxqz")], [])
    assert not any(advice.position.hard for advice in game.of(Suggestion))
