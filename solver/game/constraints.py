"""What is known about the answer's letters, from filters or from clues."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, TypeAlias

from solver.errors import InvalidInputError
from solver.game.alphabets import is_word, normalised
from solver.game.notation import quoted
from solver.game.rules import ABSENT, CORRECT, PRESENT, Clue
from solver.game.symbols import DIGITS, SIGNS, ascii_signs

BLANKS: Final = "?._"
_Facts: TypeAlias = frozenset[tuple[str, int]]


@dataclass(frozen=True)
class Constraints:
    """Facts about a word, each a letter with a number. Positions count from 1. Join them with `&`.

    >>> wanted = Constraints.at("a", 1) & Constraints.at_least("e", 2) & Constraints.without("qw")
    >>> wanted.select(["agree", "aweee", "crane"])
    ['agree']
    """

    fixed: _Facts = frozenset()
    """Letters, each with a position where it is."""
    barred: _Facts = frozenset()
    """Letters, each with a position where it is not."""
    least: _Facts = frozenset()
    """Letters, each with a count that it reaches."""
    most: _Facts = frozenset()
    """Letters, each with a count that it does not exceed."""

    @classmethod
    def at(cls, letter: str, position: int) -> "Constraints":
        """The letter is at this position: `+a1`."""
        return cls(fixed=_fact(letter, position))

    @classmethod
    def elsewhere(cls, letter: str, position: int) -> "Constraints":
        """The letter is present, but not at this position: `%a1`."""
        return cls(barred=_fact(letter, position), least=_fact(letter, 1))

    @classmethod
    def without(cls, letters: str) -> "Constraints":
        """None of these letters is present: `-qwe`."""
        return cls(most=frozenset((_letter(letter), 0) for letter in normalised(letters)))

    @classmethod
    def at_least(cls, letter: str, count: int) -> "Constraints":
        """The letter occurs this often or more: `2e`."""
        return cls(least=_fact(letter, count))

    @classmethod
    def pattern(cls, shape: str) -> "Constraints":
        """Each letter is at its position, and `?`, `.` or `_` is any letter: `a???e`, or `4?-??=1?`."""
        tiles = [
            (tile, place)
            for place, tile in enumerate(ascii_signs(normalised(shape)), 1)
            if tile not in BLANKS
        ]
        if all(tile in DIGITS + SIGNS for tile, _ in tiles):
            return cls(fixed=frozenset(tiles))
        return _joined(cls.at(*tile) for tile in tiles)

    @classmethod
    def parse(cls, filters: Iterable[str]) -> "Constraints":
        """Filters such as `+a1`, `%a1`, `-qwe`, `2e`, `+a` and `a???e`, in any order."""
        return _joined(_parsed(text) for group in filters for text in group.split() or [group])

    @classmethod
    def from_clues(cls, clues: Iterable[Clue]) -> "Constraints":
        """All that the clues say under the standard rule."""
        return _joined(map(_of_clue, clues))

    def __and__(self, other: "Constraints") -> "Constraints":
        return Constraints(
            self.fixed | other.fixed,
            self.barred | other.barred,
            self.least | other.least,
            self.most | other.most,
        )

    def select(self, words: Iterable[str]) -> list[str]:
        """The lower-case words that meet every constraint, in order."""
        kept = list(words)
        for letter, position in self.fixed:
            kept = [word for word in kept if word[position - 1 : position] == letter]
        for letter, count in self.least:
            kept = [word for word in kept if word.count(letter) >= count]
        for letter, count in self.most:
            kept = [word for word in kept if word.count(letter) <= count]
        for letter, position in self.barred:
            kept = [word for word in kept if word[position - 1 : position] != letter]
        return kept

    def regex(self, length: int) -> str:
        """A regular expression for the words of this length that meet the constraints."""
        if not self.is_possible(length):
            return "(?!)"
        fixed = {position: letter for letter, position in self.fixed}
        least, most = self._counts()
        placed = Counter(fixed.values())
        spent = {letter for letter, count in most.items() if count == placed[letter]}
        wanted = [f"(?={_repeated(c, n)})" for c, n in sorted(least.items()) if n > placed[c]]
        capped = [f"(?!{_repeated(c, n + 1)})" for c, n in sorted(most.items()) if c not in spent]
        tiles = [
            re.escape(fixed.get(position, ""))
            or _none_of(spent | {c for c, p in self.barred if p == position})
            for position in range(1, length + 1)
        ]
        return f"^{''.join(wanted + capped + tiles)}$"

    def is_possible(self, length: int) -> bool:
        """Whether any string of this length, word or not, meets the constraints."""
        fixed = {position: letter for letter, position in self.fixed}
        least, most = self._counts()
        if len(fixed) < len(self.fixed) or self.fixed & self.barred or max(fixed, default=0) > length:
            return False
        if least.total() > length or any(least[letter] > count for letter, count in most.items()):
            return False
        free = [position for position in range(1, length + 1) if position not in fixed]
        unplaced = (least - Counter(fixed.values())).elements()
        return _can_seat([[p for p in free if (letter, p) not in self.barred] for letter in unplaced])

    def _counts(self) -> tuple[Counter[str], dict[str, int]]:
        """The tightest lower and upper bound on each letter's count."""
        least = Counter(dict(sorted(self.least))) | Counter(letter for letter, _ in self.fixed)
        return least, dict(sorted(self.most, reverse=True))


def is_pattern(text: str) -> bool:
    return not set(BLANKS).isdisjoint(text)


def _letter(text: str) -> str:
    letter = normalised(text)
    # A vowel sign is a tile too, though it is no word alone.
    if len(letter) != 1 or not is_word("a" + letter):
        raise InvalidInputError(f"{quoted(text)} is not a letter.")
    return letter


def _fact(letter: str, number: int) -> _Facts:
    if number < 1:
        raise InvalidInputError(
            f"Positions and counts start at 1, so {number} is wrong for {quoted(letter)}."
        )
    return frozenset({(_letter(letter), number)})


def _joined(parts: Iterable[Constraints]) -> Constraints:
    whole = Constraints()
    for part in parts:
        whole &= part
    return whole


def _parsed(text: str) -> Constraints:
    spelled = normalised(text)
    try:
        if is_pattern(spelled) and spelled[0] not in "+-%":
            return Constraints.pattern(spelled)
        if found := re.fullmatch(r"([+%])(\D)([1-9][0-9]?)", spelled):
            return (Constraints.at if found[1] == "+" else Constraints.elsewhere)(found[2], int(found[3]))
        if found := re.fullmatch(r"([1-9][0-9]?)(\D)", spelled):
            return Constraints.at_least(found[2], int(found[1]))
        if found := re.fullmatch(r"-(.+)", spelled):
            return Constraints.without(found[1])
        if found := re.fullmatch(r"[+%](\D+)", spelled):
            return _joined(Constraints.at_least(*wanted) for wanted in Counter(found[1]).items())
    except InvalidInputError:
        pass  # The message below quotes the whole filter.
    raise InvalidInputError(
        f"{quoted(text)} is not a filter; write +a1 (a is at position 1), %a1 (a is elsewhere), "
        "+a (has an a), -qwe (none of these), 2e (at least two) or a pattern such as 'a???e'."
    )


def _of_clue(clue: Clue) -> Constraints:
    tiles = list(enumerate(zip(*clue, strict=True), 1))
    shown = Counter(letter for _, (letter, mark) in tiles if mark != ABSENT)
    # Yellows are dealt from the left, so one after a grey of its letter asks for a copy too many.
    late = {c for p, (c, mark) in tiles if mark == PRESENT and any(t == (c, ABSENT) for _, t in tiles[:p])}
    return Constraints(
        fixed=frozenset((letter, position) for position, (letter, mark) in tiles if mark == CORRECT),
        barred=frozenset((letter, position) for position, (letter, mark) in tiles if mark != CORRECT),
        least=frozenset(shown.items()),
        most=frozenset((c, shown[c] - (c in late)) for _, (c, mark) in tiles if mark == ABSENT),
    )


def _repeated(letter: str, count: int) -> str:
    return f".*{re.escape(letter)}" * count


def _none_of(letters: set[str]) -> str:
    return f"[^{re.escape(''.join(sorted(letters)))}]" if letters else "."


def _can_seat(choices: list[list[int]]) -> bool:
    """Whether each letter can take a position of its own from its choices, by augmenting paths."""
    seated: dict[int, int] = {}

    def seat(letter: int, tried: set[int]) -> bool:
        for position in choices[letter]:
            if position not in tried:
                tried.add(position)
                if position not in seated or seat(seated[position], tried):
                    seated[position] = letter
                    return True
        return False

    return all(seat(letter, set()) for letter in range(len(choices)))
