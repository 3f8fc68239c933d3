"""The dry run's panel of advice, which floats beside the board."""

from bot.views.overlay.content import Content, Line, Section, Style
from bot.views.overlay.panel import Panel

__all__ = ["Content", "Line", "Panel", "Section", "Style"]
