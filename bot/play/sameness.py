"""Whether two boards belong to one game, side by side or one after the other."""

from bot.interpret import BoardReading
from bot.play.sight import is_uniform
from vision.model import Grid

_SAME_SIZE = 0.15


def words_on(grid: Grid) -> set[str]:
    rows = ("".join(tile.glyph.letter for tile in row if tile.intact) for row in grid.tiles)
    return {word for word in rows if len(word) == grid.cols}


def is_other_game(grid: Grid, our_words: set[str]) -> bool:
    """Whether it holds mostly words unlike ours, as yesterday's board beside a dialog does."""
    words = words_on(grid)
    ours = sum(any(2 * sum(map(str.__eq__, a, b)) > len(a) for b in our_words) for a in words)
    # Our first word may have been typed since the last look.
    return len(words) - ours > (ours if our_words else 1)


def is_remnant(new: Grid, old: Grid) -> bool:
    """Whether the new board may be just the empty rows that a dialog leaves in view."""
    return new.rows < old.rows and not words_on(new)


def share_a_game(one: BoardReading, other: BoardReading) -> bool:
    """Boards of one game are alike and hold the same words, up to the row that solves one."""
    widths = one.box.width, other.box.width
    if one.cols != other.cols or min(widths) < (1 - _SAME_SIZE) * max(widths):
        return False
    fewer, more = sorted((one.scored, other.scored), key=len)
    if any(a.word != b.word for a, b in zip(fewer, more, strict=False)):
        return False
    return len(fewer) == len(more) or (bool(fewer) and is_uniform(fewer[-1].looks))
