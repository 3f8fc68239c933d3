"""Reading a still picture, which may be a screenshot, a photo of a screen, or a share grid."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.interpret.marks._glare import evenly_painted
from bot.interpret.marks._shares import read_share
from bot.interpret.marks._values import BoardReading, Doubt, Reading
from solver.words.lexicon import USUAL_LENGTH
from vision.boards.photos import (
    Photo,
    has_faint_letters,
    is_grainy,
    is_screenshot,
    page_beside,
    straightened,
)
from vision.boards.toasts import through_toasts
from vision.boards.twins import has_unseen_twin
from vision.geometry import Pixels
from vision.reader import find_grids
from vision.slots.model import USUAL_ROWS, Grid, difference

_PART_READ = "Some tiles of the photo could not be made out; take it closer, and square on."
_MID_REVEAL = "The last row may still be being revealed; take the photo again."
_SAME_FILL = 24  # Levels.


@dataclass(frozen=True)
class PictureReader:
    """Tries the cheap ways first, and each further one only while the picture is not settled."""

    interpret: Callable[[Sequence[Grid], Pixels], Reading]
    alphabet: str
    length: int | None

    def read(self, pixels: Pixels) -> Reading:
        reading = self._likeliest(pixels)
        return (
            _in_part(reading) if reading.state == "settled" and _is_washed_out(pixels, reading) else reading
        )

    def _likeliest(self, pixels: Pixels) -> Reading:
        reading = self._on_grids(find_grids(pixels, self.alphabet), pixels)
        if not any(board.scored or board.pending for board in reading.boards):
            reading = read_share(pixels, [board.grid for board in reading.boards]) or reading
        return self._straightened(pixels, reading) if _may_be_photo(pixels, reading) else reading

    def _wanted(self, grids: Sequence[Grid]) -> list[Grid]:
        return [grid for grid in grids if grid.cols == self.length] or list(grids)

    def _on_grids(self, grids: Sequence[Grid], pixels: Pixels) -> Reading:
        wanted = self._wanted(grids)
        reading = self.interpret(wanted, pixels)
        if reading.state == "settled":
            return reading
        uncovered = through_toasts(pixels, wanted, self.alphabet)
        return reading if uncovered == wanted else self.interpret(uncovered, pixels)

    def _straightened(self, pixels: Pixels, upright: Reading) -> Reading:
        """The best reading of the straightened picture, unless the upright one is better."""
        best = upright
        for photo in straightened(pixels):
            reading = self._photographed(pixels, photo)
            if _is_outdone(best, reading):
                best = _in_part(best)
            best = max(best, _in_source(reading, photo), key=_worth)
            if reading.state == "settled" or (not reading.boards and not is_grainy(pixels)):
                break
        return best

    def _photographed(self, source: Pixels, photo: Photo) -> Reading:
        # No toast is looked for: in uneven light, tiles that are yet to turn would pass for one.
        reading = self.interpret(self._wanted(find_grids(photo.pixels, self.alphabet)), photo.pixels)
        grids = [board.grid for board in reading.boards]
        if reading.state == "unsure":
            evened = self.interpret(list(map(evenly_painted, grids)), photo.pixels)
            reading = evened if evened.state == "settled" else reading
        if reading.state != "settled":
            return reading
        if any(_may_be_turning(photo.pixels, board) for board in reading.boards):
            return _in_part(reading, _MID_REVEAL)
        is_whole = photo.is_covered_by(grids) and not any(has_faint_letters(photo.pixels, g) for g in grids)
        is_scrap = any(map(_may_be_scrap, reading.boards))
        is_all = is_whole and not is_scrap and not has_unseen_twin(source, photo, grids)
        return reading if is_all else _in_part(reading)


def _is_outdone(upright: Reading, photo: Reading) -> bool:
    """Whether straightening shows a settled reading to be only part of the picture."""
    is_scrap = bool(photo.boards) and any(map(_may_be_scrap, upright.boards))
    return upright.state == "settled" and (is_scrap or _sound_tiles(photo) > _sound_tiles(upright))


def _may_be_scrap(board: BoardReading) -> bool:
    """A photo loses faint tiles and its moiré makes others, so an unusual shape needs letters to vouch."""
    if not board.scored and not board.pending and board.cols != USUAL_LENGTH:
        return True
    return board.rows < USUAL_ROWS and not (board.scored and board.cols >= USUAL_LENGTH)


def _may_be_turning(pixels: Pixels, board: BoardReading) -> bool:
    """Whether the scored tiles are unpainted only at the very end. A photo loses their finer differences."""
    page = page_beside(pixels, board.grid.tiles[max(len(board.scored) - 1, 0)][-1].box)
    bare = [
        tile.look.hollow or difference(tile.look.fill, page) <= _SAME_FILL
        for row in board.grid.tiles[: len(board.scored)]
        for tile in row
    ]
    return 0 < sum(bare) < board.cols and bare == sorted(bare)


def _may_be_photo(pixels: Pixels, reading: Reading) -> bool:
    boards = reading.boards
    if reading.state == "settled":
        # In a photo that is nearly upright, a small board may be just the part that happened to be found.
        small = (b for b in boards if b.rows < USUAL_ROWS or b.cols < USUAL_LENGTH or _may_be_scrap(b))
        return any(_is_photographed(pixels, board) for board in small)
    if reading.at_rest and any(board.grid.style.see_through for board in boards):
        return False
    return not any(map(is_screenshot, [board.box.crop(pixels) for board in boards] or [pixels]))


def _is_photographed(pixels: Pixels, board: BoardReading) -> bool:
    """Compression can flatten the grain of a dark photo, but leaves it out of level."""
    own = board.box.crop(pixels)
    return is_grainy(own) or not (is_screenshot(own) or is_screenshot(pixels))


def _is_washed_out(pixels: Pixels, reading: Reading) -> bool:
    """Glare on the end of a played row leaves the rest looking typed."""
    typed = (board.grid for board in reading.boards if board.pending and not board.grid.style.see_through)
    return any(not is_screenshot(g.box.crop(pixels)) and has_faint_letters(pixels, g) for g in typed)


def _in_part(reading: Reading, reason: str = _PART_READ) -> Reading:
    return replace(reading, state="unsure", reason=reason, doubt=Doubt.DISTURBED)


def _in_source(reading: Reading, photo: Photo) -> Reading:
    return replace(reading, boards=tuple(replace(b, grid=photo.placed(b.grid)) for b in reading.boards))


def _sound_tiles(reading: Reading) -> int:
    """Those of the rows that are wholly intact."""
    return sum(len(row) for board in reading.boards for row in board.grid.tiles if all(t.intact for t in row))


def _worth(reading: Reading) -> tuple[bool, int, bool]:
    return reading.state == "settled", _sound_tiles(reading), reading.at_rest
