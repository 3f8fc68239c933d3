"""`wordlebot stats`: the games that were played or watched on this computer."""

from bot.cli import _options as options


def command(as_json: options.Json = False, config: options.ConfigFile = None) -> None:
    """Show the record of your games, and of the bot's."""
    from bot.config import load_config
    from bot.history import read_games
    from bot.records import record_of
    from bot.render import console, print_json
    from bot.views.stats import print_record
    from bot.wording import warn

    is_kept = load_config(config).history.keep
    games = read_games(warn)
    records = {by: record_of([game for game in games if game.by == by]) for by in ("user", "bot")}
    if as_json:
        print_json(record_of(games)._asdict() | {by: record._asdict() for by, record in records.items()})
        return
    played = [(title, r) for title, r in zip(("You", "The bot"), records.values(), strict=True) if r.games]
    for number, (title, record) in enumerate(played):
        console().print("\n" * bool(number), end="")
        print_record(title, record)
    if not is_kept:
        console().print("New games are not being kept, since `history.keep` is false in your settings.")
    elif not games:
        console().print("No games yet. Play one with `wordlebot play --dry-run` watching.")
