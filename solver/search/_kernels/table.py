"""The feedback of every guess against every answer."""

from solver.game.rules import MARKS
from solver.search._kernels.dialect import kernel
from solver.search._kernels.lanes import add, spread, store
from solver.search._layout import LANES, PLACES_A_BYTE, Bytes, Ints, Longs, Search

_BASE = len(MARKS)


@kernel
def row_of(search: Search, answer: int) -> Bytes:
    return search.table[answer * search.planes * search.blocks * LANES :]


@kernel
def pattern_of(search: Search, answer: int, guess: int) -> int:
    row = row_of(search, answer)
    return row[guess] if search.planes == 1 else row[guess] | row[search.blocks * LANES + guess] << 8


@kernel
def _greens(search: Search, place: int) -> Longs:
    return search.marks[place * search.blocks :]


@kernel
def _coloured(search: Search, place: int) -> Longs:
    return search.marks[(search.length + place) * search.blocks :]


@kernel
def _mark_greens(search: Search, place: int, fact: int) -> None:
    holds, greens, coloured = (
        search.boards[fact * search.blocks :],
        _greens(search, place),
        _coloured(search, place),
    )
    for block in range(search.blocks):
        greens[block] = coloured[block] = holds[block]


@kernel
def _mark_yellows(search: Search, source: int, fact: int) -> None:
    """Unless a green took the answer's letter at `source`, give it to each guess's first grey copy."""
    spare, greens = search.spare, _greens(search, source)
    for block in range(search.blocks):
        spare[block] = ~greens[block]
    for place in range(search.length):
        holds, coloured = search.boards[(fact - source + place) * search.blocks :], _coloured(search, place)
        for block in range(search.blocks):
            taken = spare[block] & holds[block] & ~coloured[block]
            coloured[block] |= taken
            spare[block] ^= taken


@kernel
def _pack(search: Search, first_place: int, target: Bytes) -> None:
    """Write the marks of a few places as one byte for each guess."""
    for block in range(search.blocks):
        codes, digit = spread(0, 0), 1
        for place in range(first_place, min(first_place + PLACES_A_BYTE, search.length)):
            codes = add(codes, spread(_coloured(search, place)[block], digit))
            codes = add(codes, spread(_greens(search, place)[block], digit))
            digit *= _BASE
        store(target[block * LANES :], codes)


@kernel
def fill_rows(search: Search, first: int, count: int) -> None:
    """Score every guess against `count` answers."""
    for answer in range(first, first + count):
        facts = search.facts[answer * 2 * search.length :]
        for place in range(search.length):
            _mark_greens(search, place, facts[place])
        for place in range(search.length):
            _mark_yellows(search, place, facts[place])
        for plane in range(search.planes):
            _pack(search, plane * PLACES_A_BYTE, row_of(search, answer)[plane * search.blocks * LANES :])


@kernel
def _refine(search: Search, labels: Ints, column: int) -> None:
    """Give answers equal labels only if they had them, and agree in a column of the table too."""
    found = 0
    for answer in range(search.answers):
        key = labels[answer] << 8 | row_of(search, answer)[column]
        if search.counts[key] == 0:
            search.distinct[found] = key
            found += 1
            search.counts[key] = found
        labels[answer] = search.counts[key] - 1
    for index in range(found):
        search.counts[search.distinct[index]] = 0


@kernel
def renumber(search: Search, first: int, count: int) -> None:
    """Fit patterns of more than two bytes into two, by numbering those that each guess really gets."""
    labels, plane_size = search.patterns, search.blocks * LANES
    for guess in range(first, first + count):
        for answer in range(search.answers):
            labels[answer] = row_of(search, answer)[guess]
        for plane in range(1, search.planes):
            _refine(search, labels, plane * plane_size + guess)
        for answer in range(search.answers):
            row_of(search, answer)[guess] = labels[answer]
            row_of(search, answer)[plane_size + guess] = labels[answer] >> 8
