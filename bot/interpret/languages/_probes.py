"""Words whose rejection or acceptance best tells the languages apart."""

from collections import Counter
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from bot.interpret.languages._evidence import Evidence
from bot.interpret.languages._lists import WordList, languages_of, word_list
from bot.interpret.languages._odds import SETTLED, joint_odds
from solver.game.patterns import Indices
from solver.game.position import History
from solver.words.tables import code_points

_COMMONEST = 400
"""How many of each language's words are considered."""
_LEAST_ZIPF = 3.3
_CLEAR_LEAD = 0.7
"""Once a row is played turns are precious, so from these odds on the solver's guess is the better one."""
_REJECTIONS_OF_A_SMALL_LIST = 2
_SAME_ENDING = 0.7
"""A small list may hold only verbs, or only nouns; so what ends like a rejected word is worth less."""
_ENDING = 2
_MERIT_OF_AN_ONLY_TRY = 0.2
_LEAST_WORTH = 0.1
"""In nats, so that words can still be compared where one answer is left."""


def probe(evidence: Evidence) -> str | None:
    """A very common word to try while a rejection has left the language in doubt, else None.

    It fits the rows so far, so it is a sound guess if it is accepted, and is legal in hard mode.
    If the language is settled and the game still rejects every word, it is the likeliest to be accepted.
    """
    if not evidence.rejected or not languages_of(evidence.length):
        return None
    joint = joint_odds(evidence)
    has_rows = any(history.clues for board in evidence.histories for history in board)
    is_settled = joint.sum(axis=1).max() >= (_CLEAR_LEAD if has_rows else SETTLED)
    if is_settled and (has_rows or len(evidence.rejected) < _REJECTIONS_OF_A_SMALL_LIST):
        return None
    board = next(iter(evidence.open_boards), (History(),))
    words, acceptance, worth = _pool(evidence.length, board, evidence.ignored_letters, evidence.given)
    tried, endings = evidence.tried, Counter(word[-_ENDING:] for word in evidence.rejected)
    if tried.issuperset(words):
        return None
    accepted = np.einsum("lkw,lk->lw", acceptance, joint)
    scores = (
        (accepted.sum(axis=0) if is_settled else _information(accepted, joint.sum(axis=1)))
        * np.average(worth, axis=0, weights=accepted)
        * _SAME_ENDING ** np.array([endings[word[-_ENDING:]] for word in words])
    )
    return words[int(np.where([word in tried for word in words], -np.inf, scores).argmax())]


def safest_opener(evidence: Evidence) -> str | None:
    """The first word that the game is likeliest to accept, whatever its language, if that is in doubt."""
    if not languages_of(evidence.length):
        return None
    joint = joint_odds(evidence)
    words, acceptance, worth = _pool(evidence.length, (History(),), evidence.ignored_letters, evidence.given)
    if not words or joint.sum(axis=1).max() >= SETTLED:
        return None
    accepted = np.einsum("lkw,lk->lw", acceptance, joint)
    merit = np.average(worth, axis=0, weights=accepted) ** _MERIT_OF_AN_ONLY_TRY
    return words[int((accepted.sum(axis=0) * merit).argmax())]


@lru_cache(maxsize=1)
def _pool(
    length: int, board: tuple[History, ...], ignored_letters: frozenset[str], given: str
) -> tuple[list[str], NDArray[np.float64], NDArray[np.float64]]:
    """The words to choose from, and in each language their chances of acceptance and their worth."""
    lists = [word_list(lang, length) for lang in languages_of(length)]
    answers = [(each, each.fitting(board, Evidence(ignored_letters=ignored_letters))) for each in lists]
    words = sorted({word for each, rows in answers for word in _common(each, rows, given)})
    worth = [_worth_as_guess(words, each, rows) for each, rows in answers]
    return words, np.array([each.acceptance(words) for each in lists]), np.array(worth)


def _common(words: WordList, rows: Indices, given: str) -> list[str]:
    rows = rows[_is_easy(words)[rows]]
    ranked = rows[np.argsort(-words.lexicon.frequency[rows], kind="stable")]
    spellings = (words.lexicon.words[row] for row in ranked.tolist())
    return [word for word in spellings if word.startswith(given)][:_COMMONEST]


@cache
def _is_easy(words: WordList) -> NDArray[np.bool_]:
    """The very common words, in ASCII if the language is written in Latin letters."""
    lexicon = words.lexicon
    is_ascii = np.array([letter.isascii() for letter in lexicon.alphabet])
    typeable = is_ascii[lexicon.letters].all(axis=1) | ~is_ascii.any()
    return np.asarray(typeable & words.everyday & (lexicon.frequency >= _LEAST_ZIPF))


def _information(accepted: NDArray[np.float64], chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """What each word's reply tells of the language, given the chance of each language and its acceptance."""
    given_language = _entropy(accepted / np.maximum(chances, np.finfo(float).tiny)[:, None])
    return np.asarray(_entropy(accepted.sum(axis=0)) - chances @ given_language)


def _worth_as_guess(guesses: list[str], words: WordList, answers: Indices) -> NDArray[np.float64]:
    """Roughly the information in each guess: what the presence of each of its letters tells."""
    alphabet = words.lexicon.alphabet
    holds = np.zeros((len(answers), len(alphabet)))
    holds[np.arange(len(answers))[:, None], words.lexicon.letters[answers]] = 1
    shares = words.weights[answers] @ holds / max(words.weights[answers].sum(), np.finfo(float).tiny)
    letters = code_points("".join(guesses), words.lexicon.length)
    has_letter = (letters[:, :, None] == code_points(alphabet, len(alphabet))).any(axis=1)
    return np.asarray(_LEAST_WORTH + has_letter @ _entropy(shares))


def _entropy(chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of a yes or a no, in nats."""
    yes = np.clip(chances, np.finfo(float).eps, 1 - np.finfo(float).eps)
    return np.asarray(-yes * np.log(yes) - (1 - yes) * np.log1p(-yes))
