"""A review as a picture to share."""

import io
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from bot.coach.reviewing import Review
from bot.errors import UsageError
from bot.text.terminal import capitals
from bot.views.review import bot_game
from solver.advice.review import TOP_GRADE, Turn
from solver.game.rules import ABSENT, CORRECT, PRESENT
from solver.textfiles import write_file

_Colour = tuple[int, int, int]
_Box = tuple[float, float, float, float]

_PAPER, _PANEL, _TRACK = (18, 20, 25), (30, 33, 41), (54, 59, 71)
_TEXT, _QUIET, _SKILL, _LUCK = (243, 244, 246), (160, 167, 180), (116, 211, 151), (240, 196, 92)
_TILES = {CORRECT: (72, 158, 96), PRESENT: (201, 163, 48), ABSENT: (72, 77, 89)}
# OpenCV's own typeface is the same on every system, and has Cyrillic and the accented letters.
_FONT = cv2.FontFace("sans")
_REGULAR, _BOLD = 400, 650
# In pixels.
_WIDTH, _MARGIN, _PADDING, _GAP = 1080, 56, 28, 16
_TILES_WIDTH, _LARGEST_TILE, _SMALLEST_LETTERED = 420, 80, 30
_NOTE_SIZE, _NOTE_PITCH = 25, 34
_COLUMNS = (540, 700, 860)
_BAR_WIDTH = 136
_SMOOTHING = 2
"""Shapes are drawn this many times as large, and scaled down."""
_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", "": "PNG"}


def save_card(review: Review, path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f"Cannot draw the card as {path}; end its name with .png, .jpg or .webp.")
    file = io.BytesIO()
    card_of(review).save(file, _FORMATS[path.suffix.lower()], quality=92)
    write_file(path, file.getvalue())


def card_of(review: Review) -> Image.Image:
    sheet = _Sheet()
    top = _heading(sheet, review)
    for turn, notes in zip(review.turns, review.notes, strict=True):
        top = _row(sheet, top, turn, " ".join(notes), letters=review.spoilers) + _GAP
    for line in _wrapped(bot_game(review), _WIDTH - 2 * _MARGIN) if review.bot else ():
        top += _NOTE_PITCH
        sheet.write(line, _MARGIN, top + 8, _NOTE_SIZE, _TEXT)
    return sheet.picture(top + _MARGIN)


class _Sheet:
    """Collects shapes and texts, since the height is known only at the end."""

    def __init__(self) -> None:
        self._shapes: list[tuple[_Box, float, _Colour]] = []
        self._texts: list[tuple[str, tuple[int, int], _Colour, int, int]] = []

    def shape(self, x: float, y: float, width: float, height: float, radius: float, colour: _Colour) -> None:
        self._shapes.append(((x, y, x + width, y + height), radius, colour))

    def write(
        self, text: str, x: float, base: float, size: int, colour: _Colour, weight: int = _REGULAR
    ) -> None:
        self._texts.append((text, (round(x), round(base)), colour, size, weight))

    def picture(self, height: int) -> Image.Image:
        image = Image.new("RGB", (_WIDTH * _SMOOTHING, height * _SMOOTHING), _PAPER)
        pen = ImageDraw.Draw(image)
        for box, radius, colour in self._shapes:
            pen.rounded_rectangle([round(edge * _SMOOTHING) for edge in box], radius * _SMOOTHING, colour)
        pixels = np.array(image.reduce(_SMOOTHING))
        for text, origin, colour, size, weight in self._texts:
            cv2.putText(pixels, text, origin, colour, _FONT, size, weight)
        return Image.fromarray(pixels)


def _heading(sheet: _Sheet, review: Review) -> int:
    sheet.shape(0, 0, _WIDTH, 8, 0, _SKILL)
    mode = " · hard mode" if review.game.settings.hard else ""
    sheet.write(f"wordlebot review{mode}", _MARGIN, 84, 26, _QUIET)
    sheet.write(review.result, _MARGIN, 160, 64, _TEXT, _BOLD)
    for x, name, grade, colour in _grades(review.skill, review.luck):
        sheet.write(name, x, 84, 26, _QUIET)
        sheet.write(str(grade), x, 160, 64, colour, _BOLD)
    return 200


def _row(sheet: _Sheet, top: int, turn: Turn, note: str, *, letters: bool) -> int:
    """Draws one turn's panel, and gives its bottom."""
    word = turn.played.word
    # Boards stand a third of a tile apart.
    pitch = min(_LARGEST_TILE, _TILES_WIDTH / (len(turn.feedback) * (len(word) + 1 / 3) - 1 / 3))
    is_lettered = letters and pitch >= _SMALLEST_LETTERED
    note = f"{capitals(word)}. {note}" if letters and not is_lettered else note
    lines = _wrapped(note, _WIDTH - 2 * (_MARGIN + _PADDING))
    height = 2 * _PADDING + _LARGEST_TILE + len(lines) * _NOTE_PITCH
    sheet.shape(_MARGIN, top, _WIDTH - 2 * _MARGIN, height, 18, _PANEL)
    left, inner = _MARGIN + _PADDING, top + _PADDING
    for board, feedback in enumerate(turn.feedback):
        for place, mark in enumerate(feedback):
            x = left + (board * (len(word) + 1 / 3) + place) * pitch
            letter = capitals(word[place]) if is_lettered else ""
            _tile(sheet, x, inner + (_LARGEST_TILE - pitch) / 2, pitch * 0.91, letter, mark)
    if turn.words_left:
        sheet.write(f"{len(turn.words_left):,}", _COLUMNS[0], inner + 40, 38, _TEXT, _BOLD)
        sheet.write(
            "word left" if len(turn.words_left) == 1 else "words left", _COLUMNS[0], inner + 69, 21, _QUIET
        )
    for x, _, grade, colour in _grades(turn.skill, turn.luck):
        sheet.write(str(grade), x, inner + 40, 38, _TEXT, _BOLD)
        sheet.shape(x, inner + 57, _BAR_WIDTH, 10, 5, _TRACK)
        sheet.shape(x, inner + 57, max(_BAR_WIDTH * grade / TOP_GRADE, 10), 10, 5, colour)
    for number, line in enumerate(lines, 1):
        sheet.write(line, left, inner + _LARGEST_TILE + number * _NOTE_PITCH - 2, _NOTE_SIZE, _QUIET)
    return top + height


def _tile(sheet: _Sheet, x: float, y: float, side: float, letter: str, mark: str) -> None:
    sheet.shape(x, y, side, side, side / 8, _TILES[mark])
    if letter:
        size = round(side * 0.55)
        sheet.write(letter, x + (side - _width(letter, size, _BOLD)) / 2, y + side * 0.7, size, _TEXT, _BOLD)


def _grades(skill: int, luck: int) -> list[tuple[int, str, int, _Colour]]:
    return [(_COLUMNS[1], "skill", skill, _SKILL), (_COLUMNS[2], "luck", luck, _LUCK)]


def _width(text: str, size: int, weight: int = _REGULAR) -> int:
    return int(cv2.getTextSize((0, 0), text, (0, 0), _FONT, size, weight)[2])


def _wrapped(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and _width(f"{lines[-1]} {word}", _NOTE_SIZE) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
