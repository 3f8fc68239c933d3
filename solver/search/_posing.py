"""From a lexicon, some rules and the rows so far to the problem that is left."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from solver.errors import InvalidInputError, NoStrategyError, NoWordFitsError
from solver.game.alphabets import normalised
from solver.game.position import Position
from solver.game.rules import Clue
from solver.policy.turn import Sieve
from solver.search._layout import MOST_WORDS
from solver.search._problem import RANKINGS, Problem
from solver.search.tree import USUAL_GUESSES
from solver.words.lexicon import Lexicon

_MOST_ANSWERS = 2**16 - 1
_MOST_TABLE_BYTES = 4 * 10**9


class Rules(NamedTuple):
    """As `find_tree` describes them."""

    clues: Sequence[Clue] = ()
    openers: Sequence[str] = ()
    hard: bool = False
    everyday: bool = False
    max_guesses: int = USUAL_GUESSES


def pose(lexicon: Lexicon, rules: Rules, ranking: str) -> Problem:
    """The problem of finding those of the lexicon's answers that fit; if it names none, of its words."""
    if ranking not in RANKINGS:
        raise InvalidInputError(f"A tree cannot rank guesses by '{ranking}'; use {', '.join(RANKINGS)}.")
    if rules.max_guesses < 1:
        raise InvalidInputError(f"A game cannot take {rules.max_guesses} guesses; allow at least 1.")
    before = tuple(clue.word for clue in rules.clues)
    openers = [word for given in rules.openers if (word := _checked_opener(given, lexicon)) not in before]
    answers, guesses = _in_play(lexicon, rules, openers)
    if (turns := rules.max_guesses - len(before)) < 1:
        raise NoStrategyError("The rows use up every guess; allow more with --max-guesses.")
    others = guesses - answers
    words = (*sorted(answers), *(word for word in lexicon.words if word in others))
    problem = Problem(
        words,
        lexicon.letters[[lexicon.index[word] for word in words]].astype(np.intp),
        len(answers),
        tuple(map(words.index, takewhile(guesses.__contains__, openers))),
        rules.hard,
        # Every guess that the search chooses removes an answer.
        min(turns, len(answers) + len(openers)),
        ranking,
        before,
        lexicon.lang,
    )
    _check_size(problem)
    return problem


def _in_play(lexicon: Lexicon, rules: Rules, openers: Sequence[str]) -> tuple[set[str], set[str]]:
    """The answers that fit the rows, and the guesses that may follow them."""
    answers = set(lexicon.answers or lexicon.words) - lexicon.excluded
    if not answers:
        raise InvalidInputError("Every answer is excluded; take some out of the excluded words.")
    if not rules.clues and not rules.everyday:
        return answers, set(lexicon.words) - lexicon.excluded
    position = replace(Position.after(*rules.clues, hard=rules.hard), prefer_common=True)
    turn = Sieve(lexicon).turn(position)
    fitting, playable, everyday = (
        [lexicon.words[row] for row in rows] for rows in (turn.fitting[0].words, turn.playable, turn.guesses)
    )
    if answers.isdisjoint(fitting):
        raise NoWordFitsError(
            f"None of the answers fits the rows, though '{fitting[0]}' does; "
            "check each tile's colour, or give a longer list with --answers."
        )
    allowed = {*everyday, *openers}.intersection(playable) if rules.everyday else set(playable)
    answers = answers.intersection(fitting)
    return answers, allowed | answers


def _checked_opener(given: str, lexicon: Lexicon) -> str:
    word = lexicon.spelling(normalised(given, lexicon.lang))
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
