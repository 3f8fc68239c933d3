"""Each fast path, held to the plain rules."""

import math
import string

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.game.patterns import encode
from solver.game.rules import Clue, obeys_hard_mode, score
from solver.search._layout import GUESS_BITS, IMPOSSIBLE, MOST_WORDS, PLACES_A_BYTE
from solver.search._machine import load_machine
from solver.search._posing import Rules, pose
from solver.search._worker import Node, Worker
from tests.solver.search.reference import lexicon_of, parts_of, random_words

IDEOGRAPHS = "".join(map(chr, range(0x4E00, 0x4E00 + 600)))


def prepared(words, answers, hard=False, ranking="groups"):
    problem = pose(lexicon_of(words, answers), Rules(hard=hard), ranking)
    worker = Worker(load_machine(lambda: None), problem, np.zeros(1, np.uint8))
    worker.fill(range(problem.answers))
    return problem, worker


def everyone(problem):
    return Node((), np.arange(problem.answers, dtype=np.int32))


def listed(problem, worker, node, width=MOST_WORDS, budget=IMPOSSIBLE):
    """The shortlist as a dict from word to lower bound."""
    entries = worker.shortlist(node, width, budget).tolist()
    return {problem.words[entry & MOST_WORDS]: entry >> GUESS_BITS for entry in entries}


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.integers(1, 17), st.sampled_from(["ab", "abcd", "żółwiątko", IDEOGRAPHS]))
def test_the_pattern_table_is_the_scoring_rule(seed, length, alphabet):
    words = random_words(seed, 150, length, alphabet)
    problem, _ = prepared(words, words[:6])
    table = problem.shared["table"].reshape(problem.answers, problem.planes, -1)
    for answer, planes in zip(problem.words, table, strict=False):
        feedback = [score(guess, answer) for guess in problem.words]
        for plane, first in enumerate(range(0, length, PLACES_A_BYTE)):
            expected = [encode(marks[first : first + PLACES_A_BYTE]) for marks in feedback]
            assert planes[plane, : len(feedback)].tolist() == expected


@pytest.mark.parametrize("length", [4, 7, 12])
@pytest.mark.parametrize("answers", [9, 140, 270])
def test_every_way_of_scanning_gives_the_counting_bound(length, answers):
    words = random_words(length, 400, length, string.ascii_lowercase[:14])
    problem, worker = prepared(words, words[:answers])
    if length > 10:
        worker.renumber(range(len(words)))
    bounds = listed(problem, worker, everyone(problem))
    for guess in words[::9]:
        groups = len(parts_of(guess, words[:answers]))
        expected = 3 * answers - groups - (guess in words[:answers])
        assert bounds.get(guess) == (expected if groups > 1 else None)
    budget = min(bounds.values()) + 2
    promising = {guess: bound for guess, bound in bounds.items() if bound < budget}
    assert listed(problem, worker, everyone(problem), budget=budget) == promising


@pytest.mark.parametrize(
    ("ranking", "measure"),
    [
        ("groups", lambda sizes, wins: -len(sizes) - wins),
        ("entropy", lambda sizes, _: sum(size * math.log2(size) for size in sizes)),
        ("minimax", lambda sizes, _: max(sizes)),
        ("squares", lambda sizes, wins: sum(size**2 for size in sizes) - wins),
    ],
)
def test_a_shortlist_holds_the_best_by_its_ranking(ranking, measure):
    words = random_words(7, 200, 4, "abcdefghij")
    problem, worker = prepared(words, words[:40], ranking=ranking)
    merits = {
        guess: measure([len(part) for part in parts_of(guess, words[:40]).values()], guess in words[:40])
        for guess in words
    }
    shortlist = listed(problem, worker, everyone(problem), width=10)
    assert [merits[guess] for guess in shortlist] == pytest.approx(sorted(merits.values())[:10], abs=0.1)


@pytest.mark.parametrize("seed", range(5))
def test_hard_mode_allows_exactly_the_legal_guesses(seed):
    words = random_words(seed, 200, 5, "abcd")
    problem, worker = prepared(words, words, hard=True)
    for feedback, part in parts_of(words[0], words).items():
        members = np.array(sorted(map(problem.words.index, part)), np.int32)
        useful = (guess for guess in words if len(parts_of(guess, part)) > 1 or guess in part)
        legal = {guess for guess in useful if obeys_hard_mode(guess, [Clue(words[0], feedback)])}
        if len(part) > 1:
            assert set(listed(problem, worker, Node((problem.words.index(words[0]),), members))) == legal
