import re
from itertools import product

import pytest

from solver import InvalidInputError, load_lexicon
from solver.game.symbols import value_of


@pytest.mark.parametrize(
    ("words", "length", "count"),
    [("digits", None, 100_000), ("primes", None, 8363), ("equations", None, 17_723), ("equations", 6, 206)],
)
def test_the_known_counts(words, length, count):
    lexicon = load_lexicon(length=length, words=words)
    assert len(lexicon.words) == len(lexicon.answers) == count
    assert all(map(lexicon.kind.accepts, lexicon.words[::7]))


@pytest.mark.parametrize("target", [0, 7, 59, -4])
def test_expressions_are_all_those_that_make_the_target(target):
    texts = map("".join, product("123456789", *["0123456789+-*/"] * 4))
    formed = filter(re.compile(r"\d+(?:[-+*/][1-9]\d*)+").fullmatch, texts)
    near = (text for text in formed if text[0] in "16")
    words = load_lexicon(length=5, words=f"equations:{target}").words
    assert [word for word in words if word[0] in "16"] == sorted(t for t in near if value_of(t) == target)


@pytest.mark.parametrize(
    ("words", "length", "message"),
    [("digits", 12, "1 to 6"), ("equations", 3, "5 to 9"), ("equations:99999", None, "No expression")],
)
def test_a_game_that_cannot_be_listed_is_refused(words, length, message):
    with pytest.raises(InvalidInputError, match=message):
        load_lexicon(length=length, words=words)
