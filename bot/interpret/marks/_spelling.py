"""From each tile's likely letters to a row's text."""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from bot.interpret.marks import _odds as odds
from bot.interpret.marks._values import UNREAD
from bot.interpret.marks._words import Words
from vision.letters import CERTAIN, Glyph
from vision.slots.model import Tile

_MOST_SPELLINGS = 24


class Spelling(NamedTuple):
    text: str
    doubtful: int | None = None
    """The column of a letter that is not certain."""


def spell(tiles: Sequence[Tile], words: Words | None) -> Spelling:
    """The letters as drawn. Given `words`, the list breaks a near tie, but never overrules a clear letter."""
    glyphs = [tile.glyph for tile in tiles]
    drawn = "".join(glyph.letter if glyph.chance > odds.PLAUSIBLE_LETTER else UNREAD for glyph in glyphs)
    weakest = min(range(len(glyphs)), key=lambda column: glyphs[column].chance)
    clear = glyphs[weakest].chance >= CERTAIN
    if words is None or not words.has_length(len(drawn)) or (clear and not words.lacks(drawn)):
        return Spelling(drawn, None if clear else weakest)
    chances = _spellings(glyphs)
    weights = {text: chance * (odds.NON_WORD if words.lacks(text) else 1) for text, chance in chances.items()}
    best = max(weights, key=weights.__getitem__, default=drawn)
    if clear:
        sound = best == drawn and weights[best] >= odds.SURE_CLEAR_SPELLING * sum(weights.values())
    else:
        near_tie = bool(chances) and chances[best] >= odds.NEAR_TIE * max(chances.values())
        sound = (
            near_tie
            and not words.lacks(best)
            and weights[best] >= odds.SURE_TIED_SPELLING * sum(weights.values())
        )
    return Spelling(best) if sound else Spelling(drawn, weakest)


def _spellings(glyphs: Sequence[Glyph]) -> dict[str, float]:
    """The likely texts with their chances; none if some mark may well be no letter."""
    if any(sum(chance for _, chance in glyph.ranked) < odds.SOME_LETTER for glyph in glyphs):
        return {}
    chances = {"": 1.0}
    for glyph in glyphs:
        longer = ((text + letter, a * b) for text, a in chances.items() for letter, b in glyph.ranked)
        chances = dict(nlargest(_MOST_SPELLINGS, longer, key=lambda spelling: spelling[1]))
    return chances
