"""Palettes that games have proved, kept in the user's data folder as hints for the next game."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
import platformdirs

from bot.config import Config, Palette
from solver.textfiles import replace_file

_MOST = 20


class _Kept(msgspec.Struct):
    format: Literal[1]
    palettes: list[Palette]


def palettes_path() -> Path:
    return platformdirs.user_data_path("wordlebot", appauthor=False) / "palettes.json"


def with_proved(config: Config) -> Config:
    proved = {f"proved-{number}": palette for number, palette in enumerate(_kept(), 1)}
    colours = msgspec.structs.replace(config.colours, palettes=proved | config.colours.palettes)
    return msgspec.structs.replace(config, colours=colours)


def remember(palette: Palette) -> None:
    """It replaces any that has the same hues, since one of the two must then mislead."""
    hues = {palette.correct, palette.present}
    others = [old for old in _kept() if {old.correct, old.present} != hues]
    with suppress(OSError):
        palettes_path().parent.mkdir(parents=True, exist_ok=True)
        replace_file(palettes_path(), msgspec.json.encode(_Kept(1, [*others, palette][-_MOST:])))


def _kept() -> list[Palette]:
    """These are only hints, so a file that cannot be read is as good as none."""
    try:
        return msgspec.json.decode(palettes_path().read_bytes(), type=_Kept).palettes
    except (OSError, msgspec.DecodeError):
        return []
