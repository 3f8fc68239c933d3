"""What may be done on a page to get to its board. It reads pixels and decides, and never acts."""

from bot.interpret.pages._reader import PageReader
from bot.interpret.pages._values import Brief, Claim, Move, Page, TextBox

__all__ = ["Brief", "Claim", "Move", "Page", "PageReader", "TextBox"]
