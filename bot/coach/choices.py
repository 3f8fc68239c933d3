"""Advice as people are shown it."""

from collections.abc import Sequence
from itertools import pairwise, starmap
from typing import Final, NamedTuple

from bot.errors import UsageError
from bot.inputs.transcript import Transcript
from solver.game.position import Advice, Candidates, Choice
from solver.game.rules import obeys_hard_mode
from solver.policy.appraisal import MOST_PLAYED_OUT

TELLING_RISK: Final = 0.005
"""A chance of losing that a player would want to know of, even where it decides nothing."""


class Listed(NamedTuple):
    choice: Choice
    label: str
    """Says if it is the best everyday word, or the best possible answer."""


class Tried(NamedTuple):
    choice: Choice
    rank: int
    """Among the words tried. Equals share one, and those that are not `legal` come last."""
    skill: int
    legal: bool
    """False if hard mode is on and forbids it."""


def advice_for(game: Transcript, top: int, *, spoilers: bool = True) -> Advice:
    """The best guesses. For a game that is won, the word that won it."""
    game.require_fit(spoilers=spoilers)
    if not game.is_won:
        return game.advisor.advise(game.position, top)
    answers = tuple(Candidates((board.clues[-1].word,), 1) for board in game.boards)
    return Advice((Choice(game.played[-1], 0.0, 0.0, 0.0, 1.0),), answers)


def listed(advice: Advice) -> list[Listed]:
    """The best guesses, then the best of each kind. One that cannot win is listed only if it could help."""
    everyday = (
        advice.best_everyday if advice.top[0].word.isalpha() else None
    )  # No number is rarer than another.
    kinds = {"everyday word": everyday, "possible answer": advice.best_answer}
    choices = dict.fromkeys([*advice.top, *filter(None, kinds.values())])
    is_decided = (advice.likely or advice.remaining) == 1 and advice.top[0].win_chance > 0
    return [
        Listed(
            choice, " and ".join(kind for kind, best in kinds.items() if best == choice and not is_decided)
        )
        for choice in choices
        if choice == advice.top[0] or choice.win_chance or (not is_decided and _helps(choice))
    ]


def tried(game: Transcript, words: Sequence[str]) -> list[Tried]:
    """The user's own words, in the order given, with the skill that a review would give each."""
    if len(words) >= MOST_PLAYED_OUT:
        raise UsageError(
            f"--try has {len(words):,} words, over the limit of {MOST_PLAYED_OUT - 1}; give fewer."
        )
    spelt = list(dict.fromkeys(map(game.word, words)))
    if not spelt or game.is_won:
        return []
    from solver.advice.review import guesses_given_away, skill

    judge = game.coach.without_openers()
    best, *choices = judge.grade(game.position, [judge.guess(game.position), *spelt])
    faults = [(_is_forbidden(game, choice.word), guesses_given_away(choice, best)) for choice in choices]
    return [
        Tried(choice, 1 + sum(other < own for other in faults), skill(choice, best), legal=not own[0])
        for choice, own in zip(choices, faults, strict=True)
    ]


def is_outrun(choice: Choice, other: Choice) -> bool:
    """Whether the other guess is visibly quicker, and so needs its greater risk shown."""
    is_quicker = round(other.expected_guesses, 2) < round(choice.expected_guesses, 2)
    return is_quicker and other.loss_chance > choice.loss_chance


def hides_risk(best: Choice, other: Choice) -> bool:
    """Whether the other guess would look better than it is, were its chance of losing left out."""
    return is_outrun(best, other) or other.loss_chance - best.loss_chance >= TELLING_RISK


def risk_matters(choices: Sequence[Choice]) -> bool:
    """Whether the chance of losing is large, or is why a slower guess comes before a quicker one."""
    return any(c.loss_chance >= TELLING_RISK for c in choices) or any(starmap(is_outrun, pairwise(choices)))


def _helps(probe: Choice) -> bool:
    return probe.information > 0 and probe.loss_chance < 1


def _is_forbidden(game: Transcript, word: str) -> bool:
    boards = (board for board in game.histories if not board.is_won)
    return game.settings.hard and not any(obeys_hard_mode(word, board.clues) for board in boards)
