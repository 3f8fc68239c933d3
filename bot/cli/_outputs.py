"""What an output flag may replace."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from bot.config import SolverConfig, config_in_force, user_config_path
from bot.errors import UsageError
from bot.history import history_path

_HEAD = 65_536
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_GAME = re.compile(r"(?:[^\s:]+:)?([^\s,:]+)(?:,[^\s,:]+)*")


class Kind(NamedTuple):
    name: str
    matches: Callable[[bytes], bool]
    """By the start of a file."""


def _is_strategy(head: bytes) -> bool:
    """Every game opens with one word, and the guesses are as long as it."""
    lines = head.decode("utf-8-sig", "replace").splitlines()[: -1 if len(head) == _HEAD else None]
    games = [_GAME.fullmatch(line.strip()) for line in lines if line.strip()]
    openers = {game and game[1] for game in games}
    lengths = {len(word) for game in games if game for word in re.split("[,:]", game[0])}
    return all(games) and len(openers) == len(lengths) == 1


PICTURE: Final = Kind("picture", lambda head: bool(_PICTURE.match(head)))
STRATEGY: Final = Kind("strategy file", _is_strategy)


def check_output(
    out: Path,
    kind: Kind,
    settings: SolverConfig,
    config: Path | None,
    *inputs: Path | str | None,
    force: bool,
) -> None:
    """Nothing replaces the history, a config or an input, and only `force` a file of another kind."""
    spared = [(history_path(), "it is your history"), (user_config_path(), "it holds your settings")]
    read = filter(None, (*settings.word_files, config_in_force(config), *inputs))
    # A path that leads nowhere is reported by whatever opens it.
    for path, reason in [*((Path(source), "this command reads it") for source in read), *spared]:
        with suppress(OSError, RuntimeError, ValueError):
            ours, other = out.expanduser().resolve(), path.expanduser().resolve()
            if (ours == other and (path, reason) in spared) or (ours.is_file() and ours.samefile(other)):
                raise UsageError(f"Cannot write {out}, since {reason}; choose another path.")
    with suppress(OSError, RuntimeError, ValueError):
        if not force and out.expanduser().is_file():
            with out.expanduser().open("rb") as file:
                head = file.read(_HEAD)
            if head.strip() and not kind.matches(head):
                raise UsageError(
                    f"{out} is there already, and is no {kind.name}; choose another path, or add --force."
                )
