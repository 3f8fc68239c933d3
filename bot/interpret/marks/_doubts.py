"""Reasons not to trust a reading that lie beyond any one row. Each is a clause for people."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median_high

from bot.interpret.marks import _odds as odds
from bot.interpret.marks._fragments import fragment_doubts
from bot.interpret.marks._games import show_one_game
from bot.interpret.marks._groups import group_looks
from bot.interpret.marks._hues import Hues, is_green, is_grey
from bot.interpret.marks._meanings import Theory
from bot.interpret.marks._rows import Sheet
from bot.interpret.marks._values import BoardReading, Doubt, Reason, ScoredRow
from bot.interpret.marks._words import Words
from bot.text.terminal import capitals
from solver.game.rules import ABSENT, MARKS, PRESENT
from solver.words.lexicon import USUAL_LENGTH
from vision.boards.surroundings import is_cropped_to, is_dimmed
from vision.geometry import Pixels
from vision.keys.keyboard import Keyboard
from vision.letters import CERTAIN
from vision.slots.model import COLUMNS, USUAL_ROWS, Grid, Look

_TELLING_ROWS = 3
_SMALLEST_LETTER = 0.45  # Of the usual one. A small a is over half as tall as a j.


def scene_doubts(
    sheets: Sequence[Sheet], pixels: Pixels, keyboard: Callable[[], Keyboard | None], *, is_game: bool
) -> Iterator[Reason]:
    """Signs that the grids are not one game in full view."""
    grids = [sheet.grid for sheet in sheets]
    # A solved board may fade by itself, where a veil dims them all.
    if all(is_dimmed(pixels, grid) and not grid.style.printed for grid in grids):
        yield Doubt.DISTURBED.because("the board is dimmed, as it is behind a dialog")
    if not show_one_game([BoardReading(s.grid, tuple(s.full), s.pending, ()) for s in sheets]):
        yield Doubt.OTHER_GAME.because("there are several boards, and they do not show one game")
    if any(map(_has_small_print, grids)):
        yield Doubt.DISTURBED.because(
            "a letter is far smaller than the rest, as the text of a toast would be"
        )
    lettered = any(sheet.full or sheet.pending for sheet in sheets)
    for sheet in sheets:
        grid = sheet.grid
        if not grid.style.counted and not (grid.cols == USUAL_LENGTH and keyboard()):
            yield Doubt.NO_SIGN.because("the rows are plain bars, which do not show how long a word is")
        if not (is_game or lettered or _is_usual_empty_board(grid) or keyboard()):
            yield Doubt.NO_SIGN.because("the grid is empty, and nothing shows that it is a game's")
        if grid.style.printed and not sheet.rows_left and not any(map(_has_mixed_marks, sheet.full)):
            yield Doubt.NO_SIGN.because("each word has one colour, as in any output of a terminal")
        if grid.style.worded and sheet.full and all(map(_could_be_rating, sheet.full)):
            yield Doubt.NO_SIGN.because("each row of squares fills from the left, as a rating does")
        if grid.rows < USUAL_ROWS and not grid.style.is_text and not is_cropped_to(pixels, grids):
            yield from map(
                Doubt.CUT_OFF.because, fragment_doubts(sheet, pixels, keyboard, alone=len(sheets) == 1)
            )


def twin_doubts(sheets: Sequence[Sheet]) -> Iterator[str]:
    """Only a word shows where boards that stand as close as their tiles do come apart."""
    for sheet in sheets:
        half, odd = divmod(sheet.grid.cols, 2)
        is_roomy = half >= USUAL_LENGTH or (half in COLUMNS and sheet.grid.rows > USUAL_ROWS)
        if is_roomy and not (odd or sheet.full or sheet.pending):
            yield "the empty grid could be two boards side by side"


def direction_doubts(grids: Sequence[Grid], best: Theory, words: Words) -> Iterator[str]:
    """Squares that stand apart from their letters do not show from which end they count."""
    for grid, clues in zip(grids, best.clues, strict=True):
        if (grid.style.swatches or grid.style.worded) and not words.fit(clues).has_word:
            mirrored = tuple(clue._replace(feedback=clue.feedback[::-1]) for clue in clues)
            if words.fit(mirrored).has_word:
                yield "the squares fit a word only if they run from right to left"


def colour_doubts(theories: Sequence[Theory], hues: Hues, words: Words) -> Iterator[str]:
    best = theories[0]
    rows = [clue for clues in best.clues for clue in clues]
    fits, most = _has_words(best, words), max(map(len, best.clues))
    # Rows of listed words have a listed answer, unless a hue that habit alone vouches for is mistaken.
    partial = len(set(best.marks.values())) < len(MARKS) and not any(words.lacks(c.word) for c in rows)
    # A row that is all present, with no anagram to fit it, is more likely a win.
    anagram = any(set(clue.feedback) == {PRESENT} for clue in rows)
    if not best.weight and hues.is_pinned:
        yield "the rows make no sense in the pinned palette; check colours.pin in the config"
    elif not best.weight:
        yield "the rows contradict each other whatever the colours mean"
    elif any(len(clues) < most and not (clues and clues[-1].is_win) for clues in best.clues):
        yield "a board that is not solved has fewer rows than another, so a row may have been missed"
    elif not best.coherent:
        yield "the tiles have more looks than there are marks, as they do while a row is revealed"
    elif best.weight < odds.SURE_MEANING * sum(theory.weight for theory in theories):
        mine, theirs = next(
            pair
            for board, other in zip(best.clues, theories[1].clues, strict=True)
            for pair in zip(board, other, strict=True)
            if pair[0] != pair[1]
        )
        yield (
            f"the colours could mean {mine.feedback} or {theirs.feedback} for {capitals(mine.word)}; "
            "pin the palette in the config"
        )
    elif len({clue.word for clue in rows}) >= _TELLING_ROWS and set(best.marks.values()) == {ABSENT}:
        yield "no tile of so many rows has a mark, so the game may show its marks in some other way"
    elif not hues.is_pinned and any(mark != ABSENT and is_grey(look) for look, mark in best.marks.items()):
        yield "a grey tile would have to be a hit, as one may seem while it fades; or else pin the palette"
    elif best.rating < odds.CUSTOMARY_HUES and not (fits and len(rows) >= _TELLING_ROWS):
        yield "the colours are not ones that the rows can vouch for; pin the palette in the config"
    elif not fits and (partial or anagram) and any(_has_words(t, words) for t in theories):
        yield "no word fits unless the colours have an unusual meaning; pin the palette in the config"
    elif not fits and all(words.lacks(clue.word) for clue in rows) and len(rows) >= _TELLING_ROWS:
        yield "no row is a word and no word fits; if the game is in another language, give --lang"


def unpainted_doubts(grids: Sequence[Grid]) -> Iterator[str]:
    """Signs that full rows of one look have their marks elsewhere than on their tiles."""
    for grid in grids:
        tiles = [tile for row in grid.tiles if not any(tile.glyph.blank for tile in row) for tile in row]
        if len(group_looks(tile.look for tile in tiles)) != 1 or not is_grey(tiles[0].look):
            continue
        if grid.style.swatches:
            yield "the squares beside the rows may be their marks, or only a count"
        elif all(is_green(Look(tile.glyph.ink, tile.glyph.ink)) for tile in tiles):
            yield "the green of the letters may be their mark, or only the game's type"


def _has_words(theory: Theory, words: Words) -> bool:
    return all(words.fit(clues).has_word for clues in theory.clues)


def _has_mixed_marks(row: ScoredRow) -> bool:
    return len(group_looks(row.looks)) > 1 and not all(map(is_grey, row.looks))


def _could_be_rating(row: ScoredRow) -> bool:
    greys = list(map(is_grey, row.looks))
    return greys == sorted(greys) and len(group_looks(row.looks[: greys.count(False)])) <= 1


def _has_small_print(grid: Grid) -> bool:
    marks = [tile.glyph for tile in grid if tile.intact and tile.glyph.chance >= CERTAIN]
    heights = [glyph.box.height for glyph in marks if glyph.box and not glyph.is_sign]
    return bool(heights) and min(heights) < _SMALLEST_LETTER * median_high(heights)


def _is_usual_empty_board(grid: Grid) -> bool:
    tile = grid.tiles[0][0].box
    spaced = grid.style.gap >= 2 and USUAL_ROWS <= grid.rows <= 3 * USUAL_ROWS
    is_usual = grid.cols == USUAL_LENGTH or grid.rows == USUAL_ROWS
    return 0.7 < tile.width / tile.height < 1.7 and ((spaced and is_usual) or grid.rows == grid.cols + 1)
