"""The odds of each language, and of each kind of list in it, by Bayes's rule."""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from bot.interpret.languages._evidence import Evidence
from bot.interpret.languages._lists import UNLISTED_ACCEPTED, kind_shares, languages_of, word_list
from bot.interpret.languages._signs import weights_from_signs
from solver.game.alphabets import alphabet_of, plain

SETTLED: Final = 0.9
"""From these odds on, the likeliest language is taken for the game's."""
_UNLISTED_ANSWER = 0.003
"""The weight of the words that fit a board and that we do not list, against 1 for an everyday word."""
# For a word with a letter that the language lacks, which its games mostly ignore.
_FOREIGN_WORD_TAKEN = 0.05


def odds(evidence: Evidence) -> dict[str, float]:
    """The chance of each language that has a list of this length, likeliest first. None is ever ruled out."""
    chances = joint_odds(evidence).sum(axis=1).tolist()
    return dict(sorted(zip(languages_of(evidence.length), chances, strict=True), key=lambda pair: -pair[1]))


@lru_cache(maxsize=8)
def joint_odds(evidence: Evidence) -> NDArray[np.float64]:
    """The chance of each of `languages_of` (rows) with each kind of list (columns)."""
    languages = languages_of(evidence.length)
    if not languages:
        return np.zeros((0, 0))
    signs = weights_from_signs(evidence, languages)
    logs = np.log([signs[lang] * kind_shares(lang) for lang in languages])
    if evidence.tried:
        if max(signs, key=signs.__getitem__) == "en" and _is_as_in_english(evidence):
            # The usual game needs no other list: take it that they lack its words, and fit its rows as well.
            unlisted = np.log(UNLISTED_ACCEPTED) * len(evidence.accepted)
            logs += [_replies(lang, evidence) if lang == "en" else unlisted for lang in languages]
        else:
            logs += [_replies(lang, evidence) + _rows(lang, evidence) for lang in languages]
        logs += [[_letters(lang, evidence)] for lang in languages]
    chances = np.exp(logs - logs.max())
    return np.asarray(chances / chances.sum())


def _is_as_in_english(evidence: Evidence) -> bool:
    if evidence.rejected:
        return False
    words = word_list("en", evidence.length)
    return all(word in words.lexicon for word in evidence.tried) and all(
        words.everyday[words.fitting(accounts, evidence)].any() for accounts in evidence.histories
    )


def _replies(lang: str, evidence: Evidence) -> NDArray[np.float64]:
    """The log chance of the acceptances and the rejections, for each kind of list."""
    words = word_list(lang, evidence.length)
    accepted = words.acceptance(sorted(set(evidence.accepted)))
    rejected = words.acceptance(sorted(set(evidence.rejected) - set(evidence.accepted)))
    return np.asarray(np.log(accepted).sum(axis=1) + np.log1p(-rejected).sum(axis=1))


def _rows(lang: str, evidence: Evidence) -> float:
    """The log chance that answers in this language fit the boards."""
    words = word_list(lang, evidence.length)
    fitting = [words.weights[words.fitting(accounts, evidence)].sum() for accounts in evidence.histories]
    return float(np.log((np.array(fitting) + _UNLISTED_ANSWER) / words.weights.sum()).sum())


def _letters(lang: str, evidence: Evidence) -> float:
    """The log chance that a game in this language let those letters be typed at all."""
    letters = set(alphabet_of(lang))
    accepted, rejected = (
        sum(not letters.issuperset(plain(word, lang)) for word in words)
        for words in (evidence.accepted, evidence.rejected)
    )
    return float((accepted + bool(rejected)) * np.log(_FOREIGN_WORD_TAKEN))
