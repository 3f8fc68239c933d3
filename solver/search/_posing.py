"""From a lexicon, some rules and the rows so far to the problem that is left."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from solver.alphabets import normalised
from solver.errors import InvalidInputError, NoStrategyError, NoWordFitsError
from solver.lexicon import Lexicon
from solver.policy.turn import Sieve
from solver.position import Position
from solver.rules import Clue
from solver.search._layout import MOST_WORDS
from solver.search._problem import RANKINGS, Problem

_MOST_ANSWERS = 2**16 - 1
_MOST_TABLE_BYTES = 4 * 10**9


def pose(
    lexicon: Lexicon,
    clues: Sequence[Clue],
    openers: Sequence[str],
    hard: bool,
    max_guesses: int,
    ranking: str,
) -> Problem:
    """The problem of finding those of the lexicon's answers that fit; if it names none, of its words."""
    if ranking not in RANKINGS:
        raise InvalidInputError(f"A tree cannot rank guesses by '{ranking}'; use {', '.join(RANKINGS)}.")
    if max_guesses < 1:
        raise InvalidInputError(f"A game cannot take {max_guesses} guesses; allow at least 1.")
    answers = set(lexicon.answers or lexicon.words) - lexicon.excluded
    if not answers:
        raise InvalidInputError("Every answer is excluded; take some out of the excluded words.")
    before, guesses = tuple(clue.word for clue in clues), set(lexicon.words) - lexicon.excluded
    fixed = [word for word in (_checked_opener(given, lexicon) for given in openers) if word not in before]
    if clues:
        answers, guesses = _left_by(clues, lexicon, answers, hard)
    if len(clues) >= max_guesses:
        raise NoStrategyError(f"The rows leave none of the {max_guesses} guesses; allow more guesses.")
    others = guesses - answers
    words = (*sorted(answers), *(word for word in lexicon.words if word in others))
    problem = Problem(
        words,
        lexicon.letters[[lexicon.index[word] for word in words]].astype(np.intp),
        len(answers),
        tuple(map(words.index, takewhile(guesses.__contains__, fixed))),
        hard,
        # Every guess that the search chooses removes an answer.
        min(max_guesses - len(clues), len(answers) + len(fixed)),
        ranking,
        before,
    )
    _check_size(problem)
    return problem


def _left_by(
    clues: Sequence[Clue], lexicon: Lexicon, answers: set[str], hard: bool
) -> tuple[set[str], set[str]]:
    """The answers that fit, and the guesses that may follow."""
    turn = Sieve(lexicon).turn(Position.after(*clues, hard=hard))
    fitting, playable = (
        [lexicon.words[row] for row in rows] for rows in (turn.fitting[0].words, turn.playable)
    )
    if answers.isdisjoint(fitting):
        raise NoWordFitsError(
            f"None of the answers fits the rows, though {fitting[0].upper()} does; "
            "check each tile's colour, or give a longer list with --answers."
        )
    return answers.intersection(fitting), set(playable)


def _checked_opener(given: str, lexicon: Lexicon) -> str:
    word = lexicon.spelling(normalised(given))
    if word in lexicon.excluded:
        raise InvalidInputError(f"The opener '{given}' is excluded; choose another.")
    if word not in lexicon:
        raise InvalidInputError(
            f"The opener '{given}' is not an accepted word of {lexicon.length} letters; choose another."
        )
    return word


def _check_size(problem: Problem) -> None:
    words, answers = len(problem.words), problem.answers
    if answers > _MOST_ANSWERS or words > MOST_WORDS or answers * words * problem.planes > _MOST_TABLE_BYTES:
        raise InvalidInputError(
            f"{answers:,} answers and {words:,} guesses are too many for a tree, whose feedback table "
            f"may take {_MOST_TABLE_BYTES // 10**9} GB; give shorter lists."
        )
