"""The figures of the first moves on the bundled lists, worked out ahead of time by scripts/make_figures.py.

The file is gzipped text. A line holds the fingerprint that a book would have, a position such as
"salet:BBYBB", and its best guesses' figures as JSON, with tabs between, so only the line asked for is parsed.
Without it they are worked out when they are asked for.
"""

import gzip
import json
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Final

from solver.game.position import Position
from solver.game.rules import Scoring, usual_turns
from solver.policy.appraisal import Outlook
from solver.policy.book import FOLDER
from solver.textfiles import replace_file

PATH: Final = FOLDER / "figures-2.tsv.gz"
"""The number is the version of the format."""
_DIGITS = 6


def key_of(position: Position) -> str | None:
    """What a position is filed under, whatever was rejected, or None if the file could not hold it."""
    histories = [history for board in position.boards for history in board]
    if len(histories) != 1 or histories[0].scoring is not Scoring.STANDARD:
        return None
    clues = histories[0].clues
    if position.turns_left not in (None, usual_turns() - len(clues)):
        return None
    return " ".join(["everyday"] * position.prefer_common + [":".join(clue) for clue in clues])


def known_outlooks(fingerprint: str, key: str) -> dict[str, Outlook]:
    figures = _stored().partition(f"\n{fingerprint}\t{key}\t".encode())[2].partition(b"\n")[0]
    return {word: Outlook(*row) for word, row in json.loads(figures or "{}").items()}


def save_outlooks(known: Mapping[tuple[str, str], Mapping[str, Outlook]]) -> None:
    """Replace the file. `known` goes by fingerprint and key."""
    lines = [""]
    for place, outlooks in known.items():
        rounded = {word: [round(figure, _DIGITS) for figure in row] for word, row in outlooks.items()}
        lines.append("\t".join((*place, json.dumps(rounded, separators=(",", ":")))))
    replace_file(PATH, gzip.compress("\n".join(lines).encode(), mtime=0))


@cache
def _stored() -> bytes:
    try:
        return gzip.decompress(PATH.read_bytes())
    except (OSError, EOFError, zlib.error):
        return b""
