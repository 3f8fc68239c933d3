"""What a program can ask of the bot: to read a game, and to play one."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import lru_cache
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.config import load_config
from bot.errors import StoppedError

if TYPE_CHECKING:
    from PIL.Image import Image

    from bot.app.read import Result
    from bot.interpret import Reader
    from vision.geometry import Pixels


def read(
    source: "str | PathLike[str] | bytes | Pixels | Image",
    *,
    lang: str | None = None,
    words: str | None = None,
    config: str | PathLike[str] | None = None,
) -> "Result":
    """The game in a file, a share text, a picture's bytes, a Pillow image or OpenCV's pixels.

    Raises ValueError, with a message fit to show, for a source that cannot be read at all.
    """
    from bot.app.read import read_one
    from bot.errors import UsageError
    from vision.errors import ImageError

    try:
        return read_one(_reader(lang, words, fspath(config) if config else None), source)
    except (ImageError, UsageError) as error:
        raise ValueError(str(error)) from error


def play(
    region: tuple[int, int, int, int] | None = None,
    wait: float = 30,
    *,
    lang: str | None = None,
    words: str | None = None,
    config: str | PathLike[str] | None = None,
    say: Callable[[str], None] = lambda _: None,
) -> Iterator[dict[str, Any]]:
    """Play the game on screen, and yield the events that `play --json` prints. `say` gets its sentences.

    Nothing is sent while the caller holds an event, nor after it has left the loop.
    """
    from bot.app.play import Host, events
    from bot.loop.events import End, Notice, Result
    from bot.loop.feed import Feed
    from bot.palettes import with_proved

    sections: dict[str, Any] = {
        "solver": {"lang": lang, "words": words},
        "play": {"wait": wait, "region": region},
    }
    settings, feed = load_config(Path(config) if config else None, **sections), Feed()
    try:
        with closing(events(with_proved(settings), host=Host(say))) as told:
            for event in told:
                if isinstance(event, Notice):
                    say(event.text)
                yield from feed.after(event)
    except StoppedError as error:
        yield from feed.after(End(Result.STOPPED, 0, str(error), lang=settings.solver.lang))


@lru_cache(maxsize=4)
def _reader(lang: str | None, words: str | None, config: str | None) -> "Reader":
    from bot.interpret import Reader
    from bot.palettes import with_proved

    settings = load_config(Path(config) if config else None, solver={"lang": lang, "words": words})
    return Reader(with_proved(settings))
