"""How a full row is sent: by Enter, by a button, or by itself."""

from dataclasses import replace

import pytest

from bot.desktop.interface import ENTER
from bot.loop.events import Rejected, Result
from bot.loop.scene.model import Button
from tests.bot.loop.fake import Fake, page
from tests.bot.loop.fake.desktop import SEND
from tests.bot.loop.fake.page import TYPED, USUAL


def test_a_row_that_submits_itself_gets_no_enter():
    game = Fake(("ulcer",), submits_itself=True, reveal=0.001)
    assert (game.play().result, game.after_end, game.bad_enters) == (Result.WON, [], 0)


def test_a_flip_that_reads_as_another_word_does_not_pass_for_a_row_that_submits_itself():
    class Mirrored(Fake):
        def _row(self, answer, number):
            is_flipping = number == len(self.played) - 1 and 0.5 < self.revealed_at - self.time < 1
            mirrored = [replace(page.BLANK, letters=letter, look=TYPED) for letter in "zvrqi"]
            return mirrored if is_flipping else super()._row(answer, number)

    game = Mirrored()
    assert game.play().result is Result.WON
    assert game.sent.count(ENTER) == len(game.played)


@pytest.mark.parametrize("needs_selecting", [False, True])
def test_a_row_that_enter_does_not_send_is_sent_by_the_games_button(needs_selecting):
    game = Fake(needs_button=True, needs_selecting=needs_selecting)
    assert (game.play().result, game.of(Rejected), game.bad_enters) == (Result.WON, [], 0)


@pytest.mark.parametrize(("has_toast", "clicks"), [(False, 1), (True, 3)])
def test_a_button_that_sends_no_row_is_soon_left_alone(has_toast, clicks):
    game = Fake(reject_first=1, reject_style="silent")
    game.showing(submits=(Button("send", SEND),))
    click = game.click

    def on_send():
        game.clicks.append(SEND)
        if has_toast:
            game.reject_style, game.refused_at = "toast", game.time

    game.click = lambda point: on_send() if point == SEND else click(point)
    assert (game.play().result, game.clicks.count(SEND)) == (Result.WON, clicks)


def test_tiles_that_take_enter_get_no_click_on_a_button():
    game = Fake(needs_selecting=True)
    game.showing(submits=(Button("send", SEND),))
    assert (game.play().result, game.clicks.count(SEND)) == (Result.WON, 0)


@pytest.mark.parametrize("faults", [{"played": ["crane"]}, {"reject_first": 1, "reject_style": "silent"}])
def test_the_button_is_found_in_mid_game_and_after_a_silent_refusal(faults):
    assert Fake(needs_button=True, **faults).play().result is Result.WON


def test_a_row_that_sends_itself_and_is_marked_in_borders_gets_no_second_enter():
    rings = {mark: replace(TYPED, border=look.fill) for mark, look in USUAL.items()}
    game = Fake(palette=rings | {"B": replace(TYPED, border=(30, 30, 30))}, submits_itself=True, reveal=0)
    game.server_delay = 0.5
    assert (game.play().result, game.sent.count(ENTER)) == (Result.WON, 1)


@pytest.mark.parametrize(("first", "has_enter_key"), [(0.1, False), (1.2, True)])
def test_a_second_row_that_sends_itself_more_slowly_than_the_first_gets_no_enter(first, has_enter_key):
    game = Fake(submits_itself=True, server_delay=first, reveal=0.3)
    game.on_row[1] = lambda: game.after(0, server_delay=3)
    spots = {key: spot for key, spot in game.screen_keys().items() if has_enter_key or key != ENTER}
    game.screen_keys = lambda: spots
    end = game.play()
    assert (end.result, game.sent.count(ENTER)) == (Result.WON, 1)


@pytest.mark.parametrize(("answer", "most"), [("might", 10), ("pound", 25), ("fuzzy", 25)])
def test_a_first_row_that_is_painted_with_its_last_letter_does_not_slow_the_game(answer, most):
    game = Fake((answer,), submits_itself=True, reveal=0)
    assert game.play(opener=("salet", "chirp")).result is Result.WON
    assert (game.time < most, game.bad_enters <= 1) == (True, True)
