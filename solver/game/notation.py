"""Rows as people type them. Each notation is a small parser that gives marks, or None for another's text."""

import re
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from solver.errors import InvalidInputError
from solver.game.alphabets import normalised, plain
from solver.game.limits import MOST_BOARDS, MOST_ROWS, check_count
from solver.game.position import History
from solver.game.rules import ABSENT, CORRECT, MARKS, PRESENT, Clue
from solver.game.symbols import SIGNS, ascii_signs, is_symbols, is_tiles

_SQUARES = (
    dict.fromkeys("🟩🟧", CORRECT) | dict.fromkeys("🟨🟦", PRESENT) | dict.fromkeys("⬛⬜◼◻◾◽▪▫", ABSENT)
)
_SIGNED = {"1": CORRECT, "+1": CORRECT, "0": PRESENT, "-1": ABSENT}
_FROM_ZERO = {"2": CORRECT, "1": PRESENT, "0": ABSENT}
_ABSENT_SIGNS = ABSENT + "X-._"
_QUOTE_PAIRS = ("''", '""', "‘’", "“”")
_PREFIXES = {"#": CORRECT, "@": PRESENT, "!": ABSENT}
_VARIATION_SELECTORS = dict.fromkeys(map(ord, "\ufe0e\ufe0f"))
_BOARD_SEPARATOR = "/"
_LONGEST_QUOTE = 60
_SYMBOL = rf"[0-9{re.escape(SIGNS)}]"
_SYMBOLS_FIRST = re.compile(
    rf"((?:{_SYMBOL}|\s)++(?=:)|{_SYMBOL}+?(?==[^-+0-9(])|{_SYMBOL}++)(?:\s*+[:=]\s*+(.*)|\s++([^,].*))?",
    re.DOTALL,
)


class Row(NamedTuple):
    """A guess with its feedback on each board. A board that is already solved may have none."""

    word: str
    feedback: tuple[str, ...]


class Digits(Enum):
    """What numbers between commas mean where they are all 0 or 1."""

    SIGNED = "1 correct, 0 present, -1 absent"
    FROM_ZERO = "2 correct, 1 present, 0 absent"


def digits_of(rows: Iterable[str]) -> Digits | None:
    """The meaning that a game's rows show by a sign or a 2. None if they leave it open."""
    used = _numbers_in(rows)
    return Digits.SIGNED if used & {"-1", "+1"} else Digits.FROM_ZERO if "2" in used else None


def parse_feedback(text: str, *, digits: Digits | None = None) -> str:
    """Feedback in letters, emoji squares or numbers, as `BYGBB`."""
    if marks := _marks(_unquoted(text), digits or digits_of([text])):
        return marks
    raise InvalidInputError(
        f"{quoted(text)} is not feedback; write G (correct), Y (present) and B (absent), as in BYGBB."
    )


def parse_row(text: str, guess: str | None = None, *, lang: str = "en", digits: Digits | None = None) -> Row:
    """A row in any notation. With `guess`, feedback alone is that word's row.

    `digits` is what `digits_of` makes of the whole game; without it, the row speaks for itself.
    """
    row, digits = _unquoted(normalised(text, lang)), digits or digits_of([text])
    if guess and any(parts := _boards(row, guess, digits)) and None not in parts:
        row = f"{guess}:{row}"
    if row[:1] in _PREFIXES:
        return _prefixed_row(row, text)
    word, *feedback = _split(row)
    if not feedback or not word:
        raise _malformed(text, "needs a word, a colon and its colours, as in crane:BYGBB")
    if not is_tiles(word):
        raise _malformed(
            text, "needs letters alone, or digits and signs, before the colon, as in crane:BYGBB"
        )
    boards = _boards(feedback[0], word, digits)
    if len(word) not in (len(marks or "") for marks in boards):
        word = plain(word, lang)  # The œ of CŒUR is two tiles.
    return Row(word, _checked(boards, word, text))


def with_row(boards: tuple[History, ...], row: Row) -> tuple[History, ...]:
    """The boards after one more row. The first row of a game, played on `()`, sets their number.

    A solved board ignores its feedback, and a row may leave out all the solved boards.
    """
    check_count(len(row.feedback), MOST_BOARDS, "boards")
    check_count(1 + max((len(board.clues) for board in boards), default=0), MOST_ROWS, "rows")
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


def parse_rows(rows: Iterable[str], *, lang: str = "en") -> tuple[History, ...]:
    """A game's rows as the history of each board. `lang` matters to Turkish, whose I is ı."""
    rows = list(rows)
    check_count(len(rows), MOST_ROWS, "rows")
    boards: tuple[History, ...] = ()
    for row in rows:
        boards = with_row(boards, parse_row(row, lang=lang, digits=digits_of(rows)))
    return boards or (History(),)


def quoted(text: str) -> str:
    """Input as a message repeats it: on one line, and cut if it is long."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def _unquoted(text: str) -> str:
    """Text without the quotes that cmd.exe leaves around it."""
    text = text.strip()
    return text[1:-1].strip() if text[:1] + text[1:][-1:] in _QUOTE_PAIRS else text


def _split(row: str) -> list[str]:
    """The guess, and its colours if it has any. An equals sign parts them too, unless it is a tile."""
    if found := _SYMBOLS_FIRST.fullmatch(ascii_signs(row)):
        return ["".join(found[1].split()), *filter(None, [found[2] or found[3]])]
    return re.split(r"\s*[:=]\s*|\s+", row, maxsplit=1)


def _letters(text: str) -> str | None:
    # With two signs for absent in one row, one of them must mean something else.
    spellings = (text.upper().replace(sign, ABSENT) for sign in _ABSENT_SIGNS if sign in text.upper())
    marks = next(spellings, text.upper())
    return marks if set(marks) <= set(MARKS) else None


def _squares(text: str) -> str | None:
    # Beside green, orange would mean present, so a row with both has no safe reading.
    if set(text) <= set(_SQUARES) and not {"🟩", "🟧"} <= set(text):
        return "".join(_SQUARES[square] for square in text)
    return None


def _numbers(text: str, digits: Digits | None) -> str | None:
    numbers = text.replace("−", "-").strip("[]()").split(",")
    if len(numbers) == 1:
        numbers, digits = list(numbers[0]), Digits.FROM_ZERO
    if digits is None and "0" in numbers and set(numbers) <= {"0", "1"}:
        from_zero, signed = _numbers(text, Digits.FROM_ZERO), _numbers(text, Digits.SIGNED)
        raise InvalidInputError(
            f"The colours {quoted(text)} can be read in two ways; write {from_zero} if 0 is absent and 1 is "
            f"present, or {signed} if 0 is present and 1 is correct."
        )
    for meanings in (_FROM_ZERO, _SIGNED) if digits is Digits.FROM_ZERO else (_SIGNED, _FROM_ZERO):
        if numbers and set(numbers) <= set(meanings):
            return "".join(meanings[number] for number in numbers)
    return None


def _numbers_in(rows: Iterable[str]) -> set[str]:
    colours = (_without_symbols(_unquoted(row)) for row in rows)
    return {number for text in colours for number in re.findall(r"[-+]?\d", text.replace("−", "-"))}


def _without_symbols(row: str) -> str:
    """A row but for a guess of digits, which says nothing of how its colours are written."""
    if row[:1] in _PREFIXES:
        return ""
    guess, *colours = _split(row)
    return "".join(colours) if is_symbols(guess) else row


def _marks(text: str, digits: Digits | None) -> str | None:
    """One board's marks: empty for a dash or nothing, and None if no notation reads them."""
    compact = "".join(text.translate(_VARIATION_SELECTORS).split())
    if compact in ("", "-"):
        return ""
    return _letters(compact) or _squares(compact) or _numbers(compact, digits)


def _boards(text: str, word: str, digits: Digits | None) -> list[str | None]:
    """Dashes are absent letters if there is one for each; any other run of them leaves a board out."""
    parts = [part.strip() for part in text.split(_BOARD_SEPARATOR)]
    return [_marks(part, digits) if part.strip("-") or len(part) == len(word) else "" for part in parts]


def _checked(boards: list[str | None], word: str, text: str) -> tuple[str, ...]:
    if None in boards or not any(boards):
        raise _malformed(text, "needs its colours as G, Y and B, as 2, 1 and 0, or as squares of one palette")
    for marks in boards:
        if marks and len(marks) != len(word):
            raise _malformed(
                text, f"needs one colour for each of its {len(word)} letters, and has {len(marks)}"
            )
    return tuple(marks or "" for marks in boards)


def _prefixed_row(row: str, text: str) -> Row:
    parts = re.split(f"(?<![{''.join(_PREFIXES)}]){_BOARD_SEPARATOR}", "".join(ascii_signs(row).split()))
    word = parts[0][1::2]
    if not is_tiles(word) or any(part[1::2] != word or set(part[::2]) - set(_PREFIXES) for part in parts):
        raise _malformed(text, "needs one of !, @ and # before each letter, as in '!c@r#a!n!e'")
    return Row(word, _checked(["".join(_PREFIXES[sign] for sign in part[::2]) for part in parts], word, text))


def _malformed(text: str, fault: str) -> InvalidInputError:
    return InvalidInputError(f"The row {quoted(text)} {fault}.")
