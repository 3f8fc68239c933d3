"""The games that were played or watched here: a file in the user's data folder, with a JSON line for each.

Lines are only ever added, so a crash or a full disk can damage none but the newest.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import platformdirs

from bot.errors import UsageError

Warn = Callable[[str], None]
_Grade = Annotated[int, msgspec.Meta(ge=0, le=99)]
_LOCK_SECONDS = 10


class Game(msgspec.Struct, frozen=True, gc=False):
    format: Literal[1]
    time: str
    """When it ended, in ISO 8601."""
    by: Literal["user", "bot"]
    lang: str
    won: bool
    guesses: Annotated[int, msgspec.Meta(ge=1, le=1000)]
    rows: tuple[str, ...]
    """As `review` takes them."""
    answers: tuple[str, ...]
    """Those that became known."""
    hard: bool = False
    skill: _Grade | None = None
    luck: _Grade | None = None


def history_path() -> Path:
    return platformdirs.user_data_path("wordlebot", appauthor=False) / "history.jsonl"


def add_game(game: Game) -> None:
    """Raises OSError."""
    from filelock import FileLock

    path = history_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS), path.open("a+b", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - 1, 0))
        # A line that a crash cut short must not swallow this one.
        line = b"\n" * (file.read(1) not in (b"", b"\n")) + msgspec.json.encode(game) + b"\n"
        try:
            while line:
                line = line[file.write(line) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)
            raise


def read_games(warn: Warn) -> list[Game]:
    """Oldest first. Lines that cannot be read are passed over, with one warning."""
    path = history_path()
    try:
        lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise UsageError(f"Cannot read the history {path} ({error.strerror}); check the file.") from error
    decoder, games, damaged = msgspec.json.Decoder(Game), [], []
    for number, line in enumerate(lines, 1):
        try:
            games.append(decoder.decode(line))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            damaged += [number] * bool(line.strip())
    if damaged:
        which = f"line {damaged[0]}" + (f" and {len(damaged) - 1:,} more" if len(damaged) > 1 else "")
        warn(f"Passed over {which} of {path}: damaged, or written by a later version.")
    return games


def past_answers(lang: str, warn: Warn) -> frozenset[str]:
    return frozenset(answer for game in read_games(warn) if game.lang == lang for answer in game.answers)
