"""Slow, plain versions of what the search does, written from the rules alone."""

import math
import random
import tempfile
from collections import defaultdict
from functools import cache, reduce
from pathlib import Path

from hypothesis import strategies as st

from solver.game.rules import Clue, obeys_hard_mode, score
from solver.words.lexicon import load_lexicon


def lexicon_of(words, answers, excluded=()):
    with tempfile.TemporaryDirectory() as folder:
        paths = {}
        for name, listed in {"words": words, "answers": answers, "exclude": excluded}.items():
            if listed:
                paths[name] = Path(folder, name)
                paths[name].write_text("\n".join(listed), "utf-8")
        return load_lexicon(length=len(words[0]), **paths)


def random_words(seed, count, length, alphabet):
    """Up to `count` words. Many differ from an earlier one by a letter, since those make a search hard."""
    chance = random.Random(seed)
    words = []
    for _ in range(count):
        letters = chance.choices(alphabet, k=length)
        if words and chance.random() < 0.6:
            place = chance.choice([0, chance.randrange(length)])
            letters = [letters[at] if at == place else old for at, old in enumerate(chance.choice(words))]
        words.append("".join(letters))
    words = sorted(set(words))
    chance.shuffle(words)
    return words


@st.composite
def puzzles(draw):
    alphabet = draw(st.sampled_from(["abcdefgh", "abcde", "abc", "ąćęłńóśź", "абвгдежзиклмн"]))
    length = draw(st.sampled_from([3, 2, 4, 1, 5, 6, 11]))
    words = random_words(draw(st.integers(0, 10**6)), draw(st.sampled_from([18, 12, 6, 1])), length, alphabet)
    rules = {
        "hard": draw(st.booleans()),
        "max_guesses": draw(st.sampled_from([4, 3, 6, 3, 2, 1])),
        "openers": draw(st.just([]) | st.lists(st.sampled_from(words), max_size=3)),
    }
    return words, words[: draw(st.sampled_from([12, 9, 5, 2]))], rules


def parts_of(guess, answers):
    parts = defaultdict(list)
    for answer in answers:
        parts[score(guess, answer)].append(answer)
    return parts


def fewest_guesses(words, answers, hard=False, max_guesses=6, openers=(), clues=()):
    """The least total of whole games by trying everything, or infinity. The answers fit the clues."""

    @cache
    def least(left, legal, turns, fixed):
        if turns == 0:
            return math.inf
        if fixed and fixed[0] in legal:
            return after(fixed[0], left, legal, turns, fixed[1:])
        return min(after(guess, left, legal, turns, ()) for guess in legal)

    def after(guess, left, legal, turns, fixed):
        total = len(left)
        for feedback, part in parts_of(guess, left).items():
            if part != [guess]:
                total += least(tuple(part), still_legal(legal, Clue(guess, feedback)), turns - 1, fixed)
        return total

    @cache
    def still_legal(legal, clue):
        return tuple(word for word in legal if obeys_hard_mode(word, [clue])) if hard else legal

    legal, turns = reduce(still_legal, clues, tuple(words)), max(max_guesses - len(clues), 0)
    return len(clues) * len(answers) + least(tuple(answers), legal, turns, tuple(openers))


def assert_is_strategy(games, words, answers, hard=False, max_guesses=6, openers=()):
    assert [game[-1] for game in games] == sorted(answers)
    accepted, chosen = set(words), {}
    for game in games:
        assert len(game) <= max_guesses
        assert accepted.issuperset(game)
        assert game[-1] not in game[:-1]
        clues, fixed = (), list(openers)
        for guess in game:
            assert chosen.setdefault(clues, guess) == guess, "the strategy peeks at the answer"
            assert not hard or obeys_hard_mode(guess, clues)
            if fixed and (not hard or obeys_hard_mode(fixed[0], clues)):
                assert guess == fixed.pop(0)
            else:
                fixed = []
            clues += (Clue(guess, score(guess, game[-1])),)
