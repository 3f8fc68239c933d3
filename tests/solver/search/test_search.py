import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import InvalidInputError, NoStrategyError
from solver.search import SearchInterrupted, _crew, find_tree
from solver.words.lexicon import load_lexicon
from tests.solver.search.reference import (
    assert_is_strategy,
    fewest_guesses,
    lexicon_of,
    puzzles,
    random_words,
)

RANKINGS = ["groups", "entropy", "minimax", "squares"]
ILLS = [f"{letter}ills" for letter in "bdfghjkmpst"]


@pytest.fixture(scope="module")
def classic():
    return load_lexicon(words="classic", answers="classic")


@settings(max_examples=150)
@given(puzzles(), st.sampled_from(RANKINGS))
def test_a_proof_matches_brute_force_and_a_shortlist_fails_only_when_that_does(puzzle, ranking):
    words, answers, rules = puzzle
    lexicon, least = lexicon_of(words, answers), fewest_guesses(words, answers, **rules)
    for prove in (True, False):
        if least == math.inf:
            with pytest.raises(NoStrategyError):
                find_tree(lexicon, prove=prove, width=1, ranking=ranking, **rules)
            continue
        tree = find_tree(lexicon, prove=prove, width=1, ranking=ranking, **rules)
        assert_is_strategy(tree.games, words, answers, **rules)
        assert tree.proved == prove
        assert tree.figures.total == least if prove else tree.figures.total >= least


@pytest.mark.parametrize(("seed", "hard", "max_guesses"), [(1, False, 4), (2, True, 4), (3, True, 5)])
def test_a_proof_matches_brute_force_with_several_blocks_of_guesses(seed, hard, max_guesses):
    words = random_words(seed, 90, 3, "abcdefghijkl")
    rules = {"hard": hard, "max_guesses": max_guesses, "openers": words[-1:]}
    tree = find_tree(lexicon_of(words, words[:22]), prove=True, width=1, **rules)
    assert len(words) > 64
    assert tree.figures.total == fewest_guesses(words, words[:22], **rules)


@pytest.mark.parametrize(
    ("words", "rules", "opener", "total"),
    [
        ("classic", {}, "salet", 7920),
        ("classic", {"hard": True}, "salet", 8122),
        ("nyt", {}, "tarse", 7907),
        ("classic", {"openers": ["parse", "clint"]}, "parse", 8325),
        ("classic", {"openers": ["palet"], "hard": True, "max_guesses": 5}, "palet", 8206),
    ],
)
def test_the_default_shortlist_reaches_the_known_optima(words, rules, opener, total):
    lexicon = load_lexicon(words=words, answers="classic")
    tree = find_tree(lexicon, **rules)
    assert (tree.figures.opener, tree.figures.total, tree.proved) == (opener, total, False)
    assert_is_strategy(tree.games, lexicon.words, lexicon.answers, **rules)


@pytest.mark.parametrize(
    ("opener", "rules", "total"),
    [
        ("salet", {}, 7920),
        ("reast", {}, 7923),
        ("crate", {}, 7926),
        ("salet", {"hard": True}, 8122),
        ("palet", {"hard": True, "max_guesses": 5}, 8206),
    ],
)
def test_proofs_from_a_greedy_start_give_the_known_optima(classic, opener, rules, total):
    tree = find_tree(classic, openers=[opener], prove=True, width=1, **rules)
    assert (tree.figures.total, tree.proved) == (total, True)


def test_a_shortlist_that_fails_is_widened(classic):
    stages = set()
    rules = {"openers": ["palet"], "hard": True, "max_guesses": 5}
    tree = find_tree(classic, width=1, progress=lambda progress: stages.add(progress.stage), **rules)
    assert "widening" in stages
    assert_is_strategy(tree.games, classic.words, classic.answers, **rules)


def test_a_family_needs_probes_which_hard_mode_forbids():
    lexicon = lexicon_of([*ILLS, "fudgy", "kempt", "jambs"], ILLS)
    assert find_tree(lexicon, max_guesses=5).figures.worst <= 5
    with pytest.raises(NoStrategyError, match=r"opens with BILLS .* within 10 guesses in hard mode"):
        find_tree(lexicon, openers=["bills"], hard=True, max_guesses=10)
    assert find_tree(lexicon, openers=["bills"], hard=True, max_guesses=10**12).figures.worst == len(ILLS)


def test_excluded_words_are_neither_guessed_nor_answers():
    tree = find_tree(lexicon_of([*ILLS[:5], "fudgy"], ILLS[:5], excluded=["fudgy", "bills"]))
    assert {word for game in tree.games for word in game} == set(ILLS[1:5])


def test_a_list_without_answers_has_every_word_for_one():
    words = ["qxz", "xzq", "zqx"]
    assert [game[-1] for game in find_tree(lexicon_of(words, ()), width=10**30).games] == words


def test_neither_the_threads_nor_a_forgetful_memo_change_the_tree(classic, monkeypatch):
    def search(cores, slots):
        monkeypatch.setattr(_crew, "_cores", lambda: cores)
        monkeypatch.setattr(_crew, "_MOST_MEMO_SLOTS", slots)
        return find_tree(classic, openers=["crane"], hard=True, width=40)

    assert search(1, 1 << 20) == search(5, 16)


def test_an_interruption_carries_the_best_tree_so_far(classic):
    totals = []

    def interrupt(progress):
        if progress.best_total:
            totals.append(progress.best_total)
            raise KeyboardInterrupt

    with pytest.raises(SearchInterrupted) as caught:
        find_tree(classic, prove=True, progress=interrupt)
    tree = caught.value.tree
    assert not tree.proved
    assert tree.figures.total <= totals[0]
    assert_is_strategy(tree.games, classic.words, classic.answers)


def test_an_early_interruption_has_no_tree(classic):
    def interrupt(_progress):
        raise KeyboardInterrupt

    with pytest.raises(SearchInterrupted) as caught:
        find_tree(classic, progress=interrupt)
    assert caught.value.tree is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"openers": ["zzzzz"]}, "'zzzzz' is not an accepted word"),
        ({"openers": ["FUDGY"]}, "'FUDGY' is excluded"),
        ({"ranking": "coverage"}, "'coverage'; use groups"),
        ({"width": 0}, "width of at least 1"),
        ({"max_guesses": 0}, "allow at least 1"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InvalidInputError, match=message):
        find_tree(lexicon_of([*ILLS, "fudgy"], ILLS, excluded=["fudgy"]), **arguments)


def test_lists_too_large_for_a_table_are_refused():
    words = random_words(0, 70_000, 8, "abcdefghijklmnopqrstuvwxyz")
    with pytest.raises(InvalidInputError, match="too many for a tree"):
        find_tree(lexicon_of(words, words))


def test_the_forecast_goes_by_the_recent_pace():
    forecast = _crew.Forecast()
    assert forecast.seconds_left(0, 0) is None
    assert forecast.seconds_left(10, 0.1) == pytest.approx(90)
    forecast.seconds_left(15, 0.3)
    assert forecast.seconds_left(20, 0.5) == pytest.approx(12.5)
