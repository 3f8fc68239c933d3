"""Notices a dialog's backdrop, which leaves every tile in place and only takes the contrast away."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from bot.loop.rows.scored import Rows
from bot.loop.scene.sight import Cell, Sight, brightness, is_covered
from vision.slots.model import Colour, Look, difference

_DIMMED_CONTRAST, _THIN_CONTRAST = 0.8, 0.9
# In levels of brightness.
_NOISE = 6
_VEIL = 20
# To see through a backdrop: how far apart the known colours must lie, how much contrast it must leave,
# and how far an unveiled colour may be from a known one and still be it.
_LEAST_SPREAD = 50
_LEAST_CONTRAST = 0.15
_UNVEILING_ERROR = 16

Levels = set[tuple[float, float]]
"""The brightness of some colours, each as it was and as it is."""


def is_dimmed(sight: Sight, clear: Sight, tops: Sequence[int], rows: Rows) -> bool:
    """Compares scored tiles with the rows, and the page and the last row with a clear sight."""
    page = {(brightness(clear.page), brightness(sight.page))}
    boards = [
        (list(_last_row(sight, clear, tops, rows, n)), list(_scored_rows(sight, tops, rows, n)))
        for n in rows.unsolved_boards
    ]
    blanks = _levels(pair for last, _ in boards for pair in last)
    scored = [pair for _, pairs in boards for pair in pairs]
    # A board may fade by itself as it is solved, where a backdrop spares none.
    is_spared = any(_keep_their_fills(last + pairs) for last, pairs in boards)
    if is_spared or (blanks and _shift(blanks | page) <= _NOISE / 2):
        return False
    # A dialog wider than the board passes for the page, so the tiles that it leaves must tell.
    if _shift(blanks) > _VEIL and _has_a_covered_row(sight):
        return True
    levels = page | blanks | _levels(scored)
    if levels == page:
        # A grid that grows has no tile to compare with until its first row is scored.
        return _shift(page) > _VEIL
    return _have_all_paled(page, scored) or _have_lost(levels, _DIMMED_CONTRAST, _NOISE)


def _has_a_covered_row(sight: Sight) -> bool:
    return any(is_covered(row) for board in sight.boards for row in board.rows)


def _have_all_paled(page: Levels, scored: Sequence[tuple[Look, Cell]]) -> bool:
    """A fill is measured exactly, so a thin backdrop shows once it has moved them all."""
    fills = page | {(brightness(old.fill), brightness(cell.look.fill)) for old, cell in scored if cell.intact}
    have_moved = all(abs(now - before) > _NOISE / 2 for before, now in fills)
    return have_moved and _have_lost(fills, _THIN_CONTRAST, 0)


def _have_lost(levels: Levels, contrast: float, error: float) -> bool:
    (darkest, darkest_now), (lightest, lightest_now) = min(levels), max(levels)
    # A change of theme turns the contrast over, which no backdrop does.
    return (
        darkest < lightest and -_NOISE < lightest_now - darkest_now < contrast * (lightest - darkest) - error
    )


def are_veiled(sides: Sequence[Colour], clear: Sight) -> bool:
    """Whether the page has changed on both sides of a cover, as it does under a backdrop."""
    return min((abs(brightness(side) - brightness(clear.page)) for side in sides), default=0) > _NOISE


def unveiling(cells: Iterable[tuple[Cell, Cell]], known: Sequence[Look]) -> Callable[[Look], Look] | None:
    """How to undo a backdrop, from cells as they were and as they are; None unless one blend explains all."""
    pairs = {
        (old.look.fill, new.look.fill)
        for old, new in cells
        if old.intact and new.intact and old.letters[:1] == new.letters[:1]
    }
    if len(pairs) < 2:
        return None
    true, veiled = np.array(list(pairs), float).transpose(1, 0, 2)
    spread = true - true.mean(axis=0)
    if np.ptp(true, axis=0).max() < _LEAST_SPREAD:
        return None
    contrast = (spread * veiled).sum() / (spread**2).sum()
    offset = (veiled - contrast * true).mean(axis=0)
    if contrast < _LEAST_CONTRAST or np.abs(contrast * true + offset - veiled).max() > _NOISE / 2:
        return None

    def restored(colour: Colour) -> Colour:
        blue, green, red = ((colour - offset) / contrast).round().clip(0, 255).astype(int).tolist()
        return blue, green, red

    def unveil(look: Look) -> Look:
        fill, border = restored(look.fill), restored(look.border)
        nearest = min(known, key=lambda old: 3 * difference(old.fill, fill) + difference(old.border, border))
        return (
            nearest if difference(nearest.fill, fill) <= _UNVEILING_ERROR else Look(fill, border, look.hollow)
        )

    return unveil


def _keep_their_fills(tiles: Iterable[tuple[Look, Cell]]) -> bool:
    """No backdrop leaves both a light and a dark fill as they were, whatever a faint border reads as."""
    fills = {(brightness(old.fill), brightness(cell.look.fill)) for old, cell in tiles if cell.intact}
    spread = max(fills)[0] - min(fills)[0] if fills else 0
    return spread * (1 - _DIMMED_CONTRAST) >= _NOISE and _shift(fills) <= _NOISE / 2


def _levels(tiles: Iterable[tuple[Look, Cell]]) -> Levels:
    return {
        (brightness(before), brightness(now))
        for old, cell in tiles
        if cell.intact
        for before, now in ((old.fill, cell.look.fill), (old.border, cell.look.border))
        # A tile with no border gets a false one while the page's colour is in doubt.
        if old.border != old.fill or now == cell.look.fill
    }


def _shift(levels: Levels) -> float:
    return max((abs(now - before) for before, now in levels), default=0)


def _scored_rows(sight: Sight, tops: Sequence[int], rows: Rows, board: int) -> Iterator[tuple[Look, Cell]]:
    for scored, row in zip(rows.boards[board][tops[board] :], sight.boards[board].rows, strict=False):
        yield from zip(scored.looks, row, strict=True)


def _last_row(
    sight: Sight, clear: Sight, tops: Sequence[int], rows: Rows, board: int
) -> Iterator[tuple[Look, Cell]]:
    drawn = sight.boards[board].rows
    # The next two rows may light up as they become active.
    if tops[board] + len(drawn) > rows.played + 2:
        pairs = zip(clear.boards[board].rows[-1], drawn[-1], strict=True)
        yield from ((old.look, cell) for old, cell in pairs if old.intact)
