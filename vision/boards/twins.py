"""Further boards that were too faint to detect. Every board of a game bears the same words."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from vision.boards.photos import Photo
from vision.geometry import Box, Pixels
from vision.slots.model import Grid

_TILE = 28  # Pixels, at which letters are compared.
_REACH = 16  # Tiles around the board.
_FEWEST_LETTERS, _ROWS = 3, 3
_ALIKE, _SAME_PATTERN = 0.7, 0.5  # Correlations.
_SLIP = np.ones((9, 9), np.uint8)  # Far from the board, the perspective is a little out.


def has_unseen_twin(source: Pixels, photo: Photo, grids: Sequence[Grid]) -> bool:
    """Whether the first word stands off the grids too. Keys can pass for it, so lower down more must."""
    board = max(grids, key=lambda grid: sum(not tile.glyph.blank for tile in grid))
    rows = [[tile.box for tile in row if not tile.glyph.blank] for row in board.tiles[:_ROWS]]
    is_empty = len(grids) == 1 and not rows[0]
    tiles = [tile.box for tile in board.tiles[0]] if is_empty else rows[0]
    if len(tiles) < _FEWEST_LETTERS or any(2 * tile.width < tiles[0].height for tile in tiles):
        return False
    zoom, around = _TILE / tiles[0].height, board.box.padded(_REACH * tiles[0].height)

    def placed(box: Box) -> Box:
        return Box(*(round(zoom * n) for n in box.moved(-around.x, -around.y)))

    to_straight = np.array([[1 / zoom, 0, around.x], [0, 1 / zoom, around.y], [0, 0, 1]])
    grey = cv2.blur(cv2.cvtColor(source, cv2.COLOR_BGR2GRAY), (3, 3))
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    wide: Any = cv2.warpPerspective(grey, photo.to_source @ to_straight, placed(around)[2:], flags=flags)
    if is_empty:
        return _stands_beside(wide, placed(board.box))

    def matches(boxes: Sequence[Box]) -> Any:
        alike = _likeness(wide, [placed(box).padded(-_TILE // 7) for box in boxes]) > _ALIKE
        for grid in grids:
            # A match is marked at its first letter's corner, and the next board may adjoin.
            placed(grid.box).moved(-_TILE // 2, -_TILE // 2).crop(alike)[:] = False
        return alike

    first, foot = matches(tiles), placed(board.box).bottom - _TILE // 2
    return bool(first[:foot].any() or (first.any() and matches([box for row in rows for box in row]).any()))


def has_faint_twin(pixels: Pixels, grid: Grid) -> bool:
    """For an empty board in a screenshot."""
    return _stands_beside(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), grid.box)


def _stands_beside(image: Any, board: Box) -> bool:
    """Whether an empty board's own pattern comes again to one side."""
    band = Box(0, board.y - _TILE // 2, image.shape[1], board.height + _TILE).crop(image)
    likeness = cv2.matchTemplate(_strokes(band), _strokes(board.crop(image)), cv2.TM_CCOEFF_NORMED).max(
        axis=0
    )
    is_apart = np.abs(np.arange(len(likeness)) - board.x) >= board.width
    return bool((likeness[is_apart] > _SAME_PATTERN).any())


def _strokes(image: Any) -> Any:
    """Without the light that falls unevenly on it."""
    return image.astype(np.float32) - cv2.blur(image, (_TILE, _TILE))


def _likeness(image: Any, letters: Sequence[Box]) -> Any:
    """For each place of the first letter, how well the worst of them matches at its own distance from it."""
    least: Any = np.ones(image.shape, np.float32)
    for letter in letters:
        # Ink may be light on one board and dark on the next.
        likeness = np.abs(cv2.matchTemplate(image, letter.crop(image), cv2.TM_CCOEFF_NORMED))
        down, across = max(letter.y - letters[0].y, 0), max(letter.x - letters[0].x, 0)
        likeness = cv2.dilate(likeness, _SLIP)[down:, across:]
        height, width = np.minimum(least.shape, likeness.shape)
        least = np.minimum(least[:height, :width], likeness[:height, :width])
    return least
