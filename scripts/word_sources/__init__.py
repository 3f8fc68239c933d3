"""How each language's words are derived from the unpacked source packages."""

from pathlib import Path
from typing import NamedTuple

from solver.wordtables import Trait


class Entry(NamedTuple):
    word: str
    frequency: float
    rarity: int
    traits: Trait


def lines(path: Path) -> set[str]:
    return {line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")}
