"""Looking past a lattice's ends for tiles that the detector missed, or that a toast mostly hides.

A missed row or column would leave a board that reads well and is wrong.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import numpy as np

from vision.boards.printed import last_printing, with_printed_rows, without_a_message
from vision.detector import Shape
from vision.geometry import Box, Pixels, frame_of
from vision.keys.layouts import is_key_row
from vision.letters import CERTAIN, are_numbers, mark_on
from vision.slots.faces import faces_of
from vision.slots.lattices import Lattice
from vision.slots.model import USUAL_ROWS, Grid, State, Tile
from vision.slots.runs import Run, between
from vision.slots.snap import snapped
from vision.slots.text import is_in_terminal
from vision.slots.tiles import read_lattice

_MOST_ADDED = 8
_ENLARGED = 1.06
_TYPING_REACH = 3  # Rows, within which a keyboard would show a second one.
_LINE_OF_TEXT = 36  # Pixels.
_BARE = 2  # Levels.
_ILLEGIBLE = 0.3
_LOW = 0.6  # Of a row.


def read_whole(pixels: Pixels, lattice: Lattice, others: Sequence[Box], alphabet: str) -> Grid:
    """The lattice's grid, with whatever more of it shows. `others` are places that it cannot reach."""
    frame = frame_of(pixels)

    def is_free(boxes: Sequence[Box]) -> bool:
        box = boxes[0].union(boxes[-1])
        near = [other for other in others if other.overlap(box).area]
        taken = sum(
            any(3 * slot.overlap(other).area > min(slot.area, other.area) for other in near) for slot in boxes
        )
        return 2 * taken < len(boxes) and box.overlap(frame).area >= 0.9 * box.area

    if _may_be_printed(lattice) and is_in_terminal(pixels, lattice.box, lattice.rows[0]):
        lattice = with_printed_rows(pixels, lattice, alphabet)
    grid = read_lattice(pixels, lattice, alphabet)
    fitted = _trimmed(pixels, _evened(lattice, grid), grid)
    for _ in range(_MOST_ADDED):
        growths = (larger for larger, added in _larger(fitted) if is_free(added) and _shows(pixels, added))
        if (larger := next(growths, None)) is None:
            break
        fitted = larger
    for _ in range(2):  # Beside the others, what was added may prove to be bare page.
        if fitted != lattice:
            lattice, grid = fitted, read_lattice(pixels, fitted, alphabet)
            fitted = _trimmed(pixels, lattice, grid)
    is_led = grid.cols > 2 and grid.rows > 1 and not any(row[0].glyph.blank for row in grid.tiles[:2])
    if (
        is_led
        and grid.tiles[1][0].glyph.chance < CERTAIN
        and are_numbers([row[0].box.crop(pixels) for row in grid.tiles], alphabet)
    ):
        lattice = lattice._replace(rows=tuple(row.widened(-1, 0) for row in lattice.rows))
        grid = read_lattice(pixels, lattice, alphabet)
    return last_printing(without_a_message(pixels, grid)) if lattice.printed else grid


def with_typing_row(pixels: Pixels, grid: Grid, tiles: list[Shape], alphabet: str) -> Grid:
    """With a lone row of letters under the empty ones, which looks like keys but is the word being typed."""
    last = Run.of([Shape(*tile.box.centre, tile.box.width, tile.box.height) for tile in grid.tiles[-1]])
    below = [
        tile
        for tile in between(tiles, last.bottom, last.bottom + _TYPING_REACH * last.height)
        if last.first - 2 * last.pitch < tile.x < last.last + 2 * last.pitch and tile.heat > 0.5
    ]
    # A button under that row can pass for a tile too, but it is lower.
    below = [tile for tile in below if tile.height > _LOW * last.height or len(below) == 1]
    in_columns = {last.column_at(tile.x) for tile in below} == set(range(len(below)))
    if not (grid.is_open and in_columns and 0 < len(below) <= grid.cols) or grid.style.is_text:
        return grid
    if len(below) == 1:  # A first letter, or a button.
        return replace(
            grid, style=replace(grid.style, has_strays=mark_on(below[0].box.crop(pixels)) is not None)
        )
    _, y, width, height = map(median, zip(*(tile[:4] for tile in below), strict=True))
    row = replace(last, y=y, width=width, height=height)
    # Some games draw a tile there only with its letter.
    typed = read_lattice(pixels, snapped(pixels, Lattice((row,))), alphabet, unmarked=len(below) < grid.cols)
    if len(below) < grid.cols and any(tile.glyph.chance < CERTAIN for tile in typed.tiles[0][: len(below)]):
        return grid
    is_word = typed.words[0] and not is_key_row(typed.words[0]) and row.top < last.bottom + last.height
    return replace(grid, tiles=grid.tiles + typed.tiles) if is_word else grid


def _may_be_printed(lattice: Lattice) -> bool:
    """A whole board of square tiles is read in the same way wherever it is."""
    row = lattice.rows[0]
    is_whole = len(lattice.rows) >= USUAL_ROWS and abs(row.width / row.height - 1) < 0.08
    is_packed = abs(lattice.row_gap - row.gap) < 2
    return lattice.counted and not (is_whole and (is_packed or row.height > _LINE_OF_TEXT))


def _evened(lattice: Lattice, grid: Grid) -> Lattice:
    """With each row that shows no tile at rest put in step with those that do."""
    sound = {n: lattice.rows[n] for n, row in enumerate(grid.tiles) if any(tile.intact for tile in row)}
    if not sound or len(sound) == grid.rows or lattice.printed:
        return lattice
    usual = _usual(list(sound.values()))
    steps = [(b.y - a.y) / (m - n) for (n, a), (m, b) in pairwise(sound.items())]
    pitch = median(steps or [usual.height + usual.pitch - usual.width])

    def in_step(number: int, row: Run) -> Run:
        nearest = min(sound, key=lambda other: abs(other - number))
        even = replace(usual, y=sound[nearest].y + (number - nearest) * pitch)
        return even if abs(even.y - row.y) < usual.height / 4 and row.pitch < _ENLARGED * usual.pitch else row

    return lattice._replace(rows=tuple(sound.get(n) or in_step(n, row) for n, row in enumerate(lattice.rows)))


def _usual(rows: Sequence[Run]) -> Run:
    return replace(sorted(rows, key=lambda row: row.height)[(len(rows) - 1) // 2], ragged=())


def _trimmed(pixels: Pixels, lattice: Lattice, grid: Grid) -> Lattice:
    """Without the rows and columns at its ends that show no tiles, such as a title or the rows' numbers."""

    def drawn(lines: Iterable[Sequence[Tile]]) -> list[int]:
        return [n for n, line in enumerate(lines) if 3 * sum(map(_is_drawn, line)) > len(line)]

    if not (rows := drawn(grid.tiles[: _end_of(pixels, grid)])):
        return lattice
    *_, before_last, last = (grid.tiles[0], *grid.tiles[: rows[-1] + 1])
    is_spare = len(rows) > USUAL_ROWS and all(t.intact and t.glyph.blank for t in before_last)
    if is_spare and (_is_patchy(last) or _is_unlike(last, before_last)):
        rows.pop()
    columns = list(zip(*grid.tiles[rows[0] : rows[-1] + 1], strict=True))
    cols = [n for n in drawn(columns) if n or not _are_labels(columns[0], grid)]
    if len(cols) < 2:
        return lattice
    before, after = -cols[0], cols[-1] + 1 - grid.cols
    # A terminal prints its prompts between the rows, where a page would have hidden one.
    kept = tuple(lattice.rows[n] for n in (rows if lattice.printed else range(rows[0], rows[-1] + 1)))
    return lattice._replace(
        rows=tuple(row.widened(before, after) for row in kept) if before or after else kept
    )


def _are_labels(column: Sequence[Tile], grid: Grid) -> bool:
    """Whether it holds no letters and stands on bare page, where every other letter has a filled tile."""
    others = [tile for row in grid.tiles for tile in row[1:] if not tile.glyph.blank]
    is_bare = all(t.look.hollow and not t.glyph.blank and t.glyph.chance < _ILLEGIBLE for t in column)
    return is_bare and len(column) > 1 and bool(others) and not any(tile.look.hollow for tile in others)


def _is_patchy(row: Sequence[Tile]) -> bool:
    """Whether its tiles just stop, with no cover to explain it, as the likenesses in a photograph do."""
    return {tile.state for tile in row} == {State.TILE, State.NOTHING}


def _is_unlike(row: Sequence[Tile], above: Sequence[Tile]) -> bool:
    """Whether it is empty and yet drawn otherwise than the empty row above, as a text box is."""
    pairs = zip(row, above, strict=True)
    return all(new.intact and new.glyph.blank and not new.look.resembles(old.look) for new, old in pairs)


def _is_drawn(tile: Tile) -> bool:
    state = (
        tile.face.state if tile.face and tile.state is State.OFF_FRAME and tile.glyph.blank else tile.state
    )
    return state is not State.NOTHING and not (state is State.MOVING and tile.glyph.blank)


def _end_of(pixels: Pixels, grid: Grid) -> int:
    """The row at which a keyboard in the same columns starts, or the bare page before another board."""
    empty = next(
        (n for n, row in enumerate(grid.tiles) if all(t.intact and t.glyph.blank for t in row)), grid.rows
    )
    for n in range(empty + 1, grid.rows):
        is_gap = n >= USUAL_ROWS and not any(grid.words[n:]) and _is_bare(pixels, grid.tiles[n])
        if is_gap or is_key_row(grid.words[n]):
            return n
    return grid.rows


def _is_bare(pixels: Pixels, row: Sequence[Tile]) -> bool:
    """A toast shows no tiles either, but it has a text."""
    strip = row[0].box.union(row[-1].box).padded(-row[0].box.height // 4).crop(pixels)
    is_even = not strip.size or np.ptp(strip, axis=0).max() <= _BARE
    return all(tile.state is State.NOTHING for tile in row) and bool(is_even)


def _larger(lattice: Lattice) -> Iterator[tuple[Lattice, Sequence[Box]]]:
    """The lattice with one more row or column on each side, and the slots that this adds."""
    rows, gap = lattice.rows, lattice.row_gap
    usual = _usual(rows)
    above = replace(usual, y=rows[0].top - gap - usual.height / 2)
    below = replace(usual, y=rows[-1].bottom + gap + usual.height / 2)
    if not lattice.printed:  # A terminal's lines have all been tried.
        yield lattice._replace(rows=(above, *rows)), above.boxes
        yield lattice._replace(rows=(*rows, below)), below.boxes
    for before, after in ((1, 0), (0, 1)):
        wider = tuple(row.widened(before, after) for row in rows)
        yield lattice._replace(rows=wider), [row.boxes[-after] for row in wider]


def _shows(pixels: Pixels, slots: Sequence[Box]) -> bool:
    sample = list(dict.fromkeys((slots[0], slots[len(slots) // 2], slots[-1])))
    greens = (slot.padded(2).crop(pixels)[::2, ::2, 1] for slot in sample)
    # The edge of a window, and its shadow, run straight through. A tile has edges both ways.
    if all(
        not green.size or min(np.ptp(green, axis=axis).max() for axis in (0, 1)) <= _BARE for green in greens
    ):
        return False
    shown = sum(face.state in (State.TILE, State.COVERED) for face in faces_of(pixels, sample))
    return 2 * shown > len(sample)
