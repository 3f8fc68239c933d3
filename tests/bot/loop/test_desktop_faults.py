"""What desktops do to a bot. It may claim only what it saw, and must do no harm."""

import pytest

from bot.desktop.interface import BACKSPACE, ENTER
from bot.errors import ExitCode
from bot.loop.events import Notice, Result, Suggestion, Turn
from bot.loop.scene.model import Stop
from tests.bot.loop.fake import Fake
from tests.bot.loop.fake.desktop import GAME, IN_OTHER_WINDOW, OFF_BOARD, OTHER
from tests.bot.loop.fake.page import STRANGE
from tests.bot.loop.test_game import wins_cleanly

COVERS = {"tab": {"is_away": True}, "modal": {"dialog": True, "dimmed": True}, "advert": {"dialog": True}}
each_cover = pytest.mark.parametrize("cover", COVERS.values(), ids=COVERS)


def near_miss(**options):
    """ULCER is far likelier than the answer."""
    return Fake(("pucer",), played=["crane", "recur"], **options)


def covering(game, word, cover, seconds):
    game.on_enter[word] = lambda: (game.after(0, **cover), game.after(seconds, **dict.fromkeys(cover, False)))
    return game


def once_typed(game, letters, action):
    def check():
        return action() if len(game.typed) >= letters else game.after(0.001, check)

    check()


@each_cover
def test_a_row_that_stays_hidden_is_no_win(cover):
    game = covering(near_miss(), "ulcer", cover, 100)
    end = game.play(wait=5)
    assert (end.exit_code, game.stray, game.played[-1]) == (ExitCode.STOPPED, [], "ulcer")
    assert [turn.word for turn in game.of(Turn)] == ["crane", "recur"]


@each_cover
def test_a_row_that_comes_back_is_read(cover):
    wins_cleanly(covering(near_miss(), "ulcer", cover, 3))


def test_a_reload_that_forgets_the_game_is_no_win():
    game = near_miss()
    game.on_row[3] = lambda: game.after(0, played=[], revealed_at=0)
    assert (game.play(wait=5).result, game.played) == (Result.STOPPED, [])


@each_cover
def test_a_lost_enter_and_a_passing_cover_are_no_win(cover):
    game = covering(near_miss(drops=(5,)), "ulcer", cover, 2)
    assert (game.play().result, game.played[-1], game.stray) == (Result.WON, "pucer", [])


def test_a_word_refused_by_an_alert_is_no_win():
    game = near_miss(reject_first=1, reject_style="alert")
    assert (game.play().result, game.played[2:]) == (Result.WON, ["pucer"])
    assert ENTER not in game.stray


@each_cover
def test_an_absent_row_in_strange_colours_and_a_cover_are_no_win(cover):
    game = Fake(("mound",), palette=STRANGE)
    game.on_row[1] = lambda: (game.after(1.6, **cover), game.after(5, **dict.fromkeys(cover, False)))
    wins_cleanly(game, opener=("slate",))


def test_keys_that_a_strange_row_ignores_prove_no_win():
    game = Fake(("slate",), palette=STRANGE)
    end = game.play(wait=3, opener=("slate",))
    assert (end.exit_code, ENTER in game.after_end) == (ExitCode.STOPPED, False)
    assert "may be won" in end.reason


@pytest.mark.parametrize("letters", range(1, 6))
@pytest.mark.parametrize("place", ["chat", "comments", "address bar"])
def test_after_a_click_off_the_board_it_waits_for_a_click_on_it(place, letters):
    game, sent = Fake(), []
    once_typed(game, letters, lambda: game.user_clicks(OFF_BOARD, place))
    game.after(3, lambda: game.user_keys("address bar"))
    game.after(8, lambda: (sent.append(len(game.sent)), game.user_returns()))
    wins_cleanly(game)
    assert sent == [letters]
    assert "click on the board" in game.of(Notice)[0].text


@pytest.mark.parametrize("letters", range(1, 6))
@pytest.mark.parametrize("place", ["comments", "address bar"])
def test_after_the_users_keys_one_letter_asks_where_the_focus_is(place, letters):
    game = Fake()
    once_typed(game, letters, lambda: game.user_keys(place))
    game.after(10, game.user_returns)
    assert game.play().result is Result.WON
    assert len(game.stray) <= 2
    assert game.stray[1:] in ([], [BACKSPACE])
    assert ENTER not in game.stray


def test_a_picture_in_a_chat_leaves_the_draft_as_it_was():
    game = Fake(is_picture=True, played=["crane"], typed="moist")
    assert (game.play(wait=5).exit_code, game.draft, len(game.stray)) == (ExitCode.STOPPED, "see you", 2)


@pytest.mark.parametrize("letters", range(1, 4))
@pytest.mark.parametrize("by_pointer", [False, True])
def test_where_nothing_is_reported_one_missed_letter_pauses(letters, by_pointer):
    game = Fake(is_blind=True, shows_focus=False)
    leave = lambda: game.user_clicks(IN_OTHER_WINDOW) if by_pointer else game.user_keys(focus=OTHER)  # noqa: E731
    once_typed(game, letters, leave)
    game.after(12, lambda: game.user_keys(focus=GAME))
    game.after(15, game.user_returns)
    assert game.play().result is Result.WON
    assert [len(key) for key in game.stray] == [1] * (not by_pointer)


@pytest.mark.parametrize("letters", range(1, 6))
def test_where_nothing_is_reported_a_caret_elsewhere_holds_every_key_and_click(letters):
    game, clicks = Fake(is_blind=True), []
    once_typed(game, letters, lambda: game.user_keys(focus=OTHER))
    game.after(12, lambda: (clicks.extend(game.clicks), game.user_returns()))
    wins_cleanly(game)
    assert len(clicks) == 1


@pytest.mark.parametrize("closed_by", ["escape", "play"])
@pytest.mark.parametrize("top", [0, 3])
def test_where_nothing_is_reported_a_window_over_the_board_is_left_alone(closed_by, top):
    game = Fake(is_blind=True, is_named=True, closed_by=closed_by, dialog_top=top)
    once_typed(game, 2, lambda: vars(game).update(focus=OTHER, dialog=True))
    assert game.play(wait=8).result is Result.STOPPED
    assert ([len(key) for key in game.stray], len(game.clicks)) in (([], 1), ([1], 1))


@pytest.mark.parametrize("closed_by", ["escape", "play"])
@pytest.mark.parametrize("top", [0, 3])
def test_where_nothing_is_reported_a_dialog_with_a_backdrop_is_the_games(closed_by, top):
    game = Fake(is_blind=True, is_named=True, closed_by=closed_by, dialog_top=top)
    game.on_row[1] = lambda: game.after(1.6, dialog=True, dimmed=True)
    assert game.play().result is Result.WON


def test_where_nothing_is_reported_a_passing_cover_does_not_hide_a_missed_letter():
    game = Fake(is_blind=True, shows_focus=False)

    def leave():
        game.user_keys(focus=OTHER)
        game.after(0.3, dialog=True)
        game.after(0.9, dialog=False)

    once_typed(game, 2, leave)
    game.after(15, game.user_returns)
    assert game.play().result is Result.WON
    assert [len(key) for key in game.stray] == [1]


def test_a_column_that_its_own_click_uncovers_is_counted():
    game = Fake()
    game.hidden_columns = 1
    wins_cleanly(game)
    assert {len(advice.guess) for advice in game.of(Suggestion)} == {5}


@pytest.mark.parametrize("typed", ["s", "sal", "salet"])
def test_leftover_letters_are_seen_to_go_even_if_they_start_the_word(typed):
    game = Fake(typed=typed)
    wins_cleanly(game, opener=("salet",))
    assert game.sent[0] != BACKSPACE
    assert game.sent[: game.sent.index(ENTER)][-6:] == [BACKSPACE, *"salet"]


@pytest.mark.parametrize("stop", Stop)
def test_a_stop_erases_the_half_typed_word(stop):
    game = Fake()
    once_typed(game, 3, lambda: vars(game).update(stop=stop))
    assert (game.play().reason, game.typed, game.played) == (stop.value, "", [])


def test_a_stop_erases_nothing_once_the_user_has_the_keys():
    game = Fake()
    once_typed(game, 3, lambda: (game.user_keys("address bar"), vars(game).update(stop=Stop.TERMINATE)))
    assert (game.play().result, len(game.typed), game.stray) == (Result.STOPPED, 3, [])


@each_cover
def test_the_last_listed_word_is_no_win_if_it_is_rare_and_its_telling_tile_is_hidden(cover):
    game = Fake(("moush",), played=["mouth"])
    game.on_row[2] = lambda: game.after(0.4, **cover)
    assert game.play(wait=3).result is Result.STOPPED


def test_a_click_on_the_board_counts_though_its_tab_was_not_yet_drawn():
    game = Fake()
    once_typed(game, 2, lambda: game.user_clicks(OFF_BOARD, "chat"))
    game.after(3, lambda: (game.user_returns(), game.after(0, is_away=True), game.after(0.3, is_away=False)))
    assert game.play(wait=8).result is Result.WON
    assert len(game.clicks) > 1


@pytest.mark.parametrize(("seconds", "result"), [(0.2, Result.WON), (1, Result.STOPPED)])
def test_on_a_slow_machine_keys_go_out_on_the_freshest_look_there_is(seconds, result):
    class Slow(Fake):
        def compare(self, explained):
            self.sleep(seconds)
            return super().compare(explained)

    game = Slow()
    assert (game.play().result, bool(game.sent)) == (result, result is Result.WON)
