"""Branch and bound on the total number of guesses."""

from solver.search._kernels.bounds import assess, bound_parts, ideal_cost, revise
from solver.search._kernels.dialect import kernel
from solver.search._kernels.memo import remember
from solver.search._kernels.parts import part_of, play, split
from solver.search._kernels.shortlist import bound_in, entries_for, guess_in, shortlist
from solver.search._layout import IMPOSSIBLE, UNKNOWN, Group, Longs, Search, Verdict

_SMALLEST_HARD_PART = 3
"""Smaller parts always have their ideal cost, given the turns."""


@kernel
def _concluded(search: Search, group: Group, verdict: Verdict) -> Verdict:
    if verdict.cost > group.size * (search.turns - group.turn):
        # It failed under a budget that any strategy would have met.
        verdict = Verdict(IMPOSSIBLE, UNKNOWN)
    remember(search, group, verdict)
    return verdict


@kernel
def cheapest(search: Search, group: Group, entries: Longs, count: int, budget: int) -> Verdict:
    """The first of the listed guesses with the least cost, if that is under the budget."""
    best = Verdict(budget, UNKNOWN)
    for rank in range(count):
        if bound_in(entries[rank]) >= best.cost or search.stop[0]:
            continue
        guess = guess_in(entries[rank])
        parts = split(search, group, guess, min(_SMALLEST_HARD_PART, search.turns - group.turn))
        total = bound_parts(search, parts, ideal_cost(group) + parts.waste, best.cost)
        # Small parts first: they are quick to fail, and leave the large ones a tighter budget.
        for index in range(parts.parts - 1, -1, -1):
            if total < best.cost and parts.guesses[index] == UNKNOWN:
                # A part gets only the budget that the other parts' lower bounds leave.
                part, allowance = part_of(parts, index), best.cost - total + parts.costs[index]
                listed = shortlist(search, part, search.width, allowance)
                verdict = cheapest(search, part, entries_for(search, part), listed, allowance)
                total += revise(parts, index, _concluded(search, part, verdict))
        if total < best.cost:
            best = Verdict(total, guess)
    return best


@kernel
def _best_guess(search: Search, group: Group) -> int:
    guess = assess(search, group).guess
    if guess != UNKNOWN:
        return guess
    # The memo has lost the verdict.
    listed = shortlist(search, group, search.width, IMPOSSIBLE)
    return cheapest(search, group, entries_for(search, group), listed, IMPOSSIBLE).guess


@kernel
def record(search: Search, group: Group, guess: int) -> int:
    """Write into `strategy` how a solved group is played out, and return its longest game's length."""
    longest = group.turn + 1
    if guess == UNKNOWN or search.stop[0]:
        return longest
    parts = play(search, group, guess)
    for index in range(parts.parts):
        part = part_of(parts, index)
        if part.members[0] != guess:
            longest = max(longest, record(search, part, _best_guess(search, part)))
    return longest
