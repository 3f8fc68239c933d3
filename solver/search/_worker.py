"""One thread's way into the kernels, with the memory that they work in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

from solver.search._layout import BYTE_VALUES, LANE_LIMIT, LANES, SEARCHED_PLANES, Search, Verdict
from solver.search._machine import Machine
from solver.search._problem import Problem, aligned_bytes

_FIELDS = get_type_hints(Search, include_extras=True)


@dataclass(frozen=True, eq=False)
class Node:
    """The answers that are left after some guesses."""

    played: tuple[int, ...]
    members: NDArray[np.int32]


class Worker:
    """Each method runs the kernel of its name or purpose, and leaves the other threads free meanwhile."""

    def __init__(self, machine: Machine, problem: Problem, stop: NDArray[np.uint8]) -> None:
        self._machine, self._problem = machine, problem
        self._fields: dict[str, Any] = problem.shared | _workspace(problem) | {"stop": stop}
        self.begin(1, np.zeros(2, np.int64))

    def begin(self, width: int, memo: NDArray[np.int64]) -> None:
        """Start a pass. A memo holds for one width only."""
        self._fields |= {"width": width, "memo": memo, "memo_slots": len(memo) // 2}
        self._search = np.array(
            [_as_word(self._fields[name], kind) for name, kind in _FIELDS.items()], np.int64
        )

    def fill(self, answers: range) -> None:
        self._call("fill_rows", answers.start, len(answers))

    def renumber(self, guesses: range) -> None:
        self._call("renumber", guesses.start, len(guesses))

    def patterns(self, guess: int, members: NDArray[np.int32]) -> NDArray[np.intp]:
        table = np.reshape(self._fields["table"], (self._problem.answers, self._problem.planes, -1))
        planes = table[members, :SEARCHED_PLANES, guess]
        return np.asarray(planes @ BYTE_VALUES ** np.arange(planes.shape[1]))

    def assess(self, node: Node) -> Verdict:
        return Verdict(*self._call("assess", *self._group(node)))

    def shortlist(self, node: Node, width: int, budget: int) -> NDArray[np.int64]:
        count, _ = self._call("shortlist", *self._group(node), width, budget)
        return np.array(self._fields["listed"][len(node.played), :count])

    def cheapest(self, node: Node, entries: NDArray[np.int64], budget: int) -> Verdict:
        return Verdict(*self._call("cheapest", *self._group(node), entries.ctypes.data, len(entries), budget))

    def play_out(self, node: Node, guess: int) -> NDArray[np.int32]:
        """[member, turn]: the guesses from here on. What follows a member's own number is noise."""
        return self._recorded(node, self._call("record", *self._group(node), guess)[0])

    def secure(self, node: Node, width: int) -> Verdict:
        return Verdict(*self._call("secure", *self._group(node), width))

    def play_out_secured(self, node: Node) -> NDArray[np.int32]:
        return self._recorded(node, self._call("record_secured", *self._group(node))[0])

    def _recorded(self, node: Node, longest: int) -> NDArray[np.int32]:
        return np.asarray(self._fields["strategy"][len(node.played) : longest, node.members].T)

    def _group(self, node: Node) -> Sequence[int]:
        self._fields["played"][: len(node.played)] = node.played
        return node.members.ctypes.data, len(node.members), len(node.played)

    def _call(self, name: str, *arguments: int) -> list[int]:
        return self._machine.call(name, self._search.ctypes.data, *arguments)


def _workspace(problem: Problem) -> dict[str, Any]:
    answers, guesses, turns = problem.answers, problem.blocks * LANES, problem.turns + 1
    return {
        "played": np.empty(turns, np.int32),
        "listed": np.empty((turns, guesses), np.int64),
        "kin": np.empty((turns, answers), np.int32),
        "part_members": np.empty((turns, answers), np.int32),
        "part_spans": np.empty((turns, answers), np.int64),
        "part_costs": np.empty((turns, answers), np.int32),
        "part_guesses": np.empty((turns, answers), np.int32),
        "strategy": np.empty((turns, answers), np.int32),
        "tile": aligned_bytes(SEARCHED_PLANES * LANE_LIMIT * LANES),
        "ticks": aligned_bytes(BYTE_VALUES * LANES),
        "legal": np.empty(problem.blocks, np.int64),
        "may_win": np.zeros(problem.blocks, np.int64),
        "counts": np.zeros(BYTE_VALUES * max(BYTE_VALUES, answers), np.int32),
        "patterns": np.empty(answers, np.int32),
        "distinct": np.empty(answers, np.int32),
        "relatives": np.empty(answers, np.int32),
        "wastes": np.empty(guesses, np.int32),
        "by_waste": np.empty(answers, np.int32),
        "spare": np.empty(problem.blocks, np.int64),
        "marks": np.empty((2, problem.length, problem.blocks), np.int64),
    }


def _as_word(value: Any, kind: Any) -> int:
    """A field of `Search` as a kernel gets it: an integer, or the address of an array."""
    if kind is int:
        return int(value)
    assert value.dtype == get_args(kind)[1]
    assert value.flags.c_contiguous
    return int(value.ctypes.data)
