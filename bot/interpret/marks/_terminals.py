"""When a picture is read as a terminal's characters, and when the lines found there are a game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.interpret.marks._hues import is_grey
from bot.interpret.marks._meanings import Theory
from bot.interpret.marks._values import Doubt, Reading
from bot.interpret.marks._words import Words
from vision.boards.photos import is_grainy
from vision.geometry import Pixels
from vision.letters import CERTAIN
from vision.slots.model import USUAL_ROWS, Grid

_TALL, _CHARACTER = 4, 36  # Rows and pixels, from which a grid of square tiles is no text.
_LEGIBLE, _APART = 0.8, 1.2


def may_be_terminal(pixels: Pixels, tiled: Reading) -> bool:
    grids = [board.grid for board in tiled.boards]
    if any(grid.style.printed for grid in grids):
        return True
    tiles = (grid.tiles[0][0].box for grid in grids if grid.rows >= _TALL)
    is_drawn = any(tile.width > _CHARACTER and abs(tile.width - tile.height) <= 2 for tile in tiles)
    is_misread = tiled.doubt in (Doubt.LETTER, Doubt.COLOURS)
    return tiled.state != "settled" and (is_misread or not is_drawn) and not is_grainy(pixels)


def better_of(tiled: Reading, printed: Reading, words: Words) -> Reading:
    """The characters win where they show all that the tiles do, and more rows or a doubt."""
    if tiled.state == "settled":
        rows, before = ([row.word for row in one.boards[0].scored] for one in (printed, tiled))
        is_same_game = len(tiled.boards) == 1 and {*rows} >= {*before}
        has_more = len(rows) > len(before) and not any(map(words.lacks, {*rows} - {*before}))
        return printed if is_same_game and (has_more or printed.boards[0].grid.style.has_strays) else tiled
    is_whole = not any(_has_more(board.grid, printed.boards[0].grid) for board in tiled.boards)
    return _with_typed_row(printed, tiled) if printed.state == "settled" and is_whole else tiled


def _with_typed_row(printed: Reading, tiled: Reading) -> Reading:
    """A row that is begun is set unlike the painted ones, so it may show only among the tiles."""
    (board,), drawn = printed.boards, next((b for b in tiled.boards if b.pending and b.grid.is_open), None)
    if drawn is None or board.pending or len(drawn.scored) != len(board.scored):
        return printed
    glyphs = (tile.glyph for tile in drawn.grid.tiles[len(drawn.scored)] if not tile.glyph.blank)
    is_clear = all(glyph.chance >= CERTAIN for glyph in glyphs)
    return replace(printed, boards=(replace(board, pending=drawn.pending),)) if is_clear else tiled


def _has_more(tiles: Grid, text: Grid) -> bool:
    """Whether it is another board of the same game, or a whole one with a row that a toast has spoilt."""
    is_beside = tiles.box.x >= text.box.right or text.box.x >= tiles.box.right
    is_marked = not all(is_grey(tile.look) for tile in tiles)  # Or it is the echo of what was typed.
    is_whole = not tiles.style.printed and (tiles.is_open or tiles.rows == USUAL_ROWS)
    return (is_beside and is_marked and text.words[0] in tiles.words) or (
        is_whole and _lettered(tiles) > _lettered(text)
    )


def _lettered(grid: Grid) -> int:
    return sum(any(tile.glyph.chance > _LEGIBLE for tile in row) for row in grid.tiles)


def printing_doubts(boards: Sequence[Grid], best: Theory, words: Words) -> Iterator[str]:
    """Any program can colour a word, and a game prints more words than its guesses."""
    for grid, clues in zip(boards, best.clues, strict=True):
        if not grid.style.printed or len(clues) < 2:
            continue
        steps = [b[0].box.y - a[0].box.y for a, b in pairwise(grid.tiles[: len(clues)])]
        is_apart, has_won = [step > _APART * min(steps) for step in steps], clues[-1].is_win
        if len({clue.feedback for clue in clues}) == 1 < len(set(clues)):
            yield "each word has the same colours, as in the output of a search"
        elif has_won and (is_apart[-1] or len(clues) > max(grid.cols + 1, USUAL_ROWS)):
            yield "the last line may be the answer, and no guess"
        elif any(is_apart) and not (has_won and words.fit(clues).has_word):
            yield "the rows stand unevenly, so some may be an example or another game's"
