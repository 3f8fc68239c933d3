"""The passes of a search: greedy, shortlisted, wider where that fails, and exact; or for any win at all."""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from solver.search._branches import Branch, Solution, open_branches
from solver.search._crew import Crew
from solver.search._layout import IMPOSSIBLE, LANE_LIMIT, MOST_WORDS, SEARCHED_PLANES, UNKNOWN, Verdict
from solver.search._machine import Machine
from solver.search._problem import Problem
from solver.search._results import Progress, Stage, Tree
from solver.search._worker import Worker

_Job = TypeVar("_Job")
_WIDENING = 8
_SECURING_WIDENING = 4
_SECURING_MEMO_WIDTH = 1024
_ROWS_A_JOB = 128
_PAIRS_A_JOB = 4096
"""A job tries enough guesses to make this many pairs of guess and answer, so that Python's share is small."""


class Width(NamedTuple):
    """How many guesses to try in a position. Each opener costs a whole search, so it has its own number."""

    opener: int
    later: int

    @classmethod
    def everywhere(cls, width: int) -> "Width":
        return cls(min(width, MOST_WORDS), min(width, MOST_WORDS))

    def at(self, branch: Branch) -> int:
        return self.later if branch.node.played else self.opener


_GREEDY = Width.everywhere(1)
_EXACT = Width.everywhere(MOST_WORDS)


class _Attempt(NamedTuple):
    number: int
    branch: Branch
    entries: NDArray[np.int64]


class Finder:
    """One search. A job is a few guesses on one branch, so that one large branch keeps every core busy."""

    def __init__(self, machine: Machine, problem: Problem, report: Callable[[Progress], None]) -> None:
        self._problem, self._report = problem, report
        self._crew = Crew(machine, problem)
        self._branches: list[Branch] = []
        self._numbers = itertools.count(1)
        self._is_proved = False

    def search(self, width: Width, prove: bool, guarantee: bool) -> None:
        """Improve on `tree` pass by pass, so that there is one early."""
        self._fill_table()
        self._branches = open_branches(self._problem, self._crew.workers[0])
        if guarantee:
            self._secure(width.later)
        else:
            self._economise(width)
        if prove:
            self._rank(self._branches, _EXACT)
            self._try(self._branches, _EXACT, "proving")
            self._is_proved = True

    def tree(self) -> Tree | None:
        if self._total() is None:
            return None
        before, words = self._problem.before, self._problem.words
        games = (before + game for branch in self._branches for game in branch.games(words))
        return Tree(tuple(sorted(games, key=lambda game: game[-1])), self._is_proved)

    def _total(self) -> int | None:
        is_whole = self._branches and all(branch.is_solved for branch in self._branches)
        spent = len(self._problem.before) * self._problem.answers
        return spent + sum(branch.total for branch in self._branches) if is_whole else None

    def _fill_table(self) -> None:
        self._run("scoring", Worker.fill, _slices(self._problem.answers), len)
        if self._problem.planes > SEARCHED_PLANES:
            self._run("scoring", Worker.renumber, _slices(len(self._problem.words)), len)

    def _economise(self, width: Width) -> None:
        self._rank(self._branches, width)
        self._try(self._branches, _GREEDY, "searching")
        self._try(self._branches, width, "searching")
        # A branch that is settled as hopeless goes first, to spare the others their widening.
        for branch in sorted(self._branches, key=lambda branch: not branch.is_settled):
            self._widen_until_solved(branch, width)

    def _secure(self, width: int) -> None:
        """Win every branch in time, by any means. The largest families go first, as the likeliest to fail."""

        def attempt(worker: Worker, branch: Branch) -> None:
            verdict = worker.secure(branch.node, width)
            guesses = None if verdict.guess == UNKNOWN else worker.play_out_secured(branch.node)
            if self._crew.is_stopped:
                return
            if guesses is not None:
                branch.offer(Solution.of(branch.node, next(self._numbers), guesses))
            elif verdict.cost == IMPOSSIBLE:
                raise self._problem.refutation(branch.node.played)

        # These verdicts name their width, so one memo serves every pass.
        self._crew.begin(_SECURING_MEMO_WIDTH)
        branches = sorted(self._branches, key=lambda b: -self._problem.largest_family(b.node.members))
        while branches := [branch for branch in branches if not branch.is_solved]:
            # What one branch leaves in the memo steers the next, so threads would make the result vary.
            self._run("securing", attempt, branches, lambda branch: branch.size, alone=True)
            width = min(width * _SECURING_WIDENING, MOST_WORDS)

    def _widen_until_solved(self, branch: Branch, width: Width) -> None:
        """A shortlist that fails proves nothing, so only an exact search may give up."""
        while not branch.is_solved:
            if branch.is_settled or min(width) >= len(self._problem.words):
                raise self._problem.refutation(branch.node.played)
            width = Width(width.opener * _WIDENING, width.later * _WIDENING)
            if width.at(branch) * 2 > len(self._problem.words):
                width = _EXACT
            self._rank([branch], width)
            self._try([branch], width, "widening")

    def _rank(self, branches: Sequence[Branch], width: Width) -> None:
        """Settle the branches that need no search, and shortlist the next guesses of the rest."""

        def rank(worker: Worker, branch: Branch) -> None:
            # For a large group an assessment would cost as much as the shortlist, and settle nothing.
            if branch.size <= LANE_LIMIT or len(branch.node.played) == self._problem.turns:
                verdict = worker.assess(branch.node)
                self._keep(worker, branch, next(self._numbers), verdict)
                branch.is_settled = verdict.guess != UNKNOWN or verdict.cost >= branch.best.cost
            if not branch.is_settled:
                branch.entries = worker.shortlist(branch.node, width.at(branch), branch.best.cost)

        self._crew.begin(1)
        self._run("ranking", rank, _unsettled(branches), lambda branch: branch.size)

    def _try(self, branches: Sequence[Branch], width: Width, stage: Stage) -> None:
        def attempt(worker: Worker, job: _Attempt) -> None:
            verdict = worker.cheapest(job.branch.node, job.entries, job.branch.budget_for(job.number))
            self._keep(worker, job.branch, job.number, verdict)

        jobs = []
        for branch in _unsettled(branches):
            entries, step = branch.entries[: width.at(branch)], -(-_PAIRS_A_JOB // branch.size)
            starts = range(0, len(entries), step)
            jobs += [_Attempt(next(self._numbers), branch, entries[start : start + step]) for start in starts]
        self._crew.begin(width.later)
        self._run(stage, attempt, jobs, lambda job: len(job.entries) * job.branch.size)

    def _keep(self, worker: Worker, branch: Branch, job: int, verdict: Verdict) -> None:
        if verdict.guess != UNKNOWN:
            guesses = worker.play_out(branch.node, verdict.guess)
            if not self._crew.is_stopped:
                branch.offer(Solution(verdict.cost, job, guesses))

    def _run(
        self,
        stage: Stage,
        work: Callable[[Worker, _Job], None],
        jobs: Sequence[_Job],
        effort: Callable[[_Job], int],
        alone: bool = False,
    ) -> None:
        def report(done: float, seconds_left: float | None) -> None:
            self._report(Progress(stage, done, seconds_left, self._total()))

        self._crew.run(work, jobs, effort, report, alone)


def _unsettled(branches: Sequence[Branch]) -> list[Branch]:
    return [branch for branch in branches if not branch.is_settled]


def _slices(count: int) -> list[range]:
    return [range(start, min(start + _ROWS_A_JOB, count)) for start in range(0, count, _ROWS_A_JOB)]
