from dataclasses import dataclass

from solver.game.kinds import Family
from solver.game.position import History
from solver.words.lexicon import USUAL_LENGTH


@dataclass(frozen=True)
class Evidence:
    """All that a game has shown of its language. Letters, and words on the board, are in lower case."""

    length: int = USUAL_LENGTH
    keyboard: frozenset[str] = frozenset()
    """The letters read on the game's keys. Some may be missing or misread."""
    page_words: tuple[str, ...] = ()
    """Words or whole labels from the page and its title."""
    locale: str = ""
    accepted: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    """Not those that broke hard mode."""
    ignored_letters: frozenset[str] = frozenset()
    """Letters that the game would not take."""
    histories: tuple[tuple[History, ...], ...] = ()
    """For each board, every account that may be true, likeliest first."""
    key_rows: tuple[str, ...] = ()
    """The keyboard's letters in order, row by row, if that is known."""
    given: str = ""
    """The first letter, in a game that gives it."""
    numbers: tuple[int, ...] = ()
    """Those on the page that could be a target, likeliest first."""
    family: Family | None = None
    """The kind of game that the page says it is."""
    takes_digits: bool = False
    """Whether a digit is worth a try though no key shows one, as where a letter did nothing."""

    @property
    def open_boards(self) -> list[tuple[History, ...]]:
        """The boards that are still to be solved, each with its accounts that are not a win."""
        boards = (tuple(history for history in board if not history.is_won) for board in self.histories)
        return [board for board in boards if board]

    @property
    def tried(self) -> set[str]:
        played = (clue.word for board in self.histories for history in board for clue in history.clues)
        return {*self.accepted, *self.rejected, *played}
