"""Verdicts by position, in a table that threads share without a lock.

A slot holds a verdict, and the position's check mixed with that verdict, so a slot that two threads
wrote at once matches no position. A newer verdict overwrites an older one.
"""

from typing import NamedTuple

from solver.search._kernels.dialect import kernel
from solver.search._kernels.hard import facts_of, is_revealed
from solver.search._layout import GUESS_BITS, UNKNOWN, UNSURVEYED, Group, Search, Verdict

_GUESS_MASK = (1 << GUESS_BITS) - 1


class _Key(NamedTuple):
    """Two independent hashes of a position."""

    slot: int
    check: int


@kernel
def _salted(search: Search, key: _Key, feature: int) -> _Key:
    return _Key(key.slot ^ search.salts[2 * feature], key.check ^ search.salts[2 * feature + 1])


@kernel
def _key(search: Search, group: Group) -> _Key:
    # More turns than answers are of no use.
    key = _salted(search, _Key(0, 0), search.answers + min(search.turns - group.turn, group.size))
    for index in range(group.size):
        key = _salted(search, key, group.members[index])
    facts = facts_of(search, group)
    for index in range(2 * search.length if search.hard else 0):
        if is_revealed(search, group, facts[index]):
            key = _salted(search, key, search.answers + search.turns + 1 + facts[index])
    return _Key(2 * (key.slot & search.memo_slots - 1), key.check)


@kernel
def recall(search: Search, group: Group) -> Verdict:
    key = _key(search, group)
    packed = search.memo[key.slot]
    if search.memo[key.slot + 1] ^ packed != key.check:
        return Verdict(0, UNSURVEYED)
    return Verdict(packed >> GUESS_BITS, (packed & _GUESS_MASK) + UNKNOWN)


@kernel
def remember(search: Search, group: Group, verdict: Verdict) -> None:
    key, packed = _key(search, group), verdict.cost << GUESS_BITS | verdict.guess - UNKNOWN
    search.memo[key.slot] = packed
    search.memo[key.slot + 1] = packed ^ key.check
