"""The bundled practice game, and the private desktop that shows it."""

from bot.practice.desktop import PrivateDesktop
from bot.practice.report import Report
from bot.practice.server import PracticeServer

__all__ = ["PracticeServer", "PrivateDesktop", "Report"]
