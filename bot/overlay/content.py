"""What the panel says."""

from dataclasses import dataclass

from solver.position import Choice


@dataclass(frozen=True)
class Content:
    best: Choice | None
    """None shows no guess: only the count of words, if any are left, and the note."""
    alternatives: tuple[Choice, ...]
    likely: int
    remaining: int
    note: str = ""
