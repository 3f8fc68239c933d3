"""The review of a game that the loop played or watched."""

from dataclasses import replace
from functools import lru_cache

from msgspec import structs

from bot.coach.reviewing import Review, reviewed
from bot.config import Config, SolverConfig
from bot.inputs.transcript import Transcript
from bot.loop.events import End, Result
from solver.errors import SolverError
from solver.game.position import History
from solver.game.rules import KNOWN_SCORINGS, Clue, Scoring, usual_turns


def review_of(config: Config, end: End) -> Review | None:
    """The review of a game that was seen to its end. None if it was not, or if no word fits its rows."""
    return None if end.result is Result.STOPPED else review_so_far(config, end)


def review_so_far(config: Config, end: End) -> Review | None:
    """The review of the rows that were seen, whatever followed them."""
    review = _review_of(config.for_coach.solver, replace(end, review=None)) if end.rows else None
    # Once the game is over there is nothing left to spoil.
    return review and replace(
        review, spoilers=end.result is not Result.STOPPED or not config.overlay.spoiler_free
    )


@lru_cache(maxsize=1)
def _review_of(settings: SolverConfig, end: End) -> Review | None:
    """Cached, since the history and the overlay both ask."""
    settings = structs.replace(
        settings, lang=end.lang, words=end.words or settings.words, hard=settings.hard or end.hard
    )
    columns = zip(*(row.feedback for row in end.rows), strict=True)
    boards = [
        tuple(Clue(row.word, marks) for row, marks in zip(end.rows, column, strict=True) if marks)
        for column in columns
    ]
    limit = max(end.limit or usual_turns(len(boards)), len(end.rows))
    # The events do not tell how the game marks repeated letters.
    for scoring in (*KNOWN_SCORINGS, Scoring.UNKNOWN):
        histories = tuple(History(clues, scoring) for clues in boards)
        try:
            return reviewed(Transcript(settings, len(end.rows[0].word), histories, limit=limit))
        except SolverError:
            continue
    return None
