"""Terminal output that every command shares. It respects NO_COLOR and pipes."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any

from solver.game import alphabets
from solver.game.rules import ABSENT, CORRECT, PRESENT

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_STYLES = {
    CORRECT: "bold #ffffff on #538d4e",
    PRESENT: "bold #ffffff on #b59f3b",
    ABSENT: "bold #ffffff on #5c5f62",
}
# Rounded to a 16-colour terminal's nearest, the green above would be grey.
_BASIC_STYLES = {
    CORRECT: "black on green",
    PRESENT: "black on yellow",
    ABSENT: "bright_white on bright_black",
}
_SQUARES = {CORRECT: "🟩", PRESENT: "🟨", ABSENT: "⬛"}
_language = "en"


def use_language(lang: str) -> None:
    """Print words from now on as this language writes them: in Turkish, the capital of i is İ."""
    global _language
    _language = lang


def capitals(word: str) -> str:
    """A word as it is shown: one capital a tile, which can be typed back."""
    return alphabets.capitals(word, _language)


def print_json(record: dict[str, Any]) -> None:
    print(json.dumps(record), flush=True)


@cache
def console(*, stderr: bool = False) -> "Console":
    # rich is imported late because JSON output never needs it.
    from rich.console import Console

    return Console(stderr=stderr, highlight=False, markup=False, emoji=False, soft_wrap=True)


def shows_colour() -> bool:
    return console().color_system is not None and not console().no_color


def tiles(word: str, feedback: str) -> "Text":
    """A row as coloured tiles or, without colour, as `CRANE BYGBB`."""
    from rich.text import Text

    if not shows_colour():
        return Text(f"{capitals(word)} {feedback}")
    pairs = zip(word or " " * len(feedback), feedback, strict=True)
    styles = _STYLES if console().color_system in ("256", "truecolor") else _BASIC_STYLES
    return Text.assemble(*((f" {capitals(letter)} ", styles[mark]) for letter, mark in pairs))


def squares(feedback: str) -> str:
    """Feedback as the emoji squares that people share."""
    return "".join(_SQUARES[mark] for mark in feedback)


def words_left(likely: int, remaining: int) -> str:
    """The count of candidates as people are shown it, the plausible ones first."""
    noun = "word" if (likely or remaining) == 1 else "words"
    if not likely:
        return f"{remaining:,} unusual {noun} left"
    if likely == remaining:
        return f"{likely:,} {noun} left"
    return f"{likely:,} likely {noun} left, of {remaining:,} that fit"
