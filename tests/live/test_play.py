"""Whole games in real Chromium on a private display. The page is the judge."""

import json
import signal

import pytest

from tests.live import thorough_except

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("live")]

QUICK = {"answer": "month", "seed": 1, "reveal_time": 0.4}


def assert_clean_win(rig, outcome):
    report = rig.server.wait(lambda report: report.result != "playing", 2)
    assert (report.result, outcome.code) == ("won", 0), outcome
    won = {"event": "end", "result": "won", "guesses": len(report.guesses)}
    assert outcome.events[-1].items() >= won.items()
    assert [turn["word"] for turn in outcome.of("turn")] == list(report.guesses)
    assert [event["word"] for event in outcome.of("rejected")] == list(report.rejected)
    assert (report.short_enters, report.repeated_enters, report.restarts) == (0, 0, 0)
    assert ([key for key in report.keys_after_end if key.is_typing], rig.stray_keys) == ([], 0)
    assert all(key.dialog_age < 0.15 for key in report.keys_in_dialog if key.is_typing)


GAMES = {
    "half played, dark, with a caret": {"played": ["crane"], "typed": "xq", "theme": "dark", "caret": True},
    "dropped and late keys": {"key_gap": 0.06, "key_delay": 0.15, "key_up": True, "busy_reveal": True},
    "rejection that stays": {"reject_first": 1, "reject_style": "shake", "second_enter": "resubmit"},
    "rejection that clears": {"reject_first": 1, "reject_style": "clear", "contrast": True},
    "rejection in red, slow server": {"reject_first": 1, "reject_style": "red", "server_delay": 0.6},
    "unannounced hard mode": {"hard": True, "played": ["match"], "answer": "hatch", "rows": 9},
    "another rule for repeats": {"scoring": "generous", "played": ["geese"], "answer": "those"},
    "an unknown palette": {"palette": 3},
    "decoys": {"decoy": ["help", "board", "calendar"]},
    "a board that moves and is zoomed": {"shift": ["move", "zoom"], "toast": "lasting"},
    "a board that scrolls": {"shift": ["banner", "scroll"], "end_dialog": "instant"},
    "a grid that grows": {"grow": True, "reveal": "instant"},
    "one empty row and no keyboard": {"grow": True, "keyboard": False, "decoy": ["help"]},
    "dialogs": {
        "dialog_after": 1,
        "dialog_time": 1.5,
        "decoy": ["board"],
        "second_enter": "restart",
        "end_dialog": "soon",
    },
    "an end dialog before the row": {"played": ["mouth"], "answer": "month", "end_dialog": "early"},
    "two boards": {"boards": 2, "answer": ["month", "flair"]},
    "four boards": {"boards": 4, "answer": ["month", "flair", "dusky", "begin"]},
    "six letters": {"answer": "planet"},
}


@pytest.mark.parametrize("game", thorough_except("dropped and late keys", among=GAMES))
def test_it_wins(rig, game):
    rig.server.load(**QUICK | GAMES[game])
    assert_clean_win(rig, rig.start().finish())


@pytest.mark.thorough
def test_polish_letters_are_clicked(rig):
    rig.server.load(**QUICK | {"lang": "pl", "answer": "żółty"})
    assert_clean_win(rig, rig.start("--lang", "pl").finish())


@pytest.mark.thorough
def test_caps_lock_in_a_game_that_ignores_capitals(rig):
    rig.focus_game()
    rig.xdotool("key", "Caps_Lock")
    try:
        rig.server.load(**QUICK, ignore_capitals=True)
        outcome = rig.start().finish()
        assert "clicking" in outcome.sentences
        assert_clean_win(rig, outcome)
    finally:
        rig.xdotool("key", "Caps_Lock")


@pytest.mark.thorough
def test_a_russian_layout_with_no_keyboard_to_click_stops_it(rig):
    rig.server.load(**QUICK, keyboard=False)
    rig.run("setxkbmap", "ru")
    try:
        outcome = rig.start().finish()
    finally:
        rig.run("setxkbmap", "us")
    assert (outcome.code, rig.server.report.keys) == (3, ())
    assert "keyboard layout" in outcome.events[-1]["reason"]


@pytest.mark.thorough
def test_it_pauses_for_another_window_and_records(rig, wordlebot, tmp_path):
    rig.server.load(**QUICK | {"reveal_time": 1})
    run = rig.start("--record", tmp_path)
    rig.server.wait(lambda report: report.guesses)
    rig.focus_bystander()
    assert run.until_it_says("focus")
    rig.focus_game()
    outcome = run.finish()
    assert_clean_win(rig, outcome)
    last = json.loads((tmp_path / "events.jsonl").read_text().splitlines()[-1])
    (board,) = json.loads(wordlebot("read", "--json", tmp_path / last["frame"]).stdout)["boards"]
    assert [row["word"] for row in board["guesses"]] == [turn["word"] for turn in outcome.of("turn")]


@pytest.mark.thorough
def test_it_waits_while_ctrl_is_held(rig):
    rig.server.load(**QUICK)
    rig.focus_game()
    rig.xdotool("keydown", "ctrl")
    try:
        outcome = rig.start("--wait", 1).finish()
    finally:
        rig.xdotool("keyup", "ctrl")
    assert "Ctrl" in outcome.events[-1]["reason"]
    assert {event.key for event in rig.server.report.inputs} <= {"Control"}


@pytest.mark.thorough
def test_boards_out_of_view_get_no_input(rig):
    rig.server.load(seed=1, boards=4, layout="scroll", zoom=1.5)
    outcome = rig.start("--wait", 1).finish()
    assert (outcome.code, rig.server.report.inputs) == (3, ())
    assert "zoom out" in outcome.events[-1]["reason"]


@pytest.mark.thorough
def test_a_game_already_lost_gets_no_input(rig):
    rig.server.load(**QUICK, over="lost")
    outcome = rig.start().finish()
    assert (outcome.code, outcome.events[-1]["result"], rig.server.report.inputs) == (1, "lost", ())


@pytest.mark.thorough
@pytest.mark.parametrize(("how", "code"), [("corner", 3), ("ctrl-c", 130)])
def test_it_stops_at_once_while_it_waits(rig, how, code, tmp_path):
    rig.server.load(**QUICK, consent="cookies")
    # Otherwise it would try Escape on the dialog.
    (config := tmp_path / "config.yaml").write_text("play: {clear_obstacles: false}")
    run = rig.start("--wait", 600, "--config", config)
    assert run.until_it_says("Waiting")
    if how == "corner":
        rig.xdotool("mousemove", 0, 0)
    else:
        run.process.send_signal(signal.SIGINT)
    outcome = run.finish()
    rig.xdotool("mousemove", 300, 300)
    assert (outcome.code, outcome.events[-1]["result"], rig.server.report.inputs) == (code, "stopped", ())


@pytest.mark.thorough
def test_the_dry_run_advises_a_person(rig):
    rig.server.load(**QUICK | {"answer": "ulcer"})
    run = rig.start("--dry-run")
    rig.focus_game()
    for word in ("crane", "recur", "ulcer"):
        advice = run.until("suggestion")
        rig.xdotool("key", "--delay", 30, *word, "Return")
    assert (advice["guess"], advice["remaining"], advice["likely"]) == ("ulcer", 2, 1)
    outcome = run.finish()
    assert_clean_win(rig, outcome)
    assert (len(rig.server.report.inputs), outcome.sentences) == (18, "")


def test_doctor_sees_the_board(rig, wordlebot):
    rig.server.load(**QUICK, played=["crane"])
    done = wordlebot("doctor", "--json", env=rig.desktop.env)
    findings = {finding["check"]: finding for finding in map(json.loads, done.stdout.splitlines())}
    assert {finding["status"] for finding in findings.values()} == {"ok"}
    assert "5 letters by 6 rows" in findings["board"]["detail"]


@pytest.mark.thorough
def test_the_demo_plays_game_after_game(wordlebot):
    done = wordlebot("demo", "--headless", "--games", 2, "--json")
    assert (done.returncode, done.stdout.count('"result": "won"')) == (0, 2), done.stderr


def test_the_demo_wins_with_a_word_outside_the_classic_answers(wordlebot):
    done = wordlebot("demo", "--headless", "--answer", "guano")
    assert done.returncode == 0, done.stderr
    assert "GUANO GGGGG" in done.stdout
