"""Words in, guess out. This package knows no pixels.

The names in `__all__` are the public API; the modules that hold them may change. Each loads on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solver.advisor import Advisor
    from solver.constraints import Constraints
    from solver.errors import InvalidInputError, NoStrategyError, NoWordFitsError, SolverError
    from solver.filtering import Match, filter_words
    from solver.lexicon import Lexicon, load_lexicon
    from solver.notation import parse_rows
    from solver.position import Advice, Candidates, Choice, History, Position
    from solver.review import Turn, review_game
    from solver.rules import Clue, Scoring, score
    from solver.search import SearchInterrupted, Tree, find_tree

__all__ = [
    "Advice",
    "Advisor",
    "Candidates",
    "Choice",
    "Clue",
    "Constraints",
    "History",
    "InvalidInputError",
    "Lexicon",
    "Match",
    "NoStrategyError",
    "NoWordFitsError",
    "Position",
    "Scoring",
    "SearchInterrupted",
    "SolverError",
    "Tree",
    "Turn",
    "filter_words",
    "find_tree",
    "load_lexicon",
    "parse_rows",
    "review_game",
    "score",
]

_NAMES_BY_MODULE = {
    "advisor": ("Advisor",),
    "constraints": ("Constraints",),
    "errors": ("InvalidInputError", "NoStrategyError", "NoWordFitsError", "SolverError"),
    "filtering": ("Match", "filter_words"),
    "lexicon": ("Lexicon", "load_lexicon"),
    "notation": ("parse_rows",),
    "position": ("Advice", "Candidates", "Choice", "History", "Position"),
    "review": ("Turn", "review_game"),
    "rules": ("Clue", "Scoring", "score"),
    "search": ("SearchInterrupted", "Tree", "find_tree"),
}


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
