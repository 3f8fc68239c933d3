"""Whether a game is one of digits or of equations, and of which kind."""

from collections.abc import Callable

from bot.interpret.languages._evidence import Evidence
from solver.game.kinds import Family, Kind, kind_of_guess, kinds_of
from solver.game.symbols import DIGITS, EQUALS, OPERATORS

_SIGNS: dict[Family | None, str] = {Family.EQUATIONS: OPERATORS + EQUALS, Family.EXPRESSIONS: OPERATORS}


def likeliest_kind(evidence: Evidence, fits: Callable[[Kind], bool]) -> Kind | None:
    """None for a game of letters. `fits` says whether one of a kind's answers fits the rows."""
    possible = [
        kind
        for kind in _shown(evidence)
        if evidence.length in kind.lengths and all(map(kind.accepts, evidence.accepted))
    ]

    def objections(kind: Kind) -> tuple[bool, int]:
        lacks_a_key = kind.family is Family.EQUATIONS and EQUALS in evidence.ignored_letters
        return lacks_a_key, sum(map(kind.accepts, evidence.rejected))

    possible.sort(key=objections)
    return next(filter(fits, possible), next(iter(possible), None))


def _shown(evidence: Evidence) -> list[Kind]:
    """The kinds that the rows show, or else the keys or the page, likeliest first."""
    if any(word.isalpha() for word in evidence.accepted):
        return []
    played = list(filter(None, map(kind_of_guess, evidence.accepted)))
    symbols = set(evidence.keyboard)
    if not symbols and (played or evidence.takes_digits or evidence.family):
        # With no keys to go by, the length is a sign too: few games of bare digits are that long.
        is_long = evidence.length > Kind(Family.DIGITS).lengths[-1] and not evidence.family
        signs = _SIGNS.get(evidence.family, (OPERATORS + EQUALS) * is_long)
        symbols = {*"".join(evidence.accepted), *DIGITS, *signs}
    kinds = [kind for n in evidence.numbers or [None] for kind in kinds_of(symbols, evidence.length, n)]
    # Without an equals sign to type, any number on the page is likelier to be the target.
    kinds.sort(key=lambda kind: kind.family is Family.EQUATIONS and EQUALS not in symbols)
    if evidence.family is Family.PRIMES:
        kinds.sort(key=lambda kind: kind.family is not Family.PRIMES)
    if not evidence.keyboard and kinds:
        kinds += [Kind(Family.EQUATIONS), *(Kind(Family.EXPRESSIONS, n) for n in evidence.numbers)]
    return list(dict.fromkeys(kinds + played))
