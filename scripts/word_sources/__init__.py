"""How each language's words are derived from the unpacked source packages."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from solver.words.tables import Trait

LENGTHS = range(4, 9)


class Entry(NamedTuple):
    word: str
    frequency: float
    rarity: int
    traits: Trait


def lines(path: Path) -> set[str]:
    return {line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")}


def forms_in(paradigm: Any) -> Iterator[str]:
    """Every string in nested lists and dictionaries."""
    if isinstance(paradigm, str):
        yield paradigm
    elif isinstance(paradigm, dict | list):
        for part in paradigm.values() if isinstance(paradigm, dict) else paradigm:
            yield from forms_in(part)
