"""The game's own keyboard: where each key is, and how it is painted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import pairwise
from statistics import median
from string import ascii_lowercase, digits
from typing import NamedTuple, TypeAlias

from vision.geometry import Box, Pixels
from vision.keys.keycaps import Command, read_cap
from vision.keys.layouts import known_letters
from vision.letters import CERTAIN, CYRILLIC, GREEK, LATIN, read_glyphs
from vision.slots.model import Grid, Look, Style
from vision.slots.paint import measure
from vision.slots.shapes import Shape, Shapes, between, find_crossed_shapes, find_shapes

_SHORTEST_ROW, _SHORTEST_OF_A_PAD = 5, 3
_OF_SUMS = digits + "+-*/="
_LEAST_SHARE = 0.6
_LEGIBLE = 0.6
_WIDE = 1.25
_CLEAR = 0.98  # The chance from which a letter stands against its place in a row.
_WIDE_LETTERS = "mwжмфшщыю"  # Their keys are wider too, where each key fits its letter.
_LEAST_REACH = 320  # Keys stay large enough for a finger, however small the tiles are.

_Outlines: TypeAlias = Callable[[Box, Callable[[Pixels], Shapes]], list[Shape]]


@dataclass(frozen=True)
class Keyboard:
    keys: Mapping[str, Box]
    """By lower-case letter."""
    enter: Box | None
    backspace: Box | None
    looks: Mapping[str, Look] = field(default_factory=dict)
    """By letter. Most games paint a key with the best mark that its letter has had."""


class _Key(NamedTuple):
    shape: Shape
    letter: str
    chance: float


def find_keyboard(pixels: Pixels, grids: Sequence[Grid], alphabet: str) -> Keyboard | None:
    """The keyboard under the grids or, failing that, anywhere else in the image."""
    return _keyboard_by(partial(_outlines, pixels), pixels, grids, alphabet)


def _keyboard_by(
    outlines: _Outlines, pixels: Pixels, grids: Sequence[Grid], alphabet: str
) -> Keyboard | None:
    frame = Box(0, 0, pixels.shape[1], pixels.shape[0])
    boards = [grid.box for grid in grids]
    regions = [frame]
    if boards:
        box = boards[0].union(*boards)
        reach = max(7 * grids[0].tiles[0][0].box.width, _LEAST_REACH)
        under = Box(box.x - reach, box.bottom - 2, box.width + 2 * reach, frame.height).overlap(frame)
        regions.insert(0, under)
    for region in regions:
        if min(region.width, region.height) <= 2:
            continue
        found = _keyboard_in(pixels, outlines(region, find_shapes), boards, alphabet)
        is_lacking = (
            _key_count(found) < min(len(alphabet), len(ascii_lowercase)) + 2 if found else region is not frame
        )
        if is_lacking:
            again = _keyboard_in(pixels, outlines(region, find_crossed_shapes), boards, alphabet)
            found = max(filter(None, (found, again)), key=_key_count, default=None)
        if found:
            return found
    return None


def keyboard_letters(pixels: Pixels, grids: Sequence[Grid]) -> frozenset[str]:
    """The letters, or digits and signs, that are surely on the keyboard of an unknown game."""
    # Every script is tried on the same outlines.
    outlines = cache(partial(_outlines, pixels))

    def sure_letters(alphabet: str) -> frozenset[str]:
        keyboard = _keyboard_by(outlines, pixels, grids, alphabet)
        crops = [box.crop(pixels) for box in keyboard.keys.values()] if keyboard else []
        return frozenset(glyph.letter for glyph in read_glyphs(crops, alphabet) if glyph.chance >= CERTAIN)

    latin = sure_letters(LATIN.replace("ı", ""))
    if latin & set("ğş"):  # Only a Turkish keyboard's I is the capital of ı.
        return sure_letters(LATIN)
    if len(latin) >= len(ascii_lowercase) - 3:
        return latin
    return max(latin, *map(sure_letters, (CYRILLIC, GREEK, _OF_SUMS)), key=len)


def _key_count(keyboard: Keyboard) -> int:
    return len(keyboard.keys) + bool(keyboard.enter) + bool(keyboard.backspace)


def _keyboard_in(pixels: Pixels, outlines: list[Shape], boards: list[Box], alphabet: str) -> Keyboard | None:
    free = [
        shape
        for shape in outlines
        if not any(2 * shape.box.overlap(board).area > shape.box.area for board in boards)
    ]
    least = _LEAST_SHARE * min(len(alphabet), len(ascii_lowercase))
    shortest = _SHORTEST_ROW if alphabet.isalpha() else _SHORTEST_OF_A_PAD
    for block in sorted(_blocks(_rows(free, shortest)), key=lambda block: -sum(map(len, block))):
        if sum(map(len, block)) < least:
            break
        read = _read_keys(pixels, [*block, *_remainder(block, free)], alphabet)
        shapes = {key.letter: key.shape for key in sorted(read, key=lambda key: key.chance)}
        if len(shapes) >= max(least, 0.85 * len(read)):
            keys = {letter: shape.box for letter, shape in shapes.items()}
            others = _other_keys(free, list(shapes.values()))
            commands = _commands(pixels, others, _beside(block, others), list(keys.values()))
            looks = measure(pixels, list(keys.values()), Style(read[0].shape.roundness, gap=2)).looks
            enter, backspace = commands.get(Command.ENTER), commands.get(Command.BACKSPACE)
            return Keyboard(keys, enter, backspace, dict(zip(keys, looks, strict=True)))
    return None


def _outlines(pixels: Pixels, region: Box, trace: Callable[[Pixels], Shapes]) -> list[Shape]:
    shapes = trace(region.crop(pixels)).moved(region.x, region.y)
    return sorted({*shapes.cells, *shapes.bars}, key=lambda shape: (shape.y, shape))


def _rows(shapes: list[Shape], shortest: int) -> list[list[Shape]]:
    """Shapes of one height that stand shoulder to shoulder, tallest first."""
    rows: list[list[Shape]] = []
    used: set[Shape] = set()
    for seed in sorted(shapes, key=lambda shape: -shape.height):
        if seed in used:
            continue
        give = 2 + 0.1 * seed.height
        near = between(shapes, seed.y - give, seed.y + give)
        level = sorted(s for s in near if s not in used and abs(s.height - seed.height) <= 2 * give)
        used.update(level)
        # Two keys that the page's pattern joins also make one shape, around both.
        level = [
            s for s in level if not any(s.left < o.x < s.right and o.width < s.width / 1.8 for o in level)
        ]
        parts = [level[:1]]
        for left, right in pairwise(level):
            # A key may be missing between two of one height. Anything else must be a close neighbour.
            room = 1.3 if abs(right.height - left.height) <= give else 0.5
            if right.left - left.right > room * min(left.width, right.width):
                parts.append([])
            parts[-1].append(right)
        rows += [part for part in parts if len(part) >= shortest and not _is_within(part[0], rows)]
    return rows


def _is_within(shape: Shape, rows: list[list[Shape]]) -> bool:
    return any(row[0].left < shape.x < row[-1].right and row[0].top < shape.y < row[0].bottom for row in rows)


def _blocks(rows: list[list[Shape]]) -> list[list[list[Shape]]]:
    """The rows, gathered where one lies right under another."""
    blocks: list[list[list[Shape]]] = []
    for row in sorted(rows, key=lambda row: row[0].y):
        block = next((block for block in blocks if _lies_under(row, block[-1])), None)
        if block is None:
            blocks.append([row])
        else:
            block.append(row)
    return blocks


def _lies_under(row: list[Shape], upper: list[Shape]) -> bool:
    height = upper[0].height
    close = row[0].top - upper[0].bottom < height and 0.7 < row[0].height / height < 1.4
    return close and row[0].left < upper[-1].right and upper[0].left < row[-1].right


def _remainder(block: list[list[Shape]], shapes: list[Shape]) -> list[list[Shape]]:
    """The few keys that have a short row of their own, below the rest or above."""
    rows = []
    for row, way in ((block[-1], 1), (block[0], -1)):
        width, height = median(shape.width for shape in row), row[0].height
        near = between(shapes, *sorted(row[0].y + way * reach * height for reach in (0.9, 1.7)))
        keys = [s for s in near if abs(s.height - height) <= 2 and s.width < _WIDE * width]
        rows.append(sorted(s for s in keys if row[0].left < s.x < row[-1].right))
    return list(filter(None, rows))


def _read_keys(pixels: Pixels, block: list[list[Shape]], alphabet: str) -> list[_Key]:
    """The keys with a letter. One in its place in a known row is certain; a cross elsewhere is no X."""
    glyphs = iter(read_glyphs([shape.box.crop(pixels) for row in block for shape in row], alphabet))
    keys = []
    for row in block:
        widest = _WIDE * median(shape.width for shape in row)
        read = []
        for shape, glyph in zip(row, glyphs, strict=False):
            fits = shape.width < widest or (glyph.letter in _WIDE_LETTERS and glyph.chance >= _CLEAR)
            read.append(
                _Key(shape, glyph.letter, glyph.chance)
                if fits and glyph.chance >= _LEGIBLE
                else _Key(shape, "", 0)
            )
        known = known_letters([key.letter for key in read], [key.chance >= _CLEAR for key in read])
        keys += [_Key(key.shape, known[n], 1) if n in known else key for n, key in enumerate(read)]
    return [key for key in keys if key.letter and key.letter in alphabet]


def _other_keys(shapes: list[Shape], lettered: list[Shape]) -> list[Box]:
    """The keys without a letter, at the ends of the rows or just around them."""
    box = lettered[0].box.union(*(shape.box for shape in lettered))
    width, height = median(s.width for s in lettered), median(s.height for s in lettered)
    around = Box(
        box.x - int(2.5 * width),
        box.y - int(height),
        box.width + int(5 * width),
        box.height + int(2.5 * height),
    )
    others = [
        shape.box
        for shape in shapes
        if 0.7 < shape.height / height < 2.4
        and shape.width > 0.7 * width
        and shape.box.overlap(around).area > 0.3 * shape.box.area
        and not any(shape.left < key.x < shape.right and shape.top < key.y < shape.bottom for key in lettered)
    ]
    return [other for other in others if not _is_among(other, lettered)]


def _is_among(key: Box, lettered: list[Shape]) -> bool:
    """Whether a key is of a letter's width, with letters on both sides."""
    row = [shape for shape in lettered if key.y < shape.y < key.bottom]
    return bool(row) and min(row).x < key.x < max(row).x and key.width < _WIDE * row[0].width


def _beside(block: list[list[Shape]], taken: list[Box]) -> list[Box]:
    """The room at the ends of the short rows, where a key may have no outline or an odd one."""
    left, right = min(row[0].box.x for row in block), max(row[-1].box.right for row in block)
    places = []
    for row in block:
        first, last = row[0].box, row[-1].box
        ends = (
            first._replace(x=left, width=first.x - left - 4),
            last._replace(x=last.right + 4, width=right - last.right - 4),
        )
        places += [end for end in ends if end.width > 0.7 * row[1].width]
    return [place for place in places if not any(place.overlap(box).area for box in taken)]


def _commands(pixels: Pixels, keys: list[Box], places: list[Box], letters: list[Box]) -> dict[Command, Box]:
    caps = {box: cap for box in [*keys, *places] if (cap := read_cap(box.crop(pixels)))}
    key_width = median(letter.width for letter in letters)

    def rank(box: Box) -> float:
        # A narrow key may be a letter that was not read, and one apart from the rows a button of the page's.
        is_level = any(letter.y < box.centre[1] < letter.bottom for letter in letters)
        return caps[box].strength + (box.width > _WIDE * key_width) / 2 + (box in keys) * (1 + is_level)

    found = {caps[box].command: box for box in sorted(caps, key=rank)}
    missing = {Command.ENTER, Command.BACKSPACE} - found.keys()
    if len(missing) == 1:
        # Of two keys that seem to say the same, the fainter claim gives way.
        (named,) = {Command.ENTER, Command.BACKSPACE} - missing
        level = [box for box in caps if box in keys and abs(box.y - found[named].y) < box.height / 2]
        pair = level if len(level) == 2 else [box for box in caps if box in keys]
        if len(pair) == 2:
            found[missing.pop()], found[named] = sorted(pair, key=lambda box: caps[box].strength)
    return found
