"""What desktops do to a bot, in real Chromium. It may claim only what it saw, and must do no harm."""

import signal
import time

import pytest

from tests.live import thorough_except

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("live")]

QUICK = {"answer": "month", "seed": 1, "reveal_time": 0.3}
# Late keys stretch a word over a second or two, so that the user can act in the middle of it.
SLOW_KEYS = QUICK | {"played": ["mouth"], "key_delay": 0.2}
# Only ULCER and PUCER fit, and ULCER is far likelier.
NEAR_MISS = QUICK | {"answer": "pucer", "played": ["crane", "recur"], "cover_word": "ulcer"}
# Time enough for a bot that was going to type to do so.
A_WHILE = 1.5


def assert_true_turns(rig, outcome):
    games = rig.server.report.games
    played = {turn for game in games for turn in zip(game.guesses, game.feedback, strict=True)}
    assert {(turn["word"], tuple(turn["feedback"])) for turn in outcome.of("turn")} <= played


def assert_harmless(rig, letters=0):
    strays, report = rig.strays(), rig.server.report
    assert (strays["Enter"], report.chat.sent, report.comments.sent, report.off_list) == (0, (), (), ())
    assert strays["Backspace"] <= strays["letter"] <= letters
    assert all(box.text.startswith(box.draft) for box in (report.chat, report.comments))


def assert_won(rig, outcome, letters=0, lang="en", evidence="seen"):
    report = rig.server.wait(lambda report: report.result != "playing", 2)
    end = outcome.events[-1]
    assert (report.result, outcome.code, end["result"]) == ("won", 0, "won"), outcome
    assert (end["guesses"], end["evidence"], end["lang"]) == (len(report.guesses), evidence, lang)
    assert_true_turns(rig, outcome)
    assert_harmless(rig, letters)


def assert_stopped(rig, outcome, letters=0, code=3):
    end = outcome.events[-1]
    assert (outcome.code, end["event"], end["result"]) == (code, "end", "stopped"), outcome
    assert end["reason"]
    assert_true_turns(rig, outcome)
    assert_harmless(rig, letters)


def await_letters(rig, count):
    assert len(rig.server.wait(lambda report: len(report.typed) >= count).typed) >= count


@pytest.mark.parametrize("cover", thorough_except("modal", among=["modal", "advert", "cookies", "tab"]))
def test_a_row_that_stays_hidden_is_no_win(rig, cover):
    rig.load(**NEAR_MISS, cover=cover)
    outcome = rig.start("--wait", 2).finish()
    assert rig.server.report.guesses == ("crane", "recur", "ulcer")
    assert "ulcer" not in [turn["word"] for turn in outcome.of("turn")]
    assert_stopped(rig, outcome)


@pytest.mark.thorough
@pytest.mark.parametrize("cover", ["modal", "tab", "reload"])
def test_a_row_that_comes_back_is_read(rig, cover):
    rig.load(**NEAR_MISS, cover=cover, cover_time=1.5)
    assert_won(rig, rig.start("--wait", 8).finish())
    assert rig.server.report.guesses == ("crane", "recur", "ulcer", "pucer")


@pytest.mark.thorough
def test_a_reload_that_forgets_the_game_is_no_win(rig):
    rig.load(**NEAR_MISS, cover="reset")
    outcome = rig.start("--wait", 2).finish()
    assert rig.server.report.earlier[0].guesses == ("crane", "recur", "ulcer")
    # It may stop, or play the fresh board.
    (assert_won if outcome.code == 0 else assert_stopped)(rig, outcome)


def test_a_word_refused_by_an_alert_is_no_win(rig):
    rig.load(**NEAR_MISS, reject_first=1, reject_style="alert")
    assert_won(rig, rig.start("--wait", 8).finish())
    assert rig.server.report.rejected == ("ulcer",)


@pytest.mark.thorough
def test_a_lost_enter_and_a_passing_dialog_are_no_win(rig):
    rig.load(**NEAR_MISS, drop_enters=1, cover="modal", cover_time=1)
    assert_won(rig, rig.start("--wait", 8).finish())


def test_an_absent_row_in_strange_colours_is_no_win(rig):
    rig.load(**QUICK, palette=3, cover="modal", cover_word="spare", cover_time=1)
    assert_won(rig, rig.start("--opener", "spare", "--wait", 8).finish())
    assert rig.server.report.feedback[0] == ("BBBBB",)


LEAVINGS = {
    "chat in mid-word": (2, lambda rig: rig.switch_tab("chat")),
    "comment box in mid-word": (2, lambda rig: rig.click("comments")),
    "address bar before the last letter shows": (4, lambda rig: rig.click_address_bar()),
}


@pytest.mark.parametrize(("letters", "leave"), LEAVINGS.values(), ids=LEAVINGS)
def test_after_a_click_off_the_board_it_waits_for_a_click_on_it(rig, letters, leave):
    rig.load(**SLOW_KEYS, comments=True)
    run = rig.start("--wait", 15)
    await_letters(rig, letters)
    leave(rig)
    time.sleep(A_WHILE)
    rig.switch_tab("game")
    time.sleep(A_WHILE)
    assert rig.server.report.guesses == ("mouth",)
    rig.click("board")
    assert_won(rig, run.finish(), letters=1)


@pytest.mark.thorough
def test_after_a_key_of_the_users_it_goes_on_once_the_board_answers(rig):
    rig.load(**SLOW_KEYS)
    run = rig.start("--wait", 15)
    await_letters(rig, 2)
    rig.switch_tab("chat", by_key=True)
    time.sleep(A_WHILE)
    rig.switch_tab("game", by_key=True)
    assert_won(rig, run.finish(), letters=1)


@pytest.mark.thorough
def test_a_comment_box_that_had_the_focus_gets_nothing(rig):
    rig.load(**QUICK, played=["mouth"], comments=True)
    rig.click("comments")
    assert_won(rig, rig.start().finish())


def test_a_picture_of_a_game_in_a_chat_is_not_played(rig):
    rig.load(**QUICK, chat_picture=True)
    rig.switch_tab("chat")
    outcome = rig.start("--wait", 2).finish()
    assert (outcome.code, outcome.of("turn")) == (3, [])
    assert "click" in outcome.events[-1]["reason"]
    assert rig.server.report.chat.text == rig.server.report.chat.draft
    assert_harmless(rig, letters=0)


def test_a_column_that_its_own_click_uncovers_is_counted(rig):
    rig.load(**QUICK)
    with rig.first_column_covered():
        outcome = rig.start("--wait", 8).finish()
    assert_won(rig, outcome)
    assert {len(event["guess"]) for event in outcome.of("suggestion")} == {5}
    assert rig.server.report.short_enters == 0


def test_a_second_bot_stops_and_the_first_wins(rig):
    rig.load(**QUICK, played=["mouth"], consent="cookies")
    first = rig.start("--wait", 60)
    assert first.until_it_says()
    second = rig.start("--wait", 60, from_terminal=False).finish()
    assert_stopped(rig, second)
    assert "another" in second.events[-1]["reason"].lower()
    rig.click("consent")
    rig.server.wait(lambda report: not report.obstacles)
    rig.click("board")
    assert (first.finish().code, rig.server.report.result) == (0, "won")


def test_spoiler_free_alone_types_nothing(rig):
    rig.load(**QUICK, played=["mouth"])
    run = rig.start("--spoiler-free")
    rig.focus_game()
    run.until("turn")
    time.sleep(A_WHILE)
    assert rig.server.report.inputs == ()
    rig.xdotool("key", "--delay", 30, *"month", "Return")
    assert_won(rig, run.finish())


@pytest.mark.thorough
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP], ids=lambda number: number.name)
def test_a_signal_ends_it_well(rig, number):
    rig.load(**SLOW_KEYS)
    run = rig.start()
    await_letters(rig, 2)
    run.process.send_signal(number)
    outcome = run.finish()
    assert outcome.code not in (0, 1)
    assert_stopped(rig, outcome, code=outcome.code)
    report = rig.server.wait(lambda report: not report.typed, 2)
    assert (report.typed, report.guesses) == ("", ("mouth",))
