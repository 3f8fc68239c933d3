"""The advice that `suggest` gives, and its row-by-row conversation."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from bot.errors import BotError, UsageError
from bot.transcript import Transcript
from solver.alphabets import is_word, normalised
from solver.errors import SolverError
from solver.position import Advice, Candidates, Choice

_Step: TypeAlias = tuple[Transcript, Advice]
_HELP = (
    "Type the colours that the guess got (BYGBB), or a whole row (crane:BYGBB).\n"
    "Or: undo, rejected [WORD] if the game refused it, help, quit."
)


def advice_for(game: Transcript, top: int) -> Advice:
    """The best guesses. For a game that is won, the word that won it."""
    game.require_fit()
    if not game.is_won:
        return game.advisor.advise(game.position, top)
    answers = tuple(Candidates((board.clues[-1].word,), 1) for board in game.boards)
    return Advice((Choice(game.played[-1], 0.0, 0.0, 0.0, 1.0),), answers)


@dataclass(frozen=True)
class Conversation:
    """Advises after each line that it is given. A line that fails changes nothing."""

    top: int
    show: Callable[[Transcript, Advice], None]
    say: Callable[[str], None]

    def run(self, game: Transcript, lines: Iterable[str]) -> None:
        """Go on until the game is won, the person quits or the lines end."""
        steps = [(game, advice_for(game, self.top))]
        self.show(*steps[-1])
        if game.is_won:
            return
        self.say(_HELP)
        for line in filter(None, map(str.strip, lines)):
            command = line.lower()
            if command in ("quit", "q", "exit"):
                return
            if command in ("help", "h", "?"):
                self.say(_HELP)
                continue
            try:
                steps = (
                    self._undone(steps)
                    if command in ("undo", "u")
                    else [*steps, self._step(*steps[-1], line)]
                )
            except (BotError, SolverError) as error:
                self.say(str(error))
                continue
            self.show(*steps[-1])
            if steps[-1][0].is_won:
                return

    def _undone(self, steps: list[_Step]) -> list[_Step]:
        game = steps[-1][0]
        if len(steps) > 1:
            return steps[:-1]
        if not game.played:
            raise UsageError("There is nothing to undo.")
        earlier = game.without_last_row()
        return [(earlier, advice_for(earlier, self.top))]

    def _step(self, game: Transcript, advice: Advice, line: str) -> _Step:
        command, *rest = normalised(line).split()
        if command in ("rejected", "reject", "r"):
            word = " ".join(rest) or advice.guess
            if not is_word(word) or len(word) != game.lexicon.length:
                raise UsageError(
                    f"Name one word of {game.lexicon.length} letters, as in: rejected {advice.guess}"
                )
            game = game.rejecting(word)
        else:
            game = game.after(line, advice.guess)
        return game, advice_for(game, self.top)
