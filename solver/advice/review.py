"""A played game, graded turn by turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Final, NamedTuple

from solver.advice.advisor import Advisor
from solver.game.position import Candidates, Choice, History, Position
from solver.game.rules import CORRECT, Clue, obeys_hard_mode, usual_turns
from solver.game.slips import Slip, slips_of

TOP_GRADE: Final = 99
_GUESSES_A_LOSS = 3
"""What a lost game costs in skill beyond its guesses: risking a third of the games is as bad as a turn."""
_TIE = 1e-9


class Split(NamedTuple):
    """How a guess divides the plausible answers, by the colours that it would get from each."""

    groups: int = 0
    largest: int = 0
    usual: float = 0
    """The mean size of the answer's group."""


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
    fits_hard_mode: bool = True
    words_left: tuple[str, ...] = ()
    """The plausible answers after the guess or, on a board with none, every word that fits."""
    turns_left: int = 0
    """After the guess."""
    slips: tuple[Slip, ...] = ()
    """The clues that it ignored. This and the splits are known only while one board is open."""
    split: Split | None = None
    best_split: Split | None = None
    best_slips: tuple[Slip, ...] = ()
    told_apart: tuple[str, ...] = ()
    """Plausible answers that all give this guess one set of colours, and each give the best guess another."""


def review_game(
    advisor: Advisor, boards: Sequence[History], *, hard: bool = False, limit: int | None = None
) -> list[Turn]:
    """Grade each guess by what was known when it was played. Raises `NoWordFitsError`.

    The advisor's openers play no part. `limit` is the guesses allowed, where that is not the usual number.
    """
    turns = max(len(board.clues) for board in boards)
    judge, limit = advisor.without_openers(), limit or usual_turns(len(boards))
    return [_graded(judge, boards, turn, hard, limit - turn) for turn in range(turns)]


def guesses_given_away(played: Choice, best: Choice) -> float:
    """How much worse than the best a guess is on average, with a price on the games that it loses."""
    risked = played.loss_chance - best.loss_chance
    return played.expected_guesses - best.expected_guesses + _GUESSES_A_LOSS * risked


def skill(played: Choice, best: Choice) -> int:
    """99 for the best guess, falling evenly to 0 for one that gives a whole turn away."""
    return round(TOP_GRADE * (1 - min(max(guesses_given_away(played, best), 0), 1)))


def luck(clue: Clue, outcomes: Mapping[str, float]) -> float:
    """The chance that the guess would have had a worse outcome, with ties counting half.

    `outcomes` gives the chance of each feedback. One is worse if it leaves more of the answer's
    probability open. A win leaves none.
    """
    left_open = {**outcomes, CORRECT * len(clue.word): -1.0}
    actual = left_open.get(clue.feedback, 0.0)
    worse = sum(chance for marks, chance in outcomes.items() if left_open[marks] > actual + _TIE)
    tied = sum(chance for marks, chance in outcomes.items() if abs(left_open[marks] - actual) <= _TIE)
    return (worse + tied / 2) / sum(outcomes.values())


def plausible(fits: Candidates) -> tuple[str, ...]:
    """The likely words or, if there is none, all that fit."""
    return fits.words[: fits.likely or None]


def _graded(advisor: Advisor, boards: Sequence[History], turn: int, hard: bool, turns_left: int) -> Turn:
    playing = [board for board in boards if turn < len(board.clues)]
    word = playing[0].clues[turn].word
    position = Position(tuple((_until(board, turn),) for board in boards), max(turns_left, 0), hard)
    played, best = advisor.grade(position, [word, advisor.guess(position, clocked=False)])
    known = [_until(board, turn) for board in playing]
    before = list(map(advisor.candidates, known))
    after = [advisor.candidates(_until(board, turn + 1)) for board in playing if not board.clues[turn].is_win]
    fortune = fmean(_fortune(advisor, _until(board, turn), board.clues[turn]) for board in playing)
    graded = Turn(
        played=played,
        best=best,
        feedback=tuple(board.clues[turn].feedback if turn < len(board.clues) else "" for board in boards),
        remaining_before=sum(len(fits.words) for fits in before),
        likely_before=sum(fits.likely for fits in before),
        remaining=sum(len(fits.words) for fits in after),
        likely=sum(fits.likely for fits in after),
        skill=skill(played, best),
        luck=round(TOP_GRADE * fortune),
        fits_hard_mode=any(obeys_hard_mode(word, board.clues) for board in known),
        words_left=tuple(word for fits in after for word in plausible(fits)),
        turns_left=turns_left - 1,
    )
    if len(playing) > 1:
        return graded
    answers, scoring = plausible(before[0]), known[0].scoring
    ours, theirs = (advisor.groups(guess, answers, scoring) for guess in (word, best.word))
    parted = (advisor.groups(best.word, group, scoring) for group in ours.values())
    return replace(
        graded,
        slips=slips_of(word, known[0]),
        split=_split(ours),
        best_split=_split(theirs),
        best_slips=slips_of(best.word, known[0]),
        told_apart=tuple(sorted(part[0] for part in max(parted, key=len).values())),
    )


def _fortune(advisor: Advisor, known: History, clue: Clue) -> float:
    chances = advisor.chances(known)
    groups = advisor.groups(clue.word, list(chances), known.scoring)
    return luck(clue, {feedback: sum(map(chances.__getitem__, words)) for feedback, words in groups.items()})


def _split(groups: Mapping[str, Sequence[str]]) -> Split:
    sizes = list(map(len, groups.values()))
    return Split(len(sizes), max(sizes), sum(size * size for size in sizes) / sum(sizes))


def _until(board: History, turn: int) -> History:
    # A row that is played twice tells nothing more, and so need not be thought about again.
    return replace(board, clues=tuple(dict.fromkeys(board.clues[:turn])))
