"""The guess for a game that accepts any letters, which need not spell anything."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from solver.game.patterns import Patterns
from solver.words.tables import code_points

_MOST_ANSWERS = 1500
_SEEDS, _LIKELIEST = 2, 20
_TEMPER = 0.6
"""Chances are raised to this power, since losing to a rare name costs more than a further guess."""


def free_guess(answers: Mapping[str, float], turns_left: int) -> str:
    """`answers` has the chance of each, likeliest first."""
    words, chances = list(answers), np.array(list(answers.values()))
    if turns_left == 1 or len(words) <= 2:
        return words[0]
    if len(words) > _MOST_ANSWERS:
        kept = np.unique(chances.cumsum().searchsorted((np.arange(_MOST_ANSWERS) + 0.5) / _MOST_ANSWERS))
        words, chances = [words[row] for row in kept], np.maximum(chances[kept], 1 / _MOST_ANSWERS)
    length, everyone, letters = len(words[0]), np.arange(len(words)), "".join(sorted(set("".join(words))))
    indices = code_points(letters, 1).ravel().searchsorted(code_points("".join(words), length))
    patterns, shares = (
        Patterns(indices.astype(np.uint8), letters),
        chances**_TEMPER / (chances**_TEMPER).sum(),
    )

    @cache
    def worth(guess: str) -> float:
        _, leaders, groups = np.unique(patterns.row(guess, everyone), return_index=True, return_inverse=True)
        if turns_left == 2:  # The last guess will be the likeliest of its group.
            return round(float(chances[leaders].sum()) + answers.get(guess, 0) / 1000, 9)
        sizes = np.bincount(groups, shares)
        return round(float(-sizes @ np.log2(sizes)) + answers.get(guess, 0), 9)

    def improved(guess: str) -> str:
        for place in [*range(length)] * 2:
            guess = max((guess, *(guess[:place] + each + guess[place + 1 :] for each in letters)), key=worth)
        return guess

    return max((*words[:_LIKELIEST], *map(improved, words[:_SEEDS])), key=worth)
