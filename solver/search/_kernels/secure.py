"""Whether a group can be won at all in the turns left, whatever the total.

A verdict with a guess is a win. One without is a failure, and its cost is the width that failed:
`IMPOSSIBLE` once every guess is refuted.

A *family* is words that differ at one place, such as ?ILLS. A guess picks some out, each with a feedback
of its own, and leaves the rest together. So winning a family is covering all its words but one with the
guesses before the last, which is quick to decide exactly. No group is won unless its families are.
"""

from solver.search._kernels.bounds import assess, covering_limit, glance, ideal_cost, largest_family
from solver.search._kernels.dialect import kernel
from solver.search._kernels.memo import remember
from solver.search._kernels.parts import Split, part_of, play, split, waste_under
from solver.search._kernels.scan import least_waste
from solver.search._kernels.shortlist import entries_for, guess_in, shortlist
from solver.search._layout import IMPOSSIBLE, LANES, UNKNOWN, UNSURVEYED, Group, Search, Verdict

_LISTED_A_TRY = 16
"""Most guesses fail on a family at once, so this many are listed for each that may be searched."""


@kernel
def _turns(search: Search, group: Group) -> int:
    return search.turns - group.turn


@kernel
def _known(search: Search, group: Group) -> Verdict:
    if group.size <= _turns(search, group):
        return Verdict(0, group.members[0])
    return glance(search, group) if _turns(search, group) > 2 else assess(search, group)


@kernel
def _list(search: Search, group: Group, count: int, limit: int) -> int:
    """As `shortlist`, for wastes under `limit`. One guess mostly does, and is found without ranking."""
    if count > 1:
        return shortlist(search, group, count, ideal_cost(group) + limit)
    guess = entries_for(search, group)[0] = least_waste(search, group, limit, 1).guess
    return 0 if guess == UNKNOWN else 1


@kernel
def _cover(search: Search, family: Group) -> Verdict:
    """The exact verdict on a family."""
    verdict = _known(search, family)
    if verdict.guess != UNSURVEYED:
        return verdict
    # Outside hard mode the order of the guesses is free, so the one that picks out most can go first.
    limit = family.size if search.hard else covering_limit(search, family)
    verdict = Verdict(IMPOSSIBLE, UNKNOWN)
    for count in (1, search.blocks * LANES):
        for rank in range(_list(search, family, count, limit) if verdict.guess == UNKNOWN else 0):
            guess = guess_in(entries_for(search, family)[rank])
            rest = part_of(split(search, family, guess, 1), 0)
            if search.stop[0] or _cover(search, rest).guess != UNKNOWN:
                verdict = Verdict(0, guess)
                break
    remember(search, family, verdict)
    return verdict


@kernel
def _family_of(search: Search, group: Group) -> Group:
    """The largest family, kept where deeper searches leave it alone."""
    family, kept = largest_family(search, group), search.kin[group.turn * search.answers :]
    for index in range(family.size):
        kept[index] = family.members[index]
    return Group(kept, family.size, group.turn)


@kernel
def _loses_family(search: Search, family: Group, guess: int) -> bool:
    if family.size <= _turns(search, family):
        return False
    return _cover(search, part_of(split(search, family, guess, 1), 0)).guess == UNKNOWN


@kernel
def _loses_part(search: Search, parts: Split) -> bool:
    """Whether some part is lost for certain, as far as can be told without a search."""
    for index in range(parts.parts):
        part = part_of(parts, index)
        verdict = _known(search, part)
        if verdict.guess == UNSURVEYED:
            verdict = _cover(search, _family_of(search, part))
        if verdict.cost == IMPOSSIBLE:
            return True
    return False


@kernel
def secure(search: Search, group: Group, width: int) -> Verdict:
    """A guess that wins the group in time, searching `width` guesses in each position."""
    verdict = _known(search, group)
    if verdict.guess >= 0 or (verdict.guess == UNKNOWN and verdict.cost >= width):
        return verdict
    family = _family_of(search, group)
    verdict = _cover(search, family)
    if verdict.guess == UNKNOWN or family.size == group.size:
        return verdict
    for count in (1, width * _LISTED_A_TRY):
        listed, tries = _list(search, group, count, group.size), 0
        failure = IMPOSSIBLE if listed < count else width
        for rank in range(listed):
            guess = guess_in(entries_for(search, group)[rank])
            if search.stop[0] or _loses_family(search, family, guess):
                continue
            parts = split(search, group, guess, _turns(search, group))
            if _loses_part(search, parts):
                continue
            if tries == width:
                failure = width
                break
            tries, verdict = tries + 1, Verdict(0, guess)
            for index in range(parts.parts):
                verdict = secure(search, part_of(parts, index), width)
                if verdict.guess == UNKNOWN:
                    break
            if verdict.guess != UNKNOWN:
                remember(search, group, Verdict(0, guess))
                return Verdict(0, guess)
            failure = min(failure, verdict.cost)
        verdict = Verdict(failure, UNKNOWN)
    remember(search, group, verdict)
    return verdict


@kernel
def _winning_guess(search: Search, group: Group) -> int:
    """For a group that is known to be won in time."""
    guess, least, width = UNKNOWN, group.size, 1
    # With a turn for each member any of them wins, so take the quickest.
    for index in range(group.size if group.size <= _turns(search, group) else 0):
        waste = waste_under(search, group, group.members[index], least)
        if waste < least:
            guess, least = group.members[index], waste
    # The first round ends this, unless the memo has lost the verdict.
    while guess == UNKNOWN and not search.stop[0]:
        guess, width = secure(search, group, width).guess, 2 * width
    return guess


@kernel
def record_secured(search: Search, group: Group) -> int:
    """As `record`, for a group that `secure` has won."""
    guess, longest = _winning_guess(search, group), group.turn + 1
    if search.stop[0]:
        return longest
    parts = play(search, group, guess)
    for index in range(parts.parts):
        if part_of(parts, index).members[0] != guess:
            longest = max(longest, record_secured(search, part_of(parts, index)))
    return longest
