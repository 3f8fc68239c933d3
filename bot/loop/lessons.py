"""What a game's refusals have taught: which words it lacks, and whether it enforces hard mode."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from bot.desktop.geometry import Rect
from bot.loop.rows.scored import Rows, plausible
from solver.game.rules import obeys_hard_mode

_MOST_EXCUSED = 4


class Sign(Enum):
    """How a game showed that it refused a word."""

    SHOWN = auto()
    """The row shook, turned red or was cleared."""
    NOTICE = auto()
    """A toast or a dialog came, which may have been about something else."""
    SILENCE = auto()
    """Nothing at all happened, which is also what a lost Enter looks like."""


class Hints(Enum):
    """Letters that stand in a fresh row, and that typing replaces."""

    NONE = auto()
    SHOWING = auto()
    COVERED = auto()
    """By a refused word, which has to be erased."""


class Refusal(NamedTuple):
    word: str
    row: int
    sign: Sign
    breaks_hard_mode: bool


@dataclass(frozen=True)
class Lessons:
    refusals: tuple[Refusal, ...] = ()
    retried: frozenset[str] = frozenset()
    """Words that were given a second Enter before they counted as refused."""
    unproved: str = ""
    """A word whose row lost letters, as it may to a cover or dim ink. A key that shows there is proof."""
    typos: frozenset[str] = frozenset()
    hard_signs: int = 0
    ignored_letters: frozenset[str] = frozenset()
    given: str = ""
    """The first letter, in a game that gives it."""
    unclear_words: tuple[str, ...] = ()
    """Those that were refused with a letter that could not be read, and so may have been others."""
    button_tries: int = 0
    """Words that the page's button did not get scored."""
    has_retested_given: bool = False
    hints: Hints = Hints.NONE
    harmless: tuple[Rect, ...] = ()
    """Places outside the board that change, and take no keys from the game."""
    visitors: tuple[Rect, ...] = ()
    """Each panel and caret that has come and was no dialog, such as a toast."""

    @property
    def rejected(self) -> frozenset[str]:
        return frozenset(refusal.word for refusal in self.refusals)

    @property
    def unlisted(self) -> list[str]:
        """The words that its list seems to lack. Hard mode is soon obeyed, so it explains only a few."""
        excused = [refusal for refusal in self.refusals if refusal.breaks_hard_mode][:_MOST_EXCUSED]
        return [refusal.word for refusal in self.refusals if refusal not in excused]

    @property
    def refused_once(self) -> frozenset[str]:
        """The words that were refused only once, and with no shake or red to show it."""
        words = [refusal.word for refusal in self.refusals]
        once = (r.word for r in self.refusals if r.sign is not Sign.SHOWN and words.count(r.word) == 1)
        return frozenset(once) - self.retried

    @property
    def doubtful(self) -> frozenset[str]:
        """Those of them that met only silence."""
        return self.refused_once & {refusal.word for refusal in self.refusals if refusal.sign is Sign.SILENCE}

    def can_be_typed(self, word: str) -> bool:
        return word.startswith(self.given) and self.ignored_letters.isdisjoint(word)

    def allow(self, word: str) -> bool:
        return self.can_be_typed(word) and word not in self.rejected

    def refused_in(self, row: int) -> list[str]:
        return [refusal.word for refusal in self.refusals if refusal.row == row]

    def after_refusal(self, word: str, rows: Rows, sign: Sign, *, is_listed: bool) -> Self:
        """An unlisted word is refused for that, whatever rule it breaks."""
        meanings = plausible(rows.unfinished_meanings) if len(rows.boards) == 1 and is_listed else []
        accounts = [meaning.boards[0][0].clues for meaning in meanings]
        broken = [clues for clues in accounts if not obeys_hard_mode(word, clues)]
        # A game that has accepted an illegal word does not enforce the rule.
        is_sign = any(
            all(obeys_hard_mode(c.word, clues[:n]) for n, c in enumerate(clues)) for clues in broken
        )
        is_refuted = bool(broken) and len(broken) == len(accounts) and not is_sign
        refusals = (*self.refusals, Refusal(word, rows.played, sign, is_sign))
        return replace(self, refusals=refusals, hard_signs=0 if is_refuted else self.hard_signs + is_sign)

    def despite(self, rows: Rows) -> Self:
        """Less what was taught by words that the game has accepted after all."""
        if self.rejected.isdisjoint(rows.words):
            return self
        refusals = tuple(refusal for refusal in self.refusals if refusal.word not in rows.words)
        return replace(self, refusals=refusals, hard_signs=sum(r.breaks_hard_mode for r in refusals))
