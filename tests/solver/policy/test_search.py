"""The vectorised estimates and the pruned search, each held to a plain version of itself."""

import math
from collections import Counter, defaultdict
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.game.patterns import Patterns
from solver.game.rules import Clue, obeys_hard_mode, score
from solver.policy import budget, cascade
from solver.policy.board import Board, groups_of
from solver.policy.budget import Budget, Effort, OutOfTime
from solver.policy.estimate import Estimator, lowest
from solver.policy.hard import demands_of, meeting
from solver.policy.search import Search

ALPHABET = "abcde"
words_of_three = st.text(ALPHABET, min_size=3, max_size=3)


def board_of(words, weights):
    """The first words are the candidates, one for each weight."""
    patterns = Patterns(np.array([[ALPHABET.index(c) for c in word] for word in words], np.uint8), ALPHABET)
    count = len(weights)
    return Board(patterns, np.arange(count), np.array(weights, float), np.zeros(count, np.uint8))


def random_words(count, length):
    return list(dict.fromkeys(map("".join, np.random.default_rng(1).choice(list(ALPHABET), (count, length)))))


def cheapest(words, weights, stakes, turns, hard):
    """The least cost by trying everything. A lost word takes one guess more, or two if not the heaviest."""

    @cache
    def cost(left, turns, clues):
        if turns == 0:
            return sum(2 * weights[word] + stakes[word] for word in left) - weights[left[0]]
        if turns == 1:
            return after(left[0], left, turns, clues)
        legal = (guess for guess in words if not hard or obeys_hard_mode(guess, clues))
        return min(after(guess, left, turns, clues) for guess in legal)

    def after(guess, left, turns, clues):
        groups = defaultdict(list)
        for word in left:
            if word != guess:
                groups[Clue(guess, score(guess, word))].append(word)
        onward = (
            cost(tuple(group), turns - 1, (*clues, clue) if hard else ()) for clue, group in groups.items()
        )
        return sum(weights[word] for word in left) + sum(onward)

    return cost(tuple(weights), turns, ())


@given(
    words=st.lists(words_of_three, min_size=9, max_size=9, unique=True),
    weights=st.lists(st.sampled_from([1, 0.5, 0.25]), min_size=3, max_size=8),
    turns=st.integers(2, 4),
    hard=st.booleans(),
)
def test_a_full_width_search_matches_brute_force(words, weights, turns, hard):
    board = board_of(words, sorted(weights, reverse=True))
    search = Search(board, np.arange(len(words)), words, hard)
    search.restart(len(words), Budget(Effort(math.inf)))
    least = math.inf
    for guess in range(len(words)):
        least = min(least, search.cost_of(guess, turns, least))
    weights, stakes = (
        dict(zip(words, values, strict=False)) for values in (board.weights, board.stakes(hard))
    )
    assert least == pytest.approx(cheapest(words, weights, stakes, turns, hard))


@pytest.mark.parametrize(("count", "length"), [(20, 3), (220, 5), (220, 11)])
@pytest.mark.parametrize("turns", [1, 3])
def test_estimates_price_each_word_by_its_rank_in_its_group(count, length, turns):
    words = random_words(count, length)
    board = board_of(words, np.linspace(1, 0.01, len(words)))
    estimator, ranks = Estimator(length, hard=False), np.arange(len(words))
    guesses, risks = estimator.guesses_by_rank(ranks), estimator.risk_by_rank(ranks, turns - 1)
    expected = []
    for guess in words[:4]:
        seen, cost = Counter(), 0
        for word, weight, stake in zip(words, board.weights, board.stakes(hard=False), strict=True):
            rank = seen[score(guess, word)]
            seen[score(guess, word)] += 1
            cost += weight if word == guess else weight * (1 + guesses[rank]) + stake * risks[rank]
        expected.append(cost)
    assert estimator.costs(board, board.table(np.arange(4)), turns) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize(("count", "length"), [(8, 3), (60, 5), (300, 5), (60, 7)])
@pytest.mark.parametrize("hard", [False, True])
def test_an_estimate_is_the_same_among_few_guesses_or_many(count, length, hard):
    words = random_words(count, length)
    board = board_of(words, np.linspace(2, 0.01, len(words)).clip(max=1))
    estimator, table = Estimator(length, hard), board.table(np.arange(800) % len(words))
    assert estimator.costs(board, table, 3)[:8] == pytest.approx(
        estimator.costs(board, table[:8], 3), rel=1e-4
    )


def test_a_cascade_credits_the_answer_that_unlocks_another_board():
    words = ["aab", "aac", "ddb", "ddc", "dde", "bca"]
    everything = board_of(words, [1] * len(words))
    boards = [everything.only(np.array(places)) for places in ([0, 1], [2, 3, 4])]
    # If AAB misses, AAC follows for free and settles the other board. If it wins, two words may remain.
    candidate, probe = cascade.wastes(boards, np.array([0, 5]), Estimator(3, hard=False))
    assert (candidate, probe) == pytest.approx((1 / 2 + 1 / 2 * 2 / 3 * 1 / 2, 1))


def test_groups_are_counted_for_each_guess_apart():
    split = groups_of(np.array([[4, 1, 4], [4, 4, 4], [4, 9, 0]], np.uint8))
    assert (split.sizes.tolist(), split.firsts.tolist()) == ([1, 2, 3, 1, 1, 1], [0, 2, 3])


@given(words=st.lists(words_of_three, min_size=4, max_size=20))
def test_hard_mode_follows_the_plain_rule(words):
    clues = [Clue(guess, score(guess, words[0])) for guess in words[1:3]]
    legal = meeting(demands_of(*clues), board_of(words, [1]).patterns, np.arange(len(words)))
    assert legal.tolist() == [obeys_hard_mode(word, clues) for word in words]


@pytest.mark.parametrize("weights", [[1] * 300, [1] * 20 + [0.01] * 280])
def test_a_sample_keeps_the_weight_and_spans_the_list(weights):
    board = board_of(random_words(400, 6), weights)
    sample = board.sample(50)
    assert len(sample) == 50
    assert sample.weights.sum() == pytest.approx(board.weights.sum())
    assert sample.words[-1] > 280


def test_ties_go_to_the_earliest():
    assert lowest(np.array([2.0, 1, 1, 0, 1]), 3).tolist() == [3, 1, 2]


def test_work_alone_spends_a_budget():
    with pytest.raises(OutOfTime):
        Budget(Effort(0.1)).scan(words=1000, guesses=15_000)


def test_only_a_clocked_budget_minds_a_slow_processor(monkeypatch):
    monkeypatch.setattr(budget.time, "thread_time", lambda: 0)
    clocked, unclocked = Budget(Effort(1, clocked=True)), Budget(Effort(1))
    monkeypatch.setattr(budget.time, "thread_time", lambda: 2)
    unclocked.scan(1, 1)
    with pytest.raises(OutOfTime):
        clocked.scan(1, 1)
