"""The strategy with the fewest total guesses."""

from collections.abc import Callable, Sequence

from solver.errors import InvalidInputError
from solver.lexicon import Lexicon
from solver.search._results import Progress, SearchInterrupted, Tree
from solver.tree import USUAL_GUESSES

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
) -> Tree:
    """Search on all cores for the strategy that finds the lexicon's answers in the fewest guesses.

    In each position it tries the `width` best guesses by `ranking` ("groups", "entropy", "minimax" or
    "squares"): by default 16 openers and 256 later guesses. With `prove` it then tries every guess.
    A lexicon that names no answers has all its words for answers. `progress` is called several times a
    second, on the calling thread.

    Raises `NoStrategyError` only if no strategy at all keeps to `max_guesses`. Ctrl-C raises
    `SearchInterrupted`, a `KeyboardInterrupt` that carries the best tree so far.
    """
    # Imported late so that only a search loads LLVM.
    from solver.search._finder import Finder, Width
    from solver.search._problem import pose

    if width is not None and width < 1:
        raise InvalidInputError(f"A shortlist cannot hold {width} guesses; give a width of at least 1.")
    problem = pose(lexicon, [openers] if isinstance(openers, str) else openers, hard, max_guesses, ranking)
    widths = Width(_OPENERS, _WIDTH) if width is None else Width.everywhere(width)
    finder = None
    try:
        finder = Finder(problem, progress or (lambda _progress: None))
        finder.search(widths, prove)
        tree = finder.tree()
    except KeyboardInterrupt:
        raise SearchInterrupted(finder.tree() if finder else None) from None
    assert tree is not None
    return tree
