"""What the cards are drawn with."""

import io
from pathlib import Path
from typing import Final, TypeAlias

import cv2
import numpy as np
from PIL import Image, ImageDraw

from bot.errors import UsageError
from solver.game.rules import ABSENT, CORRECT, PRESENT
from solver.textfiles import write_file

Colour: TypeAlias = tuple[int, int, int]
_Box: TypeAlias = tuple[float, float, float, float]

PAPER, PANEL, TRACK = (18, 20, 25), (30, 33, 41), (54, 59, 71)
TEXT, QUIET, GREEN, GOLD = (243, 244, 246), (160, 167, 180), (116, 211, 151), (240, 196, 92)
TILES: Final = {CORRECT: (72, 158, 96), PRESENT: (201, 163, 48), ABSENT: (72, 77, 89)}
REGULAR, BOLD = 400, 650
# In pixels.
WIDTH, MARGIN, PADDING, GAP = 1080, 56, 28, 16
# OpenCV's own typeface is the same on every system, and has Cyrillic and the accented letters.
_FONT = cv2.FontFace("sans")
_SMOOTHING = 2
"""Shapes are drawn this many times as large, and scaled down."""
_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", "": "PNG"}


def save_picture(picture: Image.Image, path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f"Cannot draw the card as {path}; end its name with .png, .jpg or .webp.")
    file = io.BytesIO()
    picture.save(file, _FORMATS[path.suffix.lower()], quality=92)
    write_file(path, file.getvalue())


def can_write(character: str) -> bool:
    """The typeface draws a question mark for what it lacks."""
    drawn = [
        cv2.putText(np.zeros((48, 48), np.uint8), text, (8, 36), (255,), _FONT, 28)[1]
        for text in (character, "?")
    ]
    return character == "?" or not np.array_equal(drawn[0], drawn[1])


def width_of(text: str, size: int, weight: int = REGULAR) -> int:
    return int(cv2.getTextSize((0, 0), text, (0, 0), _FONT, size, weight)[2])


class Sheet:
    """Collects shapes and texts, since the height is known only at the end."""

    def __init__(self) -> None:
        self._shapes: list[tuple[_Box, float, Colour]] = []
        self._texts: list[tuple[str, tuple[int, int], Colour, int, int]] = []

    def shape(self, x: float, y: float, width: float, height: float, radius: float, colour: Colour) -> None:
        self._shapes.append(((x, y, x + width, y + height), radius, colour))

    def write(
        self, text: str, x: float, base: float, size: int, colour: Colour, weight: int = REGULAR
    ) -> None:
        self._texts.append((text, (round(x), round(base)), colour, size, weight))

    def heading(self, caption: str, title: str) -> None:
        self.shape(0, 0, WIDTH, 8, 0, GREEN)
        self.write(caption, MARGIN, 84, 26, QUIET)
        self.write(title, MARGIN, 160, 64, TEXT, BOLD)

    def picture(self, height: int) -> Image.Image:
        image = Image.new("RGB", (WIDTH * _SMOOTHING, height * _SMOOTHING), PAPER)
        pen = ImageDraw.Draw(image)
        for box, radius, colour in self._shapes:
            pen.rounded_rectangle([round(edge * _SMOOTHING) for edge in box], radius * _SMOOTHING, colour)
        pixels = np.array(image.reduce(_SMOOTHING))
        for text, origin, colour, size, weight in self._texts:
            cv2.putText(pixels, text, origin, colour, _FONT, size, weight)
        return Image.fromarray(pixels)
