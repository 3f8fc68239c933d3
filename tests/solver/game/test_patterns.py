import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InvalidInputError
from solver.game.patterns import Patterns, decode, encode, partition
from solver.game.rules import Clue, Scoring, fits, score

ALPHABET = "abcż"


def patterns_of(words, alphabet=ALPHABET):
    return Patterns(np.array([[alphabet.index(c) for c in word] for word in words], np.uint8), alphabet)


def words_of(length, alphabet=ALPHABET):
    return st.text(alphabet, min_size=length, max_size=length)


word_lists = st.integers(1, 12).flatmap(lambda length: st.lists(words_of(length), min_size=1, max_size=8))


@pytest.mark.parametrize("scoring", Scoring)
@given(words=word_lists)
def test_the_table_follows_the_plain_rule(scoring, words):
    everyone = np.arange(len(words))
    table = patterns_of(words).table(everyone[::2], everyone, scoring)
    assert table.tolist() == [[encode(score(g, answer, scoring)) for answer in words] for g in words[::2]]


@given(words=word_lists, scoring=st.sampled_from(Scoring), data=st.data())
def test_a_row_takes_a_guess_from_outside_the_list_and_the_alphabet(words, scoring, data):
    guess = data.draw(words_of(len(words[0]), ALPHABET + "x"))
    row = patterns_of(words).row(guess, np.arange(len(words)), scoring)
    assert [decode(code, len(guess)) for code in row.tolist()] == [score(guess, w, scoring) for w in words]


@given(words=word_lists, scoring=st.sampled_from([Scoring.UNKNOWN, *Scoring]), data=st.data())
def test_the_words_that_fit_follow_the_plain_rule(words, scoring, data):
    guess = data.draw(words_of(len(words[0])))
    clue = Clue(guess, score(guess, words[0], data.draw(st.sampled_from(Scoring))))
    fitting = patterns_of(words).fitting(clue, np.arange(len(words)), scoring)
    assert fitting.tolist() == [row for row, word in enumerate(words) if fits(clue, word, scoring)]


def test_long_words_with_too_many_masks_to_tabulate():
    words = ["".join(row) for row in np.random.default_rng(0).choice(list(ALPHABET), (600, 22))]
    some = np.arange(10)
    table = patterns_of(words).table(some, some)
    assert table.tolist() == [[encode(score(guess, answer)) for answer in words[:10]] for guess in words[:10]]


def test_words_too_long_to_encode_are_refused():
    with pytest.raises(InvalidInputError, match="41 letters"):
        patterns_of(["a" * 41])


def test_the_first_tile_is_least_significant():
    assert encode("YBG") == 1 + 2 * 9


def test_a_partition_keeps_the_order_within_each_group():
    groups = partition(np.array([7, 2, 7, 0, 2], np.uint8))
    assert {code: group.tolist() for code, group in groups.items()} == {0: [3], 2: [1, 4], 7: [0, 2]}
    assert partition(np.array([], np.uint8)) == {}
