"""A picture or a text that is handed over: on the clipboard, on standard input, or in a file."""

import io
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from bot.errors import UsageError
from solver.errors import InvalidInputError
from solver.textfiles import decode_text

STANDARD_INPUT: Final = "-"
MAX_MEGABYTES: Final = 128
CLIPBOARD: Final = "the clipboard"
_LONGEST_TEXT = 1_000_000
"""In bytes: far more than any game's rows."""
_COMMON_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")
"""These spare the time that it takes to find that they are not text."""
_HELPERS = "install wl-clipboard on Wayland or xclip on X11, and run this in a desktop session"


class Picture(NamedTuple):
    name: str
    """What a message calls it."""
    data: bytes
    """The content of an image file, not yet checked."""


class Text(NamedTuple):
    name: str
    text: str


def from_file(path: str) -> Picture | Text:
    """What a file holds, whatever its name says."""
    name, data = bytes_of(path)
    return picture_or_text(name, data) if len(data) <= _LONGEST_TEXT else Picture(name, data)


def picture_or_text(name: str, data: bytes) -> Picture | Text:
    if not data.startswith(_COMMON_PICTURES):
        with suppress(InvalidInputError):
            return Text(name, decode_text(data, name))
    return Picture(name, data)


def bytes_of(path: str) -> tuple[str, bytes]:
    """What to call a file, and its content. `-` is standard input."""
    name = "standard input" if path == STANDARD_INPUT else path
    limit = MAX_MEGABYTES * 1_000_000
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {name} ({error.strerror}); check the path.") from error
    if len(data) > limit:
        raise UsageError(f"There is over {MAX_MEGABYTES} MB in {name}; give one picture or one game.")
    if not data.strip():
        raise UsageError(f"There is nothing in {name}; give a picture or the text of a game.")
    return name, data


def from_clipboard() -> Picture | Text:
    """The picture on the clipboard or, if there is none, its text."""
    import pyperclip
    from PIL import Image, ImageGrab

    try:
        copied = ImageGrab.grabclipboard()
    except NotImplementedError as error:
        raise UsageError(f"Reading the clipboard needs a helper program; {_HELPERS}.") from error
    except Image.DecompressionBombError as error:
        raise UsageError("The picture on the clipboard is too large; copy only the board.") from error
    except OSError:
        # Some programs answer a request for a picture with their text.
        copied = None
    if isinstance(copied, Image.Image):
        file = io.BytesIO()
        copied.save(file, "PNG", compress_level=1)
        return Picture(CLIPBOARD, file.getvalue())
    if copied:
        return from_file(copied[0])
    try:
        text = pyperclip.paste()
    except (pyperclip.PyperclipException, UnicodeError) as error:
        raise UsageError(f"Cannot read the clipboard; {_HELPERS}.") from error
    if not text.strip():
        raise UsageError("The clipboard holds no picture and no text; copy a screenshot or a share text.")
    return Text(CLIPBOARD, text)
