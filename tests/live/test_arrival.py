"""From the page as it arrives to a win, in real Chromium."""

import pytest

from scripts.rig import open_rig
from tests.live import thorough_except
from tests.live.test_desktop_faults import (
    QUICK,
    assert_harmless,
    assert_stopped,
    assert_true_turns,
    assert_won,
)

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("live")]

MOST_REJECTIONS = 8


def test_a_start_page_and_a_help_dialog_are_cleared(rig):
    rig.load(**QUICK, start="logo", help="cross")
    outcome = rig.start("--wait", 10).finish()
    assert_won(rig, outcome)
    assert (len(rig.server.report.presses), rig.server.report.obstacles) == (2, ())
    assert "Pressing '" in outcome.sentences
    assert "cross" in outcome.sentences


@pytest.mark.thorough
@pytest.mark.parametrize("consent", ["cookies", "subscribe"])
def test_a_consent_dialog_is_left_to_the_user(rig, consent):
    rig.load(**QUICK, consent=consent)
    outcome = rig.start("--wait", 3).finish()
    assert_stopped(rig, outcome)
    report = rig.server.report
    assert (report.presses, report.obstacles) == ((), ("consent",))
    assert not any(key.is_typing for key in report.keys)
    assert "dialog" in outcome.events[-1]["reason"]


@pytest.mark.thorough
def test_a_board_below_the_fold_is_scrolled_to(rig):
    rig.load(**QUICK, fold=True)
    outcome = rig.start("--wait", 10).finish()
    assert_won(rig, outcome)
    assert "Scrolling" in outcome.sentences


@pytest.mark.parametrize("submit", thorough_except("button", among=["button", "enter"]))
def test_a_text_box_game_is_won(rig, submit):
    rig.load(**QUICK, text_box="field", box_submit=submit)
    outcome = rig.start("--wait", 10).finish()
    assert_won(rig, outcome)
    assert "text box" in outcome.sentences


@pytest.mark.thorough
def test_a_grid_that_comes_with_the_first_guess_needs_the_flag(rig):
    rig.load(**QUICK, text_box="field", late_grid=True)
    outcome = rig.start("--wait", 2).finish()
    assert_stopped(rig, outcome)
    assert "--text-box" in outcome.events[-1]["reason"]
    assert rig.server.report.enters == ()
    assert_won(rig, rig.start("--text-box", "--wait", 10).finish())


@pytest.mark.thorough
@pytest.mark.parametrize("options", [{}, {"text_box": "field"}], ids=["row", "box"])
def test_a_given_first_letter_starts_every_guess(rig, options):
    rig.load(**QUICK, first_letter=True, **options)
    assert_won(rig, rig.start("--wait", 10).finish())
    report = rig.server.report
    assert {word[0] for word in (*report.guesses, *report.rejected)} == {"m"}


@pytest.mark.thorough
def test_rejections_tell_spanish(rig):
    # With no keyboard there is no Ñ to give it away.
    rig.load(**QUICK | {"lang": "es", "answer": "mujer", "keyboard": False})
    outcome = rig.start("--wait", 10).finish()
    assert_won(rig, outcome, lang="es")
    assert 0 < len(rig.server.report.rejected) <= MOST_REJECTIONS
    assert "Spanish" in outcome.sentences


@pytest.mark.thorough
def test_the_keyboard_tells_ukrainian(rig):
    rig.load(**QUICK | {"lang": "uk", "answer": "вікно"})
    outcome = rig.start("--wait", 10).finish()
    assert_won(rig, outcome, lang="uk")
    assert "Ukrainian" in outcome.sentences


@pytest.mark.thorough
@pytest.mark.parametrize("new_game", ["dialog", "page"])
def test_two_games_in_a_row_are_won(rig, new_game):
    rig.load(seed=1, reveal_time=0.3, new_game=new_game)
    outcome = rig.start("--games", 2, "--wait", 10).finish()
    games = rig.server.wait(lambda report: report.earlier and report.result != "playing", 2).games
    assert (outcome.code, [game.result for game in games]) == (0, ["won", "won"]), outcome
    ends = [(end["result"], end["guesses"]) for end in outcome.of("end")]
    assert ends == [("won", len(game.guesses)) for game in games]
    assert_true_turns(rig, outcome)
    assert_harmless(rig)


@pytest.mark.thorough
def test_a_url_is_opened_and_played_and_not_the_game_that_was_in_view():
    # The new tab would spoil the shared rig.
    with open_rig() as rig:
        rig.make_default_browser()
        url = rig.server.url(**QUICK, zoom=0.8, help="any")
        assert_won(rig, rig.start(url, "--wait", 20).finish())
        assert rig.server.report.answers == ("month",)


@pytest.mark.thorough
@pytest.mark.parametrize("fades", [False, True])
def test_boards_behind_the_arrow_keys_are_won(rig, fades):
    rig.load(seed=1, reveal_time=0.3, boards=4, paged=True, fade_solved=fades)
    outcome = rig.start("--wait", 10).finish()
    assert (outcome.code, rig.server.wait(lambda report: report.result == "won", 2).result) == (0, "won")
    assert [turn["word"] for turn in outcome.of("turn")] == list(rig.server.report.guesses)
    assert_harmless(rig)


@pytest.mark.thorough
def test_a_half_played_game_in_another_alphabet_is_carried_on(rig):
    rig.load(**QUICK | {"lang": "ru", "answer": "книга", "played": "жизнь"})
    assert_won(rig, rig.start("--wait", 10).finish(), lang="ru")


@pytest.mark.thorough
def test_the_ok_of_a_cookie_strip_is_no_enter_key():
    with open_rig((1440, 1000)) as rig:
        rig.load(seed=3010, look=3010, arrival=3010, reveal_time=0.3)
        # This look's colours alone do not show a win.
        assert_won(rig, rig.start("--wait", 10).finish(), lang="uk", evidence="deduced")
        assert not rig.server.report.off_list


@pytest.mark.thorough
def test_a_growing_grid_is_found_beside_yesterdays_game(rig):
    rig.load(seed=2041, look=2041, grow=True, decoy="board", reveal_time=0.3)
    assert_won(rig, rig.start("--wait", 10).finish())


@pytest.mark.thorough
def test_a_keyboard_below_the_fold_is_scrolled_to():
    with open_rig((1440, 1000)) as rig:
        rig.load(seed=3041, look=3041, arrival=3041, reveal_time=0.3)
        assert_won(rig, rig.start("--wait", 10).finish(), lang="uk")
