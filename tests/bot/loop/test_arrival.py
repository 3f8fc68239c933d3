"""From the page as it arrives to its board: dialogs, addresses, scrolling, and games in a row."""

from dataclasses import replace

import pytest

from bot.desktop.geometry import Rect
from bot.desktop.interface import ENTER
from bot.errors import ExitCode
from bot.loop.events import End, Notice, Result, Tally
from bot.loop.scene.model import Button
from tests.bot.loop.fake import Fake
from tests.bot.loop.fake.desktop import CROSS, GAME, IN_OTHER_WINDOW, NEW_GAME, OFF_BOARD, PLAY
from tests.bot.loop.test_game import wins_cleanly


def behind_a_dialog(**options):
    game = Fake(**options)
    game.dialog = game.dimmed = True
    return game


def notices(game):
    return " ".join(notice.text for notice in game.of(Notice))


@pytest.mark.parametrize(
    ("closed_by", "said"), [("escape", "Escape"), ("cross", "cross"), ("play", "'Play'")]
)
def test_a_dialog_is_cleared_and_each_attempt_announced(closed_by, said):
    game = behind_a_dialog(closed_by=closed_by)
    wins_cleanly(game)
    assert said in notices(game)


def test_a_button_that_is_the_users_is_named_and_waited_for():
    game = behind_a_dialog(closed_by="user")
    end = game.play(wait=3)
    assert (end.exit_code, game.clicks, game.sent) == (ExitCode.STOPPED, [], [])
    assert "'Accept'" in end.reason


def test_a_setting_leaves_dialogs_to_the_user():
    game = behind_a_dialog(closed_by="escape")
    end = game.play(wait=3, settings={"clears_obstacles": False})
    assert (end.result, game.dialog, game.clicks) == (Result.STOPPED, True, [])
    assert "dialog" in end.reason


def test_another_tabs_dialog_is_left_alone():
    game = Fake()
    game.after(1, is_away=True)
    assert (game.play(wait=5).result, CROSS in game.clicks) == (Result.STOPPED, False)


def test_a_dialog_that_the_user_opened_is_theirs_to_close():
    game = Fake(closed_by="escape")
    game.after(1, lambda: (game.user_keys(), game.after(0.1, dialog=True, dimmed=True)))
    assert (game.play(wait=8).result, game.dialog) == (Result.STOPPED, True)


def test_escape_does_not_follow_the_users_keys_into_the_address_bar():
    game = behind_a_dialog(closed_by="escape", is_named=True)
    game.focus = GAME
    game.after(0.01, lambda: game.user_keys("address bar"))
    read = game.read_pages
    game.read_pages = lambda *what, **how: tuple(replace(p, bare_spot=OFF_BOARD) for p in read(*what, **how))
    wins_cleanly(game)


def test_the_keys_that_bring_the_browser_to_the_front_keep_back_no_escape():
    game = behind_a_dialog(closed_by="escape", is_named=True)
    game.after(0.01, lambda: game.user_keys(focus=GAME))
    wins_cleanly(game)


def test_a_url_is_opened_once():
    game = Fake()
    game.is_away = True
    game.after(1, is_away=False)
    wins_cleanly(game, settings={"url": "http://localhost/"})
    assert game.opened == ["http://localhost/"]


@pytest.mark.parametrize("end_dialog_after", [None, 1.0, 2.5])
def test_games_in_a_row_end_with_a_tally(end_dialog_after):
    game = Fake(next_answers=["crumb", "jolly"], end_dialog_after=end_dialog_after, closed_by="escape")
    game.play(settings={"games": 3})
    lengths = [len(played) for played in (*game.earlier_games, game.played)]
    assert [(end.result, end.guesses) for end in game.of(End)] == [(Result.WON, n) for n in lengths]
    assert (game.events[-1], game.after_end) == (Tally(3, 0, sum(lengths)), [])


def test_with_no_button_it_waits_for_a_fresh_board():
    game = Fake()
    game.after(20, played=[], answers=("crumb",))
    assert game.play(settings={"games": 3}).reason.endswith("a fresh board (start the next game).")
    assert [end.result for end in game.of(End)] == [Result.WON, Result.WON, Result.STOPPED]


@pytest.mark.parametrize("is_blind", [False, True])
def test_a_tab_that_was_open_before_the_url_is_left_alone(is_blind):
    game = Fake(is_blind=is_blind)
    game.is_away, game.focus = True, GAME
    game.play(wait=3, settings={"url": "http://localhost/"})
    assert (game.clicks, game.stray) == ([], [])


def test_where_windows_cannot_be_told_apart_no_cross_is_clicked():
    game = behind_a_dialog(closed_by="cross", is_blind=True)
    assert (game.play(wait=3).result, game.clicks) == (Result.STOPPED, [])


def test_a_user_who_leaves_after_a_game_is_not_pulled_back():
    game = Fake(("crane",), next_answers=["crumb"])
    game.on_row[1] = lambda: game.after(0.5, lambda: game.user_clicks(IN_OTHER_WINDOW))
    game.after(4, played=[])
    game.play(wait=5, settings={"games": 2}, opener=("crane",))
    assert ([end.result for end in game.of(End)], len(game.clicks)) == ([Result.WON, Result.STOPPED], 1)


def test_a_url_that_does_not_open_leaves_the_users_game_alone():
    game = Fake(played=["crane"])
    assert (game.play(wait=10, settings={"url": "http://localhost/"}).result, game.sent) == (
        Result.STOPPED,
        [],
    )


def test_a_letter_that_reads_differently_beside_the_next_is_trusted():
    game = Fake(text_box="enter", is_named=True)
    game.read_box = lambda *_: game.box_text if len(game.box_text) < 2 else "?" + game.box_text[1:]
    assert game.play().result is Result.WON


def with_pages(game, **changes):
    read = game.read_pages
    game.read_pages = lambda *given, **named: tuple(replace(p, **changes) for p in read(*given, **named))
    return game


def test_a_key_under_a_button_of_the_users_is_not_clicked():
    game = Fake(layout={ENTER: ENTER})
    covered = game.screen_keys()[ENTER]
    assert (
        with_pages(game, users_areas=(Rect(covered.x - 4, covered.y - 4, 8, 8),)).play().result is Result.WON
    )
    assert covered not in game.clicks


def test_a_letter_that_must_be_clicked_is_scrolled_to():
    game = Fake(answers=("żółty",), has_keyboard=False, is_named=True)
    game.scroll = lambda *_, **__: game.after(0, has_keyboard=True)
    assert with_pages(game, content=Rect(0, -200, 2800, 750)).play(lang="pl").result is Result.WON


def test_a_page_that_does_not_scroll_is_scrolled_for_its_keyboard_once():
    game = Fake(layout={}, has_keyboard=False, is_named=True)
    assert with_pages(game, content=Rect(0, -200, 2800, 750)).play().result is Result.STOPPED
    assert notices(game).count("Scrolling") == 1


@pytest.mark.parametrize("has_keyboard", [False, True])
def test_new_game_starts_a_page_only_if_no_board_can_be_on_it(has_keyboard):
    game = Fake(is_named=True)
    game.survey = lambda **_: ()
    (page,) = game.read_pages(None, False)
    page = replace(page, new_game=Button("New game", NEW_GAME), has_keyboard=has_keyboard)
    game.read_pages = lambda window, is_urgent: (page,)
    game.play(wait=8)
    assert (NEW_GAME in game.clicks) != has_keyboard


def test_a_row_that_an_alert_hid_at_the_first_look_is_counted():
    class UnderAnAlert(Fake):
        def survey(self, **_):
            self.scrolled = int(self.alert)
            return super().survey()

        def search(self, word, *, is_urgent=False):
            return ()

        def look(self):
            self.scrolled = self.rows - self._followed[1] if self._followed else 0
            return super().look()

    game = UnderAnAlert(played=["abhor"], rows=7)
    game.alert = True
    end = game.play()
    assert (end.result, end.guesses) == (Result.WON, len(game.played))


@pytest.mark.parametrize("is_low", [True, False])
def test_a_short_board_low_on_the_page_is_scrolled_to_though_a_strip_leaves_room(is_low):
    game, scrolls = Fake(is_named=True, rows=2), []
    game.shift = 1500 * is_low
    game.scroll = lambda point, notches, **_: scrolls.append(notches)
    game.play(wait=5)
    assert bool(scrolls) == is_low


def test_a_cookie_strip_does_not_stop_the_scroll_to_a_board():
    game, scrolls = Fake(is_named=True), []
    game.survey, game.scroll = lambda **_: (), lambda point, notches, **_: scrolls.append(notches)
    (page,) = game.read_pages(None, False)
    game.read_pages = lambda window, is_urgent: (game.sleep(2), replace(page, users_button="Accept"))[1:]
    game.play(wait=12)
    assert scrolls


def test_a_board_that_is_dead_until_start_is_pressed_is_played():
    game = Fake(is_named=True, has_keyboard=False, layout={})
    game.showing(safe_buttons=(Button("start", PLAY),))
    game._close = lambda how: how == "play" and game.after(0, layout=None)
    assert (game.play().result, game.clicks.count(PLAY)) == (Result.WON, 1)
