"""The game itself: one scoring function, and the rule of hard mode."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import Final, NamedTuple, Self

from solver.errors import InvalidInputError
from solver.game.alphabets import normalised

ABSENT: Final = "B"
PRESENT: Final = "Y"
CORRECT: Final = "G"
MARKS: Final = ABSENT + PRESENT + CORRECT
"""The marks, each at the index that is its base-3 digit."""
_SPARE_TURNS: Final = 5


class Scoring(Enum):
    """How a game marks a misplaced letter that the guess or the answer repeats."""

    STANDARD = "standard"
    """Each copy in the answer that no green took makes one yellow, from the left."""
    GENEROUS = "generous"
    """Every misplaced copy is yellow if the answer has the letter at all."""
    UNMATCHED = "unmatched"
    """Every misplaced copy is yellow if the answer has a copy that no green took."""
    ONE_PASS = "one-pass"
    """Copies are used up from the left, so a green further right takes none away."""
    SINGLE = "single"
    """A letter gets at most one yellow."""
    STINGY = "stingy"
    """A letter gets at most one yellow, and none if it is green elsewhere."""
    FIRST_COPY = "first-copy"
    """From the left, each letter uses up the answer's first unused copy, even that of a later green.

    So a letter in its right place can be grey: against BUTER, TARIR shows YBYBB.
    """
    UNKNOWN = "unknown"
    """Not a rule, but the doubt about it: clues are held only to what all rules agree on (see `fits`).

    Feedback still to come is expected to be standard.
    """


KNOWN_SCORINGS: Final = tuple(scoring for scoring in Scoring if scoring is not Scoring.UNKNOWN)


class _ClueFields(NamedTuple):
    word: str
    feedback: str


class Clue(_ClueFields):
    """A guess and its feedback, such as `Clue("crane", "BYGBB")`. Either may be given in any case."""

    __slots__ = ()

    def __new__(cls, word: str, feedback: str) -> Self:
        return super().__new__(cls, normalised(word), feedback.upper())

    @property
    def is_win(self) -> bool:
        return set(self.feedback) == {CORRECT}


def score(guess: str, answer: str, scoring: Scoring = Scoring.STANDARD) -> str:
    """The feedback that `guess` gets, one of B, Y and G for each letter."""
    guess, answer = normalised(guess), normalised(answer)
    if len(guess) != len(answer):
        raise InvalidInputError(f"'{guess}' and '{answer}' differ in length.")
    if scoring is Scoring.FIRST_COPY:
        return _by_first_copy(guess, answer)
    unmatched = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    feedback = ""
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            feedback += CORRECT
            continue
        earlier = [mark for other, mark in zip(guess, feedback, strict=False) if other == letter]
        spare = _yellows_due(scoring, answer.count(letter), unmatched.count(letter), earlier.count(CORRECT))
        feedback += PRESENT if earlier.count(PRESENT) < spare else ABSENT
    return feedback


def fits(clue: Clue, answer: str, scoring: Scoring = Scoring.STANDARD) -> bool:
    """Whether the answer could have given the clue.

    Under an unknown rule, a green is right, a letter is lit somewhere if and only if the answer has it,
    and a letter's first copy in the guess is green if it is in place.
    """
    if scoring is not Scoring.UNKNOWN:
        return score(clue.word, answer, scoring) == clue.feedback
    tiles = list(zip(clue.word, clue.feedback, answer, strict=True))
    lit = {letter for letter, mark, _ in tiles if mark != ABSENT}
    placed = all(
        (mark == CORRECT) == (letter == wanted)
        for place, (letter, mark, wanted) in enumerate(tiles)
        if mark == CORRECT or letter not in clue.word[:place]
    )
    return placed and lit == set(clue.word) & set(answer) and clue.is_win == (clue.word == answer)


def _by_first_copy(guess: str, answer: str) -> str:
    unused, feedback = list(answer), ""
    for place, letter in enumerate(guess):
        if letter in unused:
            feedback += CORRECT if unused[place] == letter else PRESENT
            unused[unused.index(letter)] = ""
        else:
            feedback += ABSENT
    return feedback


def _yellows_due(scoring: Scoring, copies: int, unmatched: int, earlier_greens: int) -> float:
    """How many yellows a letter may get, given its copies in the answer."""
    match scoring:
        case Scoring.GENEROUS:
            return float("inf") if copies else 0
        case Scoring.UNMATCHED:
            return float("inf") if unmatched else 0
        case Scoring.ONE_PASS:
            return copies - earlier_greens
        case Scoring.SINGLE:
            return min(unmatched, 1)
        case Scoring.STINGY:
            return min(unmatched, 1) if unmatched == copies else 0
        case _:
            return unmatched


def obeys_hard_mode(guess: str, clues: Iterable[Clue]) -> bool:
    """Whether greens stay put, and each revealed letter is used as often as it was revealed."""
    guess = normalised(guess)
    for word, feedback in clues:
        tiles = list(zip(word, feedback, guess, strict=True))
        if any(mark == CORRECT and letter != played for letter, mark, played in tiles):
            return False
        if Counter(letter for letter, mark, _ in tiles if mark != ABSENT) - Counter(guess):
            return False
    return True


def usual_turns(boards: int = 1) -> int:
    """The guesses that games allow: six for one board, and one more for each further board."""
    return boards + _SPARE_TURNS
