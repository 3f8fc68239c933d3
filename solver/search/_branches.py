"""The positions that the fixed openers lead to. Each is a search of its own."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.game.rules import Clue, obeys_hard_mode, score
from solver.search._layout import IMPOSSIBLE
from solver.search._problem import Problem
from solver.search._worker import Node, Worker
from solver.search.tree import Game


class Solution(NamedTuple):
    cost: int
    job: int
    """Of equally cheap solutions the earliest job's counts, so that threads cannot change the result."""
    guesses: NDArray[np.int32]
    """[member, turn]"""

    @classmethod
    def of(cls, node: Node, job: int, guesses: NDArray[np.int32]) -> "Solution":
        """The solution with its cost counted from its games."""
        return cls(int(((guesses == node.members[:, None]).argmax(axis=1) + 1).sum()), job, guesses)


_NO_GUESSES = np.empty((1, 0), np.int32)


class Branch:
    """A position, and the best solution found for it so far."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.is_settled = self._is_won
        """Whether it is known that no search can do better."""
        self.best = Solution(0 if self._is_won else IMPOSSIBLE, 0, _NO_GUESSES)
        self.entries = np.empty(0, np.int64)
        """The shortlist of next guesses."""
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return len(self.node.members)

    @property
    def is_solved(self) -> bool:
        return self.best.cost < IMPOSSIBLE

    @property
    def total(self) -> int:
        return self.size * len(self.node.played) + self.best.cost

    def budget_for(self, job: int) -> int:
        best = self.best
        return best.cost + (job < best.job)

    def offer(self, solution: Solution) -> None:
        with self._lock:
            if solution[:2] < self.best[:2]:
                self.best = solution

    def games(self, words: tuple[str, ...]) -> Iterator[Game]:
        for answer, later in zip(self.node.members.tolist(), self.best.guesses.tolist(), strict=True):
            guesses = [*self.node.played, *later]
            yield tuple(words[guess] for guess in guesses[: guesses.index(answer) + 1])

    @property
    def _is_won(self) -> bool:
        return int(self.node.members[0]) in self.node.played


def open_branches(problem: Problem, worker: Worker) -> list[Branch]:
    """Every position in which the openers end, the largest first."""
    root = Node((), np.arange(problem.answers, dtype=np.int32))
    return sorted(map(Branch, _after_openers(problem, worker, root)), key=lambda branch: -branch.size)


def _after_openers(problem: Problem, worker: Worker, node: Node) -> Iterator[Node]:
    opener = _next_opener(problem, node)
    if opener is None:
        yield node
        return
    parts = defaultdict(list)
    patterns = worker.patterns(opener, node.members)
    for member, pattern in zip(node.members.tolist(), patterns.tolist(), strict=True):
        parts[pattern].append(member)
    for members in parts.values():
        yield from _after_openers(problem, worker, Node((*node.played, opener), np.array(members, np.int32)))


def _next_opener(problem: Problem, node: Node) -> int | None:
    """The openers are played in order until the game is over or hard mode forbids one."""
    turn, answer = len(node.played), int(node.members[0])
    if turn >= min(len(problem.openers), problem.turns) or answer in node.played:
        return None
    opener, words = problem.openers[turn], problem.words
    clues = (Clue(words[guess], score(words[guess], words[answer])) for guess in node.played)
    return None if problem.hard and not obeys_hard_mode(words[opener], clues) else opener
