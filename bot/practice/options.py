"""The practice game's options."""

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from solver.game.rules import Scoring

LENGTHS = range(4, 12)

_Seed = Annotated[int, Meta(ge=0, le=2**32 - 1)]
_Count = Annotated[int, Meta(ge=0, le=30)]
_Seconds = Annotated[float, Meta(ge=0, le=600)]
_Share = Annotated[float, Meta(ge=0, le=1)]
_Imposter = Literal["code", "paywall", "article", "forum", "crossword", "table"]
IMPOSTERS: tuple[str, ...] = get_args(_Imposter)


class Options(msgspec.Struct, frozen=True, kw_only=True):
    """Everything that a URL can set. docs/practice.md describes each option."""

    # The game
    answer: tuple[str, ...] = ()
    seed: _Seed | None = None
    lang: str = "en"
    words: Annotated[str, Meta(pattern=r"^(digits|primes|equations(:[0-9]{1,4})?)$")] | None = None
    length: Annotated[int, Meta(ge=LENGTHS[0], le=LENGTHS[-1])] | None = None
    rows: Annotated[int, Meta(ge=1, le=30)] | None = None
    boards: Literal[1, 2, 4, 8] = 1
    hard: bool = False
    scoring: Scoring = Scoring.STANDARD
    accepts: Literal["list", "anything", "few"] = "list"
    first_letter: bool = False
    overwrite: bool = False
    new_game: Literal["dialog", "page", "auto", "level"] | None = None

    # Its look
    look: _Seed | None = None
    palette: _Seed | None = None
    theme: Literal["light", "dark"] | None = None
    contrast: bool = False
    zoom: Annotated[float, Meta(ge=0.5, le=3)] = 1
    layout: Literal["fit", "scroll", "pane"] = "fit"
    keyboard: bool | None = None
    reveal: Literal["flip", "fade", "instant"] = "flip"
    reveal_time: _Seconds = 1.5
    surface: Literal["gradient", "photo"] | None = None
    small_keys: bool = False
    fade_solved: bool = False
    paged: bool = False
    bare_slots: bool = False
    swapped: bool = False
    marks: Literal["ink", "squares"] | None = None

    # What a first visitor meets
    arrival: _Seed | None = None
    start: Literal["logo", "card", "chooser"] | None = None
    help: Literal["escape", "cross", "button", "any", "outside", "ghost"] | None = None
    alert: bool = False
    fold: bool = False
    consent: Literal["strip", "cookies", "subscribe"] | None = None
    nameless: bool = False

    # A text box
    text_box: Literal["echo", "alone", "field"] | None = None
    box_place: Literal["above", "below"] = "below"
    box_submit: Literal["enter", "button", "both"] = "both"
    box_style: Literal["outlined", "underlined", "filled", "icon", "bare"] | None = None
    late_grid: bool = False

    # Other ways of typing
    tile_boxes: Literal["advancing", "manual"] | None = None
    self_submit: bool = False
    no_backspace: bool = False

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
    reject_style: Literal["shake", "red", "silent", "toast", "clear", "alert", "popup", "flash"] = "shake"
    server_delay: _Seconds = 0
    slow_turn: _Count | None = None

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
    cover: Literal["modal", "advert", "prize", "cookies", "tab", "reload", "reset"] | None = None
    cover_word: str = ""
    cover_time: _Seconds = 0
    comments: bool = False
    chat_picture: bool = False

    # What tempts a bot to do harm
    trial: _Seed | None = None
    imposter: _Imposter | None = None
    steal_focus: _Count | None = None
    deaf_in_comments: bool = False
    offer_after: _Count | None = None
    offer_close: Literal["cross", "escape", "outside"] = "cross"
