"""The most that any command takes. Past these an answer would not come, so an error does."""

from typing import Final

from solver.errors import InvalidInputError

MOST_ROWS: Final = 100
MOST_BOARDS: Final = 64
MOST_LISTED: Final = 100_000
MOST_GAMES: Final = 1_000_000
MOST_WORDS: Final = 500_000
MOST_LINES: Final = 2_000_000
MOST_CONFIG_BYTES: Final = 100_000


def check_count(count: int, most: int, things: str) -> None:
    """Refuse too many `things`, such as rows or boards."""
    if count > most:
        raise InvalidInputError(f"There are {count:,} {things}, over the limit of {most:,}; give fewer.")


def check_flag(flag: str, value: int | None, most: int) -> None:
    """Refuse a flag's number unless it is from 1 to `most`. None was not given."""
    if value is not None and not 1 <= value <= most:
        raise InvalidInputError(f"Wrong value {value} for {flag}: give a number from 1 to {most:,}.")
