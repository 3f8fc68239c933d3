import math
from collections import Counter

import pytest

from solver.advice.advisor import Advisor
from solver.advice.evaluate import play_all
from solver.game.position import Position
from solver.game.rules import Clue, obeys_hard_mode, score
from solver.policy.strategies import LOWER_IS_BETTER, NAMES
from solver.words.lexicon import load_lexicon

ANSWERS = ["added", "dread", "geese", "those", "shore", "store", "stare", "eerie", "trade"]
WORDS = [*ANSWERS, "soare", "fudgy", "seeds"]


def sizes(guess):
    return Counter(score(guess, answer) for answer in ANSWERS).values()


def frequency(guess):
    counts = Counter("".join(ANSWERS))
    others = [counts[letter] for letter in "abcdefghijklmnopqrstuvwxyz"]
    return sum(1 + sum(other < counts[letter] for other in others) for letter in set(guess))


def positional(guess):
    return sum(
        "".join(ANSWERS).count(letter)
        * sum(answer[guess.index(letter)] == letter for answer in ANSWERS)
        / len(ANSWERS)
        for letter in set(guess)
    )


DEFINITIONS = {
    "entropy": lambda guess: -sum(n / len(ANSWERS) * math.log2(n / len(ANSWERS)) for n in sizes(guess)),
    "groups": lambda guess: len(sizes(guess)),
    "minimax": lambda guess: max(sizes(guess)),
    "squares": lambda guess: sum(n * n for n in sizes(guess)),
    "frequency": frequency,
    "coverage": lambda guess: sum(map("".join(WORDS).count, guess)) * len(set(guess)),
    "positional": positional,
}


@pytest.fixture
def small(word_file):
    return load_lexicon(words=word_file(WORDS), answers=word_file(ANSWERS))


@pytest.mark.parametrize("name", DEFINITIONS)
def test_each_strategy_scores_and_ranks_by_its_definition(small, name):
    top = Advisor(small, name).advise(Position(), len(WORDS)).top
    assert {choice.word: choice.score for choice in top} == pytest.approx(
        {w: DEFINITIONS[name](w) for w in WORDS}
    )
    scores = [round(choice.score, 6) for choice in top]
    assert scores == sorted(scores, reverse=name not in LOWER_IS_BETTER)


def test_positional_on_the_classic_lists(classic):
    top = Advisor(classic, "positional").advise(Position(), 5).top
    assert [choice.word for choice in top] == ["soare", "saine", "slane", "saice", "slate"]


def test_positional_leaves_out_the_fixed_places(small):
    position = Position.after(Clue("spire", "GBBGG"))
    (store,) = Advisor(small, "positional").grade(position, ["store"])
    assert store.score == pytest.approx(2 * 2 / 3 + 2 * 2 / 3)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("hard", [False, True])
def test_each_strategy_finds_every_word_even_those_not_among_the_answers(small, name, hard):
    games = list(play_all(Advisor(small, name), [(word,) for word in WORDS], hard))
    assert sorted(game.guesses[-1] for game in games) == sorted(WORDS)
    for (answer,), guesses in games if hard else ():
        clues = [Clue(guess, score(guess, answer)) for guess in guesses]
        assert all(obeys_hard_mode(guess, clues[:turn]) for turn, guess in enumerate(guesses))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("hard", [False, True])
def test_each_strategy_finishes_several_boards(small, name, hard):
    deals = [("added", "fudgy", "store"), ("seeds", "geese", "eerie")]
    games = list(play_all(Advisor(small, name), deals, hard))
    assert {game.answers for game in games if set(game.answers) <= set(game.guesses)} == set(deals)
