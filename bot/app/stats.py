"""The figures of the record: the user's, the bot's and the family's."""

from typing import NamedTuple

from bot.coach.stats import Duel, Stats, duels, games_by_player, stats_of, user_name
from bot.errors import UsageError
from bot.history import Record


class Standings(NamedTuple):
    own: Stats
    """The user's games and the bot's."""
    user: Stats
    bot: Stats
    players: dict[str, Stats]
    """The best first."""
    duels: dict[str, dict[str, Duel]]
    me: str

    def rank_of(self, name: str) -> int:
        """Players who are level share a rank."""
        return 1 + sum(_cost(stats) < _cost(self.players[name]) for stats in self.players.values())


def standings(record: Record) -> Standings:
    games = games_by_player(record)
    players = {name: stats_of(played) for name, played in games.items()}
    own = [game for game in record.games if game.by != "friend"]
    user, bot = (stats_of([game for game in own if game.by == by]) for by in ("user", "bot"))
    ranked = dict(sorted(players.items(), key=lambda pair: (_cost(pair[1]), pair[0])))
    friends = {game.player or "" for game in record.games if game.by == "friend"}
    return Standings(stats_of(own), user, bot, ranked, duels(games), user_name(record, friends))


def player_named(name: str, names: list[str]) -> str:
    alike = [name] if name in names else [other for other in names if other.casefold() == name.casefold()]
    if len(alike) == 1:
        return alike[0]
    cure = f"give one of {', '.join(sorted(names))}" if names else "import a chat first"
    raise UsageError(f"No player is called '{name}'; {cure}.")


def _cost(stats: Stats) -> float:
    """The guesses a game, where a loss counts as seven."""
    return ((stats.average or 0) * stats.won + 7 * (stats.games - stats.won)) / stats.games
