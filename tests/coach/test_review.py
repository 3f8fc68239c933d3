import pytest

from solver.position import Choice
from solver.review import luck, skill
from solver.rules import Clue

GAME = ("crane:YYBBY", "recur:BYGYG", "ulcer:GGGGG")


@pytest.mark.parametrize(
    ("expected_guesses", "grade"), [(2.9, 99), (3.0, 99), (3.25, 74), (4.0, 0), (5.0, 0)]
)
def test_skill_falls_with_the_guesses_given_away(expected_guesses, grade):
    assert skill(Choice("a", 0, expected_guesses, 0, 0), Choice("b", 0, 3.0, 0, 0)) == grade


@pytest.mark.parametrize(("feedback", "share"), [("GG", 0.85), ("GB", 0.6), ("BB", 0.25)])
def test_luck_is_the_chance_of_a_worse_outcome(feedback, share):
    chances = {"ab": 0.3, "ac": 0.2, "xy": 0.25, "xz": 0.25}
    assert luck(Clue("ab", feedback), chances) == pytest.approx(share)


def test_a_game_is_graded_turn_by_turn(cli):
    record = cli("review", *GAME, "--json").record
    turns = record["turns"]
    assert [(turn["remaining_before"], turn["remaining"]) for turn in turns] == [(14855, 36), (36, 2), (2, 0)]
    assert (turns[-1]["best"], turns[-1]["skill"]) == ("ulcer", 99)
    assert turns[0]["luck"] > 70
    assert (record["solved"], record["guesses"]) == (True, 3)


def test_people_get_the_grid_last(cli):
    assert cli("review", *GAME).out.endswith("🟨🟨⬛⬛🟨\n⬛🟨🟩🟨🟩\n🟩🟩🟩🟩🟩\n")


def test_a_wasted_turn_has_no_skill_and_no_luck_either_way(cli):
    record = cli("review", "crane:YYBBY", "crane:YYBBY", "--json").record
    assert record["turns"][1]["skill"] < 10
    assert (record["turns"][1]["luck"], record["solved"]) == (50, False)


def test_the_answer_may_be_outside_the_list(cli):
    record = cli("review", *GAME[:2], "zucer:GGGGG", "--json").record
    assert (record["turns"][-1]["remaining_before"], record["solved"]) == (3, True)


def test_several_boards(cli):
    record = cli("review", "crane:GGGGG/YYBBY", "recur:/BYGYG", "ulcer:/GGGGG", "--json").record
    assert [turn["feedback"] for turn in record["turns"]] == [
        ["GGGGG", "YYBBY"],
        ["", "BYGYG"],
        ["", "GGGGG"],
    ]
    assert record["grid"].startswith("🟩🟩🟩🟩🟩\n\n🟨")
