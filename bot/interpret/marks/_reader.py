"""Putting a reading together."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain

from bot.config import Config, Palette
from bot.interpret.marks import _odds as odds
from bot.interpret.marks._cuts import cut_doubts, lesser_cut_doubts
from bot.interpret.marks._doubts import (
    colour_doubts,
    direction_doubts,
    scene_doubts,
    twin_doubts,
    unpainted_doubts,
)
from bot.interpret.marks._hues import Hues
from bot.interpret.marks._light import in_daylight
from bot.interpret.marks._meanings import (
    Boards,
    as_meanings,
    hedged,
    heed_blank,
    heed_keys,
    heed_legend,
    weigh,
)
from bot.interpret.marks._newest_row import NewestRow, Stage
from bot.interpret.marks._pictures import PictureReader
from bot.interpret.marks._rows import Sheet, read_rows
from bot.interpret.marks._terminals import printing_doubts
from bot.interpret.marks._values import BoardReading, Doubt, Legend, Meaning, Reading, Reason, ScoredRow
from bot.interpret.marks._words import Words
from solver.game.rules import Clue
from vision.geometry import Pixels
from vision.keys.keyboard import find_keyboard
from vision.slots.model import Grid, Look

_NO_BOARD = "No board was found; show the whole grid, and give --lang if its alphabet is another."


class Reader:
    """Reads boards with one language, word list and set of palettes."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._words = Words(config.solver)
        self._hues = Hues(config.colours)
        self._hedging_hues = Hues(config.colours, hedging=True)
        self._length = config.solver.length
        self.alphabet = self._words.alphabet

    def __reduce__(self) -> tuple[type["Reader"], tuple[Config]]:
        """Another process makes a reader of its own, with its own caches."""
        return Reader, (self._config,)

    def read(self, pixels: Pixels) -> Reading:
        """The game in a picture: a screenshot, a photo of a screen, or a share grid."""
        return PictureReader(self.interpret, self.alphabet, self._length, self._words, self._hues).read(
            pixels
        )

    def interpret(
        self, grids: Sequence[Grid], pixels: Pixels, *, is_game: bool = False, has_all_columns: bool = False
    ) -> Reading:
        """The game on these grids, which were read from `pixels`.

        `is_game` vouches for an odd empty one, and `has_all_columns` that nothing hides its sides.
        """
        if not grids:
            return Reading("none", _NO_BOARD, doubt=Doubt.NO_BOARD)

        keyboard = cache(partial(find_keyboard, pixels, grids, self.alphabet))

        def keys() -> Mapping[str, Look]:
            return found.looks if (found := keyboard()) else {}

        sheets = [read_rows(grid, self._words) for grid in in_daylight(grids)]
        cuts = cut_doubts(sheets, pixels, self._words, has_all_columns=has_all_columns)
        cut = next(map(Doubt.CUT_OFF.because, cuts), None)
        doubts = [*self._length_doubts(grids), *_row_doubts(sheets)]
        doubts += map(Doubt.DISTURBED.because, self._settle_newest_row(sheets, keys))
        doubt = cut or next(chain(doubts, scene_doubts(sheets, pixels, keyboard, is_game=is_game)), None)
        scored = [sheet.trusted for sheet in sheets]
        last = sheets[0].grid.tiles[-1][-1]
        blank = last.look if last.intact and last.glyph.blank else None
        theories = heed_blank(weigh(scored, self._hues, self._words), blank)
        if not doubt and theories[0].weight < odds.SURE_MEANING * sum(theory.weight for theory in theories):
            theories = heed_keys(theories, scored, keys())
        lesser = chain(
            map(Doubt.MAY_GO_ON.because, lesser_cut_doubts(sheets, pixels, self._words, keyboard)),
            map(Doubt.MAY_GO_ON.because, twin_doubts(sheets)),
            map(Doubt.MAY_GO_ON.because, printing_doubts(grids, theories[0], self._words)),
            (doubt for sheet in sheets for doubt in sheet.pending_doubts),
            map(Doubt.COLOURS.because, unpainted_doubts(grids)),
            map(Doubt.COLOURS.because, direction_doubts(grids, theories[0], self._words)),
            map(Doubt.COLOURS.because, colour_doubts(theories, self._hues, self._words)),
        )
        reason = doubt or next(lesser, None)
        boards = tuple(map(_board_reading, grids, sheets, theories[0].clues))
        meanings = as_meanings(theories, self._words)
        if reason is None:
            return Reading("settled", "", boards, meanings)
        sentence = f"{reason.sentence[0].upper()}{reason.sentence[1:]}."
        return Reading("unsure", sentence, boards, meanings, reason.doubt)

    def meanings(
        self, boards: Boards, blank: Look | None = None, legend: Legend | None = None
    ) -> tuple[Meaning, ...]:
        """Every meaning of the colours that the rules allow for each board's rows, likeliest first.

        Unlikely ones keep more weight than in a reading: a player can test them, and loses by ignoring them.
        `blank` is the look of an empty tile.
        """
        theories = heed_blank(weigh(boards, self._hedging_hues, self._words), blank)
        return as_meanings(hedged(heed_legend(theories, legend), self._words), self._words)

    def is_correct_colour(self, look: Look) -> bool:
        """Whether a tile has the pinned palette's colour for correct or, with no pin, a known palette's."""
        return self._hues.is_known_correct(look)

    def as_hint(self, looks: Mapping[str, Look]) -> Palette | None:
        """The palette that a game has proved, with a look for each mark, if it is worth remembering."""
        return self._hues.as_hint(looks)

    def _length_doubts(self, grids: Sequence[Grid]) -> Iterator[Reason]:
        for grid in grids:
            if self._length not in (None, grid.cols):
                yield Doubt.OTHER_GAME.because(
                    f"the board has {grid.cols} columns, not {self._length}; leave out --length"
                )

    def _settle_newest_row(self, sheets: list[Sheet], keys: Callable[[], Mapping[str, Look]]) -> list[str]:
        """Move the newest full row to `pending` if it is not scored, and return the doubts about that."""
        if any(sheet.pending for sheet in sheets) or not any(sheet.full for sheet in sheets):
            return []
        moving = any(sheet.doubts for sheet in sheets)
        newest = NewestRow(sheets, dict if moving else keys)
        number = len(newest.sheets[0].full)
        stage, sure = newest.stage(self._hues, self._words)
        if stage is not Stage.SCORED:
            for sheet in newest.sheets:
                sheet.take_last_as_typed()
        if stage is Stage.REVEALING:
            return [f"row {number} is still being revealed"]
        return [] if sure else [f"row {number} could be scored or only typed"]


def _board_reading(grid: Grid, sheet: Sheet, clues: tuple[Clue, ...]) -> BoardReading:
    """Its looks are the grid's own, so that a caller can compare them with other frames'."""
    rows = zip(sheet.full, grid.tiles, strict=False)
    scored = tuple(ScoredRow(row.word, tuple(tile.look for tile in tiles)) for row, tiles in rows)
    spelt = tuple(Clue(row.word, clue.feedback) for row, clue in zip(scored, clues, strict=True))
    return BoardReading(grid, scored, sheet.pending, spelt)


def _row_doubts(sheets: Sequence[Sheet]) -> Iterator[Reason]:
    for number, sheet in enumerate(sheets, 1):
        where = f"on board {number}, " if len(sheets) > 1 else ""
        yield from (doubt.because(where + sentence) for doubt, sentence in sheet.doubts)
