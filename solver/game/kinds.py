"""Games whose guesses follow from a rule, not from a list: digits, primes, equations and any letters."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from math import isqrt
from typing import Final

from solver.errors import InvalidInputError
from solver.game.alphabets import is_word
from solver.game.symbols import DIGITS, EQUALS, OPERATORS, ascii_signs, value_of


class Family(Enum):
    DIGITS = "digits"
    PRIMES = "primes"
    EQUATIONS = "equations"
    """Nerdle's."""
    EXPRESSIONS = "expressions"
    """Mathler's, which all make one number."""
    ANY = "any"
    """Any string of a language's letters."""


# The symbols, the usual length and all lengths. Longer ones would pass the limit on a list's size.
_SHAPES = {
    Family.DIGITS: (DIGITS, 5, range(1, 7)),
    Family.PRIMES: (DIGITS, 5, range(1, 8)),
    Family.EQUATIONS: (DIGITS + OPERATORS + EQUALS, 8, range(5, 10)),
    Family.EXPRESSIONS: (DIGITS + OPERATORS, 6, range(3, 9)),
    Family.ANY: ("", 5, range(2, 15)),
}
_TARGETED: Final = "equations:"
_TARGET = re.compile(r"-?[0-9]{1,9}")
_NAMED = {family.value: family for family in Family if family is not Family.EXPRESSIONS}


@dataclass(frozen=True)
class Kind:
    """`str` gives its name, as `--words` takes it."""

    family: Family
    target: int | None = None
    """The number that expressions make."""

    def __str__(self) -> str:
        return self.family.value if self.target is None else f"{_TARGETED}{self.target}"

    @property
    def description(self) -> str:
        return self.family.value if self.target is None else f"sums that make {self.target}"

    @property
    def symbols(self) -> str:
        """Empty where they are the language's letters."""
        return _SHAPES[self.family][0]

    @property
    def usual_length(self) -> int:
        return _SHAPES[self.family][1]

    @property
    def lengths(self) -> range:
        return _SHAPES[self.family][2]

    def accepts(self, word: str) -> bool:
        """Whether such a game takes the guess. Games take more equations than they pick as answers."""
        is_number = word.isascii() and word.isdigit()
        match self.family:
            case Family.ANY:
                return is_word(word)
            case Family.DIGITS:
                return is_number
            case Family.PRIMES:
                return is_number and word[0] != "0" and len(word) in self.lengths and _is_prime(int(word))
            case Family.EXPRESSIONS:
                return value_of(word) == self.target
            case Family.EQUATIONS:
                left, _, right = word.partition(EQUALS)
                return bool(_TARGET.fullmatch(right)) and value_of(left) == int(right)


def names_a_kind(text: str) -> bool:
    """Whether a value of `--words` is meant as a kind, well formed or not, and so not as a file."""
    return text in _NAMED or text.startswith(_TARGETED)


def kind_named(text: str) -> Kind | None:
    """The kind that a value of `--words` names, or None for a file or a bundled list."""
    if not text.startswith(_TARGETED):
        return Kind(_NAMED[text]) if text in _NAMED else None
    target = ascii_signs(text.removeprefix(_TARGETED).strip())
    if not _TARGET.fullmatch(target):
        raise InvalidInputError(
            f"{text[:40]!r} needs a whole number of up to nine digits after the colon, as in equations:59."
        )
    return Kind(Family.EXPRESSIONS, int(target))


def kinds_of(symbols: Iterable[str], length: int, target: int | None = None) -> tuple[Kind, ...]:
    """The kinds that a game with these keys may be, likeliest first. `target` is a number on its page."""
    keys = set(ascii_signs("".join(symbols)))
    if keys.isdisjoint(DIGITS):
        return ()
    expressions = [] if target is None else [Kind(Family.EXPRESSIONS, target)]
    if EQUALS in keys:
        kinds = [Kind(Family.EQUATIONS), *expressions]
    elif keys.isdisjoint(OPERATORS):
        kinds = [Kind(Family.DIGITS), Kind(Family.PRIMES)]
    else:
        kinds = [*expressions, Kind(Family.EQUATIONS)]
    return tuple(kind for kind in kinds if length in kind.lengths)


def kind_of_guess(word: str) -> Kind | None:
    """The kind of game in which a guess of digits and signs would be played."""
    value = value_of(word)
    target = int(value) if value is not None and value.denominator == 1 else None
    return next(iter(kinds_of(word, len(word), target)), None)


def _is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))
