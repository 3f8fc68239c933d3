"""The review of what a person hands over, or of a game in their record."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from msgspec import structs

from bot import history
from bot.app.stats import player_named
from bot.coach.grids import GridReview, answer_on, review_grid
from bot.coach.reviewing import Review, as_kept, reviewed
from bot.coach.stats import games_by_player
from bot.config import Config
from bot.errors import UsageError
from bot.history import Game, Warn
from bot.inputs.arguments import WordlessError, read_game
from bot.inputs.media import Picture, Text
from bot.inputs.share_text import DAILY, Share
from bot.inputs.transcript import Transcript
from solver.game.rules import usual_turns


def review_given(
    config: Config,
    source: Picture | Text | Share | None,
    typed: Sequence[str],
    answers: Sequence[str],
    warn: Warn,
    *,
    rows: int | None,
    spoilers: bool,
) -> Review | GridReview:
    try:
        game = read_game(config.for_coach, source, typed, answers)
    except WordlessError as error:
        share = error.share
        if error.has_some or len(share.boards) > 1:
            raise
        own = None if answers or share.puzzle is None else answer_on(share.puzzle, history.read_games(warn))
        if not (answer := answers[0] if answers else own):
            raise UsageError(f"{str(error)[:-1]}, or the day's answer with --answer.") from None
        empty = Transcript(config.solver, len(share.boards[0][0]))
        return review_grid(share.boards[0], empty.word(answer), empty.lexicon)
    return reviewed(replace(game, limit=rows or game.limit), spoilers=spoilers)


def last_kept(config: Config, player: str | None, warn: Warn) -> tuple[Config, Share, Game]:
    """The settings that the newest game was played under, its grid, and the game as it is kept."""
    record = history.read_record(warn)
    players = games_by_player(record)
    games = players[player_named(player, list(players))] if player else record.games
    games = [game for game in games if player or game.by != "friend"]
    if not games:
        raise UsageError("No game of yours is kept yet; add one with `review --save`, `import` or `play`.")
    # A mistyped puzzle number must not stay the newest for years.
    tomorrow = (date.today() - history.FIRST_DAY).days + 1
    game = max(reversed(games), key=lambda game: (game.day or 0) * ((game.day or 0) <= tomorrow))
    settings = structs.replace(config.solver, lang=game.lang, hard=game.hard or config.solver.hard)
    return structs.replace(config, solver=settings), _as_share(game), game


def save(review: Review | GridReview, earlier: Game | None, warn: Warn) -> bool:
    """Says whether the game was new. `earlier` is the kept game whose words these are."""
    if isinstance(review, GridReview):
        raise UsageError(
            "--save needs the words that were played; `wordlebot import` keeps a grid with none."
        )
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    game = as_kept(review, now)
    if earlier:
        origin = {name: getattr(earlier, name) for name in ("format", "time", "by", "puzzle", "player")}
        game = structs.replace(game, **origin)
    return bool(history.add_new([game], warn))


def _as_share(game: Game) -> Share:
    columns = zip(*(row.split("/") for row in game.grid), strict=False)
    boards = tuple(tuple(filter(None, column)) for column in columns)
    if not boards or not all(boards):
        raise UsageError("The newest game was kept without its rows, so it cannot be reviewed.")
    words = tuple(row.rpartition(":")[0] for row in game.rows) if game.has_words else ()
    limit = max(game.guesses, usual_turns(len(boards))) if game.won else game.guesses
    return Share(boards, words, game.hard, DAILY * (game.puzzle is not None), game.puzzle, limit)
