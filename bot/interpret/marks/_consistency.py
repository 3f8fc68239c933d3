"""Whether clues could come from any answer at all, by any way of scoring repeated letters."""

from collections import defaultdict
from collections.abc import Sequence

from bot.interpret.marks._values import UNREAD
from solver.game.rules import ABSENT, CORRECT, PRESENT, Clue


def is_consistent(clues: Sequence[Clue]) -> bool:
    """False if the clues contradict each other. It needs no word list, and errs towards True."""
    if any(clue.is_win for clue in clues[:-1]):
        return False
    clues = [clue for clue in clues if UNREAD not in clue.word]
    fixed: dict[int, str] = {}
    barred: defaultdict[str, set[int]] = defaultdict(set)
    present: set[str] = set()
    missing: set[str] = set()
    misplaced: set[str] = set()
    for word, feedback in clues:
        for place, (letter, mark) in enumerate(zip(word, feedback, strict=True)):
            if mark == CORRECT and fixed.setdefault(place, letter) != letter:
                return False
            # In some games an earlier yellow uses up the copy that is in its place.
            if mark != CORRECT and (letter, PRESENT) not in zip(word[:place], feedback, strict=False):
                barred[letter].add(place)
        found = {letter for letter, mark in zip(word, feedback, strict=True) if mark != ABSENT}
        misplaced.update(letter for letter, mark in zip(word, feedback, strict=True) if mark == PRESENT)
        present |= found
        missing |= set(word) - found
    if present & missing or any(place in barred[letter] for place, letter in fixed.items()):
        return False
    free = set(range(len(clues[0].word))) - fixed.keys() if clues else set()
    homeless = misplaced - set(fixed.values())
    return len(homeless) <= len(free) and all(free - barred[letter] for letter in homeless)
