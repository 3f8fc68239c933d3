"""Play by one of the greedy strategies. With several boards, a guess's scores add up."""

from collections.abc import Callable, Sequence

import numpy as np

from solver.game.patterns import Codes, Indices, Weights
from solver.policy import strategies
from solver.policy.board import Board, chunks, groups_of
from solver.policy.estimate import lowest, narrowed
from solver.policy.strategies import BY_GROUPS, LOWER_IS_BETTER, Groups, Letters
from solver.policy.turn import Turn

# Every bundled English list of five letters fits these limits; beyond them a sample stands in.
_MOST_ANSWERS, _MOST_CELLS = 3500, 36_000_000
_GUESSES_AT_ONCE = 16_384


def shortlist(strategy: str, turn: Turn, count: int) -> Indices:
    """The best guesses, best first. A tie goes to a possible answer, and then to the commoner word."""
    answers = [_answers(board) for board in turn.boards]
    if strategy in BY_GROUPS:
        guesses = narrowed(answers, turn.guesses, max(_MOST_CELLS // sum(map(len, answers)), count))
        scores = sum(split_scores(BY_GROUPS[strategy], board, guesses) for board in answers)
    else:
        fitting = np.concatenate([board.words for board in turn.fitting])
        pools = (pool[np.isin(pool, fitting, kind="table")] for pool in (turn.guesses, turn.playable))
        guesses = next(pool for pool in pools if len(pool))
        scores = _letter_scores(strategy, turn, turn.lexicon.letters[guesses])
    costs = np.round(scores, 9) * (1 if strategy in LOWER_IS_BETTER else -1)
    # No score sees that an answer which is all but known should simply be played.
    costs[np.isin(guesses, [board.words[0] for board in answers if len(board) == 1])] = -np.inf
    possible = np.isin(guesses, np.concatenate([board.words for board in answers]), kind="table")
    order = np.argsort(~possible, kind="stable")
    return guesses[order[lowest(costs[order], count)]]


def scores_of(strategy: str, turn: Turn, words: Sequence[str]) -> Weights:
    """The strategy's measure of any words."""
    if strategy in BY_GROUPS:
        tables = (np.array([_answers(board).row(word) for word in words]) for board in turn.boards)
        return np.asarray(sum(_table_scores(BY_GROUPS[strategy], table) for table in tables))
    # One more index stands for any letter outside the alphabet.
    alphabet = turn.lexicon.alphabet
    letters = np.array([[alphabet.find(letter) % (len(alphabet) + 1) for letter in word] for word in words])
    return _letter_scores(strategy, turn, letters)


def _answers(board: Board) -> Board:
    return board.leaders().sample(_MOST_ANSWERS)


def split_scores(strategy: Callable[[Groups], Weights], answers: Board, guesses: Indices) -> Weights:
    """Each guess's score, by the groups that it makes."""
    batches = np.split(guesses, range(_GUESSES_AT_ONCE, len(guesses), _GUESSES_AT_ONCE))
    return np.concatenate([_table_scores(strategy, answers.table(batch)) for batch in batches])


def _table_scores(strategy: Callable[[Groups], Weights], table: Codes) -> Weights:
    return np.concatenate([strategy(groups_of(chunk)) for chunk in chunks(table)])


def _letter_scores(strategy: str, turn: Turn, guesses: Letters) -> Weights:
    letters, size = turn.lexicon.letters, max(len(turn.lexicon.alphabet), int(guesses.max()) + 1)
    if strategy == "coverage":
        return strategies.coverage(guesses, letters, size)
    scores = np.zeros(len(guesses))
    for board, greens in zip(turn.boards, turn.greens, strict=True):
        answers = letters[_answers(board).words]
        if strategy == "frequency":
            scores += strategies.frequency(guesses, answers, size)
        else:
            scores += strategies.positional(guesses, answers, size, greens)
    return scores
