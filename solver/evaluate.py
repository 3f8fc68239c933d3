"""Play the policy against known answers, with no screen."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.advisor import Advisor
from solver.errors import InvalidInputError
from solver.lexicon import Lexicon
from solver.position import History, Position
from solver.rules import Clue, score


class Game(NamedTuple):
    answers: tuple[str, ...]
    """One for each board."""
    guesses: tuple[str, ...]


def default_answers(lexicon: Lexicon) -> list[str]:
    """The lexicon's answers, or all its words if it names none, but for the excluded."""
    return sorted((lexicon.answers or set(lexicon.words)) - lexicon.excluded)


def deal(words: Sequence[str], boards: int, games: int | None, seed: int) -> list[tuple[str, ...]]:
    """The answers of each game. On one board no word comes twice, and without `games` each comes once."""
    if len(words) < boards:
        raise InvalidInputError(f"There are {len(words)} answers, too few for {boards} boards; give more.")
    generator = random.Random(seed)
    if boards > 1:
        return [tuple(generator.sample(words, boards)) for _ in range(games or len(words))]
    return [(word,) for word in (generator.sample(words, games) if games and games < len(words) else words)]


def play_all(advisor: Advisor, deals: Sequence[tuple[str, ...]], hard: bool = False) -> Iterator[Game]:
    """Each game, played until every answer is found, in no set order.

    Games that have seen the same feedback move together, so each position is thought about once.
    """
    for word in (word for answers in deals for word in answers):
        if word not in advisor.lexicon or word in advisor.lexicon.excluded:
            raise InvalidInputError(
                f"The answer '{word}' is not an accepted word; remove it or add it to --words."
            )
    if not deals:
        return
    stack = [((History(),) * len(deals[0]), tuple[str, ...](), list(deals))]
    while stack:
        boards, guesses, together = stack.pop()
        if all(board.is_won for board in boards):
            yield from (Game(answers, guesses) for answers in together)
            continue
        guess = advisor.guess(Position(tuple((board,) for board in boards), hard=hard), clocked=False)
        by_feedback = defaultdict(list)
        for answers in together:
            by_feedback[tuple(score(guess, answer) for answer in answers)].append(answers)
        for feedbacks, group in by_feedback.items():
            after = tuple(
                _after(board, Clue(guess, marks)) for board, marks in zip(boards, feedbacks, strict=True)
            )
            stack.append((after, (*guesses, guess), group))


def _after(board: History, clue: Clue) -> History:
    return board if board.is_won else History((*board.clues, clue))
