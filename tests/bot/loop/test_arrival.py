"""From the page as it arrives to a win: dialogs, text boxes, languages, and games in a row."""

from dataclasses import replace

import pytest

from bot.desktop.geometry import Rect
from bot.desktop.interface import BACKSPACE, ENTER
from bot.errors import ExitCode
from bot.interpret.pages import Brief, Claim
from bot.loop.events import End, Notice, Rejected, Result, Tally
from bot.loop.scene.model import Button, Stop, TextBox
from solver import load_lexicon
from tests.bot.loop.fake import Fake, knowledge
from tests.bot.loop.fake.desktop import BOX, CROSS, GAME, IN_OTHER_WINDOW, NEW_GAME, OFF_BOARD, PLAY
from tests.bot.loop.test_game import wins_cleanly

DETECTING = {"detects_language": True}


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


@pytest.mark.parametrize("text_box", ["enter", "button"])
@pytest.mark.parametrize("vouched", [{"is_named": True}, {}], ids=["by its name", "by the flag"])
def test_a_text_box_game_is_won(text_box, vouched):
    game = Fake(text_box=text_box, **vouched)
    assert (game.play(settings={"has_text_box": not vouched}).result, game.is_won) == (Result.WON, True)


@pytest.mark.parametrize("options", [{}, {"is_named": True, "played": ["crane"]}], ids=["nameless", "begun"])
def test_a_doubtful_text_box_needs_the_flag(options):
    game = Fake(text_box="enter", has_keyboard=False, **options)
    assert "--text-box" in game.play().reason
    assert (game.box_text, ENTER in game.sent) == ("", False)


def test_a_box_that_takes_nothing_is_given_up_for_the_row_where_clicked_letters_show():
    game = Fake(layout={}, is_named=True)
    assert with_pages(game, text_boxes=(TextBox(BOX, True, None),)).play().result is Result.WON


def test_a_text_box_gets_a_common_word_first_and_is_emptied_after_a_refusal():
    known = knowledge().advisor("en", 5).lexicon.answers
    game = Fake(("ulcer",), text_box="enter", is_named=True, box_keeps_refused=True, reject_style="toast")
    game.accepts = lambda word: word in known and (len(game.played) != 1 or bool(game.rejected))
    assert (game.play().result, len(game.rejected)) == (Result.WON, 1)


def test_a_first_word_that_does_not_reach_the_grid_is_the_last():
    game = Fake(text_box="enter", is_named=True, reject_first=1, reject_style="silent")
    assert "--text-box" in game.play().reason
    assert game.sent.count(ENTER) == 1


@pytest.mark.parametrize("options", [{}, {"text_box": "button", "is_named": True}], ids=["row", "box"])
def test_a_given_first_letter_starts_every_guess(options):
    game = Fake(given="p", **options)
    assert (game.play().result, {word[0] for word in game.played}) == (Result.WON, {"p"})


@pytest.mark.parametrize("played", [[], ["salet"]])
def test_a_caret_that_cannot_be_erased_is_no_given_letter(played):
    game = Fake(bar_caret=True, played=played)
    assert (game.play().result, game.played[0]) == (Result.WON, "salet")


@pytest.mark.parametrize("lost", range(6, 16))
def test_its_own_first_letter_is_no_given_one_after_a_caret_and_a_lost_key(lost):
    game = Fake(bar_caret=True, drops=(lost,))
    assert game.play().result is Result.WON
    assert len({word[0] for word in game.played}) > 1


@pytest.mark.parametrize(
    ("lang", "answer"), [("es", "votar"), ("pt", "notas"), ("fr", "porte"), ("it", "festa")]
)
def test_rejections_tell_the_language(lang, answer):
    game = Fake((answer,), accepts=load_lexicon(lang).__contains__, end_dialog_after=2.5)
    assert wins_cleanly(game, settings=DETECTING).lang == lang
    assert len(game.of(Rejected)) <= 8
    assert "seems to be in" in notices(game)


def test_a_cyrillic_keyboard_tells_the_language_after_one_letter():
    lexicon = load_lexicon("uk")
    game = Fake(("книга",), accepts=lexicon.__contains__, alphabet=lexicon.alphabet)
    assert wins_cleanly(game, settings=DETECTING).lang == "uk"


def test_a_letter_that_the_game_ignores_is_avoided():
    wins_cleanly(Fake(alphabet="abcdefghijklmnopqrstuvxyz"), opener=("swarm",))


def test_an_english_game_is_not_slowed_or_remarked_on():
    game = Fake()
    assert (wins_cleanly(game, settings=DETECTING).lang, game.of(Notice)) == ("en", [])


def test_a_secret_in_no_list_is_spelt_out():
    wins_cleanly(Fake(("marek",), played=["mares", "kayak"], end_dialog_after=2.5))


def test_opening_a_url_does_not_vouch_for_a_chat_that_was_there_before():
    game = Fake(is_picture=True)
    game.draft = ""
    assert game.play(settings={"url": "http://localhost/"}).result is Result.STOPPED
    assert (ENTER in game.stray, game.draft) == (False, "")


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


def test_an_opener_that_the_detected_language_lacks_is_dropped():
    game = Fake(("votar",), accepts=load_lexicon("es").__contains__)
    wins_cleanly(game, settings=DETECTING, opener=("swarm",))


def test_no_word_is_posted_in_an_editor():
    game = Fake(is_picture=True, is_named=True)
    game.draft, read = "", game.read_pages
    game.read_pages = lambda *given, **named: [replace(p, is_workplace=True) for p in read(*given, **named)]
    assert game.play().result is Result.STOPPED
    assert ENTER not in game.sent


def test_the_flag_allows_only_ten_words_that_reach_no_grid():
    game = Fake(text_box="enter", accepts=lambda _: False, reject_style="toast")
    assert game.play(settings={"has_text_box": True}).result is Result.STOPPED
    assert game.sent.count(ENTER) == 10


def test_a_url_that_does_not_open_leaves_the_users_game_alone():
    game = Fake(played=["crane"])
    assert (game.play(wait=10, settings={"url": "http://localhost/"}).result, game.sent) == (
        Result.STOPPED,
        [],
    )


def test_a_probe_that_cannot_be_typed_does_not_end_an_english_game():
    words = {*sorted(knowledge().advisor("en", 5).lexicon.answers)[::8], "ulcer"}
    game = Fake(("ulcer",), accepts=words.__contains__, has_keyboard=False, reveal=0.2)
    assert game.play(settings={"detects_language": True}).result is Result.WON


def test_a_text_box_game_with_a_slow_server_is_waited_for():
    game = Fake(text_box="enter", is_named=True, server_delay=2)
    game.check_surroundings = lambda: True
    assert (game.play().result, game.rejected) == (Result.WON, [])


def test_a_text_box_that_drops_its_first_letter_gets_another():
    game = Fake(text_box="enter", has_keyboard=False, drops=(0,))
    assert game.play(settings={"has_text_box": True}).result is Result.WON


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


def test_the_words_of_a_dialog_that_was_closed_tell_the_language():
    words = ("jak", "gra", "słowo")
    game = behind_a_dialog(answers=("kotek",), closed_by="escape", page_words=words)
    close = game._close
    game._close = lambda how: (close(how), game.after(0.1, page_words=()))
    game.play(settings=DETECTING)
    assert game.played[0] in load_lexicon(lang="pl")
    assert game.played[0] != "salet"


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


def test_a_letter_whose_backspaces_were_lost_is_not_given_once_it_is_absent():
    class Sticky(Fake):
        def receive(self, key):
            if self.played or self.typed != "s" or key != BACKSPACE:
                super().receive(key)

    assert Sticky(("tardy",), typed="sx").play().result is Result.WON


def test_a_given_letter_that_seems_absent_is_tested_again_only_once():
    game = Fake(("tardy",), given="s")
    game.after(200, stop=Stop.TERMINATE)
    game.play(wait=5)
    assert game.time < 200


def test_a_box_gets_no_second_word_once_the_first_is_answered_in_illegible_colours():
    game = Fake(text_box="enter", is_named=True, accepts=lambda word: False)
    compare = game.compare
    game.compare = lambda explained: compare(explained)._replace(has_new_paint=bool(game.rejected))
    assert ("no legible row" in game.play().reason, len(game.rejected)) == (True, 1)


def test_a_board_that_is_dead_until_start_is_pressed_is_played():
    game = Fake(is_named=True, has_keyboard=False, layout={})
    game.showing(safe_buttons=(Button("start", PLAY),))
    game._close = lambda how: how == "play" and game.after(0, layout=None)
    assert (game.play().result, game.clicks.count(PLAY)) == (Result.WON, 1)


@pytest.mark.parametrize("is_told_at_first", [True, False])
def test_a_game_with_no_grid_has_the_length_that_its_page_gives(is_told_at_first):
    game = Fake(("orange",), text_box="enter", is_named=True, has_keyboard=False)
    game.brief, post, search = Brief(length=6 if is_told_at_first else None), game.submit, game.search
    game.submit = lambda word: post(word) if len(word) == 6 else game.after(0, brief=Brief(length=6))
    game.survey = lambda **how: ()
    game.search = lambda *what, **how: search(*what, **how) if game.played else ()
    game.showing(talks_of_guessing=True, text_boxes=(TextBox(BOX, True, None, Claim.GAMES),))
    assert game.play(settings=DETECTING).result is Result.WON
    assert game.sent.count(ENTER) == len(game.played) + (not is_told_at_first)


def test_a_game_with_a_box_for_each_guess_gets_the_next_only_after_a_score():
    game, clicked = Fake(text_box="enter", is_named=True, accepts="salet".__ne__, box_keeps_refused=True), []
    click, read = game.click, game.read_pages

    def column(window, is_urgent):
        rects = (replace(BOX, y=BOX.y + 100 * n) for n in range(3))
        used = len(game.played) + bool(game.box_text)
        boxes = tuple(TextBox(rect, n >= used, None, Claim.GAMES) for n, rect in enumerate(rects))
        return (replace(read(window, is_urgent)[0], text_boxes=boxes),)

    game.read_pages, game.click = (
        column,
        lambda point: (clicked.append((point.y, len(game.played))), click(point)),
    )
    game.play(wait=3)
    assert game.played
    assert all(y < BOX.bottom for y, played in clicked if not played)
