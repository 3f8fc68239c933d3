"""The scored rows of a game, and all that their colours can mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from bot.config import Palette
from bot.interpret import Legend, Meaning, Reader, ScoredRow, is_grey
from bot.loop.events import Turn
from bot.loop.scene.sight import is_among, is_uniform
from solver.game.rules import PRESENT
from vision.slots.model import Look

POSSIBLE = 0.02
"""A meaning with a smaller share of the belief waits in reserve."""
CREDIBLE = 0.25
"""From this chance of a win by the colours, the game's own praise can settle it."""
BEYOND_DOUBT = 0.999
# From these shares a row is shown to people with no flag, and given as JSON in a dry run.
_SURE, _FINAL = 0.97, 0.995
_GIVEN_MISPLACED = 1e-4


@dataclass(frozen=True, eq=False)
class Rows:
    """They are remembered as looks, because toasts hide them and later rows change what they mean."""

    reader: Reader
    boards: tuple[tuple[ScoredRow, ...], ...]
    goes_on: bool = False
    """The game took a letter after the last row, so that row did not end it."""
    blank: Look | None = None
    """How an empty tile looks."""
    has_given: bool = False
    """Each row starts with a letter that the game gives, which is then hardly misplaced."""
    legend: Legend | None = None

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(row.word for row in max(self.boards, key=len))

    @cached_property
    def played(self) -> int:
        return len(self.words)

    @cached_property
    def open_boards(self) -> tuple[int, ...]:
        """The boards that took the last word, and so may take the next."""
        return tuple(number for number, rows in enumerate(self.boards) if len(rows) == self.played)

    @cached_property
    def unsolved_boards(self) -> tuple[int, ...]:
        """The open boards that are unsolved whatever the colours mean; failing that, every open board."""
        mixed = (n for n in self.open_boards if not (self.played and is_uniform(self.boards[n][-1].looks)))
        return tuple(mixed) or self.open_boards

    @cached_property
    def looks(self) -> frozenset[Look]:
        return frozenset(look for rows in self.boards for row in rows for look in row.looks)

    def has_seen(self, look: Look) -> bool:
        return look in self.looks or is_among(look, self.looks)

    @cached_property
    def meanings(self) -> tuple[Meaning, ...]:
        """Likeliest first."""
        played = filter(self._agrees_with_play, _meanings(self.reader, self.boards, self.blank, self.legend))
        return _normalised(sorted(map(self._heeding_given, played), key=lambda meaning: -meaning.weight))

    @cached_property
    def unfinished_meanings(self) -> tuple[Meaning, ...]:
        return _normalised([meaning for meaning in self.meanings if not is_won(meaning)])

    @cached_property
    def win_chance(self) -> float:
        return sum(meaning.weight for meaning in self.meanings if is_won(meaning))

    def turns(self, *, has_won: bool | None = None) -> tuple[Turn, ...]:
        """By the likeliest meaning: of all, or of those that agree with how the game is known to stand."""
        meanings = _normalised([m for m in self.meanings if has_won in (None, is_won(m))])
        if not meanings:
            return ()
        boards = [histories[0].clues for histories in meanings[0].boards]
        share = 0 if has_won is None and self._may_be_won else meanings[0].weight
        is_sure, is_final = (
            share >= (bar if meanings[0].is_customary else BEYOND_DOUBT) for bar in (_SURE, _FINAL)
        )
        turns: tuple[Turn, ...] = ()
        for row, word in enumerate(self.words):
            feedback = tuple(clues[row].feedback if row < len(clues) else "" for clues in boards)
            turns += (Turn(word, feedback, is_sure, turns, is_final, share >= BEYOND_DOUBT),)
        return turns

    def palette(self, turns: Sequence[Turn]) -> Palette | None:
        rows = zip(self.boards[0], turns, strict=False)
        return self.reader.as_hint(
            {m: look for row, t in rows for m, look in zip(t.feedback[0], row.looks, strict=True)}
        )

    def with_row(self, scored: Mapping[int, ScoredRow]) -> Self:
        boards = ((*old, scored[n]) if n in scored else old for n, old in enumerate(self.boards))
        return replace(self, boards=tuple(boards), goes_on=False)

    def going_on(self) -> Self:
        return replace(self, goes_on=True)

    def without_last(self) -> Self:
        return replace(self, boards=tuple(rows[: self.played - 1] for rows in self.boards), goes_on=True)

    def repainted(self, looks: Mapping[tuple[int, int], tuple[Look, ...]]) -> Self:
        """`looks` go by board and row."""
        boards = (
            tuple(ScoredRow(row.word, looks.get((board, n), row.looks)) for n, row in enumerate(rows))
            for board, rows in enumerate(self.boards)
        )
        return replace(self, boards=tuple(boards))

    @property
    def _may_be_won(self) -> bool:
        """However unlikely that is, a row of one hue is not vouched for until the game goes on."""
        return self.win_chance > 0 and not all(is_grey(self.boards[n][-1].looks[0]) for n in self.open_boards)

    def _heeding_given(self, meaning: Meaning) -> Meaning:
        clues = meaning.boards[0][0].clues if self.has_given else ()
        is_misplaced = any(clue.feedback.startswith(PRESENT) for clue in clues)
        return replace(meaning, weight=meaning.weight * _GIVEN_MISPLACED) if is_misplaced else meaning

    def _agrees_with_play(self, meaning: Meaning) -> bool:
        """A board takes words until it is won, and no longer."""
        for histories in meaning.boards:
            wins = [clue.is_win for clue in histories[0].clues]
            if any(wins[:-1]) or (len(wins) < self.played and not any(wins)):
                return False
        return not (self.goes_on and is_won(meaning))


def is_won(meaning: Meaning) -> bool:
    return all(histories[0].is_won for histories in meaning.boards)


def plausible(meanings: Sequence[Meaning]) -> list[Meaning]:
    return [meaning for meaning in meanings if meaning.weight >= POSSIBLE * meanings[0].weight]


@lru_cache(maxsize=64)
def _meanings(
    reader: Reader, boards: tuple[tuple[ScoredRow, ...], ...], blank: Look | None, legend: Legend | None
) -> tuple[Meaning, ...]:
    return reader.meanings(boards, blank, legend)


def _normalised(meanings: Sequence[Meaning]) -> tuple[Meaning, ...]:
    total = sum(meaning.weight for meaning in meanings) or 1
    return tuple(replace(meaning, weight=meaning.weight / total) for meaning in meanings)
