"""From each tile's likely letters to a row's text."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from bot.interpret._words import Words
from vision.letters import CERTAIN
from vision.model import Tile

UNREAD = "?"

_PLAUSIBLE = 0.04
_SOME_LETTER = 0.5
_NON_WORD = 0.02
_MOST_IN_DOUBT = 3


class Spelling(NamedTuple):
    text: str
    doubtful: int | None = None
    """The column of a letter that is not certain."""


def spell(tiles: Sequence[Tile], words: Words | None) -> Spelling:
    """The letters as drawn. Given `words`, the list breaks a near tie, but never overrules a clear letter."""
    glyphs = [tile.glyph for tile in tiles]
    drawn = "".join(glyph.letter if glyph.chance > _PLAUSIBLE else UNREAD for glyph in glyphs)
    unclear = [column for column, glyph in enumerate(glyphs) if glyph.chance < CERTAIN]
    if not unclear:
        return Spelling(drawn)
    legible = all(sum(chance for _, chance in glyph.ranked) >= _SOME_LETTER for glyph in glyphs)
    if words is None or not legible or len(unclear) > _MOST_IN_DOUBT:
        return Spelling(drawn, unclear[0])
    options = [glyph.ranked if glyph.chance < CERTAIN else glyph.ranked[:1] for glyph in glyphs]
    chances = {
        "".join(letter for letter, _ in choice): prod(chance for _, chance in choice)
        for choice in product(*options)
    }
    weights = {text: chance * (_NON_WORD if words.lacks(text) else 1) for text, chance in chances.items()}
    best = max(weights, key=weights.__getitem__)
    listed = words.lexicon(len(best)) is not None and not words.lacks(best)
    near_tie = chances[best] >= 0.1 * max(chances.values())
    if listed and near_tie and weights[best] >= 0.95 * sum(weights.values()):
        return Spelling(best)
    return Spelling(drawn, unclear[0])
