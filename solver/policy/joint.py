"""The default policy on several boards.

A game takes one guess for each board, plus the guesses that solve none: the waste. Boards are best
solved easiest first, and each solving guess tells the later boards something for nothing. So after a
guess the waste is taken as the easiest board's own, plus a fixed fraction of the next one's, plus that
fraction squared of the third's, and so on. Boards are independent, so its mean is a product over them.
On small boards, the best few guesses by that estimate are then played out; see `cascade`.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from solver.game.patterns import Codes, Indices, Weights
from solver.policy import cascade, greedy
from solver.policy.board import Board
from solver.policy.estimate import Estimator, lowest, narrowed
from solver.policy.ranks import ranked
from solver.policy.turn import Turn

_FRACTION = 0.55
_FINALISTS, _LEAST_SHARE = 32, 0.85
_WASTE_STEP, _WASTE_LEVELS = 0.25, 12
_MOST_WORDS_SAMPLED = 2500
_CELLS, _FEWEST_GUESSES, _MOST_GUESSES = 1_000_000, 200, 800


def opener(turn: Turn) -> int:
    """The lexicon row of the guess with the most groups, which in played games beats one board's best."""
    board = turn.boards[0]
    alone = replace(turn, boards=(board,), guesses=narrowed([board], turn.guesses, _MOST_GUESSES))
    return int(greedy.shortlist("groups", alone, 1)[0])


def choose(turn: Turn) -> int:
    """The lexicon row of the best guess."""
    # A known answer has to be played some time, and the sooner the more it tells.
    for board in turn.boards:
        if len(board) == 1 and board.words[0] in turn.guesses:
            return int(board.words[0])
    return int(shortlist(turn, 1)[0])


def shortlist(turn: Turn, count: int) -> Indices:
    """The guesses with the least cost, best first."""
    boards = _sampled(turn)
    affordable = np.clip(_CELLS // sum(map(len, set(boards))), _FEWEST_GUESSES, _MOST_GUESSES)
    guesses = narrowed(boards, turn.guesses, max(affordable, count))
    costs, expected = _costs(turn, boards, {board: board.table(guesses) for board in set(boards)})
    best = lowest(costs.round(9), max(count, _FINALISTS))
    guesses, risks = guesses[best], (costs - expected)[best]
    if all(map(_suits_cascade, turn.boards)):
        leaders = [board.leaders() for board in turn.boards]
        wastes = cascade.wastes(leaders, guesses, Estimator(turn.lexicon.length, turn.hard))
        guesses = guesses[lowest((wastes + risks).round(9), count)]
    return guesses[:count]


def appraise(turn: Turn, words: Sequence[str]) -> tuple[Weights, Weights]:
    """Each word's cost, and its expected guesses: the same but for the risk of losing."""
    boards = _sampled(turn)
    return _costs(turn, boards, {board: np.array([board.row(w) for w in words]) for board in set(boards)})


def _suits_cascade(board: Board) -> bool:
    """Whether a few equally likely words can stand for the board."""
    leaders = board.leaders()
    return len(leaders) <= cascade.MOST_WORDS and leaders.overlap(board) >= _LEAST_SHARE


def _sampled(turn: Turn) -> list[Board]:
    """The boards, with one object for those that are alike, so that they are worked out once."""
    samples = {board.words.tobytes(): board.sample(_MOST_WORDS_SAMPLED) for board in turn.boards}
    return [samples[board.words.tobytes()] for board in turn.boards]


def _costs(turn: Turn, boards: list[Board], tables: dict[Board, Codes]) -> tuple[Weights, Weights]:
    estimator = Estimator(turn.lexicon.length, turn.hard)
    turns_after = turn.turns - len(boards)
    outlooks = {board: _outlook(board, table, estimator, turns_after) for board, table in tables.items()}
    wins, beyond, risks = (np.array(part) for part in zip(*map(outlooks.__getitem__, boards), strict=True))
    settled = wins + (1 - wins) * _FRACTION
    levels = (settled[..., None] + (1 - _FRACTION) * beyond).prod(axis=0) - settled.prod(axis=0)[:, None]
    guesses = len(boards) + (1 - wins).prod(axis=0) + levels.sum(axis=1) * _WASTE_STEP / (1 - _FRACTION)
    return guesses + risks.sum(axis=0) * _FRACTION ** (len(boards) - 1), guesses


def _outlook(
    board: Board, table: Codes, estimator: Estimator, turns: int
) -> tuple[Weights, Weights, Weights]:
    """For each guess: the chance to win, the chance of waste beyond each level, and the stakes risked."""
    words, _, ranks = ranked(table)
    all_ranks = np.arange(len(board))
    chances = board.chances.take(words).ravel()
    starts = np.flatnonzero(ranks == 0)
    masses = np.add.reduceat(chances, starts)
    wastes = np.add.reduceat(chances * (estimator.guesses_by_rank(all_ranks) - 1).take(ranks).ravel(), starts)
    level, part = np.divmod(np.minimum(wastes / masses / _WASTE_STEP, _WASTE_LEVELS - 1), 1)
    cells = starts // len(board) * _WASTE_LEVELS + level.astype(np.intp)
    within, partly = (
        np.bincount(cells, share, len(table) * _WASTE_LEVELS).reshape(len(table), -1)
        for share in (masses, masses * part)
    )
    wins = table == board.patterns.win
    stakes, risk = (
        board.stakes(estimator.hard) / board.weights.sum(),
        estimator.risk_by_rank(all_ranks, turns),
    )
    risked = (stakes.take(words) * risk.take(ranks)).sum(axis=1) - wins @ stakes * risk[0]
    return wins @ board.chances, 1 - within.cumsum(axis=1) + partly, risked
