"""From what is drawn to what it means: the one place that weighs pixels against rules and words."""

from bot.interpret._games import share_a_game
from bot.interpret._hues import is_grey
from bot.interpret._reader import Reader
from bot.interpret._values import BoardReading, Meaning, Reading, ScoredRow

__all__ = ["BoardReading", "Meaning", "Reader", "Reading", "ScoredRow", "is_grey", "share_a_game"]
