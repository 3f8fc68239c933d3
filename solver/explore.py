"""A walk through a saved strategy, by feedback."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solver.errors import InvalidInputError, NoWordFitsError
from solver.notation import parse_feedback
from solver.patterns import decode, encode
from solver.rules import CORRECT, Clue, score
from solver.tree import Game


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


def walk(games: Sequence[Game], steps: Iterable[str]) -> Fork:
    """Follow a strategy from its opener. A step is feedback in any notation, or its base-3 number."""
    fork = Fork((), tuple(games))
    for feedback in [_feedback(step, len(games[0][0])) for step in steps]:
        if fork.guess is None:
            raise NoWordFitsError(
                f"The game is won by guess {len(fork.clues)}; leave out the later feedback."
            )
        branches = fork.branches()
        if feedback not in branches:
            raise NoWordFitsError(
                f"No answer of this strategy gives {feedback} to {fork.guess.upper()}, its guess "
                f"{len(fork.clues) + 1}; leave that feedback out to list the ones that occur."
            )
        fork = branches[feedback]
    return fork


def _feedback(step: str, length: int) -> str:
    if step.isascii() and step.isdigit():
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
