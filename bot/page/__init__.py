"""What may be done on a page to get to its board. It reads pixels and decides, and never acts."""

from bot.page._reader import PageReader
from bot.page._values import Move, Page, TextBox

__all__ = ["Move", "Page", "PageReader", "TextBox"]
