"""Accounting for every slot that the detector saw. A board that lacks some would read well, and be wrong."""

from collections.abc import Sequence
from dataclasses import replace

from vision.detector import Kind, Role, Shape
from vision.geometry import Pixels
from vision.letters import CERTAIN, read_glyphs
from vision.slots.model import Grid

_SURE_HEAT, _SURE_ROLE = 0.5, 0.8
_SIZES = (0.8, 1.35)  # Against a board's tile. The active row may be enlarged.
_MOST_READ = 60


def noting_strays(pixels: Pixels, boards: Sequence[Grid], shapes: list[Shape], alphabet: str) -> list[Grid]:
    """The boards, each marked if lettered slots that none of them has adjoin it, or bear its first word."""
    side = boards[0].tiles[-1][0].box.height
    loose = [
        shape
        for shape in shapes
        if shape.kind is Kind.TILE and shape.heat > _SURE_HEAT and shape.chance_of(Role.SLOT) > _SURE_ROLE
        if _SIZES[0] < shape.height / side < _SIZES[1]
        if all(2 * board.box.overlap(shape.box).area < shape.box.area for board in boards)
    ][:_MOST_READ]
    glyphs = read_glyphs([shape.box.crop(pixels) for shape in loose], alphabet)
    strays = [(s, glyph.letter) for s, glyph in zip(loose, glyphs, strict=True) if glyph.chance >= CERTAIN]
    lines = (
        sorted((s.x, letter) for s, letter in strays if abs(s.y - one.y) < side / 2) for one, _ in strays
    )
    texts = {"".join(letter for _, letter in line) for line in lines}

    def has_strays(board: Grid) -> bool:
        word, reach = board.words[0], board.box.padded(side // 3)
        is_repeated = len(word) == board.cols and any(word in text for text in texts)
        near = [shape for shape, _ in strays if reach.overlap(shape.box).area]
        # One alone may be a key, unless it stands where a row begins.
        return is_repeated or len(near) > 1 or any(shape.x < board.box.x + side for shape in near)

    return [replace(b, style=replace(b.style, has_strays=True)) if has_strays(b) else b for b in boards]
