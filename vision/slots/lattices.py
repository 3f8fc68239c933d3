"""The third step of finding a grid: rows stacked in the same columns, with the missing ones filled in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import inf
from statistics import median, median_low
from typing import NamedTuple

from vision.geometry import Box
from vision.slots.runs import Run, find_runs, slack
from vision.slots.shapes import Shape, Shapes, between

_MOST_HIDDEN_ROWS = 4
_WHOLE_BOARD_ROWS = 5
_WIDE_COLUMNS = (5, 6, 7)  # Four or eight bars side by side are more often the rows of as many boards.


class Lattice(NamedTuple):
    """Where a grid's tiles belong."""

    rows: tuple[Run, ...]
    counted: bool = True
    """False when no shape shows where the columns are."""

    @property
    def box(self) -> Box:
        return self.rows[0].box.union(self.rows[-1].box)


class _Line(NamedTuple):
    """A possible row, with the columns in which a shape backs it."""

    run: Run
    columns: frozenset[int]

    @property
    def is_firm(self) -> bool:
        """Most of its tiles are there, and it is not a longer or shorter row centred on the same line."""
        count = self.run.count
        inside = sum(0 <= column < count for column in self.columns)
        return 2 * inside > count and not {-1, count} <= self.columns and bool({0, count - 1} & self.columns)


def find_lattices(shapes: Shapes) -> list[Lattice]:
    """Every lattice of like shapes, the best supported first. No two overlap."""
    runs = find_runs(shapes.cells)
    stubs = find_runs(shapes.stubs)
    found: list[Lattice] = []
    taken: list[Box] = []
    seeds = [*_by_support(runs), *_by_support([_over_stubs(run, stubs, shapes) for run in stubs])]
    wide = [run for run in find_runs(shapes.bars) if run.count in _WIDE_COLUMNS and run not in runs]
    for seed in _by_support(wide):
        if not _is_taken(seed, taken) and not any(_is_within(run, seed) for run in runs):
            lattices = _split(_grown(seed, Shapes(shapes.bars, [], []), wide, taken))
            found += [lattice for lattice in lattices if len(lattice.rows) > 1]
            taken = [lattice.box for lattice in found]
    for seed in [*seeds, *_by_support(_merged_runs(shapes))]:
        if not _is_taken(seed, taken):
            # Brackets mark rows still to come, so a line above closed tiles is something else.
            stubs_below = between(shapes.stubs, seed.y, inf) if seed in runs else shapes.stubs
            lattices = _split(_grown(seed, shapes._replace(stubs=stubs_below), runs, taken))
            found += lattices
            taken += [lattice.box for lattice in lattices if lattice.rows[0].count > 3]
    return found + [bars for bars in _bar_stacks(shapes.bars) if not _is_taken(bars.rows[0], taken)]


def _is_taken(run: Run, taken: list[Box]) -> bool:
    return any(box.y < run.y < box.bottom and box.x < run.last and run.first < box.right for box in taken)


def _is_within(run: Run, row: Run) -> bool:
    """Whether a run has smaller cells where a row of bars lies, so that the bars are not the tiles."""
    return abs(run.y - row.y) < row.height / 2 and row.box.x < run.middle < row.box.right


def _by_support(runs: list[Run]) -> list[Run]:
    """The runs, led by those whose columns most others share."""

    def columns(run: Run) -> tuple[int, ...]:
        return run.count, round(run.first / 4), round(run.pitch / 2), round(3 * run.height / run.pitch)

    votes = Counter(map(columns, runs))
    return sorted(runs, key=lambda run: -votes[columns(run)] * run.count * run.width)


def _over_stubs(run: Run, others: list[Run], shapes: Shapes) -> Run:
    """The tiles that stand on a run of brackets: square, unless the rows or brackets say otherwise."""
    spacings = [abs(o.y - run.y) for o in others if o is not run and abs(o.first - run.first) < 3]
    room = min(spacings, default=2 * run.pitch) - (run.pitch - run.width)
    alike = (s for s in shapes.stubs if abs(s.width - run.width) <= 2 and abs(s.x - run.middle) < run.span)
    tallest = max((stub.height for stub in alike if stub.height <= room + 2), default=0)
    closed = (cell.height for cell in _closed_beside(run, shapes.cells) if run.column_at(cell.x) is not None)
    height = next(closed, max(min(run.width, room), run.height, tallest, run.width / 3))
    return replace(run, y=run.bottom - height / 2, height=height)


def _closed_beside(bracket: Shape | Run, cells: list[Shape]) -> list[Shape]:
    """The tiles of a row of brackets that typed letters have closed. They show how tall the row is."""
    level = between(cells, bracket.bottom - bracket.width, bracket.bottom)
    return [c for c in level if max(abs(c.bottom - bracket.bottom), abs(c.width - bracket.width)) <= 2]


def _merged_runs(shapes: Shapes) -> list[Run]:
    """Runs of square tiles that touch, so that neighbours of one colour make a single bar."""
    pieces = [cell for cell in shapes.cells if cell.width < 1.3 * cell.height]
    whole = len(pieces)
    for bar in shapes.bars:
        count = round(bar.width / bar.height)
        width = bar.width / count
        if abs(width - bar.height) < 0.12 * bar.height and bar.roundness < 0.4:
            pieces += [Shape(bar.left + (n + 0.5) * width, bar.y, width, bar.height) for n in range(count)]
    runs = find_runs(sorted(pieces, key=lambda piece: piece.y)) if len(pieces) > whole else []
    return [
        run for run in runs if not any(_spans(bar, run) for bar in between(shapes.bars, run.top, run.bottom))
    ]


def _bar_stacks(bars: list[Shape]) -> Iterator[Lattice]:
    """Empty boards whose rows are plain bars. Square tiles are assumed."""
    free = [bar for bar in bars if bar.width > 3.4 * bar.height]
    while free:
        stack = [free.pop(0)]
        for bar in list(free):
            alike = max(
                abs(bar.x - stack[0].x), abs(bar.width - stack[0].width), abs(bar.height - stack[0].height)
            )
            if alike <= 2 and -1 <= bar.top - stack[-1].bottom < 0.5 * bar.height:
                stack.append(bar)
                free.remove(bar)
        if len(stack) >= _WHOLE_BOARD_ROWS:
            count = round(stack[0].width / (stack[1].y - stack[0].y) + 0.2)
            pitch = stack[0].width / count
            rows = (Run(bar.left + pitch / 2, pitch, count, bar.y, pitch, bar.height, 0) for bar in stack)
            yield Lattice(tuple(rows), counted=False)


def _spans(bar: Shape, run: Run) -> bool:
    return max(abs(bar.y - run.y), abs(bar.x - run.middle), abs(bar.width - run.span) / 2) <= 2 * slack(
        run.pitch
    )


def _grown(seed: Run, shapes: Shapes, runs: list[Run], taken: list[Box]) -> list[Run]:
    """The rows that stack with the seed, from top to bottom."""
    lines = [line for line in _lines(seed, shapes, runs) if not _is_taken(line.run, taken)]
    start = min(lines, key=lambda line: abs(line.run.y - seed.y), default=None)
    if start is None or abs(start.run.y - seed.y) > seed.height / 3:
        start = _Line(seed, frozenset(range(seed.count)))
    pitch = _row_pitch(seed, lines)
    above = _walk(start, [line for line in reversed(lines) if line.run.y < start.run.top], pitch)
    below = _walk(start, [line for line in lines if line.run.y > start.run.bottom], pitch)
    stack = [*reversed(above), start, *below]
    before, after = (_more_columns(stack, edge, step) for edge, step in ((-1, -1), (seed.count, 1)))
    return [line.run.widened(before, after) for line in stack]


def _lines(seed: Run, shapes: Shapes, runs: list[Run]) -> list[_Line]:
    """Each height at which shapes sit in the seed's columns, from top to bottom."""
    scaled = [run for run in [*runs, *_open_rows(seed, shapes)] if _is_scaled(run, seed)]
    lines = [_Line(run, frozenset(range(seed.count))) for run in scaled]
    for group in _levels(_in_columns(seed, shapes)):
        inside = [shape for column, shape in group if 0 <= column < seed.count]
        if inside:
            line = _Line(_row_through(inside, seed), frozenset(column for column, _ in group))
            if not any(_overrules(run, line.run) for run in [*runs, *scaled]):
                lines.append(line)
    return sorted(lines, key=lambda line: line.run.y)


def _open_rows(seed: Run, shapes: Shapes) -> Iterator[Run]:
    """The rows that bars and brackets would stand for, if their tiles had the seed's proportions."""
    gap = seed.pitch - seed.width
    for bar in shapes.bars:
        width = (bar.width + gap) / seed.count - gap
        if abs(bar.height / seed.height - width / seed.width) < 0.06 and width < seed.width:
            yield Run(bar.left + width / 2, width + gap, seed.count, bar.y, width, bar.height, seed.roundness)
    near = [stub for stub in shapes.stubs if abs(stub.x - seed.middle) < seed.span]
    tiles = set()
    for stub in near:
        closed = _closed_beside(stub, shapes.cells)
        height = closed[0].height if closed else seed.height * stub.width / seed.width
        tiles |= {*closed, stub._replace(y=stub.bottom - height / 2, height=height)}
    yield from find_runs(sorted(tiles, key=lambda tile: (tile.y, tile.x)))


def _is_scaled(run: Run, seed: Run) -> bool:
    """Whether a run is the seed's row at another size, as an enlarged active row is."""
    return (
        run.count == seed.count
        and abs(run.middle - seed.middle) <= slack(seed.pitch)
        and slack(seed.pitch) < abs(run.first - seed.first)
        and 0.72 < run.pitch / seed.pitch < 1.4
        and 0.72 < run.height / seed.height < 1.6
    )


def _overrules(run: Run, row: Run) -> bool:
    """Whether shapes that happen to sit in a row's columns belong to a run with other columns."""
    crosses = abs(run.y - row.y) < row.height / 4 and run.first < row.last and row.first < run.last
    return (
        crosses
        and 0.7 < run.width / row.width < 1.4
        and any(row.column_at(x) is None for x in (run.first, run.first + run.pitch, run.last))
    )


def _in_columns(seed: Run, shapes: Shapes) -> Iterator[tuple[int, Shape]]:
    """The tiles that shapes of each kind stand for, with their columns."""
    give = 3 + 0.2 * seed.width
    for cell in shapes.cells:
        fits = abs(cell.width - seed.width) <= give and 0.6 < cell.height / seed.height < 1.7
        if fits and (column := seed.column_at(cell.x)) is not None:
            yield column, cell
    for stub in shapes.stubs:
        if abs(stub.width - seed.width) <= give and (column := seed.column_at(stub.x)) is not None:
            yield column, Shape(stub.x, stub.bottom - seed.height / 2, seed.width, seed.height)
    for bar in shapes.bars:
        first, last = seed.column_at(bar.left + seed.width / 2), seed.column_at(bar.right - seed.width / 2)
        if first is None or last is None or not 0.8 < bar.height / seed.height < 1.25:
            continue
        if seed.pitch - seed.width >= 2.5 and _holds_tiles(bar, shapes.cells):
            continue
        # Tiles merge by a whole row or, if they touch, by any few. Another bar is a toast.
        if (first, last) == (0, seed.count - 1) or (first < last and seed.pitch - seed.width < 2.5):
            for column in range(first, last + 1):
                yield column, bar._replace(x=seed.first + column * seed.pitch, width=seed.width)


def _holds_tiles(bar: Shape, cells: list[Shape]) -> bool:
    """Whether a bar is only the frame around a row."""
    level = between(cells, bar.y - bar.height / 4, bar.y + bar.height / 4)
    return sum(bar.left < cell.x < bar.right and cell.height > 0.75 * bar.height for cell in level) > 2


def _levels(tiles: Iterator[tuple[int, Shape]]) -> list[list[tuple[int, Shape]]]:
    levels: list[list[tuple[int, Shape]]] = []
    for column, shape in sorted(tiles, key=lambda tile: tile[1].y):
        if not levels or shape.y - levels[-1][0][1].y > 0.3 * shape.height:
            levels.append([])
        levels[-1].append((column, shape))
    return levels


def _row_through(shapes: list[Shape], seed: Run) -> Run:
    if 2 * len(shapes) <= seed.count:
        return replace(seed, y=median(shape.y for shape in shapes))
    own = Run.of(sorted(shapes))
    if own.count == seed.count and abs(own.pitch - seed.pitch) < 1:
        return own
    return replace(own, first=seed.first, pitch=seed.pitch, count=seed.count)


def _row_pitch(seed: Run, lines: list[_Line]) -> float:
    steps = [b.y - a.y for a, b in pairwise(line.run for line in lines if line.is_firm)]
    near = [step for step in steps if 0.9 * seed.height < step < 1.8 * seed.height]
    square = seed.height + seed.pitch - seed.width
    # Rows may stand well apart, unless a hidden row between them explains the space.
    wide = [step for step in steps if 0.9 * seed.height < step < min(2.4 * seed.height, 1.7 * square)]
    return median_low(near or wide or [square])


def _walk(start: _Line, lines: list[_Line], pitch: float) -> list[_Line]:
    """The lines that follow on from `start` in one direction, with rows put in where something hides them."""
    walked = [start]
    for line in lines:
        last = walked[-1].run
        distance = abs(line.run.y - last.y)
        steps = round(distance / pitch)
        space = distance - (line.run.height + last.height) / 2
        if steps > _MOST_HIDDEN_ROWS:
            break
        if line.is_firm and -0.15 * last.height <= space <= max(0.62 * last.height, pitch - last.height + 2):
            walked.append(line)
        elif abs(distance - steps * pitch) <= slack(pitch) and (steps == 1 or (steps and line.is_firm)):
            heights = (last.y + (line.run.y - last.y) * step / steps for step in range(1, steps))
            walked += [*(_Line(replace(start.run, y=y), frozenset()) for y in heights), line]
    return _without_other_board(walked)[1:]


def _without_other_board(walked: list[_Line]) -> list[_Line]:
    """Nothing hides the space between two whole boards, though it may be just a row high."""
    for place, line in enumerate(walked):
        if not line.columns and sum(bool(later.columns) for later in walked[place:]) >= _WHOLE_BOARD_ROWS + 1:
            return walked[:place]
    return walked


def _more_columns(stack: list[_Line], column: int, step: int) -> int:
    """How many columns on one side the seed missed."""
    count = 0
    while 3 * sum(column + count * step in line.columns for line in stack) > len(stack):
        count += 1
    return count


def _split(rows: list[Run]) -> list[Lattice]:
    """The rows as boards, parted where they stand further apart than usual."""
    boards = [rows[:1]]
    if len(rows) > 1:
        pitch = median_low(lower.y - upper.y for upper, lower in pairwise(rows))
        height = median_low(row.height for row in rows)
        for upper, lower in pairwise(rows):
            enlargement = (max(upper.height - height, 0) + max(lower.height - height, 0)) / 2
            if lower.y - upper.y - pitch - enlargement > 1.3 * slack(pitch):
                boards.append([])
            boards[-1].append(lower)
    # An active row may have a margin of its own, and is no board by itself.
    if any(len(board) == 1 for board in boards) and len(boards) <= 3:
        boards = [rows]
    return [Lattice(tuple(board)) for board in boards]
