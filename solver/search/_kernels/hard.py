"""Hard mode: a guess must have every fact that an earlier guess shared with the answer."""

from solver.search._kernels.dialect import kernel
from solver.search._layout import LANES, Group, Ints, Longs, Search


@kernel
def facts_of(search: Search, group: Group) -> Ints:
    """The facts of one member. The same ones are revealed whichever member it is."""
    return search.facts[group.members[0] * 2 * search.length :]


@kernel
def is_revealed(search: Search, group: Group, fact: int) -> bool:
    board, shared = search.boards[fact * search.blocks :], 0
    for turn in range(group.turn):
        guess = search.played[turn]
        shared |= board[guess // LANES] >> guess % LANES
    return shared & 1 == 1


@kernel
def legal_guesses(search: Search, group: Group) -> Longs:
    """The board of the guesses that may be played."""
    legal, facts = search.accepted, facts_of(search, group)
    for index in range(2 * search.length if search.hard else 0):
        if is_revealed(search, group, facts[index]):
            board = search.boards[facts[index] * search.blocks :]
            for block in range(search.blocks):
                search.legal[block] = legal[block] & board[block]
            legal = search.legal
    return legal
