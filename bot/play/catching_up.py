"""Corrects the ledger when the screen shows that it is wrong or behind."""

from collections.abc import Collection

from bot.play.lookout import View
from bot.play.seat import Seat
from bot.play.sight import are_alike, is_intact, is_uniform, looks_of, shows_word, text_of
from vision.model import Look

_SETTLED = 0.01
_REVEALED = 0.3


def catch_up(
    seat: Seat, view: View, typed_looks: tuple[Look, ...] | None, unanswered: Collection[str]
) -> bool:
    """Bring the ledger into line with the view, and say whether that changed it."""
    if view.obstacle is not None or not view.is_settled(_SETTLED):
        return False
    return (
        _retract(seat, view, typed_looks)
        or _repaint(seat, view)
        or _adopt(seat, view, typed_looks)
        or _add_late_row(seat, view, typed_looks, unanswered)
    )


def _changed_looks(seat: Seat, view: View, board: int, number: int) -> tuple[Look, ...] | None:
    row, old = view.row(board, number), seat.ledger.boards[board][number]
    if row and is_intact(row) and shows_word(row, old.word) and not are_alike(looks_of(row), old.looks):
        return looks_of(row)
    return None


def _retract(seat: Seat, view: View, typed_looks: tuple[Look, ...] | None) -> bool:
    """Forget a row of one colour that looks typed again, for the colour was a flash of refusal."""
    board, last = seat.ledger.unsolved_boards[0], len(seat.ledger.words) - 1
    if last < 0 or typed_looks is None or not is_uniform(seat.ledger.boards[board][last].looks):
        return False
    looks = _changed_looks(seat, view, board, last)
    if looks is None or not are_alike(looks, typed_looks):
        return False
    seat.ledger.retract()
    return True


def _repaint(seat: Seat, view: View) -> bool:
    """Follow colours that have changed, after a slow fade or a change of theme."""
    has_changed = False
    for board in seat.ledger.unsolved_boards:
        for number in range(len(seat.ledger.words)):
            if looks := _changed_looks(seat, view, board, number):
                seat.ledger.repaint(board, number, looks)
                has_changed = True
    return has_changed


def _adopt(seat: Seat, view: View, typed_looks: tuple[Look, ...] | None) -> bool:
    """Take in rows that the user played during a pause."""
    row = view.next_row
    if len(text_of(row)) < len(row) or not is_intact(row):
        return False
    if typed_looks is not None and are_alike(looks_of(row), typed_looks):
        return False
    played = len(seat.ledger.words)
    first = max(played - 1, *view.tops)
    reading = seat.boards.read(first - max(view.tops))
    if not reading.at_rest or first + max(len(board.scored) for board in reading.boards) <= played:
        return False
    seat.ledger.adopt(reading, first)
    return True


def _add_late_row(
    seat: Seat, view: View, typed_looks: tuple[Look, ...] | None, unanswered: Collection[str]
) -> bool:
    """Take in a word that passed for rejected until a very slow server scored it, toast or no toast."""
    rows, word = view.full_rows, text_of(view.next_row)
    if not rows or word not in unanswered or typed_looks is None or not view.is_settled(_REVEALED):
        return False
    if are_alike(looks_of(view.next_row), typed_looks):
        return False
    seat.ledger.add(rows)
    return True
