"""The default policy on one board: search ever wider, until the budget or the widths run out."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from solver.game.patterns import Indices, Weights
from solver.policy.board import Board
from solver.policy.budget import Budget, Effort, OutOfTime
from solver.policy.estimate import Estimator, lowest, narrowed
from solver.policy.search import Search
from solver.policy.turn import UNLIMITED, Turn

_MOST_WORDS_SEARCHED = 2000
_MOST_WORDS_SAMPLED = 3500
_FEWEST_GUESSES = 150
_CELLS_A_SECOND, _MOST_CELLS = 2e6, 3e7
"""How large a table of words by guesses the budget affords."""
_ROOT_WIDTH_AT_ONE_SECOND, _ROOT_TO_INNER_WIDTH, _WIDENING = 30, 4, 3
_APPRAISAL, _APPRAISAL_WIDTH = Effort(0.15), 2
_TIE = 1e-9


def choose(turn: Turn, effort: Effort) -> int:
    """The lexicon row of the best guess."""
    (board,) = turn.boards
    playable = board.words[np.isin(board.words, turn.guesses, kind="table")]
    if len(playable) and (len(board) <= 2 or turn.turns == 1):
        return int(playable[0])
    if len(board) > _MOST_WORDS_SEARCHED:
        return int(shortlist(turn, 1, effort)[0])
    search = Search(board, _affordable(turn, board, effort), turn.lexicon.words, turn.hard)
    return int(search.guesses[_best(search, turn, effort)])


def shortlist(turn: Turn, count: int, effort: Effort = _APPRAISAL) -> Indices:
    """The guesses with the best estimates, best first."""
    board = turn.boards[0].sample(_MOST_WORDS_SAMPLED)
    guesses = _affordable(turn, board, Effort(2 * effort.seconds), count)
    estimator = Estimator(turn.lexicon.length, turn.hard)
    return guesses[lowest(estimator.costs(board, board.table(guesses), turn.turns), count)]


def appraise(turn: Turn, words: Sequence[str]) -> tuple[Weights, Weights]:
    """Each word's cost, and its expected guesses: the same but for the risk of losing."""
    (board,) = turn.boards
    if len(board) <= _MOST_WORDS_SEARCHED:
        search = Search(board, _affordable(turn, board, _APPRAISAL), turn.lexicon.words, turn.hard)
        search.restart(_APPRAISAL_WIDTH, Budget(_APPRAISAL))
        with suppress(OutOfTime):
            both = [[search.cost_of_word(w, board.row(w), t) for t in (turn.turns, UNLIMITED)] for w in words]
            costs, guesses = np.array(both).T / board.weights.sum()
            return costs, guesses
    sample = board.sample(_MOST_WORDS_SAMPLED)
    estimator = Estimator(turn.lexicon.length, turn.hard)
    table = np.array([sample.row(word) for word in words])
    costs, guesses = (
        estimator.costs(sample, table, t) / sample.weights.sum() for t in (turn.turns, UNLIMITED)
    )
    unseen = estimator.guesses_unseen(board, sample)
    return costs + unseen, guesses + unseen


def _affordable(turn: Turn, board: Board, effort: Effort, at_least: int = 0) -> Indices:
    cells = min(effort.seconds * _CELLS_A_SECOND, _MOST_CELLS)
    return narrowed([board], turn.guesses, max(int(cells / len(board)), _FEWEST_GUESSES, at_least))


def _best(search: Search, turn: Turn, effort: Effort) -> int:
    budget = Budget(effort)
    playable = np.flatnonzero(np.isin(search.guesses, turn.guesses, kind="table"))
    estimates = search.estimates(turn.turns)[playable]
    best = int(playable[estimates.argmin()])
    floor = search.floor(search.words, turn.turns)
    with suppress(OutOfTime):
        budget.scan(len(search.words), len(search.guesses))
        for width in _widths(effort):
            search.restart(max(1, width // _ROOT_TO_INNER_WIDTH), budget)
            least = math.inf
            # The last pass's best goes first, so that a pass cut short can only improve on it.
            for guess in dict.fromkeys([best, *playable[lowest(estimates, width)].tolist()]):
                if (cost := search.cost_of(guess, turn.turns, least)) < least - _TIE:
                    best, least = guess, cost
                if least <= floor + _TIE:
                    return best
    return best


def _widths(effort: Effort) -> Iterator[int]:
    widest = _ROOT_WIDTH_AT_ONE_SECOND * math.sqrt(min(effort.seconds, 3600))
    for step in (2, 1, 0):
        yield math.ceil(widest / _WIDENING**step)
