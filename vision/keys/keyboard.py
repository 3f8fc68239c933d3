"""The game's own keyboard: where each key is, and how it is painted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from string import ascii_lowercase, digits
from typing import NamedTuple
from unicodedata import normalize

from vision.detector import Kind, Role, Shape
from vision.geometry import Box, Pixels, frame_of
from vision.keys.keycaps import Command, read_cap
from vision.keys.layouts import known_letters
from vision.letters import CERTAIN, CYRILLIC, GREEK, LATIN, Glyph
from vision.slots.faces import faces_of
from vision.slots.lettering import read_letters
from vision.slots.model import Face, Grid, Look, Style
from vision.slots.paint import measure
from vision.slots.runs import chains_of
from vision.slots.snap import snapped_row
from vision.slots.survey import surveys

_OF_SUMS = digits + "+-*/="
_FEWEST_KEYS = 9
_LEAST_SHARE = 0.6
_LEGIBLE = 0.6
_WIDE = 1.25
_CLEAR = 0.98  # The chance from which a letter stands against its place in a row.
_WIDE_LETTERS = "mwжмфшщыю"  # Their keys are wider too, where each key fits its letter.
_LEAST_REACH = 320  # Keys stay large enough for a finger, however small the tiles are.


@dataclass(frozen=True)
class Keyboard:
    keys: Mapping[str, Box]
    """By lower-case letter."""
    enter: Box | None
    backspace: Box | None
    looks: Mapping[str, Look] = field(default_factory=dict)
    """By letter. Most games paint a key with the best mark that its letter has had."""


class _Key(NamedTuple):
    box: Box
    face: Face


class _Block(NamedTuple):
    """Keys that stand together, in any arrangement."""

    rows: list[list[_Key]]
    buttons: list[Box]
    """Whatever else could be pressed, since Enter and Backspace may stand apart."""


def find_keyboard(pixels: Pixels, grids: Sequence[Grid], alphabet: str) -> Keyboard | None:
    """The keyboard under the grids or, failing that, anywhere else in the image."""
    return next(
        filter(None, (_keyboard_of(pixels, block, alphabet) for block in _blocks(pixels, grids))), None
    )


def keyboard_letters(pixels: Pixels, grids: Sequence[Grid]) -> frozenset[str]:
    """The letters, or digits and signs, that are surely on the keyboard of an unknown game."""
    return next(filter(None, (_letters_of(pixels, block) for block in _blocks(pixels, grids))), frozenset())


def _letters_of(pixels: Pixels, block: _Block) -> frozenset[str]:
    def sure_letters(alphabet: str) -> frozenset[str]:
        keys = list(_lettered(pixels, block, alphabet).values())
        return frozenset(glyph.letter for glyph in _glyphs(pixels, keys, alphabet) if glyph.chance >= CERTAIN)

    latin = sure_letters(LATIN.replace("ı", ""))
    if latin & set("ğş"):  # Only a Turkish keyboard's I is the capital of ı.
        return sure_letters(LATIN)
    if len(latin) >= len(ascii_lowercase) - 3:
        return latin
    return max(latin, *map(sure_letters, (CYRILLIC, GREEK, _OF_SUMS)), key=len)


def _blocks(pixels: Pixels, grids: Sequence[Grid]) -> Iterator[_Block]:
    """The likeliest places first."""
    frame = frame_of(pixels)
    boards, regions = [grid.box for grid in grids], [frame]
    if boards:
        box, tile = Box.union(*boards), grids[0].tiles[0][0].box
        reach = max(7 * tile.width, _LEAST_REACH)
        under = Box(box.x - reach, box.bottom - tile.height, box.width + 2 * reach, 2 * reach).overlap(frame)
        regions = [under, frame] if under.height > 1.5 * tile.height else regions
    for region in regions:
        shapes = next(surveys(pixels, Role.KEY, region=region))
        free = [s for s in shapes if not any(2 * s.box.overlap(board).area > s.box.area for board in boards)]
        for rows in sorted(
            _gathered(_rows([s for s in free if s.kind is Kind.TILE])), key=_size, reverse=True
        ):
            if _size(rows) >= _FEWEST_KEYS:
                own = {shape for row in rows for shape in row}
                buttons = [s.box for s in free if s.kind in (Kind.BUTTON, Kind.TILE) and s not in own]
                yield _Block([_keys_of(pixels, row) for row in rows], buttons)


def _keys_of(pixels: Pixels, row: list[Shape]) -> list[_Key]:
    boxes = snapped_row(pixels, [shape.box for shape in row])
    return list(map(_Key, boxes, faces_of(pixels, boxes)))


def _rows(tiles: list[Shape]) -> Iterator[list[Shape]]:
    for chain in chains_of(tiles):
        gaps = [right.left - left.right for left, right in pairwise(chain)]
        widest = max(2 * median(gaps or [0]), 0.6 * chain[0].height)
        cuts = [n for n, gap in enumerate(gaps, 1) if gap > widest]
        yield from (chain[start:end] for start, end in pairwise([0, *cuts, len(chain)]))


def _size(rows: list[list[Shape]]) -> int:
    return sum(map(len, rows))


def _gathered(rows: Iterable[list[Shape]]) -> list[list[list[Shape]]]:
    """The rows, gathered where one lies close to another."""
    blocks: list[list[list[Shape]]] = []
    for row in rows:
        near = [block for block in blocks if any(_adjoin(row, other) for other in block)]
        blocks = [
            *(block for block in blocks if block not in near),
            [*(r for block in near for r in block), row],
        ]
    return blocks


def _adjoin(row: list[Shape], other: list[Shape]) -> bool:
    height = max(row[0].height, other[0].height)
    is_close = abs(row[0].y - other[0].y) < 2.4 * height and 0.6 < row[0].height / other[0].height < 1.6
    return is_close and row[0].left < other[-1].right and other[0].left < row[-1].right


def _keyboard_of(pixels: Pixels, block: _Block, alphabet: str) -> Keyboard | None:
    if not (lettered := _lettered(pixels, block, alphabet)):
        return None
    keys = {letter: key.box for letter, key in lettered.items()}
    boxes, faces = list(keys.values()), [key.face for key in lettered.values()]
    around = Box.union(*boxes).padded(round(2.5 * boxes[0].height))
    others = [
        key.box for row in block.rows for key in row if key.box not in boxes and not _is_among(key.box, boxes)
    ]
    others += [button for button in block.buttons if 3 * button.overlap(around).area > button.area]
    commands = _commands(pixels, others, _beside(block, others), boxes)
    looks = measure(pixels, boxes, [face.fill for face in faces], Style(faces[0].roundness, gap=2)).looks
    enter, backspace = commands.get(Command.ENTER), commands.get(Command.BACKSPACE)
    return Keyboard(keys, enter, backspace, dict(zip(keys, looks, strict=True)))


def _glyphs(pixels: Pixels, keys: Sequence[_Key], alphabet: str) -> list[Glyph]:
    return read_letters(pixels, [key.box for key in keys], [key.face for key in keys], alphabet)


def _lettered(pixels: Pixels, block: _Block, alphabet: str) -> dict[str, _Key]:
    """By letter; none unless they make a keyboard. One in its place in a known row is certain."""
    keys = [key for row in block.rows for key in row]
    letters = _glyphs(pixels, keys, alphabet)
    # A wallpaper's pattern can pass for more keys, of another width.
    legible = [key for key, glyph in zip(keys, letters, strict=True) if glyph.chance >= _LEGIBLE]
    glyphs, widest = iter(letters), _WIDE * median(key.box.width for key in legible or keys)
    read: list[tuple[float, str, _Key]] = []
    for row in block.rows:
        usual = max(widest, _WIDE * median(key.box.width for key in row)) if len(row) > 3 else widest
        seen = [
            (glyph.chance, glyph.letter, key) if _is_letter_key(key, glyph, usual) else (0, "", key)
            for key, glyph in zip(row, glyphs, strict=False)
        ]
        known = known_letters([letter for _, letter, _ in seen], [chance >= _CLEAR for chance, _, _ in seen])
        read += [(1, known[n], key) if n in known else seen[n] for n, key in enumerate(row)]
    read = [each for each in read if each[1] and each[1] in alphabet]
    found = {letter: key for _, letter, key in sorted(read, key=lambda each: each[0])}
    for _, letter, key in read:
        # Small dots get lost, so a second key for one letter is its accented kin that has none.
        kin = [other for other in alphabet if other not in found and normalize("NFD", other)[0] == letter]
        if len(kin) == 1 and all(key is not other for other in found.values()):
            found[kin[0]] = key
    least = _LEAST_SHARE * min(len(alphabet), len(ascii_lowercase))
    return found if len(found) >= max(least, 0.85 * len(read)) else {}


def _is_letter_key(key: _Key, glyph: Glyph, widest: float) -> bool:
    """A cross on a wide key is no X."""
    fits = key.box.width < widest or (glyph.letter in _WIDE_LETTERS and glyph.chance >= _CLEAR)
    return fits and glyph.chance >= _LEGIBLE


def _is_among(key: Box, lettered: list[Box]) -> bool:
    """Whether a key is of a letter's width, with letters on both sides."""
    row = [box for box in lettered if key.y < box.centre[1] < key.bottom]
    return bool(row) and min(row).x < key.x < max(row).x and key.width < _WIDE * row[0].width


def _beside(block: _Block, taken: list[Box]) -> list[Box]:
    """The room at the ends of the short rows, where a key may have no outline or an odd one."""
    left, right = min(row[0].box.x for row in block.rows), max(row[-1].box.right for row in block.rows)
    places = []
    for row in (row for row in block.rows if len(row) > 2):
        first, last = row[0].box, row[-1].box
        ends = (
            first._replace(x=left, width=first.x - left - 4),
            last._replace(x=last.right + 4, width=right - last.right - 4),
        )
        places += [end for end in ends if end.width > 0.7 * row[1].box.width]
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
