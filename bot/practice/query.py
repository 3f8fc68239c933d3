"""The practice game's options as the query of a URL."""

import base64
import difflib
from collections.abc import Mapping
from enum import Enum
from typing import Any
from urllib.parse import parse_qsl, urlencode

import msgspec
from msgspec import inspect

from bot.errors import UsageError
from bot.practice.arrivals import random_arrival
from bot.practice.faults import random_faults
from bot.practice.options import Options
from bot.practice.trials import random_trial

_HIDDEN = "~"
_SWITCH = {"on": True, "off": False}


def _field_types() -> dict[str, inspect.Type]:
    """Each option's type, less the None that stands for "not given"."""
    struct = inspect.type_info(Options)
    assert isinstance(struct, inspect.StructType)
    return {
        f.name: f.type.types[0] if isinstance(f.type, inspect.UnionType) else f.type for f in struct.fields
    }


_TYPES = _field_types()


def to_query(options: Mapping[str, object]) -> str:
    """A URL's query for these options. The answer is disguised, since the address bar is on screen."""
    texts = {name: _as_text(value) for name, value in options.items() if value is not None}
    if texts.get("answer"):
        texts["answer"] = _HIDDEN + base64.urlsafe_b64encode(texts["answer"].encode()).decode().rstrip("=")
    return urlencode(texts, safe=",")


def from_query(query: str) -> Options:
    """The options of a URL's query, over those that its seeds pick. Raises UsageError."""
    parsed = {name: _parsed(name, text) for name, text in parse_qsl(query, keep_blank_values=True)}
    given = {name: value for name, value in parsed.items() if value is not None}
    if "trial" in given:
        given = random_trial(Options(**given)) | given
    if "faults" in given:
        given = random_faults(Options(**given)) | given
    if "arrival" in given:
        given = random_arrival(Options(**given)) | given
    return Options(**given)


def _as_text(value: object) -> str:
    match value:
        case bool():
            return "on" if value else "off"
        case Enum():
            return str(value.value)
        case list() | tuple():
            return ",".join(map(str, value))
    return str(value)


def _parsed(name: str, text: str) -> Any:
    if name not in _TYPES:
        close = difflib.get_close_matches(name, _TYPES, 1)
        cure = f"did you mean '{close[0]}'?" if close else f"the options are {', '.join(_TYPES)}."
        raise UsageError(f"The practice game has no option '{name}'; {cure}")
    try:
        plain = (_undisguised(text) if name == "answer" else text).lower()
        value: object = plain
        if isinstance(_TYPES[name], inspect.VarTupleType):
            value = [item for item in plain.split(",") if item]
        elif isinstance(_TYPES[name], inspect.BoolType):
            value = _SWITCH.get(plain, plain)
        parsed = getattr(msgspec.convert({name: value}, Options, strict=False), name)
    except (msgspec.ValidationError, ValueError) as error:
        raise UsageError(f"Wrong value '{text}' for '{name}'; use {_allowed(_TYPES[name])}.") from error
    return parsed


def _undisguised(text: str) -> str:
    if not text.startswith(_HIDDEN):
        return text
    return base64.urlsafe_b64decode(text.removeprefix(_HIDDEN) + "==").decode()


def _allowed(kind: inspect.Type) -> str:
    match kind:
        case inspect.BoolType():
            return "on or off"
        case inspect.IntType():
            return f"a whole number from {kind.ge} to {kind.le}"
        case inspect.FloatType():
            return f"a number from {kind.ge} to {kind.le}"
        case inspect.LiteralType():
            return f"one of {', '.join(map(str, kind.values))}"
        case inspect.EnumType():
            return f"one of {', '.join(member.value for member in kind.cls)}"
        case inspect.VarTupleType():
            return f"{_allowed(kind.item_type)}, or several with commas between"
    return "a word"
