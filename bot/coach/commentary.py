"""A sentence or two on each turn of a reviewed game, from its facts alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.text.terminal import capitals
from bot.text.wording import counted, ignored, joined, percent, risk
from solver.advice.review import Turn
from solver.game.rules import CORRECT

_MOST_NOTES = 2
_AS_GOOD, _SOUND = 97, 90
"""Skill that is within the figures' error of the bot's, and skill that needs no reproach."""
_LUCKY, _UNLUCKY = 75, 25
_TELLING_RISK = 0.02
"""A difference in the chance of losing that is worth a mention."""
_FEWEST_IN_A_TRAP = 4
_EXAMPLES = 4
_TELLING_WORDS = 3


def notes_on(turns: Sequence[Turn], *, hard: bool, spoilers: bool) -> list[tuple[str, ...]]:
    """Each turn's notes. Without `spoilers` they name no word and no letter."""
    return [_Remarks(turn, turns[:number], hard, spoilers).notes() for number, turn in enumerate(turns)]


@dataclass(frozen=True)
class _Remarks:
    turn: Turn
    earlier: Sequence[Turn]
    hard: bool
    spoilers: bool

    def notes(self) -> tuple[str, ...]:
        """The weightiest remarks, those on the guess before those on its outcome."""
        turn = self.turn
        if any(turn.played.word == earlier.played.word for earlier in self.earlier):
            return ("It had been played already, so it told nothing new.",)
        if _solves(turn) and _words_before(turn) == 1 and turn.played.word == turn.best.word:
            return (f"The only {'likely ' * (turn.remaining_before > 1)}word left.",)
        clue, choice, trap, luck = self._clue(), self._choice(), self._trap(), self._luck()
        if self.hard and not turn.fits_hard_mode:
            return tuple(filter(None, (clue, trap or luck)))
        is_fault = turn.skill < _SOUND
        weightiest = (clue, choice, trap, luck) if is_fault else (trap, choice, luck, clue)
        kept = list(filter(None, weightiest))[:_MOST_NOTES]
        order = weightiest if is_fault else (choice, clue, trap, luck)
        return tuple(note for note in order if note in kept and note)

    @property
    def _best(self) -> str:
        return capitals(self.turn.best.word) if self.spoilers else "The bot's word"

    def _clue(self) -> str | None:
        turn = self.turn
        reason = f": {ignored(turn.slips)}" if self.spoilers and turn.slips else ""
        if self.hard and not turn.fits_hard_mode:
            return f"Hard mode forbids this guess{reason}."
        if not turn.slips:
            return None
        # The advice may pass over a clue too, and then that is no fault.
        if turn.best_slips and turn.skill < _SOUND:
            return None
        if turn.skill >= _SOUND:
            return f"A probe, which could not win{reason}."
        return f"This guess ignored a clue{reason}."

    def _choice(self) -> str:
        turn = self.turn
        played, best, ours, theirs = turn.played, turn.best, turn.split, turn.best_split
        if played.word == best.word:
            return "The bot's choice too."
        if turn.skill >= _AS_GOOD:
            return "As good as any guess."
        if _words_before(turn) == 1 and best.win_chance:
            return f"{self._best} was the only {'likely ' * (turn.remaining_before > 1)}word left."
        if played.loss_chance - best.loss_chance >= _TELLING_RISK:
            chances = f"{risk(best.loss_chance)}, against {risk(played.loss_chance)}"
            return f"{self._best} was safer: its chance of losing was {chances}.{self._example()}"
        if ours and theirs and theirs.largest == 1 < ours.largest:
            return f"{self._best} would have singled out the answer.{self._example()}"
        if ours and theirs and theirs.usual < ours.usual and round(theirs.usual, 1) != round(ours.usual, 1):
            less, more = _amount(theirs.usual, ours.usual), _amount(ours.usual, theirs.usual)
            return f"{self._best} leaves {less} words on average, against {more}.{self._example()}"
        if best.win_chance - played.win_chance >= _TELLING_RISK:
            chances = f"{percent(best.win_chance)}, against {percent(played.win_chance)}"
            return f"{self._best} was likelier to win at once: {chances}."
        saved = played.expected_guesses - best.expected_guesses
        return f"{self._best} saves {saved:.2f} guesses a game."

    def _example(self) -> str:
        words = self.turn.told_apart
        if not self.spoilers or len(words) < 2:
            return ""
        # Spread over the alphabet, so that they do not all begin alike.
        shown = [capitals(word) for word in words[:: max(len(words) // _EXAMPLES, 1)][:_EXAMPLES]]
        return f" It tells {joined(shown)} apart, and {capitals(self.turn.played.word)} cannot."

    def _trap(self) -> str | None:
        turn = self.turn
        pattern = _trap_in(turn)
        if not pattern or turn.turns_left < 1 or (self.earlier and _trap_in(self.earlier[-1])):
            return None
        words = f"fit {capitals(pattern)}" if self.spoilers else "differ in one letter"
        return f"A trap: {len(turn.words_left)} words {words}, with {counted(turn.turns_left, 'turn')} left."

    def _luck(self) -> str | None:
        turn = self.turn
        if _solves(turn):
            chance = percent(turn.played.win_chance)
            return f"A lucky win: its chance was {chance}." if turn.played.win_chance < 1 / 3 else None
        if turn.split is None or _UNLUCKY < turn.luck < _LUCKY:
            return None
        left, usual = turn.likely, round(turn.split.usual)
        gain = usual - left if turn.luck >= _LUCKY else left - usual
        if not left or gain < max(_TELLING_WORDS, min(left, usual) / 3):
            return None
        verdict = "Lucky" if turn.luck >= _LUCKY else "Unlucky"
        return f"{verdict} colours: {counted(left, 'likely word')} left, where {usual:,} is usual."


def _amount(number: float, other: float) -> str:
    """With a decimal only where that is needed to see the difference."""
    return (
        f"{number:,.0f}" if min(number, other) >= 10 and round(number) != round(other) else f"{number:,.1f}"
    )


def _solves(turn: Turn) -> bool:
    return any(set(feedback) == {CORRECT} for feedback in turn.feedback)


def _words_before(turn: Turn) -> int:
    return turn.likely_before or turn.remaining_before


def _trap_in(turn: Turn) -> str | None:
    """The shape of the words left, such as `?ight`, if they are many and differ at one place only."""
    if turn.split is None or len(turn.words_left) < _FEWEST_IN_A_TRAP:
        return None
    pattern = "".join(
        column[0] if len(set(column)) == 1 else "?" for column in zip(*turn.words_left, strict=True)
    )
    return pattern if pattern.count("?") == 1 else None
