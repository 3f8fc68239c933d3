import pytest

from solver.errors import InvalidInputError
from solver.game.kinds import kind_named, kinds_of


@pytest.mark.parametrize("name", ["digits", "primes", "equations", "equations:59", "equations:-3", "any"])
def test_a_kind_goes_by_its_name(name):
    assert str(kind_named(name)) == name


def test_other_names_are_lists():
    assert kind_named("nyt") is kind_named("./digits") is None


@pytest.mark.parametrize("name", ["equations:", "equations:5.5", "equations:x", "equations:" + "9" * 5000])
def test_a_target_is_a_whole_number(name):
    with pytest.raises(InvalidInputError, match="whole number"):
        kind_named(name)


@pytest.mark.parametrize(
    ("name", "taken", "refused"),
    [
        ("digits", "00123", "1+234"),
        ("primes", "10007", "10001"),
        ("primes", "2", "02"),
        ("equations", "0+1-9=-8", "12+35=48"),
        ("equations", "10*1/2=5", "1+12=4+9"),
        ("equations:59", "9*8-13", "9*8-12"),
        ("any", "qxzzy", "qx1zy"),
    ],
)
def test_what_a_game_takes(name, taken, refused):
    assert kind_named(name).accepts(taken)
    assert not kind_named(name).accepts(refused)


@pytest.mark.parametrize(
    ("keys", "length", "target", "names"),
    [
        ("0123456789", 5, None, ["digits", "primes"]),
        ("0123456789+-×÷=", 8, None, ["equations"]),
        ("0123456789+-*/", 6, 59, ["equations:59", "equations"]),
        ("qwerty", 5, 59, []),
    ],
)
def test_keys_tell_the_kind(keys, length, target, names):
    assert list(map(str, kinds_of(keys, length, target))) == names
