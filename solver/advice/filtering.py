"""Words that pass letter filters, ranked by the positional strategy."""

from collections.abc import Container
from typing import NamedTuple

import numpy as np

from solver.game.constraints import Constraints
from solver.policy.strategies import positional
from solver.words.lexicon import Lexicon


class Match(NamedTuple):
    word: str
    score: float
    answer: bool
    """Whether the word is one of the lexicon's answers. Where it names none, every word is."""


def filter_words(
    lexicon: Lexicon, constraints: Constraints, only: Container[str] | None = None
) -> list[Match]:
    """The words that meet the constraints and are in `only`, best first.

    Scores come from the answers that meet the constraints or, if none does, from all the words that do.
    """
    words = [word for word in constraints.select(lexicon.words) if word not in lexicon.excluded]
    if not words:
        return []
    letters = lexicon.letters[[lexicon.index[word] for word in words]]
    is_answer = np.array([not lexicon.answers or word in lexicon.answers for word in words])
    fixed = {position - 1 for _, position in constraints.fixed}
    scores = positional(
        letters, letters[is_answer] if is_answer.any() else letters, len(lexicon.alphabet), fixed
    )
    ranked = np.lexsort((~is_answer, -scores)).tolist()
    matches = (Match(words[row], float(scores[row]), bool(is_answer[row])) for row in ranked)
    return [match for match in matches if only is None or match.word in only]
