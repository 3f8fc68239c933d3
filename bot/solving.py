"""The solver, set up from the settings."""

import sys
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from bot.config import SolverConfig
from bot.errors import printable
from solver.words.lexicon import Lexicon, WordSource, load_lexicon

if TYPE_CHECKING:
    from solver.advice.advisor import Advisor


@cache
def lexicon_for(settings: SolverConfig, length: int | None = None) -> Lexicon:
    """The words that the settings name. `length`, from a board or from rows, beats the setting."""
    is_history = settings.past == "history"
    lexicon = load_lexicon(
        settings.lang,
        length or settings.length,
        settings.words,
        settings.answers,
        settings.exclude,
        None if is_history else settings.past,
        fold_accents=settings.fold_accents,
        notify=_tell,
    )
    if not is_history:
        return lexicon
    from bot.history import past_answers

    return replace(lexicon, past=past_answers(settings.lang, _tell).intersection(lexicon.words))


@cache
def advisor_for(settings: SolverConfig, length: int | None = None) -> "Advisor":
    # Imported late because reading a board or filtering needs only the words.
    from solver.advice.advisor import Advisor

    lexicon = lexicon_for(settings, length)
    return Advisor(
        lexicon, settings.strategy, settings.opener, settings.think_seconds, everyday=settings.everyday
    )


def words_in(path: WordSource, lexicon: Lexicon) -> tuple[str, ...]:
    """A further word file's words, as the lexicon writes them."""
    return lexicon.words_in(path, _tell)


@cache
def _tell(sentence: str) -> None:
    """Say it once, however often the file is read."""
    print(f"wordlebot: {printable(sentence)}", file=sys.stderr)
