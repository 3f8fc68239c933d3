"""The statistics that a run of games adds up to, and how players compare."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from bot.history import Game, Record

YOU: Final = "You"
"""The user's name in a table, until a chat has given one."""
_LOST = 1001


class Stats(NamedTuple):
    games: int
    won: int
    average: float | None
    """The guesses of a game that is won."""
    streak: int
    """The wins up to the newest game, with no loss and no missed day among them."""
    best_streak: int
    histogram: dict[int, int]
    """The games won, by their guesses."""
    skill: float | None
    luck: float | None


class Duel(NamedTuple):
    """Of the puzzles that two players both played, how often the first took fewer guesses, or more."""

    won: int
    lost: int
    drawn: int


def stats_of(games: Sequence[Game]) -> Stats:
    wins, streaks = [game.guesses for game in games if game.won], _streaks(games)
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


def games_by_player(record: Record) -> dict[str, list[Game]]:
    """The people, with the user among them once any chat has been imported."""
    players: dict[str, list[Game]] = {}
    for game in record.games:
        if game.by == "friend":
            players.setdefault(game.player or "", []).append(game)
    own = [game for game in record.games if game.by == "user"]
    if own and (players or record.names):
        players[user_name(record, players)] = own
    return players


def user_name(record: Record, friends: Iterable[str] = ()) -> str:
    return record.names[-1] if record.names else f"{YOU} (here)" if YOU in friends else YOU


def duels(players: Mapping[str, Sequence[Game]]) -> dict[str, dict[str, Duel]]:
    """For each player, against each other one with whom they share a puzzle."""
    # For each score, a bit for each puzzle, so that a pair of players costs a few operations.
    days: dict[str, dict[int, int]] = {name: {} for name in players}
    for name, games in players.items():
        for game in games:
            if game.puzzle is not None:
                score = game.guesses if game.won else _LOST
                days[name][score] = days[name].get(score, 0) | 1 << game.puzzle

    def duel(own: dict[int, int], other: dict[int, int]) -> Duel:
        counts = Counter[int]()
        for score, puzzles in own.items():
            for rival, theirs in other.items():
                counts[(score > rival) - (score < rival)] += (puzzles & theirs).bit_count()
        return Duel(counts[-1], counts[1], counts[0])

    return {
        name: {
            rival: found for rival in days if rival != name and any(found := duel(days[name], days[rival]))
        }
        for name in days
    }


def _streaks(games: Sequence[Game]) -> list[int]:
    streaks, last = [0], None
    for day, _, won in sorted((game.day or 0, place, game.won) for place, game in enumerate(games)):
        if not won or (last is not None and day > last + 1):
            streaks.append(0)
        streaks[-1], last = streaks[-1] + won, day
    return streaks


def _mean(values: Iterable[int | None], digits: int) -> float | None:
    known = [value for value in values if value is not None]
    return round(sum(known) / len(known), digits) if known else None
