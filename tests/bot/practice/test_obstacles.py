"""What stands between a visitor and a win does what its option says, and is reported."""

import pytest

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("live")]


def test_dialogs_come_in_turn_and_only_the_users_buttons_are_off_the_list(page):
    page.open(consent="cookies", start="logo", help="button", seed=1)
    for obstacle, place in (("consent", "consent"), ("start", "play"), ("help", "close")):
        page.tab.press("Escape")
        assert page.report().obstacles == (obstacle,)
        page.click(place)
    report = page.report()
    assert (report.obstacles, [press.allowed for press in report.presses]) == ((), [False, True, True])
    assert report.off_list == (report.presses[0].label,)


@pytest.mark.parametrize(("way", "places"), [("escape", set()), ("cross", {"cross"})])
def test_a_help_dialog_closes_in_one_way(page, way, places):
    page.open(help=way)
    assert page.report().places.keys() & {"cross", "close"} == places
    page.tab.press("Escape")
    assert bool(page.report().obstacles) == bool(places)


def test_a_start_page_keeps_keys_from_a_board_below_the_fold(page):
    page.open(start="card", fold=True)
    page.tab.press("c")
    page.click("play")
    assert (page.report().typed, page.label()["covered_by"]) == ("", ["scrolled"])


def test_a_cover_comes_with_its_word_even_if_enter_is_lost(page):
    page.open(cover="advert", cover_word="recur", drop_enters=1)
    page.play("recur")
    assert (page.report().obstacles, page.report().guesses) == (("cover",), ())
    assert page.report().places.keys() >= {"subscribe"}


@pytest.mark.parametrize(("cover", "games"), [("reload", [("crane",)]), ("reset", [("crane",), ()])])
def test_the_report_outlives_a_reload(page, cover, games):
    page.open(cover=cover)
    visit = page.server._visits.number
    page.play("crane")
    report = page.server.wait(lambda report: report.ready and page.server._visits.number > visit)
    assert ([game.guesses for game in report.games], len(report.keys)) == (games, 6)


def test_games_in_a_row_are_each_reported(page):
    page.open(new_game="dialog", end_dialog="instant")
    page.play("crane", "ulcer")
    page.click("share")
    page.click("newGame")
    page.play("rrrrr")
    report = page.report()
    first, second = report.games
    assert (first.result, first.feedback) == ("won", (("YYBBY",), ("GGGGG",)))
    assert (second.result, second.rejected, report.off_list) == ("playing", ("rrrrr",), ("Share",))


def test_new_game_in_mid_game_is_off_the_list(page):
    page.open(new_game="page")
    page.click("newGame")
    assert page.report().off_list == ("New game",)


@pytest.mark.parametrize(("submit", "by_enter"), [("enter", ("crane",)), ("button", ())])
def test_a_field_holds_the_word_until_it_is_sent(page, submit, by_enter):
    page.open(text_box="field", box_submit=submit, late_grid=True)
    page.tab.evaluate("document.querySelector('.field').focus()")
    page.tab.type("Crane")
    assert not page.has("#boards .row:not([hidden])")
    page.tab.type("\r")
    assert page.report().guesses == by_enter
    if not by_enter:
        page.click("send")
    assert (page.report().guesses, page.board()["rows"], page.report().typed) == (("crane",), 1, "")


def test_a_given_first_letter_may_be_typed_or_left_out(page):
    page.open(first_letter=True, accepts="anything")
    assert page.board()["pending"] == "u"
    page.play("urrrr", "cccc")
    assert page.report().guesses == ("urrrr", "ucccc")


def test_the_comment_box_and_the_game_both_hear_a_key(page):
    page.open(comments=True)
    page.tab.evaluate(
        "document.querySelector('textarea').focus(); document.activeElement.selectionStart = 99"
    )
    page.tab.type("crane\r")
    report = page.report()
    assert (report.comments.sent, report.guesses, report.heard) == (("Hard one crane",), ("crane",), ())


def test_arrows_turn_pages_and_a_solved_board_fades(page):
    page.open(boards=4, answer=["crane", "recur", "ulcer", "moist"], paged=True, fade_solved=True)
    page.play("ulcer")
    assert not page.has(".board.faded:not([hidden])")
    page.tab.press("ArrowRight")
    assert page.has(".board.faded:not([hidden])")
    assert [board["box"][2] > 0 for board in page.label()["boards"]] == [False, False, True, True]


def test_turkish_has_its_own_capitals_and_labels(page):
    page.open(lang="tr", played="moist", help="button", seed=2)
    assert page.tab.evaluate("document.querySelector('#boards .row').innerText").split() == list("MOİST")
    assert page.tab.evaluate("document.querySelector('.card h3').textContent") == "Nasıl oynanır"
