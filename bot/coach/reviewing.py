"""The review of a game: the solver's grades, a word on each turn, and the bot's own game."""

from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from bot.coach.commentary import notes_on
from bot.errors import UsageError
from bot.history import Game
from bot.inputs.transcript import Transcript
from solver.advice.advisor import Advisor
from solver.advice.evaluate import play_all
from solver.advice.review import Turn, review_game
from solver.game.rules import usual_turns


@dataclass(frozen=True)
class Review:
    game: Transcript
    turns: tuple[Turn, ...]
    answers: tuple[str, ...]
    """One for each board, or none unless all are known."""
    advisor: Advisor
    spoilers: bool = True
    """Whether it may name words."""
    late: tuple[str, ...] = ()
    """Words that were given after the game's last row."""

    @cached_property
    def bot(self) -> tuple[str, ...]:
        """The bot's own guesses against the answers, if they are known."""
        if not self.answers:
            return ()
        return next(play_all(self.advisor.without_openers(), [self.answers], self.game.settings.hard)).guesses

    @property
    def skill(self) -> int:
        return round(fmean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> int:
        return round(fmean(turn.luck for turn in self.turns))

    @property
    def limit(self) -> int:
        return self.game.limit or usual_turns(len(self.game.boards))

    @property
    def notes(self) -> list[tuple[str, ...]]:
        return notes_on(self.turns, hard=self.game.settings.hard, spoilers=self.spoilers)

    @property
    def result(self) -> str:
        if self.game.is_won:
            return f"Solved in {len(self.turns)}"
        if len(self.turns) >= self.limit:
            return f"Lost after {len(self.turns)}"
        return f"Not solved after {len(self.turns)}"


def reviewed(game: Transcript, *, spoilers: bool = True) -> Review:
    if not game.played:
        raise UsageError(
            "There is no row to review; give the words that were played, rows such as crane:BYGBB, "
            "or a screenshot."
        )
    if not game.answers:
        game.require_fit(spoilers=spoilers)
    answers = game.answers or _answers_shown(game)
    advisor = _advisor_knowing(game, [*answers, *(b.clues[-1].word for b in game.boards if b.is_won)])
    limit = game.limit or usual_turns(len(game.boards))
    late = tuple(game.played[limit:])
    game = replace(game, boards=tuple(replace(board, clues=board.clues[:limit]) for board in game.boards))
    turns = review_game(advisor, game.boards, hard=game.settings.hard, limit=game.limit)
    return Review(game, tuple(turns), answers, advisor, spoilers, late)


def as_kept(review: Review, time: str) -> Game:
    """The user's game as the history keeps it."""
    game, settings = review.game, review.game.settings
    if not game.is_won and len(review.turns) < review.limit:
        raise UsageError(
            "This game is not over, so it is not kept; give all its rows, or --rows for a short game."
        )
    return Game(
        format=1 if game.puzzle is None else 2,
        time=time,
        by="user",
        lang=settings.lang,
        won=game.is_won,
        guesses=len(review.turns),
        rows=tuple(f"{turn.played.word}:{'/'.join(turn.feedback)}" for turn in review.turns),
        answers=review.answers,
        hard=settings.hard,
        skill=review.skill,
        luck=review.luck,
        puzzle=game.puzzle,
    )


def _answers_shown(game: Transcript) -> tuple[str, ...]:
    """Each board's winning word, or the only word that fits it."""
    fitting = [
        (board.clues[-1].word,) if board.is_won else game.advisor.candidates(board).words
        for board in game.boards
    ]
    return tuple(words[0] for words in fitting) if all(len(words) == 1 for words in fitting) else ()


def _advisor_knowing(game: Transcript, answers: list[str]) -> Advisor:
    """An answer is beyond doubt, even if the list lacks it or it was excluded."""
    lexicon, settings = game.lexicon, game.settings
    if not all(answer in lexicon and answer not in lexicon.excluded for answer in answers):
        lexicon = replace(lexicon.including(answers), excluded=lexicon.excluded.difference(answers))
    if settings.past == "history" and not lexicon.past.isdisjoint(answers):
        # The history has this very game, which was not yet past when it was played.
        lexicon = replace(lexicon, past=lexicon.past.difference(answers))
    if lexicon is game.lexicon:
        return game.advisor
    return Advisor(lexicon, settings.strategy, (), settings.think_seconds, everyday=settings.everyday)
