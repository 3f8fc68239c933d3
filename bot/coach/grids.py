"""The review of a grid with no words: what could have made each row, given the answer."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.errors import BotError
from bot.history import Game
from bot.text.terminal import capitals
from solver.game.rules import CORRECT, score
from solver.words.lexicon import USUAL_LENGTH, Lexicon

_EXAMPLES = 5


class GridRow(NamedTuple):
    feedback: str
    words: int
    """How many accepted words get these colours."""
    everyday: tuple[str, ...]
    examples: tuple[str, ...]
    """The commonest."""


class GridReview(NamedTuple):
    answer: str
    rows: tuple[GridRow, ...]

    @property
    def is_won(self) -> bool:
        return set(self.rows[-1].feedback) == {CORRECT}


def review_grid(grid: Sequence[str], answer: str, lexicon: Lexicon) -> GridReview:
    lexicon, makers = lexicon.including([answer]), defaultdict(list)
    for row in (-lexicon.frequency).argsort(kind="stable").tolist():
        makers[score(lexicon.words[row], answer)].append(lexicon.words[row])
    rows = []
    for number, feedback in enumerate(grid, 1):
        if not (words := makers[feedback]):
            raise BotError(
                f"No word in the list gives row {number} against {capitals(answer)}; check the answer."
            )
        everyday = tuple(word for word in words if word in lexicon.answers)
        rows.append(GridRow(feedback, len(words), everyday, tuple((everyday or words)[:_EXAMPLES])))
    return GridReview(answer, tuple(rows))


def answer_on(puzzle: int, games: Sequence[Game]) -> str | None:
    """That day's answer, if the user's own games of the day agree on one."""
    own = [game for game in games if game.by == "user" and game.day == puzzle]
    own = [game for game in own if list(map(len, game.answers)) == [USUAL_LENGTH]]
    daily = [game for game in own if game.puzzle == puzzle] or [game for game in own if game.lang == "en"]
    answers = {game.answers[0] for game in daily}
    return answers.pop() if len(answers) == 1 else None
