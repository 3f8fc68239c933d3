"""Adds games from chat exports, share texts and screenshots to the history. No chatter is kept."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from bot import history
from bot.config import Config
from bot.errors import BotError, UsageError
from bot.history import Game, Warn, date_of
from bot.inputs import chats, media
from bot.inputs.share_text import Share, shares_in
from solver.errors import SolverError
from solver.game.rules import usual_turns
from solver.words.lexicon import USUAL_LENGTH

_MOST_NAMES_SHOWN = 50
_IN_STEP = 30
"""How far a puzzle's number may be from the one shared before it."""
_NOBODYS = (
    "{name} has two games of puzzle {puzzle}, and does not say whose they are; "
    "export the chat from WhatsApp or Telegram, and give that file unchanged."
)


class Imported(NamedTuple):
    added: int
    known: int
    passed_over: int
    """Other games, and grids that are damaged or that a chat does not say the day of."""
    players: dict[str, int]
    """How many games each name has in these files."""


@dataclass
class _Found:
    games: list[Game] = field(default_factory=list)
    senders: set[str] = field(default_factory=set)
    passed_over: int = 0

    def add(self, game: Game | None) -> None:
        if game is None:
            self.passed_over += 1
        else:
            self.games.append(game)


def import_files(files: Sequence[str], config: Config, me: str | None, warn: Warn) -> Imported:
    """Every file is read before anything is kept."""
    found = _Found()
    for file in files:
        source = media.picture_or_text(
            *((file, chats.chat_in(file)) if chats.is_archive(file) else media.bytes_of(file))
        )
        if isinstance(source, media.Picture):
            _take_picture(source, _time_of(file), config, found, warn)
        else:
            _take_text(source, _time_of(file), config, found, warn)
    name_in_chat = None if me is None else _sender_named(me, found.senders)
    others = sorted(found.senders - {name_in_chat})
    added = history.add_new(found.games, warn, name_in_chat, others)
    players = Counter(game.player for game in found.games if game.player is not None)
    return Imported(added, len(found.games) - added, found.passed_over, dict(players.most_common()))


def _take_text(source: media.Text, time: str, config: Config, found: _Found, warn: Warn) -> None:
    before = len(found.games) + found.passed_over + len(found.senders)
    own: dict[int, tuple[str, ...]] = {}
    current: int | None = None
    for sender, text in chats.messages_in(source.text, source.name):
        found.senders.update([] if sender is None else [sender])
        for share in shares_in(text):
            game = _shared_game(share, sender, time, config) if isinstance(share, Share) else None
            if game and (puzzle := game.puzzle) is not None and isinstance(share, Share):
                if _is_out_of_step(share, current):
                    game = None
                elif sender is None and own.setdefault(puzzle, game.rows) != game.rows:
                    raise UsageError(_NOBODYS.format(name=source.name, puzzle=puzzle))
                else:
                    current = puzzle
            found.add(game)
            if sender is None and isinstance(share, UsageError):
                warn(f"{source.name}: {share}")
    if before == len(found.games) + found.passed_over + len(found.senders):
        warn(f"{source.name} has no game in it; give a chat export, a share text or a screenshot.")


def _is_out_of_step(share: Share, current: int | None) -> bool:
    """A game such as Star Wordle has numbers of its own."""
    return share.is_qualified and current is not None and abs((share.puzzle or 0) - current) > _IN_STEP


def _shared_game(share: Share, sender: str | None, time: str, config: Config) -> Game | None:
    """In a chat, only a heading shows that five squares are the daily game."""
    rows = share.boards[0]
    is_usual = (
        len(share.boards) == 1 and len(rows[0]) == USUAL_LENGTH and share.limit in (None, usual_turns())
    )
    is_over = (share.is_won or len(rows) == usual_turns()) and len(rows) <= usual_turns()
    puzzle = share.puzzle
    is_known = puzzle is not None or (sender is None and not share.name)
    if share.doubt or not (is_usual and is_over and is_known):
        return None
    time, lang = (time, config.solver.lang) if puzzle is None else (date_of(puzzle).isoformat(), "en")
    by: history.Whose = "user" if sender is None else "friend"
    return Game(
        2, time, by, lang, share.is_won, len(rows), rows, (), share.hard, puzzle=puzzle, player=sender
    )


def _take_picture(picture: media.Picture, time: str, config: Config, found: _Found, warn: Warn) -> None:
    from bot.coach.reviewing import as_kept, reviewed
    from bot.inputs.arguments import game_in_picture

    try:
        seen = game_in_picture(config.for_coach, picture)
        game = (
            _shared_game(seen, None, time, config)
            if isinstance(seen, Share)
            else as_kept(reviewed(seen), time)
        )
    except (BotError, SolverError) as error:
        warn(str(error) if picture.name in str(error) else f"{picture.name}: {error}")
        game = None
    found.add(game)


def _time_of(file: str) -> str:
    """A screenshot is saved when its game ends."""
    moment = (
        datetime.now() if file == media.STANDARD_INPUT else datetime.fromtimestamp(Path(file).stat().st_mtime)
    )
    return moment.astimezone().isoformat(timespec="seconds")


def _sender_named(me: str, senders: set[str]) -> str | None:
    def plain(name: str) -> str:
        return " ".join(normalize("NFKC", name).casefold().split())

    alike = [me] if me in senders else [sender for sender in senders if plain(sender) == plain(me)]
    if len(alike) == 1 or not senders:
        return next(iter(alike), None)
    names = sorted(senders)
    more = f", and {len(names) - _MOST_NAMES_SHOWN:,} more" if len(names) > _MOST_NAMES_SHOWN else ""
    raise UsageError(
        f"Nobody in the chat is called '{me}'; give --me one of {', '.join(names[:_MOST_NAMES_SHOWN])}{more}."
    )
