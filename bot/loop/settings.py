"""What stays the same all through a run."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.interpret import Reader
from solver.advice.advisor import Advisor
from solver.game.kinds import Kind


@dataclass(frozen=True)
class Settings:
    wait: float
    reply_seconds: float
    has_hands: bool = True
    key_seconds: float = 0.0
    hard: bool = False
    lang: str = "en"
    kind: Kind | None = None
    """Where the user named a game of digits or signs."""
    length: int | None = None
    detects_language: bool = False
    locale: str = ""
    is_pointed_out: bool = False
    """The user gave a region, so whatever lies outside it is not part of the game."""
    clears_obstacles: bool = True
    has_text_box: bool = False
    url: str | None = None
    games: int = 1
    """How many to play, and 0 for no end."""
    top: int = 0
    """How many guesses to work out figures for, where a person is being advised."""


@dataclass(frozen=True)
class Knowledge:
    """What is known of words, colours and the keyboard. Each answer depends on its question alone."""

    reader: Callable[[str], Reader]
    """By vocabulary: a language's code, or a kind of game as `--words` names it."""
    advisor: Callable[[str, int], Advisor]
    """By vocabulary and word length."""
    spelling: Callable[[str], Callable[[str], str]]
    """By vocabulary, how its list writes what a tile shows."""
    can_type: Callable[[str], bool]
