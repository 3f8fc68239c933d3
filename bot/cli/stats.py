"""`wordlebot stats`: the games that were played or watched on this computer."""

from bot.cli import _options as options


def command(as_json: options.Json = False, config: options.ConfigFile = None) -> None:
    """Show the stats of your games, and of the bot's."""
    from bot.coach.stats import stats_of
    from bot.config import load_config
    from bot.history import read_games
    from bot.text.terminal import console, print_json
    from bot.text.wording import warn
    from bot.views.stats import print_stats

    is_kept = load_config(config).history.keep
    games = read_games(warn)
    by_player = {by: stats_of([game for game in games if game.by == by]) for by in ("user", "bot")}
    if as_json:
        print_json(stats_of(games)._asdict() | {by: stats._asdict() for by, stats in by_player.items()})
        return
    played = [(title, r) for title, r in zip(("You", "The bot"), by_player.values(), strict=True) if r.games]
    for number, (title, stats) in enumerate(played):
        console().print("\n" * bool(number), end="")
        print_stats(title, stats)
    if not is_kept:
        console().print("New games are not being kept, since `history.keep` is false in your settings.")
    elif not games:
        console().print("No games yet. Play one with `wordlebot play --dry-run` watching.")
