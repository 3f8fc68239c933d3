"""The text that a game's Share button gives: a heading such as `Wordle 1,234 3/6*`, then rows of squares."""

import re
from typing import NamedTuple

from bot.errors import UsageError
from solver.errors import InvalidInputError
from solver.game.notation import parse_feedback, quoted

_SQUARE = "[🟩🟧🟨🟦🟥🟪🟫⬛⬜◼◻◾◽▪▫]"
_SQUARES = re.compile(f"{_SQUARE}(?:[\ufe0e\ufe0f ]*{_SQUARE})+")
_SCORE = re.compile(r"(?<![\d/])(\d{1,2}|[Xx?])/\d{1,2}(?![\d/])(\*?)")
# Chat programs copy a square as its name.
_NAMED = re.compile(r":(?:large_)?(green|yellow|orange|blue|black|white)_(?:large_)?square:")
_BY_NAME = {"green": "🟩", "yellow": "🟨", "orange": "🟧", "blue": "🟦", "black": "⬛", "white": "⬜"}
_TOKEN = re.compile(r"[^\s,;:=|()\[\]*_\"'`]+")


class Share(NamedTuple):
    feedback: tuple[str, ...]
    """Each row's colours, as `BYGBB`."""
    words: tuple[str, ...]
    """The words written beside the rows, else those below them. There may be none, or too few."""
    hard: bool


def parse_share(text: str) -> Share | None:
    """The grid in a text, or None if it has no row of squares."""
    lines = _NAMED.sub(lambda name: _BY_NAME[name[1]], text).splitlines()
    rows = {number: found for number, line in enumerate(lines) if (found := _SQUARES.findall(line))}
    if not rows:
        return None
    feedback = _colours([squares for found in rows.values() for squares in found])
    if len(feedback) > len(rows):
        raise UsageError("The share text has several boards; type its rows instead, as in crane:BYGBB/GBBBB.")
    heading = _SCORE.search("\n".join(lines[: min(rows)]))
    if heading and heading[1].isdigit() and int(heading[1]) != len(feedback):
        raise UsageError(
            f"The share text says {heading[0]} but has {len(feedback)} rows; paste the whole of one game."
        )
    length = len(feedback[0])
    beside = [word for number in rows for word in _words(lines[number], length)[:1]]
    below = [word for line in lines[max(rows) + 1 :] for word in _listed(line, length)]
    return Share(feedback, tuple(beside or below), bool(heading and heading[2]))


def _colours(rows: list[str]) -> tuple[str, ...]:
    try:
        # Read as one, so that orange cannot mean correct in one row beside green in another.
        parse_feedback("".join(rows))
    except InvalidInputError as error:
        raise UsageError(
            "The share text's squares are of no palette that is known; type its rows, as in crane:BYGBB."
        ) from error
    feedback = tuple(map(parse_feedback, rows))
    for squares, marks in zip(rows, feedback, strict=True):
        if len(marks) != len(feedback[0]):
            raise UsageError(f"The row {quoted(squares)} differs in length from the first; paste it again.")
    return feedback


def _words(line: str, length: int) -> list[str]:
    tokens = _TOKEN.findall(_SQUARES.sub(" ", line))
    return [token for token in tokens if len(token) == length and token.isalpha()]


def _listed(line: str, length: int) -> list[str]:
    """A line's words if it holds nothing else, since a remark may have words of any length."""
    words = _words(line, length)
    return words if len(words) == len(_TOKEN.findall(line)) else []
