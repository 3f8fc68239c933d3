"""What the loop sees of its boards at one moment."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Final, TypeAlias

from bot.desktop.geometry import Point, Rect
from vision.slots.model import Colour, Look

UNREADABLE: Final = "?"


@dataclass(frozen=True)
class Cell:
    letters: str
    """What it may show, likeliest first: empty when blank, and more than one letter in a near tie."""
    look: Look
    intact: bool = True
    ink: Colour | None = None
    ink_x: float = 0.0
    """How far the letter's middle is from the tile's left edge, in tile widths."""
    is_certain: bool = True

    def shows(self, letter: str) -> bool:
        return letter in self.letters

    def may_show(self, letter: str) -> bool:
        """A badge that comes with the colour can make a letter hard to read."""
        return self.shows(letter) or not self.is_certain


Row: TypeAlias = tuple[Cell, ...]


@dataclass(frozen=True)
class BoardSight:
    rect: Rect
    rows: tuple[Row, ...]

    @property
    def cols(self) -> int:
        return len(self.rows[0])

    @property
    def row_height(self) -> int:
        return self.rect.height // len(self.rows)

    def tile_spot(self, row: int, column: int) -> Point:
        """Right of the middle, so that a click there leaves a caret after the tile's letter."""
        across, down = (column + 0.65) / self.cols, (row + 0.5) / len(self.rows)
        return Point(
            self.rect.x + round(across * self.rect.width), self.rect.y + round(down * self.rect.height)
        )


@dataclass(frozen=True, eq=False)
class Sight:
    boards: tuple[BoardSight, ...]
    monitor: Rect
    page: Colour
    stand_in: Rect | None = None
    """The text box of a game that has no board until its first guess."""

    @cached_property
    def rect(self) -> Rect:
        return self.stand_in or self.boards[0].rect.union(*(board.rect for board in self.boards))

    @cached_property
    def row_height(self) -> int:
        return self.boards[0].row_height if self.boards else self.rect.height

    @cached_property
    def safe_spot(self) -> Point:
        """A seam between two tiles of the last row, since some games act on a click inside a tile."""
        if not self.boards:
            return self.rect.centre
        rect, cols = self.boards[0].rect, self.boards[0].cols
        return Point(rect.x + rect.width // cols, rect.bottom - self.row_height // 2)

    @cached_property
    def intact_tiles(self) -> int:
        return sum(cell.intact for cell in self._cells())

    @cached_property
    def is_intact(self) -> bool:
        return all(cell.intact for cell in self._cells())

    @property
    def has_last_row(self) -> bool:
        """Whether the last row is in view and at rest."""
        return bool(self.boards) and is_intact(self.boards[0].rows[-1])

    @cached_property
    def letters(self) -> str:
        return "".join(cell.letters[:1] or " " for cell in self._cells())

    @cached_property
    def fills(self) -> list[Colour]:
        """Of the tiles with a letter."""
        return [cell.look.fill for cell in self._cells() if cell.letters]

    @property
    def blank(self) -> Look | None:
        """The look of the last tile, if that is empty."""
        last = self.boards[0].rows[-1][-1] if self.boards else None
        return last.look if last and last.intact and not last.letters else None

    def resembles(self, other: "Sight") -> bool:
        """Whether nothing that matters differs. A caret or a pulsing blank tile does not matter."""
        return self.rect == other.rect and all(
            a.letters[:1] == b.letters[:1]
            and a.intact == b.intact
            and (not a.letters or a.look.resembles(b.look))
            for a, b in zip(self._cells(), other._cells(), strict=False)
        )

    def _cells(self) -> Iterable[Cell]:
        return (cell for board in self.boards for row in board.rows for cell in row)


def text_of(row: Row) -> str:
    """The row's letters up to its last one, with a space for each blank before that."""
    return "".join(cell.letters[:1] or " " for cell in row).rstrip()


def is_written(text: str) -> bool:
    """Whether there is text, with no gap and nothing unread."""
    return bool(text) and " " not in text and UNREADABLE not in text


def word_in(row: Row) -> str:
    """The word of a row that is full, whole and legible; otherwise empty."""
    word = text_of(row)
    return word if len(word) == len(row) and is_written(word) and is_intact(row) else ""


def shows_word(row: Row, word: str) -> bool:
    """Whether this is the row of a known word, which one misread letter should not disprove."""
    pairs = zip(row, word.replace("ı", "i"), strict=True)
    misses = [cell for cell, letter in pairs if letter not in cell.letters.replace("ı", "i")]
    return len(misses) < len(row) - 1 and sum(cell.is_certain for cell in misses) <= 1


def is_intact(row: Row) -> bool:
    return all(cell.intact for cell in row)


def is_covered(row: Row) -> bool:
    # One odd tile is a hover effect or a cursor, not a cover.
    return sum(not cell.intact for cell in row) > 1


def looks_of(row: Row) -> tuple[Look, ...]:
    return tuple(cell.look for cell in row)


def is_uniform(looks: tuple[Look, ...]) -> bool:
    return all(look.resembles(looks[0]) for look in looks)


def is_among(look: Look, others: Iterable[Look]) -> bool:
    return any(map(look.resembles, others))


def are_alike(looks: tuple[Look, ...], others: tuple[Look, ...]) -> bool:
    return all(look.resembles(other) for look, other in zip(looks, others, strict=True))


def keep_a_pattern(pairs: set[tuple[Look, Look]]) -> bool:
    """Whether tiles, each as it was and as it is, are still alike just where they were."""
    return all(was.resembles(other) == now.resembles(same) for was, now in pairs for other, same in pairs)


def brightness(colour: Colour) -> float:
    blue, green, red = colour
    return 0.114 * blue + 0.587 * green + 0.299 * red


def is_red(colour: Colour | None) -> bool:
    """Whether it is a red or pink of the kind that warns, rather than an orange or a purple."""
    if colour is None:
        return False
    blue, green, red = colour
    lead = red - max(blue, green)
    return lead > 25 and abs(green - blue) < lead / 2


def is_warning(looks: Iterable[Look]) -> bool:
    """Whether every tile is red, which is how some games refuse a word."""
    return all(is_red(look.fill) or is_red(look.border) for look in looks)
