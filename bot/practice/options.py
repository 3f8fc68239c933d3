"""The practice game's options, and their form in a URL."""

import base64
import difflib
from collections.abc import Mapping
from enum import Enum
from typing import Annotated, Any, Literal
from urllib.parse import parse_qsl, urlencode

import msgspec
from msgspec import Meta, inspect

from bot.errors import UsageError
from bot.practice.arrivals import random_arrival
from bot.practice.faults import random_faults
from solver.rules import Scoring

LENGTHS = range(4, 12)

_Seed = Annotated[int, Meta(ge=0, le=2**32 - 1)]
_Count = Annotated[int, Meta(ge=0, le=30)]
_Seconds = Annotated[float, Meta(ge=0, le=600)]
_Share = Annotated[float, Meta(ge=0, le=1)]
_HIDDEN = "~"
_SWITCH = {"on": True, "off": False}


class Options(msgspec.Struct, frozen=True, kw_only=True):
    """Everything that a URL can set. docs/practice.md describes each option."""

    # The game
    answer: tuple[str, ...] = ()
    seed: _Seed | None = None
    lang: str = "en"
    length: Annotated[int, Meta(ge=LENGTHS[0], le=LENGTHS[-1])] | None = None
    rows: Annotated[int, Meta(ge=1, le=30)] | None = None
    boards: Literal[1, 2, 4, 8] = 1
    hard: bool = False
    scoring: Scoring = Scoring.STANDARD
    accepts: Literal["list", "anything", "few"] = "list"
    first_letter: bool = False
    new_game: Literal["dialog", "page", "auto"] | None = None

    # Its look
    look: _Seed | None = None
    palette: _Seed | None = None
    theme: Literal["light", "dark"] | None = None
    contrast: bool = False
    zoom: Annotated[float, Meta(ge=0.5, le=3)] = 1
    layout: Literal["fit", "scroll"] = "fit"
    keyboard: bool | None = None
    reveal: Literal["flip", "fade", "instant"] = "flip"
    reveal_time: _Seconds = 1.5
    surface: Literal["gradient", "photo"] | None = None
    small_keys: bool = False
    fade_solved: bool = False
    paged: bool = False

    # What a first visitor meets
    arrival: _Seed | None = None
    start: Literal["logo", "card"] | None = None
    help: Literal["escape", "cross", "button", "any"] | None = None
    alert: bool = False
    fold: bool = False
    consent: Literal["strip", "cookies", "subscribe"] | None = None
    nameless: bool = False

    # A text box
    text_box: Literal["echo", "alone", "field"] | None = None
    box_place: Literal["above", "below"] = "below"
    box_submit: Literal["enter", "button", "both"] = "both"
    late_grid: bool = False

    # Faults: a random mix, and how the game is found
    faults: _Seed | None = None
    played: tuple[str, ...] = ()
    prefill: _Count = 0
    typed: str = ""
    over: Literal["won", "lost"] | None = None

    # Faults of input
    key_gap: _Seconds = 0
    drop_keys: _Share = 0
    drop_enters: _Count = 0
    key_delay: _Seconds = 0
    key_up: bool = False
    busy_reveal: bool = False
    ignore_capitals: bool = False
    ignore_keys: bool = False
    second_enter: Literal["resubmit", "restart"] | None = None

    # Faults of the reply
    reject_share: _Share = 0
    reject_first: _Count = 0
    reject_style: Literal["shake", "red", "silent", "toast", "clear", "alert"] = "shake"
    server_delay: _Seconds = 0

    # Faults of the view
    dialog_after: _Count | None = None
    dialog_time: _Seconds = 2
    toast: Literal["brief", "lasting"] | None = None
    end_dialog: Literal["late", "soon", "instant", "early"] | None = None
    end_buttons: bool = False
    shift: tuple[Literal["move", "banner", "scroll", "zoom"], ...] = ()
    shift_after: _Count = 1
    grow: bool = False
    caret: bool = False
    decoy: tuple[Literal["help", "board", "calendar"], ...] = ()

    # What a desktop does
    cover: Literal["modal", "advert", "cookies", "tab", "reload", "reset"] | None = None
    cover_word: str = ""
    cover_time: _Seconds = 0
    comments: bool = False
    chat_picture: bool = False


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
