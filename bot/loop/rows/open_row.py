"""The one judge of a full row that has no place among the scored ones yet: typed, scored or refused."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from bot.interpret import ScoredRow, is_grey
from bot.loop import timing
from bot.loop.rows.dimming import unveiling
from bot.loop.rows.scored import Rows
from bot.loop.rows.view import Cover, View
from bot.loop.scene.model import Calm
from bot.loop.scene.sight import (
    Row,
    is_among,
    is_intact,
    is_red,
    is_uniform,
    is_warning,
    is_written,
    looks_of,
    shows_word,
    text_of,
    word_in,
)
from vision.slots.model import Colour, Look, difference

# In levels of a channel.
_SAME_FILL = 20
_SAME_PAGE = 4
# In tile widths.
_SHAKE = 0.03


class Fate(Enum):
    UNKNOWN = auto()
    """It is hidden, or still changing."""
    SCORED = auto()
    AS_TYPED = auto()
    """Refused, unanswered, or scored in colours that say nothing. Only a key can tell which."""
    EDITED = auto()
    CLEARED = auto()


@dataclass(frozen=True)
class OpenRow:
    word: str
    before: View
    """The view in which the word was first whole, or was entered."""
    typed: frozenset[Look]
    """How its tiles look while they are not scored. Empty if no letter was ever seen so."""
    is_entered: bool = False
    """The bot sent the Enter."""
    is_posted: bool = False
    """It went through a text box, so its letters reach the grid only if it is accepted."""
    glimpses: Mapping[tuple[int, int, Look], int] = field(default_factory=dict)
    """In how many frames a tile, by board and column, was seen in a new look."""
    was_gradual: bool = False
    was_hidden: bool = False
    saw_refusal: bool = False
    was_unveiled: bool = False
    """Some glimpses were taken through a backdrop."""
    keys: Mapping[str, Colour] | None = None
    """The fills of the game's keys, once the row has gone from view."""
    was_passed: bool = False
    """A letter showed in the row below, though it may have been erased since."""
    was_hailed: bool = False
    """What hides the row congratulates the player, and names this word."""

    @property
    def revealed(self) -> int:
        """In how many columns a new look has been seen."""
        return len({place for _, place, _ in self.glimpses})

    def has_stirred(self, *, has_given: bool) -> bool:
        """Whether the game has begun to answer. A given first letter has its paint all along."""
        return self.revealed > 1 if has_given else self.was_gradual or self.revealed > 0

    def rows_in(self, view: View) -> dict[int, Row]:
        """The rows that took the word. A board that had just been solved did not."""
        views = (self.before, view)
        took = {n for one in views for n, row in one.active.items() if shows_word(row, self.word)}
        return {number: view.active.get(number, ()) for number in sorted(took)}

    def is_missing_from(self, view: View) -> bool:
        """Some games draw no row for the word that wins."""
        return self.is_posted and view.is_clear and not self.rows_in(view)

    def changed(self, row: Row) -> list[int]:
        cells = enumerate(zip(row, self.word, strict=False))
        return [
            i
            for i, (cell, c) in cells
            if cell.intact and cell.may_show(c) and not is_among(cell.look, self.typed)
        ]

    def is_mark(self, look: Look, rows: Rows) -> bool:
        """A tile that has only slid out of place shows the page, or a new border around its old fill."""
        return (self.is_filled_anew(look) and not look.hollow) or rows.has_seen(look)

    def is_filled_anew(self, look: Look) -> bool:
        return all(difference(look.fill, typed.fill) > _SAME_FILL for typed in self.typed)

    def is_mid_reveal(self, row: Row) -> bool:
        """Whether paint has yet to reach its last tile, though Enter may have changed that one's border."""
        return not self.is_filled_anew(row[-1].look) and any(self.is_filled_anew(cell.look) for cell in row)

    def glimpsed(self, rows: Rows) -> dict[int, dict[int, Look]]:
        """By board and column, each scored tile's most lasting look, since others are part of a fade."""
        found: dict[int, dict[int, Look]] = {}
        ranked = sorted(self.glimpses.items(), key=lambda item: (rows.has_seen(item[0][2]), item[1]))
        for (board, place, look), frames in ranked:
            if self.is_mark(look, rows) and (frames > 1 or rows.has_seen(look)):
                found.setdefault(board, {})[place] = look
        return found


def watched(row: OpenRow, view: View, rows: Rows, *, is_red_usual: bool) -> OpenRow:
    """The row with what this frame adds to the evidence."""
    if not view.is_trusted:
        row = row if row.was_hidden else replace(row, was_hidden=True)
        return _through_veil(row, view, rows) if view.cover is Cover.DIMMED and row.typed else row
    if not row.typed or _is_veiled(row, view):
        return row
    glimpses, was_gradual = dict(row.glimpses), row.was_gradual
    for number, cells in row.rows_in(view).items():
        changed = [i for i in row.changed(cells) if view.shows_true_colours or rows.has_seen(cells[i].look)]
        was_gradual |= 0 < len(changed) < len(cells) - 1
        for place in changed:
            if cells[place].shows(row.word[place]) or shows_word(cells, row.word):
                key = number, place, cells[place].look
                glimpses[key] = glimpses.get(key, 0) + 1
    saw_refusal = row.saw_refusal or _is_refusing(row, view, is_red_usual=is_red_usual)
    return replace(row, glimpses=glimpses, was_gradual=was_gradual, saw_refusal=saw_refusal)


def judged(row: OpenRow, view: View, calm: Calm, rows: Rows) -> tuple[Fate, dict[int, ScoredRow]]:
    """Its fate, and by board the rows to add if that is SCORED."""
    cells = row.rows_in(view)
    if not cells:
        return Fate.UNKNOWN, {}
    is_empty = not any(map(text_of, cells.values()))
    if not _is_in_view(row, cells, view, rows) or (is_empty and _was_being_scored(row, rows)):
        return _from_glimpses(row, list(cells), calm, rows)
    if is_empty:
        return Fate.CLEARED if calm.is_settled(timing.CLEARED_ROW) else Fate.UNKNOWN, {}
    if _has_a_gap(row, view, rows):
        return Fate.EDITED, {}
    if not all(_is_full_of(one, row.word) for one in cells.values()):
        return Fate.UNKNOWN if _is_only_illegible(row, cells) else Fate.EDITED, {}
    scored = {number: ScoredRow(row.word, looks_of(one)) for number, one in cells.items()}
    if (row.was_passed or has_moved_on(row, view, rows.played)) and calm.is_settled(timing.ONE_NEW_COLOUR):
        return Fate.SCORED, scored
    return _by_colours(row, cells, view, calm, rows), scored


def _is_full_of(cells: Row, word: str) -> bool:
    return shows_word(cells, word) and len(text_of(cells)) == len(cells)


def _is_in_view(row: OpenRow, cells: dict[int, Row], view: View, rows: Rows) -> bool:
    if not view.is_trusted or not all(_is_whole(row, number, one) for number, one in cells.items()):
        return False
    if is_supplanted(row, view, rows):
        return False
    known = (*row.typed, *rows.looks)
    return view.shows_true_colours or all(
        is_among(cell.look, known) for one in cells.values() for cell in one
    )


def is_supplanted(row: OpenRow, view: View, rows: Rows) -> bool:
    """Whether its place shows another word that was never seen typed, as an advert's tiles may."""
    cells = view.next_row
    if not word_in(cells) or shows_word(cells, row.word):
        return False
    is_painted = any(row.is_mark(look, rows) and not is_grey(look) for look in looks_of(cells))
    is_watched = row.is_entered and not (row.is_posted or row.was_hidden or row.saw_refusal)
    return is_painted and (is_watched or not view.is_clear or _was_being_scored(row, rows))


def _was_being_scored(row: OpenRow, rows: Rows) -> bool:
    """No refusal paints a row as a scored one. So if that row is empty now, a plain cover lies over it."""
    marks = (rows.has_seen(look) and not is_grey(look) for _, _, look in row.glimpses)
    return not row.saw_refusal and any(marks)


def _through_veil(row: OpenRow, view: View, rows: Rows) -> OpenRow:
    """An end dialog that comes with the colours often leaves the row in view, only dimmed."""
    if view.sight.rect != row.before.sight.rect:
        return row
    others = [
        pair
        for board in rows.unsolved_boards
        for number in range(rows.played + len(view.sight.boards[board].rows))
        if number not in (rows.played, rows.played + 1)
        for pair in zip(row.before.row(board, number), view.row(board, number), strict=False)
    ]
    unveil = unveiling(others, (*row.typed, *rows.looks))
    glimpses = dict(row.glimpses)
    for number, cells in row.rows_in(view).items():
        for place, (cell, letter) in enumerate(zip(cells, row.word, strict=False)):
            look = unveil(cell.look) if unveil and cell.intact and cell.shows(letter) else None
            if look and not is_among(look, row.typed):
                glimpses[number, place, look] = glimpses.get((number, place, look), 0) + 1
    return row if glimpses == row.glimpses else replace(row, glimpses=glimpses, was_unveiled=True)


def _by_colours(row: OpenRow, cells: dict[int, Row], view: View, calm: Calm, rows: Rows) -> Fate:
    looks = tuple(cell.look for one in cells.values() for cell in one)
    changed = [one[place].look for one in cells.values() for place in row.changed(one)]
    is_familiar = all(map(rows.has_seen, looks))
    if row.is_posted:
        is_final = len(changed) == len(looks) and (is_familiar or not is_uniform(looks))
        return _once(calm.steady >= (timing.ONE_NEW_COLOUR if is_final else timing.PARTLY_UNCHANGED))
    # Absent letters may look as they were typed, so a familiar grey proves nothing by itself.
    if not row.typed and is_familiar and not all(map(is_grey, looks)):
        return _once(calm.is_painted(timing.NEW_COLOURS))
    if _is_unmarked(row, looks, changed, view, rows):
        return _once(calm.is_settled(timing.REFUSAL), Fate.AS_TYPED)
    if len(changed) < len(looks):
        return _partly_painted(row, changed, calm, rows)
    return _all_painted(row, cells, calm, rows)


def _once(is_due: bool, fate: Fate = Fate.SCORED) -> Fate:
    return fate if is_due else Fate.UNKNOWN


def _is_unmarked(row: OpenRow, looks: tuple[Look, ...], changed: list[Look], view: View, rows: Rows) -> bool:
    if not row.typed or (_is_veiled(row, view) and is_uniform(looks)):
        return True
    # New borders are a flash or a focus ring, in a game that has been seen to fill its tiles.
    fills_tiles = bool(rows.looks) and not any(look.hollow for look in rows.looks)
    # A focus ring is on one tile, and a flash is red or on all.
    are_ringed = sum(not is_grey(look) and not is_warning([look]) for look in changed) > 1
    is_partial = len(changed) < len(looks) and not are_ringed
    return (fills_tiles or is_partial) and not any(row.is_mark(look, rows) for look in changed)


def _partly_painted(row: OpenRow, changed: list[Look], calm: Calm, rows: Rows) -> Fate:
    """A reveal has stalled, or this game leaves absent letters as they were typed."""
    if any(map(rows.has_seen, row.typed)):
        return _once(calm.steady >= timing.PARTLY_UNCHANGED_AGAIN)
    # After a shake, what little has changed is likelier a focus ring.
    is_doubtful = row.saw_refusal or any(map(is_grey, (*rows.looks, *changed)))
    return _once(calm.steady >= timing.PARTLY_UNCHANGED, Fate.AS_TYPED if is_doubtful else Fate.SCORED)


def _all_painted(row: OpenRow, cells: dict[int, Row], calm: Calm, rows: Rows) -> Fate:
    if any(map(row.is_mid_reveal, cells.values())) and calm.steady < timing.PARTLY_UNCHANGED_AGAIN:
        return Fate.UNKNOWN
    looks = tuple(cell.look for one in cells.values() for cell in one)
    if all(map(rows.has_seen, looks)):
        return _once(calm.is_painted(timing.FAMILIAR_COLOURS))
    if not is_uniform(looks) or row.was_gradual:
        # A shake changes how every border measures, so new borders alone must come to rest.
        has_paint = any(map(row.is_filled_anew, looks))
        return _once(
            calm.is_painted(timing.NEW_COLOURS) if has_paint else calm.is_settled(timing.ONE_NEW_COLOUR)
        )
    # A thin border measures differently in each fit, so one new grey outline for all says nothing.
    is_outline = is_grey(looks[0]) and not row.is_filled_anew(looks[0])
    is_doubtful = is_warning(looks) or is_outline or not (row.is_entered or row.is_mark(looks[0], rows))
    return _once(calm.is_settled(timing.ONE_NEW_COLOUR), Fate.AS_TYPED if is_doubtful else Fate.SCORED)


def _from_glimpses(
    row: OpenRow, boards: list[int], calm: Calm, rows: Rows
) -> tuple[Fate, dict[int, ScoredRow]]:
    """A row that is hidden now was still read, if each of its tiles was seen scored."""
    if calm.steady < timing.DIALOG or (row.saw_refusal and not row.was_gradual):
        return Fate.UNKNOWN, {}
    seen, places = row.glimpsed(rows), range(len(row.word))
    if any(len(seen.get(number, ())) < len(places) for number in boards):
        return Fate.UNKNOWN, {}
    scored = {n: ScoredRow(row.word, tuple(seen[n][place] for place in places)) for n in boards}
    looks = [look for one in scored.values() for look in one.looks]
    # A fade that was cut short leaves colours that the game never settled on, and a red row may be refused.
    was_revealed = row.was_gradual or (row.was_unveiled and not is_warning(looks))
    return (Fate.SCORED, scored) if was_revealed or all(map(rows.has_seen, looks)) else (Fate.UNKNOWN, {})


def _is_whole(row: OpenRow, number: int, cells: Row) -> bool:
    """Whether it is at rest, or as it was before Enter, when a faint tile may never pass for intact."""
    if not cells or is_intact(cells):
        return bool(cells)
    pairs = zip(cells, row.before.active.get(number, ()), strict=False)
    return not row.is_posted and all(
        cell.intact or (not old.intact and cell.look.resembles(old.look)) for cell, old in pairs
    )


def _has_a_gap(row: OpenRow, view: View, rows: Rows) -> bool:
    """Whether an unpainted tile has lost its letter. Hints may stand in the place of those after it."""
    pairs = zip(row.before.next_row, view.next_row, strict=False)
    emptied = (new.look for old, new in pairs if old.is_certain and old.letters and not new.letters)
    return any(is_among(look, filter(None, (*row.typed, rows.blank))) for look in emptied)


def _is_only_illegible(row: OpenRow, cells: dict[int, Row]) -> bool:
    """New paint can make letters hard to read, which is no sign that any has gone."""
    pairs = (pair for one in cells.values() for pair in zip(one, row.word, strict=True) if pair[0].letters)
    # Letters are taken off from the end.
    is_full = all(one[-1].letters for one in cells.values())
    return row.is_entered and is_full and all(cell.may_show(letter) for cell, letter in pairs)


def _is_veiled(row: OpenRow, view: View) -> bool:
    """Whether the page itself has changed colour, as it does while a backdrop fades in."""
    is_same_frame = view.sight.rect == row.before.sight.rect
    return is_same_frame and difference(view.sight.page, row.before.sight.page) > _SAME_PAGE


def has_moved_on(row: OpenRow, view: View, played: int) -> bool:
    """Whether a letter has come into the row below, which only an accepted word allows."""
    for number in row.rows_in(view):
        now, then = view.row(number, played + 1), row.before.row(number, played + 1)
        if now and now[0].intact and is_written(now[0].letters) and len(text_of(now)) > len(text_of(then)):
            return True
    return False


def _is_refusing(row: OpenRow, view: View, *, is_red_usual: bool) -> bool:
    """Whether the row shakes or is red."""
    cells, typed = view.next_row, row.before.next_row
    if (
        row.is_posted
        or not cells
        or view.sight.rect != row.before.sight.rect
        or not shows_word(cells, row.word)
    ):
        return False
    shifts = [cell.ink_x - old.ink_x for cell, old in zip(cells, typed, strict=True)]
    is_shaking = min(shifts) > _SHAKE or max(shifts) < -_SHAKE
    others = (one for board in view.sight.boards for one in board.rows if one not in view.active.values())
    # Where other rows are as red, that is only the game's theme.
    return is_shaking or (is_red_row(cells) and not is_red_usual and not any(map(is_red_row, others)))


def is_red_row(row: Row) -> bool:
    return all(is_red(cell.ink) for cell in row) or is_warning(looks_of(row))
