import pytest


@pytest.fixture
def explore(cli, word_file):
    strategy = word_file("salet salet,courd salet,courd,mourn salet,spiky")
    return lambda *arguments: cli("explore", strategy, *arguments, "--json")


@pytest.mark.parametrize("step", ["salet:BBBBB", "SALET:-1,-1,-1,-1,-1", "!s!a!l!e!t", "00000", "0"])
def test_a_row_is_as_good_as_its_feedback(explore, step):
    assert explore(step).record == explore("BBBBB").record


@pytest.mark.parametrize("arguments", [["--word", "MOURN"], ["mourn"]])
def test_the_path_to_a_word(explore, arguments):
    assert [clue["word"] for clue in explore(*arguments).record["clues"]] == ["salet", "courd", "mourn"]


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["crane:BBBBB"], 1, "SALET, not CRANE"),
        (["--word", "crane"], 1, "not an answer"),
        (["0"] * 600, 2, "limit"),
    ],
)
def test_a_step_off_the_strategy(explore, arguments, code, message):
    result = explore(*arguments)
    assert (result.code, message in result.err) == (code, True)
