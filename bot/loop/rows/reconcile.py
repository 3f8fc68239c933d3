"""The ledger of a game, and the one function that brings it into line with a Scene."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Self

from bot.interpret import Legend, Reader, ScoredRow, is_grey
from bot.loop import timing
from bot.loop.rows.dimming import is_dimmed
from bot.loop.rows.following import better_sight, keeps_colours
from bot.loop.rows.open_row import Fate, OpenRow, has_moved_on, is_red_row, is_supplanted, judged, watched
from bot.loop.rows.praise import Praise
from bot.loop.rows.scored import Rows
from bot.loop.rows.view import Bearings, View, view_of
from bot.loop.scene.model import Find, Page, Scene
from bot.loop.scene.sight import (
    Row,
    Sight,
    are_alike,
    is_among,
    is_covered,
    is_intact,
    is_uniform,
    is_warning,
    is_written,
    looks_of,
    shows_word,
    text_of,
    word_in,
)
from solver.game.alphabets import unaccented
from solver.game.rules import usual_turns
from vision.slots.model import Look


@dataclass(frozen=True)
class Ledger:
    rows: Rows
    bearings: Bearings
    view: View
    typed: frozenset[Look] = frozenset()
    """The looks that letters were seen to have before they were scored."""
    types_in_red: bool = False
    """The last word was red before it was whole, so red is no refusal."""
    open_row: OpenRow | None = None
    fate: Fate = Fate.UNKNOWN
    """The open row's."""
    is_provisional: bool = False
    """The last row's paint may be only a flash of refusal."""
    compared: Sight | None = None
    """The last sight whose colours were compared with the rows'."""
    read: Sight | None = None
    """The last sight that the reader has been asked about."""
    title: str = ""
    entered: tuple[str, ...] = ()
    """The words that the bot has entered and not seen scored. A slow game may yet take any of them."""
    intended: str = ""
    """The word that the bot is typing. A row may send itself, and be hard to read in its new paint."""
    praise: Praise = field(default_factory=Praise)

    @classmethod
    def of(cls, find: Find, reader: Reader, *, is_pointed_out: bool = False) -> "Ledger":
        rows = Rows(
            reader, tuple(board.scored for board in find.reading.boards) or ((),), blank=find.sight.blank
        )
        bearings = Bearings(
            (0,) * len(rows.boards), find.sight, is_whole=find.is_clear_below or is_pointed_out
        )
        view = view_of(find.sight, rows, bearings, "")
        return _opening(
            cls(rows, _noting_limit(bearings, view, rows), view, read=find.sight, title=find.title)
        )

    @property
    def open_word(self) -> str:
        return self.open_row.word if self.open_row else ""

    @property
    def row_limit(self) -> int:
        return self.bearings.row_limit or usual_turns(len(self.rows.boards))

    @property
    def turns_left(self) -> int:
        left = self.row_limit - self.rows.played
        # A grid that grows past the usual limit may go on for ever.
        return left if left > 0 else usual_turns()

    @property
    def next_level(self) -> int:
        """About how far down the screen the next row's middle is."""
        sight = self.view.sight
        count = len(sight.boards[0].rows) if sight.boards else 1
        return sight.rect.y + round(sight.rect.height * (self.rows.played - self.view.tops[0] + 0.5) / count)

    @property
    def is_unpainted(self) -> bool:
        """Whether every scored tile looks as it was typed: all are absent, or their marks are not seen."""
        return bool(self.rows.looks) and all(is_among(look, self.typed) for look in self.rows.looks)

    def entering(self, word: str, *, is_posted: bool) -> Self:
        """The bot sends the Enter for this word now."""
        typed = self.typed | frozenset(looks_of(self.view.next_row))
        if is_posted and not typed:
            typed = frozenset({Look(self.view.sight.page, self.view.sight.page, hollow=True)})
        draft = OpenRow(word, self.view, self.typed)
        row = replace(draft, typed=typed, is_entered=True, is_posted=is_posted)
        # A fill that came only with the last letter may be the score of a row that has sent itself.
        if self.typed and all(map(draft.is_filled_anew, typed - self.typed)):
            typed = self.typed | {look for look in typed if look.hollow}
        return replace(self, typed=typed, open_row=row, fate=Fate.UNKNOWN, entered=(*self.entered, word))

    def submitted(self, word: str) -> Self:
        """The row has sent itself, and may have some of its paint already."""
        row = self.open_row if self.open_word == word else None
        row = replace(row or OpenRow(word, self.view, self.typed), is_entered=True)
        return replace(self, open_row=row, entered=(*self.entered, word))

    def without_draft(self, earlier: "Ledger") -> "Ledger":
        """A grey row that the bot had filled and not entered is only typed, whatever a fresh look says."""
        rows = self.rows
        if earlier.entered or not earlier.view.text or rows.played != earlier.rows.played + 1:
            return self
        is_draft = rows.words[-1] in f"{earlier.intended} {earlier.view.text}" and all(
            is_grey(look) for board in rows.boards for row in board[rows.played - 1 :] for look in row.looks
        )
        return _opening(_seeing(self, self.view.sight, rows.without_last())) if is_draft else self

    def heeding(self, legend: Legend | None, *, has_given: bool) -> Self:
        """With what is known of the colours from elsewhere than the rows."""
        if (legend, has_given) == (self.rows.legend, self.rows.has_given):
            return self
        return replace(self, rows=replace(self.rows, legend=legend, has_given=has_given))

    def without_open_row(self) -> Self:
        return replace(self, open_row=None, fate=Fate.UNKNOWN)

    def row_to_read(self) -> int | None:
        """The drawn row from which the reader should look, if a row is full that we did not see entered."""
        row, view = self.open_row, self.view
        if row is None or row.is_entered or view.sight is self.read or not view.is_trusted:
            return None
        if is_supplanted(row, view, self.rows) or all(
            is_among(look, self.typed) for look in looks_of(view.next_row)
        ):
            return None
        # Toasts and scrolling hide the first rows, which we have already.
        drawn = view.sight.boards[self.rows.unsolved_boards[0]].rows[: self.rows.played - max(view.tops)]
        return max((n + 1 for n, old in enumerate(drawn) if not is_intact(old)), default=0)


def reconcile(ledger: Ledger, scene: Scene) -> Ledger:
    """What the game's ledger is after this scene. Only what is in plain view can add to it."""
    assert scene.sight is not None
    is_new_frame = scene.sight is not ledger.view.sight
    if is_new_frame:
        ledger = _seeing(ledger, scene.sight)
    # A row that sends itself can move the board before it has been seen whole.
    for word in dict.fromkeys((ledger.open_word, ledger.open_word or ledger.intended)):
        if found := better_sight(scene.rivals or (), ledger.view, ledger.rows, word):
            return _following(ledger, *found)
    if ledger.view.is_trusted:
        ledger = _taking_reading(_noting_letters(_following_colours(ledger, scene), scene), scene)
    return _judging(_noting_praise(_opening(ledger), scene), scene, is_new_frame=is_new_frame)


def _noting_praise(ledger: Ledger, scene: Scene) -> Ledger:
    if scene.pages is None:
        return ledger
    pages = [page for page in scene.pages if page.is_tab_of(ledger.title, ledger.view.sight)]
    entered = ledger.rows.played + (ledger.open_row is not None)
    word = ledger.open_word if ledger.open_row else "".join(ledger.rows.words[-1:])
    praise = ledger.praise.after(pages, entered, word, can_lose=entered >= ledger.row_limit)
    return replace(ledger, praise=praise)


def _following(ledger: Ledger, sight: Sight, tops: tuple[int, ...]) -> Ledger:
    """The page has another colour in the new place, but a backdrop must not come to pass for that."""
    old, rows = ledger.bearings.undimmed, ledger.rows
    is_true = rows.played and all(
        keeps_colours(sight.boards[n], rows, n, tops[n]) for n in rows.unsolved_boards
    )
    # A thin border measures differently in each fit, so the old fit is asked while it still holds.
    is_true = is_true or (ledger.view.is_trusted and ledger.view.sight.has_last_row)
    undimmed = old if old.boards and not is_true and is_dimmed(sight, old, tops, rows) else sight
    return _seeing(replace(ledger, bearings=replace(ledger.bearings, tops=tops, undimmed=undimmed)), sight)


def _seeing(ledger: Ledger, sight: Sight, rows: Rows | None = None) -> Ledger:
    rows = rows or ledger.rows
    view = view_of(sight, rows, ledger.bearings, ledger.open_word or ledger.intended)
    bearings = ledger.bearings
    if view.is_trusted and view.tops != bearings.tops:
        bearings = replace(bearings, tops=view.tops)
    return replace(ledger, rows=rows, view=view, bearings=_noting_limit(bearings, view, rows))


def _noting_limit(bearings: Bearings, view: View, rows: Rows) -> Bearings:
    if not view.is_clear or not view.sight.boards:
        return bearings
    number = rows.unsolved_boards[0]
    drawn = view.sight.boards[number].rows
    count = view.tops[number] + max((n + 1 for n, row in enumerate(drawn) if not is_covered(row)), default=0)
    # Below each row that has letters, a grid that grows may have added its next one already.
    used = next((n for n in range(rows.played, count) if not text_of(view.row(number, n))), count)
    return replace(bearings, row_limit=count) if count > max(used + 1, bearings.row_limit or 0) else bearings


def _following_colours(ledger: Ledger, scene: Scene) -> Ledger:
    """Follow rows whose colours have changed, after a slow fade or a change of theme."""
    view, rows = ledger.view, ledger.rows
    if view.sight is ledger.compared or not view.is_clear or not scene.calm.is_painted(timing.NEW_COLOURS):
        return ledger
    ledger = replace(ledger, compared=view.sight)
    changed = {
        (board, number): looks_of(row)
        for board in rows.unsolved_boards
        for number, old in enumerate(rows.boards[board])
        if (row := view.row(board, number))
        and not are_alike(looks_of(row), old.looks)
        and is_intact(row)
        and shows_word(row, old.word)
    }
    if not changed:
        return ledger
    last = changed.get((rows.unsolved_boards[0], rows.played - 1), ())
    if ledger.is_provisional and last and all(is_among(look, ledger.typed) for look in last):
        ledger = _seeing(replace(ledger, is_provisional=False), view.sight, rows.without_last())
        return replace(ledger, open_row=OpenRow(rows.words[-1], ledger.view, ledger.typed, saw_refusal=True))
    return _seeing(ledger, view.sight, rows.repainted(changed))


def _noting_letters(ledger: Ledger, scene: Scene) -> Ledger:
    """A row that is partly full shows how typed letters look, and that the game goes on."""
    view, rows = ledger.view, ledger.rows
    if ledger.is_provisional and scene.calm.steady >= timing.AFTERMATH:
        ledger = replace(ledger, is_provisional=False)
    # A single letter may be one that the game gives.
    if not view.is_clear or not 1 < len(view.text) < len(view.next_row) or not is_written(view.text):
        return ledger
    # A row whose last tile is edge-on in its reveal looks partly full too.
    row = ledger.open_row
    if not is_intact(view.next_row) or (row and (row.glimpses or ledger.fate is not Fate.EDITED)):
        return ledger
    look, is_red = view.next_row[0].look, is_red_row(view.next_row[: len(view.text)])
    if is_red != ledger.types_in_red:
        ledger = replace(ledger, types_in_red=is_red)
    if not is_among(look, ledger.typed) and not is_warning([look]):
        ledger = replace(ledger, typed=ledger.typed | {look})
    return ledger if rows.goes_on else going_on(ledger)


def going_on(ledger: Ledger) -> Ledger:
    """The game has taken a letter in its next row."""
    if ledger.rows.goes_on or not ledger.rows.played:
        return ledger
    return replace(ledger, rows=ledger.rows.going_on(), is_provisional=False)


def _taking_reading(ledger: Ledger, scene: Scene) -> Ledger:
    """Take in the next row if the reader finds it scored: someone else played it, or it came very late."""
    view, rows = ledger.view, ledger.rows
    if scene.reading is None or not scene.calm.is_settled(timing.UNWATCHED_ROW):
        return ledger
    first, reading = scene.reading
    places = {n: rows.played - view.tops[n] - first for n in rows.open_boards}
    scored = {
        n: reading.boards[n].scored[i]
        for n, i in places.items()
        if reading.at_rest and 0 <= i < len(reading.boards[n].scored)
    }
    if not scored or _is_outline_only(scored, rows) or all(_is_own_draft(r, ledger) for r in scored.values()):
        return replace(ledger, read=view.sight)
    if any(is_warning(row.looks) for row in scored.values()) and scene.calm.steady < timing.AFTERMATH:
        return ledger
    return _adding(ledger, scored, is_provisional=False)


def _is_own_draft(row: ScoredRow, ledger: Ledger) -> bool:
    """Whether it is the word that the bot has just typed, with no hue but that of a focus ring.

    Only how that row has changed, or a test letter, can show it to be scored.
    """
    hued = [look for look in row.looks if not is_grey(look)]
    is_ring = len(hued) == 1 and is_grey(Look(hued[0].fill, hued[0].fill, hued[0].hollow))
    return row.word == ledger.intended and (not hued or is_ring)


def _is_outline_only(scored: dict[int, ScoredRow], rows: Rows) -> bool:
    """Once absence has its grey, a new grey outline can only be how typed letters look."""
    looks = (look for row in scored.values() for look in row.looks)
    is_new_outline = all(look.hollow and is_grey(look) and not rows.has_seen(look) for look in looks)
    return is_new_outline and any(map(is_grey, rows.looks))


def _opening(ledger: Ledger) -> Ledger:
    """Start to watch a full row that holds another word than the one that we were watching."""
    view, row = ledger.view, ledger.open_row
    word = (word_in(view.next_row) or _as_intended(view.next_row, ledger.intended)) if view.is_trusted else ""
    if not word or word == ledger.open_word:
        return ledger
    # An earlier word may have come back, unless only an accent tells it from this one.
    is_earlier = word in ledger.entered and unaccented(word) != unaccented(ledger.open_word)
    is_same = row and row.is_entered and shows_word(view.next_row, row.word)
    if row and not is_earlier and (is_same or is_supplanted(row, view, ledger.rows)):
        return ledger
    # A board that has slid down by a row shows an old word there, and no longer in its own place.
    board, played = ledger.rows.unsolved_boards[0], ledger.rows.words
    if word in played and word_in(view.row(board, played.index(word))) != word:
        return ledger
    return replace(ledger, open_row=OpenRow(word, view, ledger.typed), fate=Fate.UNKNOWN)


def _as_intended(row: Row, word: str) -> str:
    if not row or len(row) != len(word) or not is_intact(row):
        return ""
    is_alike = all(cell.letters and cell.may_show(letter) for cell, letter in zip(row, word, strict=True))
    return word if is_alike and row[-1].shows(word[-1]) and shows_word(row, word) else ""


def _judging(ledger: Ledger, scene: Scene, *, is_new_frame: bool) -> Ledger:
    row, rows = ledger.open_row, ledger.rows
    if row is None:
        return ledger
    if is_new_frame or scene.calm.still < timing.ONE_NEW_COLOUR:
        row = watched(row, ledger.view, rows, is_red_usual=ledger.types_in_red)
    row = (
        _with_other_signs(row, ledger, scene)
        if ledger.view.hides_next_row
        else _with_test_letter(row, ledger)
    )
    fate, scored = judged(row, ledger.view, scene.calm, rows)
    if fate is not Fate.SCORED:
        is_same = row is ledger.open_row and fate is ledger.fate
        return ledger if is_same else replace(ledger, open_row=row, fate=fate)
    return _adding(ledger, scored, is_provisional=_may_be_a_flash(row, scored, rows))


def _may_be_a_flash(row: OpenRow, scored: dict[int, ScoredRow], rows: Rows) -> bool:
    """A refusal paints a row in one colour, or its borders round a tile that has a focus ring."""
    looks = tuple(look for one in scored.values() for look in one.looks)
    is_sudden = not (row.was_gradual or rows.has_seen(looks[0]) or is_grey(looks[0]))
    is_outline = all(look.hollow or not row.is_filled_anew(look) for look in looks) and not all(
        map(rows.has_seen, looks)
    )
    return (is_outline or (is_uniform(looks) and (is_sudden or row.saw_refusal))) and not row.is_posted


def _with_test_letter(row: OpenRow, ledger: Ledger) -> OpenRow:
    """The letter that asks a full row where the keys go is soon erased, so one look at it has to do."""
    view, played = ledger.view, ledger.rows.played
    below = text_of(view.row(ledger.rows.unsolved_boards[0], played + 1))
    is_passed = not row.is_entered and below == ledger.intended[-1:] and has_moved_on(row, view, played)
    return replace(row, was_passed=True) if is_passed else row


def _with_other_signs(row: OpenRow, ledger: Ledger, scene: Scene) -> OpenRow:
    """The page and its keys may tell of a row that is hidden."""
    if any(_hails(page, row.word, ledger) for page in scene.pages or ()):
        row = replace(row, was_hailed=True)
    return replace(row, keys=scene.keys.fills) if scene.keys else row


def _hails(page: Page, word: str, ledger: Ledger) -> bool:
    """An advert can congratulate, and offer another game, but it does not know the word."""
    is_new = ledger.praise.first_seen == ledger.rows.played + 1
    return is_new and page.is_tab_of(ledger.title, ledger.view.sight) and word in page.praise


def _adding(ledger: Ledger, scored: dict[int, ScoredRow], *, is_provisional: bool) -> Ledger:
    word = next(iter(scored.values())).word
    entered = tuple((Counter(ledger.entered) - Counter([word])).elements())
    ledger = replace(ledger.without_open_row(), is_provisional=is_provisional, read=None, entered=entered)
    return _seeing(ledger, ledger.view.sight, ledger.rows.with_row(scored))
