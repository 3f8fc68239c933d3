"""Typed settings: the packaged config.yaml, under the user's file, under the flags."""

import reprlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
import platformdirs

from bot.config.files import expanded, packaged_settings, settings_in
from bot.errors import UsageError
from solver.game.kinds import names_a_kind
from solver.game.languages import LANGUAGES

if TYPE_CHECKING:
    _Language = str
else:
    _Language = Literal[tuple(LANGUAGES)]
_Seconds = Annotated[float, msgspec.Meta(ge=0)]
_Count = Annotated[int, msgspec.Meta(ge=1)]
_Colour = Annotated[str, msgspec.Meta(pattern="^#[0-9a-fA-F]{6}$")]
_LIST_KEYS = ("words", "answers", "exclude", "past")
_NAME_KEYS = ("lang", "strategy", "theme")
_BUNDLED_LISTS = ("nyt", "classic")
_LANGUAGE_KEYS = ("lang", "words", "answers")


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class SolverConfig(_Section, frozen=True):
    lang: _Language
    length: _Count | None
    words: str | None
    answers: str | None
    exclude: str | None
    past: str | None
    hard: bool
    opener: tuple[str, ...]
    strategy: Literal[
        "optimal", "safe", "entropy", "groups", "minimax", "squares", "frequency", "coverage", "positional"
    ]
    think_seconds: _Seconds
    everyday: bool = False
    fold_accents: bool = False

    @property
    def word_files(self) -> list[str]:
        named = ((key, getattr(self, key)) for key in _LIST_KEYS)
        return [value for key, value in named if value and _names_a_file(key, value)]


class PlayConfig(_Section, frozen=True):
    wait: _Seconds | None
    region: tuple[int, int, _Count, _Count] | None
    monitor: _Count | None
    key_seconds: _Seconds
    reply_seconds: Annotated[float, msgspec.Meta(gt=0)]
    detect_language: bool = True
    clear_obstacles: bool = True
    text_box: bool = False


class OverlayConfig(_Section, frozen=True):
    spoiler_free: bool
    alternatives: Annotated[int, msgspec.Meta(ge=0, le=10)]
    theme: Literal["auto", "light", "dark"]


class CoachConfig(_Section, frozen=True):
    any_word: bool = False


class HistoryConfig(_Section, frozen=True):
    keep: bool = True


class ColourNames(_Section, frozen=True):
    red: tuple[str, ...] = ()
    orange: tuple[str, ...] = ()
    yellow: tuple[str, ...] = ()
    green: tuple[str, ...] = ()
    teal: tuple[str, ...] = ()
    blue: tuple[str, ...] = ()
    purple: tuple[str, ...] = ()
    pink: tuple[str, ...] = ()
    grey: tuple[str, ...] = ()


class PageConfig(_Section, frozen=True):
    play: tuple[str, ...] = ()
    start: tuple[str, ...] = ()
    close: tuple[str, ...] = ()
    proceed: tuple[str, ...] = ()
    onward: tuple[str, ...] = ()
    new_game: tuple[str, ...] = ()
    submit: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    users_buttons: tuple[str, ...] = ()
    users_matters: tuple[str, ...] = ()
    currencies: tuple[str, ...] = ()
    price_words: tuple[str, ...] = ()
    payments: tuple[str, ...] = ()
    counted: tuple[str, ...] = ()
    numbered: tuple[str, ...] = ()
    out_of: tuple[str, ...] = ()
    game_names: tuple[str, ...] = ()
    guessing: tuple[str, ...] = ()
    word_names: tuple[str, ...] = ()
    turn_names: tuple[str, ...] = ()
    rule_words: tuple[str, ...] = ()
    legend_words: tuple[str, ...] = ()
    place_words: tuple[str, ...] = ()
    colour_names: ColourNames = ColourNames()
    in_place: tuple[str, ...] = ()
    out_of_place: tuple[str, ...] = ()
    several_boards: tuple[str, ...] = ()
    letter_names: tuple[str, ...] = ()
    digit_names: tuple[str, ...] = ()
    symbol_names: tuple[str, ...] = ()
    prime_names: tuple[str, ...] = ()
    equation_names: tuple[str, ...] = ()
    sum_names: tuple[str, ...] = ()
    other_grids: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()
    other_boxes: tuple[str, ...] = ()
    browsers: tuple[str, ...] = ()
    workplaces: tuple[str, ...] = ()
    wins: tuple[str, ...] = ()
    cheers: tuple[str, ...] = ()


class Palette(_Section, frozen=True):
    correct: _Colour
    present: _Colour
    absent: _Colour


class ColoursConfig(_Section, frozen=True):
    pin: str | Palette | None
    palettes: dict[str, Palette]

    def __post_init__(self) -> None:
        if isinstance(self.pin, str) and self.pin not in self.palettes:
            raise ValueError(f"pin '{self.pin}' is none of the palettes {', '.join(self.palettes)}")

    @property
    def pinned(self) -> Palette | None:
        return self.palettes[self.pin] if isinstance(self.pin, str) else self.pin


class Config(_Section, frozen=True):
    format: Literal[1]
    solver: SolverConfig
    play: PlayConfig
    overlay: OverlayConfig
    colours: ColoursConfig
    history: HistoryConfig = HistoryConfig()
    page: PageConfig = PageConfig()
    coach: CoachConfig = CoachConfig()

    @property
    def for_coach(self) -> "Config":
        """With the words that a person is advised to play, and is measured against."""
        everyday = self.solver.everyday or not self.coach.any_word
        return msgspec.structs.replace(self, solver=msgspec.structs.replace(self.solver, everyday=everyday))


def user_config_path() -> Path:
    return platformdirs.user_config_path("wordlebot", appauthor=False) / "config.yaml"


def config_in_force(path: Path | None) -> Path | None:
    """The user's file: the one named, or else the one in their config folder."""
    if path is not None:
        return expanded(path)
    return user_config_path() if user_config_path().exists() else None


def load_config(path: Path | None = None, **flags: dict[str, Any]) -> Config:
    """The settings in force. `flags` go by section, and one that is None was not given."""
    settings = packaged_settings()
    if path := config_in_force(path):
        settings = _overlaid(settings, _anchored(settings_in(path), path.parent))
        _validated(settings, str(path))
    given = {name: {k: v for k, v in values.items() if v is not None} for name, values in flags.items()}
    return _validated(_overlaid(settings, given), None)


def _anchored(settings: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The settings, with word files found from the config's own folder."""
    solver = settings.get("solver")
    if not isinstance(solver, dict):
        return settings
    files = {
        key: str(folder / expanded(value))
        for key, value in solver.items()
        if key in _LIST_KEYS and isinstance(value, str) and _names_a_file(key, value)
    }
    return settings | {"solver": solver | files}


def _names_a_file(key: str, value: str) -> bool:
    is_kind = key == "words" and names_a_kind(value)
    return not is_kind and value not in _BUNDLED_LISTS and (key, value) != ("past", "history")


def _overlaid(settings: dict[str, Any], layer: dict[str, Any]) -> dict[str, Any]:
    """The settings under the user's file or flags. Naming the words ends the search for the language."""
    solver = layer.get("solver")
    if isinstance(solver, dict):
        if any(solver.get(key) is not None for key in _LANGUAGE_KEYS):
            settings = _merged(settings, {"play": {"detect_language": False}})
        if (openers := solver.get("opener")) is not None:
            layer = layer | {"solver": solver | {"opener": _listed(openers)}}
    return _merged(settings, layer)


def _listed(openers: Any) -> Any:
    """Openers as a list, from one text or several, each with commas or spaces between its words."""
    texts = [openers] if isinstance(openers, str) else openers
    if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
        return openers
    return " ".join(texts).replace(",", " ").split()


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        # An empty key, or a section whose keys are all commented out, loads as None and changes nothing.
        if isinstance(base.get(key), dict) and isinstance(value, dict | None):
            merged[key] = _merged(base[key], value or {})
        elif key in _NAME_KEYS and isinstance(value, str):
            merged[key] = value.lower()
        elif value is not None or key not in base:
            merged[key] = value
    return merged


def _validated(settings: dict[str, Any], source: str | None) -> Config:
    try:
        return msgspec.convert(settings, Config, strict=False)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `")
        keys = place.partition("$")[2].strip(".`").partition("[")[0].split(".")
        raise UsageError(_explained(problem, [key for key in keys if key], settings, source)) from error


def _explained(problem: str, keys: list[str], settings: Any, source: str | None) -> str:
    """msgspec's complaint as a sentence that names the key, the value and the cure."""
    from difflib import get_close_matches

    expected: Any = msgspec.inspect.type_info(Config)
    for key in keys:
        settings = settings.get(key) if isinstance(settings, dict) else settings
        expected = next((f.type for f in getattr(expected, "fields", ()) if f.name == key), None)
    if problem.startswith("Object contains unknown field"):
        unknown = problem.split("`")[1]
        known = [field.name for field in getattr(expected, "fields", msgspec.structs.fields(Palette))]
        close = get_close_matches(unknown, known, 1)
        cure = f"did you mean '{close[0]}'?" if close else f"the keys there are {', '.join(known)}."
        return f"The config {source} has an unknown key '{'.'.join([*keys, unknown])}'; {cure}"
    if isinstance(expected, msgspec.inspect.LiteralType):
        problem = f"use one of {', '.join(map(str, expected.values))}"
    name = f"'{'.'.join(keys)}' in the config {source}" if source else f"--{keys[-1].replace('_', '-')}"
    value = "" if isinstance(settings, dict) else f" {reprlib.repr(settings)}"
    return f"Wrong value{value} for {name}: {problem[0].lower()}{problem[1:].replace('`', '')}."
