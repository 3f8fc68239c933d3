"""Weighing every way to read the colours of the scored rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from math import prod
from typing import TypeAlias

from bot.interpret.marks import _odds as odds
from bot.interpret.marks._consistency import is_consistent
from bot.interpret.marks._fading import faded_boards
from bot.interpret.marks._groups import group_looks, kinship, typical
from bot.interpret.marks._hues import Hues, is_correct_by, is_green, is_grey
from bot.interpret.marks._values import Legend, Meaning, ScoredRow
from bot.interpret.marks._words import Words
from solver.game.rules import ABSENT, CORRECT, MARKS, PRESENT, Clue
from vision.slots.model import Look, difference

Boards: TypeAlias = Sequence[Sequence[ScoredRow]]

_MOST_WEIGHED = 12


@dataclass(frozen=True)
class Theory:
    """A mark for each look, with the evidence for it."""

    marks: Mapping[Look, str]
    clues: tuple[tuple[Clue, ...], ...]
    """By board."""
    rating: float
    """From the colours alone."""
    coherent: bool
    """Tiles share a mark only if they could be one paint."""
    weight: float = 0.0
    """From all the evidence. It is 0 if the rules forbid the clues."""


def weigh(boards: Boards, hues: Hues, words: Words) -> list[Theory]:
    """The theories that the rules allow, best first; or, if none is allowed, the best by colour alone."""
    theories = _weighed(boards, hues, words)
    solved = faded_boards(boards)
    best = theories[0]
    if not solved or (best.weight and best.coherent and all(best.clues[n] == solved[n] for n in solved)):
        return theories
    # A board that has faded has looks of its own, which must not claim the other boards' marks.
    theories = _weighed([() if n in solved else board for n, board in enumerate(boards)], hues, words)
    return [replace(t, clues=tuple(solved.get(n, own) for n, own in enumerate(t.clues))) for t in theories]


def _weighed(boards: Boards, hues: Hues, words: Words) -> list[Theory]:
    groups = group_looks(look for board in boards for row in board for look in row.looks)
    rated = _rated_markings([typical(group) for group in groups], hues)
    theories = (_theory(boards, groups, *marking) for marking in rated)
    allowed = []
    for theory in theories:
        if theory.rating and all(map(is_consistent, theory.clues)):
            allowed.append(replace(theory, weight=theory.rating * _support(theory, words)))
        if len(allowed) == _MOST_WEIGHED:
            break
    return _green_first(_ranked(allowed), words) or [_theory(boards, groups, *rated[0])]


def _green_first(theories: list[Theory], words: Words) -> list[Theory]:
    """An odd rule or an unlisted answer is likelier than a game in which green is not correct."""
    if not theories or theories[0].rating > odds.USUAL_HUE:
        return theories
    best, usual = theories[0], max(theories, key=lambda theory: theory.rating)
    denies_green = any(
        usual.marks[look] == CORRECT != best.marks[look] for look in filter(is_green, best.marks)
    )
    wordless = not all(words.fit(clues).has_word for clues in usual.clues)
    if usual.rating > odds.USUAL_HUE and denies_green and wordless:
        others = (theory for theory in theories if theory is not usual)
        return [replace(usual, weight=odds.GREEN_IS_CORRECT * best.weight), *others]
    return theories


def hedged(theories: list[Theory], words: Words) -> list[Theory]:
    """Once the rows leave the best theory no everyday word, familiar hues count for little against another.

    A player who guesses by one theory makes rows that fit it, so only the other's fit is evidence.
    """
    best = theories[0]
    late_rows = max(map(len, best.clues), default=0) - odds.ROWS_THAT_FIT_BY_CHANCE

    def fit(theory: Theory) -> float:
        return prod(words.fit(clues).support for clues in theory.clues)

    if late_rows < 1 or len(best.clues) > 1 or fit(best) >= odds.OWN_SCORING:
        return theories
    least = best.weight * odds.RIVAL_PER_LATE_ROW**late_rows * odds.RIVAL_HUES / fit(best)
    return _ranked(
        [replace(t, weight=max(t.weight, least)) if t.coherent and fit(t) >= 1 else t for t in theories]
    )


def heed_keys(theories: list[Theory], boards: Boards, keys: Mapping[str, Look]) -> list[Theory]:
    """The theories, reweighed by a keyboard that shows each letter's best mark and not its latest."""
    seen: dict[str, list[Look]] = {}
    for row in boards[0] if len(boards) == 1 else ():
        for letter, look in zip(row.word, row.looks, strict=True):
            seen.setdefault(letter, []).append(look)
    shown = [
        (look, looks)
        for letter, looks in seen.items()
        for look in looks
        if letter in keys and difference(look.fill, keys[letter].fill) <= 12
    ]

    def agrees(theory: Theory) -> bool:
        rank = {look: MARKS.index(mark) for look, mark in theory.marks.items()}
        return all(rank[look] >= rank[other] for look, others in shown for other in others)

    return _ranked([t if agrees(t) else replace(t, weight=t.weight * odds.KEYS_DISAGREE) for t in theories])


def heed_blank(theories: list[Theory], blank: Look | None) -> list[Theory]:
    """A tile that has kept the colour of the empty ones has no mark, whatever that hue is."""
    if blank is None or is_grey(blank):
        return theories

    def agrees(theory: Theory) -> bool:
        return all(mark == ABSENT for look, mark in theory.marks.items() if look.resembles(blank))

    def chance(theory: Theory) -> float:
        if not agrees(theory):
            return odds.BLANK_IS_A_MARK
        absent = (look for look, mark in theory.marks.items() if mark == ABSENT)
        return 1 if all(is_grey(look) or look.resembles(blank) for look in absent) else odds.SECOND_HUE_ABSENT

    return _ranked([replace(theory, weight=theory.weight * chance(theory)) for theory in theories])


def heed_legend(theories: list[Theory], legend: Legend | None) -> list[Theory]:
    """What the page says takes the place of habit. It may be misread, so the rows can still deny it."""
    if legend is None:
        return theories

    def agrees(theory: Theory) -> bool:
        return all(is_correct_by(legend, look) in (None, m == CORRECT) for look, m in theory.marks.items())

    if not (told := max((theory.rating for theory in theories if agrees(theory)), default=0)):
        return theories
    lift = max(theory.rating for theory in theories) / told
    return _ranked(
        [replace(t, weight=t.weight * (lift if agrees(t) else odds.LEGEND_MISREAD)) for t in theories]
    )


def as_meanings(theories: list[Theory], words: Words) -> tuple[Meaning, ...]:
    total = sum(theory.weight for theory in theories)
    return tuple(
        Meaning(
            theory.weight / total,
            tuple(words.fit(clues).histories for clues in theory.clues),
            theory.rating > odds.USUAL_HUE,
        )
        for theory in theories
        if theory.weight
    )


def _ranked(theories: list[Theory]) -> list[Theory]:
    return sorted(theories, key=lambda theory: -theory.weight)


def _rated_markings(looks: list[Look], hues: Hues) -> list[tuple[float, str, bool]]:
    """Each way to give the looks marks, best first. Unlike looks share a mark only if they must."""
    kin = {(a, b): kinship(looks[a], looks[b]) for a, b in combinations(range(len(looks)), 2)}
    sharing = {
        "".join(marks): prod(
            k + odds.TWO_PAINTS_ONE_MARK if marks[a] == marks[b] else 1 - k for (a, b), k in kin.items()
        )
        for marks in product(MARKS, repeat=len(looks))
    }
    least = 2 * odds.TWO_PAINTS_ONE_MARK * max(sharing.values())
    markings = [marking for marking, chance in sharing.items() if chance > least]
    ratings = hues.rate(looks, markings)
    rated = [(r * sharing[m], m, sharing[m] > odds.COHERENT) for r, m in zip(ratings, markings, strict=True)]
    return sorted(rated, reverse=True)


def _theory(boards: Boards, groups: list[list[Look]], rating: float, marking: str, coherent: bool) -> Theory:
    marks = {look: mark for group, mark in zip(groups, marking, strict=True) for look in group}
    clues = tuple(
        tuple(Clue(row.word, "".join(marks[look] for look in row.looks)) for row in board) for board in boards
    )
    return Theory(marks, clues, rating, coherent)


def _support(theory: Theory, words: Words) -> float:
    anagrams = prod(
        odds.ALL_PRESENT if words.fit(clues).has_word else odds.ALL_PRESENT_UNLISTED
        for clues in theory.clues
        for clue in clues
        if set(clue.feedback) == {PRESENT}
    )
    depth = max(map(len, theory.clues), default=0)
    stopped = sum(0 < len(clues) < depth and not clues[-1].is_win for clues in theory.clues)
    fit = prod(words.fit(clues).support for clues in theory.clues)
    return fit * anagrams * odds.STOPPED_UNWON**stopped
