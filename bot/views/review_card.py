"""A review as a picture to share."""

from PIL import Image

from bot.coach.reviewing import Review
from bot.text.terminal import capitals
from bot.views.review import bot_game
from bot.views.sheet import (
    BOLD,
    GAP,
    GOLD,
    GREEN,
    MARGIN,
    PADDING,
    PANEL,
    QUIET,
    TEXT,
    TILES,
    TRACK,
    WIDTH,
    Colour,
    Sheet,
    width_of,
)
from solver.advice.review import TOP_GRADE, Turn

# In pixels.
_TILES_WIDTH, _LARGEST_TILE, _SMALLEST_LETTERED = 420, 80, 30
_NOTE_SIZE, _NOTE_PITCH = 25, 34
_COLUMNS = (540, 700, 860)
_BAR_WIDTH = 136


def card_of(review: Review) -> Image.Image:
    sheet = Sheet()
    top = _heading(sheet, review)
    for turn, notes in zip(review.turns, review.notes, strict=True):
        top = _row(sheet, top, turn, " ".join(notes), letters=review.spoilers) + GAP
    for line in _wrapped(bot_game(review), WIDTH - 2 * MARGIN) if review.bot else ():
        top += _NOTE_PITCH
        sheet.write(line, MARGIN, top + 8, _NOTE_SIZE, TEXT)
    return sheet.picture(top + MARGIN)


def _heading(sheet: Sheet, review: Review) -> int:
    mode = " · hard mode" if review.game.settings.hard else ""
    sheet.heading(f"wordlebot review{mode}", review.result)
    for x, name, grade, colour in _grades(review.skill, review.luck):
        sheet.write(name, x, 84, 26, QUIET)
        sheet.write(str(grade), x, 160, 64, colour, BOLD)
    return 200


def _row(sheet: Sheet, top: int, turn: Turn, note: str, *, letters: bool) -> int:
    """Draws one turn's panel, and gives its bottom."""
    word = turn.played.word
    # Boards stand a third of a tile apart.
    pitch = min(_LARGEST_TILE, _TILES_WIDTH / (len(turn.feedback) * (len(word) + 1 / 3) - 1 / 3))
    is_lettered = letters and pitch >= _SMALLEST_LETTERED
    note = f"{capitals(word)}. {note}" if letters and not is_lettered else note
    lines = _wrapped(note, WIDTH - 2 * (MARGIN + PADDING))
    height = 2 * PADDING + _LARGEST_TILE + len(lines) * _NOTE_PITCH
    sheet.shape(MARGIN, top, WIDTH - 2 * MARGIN, height, 18, PANEL)
    left, inner = MARGIN + PADDING, top + PADDING
    for board, feedback in enumerate(turn.feedback):
        for place, mark in enumerate(feedback):
            x = left + (board * (len(word) + 1 / 3) + place) * pitch
            letter = capitals(word[place]) if is_lettered else ""
            _tile(sheet, x, inner + (_LARGEST_TILE - pitch) / 2, pitch * 0.91, letter, mark)
    if turn.words_left:
        sheet.write(f"{len(turn.words_left):,}", _COLUMNS[0], inner + 40, 38, TEXT, BOLD)
        sheet.write(
            "word left" if len(turn.words_left) == 1 else "words left", _COLUMNS[0], inner + 69, 21, QUIET
        )
    for x, _, grade, colour in _grades(turn.skill, turn.luck):
        sheet.write(str(grade), x, inner + 40, 38, TEXT, BOLD)
        sheet.shape(x, inner + 57, _BAR_WIDTH, 10, 5, TRACK)
        sheet.shape(x, inner + 57, max(_BAR_WIDTH * grade / TOP_GRADE, 10), 10, 5, colour)
    for number, line in enumerate(lines, 1):
        sheet.write(line, left, inner + _LARGEST_TILE + number * _NOTE_PITCH - 2, _NOTE_SIZE, QUIET)
    return top + height


def _tile(sheet: Sheet, x: float, y: float, side: float, letter: str, mark: str) -> None:
    sheet.shape(x, y, side, side, side / 8, TILES[mark])
    if letter:
        size = round(side * 0.55)
        sheet.write(letter, x + (side - width_of(letter, size, BOLD)) / 2, y + side * 0.7, size, TEXT, BOLD)


def _grades(skill: int, luck: int) -> list[tuple[int, str, int, Colour]]:
    return [(_COLUMNS[1], "skill", skill, GREEN), (_COLUMNS[2], "luck", luck, GOLD)]


def _wrapped(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", _NOTE_SIZE) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
