"""Tiles that are no letters: digits and the signs of arithmetic, and what an expression of them makes."""

import re
from fractions import Fraction
from typing import Final

from solver.game.alphabets import is_word

DIGITS: Final = "0123456789"
OPERATORS: Final = "+-*/"
EQUALS: Final = "="
SIGNS: Final = OPERATORS + EQUALS + "()^²³"
"""With the brackets and powers of the larger games, which only a word file brings."""
_SYMBOLS = frozenset(DIGITS + SIGNS)
_AS_DRAWN = str.maketrans("×·∗÷−–＝", "***/--=")
_EXPRESSION = re.compile(r"[-+]?[0-9]{1,40}(?:[-+*/][-+]?[0-9]{1,40})*")
_STEP = re.compile(r"([-+*/])([-+]?[0-9]+)")


def ascii_signs(text: str) -> str:
    """Text with ×, ÷ and − as they are typed."""
    return text if text.isascii() else text.translate(_AS_DRAWN)


def is_symbols(text: str) -> bool:
    """Whether text is a number, an expression or an equation in form, true or not."""
    return _SYMBOLS.issuperset(ascii_signs(text)) and any(digit in text for digit in DIGITS)


def is_tiles(text: str) -> bool:
    """Whether text could be a row of some game: all letters, or all digits and signs."""
    return is_word(text) or is_symbols(text)


def value_of(expression: str) -> Fraction | None:
    """What whole numbers joined by + - * / make, exactly. None if it is malformed or divides by zero."""
    if not _EXPRESSION.fullmatch(expression):
        return None
    terms: list[Fraction] = []
    for operator, digits in _STEP.findall("+" + expression):
        number = int(digits)
        if operator in "+-":
            terms.append(Fraction(number if operator == "+" else -number))
        elif operator == "*":
            terms[-1] *= number
        elif number:
            terms[-1] /= number
        else:
            return None
    return sum(terms, Fraction(0))
