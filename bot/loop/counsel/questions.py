"""What the machine can ask about words. The next Moment has the answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.interpret import Reader
from bot.interpret.languages import Evidence
from bot.loop.events import Suggestion
from bot.loop.lessons import Lessons
from bot.loop.rows.reconcile import Ledger
from solver.game.alphabets import alphabet_of
from solver.game.kinds import Kind
from solver.game.position import Candidates, History
from solver.words.lexicon import Lexicon


@dataclass(frozen=True)
class Language:
    """A language or, for a game of digits or signs, its kind."""

    code: str
    kind: Kind | None = None
    is_settled: bool = False

    @property
    def words(self) -> str | None:
        return str(self.kind) if self.kind else None

    @property
    def vocabulary(self) -> str:
        """The name by which `Knowledge` gives its words."""
        return self.words or self.code

    def has(self, symbol: str) -> bool:
        return symbol in (self.kind.symbols if self.kind else alphabet_of(self.code))


@dataclass(frozen=True)
class WhichLanguage:
    evidence: Evidence
    so_far: Language


class Likeliest(NamedTuple):
    """A language, with its words of the game's length loaded."""

    language: Language
    reader: Reader
    lexicon: Lexicon
    candidates: Callable[[History], Candidates]


@dataclass(frozen=True)
class WhichWord:
    evidence: Evidence
    language: Language
    ledger: Ledger
    lessons: Lessons
    is_only_try: bool
    """No second word may follow if this one is not accepted."""


class Chosen(NamedTuple):
    question: WhichWord
    advice: Suggestion | None
    """None if nothing fits."""


Question: TypeAlias = WhichLanguage | WhichWord
Answer: TypeAlias = Likeliest | Chosen
