"""Putting a reading together."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain

from bot.config import Config
from bot.interpret._doubts import SURE, colour_doubts, scene_doubts
from bot.interpret._hues import Hues
from bot.interpret._meanings import Boards, Theory, as_meanings, heed_keys, weigh
from bot.interpret._rows import Sheet, read_rows
from bot.interpret._turn import Stage, Turn
from bot.interpret._values import BoardReading, Meaning, Reading
from bot.interpret._words import Words
from vision.geometry import Pixels
from vision.keyboard import find_keyboard
from vision.model import Grid, Look
from vision.reader import find_grids


class Reader:
    """Reads boards with one language, word list and set of palettes."""

    def __init__(self, config: Config) -> None:
        self._words = Words(config.solver)
        self._hues = Hues(config.colours)
        self.alphabet = self._words.alphabet

    def read(self, pixels: Pixels) -> Reading:
        """The game in an image."""
        return self.interpret(find_grids(pixels, self.alphabet), pixels)

    def interpret(self, grids: Sequence[Grid], pixels: Pixels) -> Reading:
        """The game on these grids, which were read from `pixels`."""
        if not grids:
            return Reading("none", "No board was found; show the whole grid, with nothing over it.")

        @cache
        def keys() -> Mapping[str, Look]:
            keyboard = find_keyboard(pixels, grids, self.alphabet)
            return keyboard.looks if keyboard else {}

        sheets = [read_rows(grid, self._words) for grid in grids]
        doubts = [*_row_doubts(sheets), *self._settle_turn(sheets, keys)]
        doubt = next(chain(doubts, scene_doubts(sheets, pixels, lambda: bool(keys()))), "")
        scored = [sheet.full for sheet in sheets]
        theories = self._weigh(scored)
        if not doubt and theories[0].weight < SURE * sum(theory.weight for theory in theories):
            theories = heed_keys(theories, scored, keys())
        reason = doubt or next(colour_doubts(theories, self._words), "")
        boards = tuple(
            BoardReading(sheet.grid, tuple(sheet.full), sheet.pending, clues)
            for sheet, clues in zip(sheets, theories[0].clues, strict=True)
        )
        meanings = as_meanings(theories, self._words)
        sentence = reason and f"{reason[0].upper()}{reason[1:]}."
        return Reading("unsure" if reason else "settled", sentence, boards, meanings, at_rest=not doubt)

    def meanings(self, boards: Boards) -> tuple[Meaning, ...]:
        """Every meaning of the colours that the rules allow for each board's rows, likeliest first."""
        return as_meanings(self._weigh(boards), self._words)

    def _weigh(self, boards: Boards) -> list[Theory]:
        return weigh(boards, self._hues, self._words)

    def _settle_turn(self, sheets: list[Sheet], keys: Callable[[], Mapping[str, Look]]) -> list[str]:
        """Move the newest full row to `pending` if it is not scored, and return the doubts about that."""
        if any(sheet.pending for sheet in sheets) or not any(sheet.full for sheet in sheets):
            return []
        moving = any(sheet.doubts for sheet in sheets)
        turn = Turn(sheets, dict if moving else keys)
        number = len(turn.sheets[0].full)
        stage, sure = turn.stage(self._words, lambda boards: self._weigh(boards)[0].weight)
        if stage is not Stage.SCORED:
            for sheet in turn.sheets:
                sheet.take_last_as_typed()
        if stage is Stage.REVEALING:
            return [f"row {number} is still being revealed"]
        return [] if sure else [f"row {number} could be scored or only typed"]


def _row_doubts(sheets: Sequence[Sheet]) -> Iterator[str]:
    for number, sheet in enumerate(sheets, 1):
        yield from (f"on board {number}, {doubt}" if len(sheets) > 1 else doubt for doubt in sheet.doubts)
