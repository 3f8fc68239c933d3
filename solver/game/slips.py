"""The clues that a guess ignores."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from solver.game.constraints import Constraints
from solver.game.position import History
from solver.game.rules import Scoring


class Fault(Enum):
    """In order of weight. Hard mode forbids the first two."""

    GREEN_DROPPED = "lacks a letter at the place where it was green"
    TOO_FEW = "has fewer copies of a letter than were revealed"
    TOO_MANY = "has a letter that was grey, or more copies than there can be"
    WRONG_PLACE = "has a letter at a place where it is known not to be"


class Slip(NamedTuple):
    fault: Fault
    letter: str
    number: int
    """The place, counted from 1, or the bound on the letter's count."""


def slips_of(word: str, history: History) -> tuple[Slip, ...]:
    """The reasons why the word cannot be the answer, weightiest first, and one for each letter."""
    is_standard = history.scoring is Scoring.STANDARD
    # Rules differ only over a letter that the guess repeats.
    clues = [clue for clue in history.clues if is_standard or len(set(clue.word)) == len(clue.word)]
    by_letter: dict[str, Slip] = {}
    for slip in _every_slip(word, Constraints.from_clues(clues)):
        by_letter.setdefault(slip.letter, slip)
    return tuple(by_letter.values())


def _every_slip(word: str, known: Constraints) -> Iterator[Slip]:
    for letter, place in sorted(known.fixed, key=lambda fact: fact[::-1]):
        if word[place - 1] != letter:
            yield Slip(Fault.GREEN_DROPPED, letter, place)
    for letter, count in sorted(known.least, reverse=True):
        if word.count(letter) < count:
            yield Slip(Fault.TOO_FEW, letter, count)
    for letter, count in sorted(known.most, key=lambda fact: (word.find(fact[0]), fact)):
        if word.count(letter) > count:
            yield Slip(Fault.TOO_MANY, letter, count)
    for letter, place in sorted(known.barred, key=lambda fact: fact[::-1]):
        if word[place - 1] == letter:
            yield Slip(Fault.WRONG_PLACE, letter, place)
