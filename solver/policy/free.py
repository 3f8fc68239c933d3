"""The guess for a game that accepts any letters, which need not spell anything."""

from collections.abc import Container, Mapping, Sequence
from functools import cache

import numpy as np

from solver.game.patterns import Patterns
from solver.words.tables import code_points

_MOST_ANSWERS = 1500
_SEEDS, _LIKELIEST = 3, 20
_TOLD_APART = (0.1, 8, 40)
"""With two, three, or more turns left: the rank in its group at which an answer is as often lost as found."""
_HASTE = 0.01  # What a win on this turn is worth, beside a win at all.


def free_guess(
    answers: Mapping[str, float], turns_left: int, unwanted: Container[str] = (), among: Sequence[str] = ()
) -> str:
    """`answers` has the chance of each, likeliest first. While turns remain, `among` limits the guess."""
    words, chances = list(answers), np.array(list(answers.values()))
    if turns_left <= 1 or len(words) <= 2:
        return words[0]
    if len(words) > _MOST_ANSWERS:
        kept = np.unique(chances.cumsum().searchsorted((np.arange(_MOST_ANSWERS) + 0.5) / _MOST_ANSWERS))
        words, chances = [words[row] for row in kept], np.maximum(chances[kept], 1 / _MOST_ANSWERS)
    length, everyone, letters = len(words[0]), np.arange(len(words)), "".join(sorted(set("".join(words))))
    indices = code_points(letters, 1).ravel().searchsorted(code_points("".join(words), length))
    patterns = Patterns(indices.astype(np.uint8), letters)
    found = 1 / (1 + everyone / _TOLD_APART[min(max(turns_left - 2, 0), len(_TOLD_APART) - 1)])

    @cache
    def worth(guess: str) -> float:
        """Roughly the chance of winning in the end."""
        if guess in unwanted:
            return -1
        groups = patterns.row(guess, everyone)
        order = groups.argsort(kind="stable")
        ranks = everyone - groups[order].searchsorted(groups[order])
        return round(float(chances[order] @ found[ranks]) + _HASTE * answers.get(guess, 0), 9)

    def improved(guess: str) -> str:
        for place in [*range(length)] * 2:
            guess = max((guess, *(guess[:place] + each + guess[place + 1 :] for each in letters)), key=worth)
        return guess

    return max(among or (*words[:_LIKELIEST], *map(improved, words[:_SEEDS])), key=worth)
