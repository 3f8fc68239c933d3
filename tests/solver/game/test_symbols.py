from fractions import Fraction

import pytest

from solver.game.symbols import is_tiles, value_of


@pytest.mark.parametrize(
    ("expression", "value"),
    [("6+7*9", 69), ("10*1/2", 5), ("8-4-2", 2), ("8/4/2", 1), ("1/3", Fraction(1, 3)), ("-3*-04", 12)],
)
def test_an_expression_has_the_usual_precedence(expression, value):
    assert value_of(expression) == value


@pytest.mark.parametrize("text", ["", "1/0", "2**8", "1+", "1=1", "abs(1)", "1 + 1", "٣", "9" * 5000])
def test_what_is_no_expression_has_no_value(text):
    assert value_of(text) is None


def test_a_row_is_all_letters_or_all_digits_and_signs():
    assert all(map(is_tiles, ["crane", "01234", "48-32=16", "6×7=42"]))
    assert not any(map(is_tiles, ["cr4ne", "-----", "1.5+1", ""]))
