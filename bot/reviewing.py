"""A reported game, handed to the solver's review."""

from bot.errors import UsageError
from bot.transcript import Transcript
from solver.advisor import Advisor
from solver.review import Turn, review_game


def reviewed(game: Transcript) -> list[Turn]:
    if not game.played:
        raise UsageError(
            "There is no row to review; give rows such as crane:BYGBB, or --image of a played game."
        )
    game.require_fit()
    advisor, settings = game.advisor, game.settings
    # The answer is beyond doubt, even if the list lacks it.
    answers = [board.clues[-1].word for board in game.boards if board.is_won]
    if not all(answer in game.lexicon for answer in answers):
        advisor = Advisor(
            game.lexicon.including(answers), settings.strategy, settings.opener, settings.think_seconds
        )
    return review_game(advisor, game.boards, hard=settings.hard)
