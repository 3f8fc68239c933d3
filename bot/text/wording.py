"""Chances, counts and clues in plain words, and warnings."""

import sys

from bot.errors import printable
from bot.text.terminal import capitals
from solver.game.slips import Fault, Slip

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh".split()  # noqa: SIM905
_LEAST_ODDS = 1e-5


def warn(sentence: str) -> None:
    print(f"wordlebot: {printable(sentence)}", file=sys.stderr)


def percent(chance: float) -> str:
    """A chance that is never rounded to a certainty."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def risk(chance: float) -> str:
    """A chance of losing, in which even a small one shows."""
    if _LEAST_ODDS <= chance < 0.01:
        return f"1 in {float(f'{1 / chance:.2g}'):,.0f}"
    return f"<1 in {1 / _LEAST_ODDS:,.0f}" if 0 < chance < _LEAST_ODDS else percent(chance)


def counted(number: int, noun: str) -> str:
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1] if place <= len(_ORDINALS) else f"number {place}"


def joined(parts: list[str], last: str = "and") -> str:
    """As in `A, B and C`."""
    return f" {last} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def ignored(slips: tuple[Slip, ...]) -> str:
    """The weightiest clue that a word ignores, as in `the answer has no N or T`."""
    fault, letter, number = slips[0]
    letter = capitals(letter)
    match fault:
        case Fault.GREEN_DROPPED:
            return f"the {ordinal(number)} letter is {letter}"
        case Fault.TOO_FEW if number > 1:
            return f"the answer contains {letter} at least {_times(number)}"
        case Fault.TOO_FEW:
            return f"the answer contains {letter}"
        case Fault.TOO_MANY if number:
            return f"the answer contains {letter} only {_times(number)}"
        case Fault.TOO_MANY:
            absent = [capitals(s.letter) for s in slips if (s.fault, s.number) == (Fault.TOO_MANY, 0)]
            return f"the answer has no {joined(absent, 'or')}"
        case Fault.WRONG_PLACE:
            return f"the {ordinal(number)} letter is not {letter}"


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
