"""The games that were played, watched or imported here: a file in the user's data folder, a JSON line each.

Lines are only ever added, and all at once, so a crash or a full disk loses none and doubles none.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Final, Literal, NamedTuple

import msgspec
import platformdirs

from bot.errors import UsageError

Warn = Callable[[str], None]
Whose = Literal["user", "bot", "friend"]
FIRST_DAY: Final = date(2021, 6, 19)
"""That of the daily puzzle number 0."""
_Grade = Annotated[int, msgspec.Meta(ge=0, le=99)]
_LOCK_SECONDS = 10
_DAYS_LATE = 7
"""How long after its day a game may be typed in, or its screenshot copied."""


class Game(msgspec.Struct, frozen=True, gc=False):
    format: Literal[1, 2]
    """2 where it has a `puzzle` or a `player`, or rows with no words."""
    time: str
    """When it ended, in ISO 8601. Of an imported daily game, only the puzzle's date is known."""
    by: Whose
    lang: str
    won: bool
    guesses: Annotated[int, msgspec.Meta(ge=1, le=1000)]
    rows: tuple[str, ...]
    """As `review` takes them, or colours alone."""
    answers: tuple[str, ...]
    """Those that became known."""
    hard: bool = False
    skill: _Grade | None = None
    luck: _Grade | None = None
    puzzle: Annotated[int, msgspec.Meta(ge=0, le=99_999)] | None = None
    player: str | None = None
    """The name in the chat that it came from."""

    @property
    def day(self) -> int | None:
        """The number of its puzzle or else, if its time can be read, of that day's."""
        if self.puzzle is not None:
            return self.puzzle
        try:
            return (date.fromisoformat(self.time[:10]) - FIRST_DAY).days
        except ValueError:
            return None

    @property
    def grid(self) -> tuple[str, ...]:
        return tuple(row.rpartition(":")[2] for row in self.rows)

    @property
    def has_words(self) -> bool:
        return all(":" in row for row in self.rows)


class Naming(msgspec.Struct, frozen=True):
    """Says which name in a chat is the user's, for games before it and after."""

    format: Literal[2]
    me: str
    not_me: tuple[str, ...] = ()


class Record(NamedTuple):
    games: list[Game]
    """Each once, in the order in which they were kept. `by` says whose each is."""
    names: tuple[str, ...]
    """The user's, the newest last."""


def date_of(puzzle: int) -> date:
    return FIRST_DAY + timedelta(puzzle)


def history_path() -> Path:
    return platformdirs.user_data_path("wordlebot", appauthor=False) / "history.jsonl"


def add_game(game: Game) -> None:
    """Raises OSError."""
    with _locked() as path, path.open("a+b", buffering=0) as file:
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


def add_new(games: Sequence[Game], warn: Warn, me: str | None = None, others: Sequence[str] = ()) -> int:
    """Keep those of the games that are not kept yet, and say how many that was."""
    from solver.textfiles import replace_file

    try:
        with _locked() as path:
            data = _bytes_of(path)
            kept, namings = _decoded(data, warn)
            names = _names(namings)
            mistaken = tuple(name for name in names if name in others)
            lines: list[Game | Naming] = (
                [Naming(2, me, mistaken)] if me and (mistaken or me not in names) else []
            )
            shelf = _Shelf(_names([*namings, *(line for line in lines if isinstance(line, Naming))]))
            for game in kept:
                shelf.add(game)
            before = len(shelf.games)
            lines += [game for game in games if shelf.add(game, is_new=True)]
            if lines:
                ending = b"\n" * (data[-1:] not in (b"", b"\n"))
                replace_file(path, data + ending + msgspec.json.Encoder().encode_lines(lines))
            return len(shelf.games) - before
    except OSError as error:
        cause = error.strerror or "it is locked"
        raise UsageError(
            f"Cannot write the history {history_path()} ({cause}); nothing was added."
        ) from error


def read_record(warn: Warn) -> Record:
    """Lines that cannot be read are passed over, with one warning."""
    games, namings = _decoded(_bytes_of(history_path()), warn)
    shelf = _Shelf(_names(namings))
    for game in games:
        shelf.add(game)
    return Record(shelf.games, shelf.names)


def read_games(warn: Warn) -> list[Game]:
    return read_record(warn).games


def past_answers(lang: str, warn: Warn) -> frozenset[str]:
    return frozenset(answer for game in read_games(warn) if game.lang == lang for answer in game.answers)


class _Shelf:
    """Holds each game once, though it may come from a chat, a screenshot and a dry run."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.games: list[Game] = []
        self._by_puzzle: dict[tuple[str | None, int], int] = {}
        self._by_grid: dict[tuple[str, ...], list[int]] = {}
        """The user's own."""

    def add(self, game: Game, *, is_new: bool = False) -> bool:
        """Says whether it told anything. Games that were played here never double one another."""
        if game.player is not None and (by := "user" if game.player in self.names else "friend") != game.by:
            game = msgspec.structs.replace(game, by=by)
        who = game.player if game.by == "friend" else None
        place = None if game.puzzle is None else self._by_puzzle.get((who, game.puzzle))
        if place is None and game.by == "user":
            places = self._by_grid.setdefault(game.grid, [])
            place = next((n for n in places if _are_one(self.games[n], game, is_new)), None)
            places += [len(self.games)] * (place is None)
        if game.puzzle is not None:
            self._by_puzzle[who, game.puzzle] = len(self.games) if place is None else place
        if place is None:
            self.games.append(game)
            return True
        old = self.games[place]
        fuller = game if game.has_words and not old.has_words and game.grid == old.grid else old
        if fuller is old and (old.puzzle is not None or game.puzzle is None):
            return False
        puzzle = game.puzzle if old.puzzle is None else old.puzzle
        self.games[place] = msgspec.structs.replace(fuller, puzzle=puzzle)
        return True


def _are_one(old: Game, game: Game, is_new: bool) -> bool:
    """Of two games with the same colours."""
    if old.puzzle is None and game.puzzle is None:
        is_same = old.rows == game.rows if old.has_words and game.has_words else True
        return is_same and (is_new or old.has_words != game.has_words)
    if old.puzzle is not None and game.puzzle is not None:
        return False
    daily, other = (old, game) if game.puzzle is None else (game, old)
    if daily.has_words and other.has_words and daily.rows != other.rows:
        return False
    return -1 <= (other.day or 0) - (daily.day or 0) <= _DAYS_LATE


def _names(namings: Sequence[Naming]) -> tuple[str, ...]:
    names: tuple[str, ...] = ()
    for naming in namings:
        names = (*(name for name in names if name not in (naming.me, *naming.not_me)), naming.me)
    return names


@contextmanager
def _locked() -> Iterator[Path]:
    from filelock import FileLock

    path = history_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
        yield path


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise UsageError(f"Cannot read the history {path} ({error.strerror}); check the file.") from error


def _decoded(data: bytes, warn: Warn) -> tuple[list[Game], list[Naming]]:
    decoder, games, namings, damaged = msgspec.json.Decoder(Game), [], [], []
    for number, line in enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(), 1):
        try:
            if b'"not_me"' in line and b'"rows"' not in line:
                namings.append(msgspec.json.decode(line, type=Naming))
            else:
                games.append(decoder.decode(line))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            damaged += [number] * bool(line.strip())
    if damaged:
        which = f"line {damaged[0]}" + (f" and {len(damaged) - 1:,} more" if len(damaged) > 1 else "")
        warn(f"Passed over {which} of {history_path()}: damaged, or written by a later version.")
    return games, namings
