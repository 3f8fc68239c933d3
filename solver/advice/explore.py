"""A walk through a saved strategy, by feedback."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solver.errors import InvalidInputError, NoWordFitsError
from solver.game.alphabets import capitals, normalised
from solver.game.notation import parse_feedback, parse_row, quoted
from solver.game.patterns import decode, encode
from solver.game.rules import CORRECT, Clue, score
from solver.search.tree import Game


@dataclass(frozen=True)
class Fork:
    """The games of a strategy that begin with some clues."""

    clues: tuple[Clue, ...]
    games: tuple[Game, ...]

    @property
    def guess(self) -> str | None:
        """What the strategy plays next; None once the game is won."""
        return None if self.clues and self.clues[-1].is_win else self.games[0][len(self.clues)]

    def branches(self) -> dict[str, "Fork"]:
        """Where each feedback to the next guess leads, the largest branch first."""
        if (guess := self.guess) is None:
            return {}
        parts = defaultdict(list)
        for game in self.games:
            parts[score(guess, game[-1])].append(game)
        return {
            feedback: Fork((*self.clues, Clue(guess, feedback)), tuple(parts[feedback]))
            for feedback in sorted(parts, key=lambda feedback: (-len(parts[feedback]), encode(feedback)))
        }


def path_to(games: Sequence[Game], answer: str) -> list[str]:
    """The rows by which a strategy finds a word, as steps for `walk`."""
    game = next((game for game in games if game[-1] == normalised(answer)), None)
    if game is None:
        raise NoWordFitsError(f"{quoted(answer)} is not an answer of this strategy; check its spelling.")
    return [score(guess, game[-1]) for guess in game]


def walk(games: Sequence[Game], steps: Iterable[str]) -> Fork:
    """Follow a strategy from its opener. A step is a row, its feedback alone, or that one's base-3 number."""
    fork = Fork((), tuple(games))
    for word, feedback in [_step(step, len(games[0][0])) for step in steps]:
        if fork.guess is None:
            raise NoWordFitsError(
                f"The game is won by guess {len(fork.clues)}; leave out the later feedback."
            )
        if word not in (None, fork.guess):
            raise NoWordFitsError(
                f"This strategy's guess {len(fork.clues) + 1} is {capitals(fork.guess)}, not "
                f"{capitals(word or '')}; give the feedback that it gets."
            )
        branches = fork.branches()
        if feedback not in branches:
            raise NoWordFitsError(
                f"No answer of this strategy gives {feedback} to {capitals(fork.guess)}, its guess "
                f"{len(fork.clues) + 1}; leave that feedback out to list the ones that occur."
            )
        fork = branches[feedback]
    return fork


def _step(step: str, length: int) -> tuple[str | None, str]:
    """The word, if the step names it, and the feedback."""
    if not re.search("[:=!@#]", step):
        return None, _feedback(step, length)
    word, (feedback, *others) = parse_row(step)
    if others or len(word) != length:
        raise InvalidInputError(f"The row {quoted(step)} is not one board of {length} letters; mend it.")
    return word, feedback


def _feedback(step: str, length: int) -> str:
    # One digit for each tile is never a number too, unless words are very short.
    is_digit_a_tile = len(step) == length > len(str(encode(CORRECT * length)))
    if step.isascii() and step.isdigit() and not is_digit_a_tile:
        return _numbered(step, length)
    feedback = parse_feedback(step)
    if len(feedback) != length:
        raise InvalidInputError(f"'{step}' has {len(feedback)} tiles; give {length}, one for each letter.")
    return feedback


def _numbered(digits: str, length: int) -> str:
    highest = encode(CORRECT * length)
    # With a leading zero it is more likely one digit for each tile, which would be misread.
    if len(digits) > len(str(highest)) or int(digits) > highest or digits != str(int(digits)):
        raise InvalidInputError(
            f"'{digits}' is not the number of any feedback; give 0 to {highest}, or the letters B, Y and G."
        )
    return decode(int(digits), length)
