"""The row-by-row conversation of `suggest --interactive`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bot.coach.choices import advice_for
from bot.coach.hints import LEVELS, hint_for
from bot.errors import BotError, UsageError, printable
from bot.inputs.transcript import Transcript
from solver.errors import SolverError
from solver.game.position import Advice

_COLOURS_ALONE = "Type the colours that the guess got (BYGBB), or a whole row (crane:BYGBB)."
_WHOLE_ROW = "Type each row as you play it (crane:BYGBB)."
_COMMANDS = "Or: hint, try WORD, words, undo, rejected [WORD] if the game refused it, help, quit."


class Audience(Protocol):
    @property
    def spoilers(self) -> bool:
        """Whether it is told the guess."""

    def advice(self, game: Transcript, advice: Advice) -> None: ...
    def hint(self, game: Transcript, advice: Advice, level: int) -> None: ...
    def grades(self, game: Transcript, advice: Advice, words: list[str]) -> None: ...
    def every_word(self, game: Transcript, advice: Advice) -> None: ...


class _Step(NamedTuple):
    game: Transcript
    advice: Advice


@dataclass
class Conversation:
    """Advises after each line that it is given. A line that fails changes nothing."""

    top: int
    audience: Audience
    say: Callable[[str], None]
    first_hint: int = 1

    def run(self, game: Transcript, lines: Iterable[str]) -> None:
        """Go on until the game is won, the person quits or the lines end."""
        self._move_to([self._step(game)])
        if game.is_won:
            return
        self._help()
        for line in filter(None, map(str.strip, lines)):
            if line.lower() in ("quit", "q", "exit"):
                return
            try:
                self._answer(line)
            except (BotError, SolverError) as error:
                self.say(printable(error))
            if self._steps[-1].game.is_won:
                return

    def _answer(self, line: str) -> None:
        game, advice = self._steps[-1]
        command, *rest = line.replace(",", " ").split() or [line]
        match command.lower():
            case "help" | "h" | "?":
                self._help()
            case "hint":
                self._hint(rest)
            case "try" if rest:
                self.audience.grades(game, advice, rest)
            case "words" if not rest:
                self.audience.every_word(game, advice)
            case "undo" | "u":
                self._move_to(self._undone())
            case "rejected" | "reject" | "r":
                self._move_to([*self._steps, self._step(game.rejecting(self._refused(rest)))])
            case _:
                self._move_to([*self._steps, self._step(game.after(line, self._told))])

    def _move_to(self, steps: list[_Step]) -> None:
        self._steps, self._next_hint = steps, self.first_hint
        self._told = steps[-1].advice.guess if self.audience.spoilers else None
        self.audience.advice(*steps[-1])

    def _step(self, game: Transcript) -> _Step:
        return _Step(game, advice_for(game, self.top, spoilers=self.audience.spoilers))

    def _help(self) -> None:
        self.say(f"{_COLOURS_ALONE if self.audience.spoilers else _WHOLE_ROW}\n{_COMMANDS}")

    def _hint(self, asked: list[str]) -> None:
        if asked and asked not in ([str(level + 1)] for level in range(LEVELS)):
            raise UsageError(f"A hint's level is from 1 to {LEVELS}, as in: hint 2")
        level = int(asked[0]) if asked else min(self._next_hint, LEVELS)
        self._next_hint = level + 1
        self.audience.hint(*self._steps[-1], level)
        if level == LEVELS:
            game = self._steps[-1].game
            self._told = hint_for(game.coach, game.position, level, game.answers).guess

    def _refused(self, named: list[str]) -> str:
        word, length = " ".join(named) or self._told, self._steps[-1].game.lexicon.length
        if word is None or len(named) > 1 or len(word) != length:
            raise UsageError(f"Name one word of {length} letters after `rejected`.")
        return word

    def _undone(self) -> list[_Step]:
        game = self._steps[-1].game
        if len(self._steps) > 1:
            return self._steps[:-1]
        if not game.played:
            raise UsageError("There is nothing to undo.")
        return [self._step(game.without_last_row())]
