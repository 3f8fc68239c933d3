"""The boards of a game that shows only a page of them at a time. A page is known by its rows."""

from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from bot.interpret import ScoredRow
from bot.loop.rows.scored import Rows
from bot.loop.scene.sight import are_alike, is_among, is_uniform, keep_a_pattern
from vision.slots.model import Look

Board: TypeAlias = tuple[ScoredRow, ...]
Leaf: TypeAlias = tuple[Board, ...]


@dataclass(frozen=True)
class Book:
    size: int
    """How many pages it has."""
    whole: Rows
    """Every board, as of the last word that was read on all of them."""
    leaves: tuple[Leaf, ...] = ()
    """The pages seen so far, from left to right."""
    at: int | None = None
    """The page in view; None once the user may have turned it."""
    is_forwards: bool = True
    """Which way to turn next."""

    @classmethod
    def of(cls, rows: Rows, size: int) -> Self:
        return cls(size, Rows(rows.reader, ((),) * (size * len(rows.boards)))).turned_to(rows)

    @property
    def played(self) -> int:
        return max((len(board) for leaf in self.leaves for board in leaf), default=0)

    @property
    def is_read(self) -> bool:
        return self.whole.played == self.played

    @property
    def is_open(self) -> bool:
        """Whether the page in view has a board that will show the next word."""
        return self.at is not None and not all(map(self._is_solved, self.leaves[self.at]))

    def knows(self, rows: Rows) -> bool:
        return self._place_of(rows.boards) is not None

    def turned_to(self, rows: Rows) -> Self:
        """With a page that has just come into view."""
        at = self._place_of(rows.boards)
        if at is not None:
            return self._with(at, tuple(map(_continued, self.leaves[at], rows.boards)), rows)
        # One page too many shows that the colours have changed, so all must be read again.
        leaves = () if len(self.leaves) == self.size else self.leaves
        at = len(leaves) if self.is_forwards else 0
        return replace(self, leaves=(*leaves[:at], rows.boards, *leaves[at:]))._with(at, rows.boards, rows)

    def grown_to(self, rows: Rows) -> Self:
        """With the page in view after a change to its rows."""
        if self.knows(rows):
            return self.turned_to(rows)
        return self if self.at is None else self._with(self.at, rows.boards, rows)

    def _place_of(self, leaf: Leaf) -> int | None:
        places = [n for n, old in enumerate(self.leaves) if all(map(continues, old, leaf))]
        return max(places, key=lambda n: sum(map(len, self.leaves[n])), default=None)

    def _with(self, at: int, leaf: Leaf, rows: Rows) -> Self:
        book = replace(self, leaves=(*self.leaves[:at], leaf, *self.leaves[at + 1 :]), at=at)
        boards = tuple(board for leaf in book.leaves for board in leaf)
        is_complete = len(book.leaves) == self.size and all(
            len(board) == book.played or book._is_solved(board) for board in boards
        )
        return replace(book, whole=Rows(rows.reader, boards)) if is_complete else book

    def _is_solved(self, board: Board) -> bool:
        """It ends in a row of the correct colour, or of one after which a board has taken no more words."""
        if not board or not is_uniform(board[-1].looks):
            return False
        left_behind = (one for leaf in self.leaves for one in leaf if 0 < len(one) < max(map(len, leaf)))
        look = board[-1].looks[0]
        is_final = is_among(look, (one[-1].looks[0] for one in left_behind if is_uniform(one[-1].looks)))
        return is_final or self.whole.reader.is_correct_colour(look)


def continues(old: Board, new: Board) -> bool:
    """A solved board may have faded, but its tiles are still alike where they were."""
    if [row.word for row in old] != [row.word for row in new[: len(old)]]:
        return False
    if all(are_alike(a.looks, b.looks) for a, b in zip(old, new, strict=False)):
        return True
    return len(new) > 1 and is_uniform(new[-1].looks) and keep_a_pattern(_pairs(old, new))


def _continued(old: Board, new: Board) -> Board:
    """The new rows in the colours of the old, in case the board has faded."""
    pairs = _pairs(old, new)

    def as_it_was(look: Look) -> Look:
        return next((was for was, now in pairs if now.resembles(look)), look)

    return (*old, *(ScoredRow(row.word, tuple(map(as_it_was, row.looks))) for row in new[len(old) :]))


def _pairs(old: Board, new: Board) -> set[tuple[Look, Look]]:
    return {pair for a, b in zip(old, new, strict=False) for pair in zip(a.looks, b.looks, strict=True)}
