"""The messages of a chat export: WhatsApp's text, alone or in a zip, and Telegram's JSON."""

import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import msgspec

from bot.errors import UsageError
from bot.inputs.media import MAX_MEGABYTES

_DATE, _TIME = r"\d{1,4}[./-] ?\d\d?", r"\d\d?(?:[:.]|\s?h\s?)\d\d"
_STAMP = rf"(?:{_DATE}[^\n\]]{{0,24}}?{_TIME}|{_TIME}[^\n\]]{{0,12}}?{_DATE})[^\n\]]{{0,16}}?"
_WHATSAPP = re.compile(rf"^(?:\[{_STAMP}\] |{_STAMP} [-–] )(?:([^:\n]{{1,80}}):(?: |$))?", re.MULTILINE)
# WhatsApp wraps a telephone number in marks of direction, and puts a tilde before a stranger's name.
_AROUND_A_NAME = "~ \u00a0\u202f\u202a\u202c\u2068\u2069"


class Message(NamedTuple):
    sender: str | None
    """None in a text that is no chat."""
    text: str


class _Entity(msgspec.Struct):
    text: str = ""


class _TelegramMessage(msgspec.Struct):
    sender: str | None = msgspec.field(name="from", default=None)
    from_id: str | int = "Deleted account"
    forwarded_from: str | None = None
    text: str | list[str | _Entity] = ""


class _TelegramChat(msgspec.Struct):
    messages: list[_TelegramMessage]


def is_archive(path: str) -> bool:
    return os.path.isfile(path) and zipfile.is_zipfile(path)  # noqa: PTH113 (pathlib raises on a long name)


def chat_in(path: str) -> bytes:
    """The chat in an archive, whose photographs and videos are never read."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.read(_chat_of(archive, path))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        raise UsageError(f"Cannot unpack {path} ({error}); export the chat again.") from error


def _chat_of(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    files = [each for each in archive.infolist() if each.filename.lower().endswith((".txt", "result.json"))]
    files = [each for each in files if not each.filename.startswith("__MACOSX")]
    if not files:
        raise UsageError(f"There is no chat in {name}; give WhatsApp's _chat.txt or Telegram's result.json.")
    # Attachments may be texts too.
    chat = max(
        files, key=lambda each: (bool(re.search("(?i)_chat|whatsapp|result", each.filename)), each.file_size)
    )
    if chat.file_size > MAX_MEGABYTES * 1_000_000:
        raise UsageError(f"The chat in {name} is over the limit of {MAX_MEGABYTES} MB; export less of it.")
    return chat


def messages_in(text: str, name: str) -> Iterator[Message]:
    if text.lstrip().startswith("{"):
        yield from _telegram(text, name)
        return
    starts = _WHATSAPP.finditer(text)
    first = next(starts, None)
    yield Message(None, text[: first.start()] if first else text)
    for start, after in pairwise(chain([first], starts, [None])):
        # A line with no sender is the program's own.
        if start and start[1]:
            sender = start[1].strip(_AROUND_A_NAME) or start[1]
            yield Message(sender, text[start.end() : after.start() if after else None])


def _telegram(text: str, name: str) -> Iterator[Message]:
    try:
        chat = msgspec.json.decode(text, type=_TelegramChat)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UsageError(
            f"{name} is not one Telegram chat ({error}); in that chat, choose Export chat history, as JSON."
        ) from error
    namesakes: dict[str, list[str | int]] = {}
    for message in chat.messages:
        parts = [message.text] if isinstance(message.text, str) else message.text
        sender = message.sender or str(message.from_id)
        if message.from_id not in (accounts := namesakes.setdefault(sender, [])):
            accounts.append(message.from_id)
        if place := accounts.index(message.from_id):
            sender = f"{sender} ({place + 1})"
        text = "".join(part if isinstance(part, str) else part.text for part in parts)
        # A forwarded grid is its author's game.
        is_own = message.forwarded_from in (None, message.sender)
        yield Message(sender if is_own else message.forwarded_from, text)
