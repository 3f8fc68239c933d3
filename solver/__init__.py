"""Words in, guess out. This package knows no pixels.

The names in `__all__` are the public API; the modules that hold them may change. Each loads on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solver.advice.advisor import Advisor
    from solver.advice.evaluate import evaluate_strategy
    from solver.advice.filtering import Match, filter_words
    from solver.advice.review import Turn, review_game
    from solver.errors import InvalidInputError, NoStrategyError, NoWordFitsError, SolverError
    from solver.game.constraints import Constraints
    from solver.game.notation import parse_rows
    from solver.game.position import Advice, Candidates, Choice, History, Position
    from solver.game.rules import Clue, Scoring, score
    from solver.search import SearchInterrupted, Tree, find_tree
    from solver.words.lexicon import Lexicon, load_lexicon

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
    "evaluate_strategy",
    "filter_words",
    "find_tree",
    "load_lexicon",
    "parse_rows",
    "review_game",
    "score",
]

_NAMES_BY_MODULE = {
    "advice.advisor": ("Advisor",),
    "game.constraints": ("Constraints",),
    "errors": ("InvalidInputError", "NoStrategyError", "NoWordFitsError", "SolverError"),
    "advice.evaluate": ("evaluate_strategy",),
    "advice.filtering": ("Match", "filter_words"),
    "words.lexicon": ("Lexicon", "load_lexicon"),
    "game.notation": ("parse_rows",),
    "game.position": ("Advice", "Candidates", "Choice", "History", "Position"),
    "advice.review": ("Turn", "review_game"),
    "game.rules": ("Clue", "Scoring", "score"),
    "search": ("SearchInterrupted", "Tree", "find_tree"),
}


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
