"""What a game is played with, besides its ports."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.play.ledger import Meanings
from solver.advisor import Advisor
from vision.model import Look


@dataclass(frozen=True)
class Brain:
    """What the loop knows of words and colours."""

    advisor_for: Callable[[int], Advisor]
    """By word length."""
    meanings: Meanings
    is_known_correct: Callable[[Look], bool]
    """Whether a known palette uses this look for a correct letter."""


@dataclass(frozen=True)
class Settings:
    wait: float
    reply_seconds: float
    key_seconds: float = 0.0
    hard: bool = False
    is_pointed_out: bool = False
    """The user gave a region, so whatever lies outside it is not part of the game."""
