"""The statistics that a run of games adds up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.history import Game


class Stats(NamedTuple):
    games: int
    won: int
    average: float | None
    """The guesses of a game that is won."""
    streak: int
    """The wins since the last loss."""
    best_streak: int
    histogram: dict[int, int]
    """The games won, by their guesses."""
    skill: float | None
    luck: float | None


def stats_of(games: Sequence[Game]) -> Stats:
    wins = [game.guesses for game in games if game.won]
    streaks = [sum(run) for _, run in groupby(game.won for game in games)] or [0]
    return Stats(
        games=len(games),
        won=len(wins),
        average=_mean(wins, digits=4),
        streak=streaks[-1],
        best_streak=max(streaks),
        histogram=dict(sorted(Counter(wins).items())),
        skill=_mean((game.skill for game in games), digits=1),
        luck=_mean((game.luck for game in games), digits=1),
    )


def _mean(values: Iterable[int | None], digits: int) -> float | None:
    known = [value for value in values if value is not None]
    return round(sum(known) / len(known), digits) if known else None
