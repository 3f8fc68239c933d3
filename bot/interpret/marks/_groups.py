"""Gathering tiles that are painted alike."""

from collections.abc import Iterable
from itertools import combinations
from math import exp
from statistics import median_low

from bot.interpret.marks._hues import greyness
from vision.slots.model import Look, difference

_MOST_GROUPS = 6
_DRIFT = 15


def group_looks(looks: Iterable[Look]) -> list[list[Look]]:
    """The distinct looks, joined wherever one resembles another, so that a gradient makes one group."""
    groups: list[list[Look]] = []
    for look in dict.fromkeys(looks):
        joined = [group for group in groups if any(map(look.resembles, group))]
        groups = [group for group in groups if group not in joined]
        groups.append([*(member for group in joined for member in group), look])
    while len(groups) > _MOST_GROUPS:
        one, other = max(combinations(groups, 2), key=lambda pair: kinship(pair[0][0], pair[1][0]))
        one += other
        groups.remove(other)
    return groups


def typical(group: list[Look]) -> Look:
    middle = median_low(sum(look.fill + look.border) for look in group)
    return next(look for look in group if sum(look.fill + look.border) == middle)


def kinship(one: Look, other: Look) -> float:
    """The chance that two looks which do not resemble each other are one paint all the same."""
    # Where the fill has a hue, that is the mark, and the border says little.
    coloured = not any(look.hollow or greyness(look.fill) > 0.5 for look in (one, other))
    gap = max(
        difference(one.fill, other.fill), difference(one.border, other.border) / (12 if coloured else 3)
    )
    # Light and noise shift a paint's shade, but do not turn grey into a pastel.
    return exp(-((gap / _DRIFT) ** 2)) * (1 - abs(greyness(one.fill) - greyness(other.fill)) ** 2)
