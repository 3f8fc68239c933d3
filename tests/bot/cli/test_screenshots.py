import json

import pytest

from tests.conftest import ROOT

FIXTURES = ROOT / "fixtures"


@pytest.mark.parametrize("name", ["dark", "empty", "two-boards", "eleven-letters"])
def test_a_screenshot_gives_what_its_rows_do(cli, name):
    label = json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))
    boards = [board["guesses"] for board in label["boards"]]
    rows = [
        guess["word"] + ":" + "/".join(board[turn]["feedback"] for board in boards if turn < len(board))
        for turn, guess in enumerate(max(boards, key=len))
    ]
    flags = ("--strategy", "entropy", "--top", 1, "--json")
    assert (
        cli("suggest", "--image", FIXTURES / f"{name}.png", *flags).record
        == cli("suggest", *rows, *flags).record
    )


def test_typed_rows_follow_the_screenshot(cli):
    assert cli("suggest", "--image", FIXTURES / "dark.png", "ulcer:GGGGG").out.endswith("Solved in 3.\n")


@pytest.mark.parametrize("command", ["suggest", "review"])
def test_an_unsure_reading_gives_its_reason(cli, command):
    result = cli(command, "--image", FIXTURES / "mid-flip.png", "--json")
    assert (result.code, result.out) == (1, "")
    assert "No certain reading" in result.err
    assert "row 3" in result.err


def test_a_screenshot_is_reviewed(cli):
    record = cli("review", "--image", FIXTURES / "won.png", "--json").record
    assert [turn["word"] for turn in record["turns"]] == ["crane", "recur", "ulcer"]


def test_a_screenshot_may_come_on_standard_input(cli):
    record = cli("suggest", "-", "--json", typed=(FIXTURES / "dark.png").read_bytes()).record
    assert record["guess"] == "ulcer"


def test_a_folder_is_reviewed_past_its_bad_files(cli, tmp_path):
    (tmp_path / "1.png").write_bytes(b"\x89PNG broken")
    (tmp_path / "2.png").write_bytes((FIXTURES / "won.png").read_bytes())
    result = cli("review", tmp_path, "--json")
    assert (result.code, result.record["image"], result.record["guesses"]) == (2, str(tmp_path / "2.png"), 3)
    assert "1.png" in result.err


def test_the_card_never_replaces_the_screenshot(cli, tmp_path):
    (shot := tmp_path / "won.png").write_bytes(content := (FIXTURES / "won.png").read_bytes())
    assert (cli("review", shot, "--picture", shot).code, shot.read_bytes()) == (2, content)
