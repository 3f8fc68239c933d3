"""Lines a sight up with the rows: whether it is the same game, which row is next, and what is in the way."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from bot.loop.rows.dimming import is_dimmed
from bot.loop.rows.scored import Rows
from bot.loop.scene.sight import (
    BoardSight,
    Row,
    Sight,
    are_alike,
    is_covered,
    is_intact,
    keep_a_pattern,
    looks_of,
    shows_word,
    text_of,
    word_in,
)

# A toast hides a row or two that we remember; more than that is a dialog.
_TOAST_ROWS = 2


class Match(Enum):
    SAME = auto()
    OTHER = auto()
    UNKNOWN = auto()
    """Too little of it shows to tell."""


class Cover(Enum):
    CLEAR = auto()
    PARTLY = auto()
    """More is hidden than a toast hides, or the next row is."""
    DIMMED = auto()


@dataclass(frozen=True, eq=False)
class View:
    sight: Sight
    tops: tuple[int, ...]
    """For each board, which row of the game is drawn first."""
    match: Match
    cover: Cover
    active: dict[int, Row]
    """The row that the next word goes in, for each open board that shows one."""
    next_row: Row
    """The fullest of those rows, since a board that was just solved stays blank. Empty if there is none."""

    @cached_property
    def text(self) -> str:
        return text_of(self.next_row)

    @property
    def ends_in_a_bar(self) -> bool:
        """Whether the last letter is one that a caret can pass for."""
        return self.text.endswith(("i", "l"))

    @property
    def is_clear(self) -> bool:
        return self.match is Match.SAME and self.cover is Cover.CLEAR

    @property
    def is_whole(self) -> bool:
        """Whether not even a toast or a banner lies over a tile."""
        return self.is_clear and self.sight.is_intact

    @property
    def hides_next_row(self) -> bool:
        return not self.is_clear or is_covered(self.next_row)

    @property
    def is_emptied(self) -> bool:
        """A board with no letters stands in the place of the game's."""
        return self.match is Match.OTHER and self.sight.is_intact and not self.sight.letters.strip()

    @property
    def is_trusted(self) -> bool:
        """Whether the tiles that are intact are this game's, in their true colours."""
        return self.match is Match.SAME and self.cover is not Cover.DIMMED

    @cached_property
    def shows_true_colours(self) -> bool:
        """Beside a cover, only another whole row can show that no backdrop lies over the next one."""
        rows = (row for board in self.sight.boards for row in board.rows)
        return self.is_clear or any(is_intact(row) and row not in self.active.values() for row in rows)

    def row(self, board: int, number: int) -> Row:
        """A row of the game; empty if it is not drawn."""
        if not self.sight.boards:
            return ()
        rows, index = self.sight.boards[board].rows, number - self.tops[board]
        return rows[index] if 0 <= index < len(rows) else ()


@dataclass(frozen=True)
class Bearings:
    """What the last looks leave to line the next one up by."""

    tops: tuple[int, ...]
    undimmed: Sight
    """The first sight of the boards in their present place."""
    row_limit: int | None = None
    """The game's number of rows, known once it has shown spare ones and so does not grow."""
    is_whole: bool = False
    """Nothing of the boards was cut off below when they were found."""


def view_of(sight: Sight, rows: Rows, bearings: Bearings, open_word: str) -> View:
    """`open_word` waits for its colours, and may be all there is to line a board up by."""
    if not sight.boards:
        return View(sight, bearings.tops, Match.SAME, Cover.CLEAR, {}, ())
    tops, matches = list(bearings.tops), set()
    for number in rows.open_boards:
        tops[number], match = _line_up(sight.boards[number], rows, number, bearings, open_word)
        if number in rows.unsolved_boards:
            matches.add(match)
    places = {n: rows.played - tops[n] for n in rows.open_boards}
    active = {n: sight.boards[n].rows[i] for n, i in places.items() if 0 <= i < len(sight.boards[n].rows)}
    fullest = max(
        (active.get(n, ()) for n in rows.unsolved_boards), key=lambda row: (len(text_of(row)), len(row))
    )
    match = next(match for match in (Match.OTHER, Match.UNKNOWN, Match.SAME) if match in matches)
    cover = Cover.CLEAR
    if is_dimmed(sight, bearings.undimmed, tops, rows):
        cover, match = Cover.DIMMED, Match.UNKNOWN
    elif any(_is_hidden(sight.boards[n], places[n], rows.played, bearings) for n in rows.unsolved_boards):
        cover = Cover.PARTLY
    return View(sight, tuple(tops), match, cover, active, fullest)


def agreements(board: BoardSight, words: tuple[str, ...], top: int) -> list[bool]:
    """For each of these words whose row is whole, whether the row shows it."""
    pairs = zip(board.rows, words[top:], strict=False)
    return [shows_word(row, word) for row, word in pairs if is_intact(row)]


def _line_up(
    board: BoardSight, rows: Rows, number: int, bearings: Bearings, open_word: str
) -> tuple[int, Match]:
    """How far the board has scrolled, and whether it shows this game."""
    top = bearings.tops[number]
    if not any(cell.intact for row in board.rows for cell in row):
        return top, Match.UNKNOWN
    if not all(agreements(board, rows.words, top)):
        fitting = {
            t: found for t in range(rows.played) if (found := agreements(board, rows.words, t)) and all(found)
        }
        if fitting:
            top = max(fitting, key=lambda t: len(fitting[t]))
        elif open_word and shows_word(board.rows[0], open_word) and _fits_below(board, rows.played, bearings):
            top = rows.played
        else:
            return top, Match.UNKNOWN if any(map(is_covered, board.rows)) else Match.OTHER
    return top, Match.OTHER if _is_lookalike(board, rows, number, top, open_word) else Match.SAME


def _fits_below(board: BoardSight, top: int, bearings: Bearings) -> bool:
    """Whether the game has enough rows for these to start at this one."""
    return bearings.row_limit is None or top + sum(map(is_intact, board.rows)) <= bearings.row_limit


def _is_lookalike(board: BoardSight, rows: Rows, number: int, top: int, open_word: str) -> bool:
    """Whether it has rows that we never saw played, and no row in its old colours to vouch for them."""
    if len(rows.boards) > 1 and _has_other_marks(board, rows, number, top):
        return True
    later = [word_in(row) for row in board.rows[max(rows.played - top, 0) :]]
    news = sum(bool(word) and word != open_word for word in later)
    pairs = zip(board.rows, rows.boards[number][top:], strict=False)
    kept = [are_alike(looks_of(row), old.looks) for row, old in pairs if is_intact(row)]
    if rows.played:
        return bool(news) and bool(kept) and not any(kept)
    return sum(map(bool, later)) > 1 and later[0] != open_word


def _has_other_marks(board: BoardSight, rows: Rows, number: int, top: int) -> bool:
    """Another board of the game has the same words. A new theme would leave like tiles alike."""
    pairs = {
        pair
        for row, old in zip(board.rows, rows.boards[number][top:-1], strict=False)
        if is_intact(row)
        for pair in zip(old.looks, looks_of(row), strict=True)
    }
    return not all(old.resembles(new) for old, new in pairs) and not keep_a_pattern(pairs)


def _is_hidden(board: BoardSight, place: int, played: int, bearings: Bearings) -> bool:
    """`place` is the next row's, among those that are drawn."""
    above, below = board.rows[: max(place, 0)], board.rows[place + 1 :]
    if bearings.row_limit is not None:
        below = below[: max(bearings.row_limit - played - 1, 0)]
    if sum(map(is_covered, above)) > _TOAST_ROWS or any(map(is_covered, below)):
        return True
    # Typing makes tiles pop, so only the blank ones can show that this row is covered.
    row = board.rows[place] if 0 <= place < len(board.rows) else ()
    return is_covered(row[len(text_of(row)) :])
