"""A played game, graded turn by turn."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Final

from solver.advisor import Advisor
from solver.position import Choice, History, Position
from solver.rules import CORRECT, Clue, Scoring, score

TOP_GRADE: Final = 99
_TIE = 1e-9


@dataclass(frozen=True)
class Turn:
    """One guess. The counts are summed over the boards that were open."""

    played: Choice
    best: Choice
    """The advisor's own guess."""
    feedback: tuple[str, ...]
    """For each board; empty for one that was solved before."""
    remaining_before: int
    likely_before: int
    remaining: int
    """The words that fit after the guess. A solved board has none left."""
    likely: int
    skill: int
    luck: int


def review_game(advisor: Advisor, boards: Sequence[History], *, hard: bool = False) -> list[Turn]:
    """Grade each guess by what was known when it was played. Raises `NoWordFitsError`."""
    turns = max(len(board.clues) for board in boards)
    return [_graded(advisor, boards, turn, hard) for turn in range(turns)]


def skill(played: Choice, best: Choice) -> int:
    """99 for the best guess, falling evenly to 0 for one that gives a whole turn away."""
    given_away = played.expected_guesses - best.expected_guesses
    return round(TOP_GRADE * (1 - min(max(given_away, 0), 1)))


def luck(clue: Clue, chances: Mapping[str, float], scoring: Scoring = Scoring.STANDARD) -> float:
    """The chance that the guess would have had a worse outcome, with ties counting half.

    An outcome is worse if it leaves more of the answer's probability open. A win leaves none.
    """
    outcomes: defaultdict[str, float] = defaultdict(float)
    for answer, chance in chances.items():
        outcomes[score(clue.word, answer, scoring)] += chance
    left_open = {**outcomes, CORRECT * len(clue.word): -1.0}
    actual = left_open.get(clue.feedback, 0.0)
    worse = sum(chance for marks, chance in outcomes.items() if left_open[marks] > actual + _TIE)
    tied = sum(chance for marks, chance in outcomes.items() if abs(left_open[marks] - actual) <= _TIE)
    return (worse + tied / 2) / sum(outcomes.values())


def _graded(advisor: Advisor, boards: Sequence[History], turn: int, hard: bool) -> Turn:
    playing = [board for board in boards if turn < len(board.clues)]
    position = Position(tuple((_until(board, turn),) for board in boards), hard=hard)
    advice = advisor.advise(position)
    played, best = advisor.grade(position, [playing[0].clues[turn].word, advice.guess])
    after = [advisor.candidates(_until(board, turn + 1)) for board in playing if not board.clues[turn].is_win]
    fortune = fmean(luck(b.clues[turn], advisor.chances(_until(b, turn)), b.scoring) for b in playing)
    return Turn(
        played=played,
        best=best,
        feedback=tuple(board.clues[turn].feedback if turn < len(board.clues) else "" for board in boards),
        remaining_before=advice.remaining,
        likely_before=advice.likely,
        remaining=sum(len(fits.words) for fits in after),
        likely=sum(fits.likely for fits in after),
        skill=skill(played, best),
        luck=round(TOP_GRADE * fortune),
    )


def _until(board: History, turn: int) -> History:
    return replace(board, clues=board.clues[:turn])
