"""The rows of the game so far. They are remembered because toasts and scrolling hide them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from bot.interpret import Meaning, Reading, ScoredRow
from bot.play.events import Turn
from bot.play.sight import is_uniform
from vision.model import Look

SURE = 0.9
POSSIBLE = 0.02
_CERTAIN = 0.97

Meanings: TypeAlias = Callable[[Sequence[Sequence[ScoredRow]]], tuple[Meaning, ...]]


class Ledger:
    def __init__(self, meanings: Meanings) -> None:
        self._meanings_of = meanings
        self._meanings: tuple[Meaning, ...] | None = None
        self._goes_on_after = 0
        self.boards: list[list[ScoredRow]] = []
        self.edition = 0
        """Grows with each change to the rows."""

    @property
    def words(self) -> list[str]:
        return [row.word for row in max(self.boards, key=len, default=[])]

    @property
    def open_boards(self) -> list[int]:
        """The boards that took the last word, and so may take the next."""
        played = len(self.words)
        return [number for number, rows in enumerate(self.boards) if len(rows) == played]

    @property
    def unsolved_boards(self) -> list[int]:
        """The open boards that are unsolved whatever the colours mean; failing that, every open board."""
        mixed = [
            number
            for number in self.open_boards
            if not (self.boards[number] and is_uniform(self.boards[number][-1].looks))
        ]
        return mixed or self.open_boards

    def adopt(self, reading: Reading, first_row: int = 0) -> None:
        """Take the rows from a reading that starts at this row of the game."""
        earlier = self.boards if first_row else [[] for _ in reading.boards]
        pairs = zip(earlier, reading.boards, strict=True)
        boards = [[*rows[:first_row], *board.scored] for rows, board in pairs]
        if boards != self.boards:
            self._set(boards)

    def add(self, rows: dict[int, ScoredRow]) -> None:
        self._set([[*old, rows[n]] if n in rows else old for n, old in enumerate(self.boards)])

    def retract(self) -> None:
        """Forget the last word."""
        kept = len(self.words) - 1
        self._set([rows[:kept] for rows in self.boards])

    def repaint(self, board: int, row: int, looks: tuple[Look, ...]) -> None:
        self.boards[board][row] = ScoredRow(self.boards[board][row].word, looks)
        self._set(self.boards)

    def note_game_goes_on(self) -> None:
        """The game took a letter after the last row, so that row did not end it."""
        self._goes_on_after = len(self.words)

    def has_seen(self, look: Look) -> bool:
        return any(look.resembles(old) for rows in self.boards for row in rows for old in row.looks)

    def has_seen_all(self, rows: Iterable[ScoredRow]) -> bool:
        return all(self.has_seen(look) for row in rows for look in row.looks)

    @property
    def meanings(self) -> list[Meaning]:
        """What the colours can still mean, likeliest first."""
        if self._meanings is None:
            self._meanings = self._meanings_of(self.boards)
        return _normalised([meaning for meaning in self._meanings if self._agrees_with_play(meaning)])

    @property
    def win_chance(self) -> float:
        return sum(meaning.weight for meaning in self.meanings if is_won(meaning))

    @property
    def unfinished_meanings(self) -> list[Meaning]:
        return _normalised([meaning for meaning in self.meanings if not is_won(meaning)])

    def turns(self, meaning: Meaning) -> tuple[Turn, ...]:
        boards = [histories[0].clues for histories in meaning.boards]
        is_sure = meaning.weight * (1 if is_won(meaning) else 1 - self.win_chance) >= _CERTAIN
        turns: tuple[Turn, ...] = ()
        for row, word in enumerate(self.words):
            feedback = tuple(clues[row].feedback if row < len(clues) else "" for clues in boards)
            turns += (Turn(word, feedback, is_sure, turns),)
        return turns

    def _agrees_with_play(self, meaning: Meaning) -> bool:
        """A board takes words until it is won, and no longer."""
        played = len(self.words)
        for histories in meaning.boards:
            wins = [clue.is_win for clue in histories[0].clues]
            if any(wins[:-1]) or (len(wins) < played and not any(wins)):
                return False
        return not (is_won(meaning) and self._goes_on_after == played)

    def _set(self, boards: list[list[ScoredRow]]) -> None:
        self.boards = boards
        self.edition += 1
        self._meanings = None


def is_won(meaning: Meaning) -> bool:
    return all(histories[0].is_won for histories in meaning.boards)


def _normalised(meanings: list[Meaning]) -> list[Meaning]:
    total = sum(meaning.weight for meaning in meanings)
    return [replace(meaning, weight=meaning.weight / total) for meaning in meanings] if total else meanings
