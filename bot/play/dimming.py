"""Notices a dialog's backdrop, which leaves every tile in place and only takes the contrast away."""

from collections.abc import Iterator, Sequence

from bot.play.ledger import Ledger
from bot.play.sight import Cell, Sight, brightness
from vision.model import Look

_DIMMED_CONTRAST = 0.8
_NOISE = 6
"""In levels of brightness."""


def is_dimmed(sight: Sight, clear: Sight, tops: Sequence[int], ledger: Ledger) -> bool:
    """Compares scored tiles with the ledger, and the page and the last row with a clear sight."""
    pairs = {(clear.page, sight.page)}
    for old, cell in _comparable(sight, clear, tops, ledger):
        if cell.intact:
            pairs |= {(old.fill, cell.look.fill), (old.border, cell.look.border)}
    levels = [(brightness(old), brightness(new)) for old, new in pairs]
    (darkest, darkest_now), (lightest, lightest_now) = min(levels), max(levels)
    # A change of theme turns the contrast over, which no backdrop does.
    return -_NOISE < lightest_now - darkest_now < _DIMMED_CONTRAST * (lightest - darkest) - _NOISE


def _comparable(
    sight: Sight, clear: Sight, tops: Sequence[int], ledger: Ledger
) -> Iterator[tuple[Look, Cell]]:
    for number in ledger.unsolved_boards:
        rows, top = sight.boards[number].rows, tops[number]
        for scored, row in zip(ledger.boards[number][top:], rows, strict=False):
            yield from zip(scored.looks, row, strict=True)
        # The next two rows may light up as they become active.
        if top + len(rows) > len(ledger.words) + 2:
            pairs = zip(clear.boards[number].rows[-1], rows[-1], strict=True)
            yield from ((old.look, cell) for old, cell in pairs if old.intact)
