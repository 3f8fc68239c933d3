"""The guesses to show beside the chosen one: the next best, an everyday word and a possible answer."""

from collections.abc import Container, Iterable, Sequence
from itertools import islice
from typing import Final, NamedTuple

from solver.policy.appraisal import Appraiser, Outlook

USUAL_TOP: Final = 5
DIGITS: Final = 9
"""Figures are rounded, so that a certainty is exactly 1 and equals are equal."""
_MOST_PLAYED_OUT = 10
"""Further down a long list, the figures are estimates."""
_RIVALS = 2
"""Everyday words to play out, and possible answers, since the best by estimate is often second."""
_MORE_RIVALS, _FEW_WORDS = 5, 120
"""Among few words the estimates are rougher, and playing out is quick."""
_RANKED_FOR_KINDS = 32


class Kinds(NamedTuple):
    """The words of which the best is shown even if it is not among the best of all."""

    everyday: Container[str]
    answers: Container[str]

    def firsts(self, words: Sequence[str]) -> list[str | None]:
        return [next((word for word in words if word in kind), None) for kind in self]


class Shortlist(NamedTuple):
    top: list[str]
    of_kinds: list[str | None]
    outlooks: dict[str, Outlook]


def beats(one: Outlook, other: Outlook) -> bool:
    """Whether it is better on guesses or on the chance of losing, and worse on neither."""
    ours, theirs = ((round(each.guesses, DIGITS), round(each.loss, DIGITS)) for each in (one, other))
    return ours != theirs and ours[0] <= theirs[0] and ours[1] <= theirs[1]


def contenders(appraiser: Appraiser, chosen: str, count: int, kinds: Kinds) -> dict[str, Outlook]:
    """The figures of the chosen guess, of `count` promising ones, and of a few of each kind."""
    words = [chosen, *appraiser.known]
    if count > USUAL_TOP or not appraiser.known:
        ranking = appraiser.ranking(_RANKED_FOR_KINDS)
        words += ranking[: min(count, _MOST_PLAYED_OUT)]
        rivals = _MORE_RIVALS if sum(map(len, appraiser.turn.boards)) <= _FEW_WORDS else _RIVALS
        words += (word for kind in kinds for word in islice((w for w in ranking if w in kind), rivals))
    words = list(dict.fromkeys(words))
    return dict(zip(words, appraiser.outlooks(words), strict=True))


def unbeaten(appraiser: Appraiser, chosen: str | None, kinds: Kinds) -> str:
    """The chosen guess, else the cheapest contender; or in its place, a contender that beats it."""
    first = chosen or next(iter(appraiser.known), None) or appraiser.ranking(1)[0]
    outlooks = contenders(appraiser, first, USUAL_TOP, kinds)
    chosen = chosen or min(outlooks, key=lambda word: round(outlooks[word].cost, DIGITS))
    while better := [word for word in outlooks if beats(outlooks[word], outlooks[chosen])]:
        chosen = min(better, key=lambda word: round(outlooks[word].cost, DIGITS))
    return chosen


def by_figures(appraiser: Appraiser, chosen: str, count: int, kinds: Kinds, *, is_fixed: bool) -> Shortlist:
    """The chosen guess, then the cheapest others.

    The list must not contradict the advice, so a word that beats the choice is left out. That is rare,
    and then the two are all but equal. A choice that `is_fixed` on other grounds hides nothing.
    """
    outlooks = contenders(appraiser, chosen, count, kinds)

    def listable(words: Iterable[str]) -> list[str]:
        return [word for word in words if is_fixed or not beats(outlooks[word], outlooks[chosen])]

    kept = listable(outlooks)
    if (missing := count - len(kept)) > 0:
        further = [word for word in appraiser.ranking(count + len(outlooks)) if word not in outlooks]
        if missing <= USUAL_TOP:
            further = further[: missing + _RIVALS]
            outlooks |= zip(further, appraiser.outlooks(further), strict=True)
        elif further := further[:missing]:
            # A mere estimate may not outshine the words that were played out.
            floor = min(outlooks.values()) if is_fixed else outlooks[chosen]
            estimates = (Outlook(*map(max, outlook, floor)) for outlook in appraiser.estimates(further))
            outlooks |= zip(further, estimates, strict=True)
        kept += listable(further)

    def order(word: str) -> tuple[float, ...]:
        cost = round(outlooks[word].cost, DIGITS)
        return word != chosen, cost, word not in kinds.answers, word not in kinds.everyday

    kept.sort(key=order)
    return Shortlist(kept[:count], kinds.firsts(kept), outlooks)


def by_ranking(appraiser: Appraiser, ranking: Sequence[str], count: int, kinds: Kinds) -> Shortlist:
    """A strategy's own order, whatever the figures say."""
    top, firsts = list(dict.fromkeys(ranking))[:count], kinds.firsts(ranking)
    words = [*top, *filter(None, firsts)]
    return Shortlist(top, firsts, dict(zip(words, appraiser.outlooks(words), strict=True)))
