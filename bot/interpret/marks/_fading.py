"""Boards that a game has faded once they were solved, so that their colours are no longer the others'."""

from collections.abc import Sequence
from itertools import combinations

from bot.interpret.marks._groups import group_looks
from bot.interpret.marks._hues import is_grey
from bot.interpret.marks._values import ScoredRow
from solver.game.rules import KNOWN_SCORINGS, Clue, score


def faded_boards(boards: Sequence[Sequence[ScoredRow]]) -> dict[int, tuple[Clue, ...]]:
    """By place, the clues of each solved board that is won in a look which no open board has.

    They follow from its last word, so its colours only have to agree with them.
    """
    if len(boards) < 2:
        return {}
    depth = max(map(len, boards))
    solved = {
        place: clues
        for place, rows in enumerate(boards)
        if rows and (len(rows) < depth or not is_grey(rows[-1].looks[0])) and (clues := _as_solved(rows))
    }
    live = {look for n, rows in enumerate(boards) if n not in solved for row in rows for look in row.looks}
    return {n: clues for n, clues in solved.items() if not any(map(boards[n][-1].looks[0].resembles, live))}


def _as_solved(rows: Sequence[ScoredRow]) -> tuple[Clue, ...]:
    """The clues if the last word is the answer; none if tiles that look alike would then differ in mark."""
    if len(group_looks(rows[-1].looks)) > 1 or rows[-1].looks[0].hollow:
        return ()
    looks = [look for row in rows for look in row.looks]
    for scoring in KNOWN_SCORINGS:
        clues = tuple(Clue(row.word, score(row.word, rows[-1].word, scoring)) for row in rows)
        marked = set(zip(looks, "".join(clue.feedback for clue in clues), strict=True))
        alike = ((a, b) for (one, a), (other, b) in combinations(marked, 2) if one.resembles(other))
        if all(a == b for a, b in alike):
            return clues
    return ()
