"""Play the policy against known answers, with no screen."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from os import PathLike
from typing import NamedTuple

from solver.advice.advisor import Advisor
from solver.errors import InvalidInputError
from solver.game.alphabets import normalised
from solver.game.position import History, Position
from solver.game.rules import Clue, score, usual_turns
from solver.policy.adversary import Line, corner
from solver.policy.turn import Sieve
from solver.search.tree import Figures, figures, write_strategy
from solver.words.lexicon import Lexicon
from solver.words.prior import marked, plausible_answers

_USUAL_GAMES = 1000


class Game(NamedTuple):
    answers: tuple[str, ...]
    """One for each board."""
    guesses: tuple[str, ...]


def answers_to_play(lexicon: Lexicon, words: Sequence[str] | None = None) -> list[str]:
    """`words`, else the lexicon's plausible answers; in either case without the excluded words."""
    if words is None:
        words = sorted(plausible_answers(lexicon))
    return [word for word in dict.fromkeys(map(lexicon.spelling, words)) if word not in lexicon.excluded]


def deal(words: Sequence[str], boards: int, games: int | None, seed: int) -> list[tuple[str, ...]]:
    """The answers of each game. On one board no word comes twice, and without `games` each comes once."""
    if len(words) < boards:
        raise InvalidInputError(
            f"Each board needs its own answer, but the list has {len(words)}; give more or exclude fewer."
        )
    generator = random.Random(seed)
    if boards > 1:
        return [tuple(generator.sample(words, boards)) for _ in range(games or _USUAL_GAMES)]
    return [(word,) for word in (generator.sample(words, games) if games and games < len(words) else words)]


def play_all(advisor: Advisor, deals: Sequence[tuple[str, ...]], hard: bool = False) -> Iterator[Game]:
    """Each game, played until every answer is found, in no set order.

    Games that have seen the same feedback move together, so each position is thought about once.
    """
    _check_answers([word for answers in deals for word in answers], advisor.lexicon)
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


def evaluate_strategy(
    strategy: Callable[[Position], str], lexicon: Lexicon, answers: Iterable[str] | None = None
) -> Figures:
    """Play a strategy against each answer, by default the likely ones. A lost game counts as seven guesses.

    The strategy is asked once about each position, however many games reach it.
    """
    if isinstance(answers, str):
        raise InvalidInputError(f"The answers must be a list of words, as in ['{answers}'].")
    words = answers_to_play(
        lexicon, None if answers is None else [normalised(a, lexicon.lang) for a in answers]
    )
    _check_answers(words, lexicon)
    games: list[tuple[str, ...]] = []
    stack: list[tuple[tuple[Clue, ...], list[str]]] = [((), words)]
    while stack:
        clues, left = stack.pop()
        is_won = History(clues).is_won
        if is_won or len(clues) == usual_turns():
            games += [(*(clue.word for clue in clues), *[answer] * (not is_won)) for answer in left]
            continue
        guess, groups = _accepted(strategy(Position.after(*clues)), lexicon), defaultdict(list)
        for answer in left:
            groups[score(guess, answer)].append(answer)
        stack += [((*clues, Clue(guess, feedback)), group) for feedback, group in groups.items()]
    return figures(games)


def _accepted(guess: object, lexicon: Lexicon) -> str:
    word = lexicon.spelling(normalised(guess, lexicon.lang)) if isinstance(guess, str) else ""
    if not lexicon.accepts(word):
        raise InvalidInputError(f"The strategy gave {guess!r}, which is not an accepted word.")
    return word


def play_adversary(advisor: Advisor, words: Sequence[str], hard: bool = False) -> Game:
    """One game against a host that holds all of `words`, and keeps the largest group after each guess."""
    _check_answers(words, advisor.lexicon)
    sieve = Sieve(advisor.lexicon)
    everything = sieve.board([History()])
    line = Line((), everything.only(marked(advisor.lexicon, words)[everything.words]))
    while not History(line.clues).is_won:
        if advisor.strategy == "optimal" and len(line.clues) >= len(advisor.openers):
            line = corner(line, sieve, hard)
            guess = advisor.lexicon.words[line.board.words[0]]
        else:
            guess = advisor.guess(Position.after(*line.clues, hard=hard), clocked=False)
        line = line.after(guess)
    return Game((line.clues[-1].word,), tuple(clue.word for clue in line.clues))


def write_games(path: str | PathLike[str], games: Iterable[Game]) -> None:
    """Save a strategy file. With several boards, a line starts with its answers and a colon."""
    write_strategy(path, map(_cells, games))


def _cells(game: Game) -> tuple[str, ...]:
    if len(game.answers) == 1:
        return game.guesses
    return (f"{','.join(game.answers)}:{game.guesses[0]}", *game.guesses[1:])


def _check_answers(words: Sequence[str], lexicon: Lexicon) -> None:
    if not words:
        raise InvalidInputError("There are no answers to play against; give some, or exclude fewer.")
    for word in words:
        if word not in lexicon or word in lexicon.excluded:
            raise InvalidInputError(
                f"The answer '{word}' is not an accepted word; drop it, or add it to --words."
            )


def _after(board: History, clue: Clue) -> History:
    return board if board.is_won else History((*board.clues, clue))
