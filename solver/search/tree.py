"""Strategy files. Each line is one game: its guesses, comma-separated, the answer last."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Final, NamedTuple, TypeAlias

from solver.errors import InvalidInputError
from solver.game.alphabets import normalised
from solver.game.rules import Clue, score
from solver.game.symbols import ascii_signs, is_tiles
from solver.textfiles import read_text, require_decoded, write_file

Game: TypeAlias = tuple[str, ...]
"""The guesses of one game, the answer last."""
USUAL_GUESSES: Final = 6
_KIND = "strategy file"
_COMMENT = re.compile("#.*")
_CELL = re.compile(r"[^\s,;\"']+")


class Figures(NamedTuple):
    """How well a strategy does, in guesses."""

    opener: str
    games: int
    total: int
    average: float
    worst: int
    lost: int


def figures(games: Iterable[Sequence[str]], limit: int = USUAL_GUESSES) -> Figures:
    """The figures of one game or more. A game of over `limit` guesses is lost."""
    played = list(games)
    if not played:
        raise InvalidInputError("There are no games to count; give at least one.")
    lengths = [len(game) for game in played]
    total, lost = sum(lengths), sum(length > limit for length in lengths)
    return Figures(played[0][0], len(played), total, round(total / len(played), 4), max(lengths), lost)


def write_strategy(path: str | PathLike[str], games: Iterable[Sequence[str]]) -> None:
    """Save the games in the order given. An earlier file stays whole until the new one is."""
    write_file(path, "".join(",".join(game) + "\n" for game in games).encode())


def read_strategy(path: str | PathLike[str]) -> tuple[Game, ...]:
    """The games in a file, which is refused by line number unless they make up one strategy."""
    text = _COMMENT.sub("", read_text(path, _KIND))
    require_decoded(text, path, _KIND)
    lines = (tuple(_CELL.findall(line)) for line in ascii_signs(normalised(text)).split("\n"))
    games = {number: game for number, game in enumerate(lines, 1) if game}
    if not games:
        raise InvalidInputError(f"The {_KIND} {path} has no games; make one with `tree --out`.")
    lengths = Counter(len(word) for game in games.values() for word in game)
    checker = _Checker(lengths.most_common(1)[0][0])
    for number, game in games.items():
        if fault := checker.fault_in(game, number):
            raise InvalidInputError(f"The {_KIND} {path} is wrong at line {number}: {fault}.")
    return tuple(games.values())


class _Checker:
    """Holds each game to the ones before it."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._answer_lines: dict[str, int] = {}
        self._choices: dict[tuple[Clue, ...], tuple[str, int]] = {}

    def fault_in(self, game: Game, line: int) -> str | None:
        return self._misspelling(game) or self._repeat(game, line) or self._disagreement(game, line)

    def _misspelling(self, game: Game) -> str | None:
        for word in game:
            if not is_tiles(word):
                return f"{word[:40]!r} is not a word; give only one board's guesses, with commas between"
            if len(word) != self._length:
                return f"{word[:40]!r} does not have {self._length} letters like the rest; mend or remove it"
        return None

    def _repeat(self, game: Game, line: int) -> str | None:
        answer = game[-1]
        if answer in game[:-1]:
            return f"the game goes on after its answer '{answer}' is guessed; end it there"
        if (earlier := self._answer_lines.setdefault(answer, line)) != line:
            return f"'{answer}' is the answer of line {earlier} too; keep one of the two"
        return None

    def _disagreement(self, game: Game, line: int) -> str | None:
        clues: tuple[Clue, ...] = ()
        for guess in game:
            chosen, earlier = self._choices.setdefault(clues, (guess, line))
            if chosen != guess:
                when = f"after {' '.join(map(':'.join, clues))}" if clues else "first"
                return f"it guesses '{guess}' {when}, but line {earlier} guesses '{chosen}'; make them agree"
            clues += (Clue(guess, score(guess, game[-1])),)
        return None
