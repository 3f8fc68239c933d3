"""The strategy with the fewest total guesses."""

from collections.abc import Callable, Sequence

from solver.errors import InvalidInputError
from solver.game.rules import Clue
from solver.search._results import Progress, SearchInterrupted, Tree
from solver.search.tree import USUAL_GUESSES
from solver.words.lexicon import Lexicon

__all__ = ["Progress", "SearchInterrupted", "Tree", "find_tree"]

_OPENERS = 16
_WIDTH = 256


def find_tree(
    lexicon: Lexicon,
    *,
    openers: Sequence[str] = (),
    hard: bool = False,
    max_guesses: int = USUAL_GUESSES,
    prove: bool = False,
    width: int | None = None,
    ranking: str = "groups",
    progress: Callable[[Progress], None] | None = None,
    clues: Sequence[Clue] = (),
    guarantee: bool = False,
    everyday: bool = False,
) -> Tree:
    """Search on all cores for the strategy that finds the lexicon's answers in the fewest guesses.

    In each position it tries the `width` best guesses by `ranking` ("groups", "entropy", "minimax" or
    "squares"): by default 16 openers and 256 later guesses. With `prove` it then tries every guess.
    A lexicon that names no answers has all its words for answers. `progress` is called several times a
    second, on the calling thread.

    With `clues` it searches from that position: every game starts with their words, which count towards
    `max_guesses`, and goes on with any `openers` not among them. With `guarantee` any strategy that keeps
    to `max_guesses` will do, which is far quicker to find or refute. With `everyday` it guesses only
    everyday words and answers.

    Raises `NoStrategyError` only if no strategy at all keeps to `max_guesses`. Ctrl-C raises
    `SearchInterrupted`, a `KeyboardInterrupt` that carries the best tree so far.
    """
    # Imported late so that only a search loads LLVM.
    from solver.search._finder import Finder, Width
    from solver.search._machine import load_machine
    from solver.search._posing import Rules, pose
    from solver.search._trial import check

    if width is not None and width < 1:
        raise InvalidInputError(f"A shortlist cannot hold {width} guesses; give a width of at least 1.")
    rules = Rules(clues, [openers] if isinstance(openers, str) else openers, hard, everyday, max_guesses)
    problem = pose(lexicon, rules, ranking)
    if width or guarantee:
        widths = Width.everywhere(width or 1)
    else:
        widths = Width(_WIDTH if clues else _OPENERS, _WIDTH)
    report, finder = progress or (lambda _progress: None), None
    try:
        machine = load_machine(lambda: report(Progress("compiling")))
        check(machine)
        finder = Finder(machine, problem, report)
        finder.search(widths, prove, guarantee)
        tree = finder.tree()
    except KeyboardInterrupt:
        raise SearchInterrupted(finder.tree() if finder else None) from None
    assert tree is not None
    return tree
