import re
import subprocess
import sys

import pytest

from solver.game.rules import Clue, obeys_hard_mode, score
from solver.words.lexicon import load_lexicon

NEARLY = ("crane:YYBBY", "recur:BYGYG")


def test_the_json_lists_every_word_that_fits(cli):
    record = cli("suggest", "crane:BYGBB", "--json", "--top", 3, "--regex").record
    fitting = [word for word in load_lexicon().words if score("crane", word) == "BYGBB"]
    assert (
        sorted(record["candidates"])
        == fitting
        == [w for w in load_lexicon().words if re.match(record["regex"], w)]
    )
    assert record["remaining"] == len(fitting) > record["likely"]
    assert len(record["top"]) == 3
    assert record["top"][0]["word"] == record["guess"]
    assert set(record["top"][0]) == {
        "word",
        "score",
        "expected_guesses",
        "information",
        "win_chance",
        "loss_chance",
    }


def test_people_see_the_rows_the_words_and_the_guess(cli):
    lines = cli("suggest", *NEARLY, "zzzzz:BBBBB").out.splitlines()
    assert lines[:3] == ["CRANE YYBBY", "RECUR BYGYG", "ZZZZZ BBBBB  (not in the word list)"]
    assert "1 likely word left, of 2 that fit: ulcer (pucer)" in lines
    assert "Play ULCER" in lines


def test_hard_mode_binds_every_listed_guess(cli):
    top = cli("suggest", "alley:BYYBB", "--hard", "--json").record["top"]
    assert all(obeys_hard_mode(choice["word"], [Clue("alley", "BYYBB")]) for choice in top)


def test_excluded_words_are_never_suggested(cli, word_file):
    assert cli("suggest", *NEARLY, "--exclude", word_file("ulcer"), "--json").record["guess"] == "pucer"
    result = cli("suggest", *NEARLY, "--exclude", word_file("ulcer pucer", "both.txt"))
    assert (result.code, "excluded" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("lang", "answers"),
    [
        ("en", "wedding"),
        ("pl", "żółty"),
        ("es", "señor"),
        ("de", "größe"),
        ("ru", "книга"),
        ("en", "hoard civic"),
    ],
)
def test_following_the_advice_wins(cli, lang, answers):
    secrets, rows = answers.split(), []
    flags = ("--lang", lang, "--length", len(secrets[0]), "--strategy", "entropy", "--top", 1, "--json")
    while not (record := cli("suggest", *rows, *flags).record)["solved"]:
        rows.append(f"{record['guess']}:{'/'.join(score(record['guess'], secret) for secret in secrets)}")
        assert len(rows) <= 5 + len(secrets)
    assert record["candidates"] == secrets


def test_each_board_has_its_own_candidates(cli):
    record = cli("suggest", "crane:GGGGG/YYBBY", "recur:/BYGYG", "--json").record
    assert [(board["solved"], board["candidates"]) for board in record["boards"]] == [
        (True, []),
        (False, ["ulcer", "pucer"]),
    ]
    assert (record["guess"], record["remaining"]) == ("ulcer", 2)


def test_spanish_rows_may_have_accents(cli):
    assert cli("suggest", "--lang", "es", "ÁRBOL:GGGGG", "--json").record["guess"] == "arbol"


def test_a_conversation_with_rejection_undo_and_slips(cli):
    typed = "rejected\nundo\nnonsense\nGGGGB\nr toolong\nundo\nrecur BYGYG\n\nggggg\nnever read\n"
    result = cli("suggest", *NEARLY, "--interactive", "--json", "--top", 1, typed=typed)
    assert [record["remaining"] for record in result.records] == [2, 1, 2, 36, 2, 1]
    assert (result.records[1]["guess"], result.records[-1]["solved"], result.code) == ("pucer", True, 0)
    assert all(part in result.err for part in ("'nonsense'", "tile 5 of row 3", "Name one word"))
    assert "never" not in result.err


@pytest.mark.parametrize("typed", ["", "quit\nBBBBB\n", "undo\nhelp\n"])
def test_a_conversation_may_end_at_any_time(cli, typed):
    result = cli("suggest", "--interactive", "--json", "--top", 1, typed=typed)
    assert (result.code, len(result.records)) == (0, 1)


def test_typed_rows_load_no_heavy_library():
    heavy = "{'cv2', 'numba', 'rich.console'}"
    script = f"import sys, bot.cli\ntry: bot.cli.main()\nfinally: print({heavy} & set(sys.modules))"
    done = subprocess.run(
        [sys.executable, "-c", script, "suggest", *NEARLY, "--json"], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "set()")


def test_after_a_rejection_only_everyday_words_are_suggested(cli):
    english = load_lexicon()
    top = cli("suggest", "salet:BBBBB", "--interactive", "--json", typed="rejected\n").records[1]["top"]
    words = [choice["word"] for choice in top]
    assert all(word in english.answers or english.frequency[english.index[word]] >= 3 for word in words)


def test_no_equation_is_called_an_everyday_word(cli):
    out = cli("suggest", "--words", "equations", "48-32=16:BYBBBYBB").out
    assert ("best possible answer" in out, "everyday" in out) == (True, False)
