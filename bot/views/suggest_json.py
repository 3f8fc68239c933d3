"""What `suggest --json` prints."""

from dataclasses import dataclass, replace
from typing import Any

from bot.coach.choices import Tried, tried
from bot.inputs.transcript import Transcript
from bot.text.terminal import print_json
from solver.game.position import Advice, Choice

_NAMING_KEYS = ("guess", "candidates", "top", "best_everyday", "best_answer", "regex")


@dataclass(frozen=True)
class Wishes:
    """What the flags ask to be shown."""

    spoiler_free: bool = False
    level: int | None = None
    """Of the hint to give in place of the advice."""
    words_to_try: tuple[str, ...] = ()
    regex: bool = False
    all_words: bool = False

    @property
    def spoilers(self) -> bool:
        return not self.spoiler_free and self.level is None


@dataclass(frozen=True)
class JsonAdvice:
    wishes: Wishes

    @property
    def spoilers(self) -> bool:
        return self.wishes.spoilers

    def advice(self, game: Transcript, advice: Advice) -> None:
        """With several boards the top level sums up those still open, and `boards` has each."""
        wishes = self.wishes
        boards = [
            {"remaining": len(fits.words), "likely": fits.likely, "candidates": fits.words}
            | {"solved": board.is_won}
            | ({"regex": game.regex(board)} if wishes.regex else {})
            for board, fits in zip(game.histories, advice.boards, strict=True)
        ]
        record = {
            "guess": advice.guess,
            "remaining": advice.remaining,
            "likely": advice.likely,
            "candidates": [word for fits in advice.boards for word in fits.words],
            "top": list(map(_choice_json, advice.top)),
            "best_everyday": advice.best_everyday and _choice_json(advice.best_everyday),
            "best_answer": advice.best_answer and _choice_json(advice.best_answer),
            "solved": game.is_won,
        }
        record |= boards[0] if len(boards) == 1 else {"boards": list(map(self._discreet, boards))}
        if advice.guaranteed is not None:
            record["guaranteed"] = advice.guaranteed
        record = self._discreet(record)
        if wishes.words_to_try:
            record["tried"] = list(map(_tried_json, tried(game, wishes.words_to_try)))
        print_json(_hint_json(game, wishes.level) | record if wishes.level else record)

    def hint(self, game: Transcript, advice: Advice, level: int) -> None:
        JsonAdvice(Wishes(level=level)).advice(game, advice)

    def grades(self, game: Transcript, advice: Advice, words: list[str]) -> None:
        JsonAdvice(replace(self.wishes, words_to_try=tuple(words))).advice(game, advice)

    def every_word(self, game: Transcript, advice: Advice) -> None:
        JsonAdvice(Wishes()).advice(game, advice)

    def _discreet(self, record: dict[str, Any]) -> dict[str, Any]:
        return record if self.spoilers else {k: v for k, v in record.items() if k not in _NAMING_KEYS}


def _hint_json(game: Transcript, level: int) -> dict[str, Any]:
    from bot.coach.hints import hint_for

    if game.is_won:
        return {"level": level, "hint": "The game is won."}
    hint = hint_for(game.coach, game.position, level, game.answers)
    return {"level": level, "hint": hint.text} | ({"guess": hint.guess} if hint.guess else {})


def _choice_json(choice: Choice) -> dict[str, Any]:
    return {name: value if name == "word" else float(value) for name, value in vars(choice).items()}


def _tried_json(entry: Tried) -> dict[str, Any]:
    return _choice_json(entry.choice) | {"rank": entry.rank, "skill": entry.skill, "legal": entry.legal}
