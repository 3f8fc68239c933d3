"""What a search reports and returns."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from solver.search.tree import Figures, Game, figures

Stage: TypeAlias = Literal["compiling", "scoring", "ranking", "searching", "securing", "widening", "proving"]


@dataclass(frozen=True)
class Tree:
    """A strategy: one game for each answer, in alphabetical order."""

    games: tuple[Game, ...] = field(repr=False)
    proved: bool
    """Whether an exact search showed that no strategy has a smaller total."""

    @property
    def figures(self) -> Figures:
        return figures(self.games)


class Progress(NamedTuple):
    """How far a search has come in its present stage."""

    stage: Stage
    done: float = 0.0
    """From 0 to 1."""
    seconds_left: float | None = None
    best_total: int | None = None


class SearchInterrupted(KeyboardInterrupt):
    """Ctrl-C during a search. `tree` is the best so far, if there was one."""

    def __init__(self, tree: Tree | None) -> None:
        super().__init__()
        self.tree = tree
