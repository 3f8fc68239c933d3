"""A tiny search with a known result, to show that the compiled kernels and this llvmlite agree.

Run as a program, it tries the object code on standard input, where a crash harms nothing.
"""

import sys
from functools import cache

import numpy as np

from solver.errors import SolverError
from solver.search._finder import Finder, Width
from solver.search._machine import Machine, mismatch
from solver.search._problem import Problem

_ANSWERS = ("bill", "dill", "fill", "gill", "hill", "hall", "bell")
_WORDS = (*_ANSWERS, "fade", "high")
_TURNS, _LEAST_TOTAL = 3, 17


@cache
def check(machine: Machine) -> None:
    """Raises SolverError unless every kind of search gives the known result."""
    letters = np.array([[ord(letter) - ord("a") for letter in word] for word in _WORDS], np.intp)
    problem = Problem(_WORDS, letters, len(_ANSWERS), (), False, _TURNS, "groups")
    finder = Finder(machine, problem, lambda _progress: None)
    try:
        finder.search(Width.everywhere(1), prove=True, guarantee=True)
        tree = finder.tree()
    except (SolverError, LookupError, ValueError) as error:
        raise mismatch("it failed on a known case") from error
    if tree is None or tree.figures.total != _LEAST_TOTAL:
        raise mismatch("it got a known case wrong")


if __name__ == "__main__":
    check(Machine(sys.stdin.buffer.read()))
