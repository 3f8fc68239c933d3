"""A game as a person reports it, in typed rows or a screenshot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from bot.config import Config, SolverConfig
from bot.errors import BotError, UsageError
from bot.solving import advisor_for, lexicon_for
from solver.alphabets import alphabet_of
from solver.errors import NoWordFitsError
from solver.lexicon import Lexicon
from solver.mistakes import explain_no_fit, is_impossible
from solver.notation import parse_row, quoted, with_row
from solver.position import History, Position

if TYPE_CHECKING:
    from solver.advisor import Advisor


@dataclass(frozen=True)
class Transcript:
    settings: SolverConfig
    length: int | None = None
    """None until a row, a board or a setting gives it."""
    boards: tuple[History, ...] = ()
    rejected: frozenset[str] = frozenset()

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_for(self.settings, self.length)

    @property
    def advisor(self) -> "Advisor":
        return advisor_for(self.settings, self.length)

    @property
    def histories(self) -> tuple[History, ...]:
        """The boards, or one empty board before the first row."""
        return self.boards or (History(),)

    @property
    def position(self) -> Position:
        boards = tuple((board,) for board in self.histories)
        return Position(boards, None, self.settings.hard, self.rejected, prefer_common=bool(self.rejected))

    @property
    def played(self) -> list[str]:
        return [clue.word for clue in max((board.clues for board in self.histories), key=len)]

    @property
    def is_won(self) -> bool:
        return all(board.is_won for board in self.histories)

    def after(self, text: str, guess: str | None = None) -> "Transcript":
        """The game with one more row. With `guess`, feedback alone is that word's."""
        row = parse_row(text, guess)
        if self.length not in (None, len(row.word)):
            raise UsageError(
                f"The row {quoted(text)} has {len(row.word)} letters, but this game's words have "
                f"{self.length}; check its spelling."
            )
        game = replace(self, length=len(row.word))
        word = game.lexicon.spelling(row.word)
        require_letters(word, game.lexicon, f"The row {quoted(text)}")
        return replace(game, boards=with_row(self.boards, row._replace(word=word)))

    def without_last_row(self) -> "Transcript":
        kept = len(self.played) - 1
        return replace(self, boards=tuple(replace(board, clues=board.clues[:kept]) for board in self.boards))

    def rejecting(self, word: str) -> "Transcript":
        return replace(self, rejected=self.rejected | {self.lexicon.spelling(word)})

    def require_fit(self) -> None:
        """Raise, naming the tile to check, unless every board has a word that fits."""
        for number, board in enumerate(self.histories, 1):
            # A game may be won with a word that the list lacks.
            if is_impossible(board) or not (board.is_won or self._has_candidate(board)):
                where = f" on board {number}" if len(self.histories) > 1 else ""
                raise NoWordFitsError(explain_no_fit(self.lexicon, board, where))

    def _has_candidate(self, board: History) -> bool:
        return any(word not in self.rejected for word in self.advisor.candidates(board).words)


def read_transcript(config: Config, rows: Sequence[str], image: Path | None) -> Transcript:
    """The game in the screenshot, if there is one, followed by the typed rows."""
    game = _from_image(config, image) if image else Transcript(config.solver, config.solver.length)
    for row in rows:
        game = game.after(row)
    return game


def require_letters(letters: str, lexicon: Lexicon, subject: str) -> None:
    """Refuse letters of another language, which most often mean a forgotten --lang."""
    foreign = [letter for letter in letters if letter not in lexicon.alphabet]
    # A list in an alphabet of its own may happen to lack a letter that the game has.
    if foreign and lexicon.alphabet == alphabet_of(lexicon.lang):
        raise UsageError(
            f"{subject} has {quoted(foreign[0])}, which is not in the '{lexicon.lang}' alphabet; "
            "check its spelling, or choose the language with --lang."
        )


def _from_image(config: Config, image: Path) -> Transcript:
    # OpenCV is slow to import, and typed rows do not need it.
    from bot.interpret import Reader
    from vision.image import load_image

    reading = Reader(config).read(load_image(image))
    if reading.state != "settled":
        reason = reading.reason[:1].lower() + reading.reason[1:].rstrip(".")
        cure = ", or type the rows" if ";" in reason else "; type the rows instead"
        raise BotError(f"No certain reading of {image}: {reason}{cure}.")
    length = reading.boards[0].cols
    if config.solver.length not in (None, length):
        raise UsageError(
            f"The board in {image} has {length} columns, not {config.solver.length}; leave --length out."
        )
    boards = tuple(
        accounts[0] if accounts else History(board.clues)
        for board, accounts in zip(reading.boards, reading.meanings[0].boards, strict=True)
    )
    game = Transcript(config.solver, length, boards)
    words = [[clue.word for clue in board.clues] for board in boards]
    if any(board.cols != length for board in reading.boards) or any(
        w != game.played[: len(w)] for w in words
    ):
        raise BotError(f"The boards in {image} belong to different games; crop it to one game.")
    return game
