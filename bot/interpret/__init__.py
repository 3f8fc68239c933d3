"""From what is drawn to what it means: the one place that weighs pixels against rules and words."""

from bot.interpret.marks._games import share_a_game
from bot.interpret.marks._hues import is_correct_by, is_green, is_grey
from bot.interpret.marks._reader import Reader
from bot.interpret.marks._values import BoardReading, Doubt, Legend, Meaning, Reading, ScoredRow

__all__ = [
    "BoardReading",
    "Doubt",
    "Legend",
    "Meaning",
    "Reader",
    "Reading",
    "ScoredRow",
    "is_correct_by",
    "is_green",
    "is_grey",
    "share_a_game",
]
