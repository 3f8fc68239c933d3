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
