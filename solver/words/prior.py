"""How likely each accepted word is to be the answer, before any clue."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray

from solver.game.patterns import Weights
from solver.words.lexicon import Lexicon, Trait
from solver.words.tables import FOLDER, UNLISTED

_NEW_ANSWERS = 0.08
"""The share of the real game's recent answers that are not on the classic list."""
# The weight that all other words share, as a fraction of the everyday words' weight, and the least that
# one word gets. The classic answers are the real game's own list; any other everyday list is our guess.
_BEYOND_CLASSIC = (_NEW_ANSWERS / (1 - _NEW_ANSWERS), 2e-4)
_BEYOND_EVERYDAY = (0.2, 3e-3)
_HEAVIEST_OUTSIDER = 0.8
_REPEAT_WEIGHT = 0.08
_PLAUSIBLE = 0.2  # Against the likeliest word.
_LEAST_KNOWN = 1 / 3

ODDS_PATH: Final = FOLDER / "prior.json"
"""The log odds that each kind of evidence adds, as scripts/fit_prior.py fits them."""
_FAMILIAR_ZIPF = 3.5
"""Everyone knows a word this frequent, so being commoner still makes it no likelier."""
_RARITY_RANGE = (35, 80)
"""The sizes of a small spelling checker's dictionary and of a word game's."""
_TRAITS = (Trait.WORD_GAME, Trait.NAME, Trait.INFLECTED, Trait.PAST, Trait.PLURAL)
_FOREIGN_ODDS = {"base": -5.0, "inflected": -2.0}
"""Judged, for want of answer lists: games in other languages draw on rarer words, inflected ones too."""


@dataclass(frozen=True, eq=False)
class Prior:
    """Arrays with a row for each word of a lexicon."""

    weights: Weights
    """1 for a plausible answer, and less, but never 0, for the rest."""
    likely: NDArray[np.bool_]
    """The plausible answers."""
    listed: NDArray[np.bool_]
    """The words to play for while any of them fits: the given answers, else all."""


def prior_of(lexicon: Lexicon) -> Prior:
    if lexicon.chances:
        return _given_prior(lexicon)
    answers, past = marked(lexicon, plausible_answers(lexicon)), marked(lexicon, lexicon.past)
    everything = np.ones(len(lexicon.words), bool)
    weights = np.where(answers, 1.0, _outsider_weights(lexicon, answers))
    weights[past] *= _REPEAT_WEIGHT
    # Rounded so that ties, and so guesses, do not hang on a platform's last digit.
    return Prior(weights.round(6), answers & ~past, answers if lexicon.answers_given else everything)


def _given_prior(lexicon: Lexicon) -> Prior:
    weights = np.zeros(len(lexicon.words))
    weights[[lexicon.index[word] for word in lexicon.chances]] = list(lexicon.chances.values())
    shares = (weights / weights.max()).round(6)
    return Prior(np.maximum(shares, 1e-6), shares >= _PLAUSIBLE, weights > 0)


def plausible_answers(lexicon: Lexicon) -> Collection[str]:
    """The lexicon's answers; or all its words, if it is a user's list that too little is known about."""
    known = (lexicon.frequency > 0) | (lexicon.rarity < UNLISTED) | (lexicon.traits != 0)
    if lexicon.answers_given or (lexicon.answers and known.mean() >= _LEAST_KNOWN):
        return lexicon.answers
    return lexicon.words


def marked(lexicon: Lexicon, words: Collection[str]) -> NDArray[np.bool_]:
    """Which of the lexicon's words are among `words`."""
    mask = np.zeros(len(lexicon.words), bool)
    mask[[lexicon.index[word] for word in words if word in lexicon.index]] = True
    return mask


def _outsider_weights(lexicon: Lexicon, answers: NDArray[np.bool_]) -> Weights:
    resemblance = 1 / (1 + np.exp(-_log_odds(lexicon)))
    is_classic = lexicon.answers_given or lexicon.has(Trait.CLASSIC)[answers].all()
    share, least = _BEYOND_CLASSIC if is_classic else _BEYOND_EVERYDAY
    # Outsiders never compete with given answers, so then they have no share to fill.
    if not lexicon.answers_given and not answers.all():
        resemblance *= share * answers.sum() / resemblance[~answers].sum()
    return np.asarray(np.minimum(least + resemblance, _HEAVIEST_OUTSIDER))


def evidence(lexicon: Lexicon) -> dict[str, Weights]:
    """What is known about each word, as numbers."""
    return {
        "base": np.ones(len(lexicon.words)),
        "frequency": np.minimum(lexicon.frequency.astype(float), _FAMILIAR_ZIPF),
        "rarity": np.clip(lexicon.rarity.astype(float), *_RARITY_RANGE) - _RARITY_RANGE[0],
    } | {str(trait.name).lower(): lexicon.has(trait).astype(float) for trait in _TRAITS}


def _log_odds(lexicon: Lexicon) -> Weights:
    odds, columns = json.loads(ODDS_PATH.read_bytes()), evidence(lexicon)
    # Other languages have frequencies and word forms, but no graded dictionaries.
    if (lexicon.rarity == UNLISTED).all():
        odds = _FOREIGN_ODDS | {"frequency": odds["frequency"]}
    return np.asarray(sum(value * columns[name] for name, value in odds.items()))
