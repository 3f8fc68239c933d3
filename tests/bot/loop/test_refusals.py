"""Words that a game refuses, and what only looks like a refusal."""

from dataclasses import replace

import pytest

from bot.desktop.interface import ENTER
from bot.loop.events import Notice, Rejected, Result, Turn
from tests.bot.loop.fake import Fake, page
from tests.bot.loop.fake.desktop import GAME, IN_OTHER_WINDOW, OTHER
from tests.bot.loop.fake.page import TYPED, flat
from tests.bot.loop.test_game import wins_cleanly


@pytest.mark.parametrize("lost", range(3, 20))
def test_in_a_game_that_loses_keys_none_passes_for_a_rejection(lost):
    wins_cleanly(Fake(drops=(2, lost)))


@pytest.mark.parametrize("style", ["shake", "red", "silent", "clear"])
def test_rejected_words_are_replaced(style):
    game = Fake(reject_first=2, reject_style=style)
    end = game.play()
    assert (end.result, game.stray, game.bad_enters) == (Result.WON, [], 0)
    assert [event.word for event in game.of(Rejected)] == [*dict.fromkeys(game.rejected)] * (
        style != "silent"
    )
    assert not set(game.rejected) & set(game.played)


def test_a_half_erased_rejected_word_is_no_late_reply():
    game = Fake(reject_first=1, reject_style="silent", key_delay=0.4)
    game.after(11, focus=OTHER)
    game.after(20, focus=GAME)
    wins_cleanly(game)


def test_endless_rejection_stops_it():
    end = Fake(reject_first=1000).play()
    assert end.result is Result.STOPPED
    assert "--words" in end.reason


def test_refusals_in_hard_mode_tell_what_the_colours_mean():
    palette = {"G": flat("8cc152"), "Y": flat("2abd4b"), "B": flat("8d3fc9")}
    game = Fake(("event",), palette=palette, played=["salet"], hard=True)
    wins_cleanly(game)
    assert len(game.rejected) <= 4


def test_a_red_theme_is_no_refusal(monkeypatch):
    for name in ("TYPED", "EMPTY"):
        monkeypatch.setattr(page, name, replace(getattr(page, name), border=page.RED.fill))
    game = Fake(("ulcer",), played=["crane", "recur"], end_dialog_after=0.1, page_words=("bravo", "ulcer"))
    assert game.play(wait=3).result is Result.WON


def test_a_slow_game_that_drops_hasty_keys_has_its_refused_word_erased():
    game = Fake(reject_first=1, key_gap=0.04, key_delay=0.3)
    assert game.play().result is Result.WON


def test_letters_that_their_paint_makes_illegible_are_no_refusal():
    class Illegible(Fake):
        def _row(self, answer, number):
            cells = super()._row(answer, number)
            is_scored = number < len(self.played)
            return [replace(cell, letters="?", is_certain=False) for cell in cells] if is_scored else cells

    game = Illegible()
    game.play(wait=3)
    assert (game.played, game.of(Rejected)) == (["salet"], [])


def test_a_typed_row_that_is_always_red_is_no_refusal(monkeypatch):
    monkeypatch.setattr(page, "TYPED", page.RED)
    game = Fake(server_delay=1.5, reveal=0)
    wins_cleanly(game)
    assert len(game.sent) == 6 * len(game.played)


def test_a_word_that_is_refused_with_an_unreadable_letter_may_have_been_mangled():
    game = Fake(accepts=str.isalpha)
    press = game.press
    game.press = lambda key: press("?" if key == "s" else key)
    assert (game.play().result, game.of(Rejected)) == (Result.WON, [])


def test_one_refusal_does_not_end_the_trust_in_an_ornate_font():
    game = Fake(ornate="ous", accepts=lambda word: word != "salet", reject_style="toast")
    assert game.play(opener=("salet",)).result is Result.WON
    assert (game.of(Rejected), game.stray) == ([], [])
    assert any("SALET was mistyped or refused" in notice.text for notice in game.of(Notice))


def test_a_word_that_an_alert_clears_gets_no_second_try():
    game = Fake(reject_first=1, reject_style="clear", closed_by="escape")
    game.on_enter["salet"] = lambda: game.after(0, dimmed=True)
    assert game.play(opener=("salet",)).result is Result.WON
    assert (game.of(Rejected), game.rejected) == ([], ["salet"])


def test_a_word_with_a_letter_that_cannot_be_read_is_never_called_rejected():
    game = Fake(("cloud",), has_keyboard=False, accepts=lambda word: "?" not in word)
    press = game.press
    game.press = lambda key: press("?" if key == "s" else key)
    game.play()
    assert (bool(game.rejected), game.of(Rejected)) == (True, [])


def test_a_refused_row_whose_borders_measure_anew_is_no_turn():
    game = Fake(reject_first=1, reject_style="silent")
    draw, remeasured = game._row, replace(TYPED, border=(215, 215, 215))

    def redrawn(*place):
        is_new = game.rejected and game.typed == game.rejected[0]
        return [replace(c, look=remeasured) if is_new and c.look == TYPED else c for c in draw(*place)]

    game._row = redrawn
    assert (game.play().result, [turn.word for turn in game.of(Turn)]) == (Result.WON, game.played)


def test_a_plain_banner_over_a_row_that_was_being_scored_is_no_refusal():
    class Bannered(Fake):
        def _row(self, answer, number):
            is_hidden = self.is_won and number == len(self.played) - 1 and self.time > self.revealed_at - 0.1
            return [page.BLANK] * len(answer) if is_hidden else super()._row(answer, number)

    game = Bannered(reveal=1)
    game.play(wait=3)
    assert (game.is_won, game.of(Rejected), game.after_end) == (True, [], [])


def test_a_row_that_a_plain_banner_hides_before_any_paint_is_no_refusal():
    class Bannered(Fake):
        def _row(self, answer, number):
            is_hidden = self.is_won and number == len(self.played) - 1
            return [page.BLANK] * len(answer) if is_hidden else super()._row(answer, number)

    game = Bannered()
    game.play(wait=3)
    assert (game.is_won, game.of(Rejected)) == (True, [])


@pytest.mark.parametrize("lost", [2, 4])
def test_a_scored_letter_that_is_too_dim_to_see_is_no_refusal(lost):
    class Dim(Fake):
        def _row(self, answer, number):
            cells = super()._row(answer, number)
            is_scored = number < len(self.played)
            return [replace(c, letters="") if is_scored and n == lost else c for n, c in enumerate(cells)]

    game = Dim(reveal=0)
    game.play(wait=3)
    assert (bool(game.played), game.of(Rejected)) == (True, [])


def test_a_message_about_an_everyday_word_is_waited_out_in_a_game_that_took_a_rare_one():
    game = Fake(("thumb",), reject_style="toast", locks_row=False)

    def slow_down():
        game.server_delay = 13
        game.after(0.1, refused_at=game.time + 0.1)
        game.after(1, server_delay=0)

    game.on_enter["north"] = slow_down
    wins_cleanly(game, opener=("salet", "north"))
    assert game.sent.count(ENTER) == len(game.played)


def test_a_short_wait_still_outlasts_the_doubt_about_an_everyday_word():
    game = Fake(("thumb",), reject_style="toast", accepts="north".__ne__)
    wins_cleanly(game, opener=("salet", "north"), wait=5)


def test_time_that_the_user_spends_elsewhere_does_not_count_against_the_games_words():
    game = Fake(reject_first=4)
    game.after(3, lambda: game.user_clicks(IN_OTHER_WINDOW))
    game.after(55, game.user_returns)
    assert game.play(wait=60).result is Result.WON
