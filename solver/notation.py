"""Rows as people type them. Each notation is a small parser that gives marks, or None for another's text."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from solver.alphabets import is_word, normalised
from solver.errors import InvalidInputError
from solver.position import History
from solver.rules import ABSENT, CORRECT, MARKS, PRESENT, Clue

_SQUARES = (
    dict.fromkeys("🟩🟧", CORRECT) | dict.fromkeys("🟨🟦", PRESENT) | dict.fromkeys("⬛⬜◼◻◾◽▪▫", ABSENT)
)
_NUMBERS = {"1": CORRECT, "+1": CORRECT, "0": PRESENT, "-1": ABSENT}
_PREFIXES = {"#": CORRECT, "@": PRESENT, "!": ABSENT}
_VARIATION_SELECTORS = dict.fromkeys(map(ord, "\ufe0e\ufe0f"))
_BOARD_SEPARATOR = "/"
_LONGEST_QUOTE = 60


class Row(NamedTuple):
    """A guess with its feedback on each board. A board that is already solved may have none."""

    word: str
    feedback: tuple[str, ...]


def parse_feedback(text: str) -> str:
    """Feedback in letters, emoji squares or numbers, as `BYGBB`."""
    if marks := _marks(text):
        return marks
    raise InvalidInputError(
        f"{quoted(text)} is not feedback; write G (correct), Y (present) and B (absent), as in BYGBB."
    )


def parse_row(text: str, guess: str | None = None) -> Row:
    """A row in any notation. With `guess`, feedback alone is that word's row."""
    row = normalised(text).strip()
    if guess and any(parts := _boards(row)) and None not in parts:
        row = f"{guess}:{row}"
    if row[:1] in _PREFIXES:
        return _prefixed_row(row, text)
    word, *feedback = re.split(r"\s*[:=]\s*|\s+", row, maxsplit=1)
    if not feedback or not word:
        raise _malformed(text, "needs a word, a colon and its colours, as in crane:BYGBB")
    if not is_word(word):
        raise _malformed(text, "needs a word of letters alone before the colon, as in crane:BYGBB")
    return Row(word, _checked(_boards(feedback[0]), word, text))


def with_row(boards: tuple[History, ...], row: Row) -> tuple[History, ...]:
    """The boards after one more row. The first row of a game, played on `()`, sets their number.

    A solved board ignores its feedback, and a row may leave out all the solved boards.
    """
    boards = boards or (History(),) * len(row.feedback)
    name = f"{row.word}:{_BOARD_SEPARATOR.join(row.feedback)}"
    unsolved = [number for number, board in enumerate(boards) if not board.is_won]
    if not unsolved:
        raise _malformed(name, "comes after the game was won; leave it out")
    if any(len(clue.word) != len(row.word) for board in boards for clue in board.clues):
        raise _malformed(name, "differs in length from the rows before it; check its spelling")
    if len(row.feedback) not in (len(boards), len(unsolved)):
        raise _malformed(
            name, f"needs as many groups of colours as the game has boards, which is {len(boards)}"
        )
    numbers = range(len(boards)) if len(row.feedback) == len(boards) else unsolved
    feedback = dict(zip(numbers, row.feedback, strict=True))
    after = list(boards)
    for number in unsolved:
        if not feedback[number]:
            raise _malformed(name, f"needs colours for board {number + 1}, which is not solved")
        after[number] = replace(
            boards[number], clues=(*boards[number].clues, Clue(row.word, feedback[number]))
        )
    return tuple(after)


def parse_rows(rows: Iterable[str]) -> tuple[History, ...]:
    """A game's rows as the history of each board."""
    boards: tuple[History, ...] = ()
    for row in rows:
        boards = with_row(boards, parse_row(row))
    return boards or (History(),)


def quoted(text: str) -> str:
    """Input as a message repeats it: on one line, and cut if it is long."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def _letters(text: str) -> str | None:
    return text.upper() if set(text.upper()) <= set(MARKS) else None


def _squares(text: str) -> str | None:
    # Beside green, orange would mean present, so a row with both has no safe reading.
    if set(text) <= set(_SQUARES) and not {"🟩", "🟧"} <= set(text):
        return "".join(_SQUARES[square] for square in text)
    return None


def _numbers(text: str) -> str | None:
    numbers = text.replace("−", "-").strip("[]()").split(",")
    if len(numbers) > 1 and set(numbers) <= set(_NUMBERS):
        return "".join(_NUMBERS[number] for number in numbers)
    return None


def _marks(text: str) -> str | None:
    """One board's marks: empty for a dash or nothing, and None if no notation reads them."""
    compact = "".join(text.translate(_VARIATION_SELECTORS).split())
    if not compact.strip("-"):
        return ""
    return _letters(compact) or _squares(compact) or _numbers(compact)


def _boards(text: str) -> list[str | None]:
    return [_marks(part) for part in text.split(_BOARD_SEPARATOR)]


def _checked(boards: list[str | None], word: str, text: str) -> tuple[str, ...]:
    if None in boards or not any(boards):
        raise _malformed(
            text,
            "needs its colours as G, Y and B, as squares of one palette, or as 1, 0 and -1 between commas",
        )
    for marks in boards:
        if marks and len(marks) != len(word):
            raise _malformed(
                text, f"needs one colour for each of its {len(word)} letters, and has {len(marks)}"
            )
    return tuple(marks or "" for marks in boards)


def _prefixed_row(row: str, text: str) -> Row:
    parts = "".join(row.split()).split(_BOARD_SEPARATOR)
    word = parts[0][1::2]
    if not is_word(word) or any(part[1::2] != word or set(part[::2]) - set(_PREFIXES) for part in parts):
        raise _malformed(text, "needs one of !, @ and # before each letter, as in '!c@r#a!n!e'")
    return Row(word, _checked(["".join(_PREFIXES[sign] for sign in part[::2]) for part in parts], word, text))


def _malformed(text: str, fault: str) -> InvalidInputError:
    return InvalidInputError(f"The row {quoted(text)} {fault}.")
