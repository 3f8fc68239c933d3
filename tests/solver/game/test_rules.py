from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InvalidInputError
from solver.game.rules import Clue, Scoring, fits, obeys_hard_mode, score

words = st.text("abc", min_size=5, max_size=5)


@given(words, words, st.sampled_from(Scoring))
def test_every_rule_agrees_on_greens_and_missing_letters(guess, answer, scoring):
    for letter, wanted, mark in zip(guess, answer, score(guess, answer, scoring), strict=True):
        may_hide_green = scoring is Scoring.FIRST_COPY and guess.count(letter) > 1 and mark != "G"
        assert (mark == "G") == (letter == wanted) or may_hide_green
        assert letter in answer or mark == "B"


@given(words, words, st.sampled_from(Scoring))
def test_an_unknown_rule_keeps_the_answer_whichever_rule_scored_it(guess, answer, scoring):
    assert fits(Clue(guess, score(guess, answer, scoring)), answer, Scoring.UNKNOWN)


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("buter", True),
        ("outre", True),
        ("tuber", False),
        ("bures", False),
        ("butai", False),
        ("curte", False),
    ],
)
def test_an_unknown_rule_still_trusts_letters_and_first_places(answer, kept):
    assert fits(Clue("tarir", "YBYBB"), answer, Scoring.UNKNOWN) == kept


def test_capitals_are_scored_as_in_lower_case():
    assert score("CRANE", "hoard") == score("crane", "HOARD") == "BYGBB"
    assert Clue("CRANE", "bygbb") == ("crane", "BYGBB")
    assert obeys_hard_mode("HOARD", [Clue("crane", "BYGBB")])


@given(words, words)
def test_coloured_tiles_are_the_letters_in_common(guess, answer):
    coloured = Counter(c for c, mark in zip(guess, score(guess, answer), strict=True) if mark != "B")
    assert coloured == Counter(guess) & Counter(answer)


@given(st.permutations("abcdefg"), st.permutations("abcdefg"), st.sampled_from(Scoring))
def test_rules_differ_only_on_repeated_letters(first, second, scoring):
    guess, answer = "".join(first[:5]), "".join(second[:5])
    assert score(guess, answer, scoring) == score(guess, answer)


@given(st.lists(words, max_size=4), words)
def test_the_answer_always_obeys_hard_mode(guesses, answer):
    assert obeys_hard_mode(answer, [Clue(guess, score(guess, answer)) for guess in guesses])


def test_words_of_different_lengths_are_refused():
    with pytest.raises(InvalidInputError, match="'cranes' and 'crane'"):
        score("cranes", "crane")
