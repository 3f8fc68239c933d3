"""Whether a board with few rows is whole, as a growing one is, or only the part that a dialog leaves."""

from collections.abc import Callable, Iterator

from bot.interpret.marks._cuts import is_won
from bot.interpret.marks._rows import Sheet
from vision.boards.surroundings import abuts_panel, abuts_tiles, is_amid_text, share_a_page
from vision.geometry import Box, Pixels
from vision.keys.keyboard import Keyboard
from vision.slots.model import Grid, difference

_KEYBOARD_REACH = 2.5
_SOME_KEYS = 2
_FAINT = 16  # Levels by which a watermark may show through a key.
_FEWEST_EMPTY_ROWS, _FEWEST_OVER_KEYS = 5, 3


def fragment_doubts(
    sheet: Sheet, pixels: Pixels, keyboard: Callable[[], Keyboard | None], *, alone: bool
) -> Iterator[str]:
    """`alone` is False where other boards stand around this one."""
    grid = sheet.grid
    if alone and (abuts_panel(pixels, grid, above=True) or abuts_tiles(pixels, grid, above=True)):
        yield "something may cover the top of the board"
    keys = keyboard()
    place = Box.union(*keys.keys.values()) if keys else None
    reach = _KEYBOARD_REACH * grid.tiles[0][0].box.height
    keys_follow = place is not None and 0 <= place.y - grid.box.bottom < reach
    if alone and not (sheet.full or sheet.pending) and not _could_be_new(grid, keys_follow):
        yield "only a few empty cells show, so the rest of the board may be hidden"
    last = (alone or not sheet.rows_left) and not (alone and len(sheet.full) > 1 and is_won(sheet))
    if (
        last
        and not keys_follow
        and (abuts_panel(pixels, grid, above=False) or abuts_tiles(pixels, grid, above=False))
    ):
        yield "something may cover the bottom of the board"
    beside_keys = place is not None and share_a_page(pixels, grid.box, place)
    if (grid.rows == 1 or not sheet.rows_left) and not beside_keys and is_amid_text(pixels, grid):
        yield "the tiles stand amid text, as the examples on a help page do"
    if alone and keys and _shows_other_guesses(sheet, keys):
        yield "the keyboard marks letters that are not on the board, so some rows may be hidden"


def _could_be_new(grid: Grid, keys_follow: bool) -> bool:
    """A game starts with all its rows or, if it grows, with one."""
    tile = grid.tiles[0][0].box
    narrowest = 0.55 if keys_follow else 0.7
    ordinary = narrowest < tile.width / tile.height < 1.7
    fewest = _FEWEST_OVER_KEYS if keys_follow and ordinary else _FEWEST_EMPTY_ROWS
    # The tops of tiles that peep over a dialog look like a row of underlines.
    is_whole = ordinary and (keys_follow or not grid.style.underlined)
    return grid.rows >= fewest or (grid.rows == 1 and is_whole)


def _shows_other_guesses(sheet: Sheet, keyboard: Keyboard) -> bool:
    played = "".join(row.word for row in sheet.full)
    # Borders are left out, since those of small keys are measured badly.
    unused = [look.fill for letter, look in keyboard.looks.items() if letter not in played]
    marked = min((sum(difference(a, b) > _FAINT for b in unused) for a in unused), default=0)
    return marked >= _SOME_KEYS
