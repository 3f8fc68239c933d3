"""A host that picks no word, but keeps the largest group after every guess, as Absurdle does.

Its replies can be foreseen, so beating it is a search for one short line of guesses.
"""

from collections.abc import Iterator
from typing import NamedTuple

from solver.game.patterns import decode, partition
from solver.game.position import Position
from solver.game.rules import CORRECT, PRESENT, Clue
from solver.policy import strategies
from solver.policy.board import Board
from solver.policy.estimate import lowest, narrowed
from solver.policy.greedy import split_scores
from solver.policy.turn import Sieve

_WORDS_IN_BEAM = 6000
"""The lines kept at each depth hold this many words between them, so shorter lists get more lines."""
_MOST_LINES = 500
_MOST_CELLS = 36_000_000


class Line(NamedTuple):
    clues: tuple[Clue, ...]
    board: Board
    """The words that the host still has."""

    def after(self, guess: str) -> "Line":
        """Among equal groups, the host gives the fewest greens, and then the fewest yellows."""
        groups = partition(self.board.row(guess))
        largest = max(map(len, groups.values()))
        replies = {decode(code, len(guess)): group for code, group in groups.items() if len(group) == largest}
        reply = min(replies, key=lambda feedback: (feedback.count(CORRECT), feedback.count(PRESENT)))
        return Line((*self.clues, Clue(guess, reply)), self.board.only(replies[reply]))


def corner(start: Line, sieve: Sieve, hard: bool) -> Line:
    """The shortest line found, by beam search, that leaves the host one word."""
    beam = [start]
    while len(beam[0].board) > 1:
        moves = []
        for number, line in enumerate(beam):
            tightest = _tightest(line, sieve, hard)
            if tightest[0][0] == 1:
                return line.after(tightest[0][1])
            moves += [(size, number, guess) for size, guess in tightest]
        moves.sort(key=lambda move: move[0])
        beam = list(_distinct(beam[number].after(guess) for _, number, guess in moves))
    return beam[0]


def _tightest(line: Line, sieve: Sieve, hard: bool) -> list[tuple[float, str]]:
    """The guesses whose largest group is smallest, each with that group's size."""
    legal = sieve.turn(Position.after(*line.clues, hard=hard)).guesses
    guesses = narrowed([line.board], legal, _MOST_CELLS // len(line.board))
    sizes = split_scores(strategies.minimax, line.board, guesses)
    best = lowest(sizes, _MOST_LINES)
    best = best[sizes[best] < len(line.board)]
    return list(zip(sizes[best].tolist(), [sieve.lexicon.words[row] for row in guesses[best]], strict=True))


def _distinct(lines: Iterator[Line]) -> Iterator[Line]:
    """The first lines that leave different words, as many as the beam holds."""
    seen: set[bytes] = set()
    words = 0
    for line in lines:
        if (key := line.board.words.tobytes()) not in seen:
            seen.add(key)
            words += len(line.board)
            yield line
        if words >= _WORDS_IN_BEAM or len(seen) >= _MOST_LINES:
            return
