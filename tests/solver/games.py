"""Seeded positions such as people reach."""

import random

from solver import Clue, History, Position, score


def positions(advisor, seed, count, *, most_words=None):
    """Each with its answer. Some are in hard mode, and some near the last turn."""
    generator, answers = random.Random(seed), sorted(advisor.lexicon.answers)
    while count:
        answer = generator.choice(answers if generator.random() < 0.8 else advisor.lexicon.words)
        clues = tuple(Clue(w, score(w, answer)) for w in generator.sample(answers, generator.randint(1, 3)))
        history = History(clues)
        if not history.is_won and len(advisor.candidates(history).words) <= (most_words or 10**6):
            count -= 1
            turns_left = generator.choice([None, None, 1, 2, 3])
            yield Position.after(*clues, hard=generator.random() < 0.3, turns_left=turns_left), answer
