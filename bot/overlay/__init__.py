"""The dry run's panel of advice, which floats beside the board."""

from bot.overlay.content import Content, Line, Section, Style
from bot.overlay.panel import Panel

__all__ = ["Content", "Line", "Panel", "Section", "Style"]
