"""The waste of every legal guess on one group. The search spends most of its time here."""

from typing import NamedTuple

from solver.search._kernels.dialect import Lanes, kernel
from solver.search._kernels.hard import legal_guesses
from solver.search._kernels.lanes import (
    add,
    below,
    count_zeros,
    difference,
    either,
    least,
    load,
    lowest_bit,
    spread,
    store,
)
from solver.search._kernels.parts import shape_of
from solver.search._kernels.table import row_of
from solver.search._layout import BYTE_VALUES, LANE_LIMIT, LANES, UNKNOWN, Bytes, Group, Longs, Search

_EVERY_LANE = -1
_LIMIT_FOR_PAIRS = 128


class Pick(NamedTuple):
    waste: int
    guess: int


@kernel
def _gap(tile: Bytes, rows: int, patterns: Lanes) -> Lanes:
    """0 in each lane whose pattern is in an earlier row too. Adds the patterns as the next row."""
    gap = spread(_EVERY_LANE, 1)
    for row in range(rows):
        gap = least(gap, difference(patterns, load(tile[row * LANES :])))
    store(tile[rows * LANES :], patterns)
    return gap


@kernel
def _wide_gap(tile: Bytes, rows: int, low: Lanes, high: Lanes) -> Lanes:
    """As `_gap`, for patterns of two bytes."""
    gap, highs = spread(_EVERY_LANE, 1), tile[LANE_LIMIT * LANES :]
    for row in range(rows):
        lows_differ = difference(low, load(tile[row * LANES :]))
        gap = least(gap, either(lows_differ, difference(high, load(highs[row * LANES :]))))
    store(tile[rows * LANES :], low)
    store(highs[rows * LANES :], high)
    return gap


@kernel
def _sift_by_pairs(search: Search, group: Group, block: int, guesses: int, limit: int) -> int:
    """Compare each member with the earlier ones, and give up once every lane has wasted too much."""
    wastes = spread(~search.may_win[block], 1)
    for index in range(group.size):
        source = row_of(search, group.members[index])[block * LANES :]
        if search.planes == 1:
            gap = _gap(search.tile, index, load(source))
        else:
            gap = _wide_gap(search.tile, index, load(source), load(source[search.blocks * LANES :]))
        wastes = count_zeros(wastes, gap)
        if guesses & below(wastes, limit) == 0:
            return 0
    store(search.tile, wastes)
    for lane in range(LANES):
        search.wastes[block * LANES + lane] = search.tile[lane]
    return guesses & below(wastes, limit)


@kernel
def _sift_by_ticks(search: Search, group: Group, block: int, guesses: int, limit: int) -> int:
    """Tick off each lane's one-byte patterns in a table, then count the ticks."""
    ticks, wastes = search.ticks, search.wastes[block * LANES :]
    for index in range(group.size):
        source = row_of(search, group.members[index])[block * LANES :]
        for lane in range(LANES):
            ticks[source[lane] * LANES + lane] = 1
    found = spread(search.may_win[block], 1)
    for pattern in range(BYTE_VALUES):
        found = add(found, load(ticks[pattern * LANES :]))
        store(ticks[pattern * LANES :], spread(0, 0))
    store(search.tile, found)
    passed = 0
    for lane in range(LANES):
        wastes[lane] = group.size + 1 - search.tile[lane]
        passed |= (wastes[lane] < limit) << lane
    return guesses & passed


@kernel
def _sift_one_by_one(search: Search, group: Group, block: int, guesses: int, limit: int) -> int:
    passed = 0
    while guesses and not search.stop[0]:
        lane = lowest_bit(guesses)
        guesses &= guesses - 1
        waste = search.wastes[block * LANES + lane] = shape_of(search, group, block * LANES + lane).waste
        passed |= (waste < limit) << lane
    return passed


@kernel
def _sift(search: Search, group: Group, block: int, guesses: int, limit: int) -> int:
    """The bits of those `guesses` of a block that waste less than `limit`, with `wastes` set for them."""
    if guesses == 0:
        return 0
    # Comparing pairs takes quadratic time, but under a low limit it ends early.
    if search.planes == 1 and (group.size > LANE_LIMIT or limit > _LIMIT_FOR_PAIRS):
        return _sift_by_ticks(search, group, block, guesses, limit)
    if group.size <= LANE_LIMIT:
        return _sift_by_pairs(search, group, block, guesses, limit)
    return _sift_one_by_one(search, group, block, guesses, limit)


@kernel
def _flip_members(board: Longs, group: Group) -> None:
    """Set the members' bits on an empty board, or empty it again."""
    for index in range(group.size):
        board[group.members[index] // LANES] ^= 1 << group.members[index] % LANES


@kernel
def perfect_probe(search: Search, group: Group) -> int:
    """The first guess outside the group that tells all its members apart, or `UNKNOWN`."""
    probe, legal = UNKNOWN, legal_guesses(search, group)
    _flip_members(search.may_win, group)
    for block in range(search.blocks):
        passed = _sift(search, group, block, legal[block] & ~search.may_win[block], 2)
        if passed:
            probe = block * LANES + lowest_bit(passed)
            break
    _flip_members(search.may_win, group)
    return probe


@kernel
def least_waste(search: Search, group: Group, limit: int, enough: int) -> Pick:
    """The first guess with the least waste, if that is under `limit`. It may stop at `enough`."""
    best, legal = Pick(limit, UNKNOWN), legal_guesses(search, group)
    _flip_members(search.may_win, group)
    for block in range(search.blocks):
        passed = _sift(search, group, block, legal[block], best.waste)
        while passed:
            guess = block * LANES + lowest_bit(passed)
            passed &= passed - 1
            if search.wastes[guess] < best.waste:
                best = Pick(search.wastes[guess], guess)
        if best.waste <= enough:
            break
    _flip_members(search.may_win, group)
    return best


@kernel
def least_wasteful(search: Search, group: Group, limit: int, wanted: int, guesses: Longs) -> int:
    """List the `wanted` guesses of least waste under `limit`, and all that tie with the last of them."""
    legal, by_waste = legal_guesses(search, group), search.by_waste
    for waste in range(limit):
        by_waste[waste] = 0
    listed = under_limit = 0
    _flip_members(search.may_win, group)
    for block in range(search.blocks):
        passed = _sift(search, group, block, legal[block], limit)
        while passed:
            guess = guesses[listed] = block * LANES + lowest_bit(passed)
            passed &= passed - 1
            by_waste[search.wastes[guess]] += 1
            listed, under_limit = listed + 1, under_limit + 1
        while under_limit - by_waste[limit - 1] >= wanted:
            limit -= 1
            under_limit -= by_waste[limit]
    _flip_members(search.may_win, group)
    kept = 0
    for index in range(listed):
        guesses[kept] = guesses[index]
        kept += search.wastes[guesses[index]] < limit
    return kept
