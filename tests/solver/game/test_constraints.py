import doctest
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver.game.constraints
from solver.errors import InvalidInputError
from solver.game.constraints import Constraints
from solver.game.rules import Clue, score

# No guess has a z, so every possible feedback has a string here that gives it.
STRINGS = ["".join(letters) for letters in product("abcz", repeat=4)]
guesses = st.text("abc", min_size=4, max_size=4)
any_clues = st.lists(st.builds(Clue, guesses, st.text("BYG", min_size=4, max_size=4)), min_size=1, max_size=2)
true_clues = st.builds(
    lambda played, answer: [Clue(guess, score(guess, answer)) for guess in played],
    st.lists(guesses, max_size=3),
    st.sampled_from(STRINGS),
)


@settings(max_examples=200)
@given(any_clues | true_clues)
def test_constraints_say_exactly_what_the_clues_do(clues):
    fitting = [word for word in STRINGS if all(score(guess, word) == marks for guess, marks in clues)]
    constraints = Constraints.from_clues(clues)
    assert constraints.select(STRINGS) == fitting
    assert list(filter(re.compile(constraints.regex(4)).search, STRINGS)) == fitting
    assert constraints.is_possible(4) == bool(fitting)


@pytest.mark.parametrize(
    ("text", "built", "kept"),
    [
        ("+A1", Constraints.at("a", 1), ["agree", "array"]),
        ("%a1", Constraints.elsewhere("a", 1), ["crane"]),
        ("-NY", Constraints.without("ny"), ["agree", "queue"]),
        ("2e", Constraints.at_least("E", 2), ["agree", "queue"]),
        ("2e +a1", Constraints.at("a", 1) & Constraints.at_least("e", 2), ["agree"]),
    ],
)
def test_the_four_filters(text, built, kept):
    assert Constraints.parse([text]) == built
    assert built.select(["agree", "array", "crane", "queue"]) == kept


@pytest.mark.parametrize("text", ["", "a", "+", "+1a", "+a0", "%ab1", "-", "-a1", "0e", "2", "2ee", "+?1"])
def test_a_malformed_filter_is_quoted(text):
    with pytest.raises(InvalidInputError, match=re.escape(repr(text))):
        Constraints.parse([text])


@settings(max_examples=300)
@given(st.text() | st.text("+%-012aż²^] \u0301", max_size=4))
def test_any_text_is_a_filter_or_is_refused(text):
    try:
        constraints = Constraints.parse([text])
    except InvalidInputError as error:
        message = str(error)
    else:
        assert bool(re.search(constraints.regex(2), "aż")) == bool(constraints.select(["aż"]))
        return
    assert "is not a filter" in message


def test_the_docstring_example():
    assert doctest.testmod(solver.game.constraints) == (0, 2)


def test_patterns_and_expressions_take_signs_as_tiles():
    words = ["1+2*3=7", "1*2+3=5", "11+2=13", "9-2*3=3"]
    assert (
        Constraints.parse(["1?2???7"]).select(words)
        == Constraints.parse(["?+?×???"]).select(words)
        == words[:1]
    )
    for guess, answer in product(words, repeat=2):
        constraints = Constraints.from_clues([Clue(guess, score(guess, answer))])
        assert list(filter(re.compile(constraints.regex(7)).match, words)) == constraints.select(words)
