"""No key may go anywhere but to an open row, whenever the trouble starts."""

from dataclasses import replace

import pytest

from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import ENTER
from bot.errors import ExitCode
from bot.interpret.pages import Brief
from bot.loop.events import Notice, Result, Turn
from bot.loop.scene.model import Find
from tests.bot.loop.fake import Fake
from tests.bot.loop.fake.desktop import GAME, OTHER
from tests.bot.loop.fake.page import EMPTY
from tests.bot.loop.test_game import wins_cleanly

MOMENTS = [0.01, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.9, 1.7, 1.8, 1.9, 2.0, 2.1]


def notices(game):
    return " ".join(notice.text for notice in game.of(Notice))


@pytest.mark.parametrize("moment", MOMENTS)
def test_it_pauses_while_the_focus_is_away(moment):
    game = Fake(key_gap=0.01, is_named=True)
    clicks = []
    game.after(0.25 + moment, lambda: (clicks.append(len(game.clicks)), vars(game).update(focus=OTHER)))
    game.after(moment + 5, lambda: (clicks.append(len(game.clicks)), vars(game).update(focus=GAME)))
    wins_cleanly(game)
    assert "focus" in notices(game)
    assert clicks[0] == clicks[1]


@pytest.mark.parametrize("cover", ["dialog", "dimmed"])
@pytest.mark.parametrize("moment", MOMENTS)
def test_a_dialog_gets_no_letters(cover, moment):
    game = Fake()
    game.after(moment, **{cover: True})
    game.after(moment + 5, **{cover: False})
    wins_cleanly(game)
    assert "dialog" in notices(game)


def test_a_row_revealed_behind_a_wide_dialog_is_not_taken_in_dimmed_colours():
    game = Fake(dialog_top=1)
    game.after(1, dialog=True, dimmed=True)
    game.after(6, dialog=False, dimmed=False)
    wins_cleanly(game)
    assert game.of(Turn)[0].is_sure


@pytest.mark.parametrize("moment", MOMENTS[:5])
def test_no_letter_becomes_a_shortcut(moment):
    game = Fake()
    game.after(moment, holds_ctrl=True)
    game.after(moment + 5, holds_ctrl=False)
    wins_cleanly(game)
    assert "Ctrl" in notices(game)


def test_it_stops_when_the_focus_stays_away():
    game = Fake()
    game.after(1, focus=OTHER)
    end = game.play(wait=10)
    assert (end.exit_code, game.stray, len(game.clicks)) == (ExitCode.STOPPED, [], 1)
    assert "focus" in end.reason
    assert 10 <= game.time < 13


def test_rows_played_during_a_pause_are_taken_in():
    game = Fake()
    game.after(1, focus=OTHER)
    game.after(3, lambda: game.played.append("moist"))
    game.after(5, focus=GAME)
    wins_cleanly(game)


def test_another_game_in_the_same_place_gets_no_keys():
    game = Fake()
    game.after(1, focus=OTHER)
    game.after(3, played=["fuzzy"])
    game.after(5, lambda: vars(game).update(focus=GAME, sent=[]))
    assert (game.play(wait=10).result, game.sent) == (Result.STOPPED, [])


@pytest.mark.parametrize("moment", [0.02, 1.0])
def test_the_fail_safe_stops_it_at_once(moment):
    game = Fake()
    game.after(moment, pointer_at=Point(0, 0))
    assert game.play().exit_code is ExitCode.STOPPED
    assert game.time < moment + 0.1


def test_a_board_that_never_clears_is_given_up():
    game = Fake()
    game.dialog = True
    end = game.play(wait=3)
    assert (end.result, game.sent, game.clicks) == (Result.STOPPED, [], [])
    assert "No board could be read within 3 s" in end.reason


def beside(game, other):
    (find,) = other.survey()
    game.others = (Find(OTHER, find.sight, find.reading),)
    return game


def test_a_finished_board_elsewhere_is_ignored():
    wins_cleanly(beside(Fake(), Fake(played=["crane", "pious"])))


def test_keys_that_a_dialog_cuts_are_no_growing_grid():
    game, keys = Fake(), Fake(("doctrine",), grows=True)
    (find,) = keys.survey()
    game.others, game.dialog = (Find(GAME, find.sight, find.reading, is_clear_below=False),), True
    game.after(5, dialog=False)
    wins_cleanly(game)


def test_two_unfinished_games_need_a_region():
    game = beside(Fake(), Fake(played=["crane"]))
    (page,) = game.read_pages(None, False)
    game.read_pages = lambda window, is_urgent: (page, replace(page, window=OTHER))
    assert "--region" in game.play().reason
    assert (game.sent, game.clicks) == ([], [])


def test_boards_that_the_rows_betray_and_no_scroll_shows_are_no_win():
    game = Fake(("pious", "crane"), rows=11)
    end = game.play(wait=3)
    assert (end.result, game.is_won, game.after_end) == (Result.STOPPED, True, [])
    assert "zoom out" in end.reason


@pytest.mark.parametrize("words", [0, 20])
def test_no_cell_is_clicked_where_only_its_shape_speaks_for_a_grid(words):
    game = Fake(needs_selecting=True, has_keyboard=False, page_words=("seat",) * words)
    game.showing(talks_of_words=True)
    assert "nothing on its page says" in game.play().reason
    assert (game.played, len(game.clicks), len(game.sent)) == ([], 1, 2)


def test_nor_is_a_button_beside_such_a_grid():
    game = Fake(has_keyboard=False, page_words=("seat",) * 20, needs_button=True)
    game.showing(talks_of_words=True)
    assert (game.play().result, game.played) == (Result.STOPPED, [])


def test_a_wordy_page_with_only_a_grid_to_speak_for_it_gets_no_digit():
    game = Fake(("40721",), alphabet="0123456789", has_keyboard=False, page_words=("seat",) * 20)
    game.showing(talks_of_words=True)
    game.play(settings={"detects_language": True})
    assert game.sent == ["s", "backspace"]


@pytest.mark.parametrize("shape", [{"grows": True}, {"needs_selecting": True}], ids=str)
@pytest.mark.parametrize("talks_of_guessing", [False, True])
@pytest.mark.parametrize("has_dialog", [False, True])
def test_a_games_name_alone_does_not_make_its_sites_form_a_game(shape, talks_of_guessing, has_dialog):
    game = Fake(is_named=True, has_keyboard=False, page_words=("licence",) * 20, closed_by="cross", **shape)
    game.dialog = has_dialog
    game.showing(talks_of_guessing=talks_of_guessing)
    game.play(wait=3)
    assert (game.is_won, ENTER in game.sent) == (talks_of_guessing, talks_of_guessing)


@pytest.mark.parametrize("has_keyboard", [False, True])
def test_keys_right_under_one_row_make_it_a_game_and_a_button_does_not(has_keyboard):
    game = Fake(grows=True, has_keyboard=has_keyboard, page_words=("spelling",) * 20)
    game.showing(brief=Brief(sets_a_task=True))
    survey = game.survey
    game.survey = lambda **how: tuple(replace(find, is_clear_below=False) for find in survey(**how))
    game.play(wait=6)
    assert (game.is_won, bool(game.sent)) == (has_keyboard, has_keyboard)


@pytest.mark.parametrize(("words", "result"), [(0, Result.WON), (20, Result.STOPPED)])
def test_a_solved_board_in_an_article_is_no_win(words, result):
    game = Fake(
        ("pious",), played=["crane", "pious"], is_named=True, has_keyboard=False, page_words=("news",) * words
    )
    game.showing(talks_of_words=True)
    end = game.play(wait=3)
    assert (end.result, game.sent, "No unfinished board" in end.reason) == (result, [], bool(words))


@pytest.mark.parametrize(
    ("card", "is_won"), [(Rect(0, 0, 2800, 1900), True), (Rect(2000, 900, 99, 99), False)]
)
def test_one_empty_row_is_played_on_a_card_but_not_under_its_backdrop(card, is_won):
    game = Fake(grows=True, is_named=True)
    game.showing(has_dialog=True, dialog=card)
    game.play(wait=6)
    assert (game.is_won, ENTER in game.sent) == (is_won, is_won)


def test_nor_is_it_played_on_a_dialog_that_is_the_users_to_answer():
    game = Fake(grows=True, is_named=True)
    game.showing(has_dialog=True, dialog=Rect(0, 0, 2800, 1900), users_button="Subscribe")
    assert (game.play(wait=6).result, ENTER in game.sent) == (Result.STOPPED, False)


@pytest.mark.parametrize("place", ["page", "comments", "address bar"])
@pytest.mark.parametrize("comes_back", [False, True])
def test_a_dialog_stays_open_and_gets_no_key_until_the_user_is_back(place, comes_back):
    game = Fake(reveal=0.6, closed_by="escape", is_named=True)
    game.on_row[1] = lambda: (game.user_keys(place), game.after(0.1, offer=True))
    if comes_back:
        game.after(6, game.user_returns)
    game.play(wait=9)
    assert ("Escape" in notices(game), game.is_won, game.stray) == (comes_back, comes_back, [])


def test_a_named_grid_that_takes_keys_as_a_game_does_gets_its_button():
    game = Fake(is_named=True, has_keyboard=False, page_words=("about",) * 20, needs_button=True)
    assert game.play().result is Result.WON


@pytest.mark.parametrize("talks_of_guessing", [False, True])
def test_a_keyboard_does_not_make_a_game_of_one_row_on_a_wordy_page(talks_of_guessing):
    game = Fake(grows=True, page_words=("records",) * 20)
    game.showing(talks_of_words=True, talks_of_guessing=talks_of_guessing)
    game.play(wait=3)
    assert (game.is_won, bool(game.sent)) == (talks_of_guessing, talks_of_guessing)


@pytest.mark.parametrize(
    ("signs", "is_game"),
    [({}, False), ({"talks_of_words": True, "is_article": True}, False), ({"talks_of_words": True}, True)],
)
def test_a_short_grid_on_a_wordy_page_needs_more_than_a_name(signs, is_game):
    game = Fake(rows=5, is_named=True, has_keyboard=False, page_words=("redeem",) * 20)
    game.showing(**signs)
    game.play(wait=3)
    assert bool(game.sent) == is_game


def test_a_solved_board_beside_a_paid_start_button_is_no_win():
    game = Fake(("pious",), played=["crane", "pious"], is_named=True)
    game.showing(users_button="play")
    assert game.play(wait=3).result is Result.STOPPED


def test_rows_of_letters_with_no_marks_are_another_puzzles():
    game = Fake(played=["stone", "store"], palette=dict.fromkeys("GYB", EMPTY), is_named=True)
    assert (game.play(wait=3).result, game.sent, game.clicks) == (Result.STOPPED, [], [])


def test_clues_beside_the_rows_outweigh_a_games_name():
    game = Fake(is_named=True, has_keyboard=False)
    game.showing(has_clues=True, other_purpose="1. pebble 2. shop")
    assert "1. pebble" in game.play(wait=3).reason
    assert (game.sent, game.clicks) == ([], [])


@pytest.mark.parametrize("talks_of_words", [False, True])
def test_one_row_under_prose_needs_more_than_a_name_and_a_keyboard(talks_of_words):
    game = Fake(grows=True, is_named=True, page_words=("akun",) * 20)
    game.showing(talks_of_words=talks_of_words)
    assert (game.play(wait=3).result is Result.WON, bool(game.sent)) == (talks_of_words,) * 2
