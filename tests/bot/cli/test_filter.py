import sys

import pytest

from solver.words.lexicon import load_lexicon


def listed(result):
    return [entry["word"] for entry in result.record["words"]]


def test_the_classic_top_five(cli):
    result = cli("filter", "--words", "classic", "--json")
    assert result.record["count"] == 12972
    assert listed(result) == ["soare", "saine", "slane", "saice", "slate"]
    assert [entry["answer"] for entry in result.record["words"]] == [False] * 4 + [True]


@pytest.mark.parametrize("filters", ["+a1 %r2 -qwt 2e", "-qwt 2E --top 999 %R2 +A1"])
def test_filters_come_in_any_order(cli, filters):
    expected = {
        word
        for word in load_lexicon().words
        if word[0] == "a"
        and "r" in word
        and word[1] != "r"
        and word.count("e") > 1
        and not set("qwt") & set(word)
    }
    assert set(listed(cli("filter", "--top", 999, *filters.split(), "--json"))) == expected


def test_scores_skip_fixed_places_and_repeats(cli, word_file):
    result = cli("filter", "+x1", "--words", word_file("xab xaa xcb yab"), "--json")
    # a occurs 3 times and is second in 2 of 3 words; b occurs twice and is third in 2 of 3.
    scores = {entry["word"]: entry["score"] for entry in result.record["words"]}
    assert scores == pytest.approx({"xab": 2 + 4 / 3, "xaa": 2, "xcb": 1 / 3 + 4 / 3})


def test_the_lists_that_narrow(cli, word_file):
    assert cli("filter", "--answers-only", "--json").record["count"] == 2315
    mine = word_file("SLATE soare tarse zzzzz cat")
    assert listed(cli("filter", "--only", mine, "--json")) == ["soare", "slate", "tarse"]
    assert listed(cli("filter", "--only", mine, "--scrabble-only", "--json")) == ["soare", "slate"]


def test_no_match_still_gives_json(cli):
    result = cli("filter", "3q", "--json")
    assert (result.code, result.record) == (1, {"count": 0, "words": []})


@pytest.mark.skipif(sys.platform == "win32", reason="colour goes through the console's API, not a pipe")
def test_answers_are_coloured_or_starred(wordlebot):
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    coloured = wordlebot("filter", "--words", "classic", env=terminal).stdout
    starred = wordlebot("filter", "--words", "classic", "--no-colors", env=terminal).stdout
    assert ("32mslate" in coloured, "*" in coloured) == (True, False)
    assert ("slate*" in starred, starred.count("*"), "\x1b" in starred) == (True, 1, False)


def test_patterns_and_wanted_letters(cli):
    def words(*filters):
        return {entry["word"] for entry in cli("filter", *filters, "--all", "--json").record["words"]}

    assert words("a???e") == words("A...E") == words("+a1", "+e5") > {"abide", "agree"}
    assert words("a___e", "+gee") == {word for word in words("a???e") if "g" in word and word.count("e") > 1}
    assert "absolve" in words("a?????e")
    assert {"abide"} < words("a???e", "--everyday") < words("a???e") - {"abore"}
    assert cli("filter", "a??e", "--length", 5).code == 2
