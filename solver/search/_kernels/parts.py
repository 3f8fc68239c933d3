"""How one guess splits a group."""

from typing import NamedTuple

from solver.search._kernels.dialect import kernel
from solver.search._kernels.table import pattern_of
from solver.search._layout import Group, Ints, Longs, Search

_SIZE_SHIFT = 32
_START_MASK = (1 << _SIZE_SHIFT) - 1


class Split(NamedTuple):
    """The parts that a guess leaves, largest first, and room for a verdict on each."""

    parts: int
    waste: int
    turn: int
    members: Ints
    spans: Longs
    costs: Ints
    guesses: Ints


class Shape(NamedTuple):
    """What the rankings judge a guess by."""

    waste: int
    largest: int
    weight: int


@kernel
def _tally(search: Search, group: Group, guess: int) -> int:
    """Fill `patterns` by member, `counts` by pattern, and `distinct`, whose length it returns."""
    found = 0
    for index in range(group.size):
        pattern = search.patterns[index] = pattern_of(search, group.members[index], guess)
        count = search.counts[pattern]
        search.counts[pattern] = count + 1
        search.distinct[found] = pattern
        found += count == 0
    return found


@kernel
def _can_win(search: Search, group: Group, guess: int) -> bool:
    """Call this while `counts` holds the guess's tally."""
    return guess < search.answers and search.counts[pattern_of(search, guess, guess)] > 0


@kernel
def shape_of(search: Search, group: Group, guess: int) -> Shape:
    found = _tally(search, group, guess)
    wins = _can_win(search, group, guess)
    largest, weight = 0, -search.weights[1] if wins else 0
    for index in range(found):
        size = search.counts[search.distinct[index]]
        search.counts[search.distinct[index]] = 0
        largest, weight = max(largest, size), weight + search.weights[size]
    return Shape(group.size - found + 1 - wins, largest, weight)


@kernel
def waste_under(search: Search, group: Group, member: int, limit: int) -> int:
    """The waste of guessing a member, or `limit` as soon as it has that much."""
    waste = seen = 0
    while seen < group.size and waste < limit:
        pattern = search.patterns[seen] = pattern_of(search, group.members[seen], member)
        waste += search.counts[pattern]
        search.counts[pattern] = 1
        seen += 1
    for index in range(seen):
        search.counts[search.patterns[index]] = 0
    return waste


@kernel
def _insert(spans: Longs, count: int, span: int) -> None:
    while count > 0 and spans[count - 1] < span:
        spans[count] = spans[count - 1]
        count -= 1
    spans[count] = span


@kernel
def split(search: Search, group: Group, guess: int, smallest: int) -> Split:
    """Play a guess, and list the parts that have at least `smallest` members."""
    search.played[group.turn] = guess
    row = group.turn * search.answers
    members, spans, next_place = search.part_members[row:], search.part_spans[row:], search.counts
    found = _tally(search, group, guess)
    waste = group.size - found + 1 - _can_win(search, group, guess)
    parts = start = 0
    for index in range(found):
        size = search.counts[search.distinct[index]]
        if size >= smallest:
            _insert(spans, parts, size << _SIZE_SHIFT | start)
            parts += 1
        next_place[search.distinct[index]] = start
        start += size
    for index in range(group.size):
        members[next_place[search.patterns[index]]] = group.members[index]
        next_place[search.patterns[index]] += 1
    for index in range(found):
        search.counts[search.distinct[index]] = 0
    return Split(
        parts, waste, group.turn + 1, members, spans, search.part_costs[row:], search.part_guesses[row:]
    )


@kernel
def play(search: Search, group: Group, guess: int) -> Split:
    """Write a guess into `strategy`, and list all its parts."""
    for index in range(group.size):
        search.strategy[group.turn * search.answers + group.members[index]] = guess
    return split(search, group, guess, 1)


@kernel
def part_of(parts: Split, index: int) -> Group:
    span = parts.spans[index]
    return Group(parts.members[span & _START_MASK :], span >> _SIZE_SHIFT, parts.turn)
