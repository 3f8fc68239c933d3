"""The solver, set up from the settings."""

from functools import cache
from typing import TYPE_CHECKING

from bot.config import SolverConfig
from solver.lexicon import Lexicon, load_lexicon

if TYPE_CHECKING:
    from solver.advisor import Advisor


@cache
def lexicon_for(settings: SolverConfig, length: int | None = None) -> Lexicon:
    """The words that the settings name. `length`, from a board or from rows, beats the setting."""
    return load_lexicon(
        settings.lang,
        length or settings.length,
        settings.words,
        settings.answers,
        settings.exclude,
        settings.past,
    )


@cache
def advisor_for(settings: SolverConfig, length: int | None = None) -> "Advisor":
    # Imported late because reading a board or filtering needs only the words.
    from solver.advisor import Advisor

    return Advisor(lexicon_for(settings, length), settings.strategy, settings.opener, settings.think_seconds)
