"""The guesses worth trying on a group, most promising first."""

from solver.search._kernels.bounds import ideal_cost
from solver.search._kernels.dialect import kernel
from solver.search._kernels.parts import Shape, shape_of
from solver.search._kernels.scan import least_wasteful
from solver.search._layout import BY_GROUPS, BY_LARGEST, GUESS_BITS, LANES, Group, Longs, Search

_WEIGHT_BITS = 27


@kernel
def guess_in(entry: int) -> int:
    return entry & (1 << GUESS_BITS) - 1


@kernel
def bound_in(entry: int) -> int:
    return entry >> GUESS_BITS


@kernel
def entries_for(search: Search, group: Group) -> Longs:
    """Where `shortlist` writes: each entry is a guess, and a lower bound on its cost."""
    return search.listed[group.turn * search.blocks * LANES :]


@kernel
def _rank(search: Search, shape: Shape) -> int:
    """Lower is better."""
    if search.ranking == BY_GROUPS:
        return shape.waste << _WEIGHT_BITS | shape.weight
    if search.ranking == BY_LARGEST:
        return shape.largest << _WEIGHT_BITS | shape.weight
    return shape.weight


@kernel
def _sink(heap: Longs, size: int, index: int, value: int) -> None:
    """Put a value in a max-heap, at `index` or under it."""
    while 2 * index + 1 < size:
        child = 2 * index + 1
        if child + 1 < size and heap[child + 1] > heap[child]:
            child += 1
        if heap[child] <= value:
            break
        heap[index], index = heap[child], child
    heap[index] = value


@kernel
def _sort_least(values: Longs, count: int, wanted: int) -> None:
    """Leave the `wanted` least values at the front, in order."""
    for index in range(wanted // 2 - 1, -1, -1):
        _sink(values, wanted, index, values[index])
    for index in range(wanted, count):
        if values[index] < values[0]:
            _sink(values, wanted, 0, values[index])
    for last in range(wanted - 1, 0, -1):
        value, values[last] = values[last], values[0]
        _sink(values, last, 0, value)


@kernel
def shortlist(search: Search, group: Group, width: int, budget: int) -> int:
    """List the `width` best-ranked guesses, less those that cannot beat the budget, and count them."""
    entries, everything = entries_for(search, group), search.blocks * LANES
    # A guess that wastes the group's whole size tells nothing.
    limit = min(group.size, budget - ideal_cost(group))
    if limit <= 0:
        return 0
    if search.ranking == BY_GROUPS or width >= everything:
        count = least_wasteful(search, group, limit, width, entries)
    else:
        count = least_wasteful(search, group, group.size, everything, entries)
    for index in range(count):
        if search.stop[0]:
            return 0
        entries[index] |= _rank(search, shape_of(search, group, entries[index])) << GUESS_BITS
    _sort_least(entries, count, min(count, width))
    kept = 0
    for index in range(min(count, width)):
        guess = guess_in(entries[index])
        entries[kept] = ideal_cost(group) + search.wastes[guess] << GUESS_BITS | guess
        kept += search.wastes[guess] < limit
    return kept
