"""The answers of the games of digits and signs, worked out when they are asked for.

An answer's numbers are whole, with no leading zero, no lone zero and no sign; only the number to the right
of an equals sign may be zero. A step may be a fraction, as in 10*1/2=5.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import isqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.errors import InvalidInputError
from solver.game.kinds import Family, Kind
from solver.game.symbols import DIGITS, EQUALS, OPERATORS

_ROUNDING = 1e-9
"""With so few digits, a fraction is further than this from a whole number, and floats err by less."""
_BITS = 4
"""Those of one tile, in a text that is packed into a number."""
_TILES = DIGITS + OPERATORS + EQUALS

_Packed = NDArray[np.int64]
_Values = NDArray[np.float64]


class _Expressions(NamedTuple):
    """Some expressions of one length. Each makes `closed + term`."""

    texts: _Packed
    closed: _Values
    term: _Values
    """The last term, which a further * or / would change."""


@lru_cache(maxsize=4)
def generated(kind: Kind, length: int) -> tuple[str, ...]:
    """Every answer of a kind that has symbols of its own, sorted."""
    if length not in kind.lengths:
        raise InvalidInputError(
            f"--words {kind} takes a length from {kind.lengths[0]} to {kind.lengths[-1]}, not {length}; "
            "give your own list for another."
        )
    if kind.family is Family.DIGITS:
        words = list(map("".join, product(DIGITS, repeat=length)))
    elif kind.family is Family.PRIMES:
        words = list(map(str, _primes(length).tolist()))
    else:
        texts = _equations(length) if kind.target is None else _making(kind.target, length)
        words = _unpacked(np.concatenate([np.zeros(0, np.int64), *texts]), length)
    if not words:
        raise InvalidInputError(
            f"No expression of {length} symbols makes {kind.target}; check the number and --length."
        )
    return tuple(sorted(words))


def _primes(length: int) -> NDArray[np.intp]:
    is_prime = np.ones(10**length, bool)
    for divisor in range(2, isqrt(len(is_prime)) + 1):
        if is_prime[divisor]:
            is_prime[divisor**2 :: divisor] = False
    is_prime[: max(2, 10 ** (length - 1))] = False
    return np.flatnonzero(is_prime)


def _equations(length: int) -> Iterator[_Packed]:
    for width in range(1, length // 2):
        for left, operator, digits in _steps(length - 1 - width):
            numbers = _numbers(digits)
            values = np.add(*_after(left.closed[:, None], left.term[:, None], operator, numbers))
            rows, columns = np.nonzero(_is_whole(values, 10 ** (width - 1) if width > 1 else 0, 10**width))
            texts = _joined(left.texts[rows], operator, numbers[columns], digits)
            yield _joined(texts, EQUALS, values[rows, columns].round(), width)


def _making(target: int, length: int) -> Iterator[_Packed]:
    """The rest of an expression decides its last number, so that one is solved for."""
    for (texts, closed, term), operator, digits in _steps(length):
        with np.errstate(divide="ignore"):
            match operator:
                case "+":
                    last = target - closed - term
                case "-":
                    last = closed + term - target
                case "*":
                    last = (target - closed) / term
                case _:
                    last = term / (target - closed)
        last = last.clip(10 ** (digits - 1), 10**digits - 1).round()
        found = abs(np.add(*_after(closed, term, operator, last)) - target) < _ROUNDING
        yield _joined(texts[found], operator, last[found], digits)


def _steps(length: int) -> Iterator[tuple[_Expressions, str, int]]:
    """The ways to end an expression: what comes first, the last operator, and the digits after it."""
    for digits in range(1, length - 1):
        for left in _expressions(length - 1 - digits):
            for operator in OPERATORS:
                yield left, operator, digits


def _expressions(length: int) -> Iterator[_Expressions]:
    """All of them in batches, lone numbers included."""
    numbers = _numbers(length)
    yield _Expressions(_packed(numbers, length), np.zeros_like(numbers), numbers)
    for left, operator, digits in _steps(length):
        texts, closed, term = left.texts[:, None], left.closed[:, None], left.term[:, None]
        numbers = _numbers(digits)
        columns = _joined(texts, operator, numbers, digits), *_after(closed, term, operator, numbers)
        yield _Expressions(*(column.ravel() for column in np.broadcast_arrays(*columns)))


def _after(closed: _Values, term: _Values, operator: str, numbers: _Values) -> tuple[_Values, _Values]:
    if operator in "+-":
        return closed + term, numbers if operator == "+" else -numbers
    return closed, term * numbers if operator == "*" else term / numbers


def _numbers(digits: int) -> _Values:
    return np.arange(10 ** (digits - 1), 10**digits, dtype=np.float64)


def _is_whole(values: _Values, least: int, beyond: int) -> NDArray[np.bool_]:
    whole = values.round()
    return np.asarray((abs(values - whole) < _ROUNDING) & (whole >= least) & (whole < beyond))


def _joined(texts: _Packed, sign: str, numbers: _Values, digits: int) -> _Packed:
    return np.asarray((texts << _BITS | _TILES.index(sign)) << _BITS * digits | _packed(numbers, digits))


def _packed(numbers: _Values, digits: int) -> _Packed:
    whole = numbers.astype(np.int64)
    return np.asarray(sum(whole // 10**place % 10 << _BITS * place for place in range(digits)))


def _unpacked(texts: _Packed, length: int) -> list[str]:
    tiles = texts[:, None] >> _BITS * np.arange(length)[::-1] & (1 << _BITS) - 1
    return list(np.array(list(_TILES))[tiles].view(f"<U{length}").ravel().tolist())
