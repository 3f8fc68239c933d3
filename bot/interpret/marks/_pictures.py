"""Reading a still picture, which may be a screenshot, a photo of a screen, or a share grid."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from statistics import median

from bot.interpret.marks._glare import evenly_painted, with_paints_changed
from bot.interpret.marks._hues import Hues, is_grey
from bot.interpret.marks._meanings import weigh
from bot.interpret.marks._odds import SURE_MEANING
from bot.interpret.marks._shares import read_share
from bot.interpret.marks._terminals import better_of, may_be_terminal
from bot.interpret.marks._values import BoardReading, Doubt, Reading
from bot.interpret.marks._words import Words
from solver.game.alphabets import unaccented
from solver.game.rules import CORRECT, MARKS, PRESENT, usual_turns
from solver.words.lexicon import USUAL_LENGTH
from vision.boards.photos import (
    Photo,
    has_exact_paints,
    has_faint_letters,
    has_writing_below,
    is_grainy,
    is_level,
    is_screenshot,
    page_beside,
    straightened,
)
from vision.boards.terminal import find_in_terminal
from vision.boards.toasts import through_toasts
from vision.boards.twins import has_faint_twin, has_unseen_twin
from vision.geometry import Pixels
from vision.letters import CERTAIN
from vision.reader import find_grids
from vision.slots.carets import may_end_in_a_caret
from vision.slots.model import USUAL_ROWS, Grid, difference
from vision.slots.tiles import as_opaque

_PART_READ = "Some tiles of the photo could not be made out; take it closer, and square on."
_FAINT_TWIN = "There seem to be more boards, which are too faint to read; zoom in, or play a word first."
_MID_REVEAL = "The last row may still be being revealed; take the photo again."
_CARET = "The last letter in the photo may be a caret; take a screenshot instead."
_HUE = "The meaning of the colours hangs on a hue that a photo does not keep; pin the palette in the config."
_TELLING_ROWS = 3
_SAME_FILL = 24  # Levels.
_GHOST = 0.2  # Of the usual contrast.
_CAMERA_ERRORS = ((-5, 1), (5, 1), (5, 0.8))  # Degrees of hue, and a share of the light.
_STILL_LIKELY = 0.8  # A share of the belief.


@dataclass(frozen=True)
class PictureReader:
    """Tries the cheap ways first, and each further one only while the picture is not settled."""

    interpret: Callable[[Sequence[Grid], Pixels], Reading]
    alphabet: str
    length: int | None
    words: Words
    hues: Hues

    def read(self, pixels: Pixels) -> Reading:
        reading = self._on_grids(find_grids(pixels, self.alphabet), pixels)
        if not any(board.scored or board.pending for board in reading.boards):
            reading = read_share(pixels, [board.grid for board in reading.boards]) or reading
        reading = self._or_a_terminal(reading, pixels)
        if reading.state == "settled" and _is_washed_out(pixels, reading):
            reading = _in_part(reading)
        if reading.state == "settled" and _is_one_of_several(pixels, reading):
            reading = _in_part(reading, _FAINT_TWIN)
        if reading.state == "settled" and any(_is_askew(pixels, board) for board in reading.boards):
            reading = self._as_a_photo(reading, pixels)
        return self._straightened(pixels, reading) if _may_be_photo(pixels, reading) else reading

    def _or_a_terminal(self, reading: Reading, pixels: Pixels) -> Reading:
        """Tiles may be all that was found of a terminal's rows, which can stand any number of lines apart."""
        grid = find_in_terminal(pixels, self.alphabet) if may_be_terminal(pixels, reading) else None
        return better_of(reading, self.interpret([grid], pixels), self.words) if grid else reading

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
        found = self._wanted(find_grids(photo.pixels, self.alphabet))
        reading = self.interpret([as_opaque(photo.pixels, grid) for grid in found], photo.pixels)
        grids = [board.grid for board in reading.boards]
        if reading.state == "unsure":
            evened = self.interpret(list(map(evenly_painted, grids)), photo.pixels)
            reading = evened if evened.state == "settled" else reading
        if reading.state != "settled":
            return reading
        if _has_a_spare_grey(reading, grids):
            return _in_part(reading, _HUE, Doubt.COLOURS)
        if any(_may_be_turning(photo.pixels, board) for board in reading.boards):
            return _in_part(reading, _MID_REVEAL)
        is_whole = photo.is_covered_by(grids) and not any(has_faint_letters(photo.pixels, g) for g in grids)
        is_all = is_whole and not has_unseen_twin(source, photo, grids)
        return self._as_a_photo(reading, photo.pixels) if is_all else _in_part(reading)

    def _as_a_photo(self, reading: Reading, pixels: Pixels) -> Reading:
        """A settled reading, unless it hangs on what a camera changes: faint tiles, thin lines or a hue."""
        boards = reading.boards
        words = (clue.word for clue in boards[0].clues)
        if (
            _may_be_scrap(boards)
            or any(map(_has_a_ghost, boards))
            or any(map(self._may_have_lost_an_accent, words))
        ):
            return _in_part(reading)
        if any(_may_go_on(board, len(boards)) and has_writing_below(pixels, board.grid) for board in boards):
            return _in_part(reading)
        if any(board.pending and may_end_in_a_caret(board.grid) for board in boards):
            return _in_part(reading, _CARET, Doubt.TYPED_LETTER)
        is_played = any(board.scored for board in boards)
        if is_played and (self._hangs_on_a_palette(boards) or self._hangs_on_a_hue(boards, pixels)):
            return _in_part(reading, _HUE, Doubt.COLOURS)
        return reading

    def _hangs_on_a_hue(self, boards: Sequence[BoardReading], pixels: Pixels) -> bool:
        for error in _CAMERA_ERRORS:
            other = self.interpret([with_paints_changed(board.grid, *error) for board in boards], pixels)
            is_other = [board.clues for board in other.boards] != [board.clues for board in boards]
            if is_other or (other.meanings and other.meanings[0].weight < _STILL_LIKELY):
                return True
        return False

    def _hangs_on_a_palette(self, boards: Sequence[BoardReading]) -> bool:
        """A camera can move any one orange or blue onto a known palette's, though hardly a pair of hues."""
        marks = {mark for board in boards for clue in board.clues for mark in clue.feedback}
        if marks >= {CORRECT, PRESENT}:
            return False
        theories = weigh([board.scored for board in boards], self.hues.without_palettes(), self.words)
        clues = [board.clues for board in boards]
        agreeing = sum(theory.weight for theory in theories if list(theory.clues) == clues)
        return agreeing < SURE_MEANING * sum(theory.weight for theory in theories)

    def _may_have_lost_an_accent(self, word: str) -> bool:
        spellings = (
            word[:place] + other + word[place + 1 :]
            for place, letter in enumerate(word)
            for other in self.alphabet
            if unaccented(other) == unaccented(letter)
        )
        return self.words.lacks(word) and not all(map(self.words.lacks, spellings))


def _is_outdone(upright: Reading, photo: Reading) -> bool:
    """Whether straightening shows a settled reading to be only part of the picture."""
    has_more_letters = _letters(photo) > sum(len("".join(board.grid.words)) for board in upright.boards)
    return upright.state == "settled" and (has_more_letters or _sound_tiles(photo) > _sound_tiles(upright))


def _may_be_scrap(boards: Sequence[BoardReading]) -> bool:
    """A photo loses faint tiles and its moiré makes others, so an unusual shape needs letters to vouch."""
    board, usual = boards[0], usual_turns(len(boards))
    if not board.scored and not board.pending:
        return (board.rows, board.cols) != (usual, USUAL_LENGTH)
    if len(boards) > 1:
        # Boards that grow have fewer rows, and their words show whether one was missed.
        heights = {each.rows for each in boards}
        return max(heights) > usual or (heights != {usual} and not board.scored)
    if board.rows >= usual_turns(4):
        return True
    fewest = 1 if board.cols >= USUAL_LENGTH else _TELLING_ROWS
    return board.rows < USUAL_ROWS and len(board.scored) < fewest


def _has_a_ghost(board: BoardReading) -> bool:
    """Whether a typed letter is far fainter than the rest, as a watermark's is."""
    rows = [
        [difference(t.glyph.ink, t.look.fill) for t in row if not t.glyph.blank] for row in board.grid.tiles
    ]
    scored, typed = (list(chain(*part)) for part in (rows[: len(board.scored)], rows[len(board.scored) :]))
    return bool(scored and typed) and min(typed) < _GHOST * median(scored)


def _may_go_on(board: BoardReading, boards: int) -> bool:
    """Whether every row that was found is played, and the game would have another."""
    is_full = len(board.scored) == board.rows < usual_turns(boards)
    return is_full and set(board.clues[-1].feedback) != {CORRECT}


def _has_a_spare_grey(reading: Reading, grids: Sequence[Grid]) -> bool:
    """Whether grey neighbours differ while a mark is unused. A photo loses a thin border's colour."""
    marks = {mark for board in reading.boards for clue in board.clues for mark in clue.feedback}
    rows = (
        row for board, g in zip(reading.boards, grids, strict=True) for row in g.tiles[: len(board.scored)]
    )
    pairs = (pair for row in rows for pair in pairwise(tile.look for tile in row if is_grey(tile.look)))
    return len(marks) < len(MARKS) and any(difference(a.fill, b.fill) > _SAME_FILL // 2 for a, b in pairs)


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
        small = (b for b in boards if b.rows < USUAL_ROWS or b.cols < USUAL_LENGTH)
        return any(_is_photographed(pixels, board) for board in small)
    # Text and what shows through tiles pass for grain.
    is_rough = any(b.grid.style.printed or (b.grid.style.see_through and reading.at_rest) for b in boards)
    if is_rough and not any(_is_askew(pixels, board) for board in boards):
        return False
    return not any(map(is_screenshot, [board.box.crop(pixels) for board in boards] or [pixels]))


def _is_photographed(pixels: Pixels, board: BoardReading) -> bool:
    """Compression can flatten the grain of a dark photo, but leaves it out of level."""
    own = board.box.crop(pixels)
    is_rough = is_grainy(own) or not (is_screenshot(own) or is_screenshot(pixels))
    return is_rough and not has_exact_paints(board.grid)


def _is_askew(pixels: Pixels, board: BoardReading) -> bool:
    """A gradient or a wallpaper passes for grain, but leaves the board exactly level."""
    return _is_photographed(pixels, board) and not is_level(board.box.crop(pixels))


def _is_one_of_several(pixels: Pixels, reading: Reading) -> bool:
    """A lone empty board with rows for more may be the only one that was clear enough to find."""
    board, *others = reading.boards
    is_suspect = not (others or board.scored or board.pending) and board.rows >= usual_turns(2)
    return is_suspect and has_faint_twin(pixels, board.grid)


def _is_washed_out(pixels: Pixels, reading: Reading) -> bool:
    """Glare on the end of a played row leaves the rest looking typed."""
    typed = (board.grid for board in reading.boards if board.pending and not board.grid.style.see_through)
    rough = (g for g in typed if not (is_screenshot(g.box.crop(pixels)) or has_exact_paints(g)))
    return any(has_faint_letters(pixels, grid) for grid in rough)


def _in_part(reading: Reading, reason: str = _PART_READ, doubt: Doubt = Doubt.DISTURBED) -> Reading:
    return replace(reading, state="unsure", reason=reason, doubt=doubt)


def _in_source(reading: Reading, photo: Photo) -> Reading:
    return replace(reading, boards=tuple(replace(b, grid=photo.placed(b.grid)) for b in reading.boards))


def _sound_tiles(reading: Reading) -> int:
    """Those of the rows that are wholly intact."""
    return sum(len(row) for board in reading.boards for row in board.grid.tiles if all(t.intact for t in row))


def _letters(reading: Reading) -> int:
    return sum(t.intact and t.glyph.chance >= CERTAIN for board in reading.boards for t in board.grid)


def _worth(reading: Reading) -> tuple[bool, int, bool]:
    return reading.state == "settled", _sound_tiles(reading), reading.at_rest
