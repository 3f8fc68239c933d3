"""A reading drawn on its image: boxes, letters, marks and doubts."""

import textwrap
from itertools import zip_longest

import cv2
import numpy as np

from bot.interpret import BoardReading, Reading
from solver.game.rules import ABSENT, CORRECT, PRESENT
from vision.geometry import Box, Pixels
from vision.letters import CERTAIN
from vision.slots.model import Colour, Tile

_WHITE = (255, 255, 255)
_TYPED, _DOUBT = (200, 100, 20), (50, 40, 220)
_MARKS = {CORRECT: (60, 130, 20), PRESENT: (0, 130, 170), ABSENT: (60, 60, 60)}
_STATES = {"settled": _MARKS[CORRECT], "unsure": _DOUBT, "none": _MARKS[ABSENT]}
_FONT = cv2.FontFace("sans")
_BOLD = 600


def annotated(pixels: Pixels, reading: Reading) -> Pixels:
    """A copy of the image with the reading on it. It grows downwards if the caption would hide a board."""
    image = pixels.copy()
    for board in reading.boards:
        _draw_board(image, board)
    return _captioned(image, reading)


def _draw_board(image: Pixels, board: BoardReading) -> None:
    rows = [*board.clues, (board.pending, "")]
    for tiles, (word, feedback) in zip_longest(board.grid.tiles, rows[: board.rows], fillvalue=("", "")):
        for tile, letter, mark in zip_longest(tiles, word, feedback, fillvalue=""):
            assert isinstance(tile, Tile)
            _draw_tile(image, tile, letter, mark)


def _draw_tile(image: Pixels, tile: Tile, letter: str, mark: str) -> None:
    box, glyph = tile.box, tile.glyph
    size = max(min(box.width, box.height) // 4, 9)
    unclear = not glyph.blank and glyph.chance < CERTAIN
    colour = _DOUBT if unclear or not tile.intact else _MARKS.get(mark, _TYPED)
    cv2.rectangle(image, box, colour, max(size // 7, 1) if letter or colour == _DOUBT else 1)
    if letter:
        _label(image, letter, (box.x, box.y), size, colour)
    if mark:
        _label(image, mark, (box.right, box.bottom), size, _MARKS[mark], leftwards=True)
    if unclear:
        _label(image, f"{glyph.chance:.0%}", (box.x + 1, box.bottom - size * 5 // 4), size, _DOUBT)
    if not tile.intact:
        cv2.line(image, (box.x, box.bottom), (box.right, box.y), _DOUBT, max(size // 7, 1), cv2.LINE_AA)


def _label(
    image: Pixels, text: str, corner: tuple[int, int], size: int, colour: Colour, *, leftwards: bool = False
) -> None:
    """White text on a patch of colour that hangs from its top left corner, or stands on its bottom right."""
    width = cv2.getTextSize((0, 0), text, (0, 0), _FONT, size, _BOLD)[2]
    patch = Box(*corner, max(width + size // 3, size), size * 5 // 4)
    if leftwards:
        patch = patch.moved(-patch.width, -patch.height)
    patch.crop(image)[:] = colour
    cv2.putText(
        image, text, (patch.centre[0] - width // 2, patch.y + size * 19 // 20), _WHITE, _FONT, size, _BOLD
    )


def _captioned(image: Pixels, reading: Reading) -> Pixels:
    height, width = image.shape[:2]
    size = max(min(width // 28, max(height, width) // 60), 13)
    caption = f"{reading.state}: {reading.reason}" if reading.reason else reading.state
    lines = textwrap.wrap(caption, max(int(width / size * 1.7) - 2, 1))
    pitch = size * 3 // 2
    band = pitch * len(lines) + size // 2
    if max((board.box.bottom for board in reading.boards), default=0) > height - band:
        image = np.pad(image, ((0, band), (0, 0), (0, 0)))
    top = len(image) - band
    image[top:] = _STATES[reading.state]
    for number, line in enumerate(lines, 1):
        cv2.putText(image, line, (size // 2, top + number * pitch - size // 8), _WHITE, _FONT, size, _BOLD)
    return image
