"""The last step of finding a grid: telling boards from keyboards, calendars, examples and the like."""

from collections.abc import Hashable, Sequence
from itertools import permutations

from vision.boards.extent import read_whole
from vision.geometry import Pixels
from vision.keys.layouts import is_key_row
from vision.letters import CERTAIN
from vision.slots.lattices import Lattice
from vision.slots.model import USUAL_ROWS, Grid, Look, Tile, difference
from vision.slots.runs import Run
from vision.slots.snap import snapped

_COLUMNS = range(4, 13)
_MOST_ROWS = 40
_LEAST_TILE = 14
_TALL = 4
_MOST_TRIED = 48
_LEGIBLE = 0.5
_LONGEST_TYPED_RUN = 7
_TALLEST_LINE = 44
_SAME_BLANK, _PAGE_PATTERN = 20, 40
_BOLD_FRAME = 100
_DISC = 0.5  # Roundness.


class BoardChooser:
    """Serves one image. Each way of tracing finds much the same lattices, so each is read only once."""

    def __init__(self, pixels: Pixels, alphabet: str) -> None:
        self.pixels, self.alphabet = pixels, alphabet
        self._grids: dict[Hashable, Grid] = {}

    def choose(self, lattices: list[Lattice]) -> list[Grid]:
        """The boards among the lattices. A past game does not outrank one that is still open."""
        sized = sorted(filter(_has_board_size, lattices), key=lambda lattice: -len(lattice.rows))
        boards = self._foremost(sized, sized)
        if len(boards) == 1 and (past := boards[0]).is_past_game:
            rest = self._foremost([lattice for lattice in sized if not _overlaps(lattice, past)], sized)
            rivals = (grid for grid in rest if grid.is_open or grid.box.width > past.box.width)
            boards += [grid for grid in rivals if not _overlaps(grid, past)]
        return boards

    def _foremost(self, tried: list[Lattice], sized: list[Lattice]) -> list[Grid]:
        """Loose rows count only where there is nothing taller."""
        boards: list[Grid] = []
        for lattice in tried[:_MOST_TRIED]:
            sibling = any(_is_sibling(lattice, board) for board in boards)
            outranked = len(lattice.rows) < _TALL and any(map(_is_substantial, boards))
            if (outranked and not sibling) or any(_overlaps(lattice, board) for board in boards):
                continue
            if len(lattice.rows) == 1 and any(_is_last_key_row(lattice.rows[0], o.rows[-1]) for o in sized):
                continue
            grid = self._read(lattice, sized)
            if any(_overlaps(grid, board) or (sibling and _is_echo(grid, board)) for board in boards):
                continue
            if outranked and _starts_otherwise(grid, boards[0]):
                continue
            if is_board(grid, sibling=sibling):
                boards.append(grid)
        boards = _rejoined(boards)
        widths = {board.cols for board in boards if _is_substantial(board)}
        return [board for board in boards if board.cols in widths] or _short_boards(boards)

    def _read(self, lattice: Lattice, sized: list[Lattice]) -> Grid:
        others = [other.box for other in sized if other is not lattice and _is_an_obstacle(other, lattice)]
        reach = lattice.box.padded(round(lattice.rows[0].height))
        near = sum(bool(reach.overlap(other).area) for other in others)
        lattice = snapped(self.pixels, lattice)
        key = (
            near,
            lattice.counted,
            *((row.boxes[0], row.boxes[-1], row.roundness > _DISC) for row in lattice.rows),
        )
        if key not in self._grids:
            self._grids[key] = read_whole(self.pixels, lattice, others, self.alphabet)
        return self._grids[key]


def is_board(grid: Grid, *, sibling: bool = False) -> bool:
    """The `sibling` of a board is given the benefit of the doubt."""
    return grid.cols in _COLUMNS and not _is_keyboard(grid) and (sibling or _fills_as_a_board(grid))


def _is_an_obstacle(other: Lattice, lattice: Lattice) -> bool:
    """Whether another lattice is surely no part of this one: it has several rows, or it is a row of keys."""
    return len(other.rows) > 1 or other.rows[0].count > lattice.rows[0].count + 1


def _is_last_key_row(row: Run, upper: Run) -> bool:
    """Whether a lone row hangs right under a longer one of its height. Few layouts are known by letter."""
    hangs = 0 <= row.top - upper.bottom < row.height / 3 and upper.first < row.middle < upper.last
    is_alike = abs(upper.height - row.height) <= 2
    return hangs and is_alike and upper.count > row.count


def _rejoined(grids: list[Grid]) -> list[Grid]:
    """The grids, with any board made whole that was parted where its rows change in style."""
    for upper, lower in permutations(grids, 2):
        if _goes_on_in(upper, lower):
            whole = Grid(upper.tiles + lower.tiles, lower.style)
            return _rejoined([whole, *(grid for grid in grids if grid is not upper and grid is not lower)])
    return grids


def _goes_on_in(upper: Grid, lower: Grid) -> bool:
    """A second board of the same game would start with the same guess."""
    top, bottom, tile = upper.box, lower.box, upper.tiles[-1][0].box
    adjoins = (
        -0.2 < (bottom.y - top.bottom) / tile.height < 0.5 and abs(top.centre[0] - bottom.centre[0]) <= 3
    )
    first = _word(upper.tiles[0])
    restarts = sum(map(str.__eq__, first, _word(lower.tiles[0]))) >= len(first) - 1
    begun = upper.rows < USUAL_ROWS and len(first) == upper.cols == lower.cols
    # Two boards of one game would have more rows each than these have together.
    is_one_blank = not first and upper.cols == lower.cols and upper.rows + lower.rows == USUAL_ROWS
    return adjoins and (is_one_blank or (begun and not restarts)) and lower.is_open


def _short_boards(grids: list[Grid]) -> list[Grid]:
    """The largest and its like, unless they spell different words, as the examples on a help page do."""
    grids = [grid for grid in grids if not grid.is_only_lines] or grids
    lettered = [grid for grid in grids if _word(grid.tiles[0])]
    if not lettered:
        return grids
    # Examples stand a row at a time, so they are no rivals of a board that has grown.
    if grown := {_word(grid.tiles[0]) for grid in lettered if grid.rows > 1}:
        lettered = [grid for grid in lettered if _word(grid.tiles[0]) in grown]
    size = max(lettered, key=lambda grid: grid.box.area).tiles[0][0].box.height
    alike = [grid for grid in lettered if abs(grid.tiles[0][0].box.height - size) < 0.15 * size]
    if len({_word(grid.tiles[0]) for grid in alike}) == 1:
        # A lone full row may still be an example, beside a game with larger tiles.
        is_lone = all(grid.rows == 1 and not grid.is_open for grid in alike)
        return alike + [g for g in grids if is_lone and g.is_open and g.tiles[0][0].box.height > 1.15 * size]
    return [grid for grid in grids if grid.is_open]


def _has_board_size(lattice: Lattice) -> bool:
    row = lattice.rows[0]
    # One column short, since a look at the pixels may yet find another.
    fits = _COLUMNS.start - 1 <= row.count < _COLUMNS.stop
    return fits and len(lattice.rows) <= _MOST_ROWS and min(row.width, row.height) >= _LEAST_TILE


def _overlaps(lattice: Lattice | Grid, board: Grid) -> bool:
    return lattice.box.overlap(board.box).area > 0.2 * lattice.box.area


def _is_sibling(lattice: Lattice, board: Grid) -> bool:
    """Whether a lattice stands beside or under a board, as another of the same game would."""
    box, other, tile = lattice.box, board.box, board.tiles[0][0].box
    alike = lattice.rows[0].count == board.cols and abs(box.width - other.width) <= 0.1 * tile.width + 2
    return alike and min(abs(box.x - other.x), abs(box.y - other.y)) <= 3 and _is_substantial(board)


def _is_echo(grid: Grid, board: Grid) -> bool:
    """Whether a grid is a stray row on top of a board, whose bevels or halos passed for its underlines."""
    touches = grid.box.padded(grid.box.height // 4).overlap(board.box).area > 0 and grid.box.y < board.box.y
    word = _word(grid.tiles[0])
    return grid.rows == 1 and touches and not (word and word == _word(board.tiles[0]))


def _starts_otherwise(grid: Grid, board: Grid) -> bool:
    """Whether two grids start level and with different words, as a game and an example beside it do."""
    pairs = ((a.glyph, b.glyph) for a, b in zip(grid.tiles[0], board.tiles[0], strict=False))
    clashes = sum(a.letter != b.letter and min(a.chance, b.chance) >= CERTAIN for a, b in pairs)
    return abs(grid.box.y - board.box.y) <= 3 and 2 * clashes > grid.cols


def _is_substantial(grid: Grid) -> bool:
    return grid.rows >= _TALL or (grid.rows > 1 and all(tile.glyph.blank for tile in grid.tiles[-1]))


def _word(row: Sequence[Tile]) -> str:
    return "".join(tile.glyph.letter for tile in row)


def _is_keyboard(grid: Grid) -> bool:
    words = list(map(_word, grid.tiles))
    # A narrow board with an empty row may only have had QWERT typed on it.
    return any(is_key_row(word) and (all(words) or len(word) > _LONGEST_TYPED_RUN) for word in words)


def _fills_as_a_board(grid: Grid) -> bool:
    steady = [tile for tile in grid if tile.intact]
    inked = [tile for tile in steady if not tile.glyph.blank]
    illegible = sum(tile.glyph.chance < _LEGIBLE for tile in inked)
    return (
        len(steady) >= 0.3 * grid.rows * grid.cols
        and (grid.rows > 1 or bool(inked) or any(grid.style.outline))
        and illegible <= max(0.3 * len(inked), grid.rows > 1)
        and sum(_has_holes(row, grid.style.gap < 2) for row in grid.tiles) <= 1
        and not _skips_rows(grid)
        and sum(map(_odd_blanks, grid.tiles)) <= 2
        and not _is_terminal_output(grid)
    )


def _has_holes(row: Sequence[Tile], touching: bool) -> bool:
    """Whether a row is neither full nor empty, as only the one being typed can be.

    Where tiles touch, a crossword's black squares have no edges and so are not intact; they count.
    """
    return len({tile.glyph.blank for tile in row if tile.intact or touching}) > 1


def _skips_rows(grid: Grid) -> bool:
    """Whether the grid starts with empty rows, or its only row with empty tiles, and then has letters."""
    parts = grid.tiles if grid.rows > 1 else [(tile,) for tile in grid]
    bare = [all(tile.intact and tile.glyph.blank for tile in part) for part in parts]
    return sum(bare[:2]) == 2 and any(tile.intact and not tile.glyph.blank for tile in grid)


def _odd_blanks(row: Sequence[Tile]) -> int:
    """How many empty tiles differ in colour from the rest of their row."""
    looks = [tile.look for tile in row if tile.intact and tile.glyph.blank]
    # Bold outlines can hold a patterned page, which passes for a fill.
    outlined = all(difference(look.fill, look.border) > _BOLD_FRAME for look in looks if not look.hollow)
    give = _PAGE_PATTERN if outlined else _SAME_BLANK

    def differ(one: Look, other: Look) -> bool:
        return not (one.hollow and other.hollow) and difference(one.fill, other.fill) > give

    return min((sum(differ(one, other) for other in looks) for one in looks), default=0)


def _is_terminal_output(grid: Grid) -> bool:
    """Wide cells that touch, are all lettered, and are as low as a line: text on coloured backgrounds."""
    box, inks = grid.tiles[0][0].box, [tile.glyph.box for tile in grid]
    if grid.style.gap >= 2 or box.width <= 1.15 * box.height or not all(inks):
        return False
    return box.height < _TALLEST_LINE or max(ink.height for ink in inks if ink) > 0.55 * box.height
