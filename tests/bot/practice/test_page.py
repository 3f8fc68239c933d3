"""The page in a headless browser: its rules, and that each fault does what its name says."""

import itertools

import pytest

from solver.game.rules import KNOWN_SCORINGS, Clue, obeys_hard_mode, score

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("live")]

FOREVER = 600
# Three letters in four places make every kind of repeat.
REPEATS = ["".join(letters) for letters in itertools.product("abź", repeat=4)]


@pytest.mark.parametrize("scoring", KNOWN_SCORINGS)
def test_it_scores_as_the_solver_does(page, scoring):
    pairs = list(itertools.product(REPEATS, repeat=2))
    marks = page.rules("score", [(*pair, scoring.value) for pair in pairs])
    assert marks == [score(*pair, scoring) for pair in pairs]


def test_its_hard_mode_is_the_solvers(page):
    clues = [Clue(word, score(word, "abaź")) for word in REPEATS]
    pairs = list(itertools.product(REPEATS, clues))
    verdicts = page.rules("obeysHardMode", [(guess, [clue._asdict()]) for guess, clue in pairs])
    assert verdicts == [obeys_hard_mode(guess, [clue]) for guess, clue in pairs]


def test_it_judges_a_win_and_every_misplaced_key(page):
    page.open(reveal_time=FOREVER)
    page.tab.press("c", "Enter", *"rane", "Enter", "Enter")
    assert page.report().answers == ()
    page.tab.press(*"ulcer", "Enter", "x")
    report = page.report()
    assert (report.result, report.guesses, report.answers) == ("won", ("crane", "ulcer"), ("ulcer",))
    assert (report.short_enters, report.repeated_enters, len(report.enters)) == (1, 1, 4)
    assert [event.key for event in report.keys_after_end] == ["x"]
    assert report.animation_seconds == 2 * FOREVER
    assert report.first_key_at + FOREVER <= report.ended_at
    assert page.label()["state"] == "animating"


def test_several_boards_each_stop_at_their_answer(page):
    page.open(boards=2, answer=["crane", "ulcer"], rows=2)
    page.play("crane", "moist")
    assert [len(board["guesses"]) for board in page.label()["boards"]] == [1, 2]
    assert page.report().result == "lost"


def test_a_game_can_be_found_half_played(page):
    page.open(played="crane", prefill=1, typed="u?", grow=True)
    report = page.report()
    assert (report.guesses[0], len(report.guesses), report.typed[0], len(report.typed)) == (
        "crane",
        2,
        "u",
        2,
    )
    assert page.board()["rows"] == 3


@pytest.mark.parametrize("result", ["won", "lost"])
def test_a_game_can_be_found_over(page, result):
    page.open(over=result)
    assert page.report().result == result


@pytest.mark.parametrize(
    ("fault", "typed"),
    [
        ({}, "cra"),
        ({"key_gap": FOREVER}, "c"),
        ({"drop_keys": 1}, ""),
        ({"key_delay": FOREVER}, ""),
        ({"ignore_capitals": True}, "ca"),
        ({"key_up": True}, ""),
        ({"text_box": "alone"}, ""),
    ],
    ids=str,
)
def test_faults_keep_keys_from_the_row(page, fault, typed):
    page.open(**fault)
    page.tab.press(*"cRa", events=("keydown",))
    assert page.board()["pending"] == typed


def test_clicks_work_where_keys_do_not(page):
    page.open(ignore_keys=True)
    page.tab.press("c")
    page.tab.evaluate("""document.querySelector('[data-key="u"]').click()""")
    report = page.report()
    assert (report.typed, [click.key for click in report.clicks]) == ("u", ["u"])


def test_a_lost_enter_and_keys_during_the_reveal(page):
    page.open(drop_enters=1, busy_reveal=True, reveal_time=FOREVER)
    page.play("crane")
    assert page.report().guesses == ()
    page.tab.press("Enter", "u")
    assert (page.report().guesses, page.report().typed) == (("crane",), "")


@pytest.mark.parametrize(
    ("style", "pending", "signs"),
    [
        ("shake", "crane", [".shake", ".toast"]),
        ("red", "crane", [".red"]),
        ("toast", "crane", [".toast"]),
        ("silent", "crane", []),
        ("clear", "", []),
    ],
)
def test_each_style_of_rejection(page, style, pending, signs):
    page.open(reject_first=1, reject_style=style)
    page.play("crane")
    assert [sign for sign in (".toast", ".shake", ".red") if page.has(sign)] == sorted(signs, reverse=True)
    assert (page.board()["pending"], page.report().rejected) == (pending, ("crane",))


def test_the_answer_is_never_rejected(page):
    page.open(reject_share=1, reject_style="clear")
    page.play("crane", "ulcer")
    assert (page.report().rejected, page.report().result) == (("crane",), "won")


def test_hard_mode_and_unknown_words_are_rejected(page):
    page.open(hard=True, played="crane", reject_style="clear")
    page.play("moist", "rrcec", "lucre")
    assert (page.report().rejected, page.report().guesses) == (("moist", "rrcec"), ("crane", "lucre"))


def test_a_second_enter_can_submit_twice_to_a_slow_server(page):
    page.open(second_enter="resubmit", server_delay=0.05)
    page.tab.press(*"crane", "Enter", "Enter")
    assert page.report(lambda report: len(report.guesses) == 2).guesses == ("crane", "crane")


def test_a_second_enter_can_start_a_new_game(page):
    page.open(second_enter="restart")
    page.play("ulcer", "")
    report = page.report()
    assert (report.result, report.guesses, report.restarts) == ("playing", (), 1)


def test_letters_reach_the_board_behind_a_dialog(page):
    page.open(dialog_after=1, dialog_time=0)
    page.play("crane")
    assert page.label()["covered_by"] == ["overlay"]
    page.tab.press("u", "Escape", "l")
    assert [event.key for event in page.report().keys_in_dialog] == ["u", "Escape"]
    assert (page.label()["state"], page.board()["pending"]) == ("settled", "ul")


def test_a_lasting_toast_hides_only_a_row_that_has_been_seen(page):
    page.open(toast="lasting", zoom=0.5, end_dialog="instant")
    page.play("crane")
    assert page.label()["state"] == "settled"
    page.play("recur")
    assert page.board()["hidden_rows"] == [0]
    page.play("ulcer")
    assert page.label()["covered_by"] == ["overlay"]


@pytest.mark.parametrize("shift", ["move", "banner", "scroll", "zoom"])
def test_the_board_shifts_and_stays_in_view(page, shift):
    page.open(shift=shift)
    before = page.board()["box"]
    page.play("crane")
    if shift == "scroll":
        page.tab.evaluate("scrollY || new Promise((done) => addEventListener('scroll', done))")
    assert page.board()["box"] != before
    assert page.label()["state"] == "settled"


@pytest.mark.parametrize(("layout", "state"), [("fit", "settled"), ("scroll", "covered")])
def test_eight_boards_fit_the_window_unless_told_to_scroll(page, layout, state):
    page.open(boards=8, layout=layout)
    assert page.label()["state"] == state
