"""A game as a person reports it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from msgspec import structs

from bot.config import SolverConfig
from bot.errors import UsageError
from bot.solving import advisor_for, lexicon_for
from solver.errors import NoWordFitsError
from solver.game.alphabets import alphabet_of, normalised, plain
from solver.game.constraints import Constraints
from solver.game.kinds import kind_of_guess
from solver.game.notation import Digits, digits_of, parse_row, quoted, with_row
from solver.game.position import History, Position
from solver.game.rules import Scoring
from solver.game.symbols import is_symbols, is_tiles
from solver.words.lexicon import Lexicon

if TYPE_CHECKING:
    from solver.advice.advisor import Advisor


@dataclass(frozen=True)
class Transcript:
    settings: SolverConfig
    length: int | None = None
    """None until a row, a board or a setting gives it."""
    boards: tuple[History, ...] = ()
    rejected: frozenset[str] = frozenset()
    answers: tuple[str, ...] = ()
    """One for each board, if they were told."""
    limit: int | None = None
    """The guesses that the game allows, if they were seen."""
    puzzle: int | None = None
    """The daily game's number, if a heading gave it."""
    any_word: bool = False
    """Whether hints and grades may draw on obscure words."""
    digits: Digits | None = None
    """What 0 and 1 mean in a row of numbers, once some row has shown it."""

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_for(self.settings, self.length)

    @property
    def advisor(self) -> "Advisor":
        return advisor_for(self.settings, self.length)

    @property
    def coach(self) -> "Advisor":
        everyday = self.settings.everyday or not self.any_word
        return advisor_for(structs.replace(self.settings, everyday=everyday), self.length)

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
        digits = self.digits or digits_of([text])
        row = parse_row(text, guess, lang=self.settings.lang, digits=digits)
        game = self if self.length else replace(self, length=len(row.word))
        word = game.word(row.word, f"The row {quoted(text)}")
        return replace(game, boards=with_row(self.boards, row._replace(word=word)), digits=digits)

    def word(self, text: str, subject: str | None = None) -> str:
        """A typed word as the list spells it, whether or not the list has it."""
        word, subject = normalised(text.strip(), self.settings.lang), subject or f"The word {quoted(text)}"
        if not is_tiles(word):
            raise UsageError(
                f"{subject} must be of letters alone, or of digits and signs; check its spelling."
            )
        word = self.lexicon.spelling(word)
        if len(word) != self.lexicon.length:
            raise UsageError(
                f"{subject} has {len(word)} letters, but this game's words have "
                f"{self.lexicon.length}; check its spelling."
            )
        require_letters(word, self.lexicon, subject)
        return word

    def sized_for(self, words: Sequence[str]) -> "Transcript":
        """The game with the first word's length, unless it has a length."""
        lang = self.settings.lang
        first = plain(normalised(words[0].strip(), lang), lang) if words else ""
        return self if self.length or not is_tiles(first) else replace(self, length=len(first))

    def regex(self, board: History) -> str | None:
        """The clues as a regular expression, if they follow the standard rule."""
        is_standard = board.scoring is Scoring.STANDARD
        return Constraints.from_clues(board.clues).regex(self.lexicon.length) if is_standard else None

    def without_last_row(self) -> "Transcript":
        kept = len(self.played) - 1
        return replace(self, boards=tuple(replace(board, clues=board.clues[:kept]) for board in self.boards))

    def rejecting(self, word: str) -> "Transcript":
        return replace(self, rejected=self.rejected | {self.word(word)})

    def require_fit(self, *, spoilers: bool = True) -> None:
        """Raise, naming the tile to check, unless every board has a word that fits."""
        for number, board in enumerate(self.histories, 1):
            if not board.clues or (not board.is_won and self._has_candidate(board)):
                continue
            from solver.advice.mistakes import explain_no_fit, is_impossible

            # A game may be won with a word that the list lacks.
            if not board.is_won or is_impossible(board):
                where = f" on board {number}" if len(self.histories) > 1 else ""
                raise NoWordFitsError(explain_no_fit(self.lexicon, board, where, spoilers=spoilers))

    def _has_candidate(self, board: History) -> bool:
        return any(word not in self.rejected for word in self.advisor.candidates(board).words)


def require_letters(letters: str, lexicon: Lexicon, subject: str) -> None:
    """Refuse letters of another language, which most often mean a forgotten --lang."""
    foreign = [letter for letter in letters if letter not in lexicon.alphabet]
    if foreign and is_symbols(letters) and not is_symbols(lexicon.words[0]):
        cure = f"--words {kind_of_guess(letters) or 'digits, primes or equations'}"
        raise UsageError(f"{subject} is not of letters; for such a game, add {cure}.")
    if foreign and is_symbols(lexicon.words[0]) and (lexicon.kind or not is_symbols(letters)):
        raise UsageError(
            f"{subject} has {quoted(foreign[0])}, which is not among this game's {lexicon.alphabet}; "
            "check it, or check --words."
        )
    # A list in an alphabet of its own may happen to lack a letter that the game has.
    if foreign and lexicon.alphabet == alphabet_of(lexicon.lang):
        raise UsageError(
            f"{subject} has {quoted(foreign[0])}, which is not in the '{lexicon.lang}' alphabet; "
            "check its spelling, or choose the language with --lang."
        )
