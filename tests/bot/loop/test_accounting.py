"""What the page does outside the board, while a word is being typed."""

from dataclasses import replace
from functools import cache

import pytest

from bot.desktop.interface import BACKSPACE, ENTER, ESCAPE
from bot.interpret.pages import Brief
from bot.loop.events import Notice, Rejected, Result, Turn
from bot.loop.scene.model import Offer
from bot.loop.scene.sight import Sight
from tests.bot.loop.fake import PANEL, Fake
from tests.bot.loop.fake.page import STRANGE, TYPED, USUAL
from tests.bot.loop.test_game import wins_cleanly
from vision.slots.model import Look

MOMENTS = [0.3, 0.33, 0.36, 0.39, 0.42, 0.45, 1, 2.1, 2.2]


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_letter_that_a_comment_box_also_hears_is_taken_back(moment):
    game = Fake()
    game.comment = "Hard one"
    game.after(moment, lambda: vars(game).update(keys_go_to="comments" if len(game.typed) < 4 else "page"))
    assert (game.play().result, game.comment) == (Result.WON, "Hard one")
    assert game.stray[1:] in ([], [BACKSPACE])


def test_a_box_that_takes_every_key_leaves_the_games_own_keys():
    game = Fake()
    press = game.press
    game.press = lambda key: (vars(game).update(keys_go_to="comments"), press(key))
    assert (game.play().result, game.comment, ENTER in game.stray) == (Result.WON, "", False)


def test_with_no_keys_to_click_such_a_box_stops_it():
    game = Fake(has_keyboard=False)
    press = game.press
    game.press = lambda key: (vars(game).update(keys_go_to="comments"), press(key))
    assert "takes every key" in game.play().reason
    assert (game.comment, game.played) == ("", [])


@pytest.mark.parametrize("closed_by", ["escape", "user"])
def test_a_dialog_that_leaves_the_board_in_plain_view_gets_no_key(closed_by):
    game = Fake(closed_by=closed_by)
    game.on_row[1] = lambda: game.after(1, offer=True)
    assert (game.play(wait=5).result is Result.WON) == (closed_by == "escape")
    assert game.stray == []


@pytest.mark.parametrize("closed_by", ["escape", "user"])
def test_a_card_that_has_just_come_is_a_dialog_though_it_looks_like_part_of_the_page(closed_by):
    game = Fake(closed_by=closed_by)
    read, offer = game.read_pages, Offer(PANEL, (), "Subscribe")
    game.read_pages = lambda *args, **more: tuple(
        replace(page, has_dialog=False, users_button="", offers=(offer,) * game.offer)
        for page in read(*args, **more)
    )
    game.on_row[1] = lambda: game.after(1, offer=True)
    assert (game.play(wait=5).result is Result.WON) == (closed_by == "escape")
    assert game.stray == []


@pytest.mark.parametrize("seconds", [5, 10, 14])
def test_a_slow_server_is_never_said_to_have_refused(seconds):
    game = Fake(("ulcer",), played=["crane"], server_delay=seconds, locks_row=False)
    assert (game.play().result, game.of(Rejected)) == (Result.WON, [])
    assert [turn.word for turn in game.of(Turn)] == game.played


@pytest.mark.parametrize("style", ["shake", "toast", "silent"])
def test_a_game_that_refuses_everything_is_given_up_within_a_minute(style):
    game = Fake(reject_first=1000, reject_style=style)
    assert "--words" in game.play().reason
    assert game.time < 60


@pytest.mark.parametrize("seconds", [0, 0.2, 1, 2.5])
def test_only_the_first_row_that_submits_itself_slowly_gets_an_enter(seconds):
    game = Fake(submits_itself=True, server_delay=seconds)
    assert (game.play().result, game.sent.count(ENTER)) == (Result.WON, 1)


def form():
    game = Fake(has_keyboard=False, page_words=("timesheet",) * 9)
    return game, lambda: " ".join(notice.text for notice in game.of(Notice))


def test_a_grid_with_no_sign_of_a_game_gets_no_input():
    game, said = form()
    assert (game.play(wait=5).result, game.sent, game.clicks) == (Result.STOPPED, [], [])
    assert "click on the board" in said()


@pytest.mark.parametrize(("count", "result"), [(5, Result.WON), (6, Result.STOPPED)])
def test_a_short_page_that_counts_the_letters_of_its_rows_is_a_sign(count, result):
    game, _ = form()
    game.showing(brief=Brief(letter_counts=frozenset({count})))
    assert game.play(wait=5).result is result


def test_a_click_on_it_when_asked_is_enough():
    game, _ = form()
    game.after(3, game.user_returns)
    wins_cleanly(game)


@pytest.mark.parametrize("keys", range(6, 13))
def test_a_box_that_takes_the_focus_while_a_refused_word_is_erased_keeps_its_text(keys):
    game = Fake(reject_first=1)
    game.comment, press = "Hard one", game.press

    def press_then_steal(key):
        press(key)
        game.keys_go_to = "comments" if len(game.sent) == keys else game.keys_go_to

    game.press = press_then_steal
    assert (game.play().result, game.comment, ENTER in game.stray) == (Result.WON, "Hard one", False)


@pytest.mark.parametrize("seconds", [0, 1.2])
def test_a_row_that_submits_itself_and_is_refused_spares_the_next_an_enter(seconds):
    game = Fake(submits_itself=True, server_delay=seconds, reject_first=1, reject_style="clear")
    assert game.play().result is Result.WON
    assert game.sent.count(ENTER) <= 1


def test_tiles_that_get_no_paint_are_not_reported_as_absent():
    game = Fake(palette=dict.fromkeys("GYB", TYPED), reveal=0)
    end = game.play()
    assert (end.result, game.of(Turn), len(game.played)) == (Result.STOPPED, [], 3)
    assert "no colours" in end.reason


def test_a_board_that_never_reads_the_same_is_given_up():
    class Flickering(Fake):
        def receive(self, key):
            super().receive(key)
            if self.played:
                self.palette = STRANGE if self.palette == USUAL else USUAL
                self.typed, self._drawn = "", None

    game = Flickering(key_delay=0.3)
    assert game.play().result is Result.STOPPED
    assert game.time < 120


def test_a_box_that_takes_the_focus_after_every_word_never_gets_an_enter():
    game = Fake()
    game.comment, press = "Hard one", game.press

    def press_then_steal(key):
        is_last = len(game.typed) == 4 and key.isalpha() and len(key) == 1
        press(key)
        game.keys_go_to = "comments" if is_last else game.keys_go_to

    game.press = press_then_steal
    assert (game.play().result, game.comment, game.stray) == (Result.WON, "Hard one", [])
    assert len(game.played) > 2


def test_two_rows_with_no_paint_may_be_all_absent():
    wins_cleanly(Fake(("whiff",), palette=USUAL | {"B": TYPED}), opener=("salet", "grund"))


def test_a_clicked_board_that_moves_under_a_refused_word_is_still_asked():
    game = Fake(layout={}, reject_first=1)
    game.on_enter["salet"] = lambda: game.after(0.1, shift=40)
    assert game.play().result is Result.WON


def test_a_plain_letter_left_by_a_refused_word_is_not_kept_for_an_accented_one():
    game = Fake(("łaska",), accepts=lambda word: word != "laski")
    game.typed = "laski"
    game.play(lang="pl", opener=("łaska",))
    assert game.played == ["łaska"]


@pytest.mark.parametrize("letters", [1, 3, 5])
def test_a_dialog_that_brings_writing_with_it_is_closed_before_the_enter(letters):
    game = Fake(closed_by="escape")
    press = game.press

    def press_then_offer(key):
        press(key)
        if len(game.sent) == letters and key != ESCAPE:
            game.offer, game.comment = True, "a heading that has dimmed"

    game.press = press_then_offer
    assert (game.play().result, ENTER in game.stray) == (Result.WON, False)
    assert len(game.stray) <= 2


def test_an_alert_that_refuses_a_word_is_closed_before_the_row_is_asked():
    game = Fake(reject_first=3, reject_style="alert")
    assert (game.play().result, game.stray) == (Result.WON, [])


def test_a_letter_that_asks_an_unpainted_row_is_taken_back_from_a_comment_box():
    game = Fake(("mound",), palette=USUAL | {"B": TYPED}, shows_focus=False)
    game.after(2, keys_go_to="comments")
    assert (game.play().result, game.comment) == (Result.WON, "")


@pytest.mark.parametrize("shows_focus", [False, True])
def test_the_focus_is_not_taken_from_a_box_that_the_user_went_to_by_key(shows_focus):
    game = Fake(shows_focus=shows_focus)
    game.after(1, lambda: game.user_keys("comments"))
    assert "click on the board" in game.play(wait=3).reason
    assert (game.keys_go_to, game.comment, len(game.stray)) == ("comments", "", 2 * (not shows_focus))


def test_a_first_row_that_submits_itself_and_turns_hard_to_read_is_still_a_turn():
    game = Fake(submits_itself=True, reveal=0, key_delay=0)
    drawn = game.sight

    def smudged(*lattice):
        sight = drawn(*lattice)
        (board,) = sight.boards
        first = board.rows[0]
        if game.played:
            first = (*first[:2], replace(first[2], letters="?", is_certain=False), *first[3:])
        return cached(replace(board, rows=(first, *board.rows[1:])), sight.monitor, sight.page)

    cached, game.sight = cache(lambda board, *rest: Sight((board,), *rest)), smudged
    assert game.play().result is Result.WON
    assert [turn.word for turn in game.of(Turn)] == game.played


def test_a_row_of_keys_under_the_played_rows_is_not_taken_for_the_word_that_was_entered():
    game, followed = Fake(("ulcer",), played=["crane", "recur"], dialog_top=2), []
    keys, follow = Fake(("ulcer",), played=["crane", "recur", "dfghj"], rows=3).sight(0, 3, 0), game.follow
    game.on_row[3] = lambda: vars(game).update(dialog=True)
    game.search = lambda word, is_urgent: (keys,) * game.dialog
    game.follow = lambda sight, window: followed.append(sight) if sight is keys else follow(sight, window)
    assert (game.play(wait=3).result, followed) == (Result.STOPPED, [])


def test_an_unpainted_row_that_was_there_at_the_start_is_shown_played_by_a_letter_below_it():
    game = Fake(("pious",), played=["tread"], palette=USUAL | {"B": TYPED}, look_seconds=0.02)
    read = game._reading

    def as_typed(*where):
        reading = read(*where)
        if len(game.played) == 1:
            reading.boards[0].scored = reading.boards[0].clues = ()
        return reading

    game._reading = as_typed
    assert (game.play().result, [turn.word for turn in game.of(Turn)]) == (Result.WON, game.played)


@pytest.mark.parametrize("lag", [0.01, 0.03])
def test_a_dialog_that_is_drawn_just_after_the_last_letter_gets_no_enter(lag):
    game = Fake(closed_by="escape")
    receive = game.receive

    def opening(key):
        receive(key)
        if len(game.typed) == 5 and len(game.played) == 1 and ESCAPE not in pressed:
            game.after(lag, offer=True)

    pressed, press = [], game.press
    game.receive, game.press = opening, lambda key: (pressed.append(key), press(key))
    assert (game.play().result, ENTER in game.stray) == (Result.WON, False)


def test_a_caret_in_a_text_box_is_not_taken_for_the_next_letter():
    game = Fake(("filet",), played=["salet"], text_box="enter")
    shows_bar = lambda: game.box_text == "f" and (game.time - game._last_key) % 1.2 < 0.6  # noqa: E731
    game.read_box = lambda rect, word="": game.box_text + "l" * shows_bar()
    game.play(settings={"has_text_box": True}, opener=("salet", "filet"))
    assert (game.played, game.of(Rejected)) == (["salet", "filet"], [])


@pytest.mark.parametrize("reveal", [0.6, 0.9])
def test_a_row_that_turns_over_by_itself_gets_no_letter_for_a_tile_that_is_edge_on(reveal):
    game = Fake(("mound",), submits_itself=True, reveal=reveal, key_delay=0.05)
    draw = game._row
    game._row = lambda *place: [cell if cell.intact else replace(cell, letters="") for cell in draw(*place)]
    assert game.play().result is Result.WON
    assert "".join(key for key in game.sent if key != ENTER) == "".join(game.played)


def test_the_wait_for_an_unpainted_row_does_not_grow_with_each_one():
    game = Fake(("mound",), palette=USUAL | {"B": TYPED})
    starts = []
    game.on_row = dict.fromkeys((1, 2, 3), lambda: starts.append(game.time))
    assert game.play(opener=("salet", "pricy", "mound")).result is Result.WON
    first, second, third = starts
    assert third - second < 1.5 * (second - first)


def test_a_turkish_i_that_shows_no_dot_is_still_the_letter_that_was_typed():
    game = Fake(("bilim",), accepts=str.isalpha)
    draw = game._row
    game._row = lambda *place: [replace(c, letters=c.letters.replace("i", "ı")) for c in draw(*place)]
    assert game.play(lang="tr", opener=("bilim",)).result is Result.WON
    assert BACKSPACE not in game.sent


def blurred_in_its_shake(**options):
    game = Fake(**options)
    draw, blurs = game._row, [Look(TYPED.fill, (level, 60, 200)) for level in (20, 20, 20, 20, 220)]

    def shaken(*place):
        cells = zip(draw(*place), blurs, strict=True)
        return [replace(cell, look=look) if cell.ink_x else cell for cell, look in cells]

    game._row = shaken
    return game


def test_a_game_that_flashes_at_every_word_is_given_up_within_a_minute():
    game = blurred_in_its_shake(accepts=lambda word: False)
    assert "--words" in game.play().reason
    assert game.time < 60


def test_borders_that_measure_differently_in_a_shake_are_no_score():
    game = blurred_in_its_shake(reject_first=1)
    assert game.play().result is Result.WON
    assert [turn.word for turn in game.of(Turn)] == game.played


def test_a_counter_that_follows_the_games_own_box_is_no_other_box():
    game = Fake(text_box="enter", is_named=True)
    read = game.read_box

    def counted(rect, word=""):
        game.comment = game.box_text
        return read(rect, word)

    game.read_box = counted
    assert game.play().result is Result.WON


def test_writing_that_the_games_own_keys_cause_too_is_the_games():
    class CutBoard(Fake):
        def compare(self, explained):
            self.comment = self.typed[:1]
            return super().compare(explained)

    assert CutBoard().play().result is Result.WON
