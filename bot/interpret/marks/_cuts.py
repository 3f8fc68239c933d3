"""Whether part of a board is cut off. What is left would read well, and be wrong."""

from collections.abc import Callable, Iterator, Sequence

from bot.interpret.marks._groups import group_looks
from bot.interpret.marks._hues import is_green
from bot.interpret.marks._rows import Sheet
from bot.interpret.marks._words import Words
from solver.words.lexicon import USUAL_LENGTH
from vision.boards.cuts import Beyond, Side, ends_in_last_row, has_cut_line, is_stub
from vision.boards.surroundings import has_field_below, has_letter_below, is_clear_below
from vision.geometry import Pixels, is_at_edge
from vision.keys.keyboard import Keyboard
from vision.slots.model import USUAL_ROWS, Grid, State, Tile

_APART = 2  # Pixels.
_TELLING_WORDS = 3  # Fewer rows may be words by chance when a letter is cut off, as SLATE leaves LATE.


def cut_doubts(
    sheets: Sequence[Sheet], pixels: Pixels, words: Words, *, has_all_columns: bool
) -> Iterator[str]:
    """Signs that a column, or a row that was played, is out of sight."""
    for sheet in sheets:
        grid = sheet.grid
        if any(_is_cut_through(tile, pixels) for tile in grid):
            yield "the board is cut off by the edge of the picture"
        is_open = sheet.full and sheet.rows_left and not sheet.pending and not is_won(sheet)
        if is_open and not grid.style.printed and is_stub(pixels, grid, len(sheet.full)):
            yield "the board is cut off at the bottom"
        for side in _open_sides(grid, sheets):
            if side in (Side.TOP, Side.BOTTOM):
                is_cut = _is_end_cut(sheet, pixels, side)
            else:
                is_whole = (has_all_columns or _is_spelt_whole(sheet, words)) and grid.cols >= USUAL_LENGTH
                is_cut = not is_whole and _is_cut(sheet, pixels, side)
            if is_cut:
                yield f"the board is cut off at the {side.value}"
    sheet = sheets[0]
    is_odd = sheet.grid.cols != USUAL_LENGTH and not has_all_columns
    if len(sheets) == 1 and is_odd and (blind := _blind_side(sheet.grid, pixels)):
        # Few long words are still words without their first letter.
        fewest = _TELLING_WORDS - (blind is Side.LEFT and sheet.grid.cols > USUAL_LENGTH)
        is_telling = len(sheet.full) >= fewest and words.has_length(sheet.grid.cols)
        if not is_telling or any(words.lacks(row.word) for row in sheet.full):
            yield f"the board may be cut off at the {blind.value}"


def lesser_cut_doubts(
    sheets: Sequence[Sheet], pixels: Pixels, words: Words, keyboard: Callable[[], Keyboard | None]
) -> Iterator[str]:
    """Signs that a player can go on with, since a long board may scroll and words may be foreign."""
    for sheet in sheets:
        grid = sheet.grid
        if Side.TOP in _open_sides(grid, sheets) and Beyond(pixels, grid, Side.TOP).has_whole_line():
            yield "the board is cut off at the top"
        if grid.style.has_strays:
            yield "some letters may or may not belong to the game, so a row or a board may be missing"
    sheet = sheets[0]
    for end in (Side.TOP, Side.BOTTOM):
        if len(sheets) == 1 and _ends_abruptly(sheet, pixels, end):
            yield f"the board may be cut off at the {end.value}"
    if len(sheets) == 1 and _is_followed(sheet, pixels) and not _ends_at_input(sheet, pixels, keyboard()):
        yield "something lies just below the last row, so the board may be cut off at the bottom"
    unlisted = sum(words.lacks(row.word) for row in sheet.full) if len(sheets) == 1 else 0
    # A window of the page's own colour leaves no other trace, and most games have five columns.
    allowed = 0 if sheet.grid.cols < USUAL_LENGTH else max(len(sheet.full) // 2, 1)
    if sheet.grid.cols != USUAL_LENGTH and unlisted > allowed:
        yield "a row is no word, so a column may be hidden; if the language is another, give --lang"
    if unlisted and (side := _blind_side(sheet.grid, pixels)):
        yield f"a row is no word, and the board may be cut off at the {side.value}"
    if unlisted and words.lacks(sheet.full[0].word) and (sheet.grid.rows == 1 or sheet.grid.box.y < 1):
        yield "the first row is no word, and the board may be cut off at the top"


def _is_spelt_whole(sheet: Sheet, words: Words) -> bool:
    """Where tiles touch, any edge beside them passes for more, so the words are the better sign."""
    spelt = {row.word for row in sheet.full}
    is_telling = len(spelt) > _TELLING_WORDS and words.has_length(sheet.grid.cols)
    return sheet.grid.style.gap < _APART and is_telling and not any(map(words.lacks, spelt))


def _is_cut_through(tile: Tile, pixels: Pixels) -> bool:
    is_spoilt_letter = not tile.intact and not tile.glyph.blank
    return tile.state is State.OFF_FRAME or (is_spoilt_letter and is_at_edge(tile.box, pixels))


def _is_end_cut(sheet: Sheet, pixels: Pixels, end: Side) -> bool:
    """In a terminal only the picture's edge cuts rows off, and what follows them may be any drawing."""
    grid = sheet.grid
    if not grid.style.printed:
        return _is_cut(sheet, pixels, end)
    is_near = Beyond(pixels, grid, end).room < 2 * grid.tiles[0][0].box.height
    return has_cut_line(pixels, grid, end) or (is_near and _is_cut(sheet, pixels, end))


def _is_cut(sheet: Sheet, pixels: Pixels, side: Side) -> bool:
    if (side is Side.BOTTOM and sheet.rows_left) or (side is Side.TOP and sheet.grid.rows >= USUAL_ROWS):
        return False
    if side is Side.BOTTOM and (is_won(sheet) or ends_in_last_row(pixels, sheet.grid)):
        return not is_won(sheet)
    beyond = Beyond(pixels, sheet.grid, side)
    return beyond.has_tiles() and not (side is Side.BOTTOM and beyond.looks_empty())


def is_won(sheet: Sheet) -> bool:
    """Nothing can follow a win."""
    last = sheet.full[-1].looks
    return len(group_looks(last)) == 1 and is_green(last[0])


def _may_go_on(sheet: Sheet) -> bool:
    return sheet.grid.rows < USUAL_ROWS and not sheet.rows_left and not is_won(sheet)


def _is_followed(sheet: Sheet, pixels: Pixels) -> bool:
    """Whether anything is drawn where an unfinished game's next row would start."""
    grid = sheet.grid
    if not _may_go_on(sheet) or grid.style.see_through or grid.style.is_text:
        return False
    has_room = Beyond(pixels, grid, Side.BOTTOM).room > grid.tiles[0][0].box.height / 2 + 2
    return has_room and not is_clear_below(pixels, grid)


def _ends_at_input(sheet: Sheet, pixels: Pixels, keyboard: Keyboard | None) -> bool:
    """A faint row may have been missed above the keys."""
    if keyboard is None:
        return has_field_below(pixels, sheet.grid)
    return not has_letter_below(pixels, sheet.grid, min(key.y for key in keyboard.keys.values()))


def _ends_abruptly(sheet: Sheet, pixels: Pixels, end: Side) -> bool:
    """Whether the page stops right at one end of a short board, though it goes on to the sides."""
    if (
        sheet.grid.rows >= USUAL_ROWS
        or sheet.grid.style.is_text
        or (end is Side.BOTTOM and not _may_go_on(sheet))
    ):
        return False
    past, *beside = (Beyond(pixels, sheet.grid, side) for side in (end, Side.LEFT, Side.RIGHT))
    height = sheet.grid.tiles[0][0].box.height
    # A game's own heading may lie close above its board.
    is_window = end is Side.BOTTOM and past.room > 1 and past.is_hidden()
    is_edge = past.room < 1 and all(side.room > height / 2 for side in beside)
    return (is_window or is_edge) and not all(side.is_hidden() for side in beside)


def _open_sides(grid: Grid, sheets: Sequence[Sheet]) -> Iterator[Side]:
    """The sides on which no other board stands close by."""
    box, tile = grid.box, grid.tiles[0][0].box
    steps = {Side.LEFT: (-1, 0), Side.RIGHT: (1, 0), Side.TOP: (0, -1), Side.BOTTOM: (0, 1)}
    for side, (across, down) in steps.items():
        reach = box.moved(across * tile.width, down * tile.height)
        if not any(other.grid is not grid and other.grid.box.overlap(reach).area for other in sheets):
            yield side


def _blind_side(grid: Grid, pixels: Pixels) -> Side | None:
    """The one side where the page stops at the board. A crop to the board, or a card, stops on both."""
    left, right = (Beyond(pixels, grid, side) for side in (Side.LEFT, Side.RIGHT))
    tile = grid.tiles[0][0].box.width
    is_fitted = max(left.room, right.room) < tile and abs(left.room - right.room) < tile / 4
    if is_fitted or left.is_hidden() == right.is_hidden():
        return None
    return Side.LEFT if left.is_hidden() else Side.RIGHT
