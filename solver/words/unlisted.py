"""The answers of a game that accepts any letters: words, names and jargon, and new spellings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from solver.game.patterns import Indices, Patterns, Weights
from solver.game.position import History
from solver.words.lexicon import Lexicon
from solver.words.prior import marked, prior_of
from solver.words.spellings import LetterModel, sampled_spellings
from solver.words.tables import load_names

_WORDS, _NAMES, _SPELLINGS = 0.4, 0.25, 0.35
"""Judged shares of such games' answers."""
_FIRST_RANK = 300
"""Names are taken to grow rarer by Zipf's law from this rank on."""
_SPELLINGS_DRAWN = 1200
_SMOOTHING = 300
"""Far more than for words, since names come from every language."""


class _Known(NamedTuple):
    lexicon: Lexicon
    """With the names among its words."""
    chances: Weights
    patterns: Patterns
    model: LetterModel
    names: list[str]


def likely_answers(
    lexicon: Lexicon,
    accounts: Sequence[History],
    unwanted: frozenset[str] = frozenset(),
    loans: Iterable[str] = (),
) -> dict[str, float]:
    """The strings that fit a board, likeliest first, with their chances. `loans` count as names."""
    known = _known(lexicon)
    rows = np.unique(np.concatenate([_fitting(known, account) for account in accounts]))
    chances = {known.lexicon.words[row]: float(known.chances[row]) for row in rows.tolist()}
    for loan, chance in zip(loans := list(loans), _by_rank(len(loans)).tolist(), strict=True):
        chances[loan] = max(chances.get(loan, 0), chance)
    for account in accounts:
        for word, chance in sampled_spellings(lexicon, known.model, account, _SPELLINGS_DRAWN).items():
            chances[word] = chances.get(word, 0) + _SPELLINGS * chance
    ranked = sorted(chances.keys() - unwanted - lexicon.excluded, key=lambda word: (-chances[word], word))
    total = sum(chances[word] for word in ranked)
    return {word: chances[word] / total for word in ranked}


def common_names(lexicon: Lexicon, count: int) -> list[str]:
    """Those that a game with a list of words refuses, the commonest first."""
    return _known(lexicon).names[:count]


def _fitting(known: _Known, account: History) -> Indices:
    rows = np.arange(len(known.chances))
    for clue in account.clues:
        rows = known.patterns.fitting(clue, rows, account.scoring)
    return rows


def _by_rank(count: int) -> Weights:
    return np.asarray(_NAMES / 4 / (np.arange(count) + _FIRST_RANK))


@lru_cache(maxsize=2)
def _known(lexicon: Lexicon) -> _Known:
    letters = set(lexicon.alphabet)
    own, english = (load_names(lang, lexicon.length) for lang in (lexicon.lang, "en"))
    names = [
        name for name in dict.fromkeys((*own, *english)) if letters.issuperset(name) and name not in lexicon
    ]
    whole = lexicon.including(names)
    chances, weights = np.zeros(len(whole.words)), prior_of(lexicon).weights
    chances[marked(whole, lexicon.words)] = _WORDS * weights / weights.sum()
    chances[[whole.index[name] for name in names]] = _by_rank(len(names))
    # The rarer names are the most like what no list has.
    examples = replace(whole, words=tuple(names[len(names) // 5 :]) or whole.words)
    return _Known(
        whole, chances, Patterns(whole.letters, whole.alphabet), LetterModel(examples, _SMOOTHING), names
    )
