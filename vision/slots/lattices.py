"""The second step from shapes to a grid: rows that share their columns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, linear_regression, median, median_low
from typing import NamedTuple

from vision.detector import Kind, Role, Shape
from vision.geometry import Box
from vision.slots.runs import Run, between, chains_of, even_parts, slack

_MOST_HIDDEN_ROWS = 4
_WHOLE_BOARD_ROWS = 5
_LINE_OF_TEXT = 52  # Pixels. Rows as low as this may have other lines between them, as in a terminal.
_MOST_LINES_APART = 7
_SOME_CHANCE = 0.2
_CLEAR_SPACE = 0.2  # Of the pitch.
_WARM = 0.38  # The heat that a pattern on the page seldom reaches along a whole row.


class Lattice(NamedTuple):
    """Where a grid's tiles belong."""

    rows: tuple[Run, ...]
    chance: float = 1.0
    """That its tiles have the role that was asked for."""
    counted: bool = True
    """False when no shape shows where the columns are."""
    printed: bool = False
    """It is in a terminal."""

    @property
    def box(self) -> Box:
        return self.rows[0].box.union(self.rows[-1].box)

    @property
    def row_gap(self) -> float:
        """A lone row is taken to stand as far from the next as its tiles do from each other."""
        return median(
            [lower.top - upper.bottom for upper, lower in pairwise(self.rows)] or [self.rows[0].gap]
        )

    @property
    def boxes(self) -> list[Box]:
        return [box for row in self.rows for box in row.boxes]


class _Line(NamedTuple):
    """A possible row, with the shapes that back it by column."""

    run: Run
    shapes: dict[int, Shape]

    @property
    def own(self) -> list[Shape]:
        return [shape for column, shape in self.shapes.items() if 0 <= column < self.run.count]

    @property
    def is_firm(self) -> bool:
        return 2 * len(self.own) > self.run.count


def find_lattices(shapes: list[Shape], *roles: Role) -> list[Lattice]:
    """Every lattice whose tiles may have one of these roles, the best supported first. No two overlap."""
    tiles = [shape for shape in shapes if shape.kind is Kind.TILE]
    bars = [shape for shape in shapes if shape.kind is Kind.BAR]
    # A row is judged as a whole, since one tile alone may look like a key.
    chains = [chain for chain in chains_of(tiles) if _may_be(chain, roles)]
    tiles = sorted({tile for chain in chains for tile in chain}, key=lambda tile: (tile.y, tile.x))
    runs = [Run.of(part) for chain in chains for part in even_parts(chain)]
    found: list[Lattice] = []
    for seed in sorted(runs, key=lambda run: -run.count * sum(_shares_columns(run, other) for other in runs)):
        if not _is_taken(seed, found):
            lines = [
                line
                for line in _lines(_typical(seed, runs), tiles, bars, chains)
                if not _is_taken(line.run, found)
            ]
            lines = [line for line in lines if _may_be(line.own, roles)]
            found += [
                Lattice(_regular(board), _chance([shape for line in board for shape in line.own], roles))
                for board in _split(_stack(seed, lines))
            ]
    return found + list(
        _bar_stacks([bar for bar in bars if not any(bar.box.overlap(each.box).area for each in found)])
    )


def _chance(shapes: Sequence[Shape], roles: Sequence[Role]) -> float:
    return fmean(shape.kind is Kind.BAR or sum(map(shape.chance_of, roles)) for shape in shapes)


def _may_be(row: Sequence[Shape], roles: Sequence[Role]) -> bool:
    """Amid many like it, a slot may look like any grid's cell. Keys get no such benefit of the doubt."""
    chance = _chance(row, (*roles, Role.OTHER))
    is_warm = fmean(shape.heat for shape in row) > _WARM
    return is_warm and chance > _SOME_CHANCE and chance >= _chance(row, (Role.KEY,))


def _is_taken(run: Run, lattices: list[Lattice]) -> bool:
    boxes = (lattice.box for lattice in lattices)
    return any(box.y < run.y < box.bottom and box.x < run.last and run.first < box.right for box in boxes)


def _shares_columns(one: Run, other: Run) -> bool:
    return one.count == other.count and max(abs(one.first - other.first), abs(one.last - other.last)) < slack(
        one.pitch
    )


def _typical(seed: Run, runs: list[Run]) -> Run:
    alike = [run for run in runs if _shares_columns(seed, run)]
    first, pitch, width, height = map(
        median, zip(*((r.first, r.pitch, r.width, r.height) for r in alike), strict=True)
    )
    return Run(first, pitch, seed.count, seed.y, width, height)


def _lines(seed: Run, tiles: list[Shape], bars: list[Shape], chains: list[list[Shape]]) -> list[_Line]:
    """Each height at which shapes sit in the seed's columns, from top to bottom."""
    placed = [(seed.column_at(tile.x), tile) for tile in tiles if 0.6 < tile.height / seed.height < 1.6]
    levels: list[dict[int, Shape]] = []
    for column, shape in sorted(placed, key=lambda pair: pair[1].y):
        if column is not None:
            if not levels or shape.y - next(iter(levels[-1].values())).y > 0.4 * shape.height:
                levels.append({})
            levels[-1].setdefault(column, shape)
    lines = [
        _Line(_row_through(line.own, seed), line.shapes)
        for level in levels
        if (line := _Line(seed, level)).own
    ]
    odd = [line for chain in chains for line in _odd_lines(chain, seed)]
    for line in (line for chain in chains for line in _begun_lines(chain, seed)):
        if not any(o.is_firm and abs(o.run.y - line.run.y) < seed.height / 2 for o in lines + odd):
            odd.append(line)
    odd += [
        line
        for bar in bars
        for line in _bar_lines(bar, seed)
        if not any(o.is_firm and abs(o.run.y - bar.y) < bar.height / 2 for o in lines)
    ]
    lines = [line for line in lines if not any(abs(line.run.y - o.run.y) < seed.height / 2 for o in odd)]
    return sorted(lines + odd, key=lambda line: line.run.y)


def _row_through(shapes: list[Shape], seed: Run) -> Run:
    height = median(shape.height for shape in shapes)
    is_own = 2 * len(shapes) > seed.count and abs(height / seed.height - 1) > 0.14
    return replace(seed, y=median(shape.y for shape in shapes), height=height if is_own else seed.height)


def _bar_lines(bar: Shape, seed: Run) -> Iterator[_Line]:
    """The row that a bar stands for. The seed may be an enlarged one."""
    share = bar.width / seed.box.width
    if (
        abs(bar.x - seed.middle) < seed.pitch / 2
        and 0.7 < share < 1.1
        and 0.6 < bar.height / seed.height < 1.4
    ):
        share = 1 if share > 0.95 else share
        pitch, width, height = seed.pitch * share, seed.width * share, seed.height * share
        run = Run(seed.middle - pitch * (seed.count - 1) / 2, pitch, seed.count, bar.y, width, height)
        yield _Line(replace(seed, y=bar.y) if share == 1 else run, dict.fromkeys(range(seed.count), bar))


def _odd_lines(chain: list[Shape], seed: Run) -> Iterator[_Line]:
    """A row about the seed's middle that does not keep to its columns, as an enlarged or a ragged one."""
    parts = [chain] if len(chain) == seed.count else even_parts(chain)
    for part in (part for part in parts if len(part) == seed.count):
        run = Run.of(part)
        is_alike = 0.7 < run.pitch / seed.pitch < 1.45 and 0.7 < run.height / seed.height < 1.6
        is_off = any(
            abs(shape.x - seed.first - n * seed.pitch) > slack(seed.pitch) for n, shape in enumerate(part)
        )
        is_centred = abs(part[0].left + part[-1].right - 2 * seed.middle) <= 2 * slack(seed.pitch)
        if is_alike and is_off and is_centred:
            is_even = all(
                abs(shape.x - run.first - n * run.pitch) <= slack(run.pitch) / 2
                for n, shape in enumerate(part)
            )
            ragged = () if is_even else tuple((shape.box.x, shape.box.width) for shape in part)
            yield _Line(replace(run, ragged=ragged), dict(enumerate(part)))


def _begun_lines(chain: list[Shape], seed: Run) -> Iterator[_Line]:
    """An enlarged row of which only the first tiles stand out, being typed. It is centred as the rest are."""
    first = next((shape for shape in chain if seed.first - seed.pitch < shape.x < seed.first), None)
    if first is None:
        return
    pitch = 2 * (seed.middle - first.x) / (seed.count - 1)
    growth = pitch / seed.pitch
    is_to_scale = max(
        abs(first.width - growth * seed.width), abs(first.height - growth * seed.height)
    ) < slack(pitch)
    if is_to_scale and seed.column_at(first.x) is None:
        run = Run(first.x, pitch, seed.count, first.y, growth * seed.width, growth * seed.height)
        yield _Line(run, dict.fromkeys(range(seed.count), first))


def _stack(seed: Run, lines: list[_Line]) -> list[_Line]:
    """The lines that follow on from the seed's, up and down, with any columns that it missed."""
    start = min(lines, key=lambda line: abs(line.run.y - seed.y), default=None)
    if start is None or abs(start.run.y - seed.y) > seed.height / 2:
        return []
    pitch, place = _row_pitch(start.run, lines), lines.index(start)
    above, below = _walk(start, lines[:place][::-1], pitch), _walk(start, lines[place + 1 :], pitch)
    stack = [*reversed(above), start, *below]
    before, after = (_more_columns(stack, edge, step) for edge, step in ((-1, -1), (seed.count, 1)))
    if not before + after:
        return stack
    return [
        _Line(run.widened(before, after), {n + before: s for n, s in shapes.items()}) for run, shapes in stack
    ]


def _is_text_sized(row: Run) -> bool:
    return min(row.width, row.height) <= _LINE_OF_TEXT


def _row_pitch(seed: Run, lines: list[_Line]) -> float:
    steps = [b.y - a.y for a, b in pairwise(line.run for line in lines if line.is_firm)]
    square = seed.height + seed.pitch - seed.width
    near = [step for step in steps if 0.85 * seed.height < step < max(1.95 * seed.height, 1.2 * square)]
    # Rows may stand well apart, unless one that is hidden between them explains the space.
    is_even = len(steps) > 1 and max(steps) < min(1.1 * min(steps), 2.2 * seed.height)
    is_spacious = is_even or _is_text_sized(seed)
    far = [step for step in steps if is_spacious and 0 < step < _MOST_LINES_APART * seed.height]
    return median_low(near or far or [square])


def _walk(start: _Line, lines: list[_Line], pitch: float) -> list[_Line]:
    """The lines that follow on from `start` in one direction, with rows put in where something hides them."""
    walked = [start]
    is_log = pitch > 1.95 * start.run.height and _is_text_sized(start.run)
    for line in lines:
        last = walked[-1].run
        distance = abs(line.run.y - last.y)
        steps, space = round(distance / pitch), distance - (line.run.height + last.height) / 2
        if steps > _MOST_HIDDEN_ROWS:
            break
        if line.is_firm and -0.2 * last.height <= space and (is_log or distance < pitch + 0.7 * last.height):
            walked.append(line)
        elif steps and abs(distance - steps * pitch) <= 1.5 * slack(pitch) and (steps == 1 or line.is_firm):
            heights = (last.y + (line.run.y - last.y) * step / steps for step in range(1, steps))
            walked += [*(_Line(replace(start.run, y=y), {}) for y in heights), line]
    for place, line in enumerate(walked):
        # Nothing hides the space between two whole boards, though it may be just a row high.
        if not line.shapes and sum(bool(later.shapes) for later in walked[place:]) > _WHOLE_BOARD_ROWS:
            del walked[place:]
    # At an end, a stray shape or two may be anything. The pixels there are looked at later.
    while len(walked) > 1 and not walked[-1].is_firm:
        walked.pop()
    return walked[1:]


def _more_columns(stack: list[_Line], column: int, step: int) -> int:
    """How many columns on one side the seed missed."""
    count = 0
    while 5 * sum(column + count * step in line.shapes for line in stack) > 2 * len(stack):
        count += 1
    return count


def _split(lines: list[_Line]) -> list[list[_Line]]:
    """The lines as boards, parted where they stand further apart than usual."""
    if len(lines) < 2:
        return [lines] * len(lines)
    steps = [lower.run.y - upper.run.y for upper, lower in pairwise(lines)]
    pitch, height = median_low(steps), median_low(line.run.height for line in lines)
    spaces = [
        step - pitch - (max(upper.run.height - height, 0) + max(lower.run.height - height, 0)) / 2
        for (upper, lower), step in zip(pairwise(lines), steps, strict=True)
    ]
    # A narrow space may be the detector's error, unless it makes boards of one size.
    for least in (slack(pitch), max(slack(pitch), _CLEAR_SPACE * pitch)):
        cuts = [n for n, space in enumerate(spaces, 1) if space > least]
        boards = [lines[start:end] for start, end in pairwise([0, *cuts, len(lines)])]
        if len(set(map(len, boards))) == 1:
            break
    # An active row may have a margin of its own, and two boards have more rows than one game's.
    is_one = len(lines) <= _WHOLE_BOARD_ROWS + 1 or (min(map(len, boards)) == 1 and len(boards) <= 3)
    return [lines] if is_one else boards


def _regular(lines: list[_Line]) -> tuple[Run, ...]:
    """The rows at one pitch, if they keep to one, which evens out the detector's errors."""
    rows = tuple(line.run for line in lines)
    if len(rows) < 3:
        return rows
    pitch, top = linear_regression(range(len(rows)), [row.y for row in rows])
    even = tuple(replace(row, y=top + number * pitch) for number, row in enumerate(rows))
    return even if all(abs(a.y - b.y) < slack(a.height) for a, b in zip(rows, even, strict=True)) else rows


def _bar_stacks(bars: list[Shape]) -> Iterator[Lattice]:
    """Empty boards whose rows are all bars. Square tiles are assumed."""
    while bars:
        stack = bars[:1]
        while below := [
            bar for bar in _next_bars(bars, stack[-1]) if abs(bar.x - stack[0].x) < bar.height / 2
        ]:
            stack.append(below[0])
        bars = [bar for bar in bars if bar not in stack]
        if len(stack) >= _WHOLE_BOARD_ROWS:
            x, _, span, height = map(median, zip(*(bar[:4] for bar in stack), strict=True))
            count = max(round(span * (len(stack) - 1) / (stack[-1].y - stack[0].y) + 0.2), 1)
            pitch = span / count
            lines = [
                _Line(Run(x - (span - pitch) / 2, pitch, count, bar.y, pitch, height), {}) for bar in stack
            ]
            yield from (Lattice(_regular(board), counted=False) for board in _split(lines))


def _next_bars(bars: list[Shape], bar: Shape) -> list[Shape]:
    return between(bars, bar.y + 0.8 * bar.height, bar.y + 1.9 * bar.height)
