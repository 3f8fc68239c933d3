"""Reading text in whatever encoding it was saved, and writing a file safely."""

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Final

from solver.errors import InvalidInputError

MAX_MEGABYTES: Final = 32
_MAX_BYTES = MAX_MEGABYTES * 1_000_000
_WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")
# Without these to choose from, the library takes a legacy page for UTF-16.
_NARROW = ("ascii", "utf_8", "cp1250", "cp1251", "cp1252", "latin_1")
_UNDECODED = "\ufffd"
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_BINARY = re.compile("[\0-\x08]")
_DOCUMENTS = ("%PDF-", "{\\rtf")
_NEW_FILE_MODE = 0o666


def read_text(path: str | PathLike[str], kind: str = "word file") -> str:
    """A file's text, as `decode_text` gives it. `kind` names the file in an error."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except (OSError, RuntimeError, ValueError) as error:
        raise InvalidInputError(
            f"Cannot read the {kind} '{path}' ({_cause(error)}); check the path."
        ) from error
    if len(data) > _MAX_BYTES:
        raise InvalidInputError(
            f"The {kind} {path} is over the size limit of {MAX_MEGABYTES} MB; use a smaller one."
        )
    return decode_text(data, f"the {kind} {path}")


def decode_text(data: bytes, name: str) -> str:
    """Bytes as text, with \\n for every line end. `name` says in an error where they came from.

    A legacy page's own letters become U+FFFD, since they do no harm in a comment.
    Pass the parts that matter to `require_decoded`.
    """
    # Imported late because most commands read no file.
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=[*_NARROW, *_WIDE], preemptive_behaviour=False).best()
    is_wide = found is not None and found.encoding in _WIDE and (found.bom or b"\0" in data)
    # Legacy pages pass for one another, so none is believed.
    text = str(found) if is_wide else data.decode("utf-8", "replace")
    if _BINARY.search(text) or text.startswith(_DOCUMENTS):
        raise InvalidInputError(
            f"{name[:1].upper()}{name[1:]} is not text in a known encoding, but perhaps a document, "
            "a spreadsheet or an archive; save it as plain UTF-8 text."
        )
    return _INVISIBLE.sub("", _LINE_END.sub("\n", text))


def require_decoded(lines: str, path: str | PathLike[str], kind: str = "word file") -> None:
    """Refuse lines from `read_text` that hold letters of a legacy code page, as any page could be meant."""
    if _UNDECODED in lines:
        line = lines.count("\n", 0, lines.index(_UNDECODED)) + 1
        raise InvalidInputError(
            f"The encoding of the {kind} {path} cannot be told (line {line} is neither UTF-8 nor UTF-16); "
            "save it as UTF-8."
        )


def is_decoded(text: str) -> bool:
    return _UNDECODED not in text


def write_file(path: str | PathLike[str], content: bytes) -> None:
    """`replace_file` for a path that the user gave: a failure is an InvalidInputError."""
    with _writing(path) as target:
        replace_file(target, content)


def check_writable(path: str | PathLike[str]) -> None:
    """Refuse a path that `write_file` would fail on, before the work of making its content."""
    with _writing(path) as target:
        if target.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not _is_stream(target):
            with _draft_of(target.resolve(), b""):
                pass


def replace_file(path: Path, content: bytes) -> None:
    """Write a file so that no reader ever sees a part of it. It keeps its mode, and a link stays a link."""
    if _is_stream(path):
        path.write_bytes(content)
        return
    with _draft_of(path.resolve(), content) as draft:
        draft.replace(path.resolve())


@contextmanager
def _draft_of(path: Path, content: bytes) -> Iterator[Path]:
    """A closed file beside `path`, never more open to others than it. It is removed unless it was renamed."""
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    if mode is not None and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    # Not tempfile: on Windows it retries all but for ever in a folder that cannot be written.
    draft = path.with_name(f".{os.urandom(8).hex()}.partial")
    draft.touch(_NEW_FILE_MODE if mode is None else mode, exist_ok=False)
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            draft.chmod(mode)  # The umask may have taken bits away.
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _writing(path: str | PathLike[str]) -> Iterator[Path]:
    try:
        yield Path(path).expanduser()
    except (OSError, RuntimeError, ValueError) as error:
        raise InvalidInputError(f"Cannot write {path} ({_cause(error)}); choose another path.") from error


def _is_stream(path: Path) -> bool:
    """A pipe or a device must be written to, never replaced."""
    return path.exists() and not path.is_file()


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).rstrip(".")
