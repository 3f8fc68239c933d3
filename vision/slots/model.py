"""What is drawn: tiles, their looks, and the grids that they form."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, TypeAlias

from vision.geometry import Box
from vision.letters import Glyph
from vision.networks import Floats

Colour: TypeAlias = tuple[int, int, int]
"""Blue, green and red, each from 0 to 255."""

USUAL_ROWS = 6
COLUMNS = range(4, 13)

_SAME_FILL = 8
_SAME_BORDER = 32


def difference(one: Colour, other: Colour) -> int:
    """How far two colours are apart in the channel where they differ most."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]), abs(one[2] - other[2]))


@dataclass(frozen=True, slots=True)
class Look:
    """How a tile is painted, apart from its letter."""

    fill: Colour
    border: Colour
    """The fill again, where the tile has no border that stands out from both its fill and the page."""
    hollow: bool = False
    """The page shows through."""

    def resembles(self, other: "Look") -> bool:
        """Whether the two could be one paint, given noise and a page whose colour drifts."""
        if self.hollow and other.hollow:
            drift = difference(self.fill, other.fill)
            return difference(self.border, other.border) <= _SAME_BORDER + drift
        return (
            difference(self.fill, other.fill) <= _SAME_FILL
            and difference(self.border, other.border) <= _SAME_BORDER
        )


class State(Enum):
    """What is in a slot."""

    TILE = auto()
    """Its tile, at rest and in full view; or, in a game that draws no empty ones, the page."""
    MOVING = auto()
    """Its tile, which flips, slides or is scaled."""
    COVERED = auto()
    """A part of its tile, under something else."""
    NOTHING = auto()
    """No sign of a tile."""
    OFF_FRAME = auto()
    """The picture ends within it."""


class Face(NamedTuple):
    """What one slot shows by itself, before the rest of its board has a say."""

    state: State
    lettered: float
    """The chance that it has a letter, and not a caret, a placeholder or nothing."""
    ink: Floats
    """A coarse map of that letter, over the slot and a margin."""
    fill: Colour
    spread: int
    """Levels by which the middle half of the fill's colours differ."""
    roundness: float
    insets: Floats
    """How far inside the slot the tile's top, bottom, left and right lie, as shares of its sides."""


@dataclass(frozen=True, slots=True)
class Tile:
    box: Box
    look: Look
    glyph: Glyph
    state: State = State.TILE
    fingerprint: int = field(default=0, compare=False, repr=False)
    """A checksum of its pixels, which spares a reread the work on a tile that has not changed."""
    face: Face | None = field(default=None, compare=False, repr=False)
    ground: Colour | None = field(default=None, compare=False, repr=False)
    """On a picture, its fill when it was last empty, if an earlier frame showed that."""

    @property
    def intact(self) -> bool:
        return self.state is State.TILE


@dataclass(frozen=True, slots=True)
class Style:
    """What a grid's tiles have in common."""

    roundness: float = 0.0
    """From 0 for sharp corners to 1 for a disc."""
    gap: int = 0
    """The least space between two tiles, in pixels."""
    counted: bool = True
    """False when the rows are plain bars, so that the number of columns is only an estimate."""
    see_through: bool = False
    """A picture shows through the empty tiles."""
    unmarked: bool = False
    """An empty slot is bare page."""
    underlined: bool = False
    """An empty tile is only a line or a bracket."""
    frame: Colour | None = None
    """The colour of a border that is no mark. It stays known while painted tiles lose theirs."""
    worded: bool = False
    """The tiles are plain squares, and their letters are those of a word beside them."""
    swatches: tuple[Box, ...] = ()
    """The squares beside a row that show its marks, as offsets from its first tile."""
    printed: bool = False
    """It is a terminal's output, in which nothing moves and nothing lies over anything else."""

    has_strays: bool = False
    """Some letters may be this game's, and yet are in no board, or may be in one wrongly."""

    @property
    def is_text(self) -> bool:
        """Its rows are lines among other lines, so it ends where the last of them does."""
        return self.worded or self.printed


@dataclass(frozen=True)
class Grid:
    """One board."""

    tiles: tuple[tuple[Tile, ...], ...]
    """By row, then by column."""
    style: Style = Style()

    def __iter__(self) -> Iterator[Tile]:
        return (tile for row in self.tiles for tile in row)

    @property
    def rows(self) -> int:
        return len(self.tiles)

    @property
    def cols(self) -> int:
        return len(self.tiles[0])

    @cached_property
    def box(self) -> Box:
        return self.tiles[0][0].box.union(*(row[end].box for row in self.tiles for end in (0, -1)))

    @property
    def extent(self) -> Box:
        """Its box, with the squares that show its marks."""
        origin = self.tiles[0][0].box
        return self.box.union(*(swatch.moved(origin.x, origin.y) for swatch in self.style.swatches))

    @cached_property
    def row_width(self) -> int:
        """That of its narrowest row, since the active one may be enlarged."""
        return min(row[-1].box.right - row[0].box.x for row in self.tiles)

    @property
    def words(self) -> list[str]:
        """Each row's likeliest letters."""
        return ["".join(tile.glyph.letter for tile in row) for row in self.tiles]

    @property
    def is_intact(self) -> bool:
        return all(tile.intact for tile in self)

    @property
    def is_open(self) -> bool:
        """There is room for another letter."""
        return self.tiles[-1][-1].glyph.blank

    @property
    def is_past_game(self) -> bool:
        """It is short and won, as yesterday's board is beside the game."""
        last = self.tiles[-1]
        is_won = all(not tile.glyph.blank and tile.look.resembles(last[0].look) for tile in last)
        return is_won and 1 < self.rows < USUAL_ROWS

    def moved(self, dx: int, dy: int) -> "Grid":
        rows = (tuple(replace(tile, box=tile.box.moved(dx, dy)) for tile in row) for row in self.tiles)
        return Grid(tuple(rows), self.style)
