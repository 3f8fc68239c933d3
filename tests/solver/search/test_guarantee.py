"""Searches for a guarantee alone, and from a position."""

import math
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import NoStrategyError, NoWordFitsError
from solver.game.rules import Clue, score
from solver.search import _crew, find_tree
from solver.words.lexicon import load_lexicon
from tests.solver.search.reference import (
    assert_is_strategy,
    fewest_guesses,
    lexicon_of,
    puzzles,
    random_words,
)


def is_won(words, answers, **rules):
    try:
        tree = find_tree(lexicon_of(words, answers), guarantee=True, **rules)
    except NoStrategyError:
        return False
    assert_is_strategy(tree.games, words, answers, **rules)
    assert not tree.proved
    return True


@pytest.fixture(scope="module")
def every_word():
    lexicon = load_lexicon(words="classic")
    return replace(lexicon, answers=frozenset(lexicon.words))


@settings(max_examples=80)
@given(puzzles())
def test_a_guarantee_is_found_exactly_when_brute_force_finds_one(puzzle):
    words, answers, rules = puzzle
    assert is_won(words, answers, **rules) == (fewest_guesses(words, answers, **rules) < math.inf)


@pytest.mark.parametrize("seed", range(10))
def test_the_fewest_turns_are_those_of_the_exact_search_on_lists_full_of_families(seed):
    words = random_words(seed, 150, 3, "abcdefghijklmnopqrst")
    answers, hard = words[:70], seed % 3 == 0
    turns = next(turns for turns in range(1, 20) if is_won(words, answers, hard=hard, max_guesses=turns))
    with pytest.raises(NoStrategyError):
        find_tree(lexicon_of(words, answers), hard=hard, max_guesses=turns - 1)


@settings(max_examples=80)
@given(puzzles(), st.integers(0, 10**6), st.booleans())
def test_a_search_from_a_position_matches_brute_force(puzzle, seed, guarantee):
    words, answers, rules = puzzle
    chance, secret = random.Random(seed), answers[0]
    others = [word for word in words if word != secret]
    played = chance.sample(others, min(chance.choice([1, 1, 2]), len(others)))
    clues = [Clue(word, score(word, secret)) for word in played]
    fitting = [word for word in answers if all(score(clue.word, word) == clue.feedback for clue in clues)]
    openers = [word for word in rules["openers"] if word not in played]
    rules = rules | {"clues": clues, "openers": openers, "max_guesses": rules["max_guesses"] + 1}
    least = fewest_guesses(words, fitting, **rules)
    try:
        tree = find_tree(lexicon_of(words, answers), prove=True, guarantee=guarantee, **rules)
    except NoStrategyError:
        assert least == math.inf
        return
    assert tree.figures.total == least
    assert all(game[: len(played)] == tuple(played) for game in tree.games)
    assert [game[-1] for game in tree.games] == sorted(fitting)


def test_a_game_that_is_won_has_no_tree(every_word):
    with pytest.raises(NoWordFitsError, match="already won"):
        find_tree(every_word, clues=[Clue("crane", "GGGGG")])


def test_the_hardest_group_is_won_after_lants_and_refuted_after_salet(every_word, monkeypatch):
    def search(opener, cores):
        monkeypatch.setattr(_crew, "_cores", lambda: cores)
        return find_tree(every_word, clues=[Clue(opener, score(opener, "bills"))], guarantee=True)

    tree = search("lants", 1)
    assert tree == search("lants", 3)
    assert_is_strategy(tree.games, every_word.words, [game[-1] for game in tree.games])
    with pytest.raises(NoStrategyError, match="SALET"):
        search("salet", 1)


def test_an_everyday_tree_guesses_only_common_words_after_its_opener():
    lexicon = load_lexicon()
    tree = find_tree(lexicon, openers=["salet"], everyday=True, width=1)
    later = {word for game in tree.games for word in game[1:]} - lexicon.answers
    assert min(lexicon.frequency[lexicon.index[word]] for word in later) >= 3
