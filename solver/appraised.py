"""The figures of the first moves on the bundled lists, worked out ahead of time by scripts/make_figures.py.

The file is gzipped JSON. Under the fingerprint that a book would have, it maps a position such as
"salet:BBYBB" to the figures of its best guesses. Without it they are worked out when they are asked for.
"""

import gzip
import json
import zlib
from functools import cache
from typing import Final, TypeAlias

from solver.appraisal import Outlook
from solver.book import FOLDER
from solver.position import Position
from solver.rules import Scoring, usual_turns

PATH: Final = FOLDER / "figures-1.json.gz"
"""The number is the version of the format."""
Stored: TypeAlias = dict[str, dict[str, dict[str, list[float]]]]


def key_of(position: Position) -> str | None:
    """What a position is filed under, whatever was rejected, or None if the file could not hold it."""
    histories = [history for board in position.boards for history in board]
    if len(histories) != 1 or histories[0].scoring is not Scoring.STANDARD:
        return None
    clues = histories[0].clues
    if len(clues) > 1 or position.turns_left not in (None, usual_turns() - len(clues)):
        return None
    return " ".join(["everyday"] * position.prefer_common + [":".join(clue) for clue in clues])


def known_outlooks(fingerprint: str, key: str) -> dict[str, Outlook]:
    return {word: Outlook(*row) for word, row in stored().get(fingerprint, {}).get(key, {}).items()}


@cache
def stored() -> Stored:
    try:
        return dict(json.loads(gzip.decompress(PATH.read_bytes())))
    except (OSError, EOFError, ValueError, zlib.error):
        return {}
