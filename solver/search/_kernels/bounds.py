"""What a group must cost, found without searching. Often that is exactly what it does cost."""

from solver.search._kernels.dialect import kernel
from solver.search._kernels.memo import recall, remember
from solver.search._kernels.parts import Split, part_of, waste_under
from solver.search._kernels.scan import least_waste, perfect_probe
from solver.search._layout import IMPOSSIBLE, UNKNOWN, UNSURVEYED, Group, Search, Verdict


@kernel
def ideal_cost(group: Group) -> int:
    return 2 * group.size - 1


@kernel
def _capacity(groups: int, turns: int, enough: int) -> int:
    """The most answers that `turns` guesses of at most `groups` groups each can find."""
    capacity = 0
    while turns > 0 and capacity < enough:
        capacity, turns = 1 + (groups - 1) * capacity, turns - 1
    return capacity


@kernel
def _try_members(search: Search, group: Group) -> Verdict:
    """No other guess beats a member that wastes one or none."""
    # One waste is a pair, which takes two more turns.
    limit = 2 if search.turns - group.turn > 2 else 1
    verdict = Verdict(ideal_cost(group) + 1, UNSURVEYED)
    for index in range(group.size):
        waste = waste_under(search, group, group.members[index], limit)
        if waste < limit:
            verdict, limit = Verdict(ideal_cost(group) + waste, group.members[index]), waste
            if waste == 0:
                break
    return verdict


@kernel
def glance(search: Search, group: Group) -> Verdict:
    """A verdict from the group's size, the memo, or its own members as guesses."""
    if group.size > _capacity(search.most_groups, search.turns - group.turn, group.size):
        return Verdict(IMPOSSIBLE, UNKNOWN)
    verdict = _try_members(search, group)
    if verdict.guess != UNSURVEYED:
        return verdict
    known = recall(search, group)
    return verdict if known.guess == UNSURVEYED else known


@kernel
def largest_family(search: Search, group: Group) -> Group:
    """The most members that differ at just one place, such as those of ?ILLS."""
    size = 0
    for place in range(search.length):
        families, largest, chosen = search.families[place * search.answers :], size, UNKNOWN
        for index in range(group.size):
            family = families[group.members[index]]
            search.counts[family] += 1
            if search.counts[family] > largest:
                largest, chosen = search.counts[family], family
        size, found = largest, 0
        for index in range(group.size):
            search.counts[families[group.members[index]]] = 0
            if families[group.members[index]] == chosen:
                search.relatives[found] = group.members[index]
                found += 1
    return Group(search.relatives, size, group.turn)


@kernel
def covering_limit(search: Search, family: Group) -> int:
    """Some guess must waste less than this, if the family is to be won in the turns left."""
    turns = search.turns - family.turn
    # Every guess but the last must on average pick out this many, and a waste is a word not picked out.
    needed = (family.size - 1 + turns - 2) // (turns - 1)
    return family.size - needed + 1


@kernel
def _has_hopeless_family(search: Search, group: Group) -> bool:
    """A guess picks a few words out of a family and leaves the rest together, so turns can run out."""
    family = largest_family(search, group)
    if family.size <= search.turns - group.turn:
        return False
    limit = covering_limit(search, family)
    return least_waste(search, family, limit, limit - 1).guess == UNKNOWN


@kernel
def _try_all(search: Search, group: Group) -> Verdict:
    if search.turns - group.turn == 2:
        probe = perfect_probe(search, group)
        return Verdict(IMPOSSIBLE if probe == UNKNOWN else ideal_cost(group) + 1, probe)
    if _has_hopeless_family(search, group):
        return Verdict(IMPOSSIBLE, UNKNOWN)
    # The members waste two or more, so a guess that wastes one is a perfect probe.
    best = least_waste(search, group, group.size, 1)
    return Verdict(ideal_cost(group) + best.waste, best.guess if best.waste == 1 else UNKNOWN)


@kernel
def survey(search: Search, group: Group) -> Verdict:
    """A verdict from the least waste of any guess, for a group that a glance did not settle."""
    verdict = _try_all(search, group)
    remember(search, group, verdict)
    return verdict


@kernel
def assess(search: Search, group: Group) -> Verdict:
    """All that is known of a group without a search."""
    verdict = glance(search, group)
    return survey(search, group) if verdict.guess == UNSURVEYED else verdict


@kernel
def revise(parts: Split, index: int, verdict: Verdict) -> int:
    """Keep a verdict on a part, and return how much it adds to the total."""
    rise = verdict.cost - parts.costs[index]
    parts.costs[index], parts.guesses[index] = verdict
    return rise


@kernel
def bound_parts(search: Search, parts: Split, total: int, budget: int) -> int:
    """Raise a guess's total by verdicts on its parts, cheap ones first, until it reaches the budget."""
    for index in range(parts.parts):
        parts.costs[index] = ideal_cost(part_of(parts, index))
        total += revise(parts, index, glance(search, part_of(parts, index)))
        if total >= budget:
            return total
    for index in range(parts.parts):
        if parts.guesses[index] == UNSURVEYED:
            total += revise(parts, index, survey(search, part_of(parts, index)))
            if total >= budget:
                return total
    return total
