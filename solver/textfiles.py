"""Text files in whatever Unicode encoding they were saved."""

import codecs
import re
from os import PathLike
from pathlib import Path
from typing import Final

from solver.errors import InvalidInputError

MAX_MEGABYTES: Final = 32
_MAX_BYTES = MAX_MEGABYTES * 1_000_000
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_BOM = "\ufeff"
_OTHER_FORMATS = {
    b"PK\x03\x04": "a spreadsheet, a document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Office file",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
}
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_UNDECODED = re.compile("[\udc80-\udcff]")


def read_text(path: str | PathLike[str], kind: str = "word file") -> str:
    """A file's text, with \\n for every line end. `kind` names the file in an error.

    Bytes that are not UTF-8 stay as surrogate escapes, since they do no harm in a comment.
    Pass the parts that matter to `require_decoded`.
    """
    data = _read_bytes(path, kind)
    for magic, format_name in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise InvalidInputError(f"The {kind} {path} is {format_name}; save it as plain UTF-8 text.")
    text = _decoded(data)
    if text is None or "\0" in text:
        raise InvalidInputError(
            f"The {kind} {path} is not text in an encoding that can be told; save it as UTF-8."
        )
    return _INVISIBLE.sub("", _LINE_END.sub("\n", text))


def require_decoded(lines: str, path: str | PathLike[str], kind: str = "word file") -> None:
    """Refuse lines from `read_text` that hold bytes of a legacy code page, as any page could be meant."""
    if found := _UNDECODED.search(lines):
        line = lines.count("\n", 0, found.start()) + 1
        raise InvalidInputError(
            f"The encoding of the {kind} {path} cannot be told (line {line} is neither UTF-8 nor UTF-16); "
            "save it as UTF-8."
        )


def _read_bytes(path: str | PathLike[str], kind: str) -> bytes:
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except (OSError, RuntimeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InvalidInputError(f"Cannot read the {kind} '{path}' ({cause}); check the path.") from error
    if len(data) > _MAX_BYTES:
        raise InvalidInputError(
            f"The {kind} {path} is over the size limit of {MAX_MEGABYTES} MB; use a smaller one."
        )
    return data


def _decoded(data: bytes) -> str | None:
    marked = [encoding for encoding in _WIDE_ENCODINGS if data.startswith(codecs.encode(_BOM, encoding))]
    if not marked and b"\0" not in data:
        return data.decode("utf-8", "surrogateescape")
    for encoding in marked[:1] or _WIDE_ENCODINGS:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        # Without a mark, only the right byte order gives line ends.
        if marked or text.isascii() or "\n" in text or "\r" in text:
            return text
    return None
