import pytest

from bot.interpret.languages import Evidence, likeliest_kind

PAD, SUMS = frozenset("0123456789"), frozenset("0123456789+-*/")


@pytest.mark.parametrize(
    ("evidence", "kind"),
    [
        (Evidence(), None),
        (Evidence(keyboard=frozenset("qwertyuiop"), numbers=(59,)), None),
        (Evidence(keyboard=PAD, accepted=("crane",)), None),
        (Evidence(keyboard=PAD, numbers=(59,)), "digits"),
        (Evidence(keyboard=PAD, rejected=("12345",)), "primes"),
        (Evidence(keyboard=PAD, rejected=("01234",), accepted=("12345",)), "digits"),
        (Evidence(8, SUMS | {"="}, numbers=(59,)), "equations"),
        (Evidence(6, SUMS, numbers=(59, 6)), "equations:59"),
        (Evidence(6, SUMS, numbers=(6, 59), rejected=("12/4+3",)), "equations:59"),
        (Evidence(5, SUMS, accepted=("7*9-4",)), "equations:59"),
        (Evidence(takes_digits=True), "digits"),
        (Evidence(8, takes_digits=True), "equations"),
        (Evidence(8, accepted=("48-32=16",)), "equations"),
    ],
)
def test_the_keys_and_the_replies_tell_the_kind(evidence, kind):
    assert str(likeliest_kind(evidence, lambda _: True)) == str(kind)


def test_a_kind_with_no_answer_that_fits_gives_way():
    evidence = Evidence(keyboard=PAD, rejected=("01234",), accepted=("65537",))
    assert str(likeliest_kind(evidence, lambda kind: str(kind) != "primes")) == "digits"
