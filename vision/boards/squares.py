"""Finding grids of plain coloured squares, as a shared result has."""

from string import ascii_lowercase

import cv2
import numpy as np

from vision.boards.extent import read_whole
from vision.detector import Role
from vision.geometry import Box, Pixels, frame_of
from vision.slots.lattices import Lattice, find_lattices
from vision.slots.model import COLUMNS, Grid
from vision.slots.snap import snapped
from vision.slots.survey import surveys

_ROLES = (Role.SQUARE, Role.SLOT)  # Alone and large, they look like a board.
_STRIDE = 2
_VIVID = 60  # Levels between the highest and the lowest channel.
_LEAST_SIDE = 10
_SOLID = 0.88  # The share of its box that a square fills. A letter would take more.
_FEWEST_SQUARES = 4
_REACH = 9  # Squares. The top rows of a grid may have no vivid one.


def find_square_grids(pixels: Pixels) -> list[Grid]:
    """Every grid of several rows of blank squares with some vivid ones among them, from top to bottom."""
    region = _around_vivid_squares(pixels)
    if region is None:
        return []
    lattices = filter(_is_of_squares, find_lattices(next(surveys(pixels, *_ROLES, region=region)), *_ROLES))
    grids = (read_whole(pixels, snapped(pixels, lattice), (), ascii_lowercase) for lattice in lattices)
    plain = [
        grid
        for grid in grids
        if all(t.glyph.blank for t in grid) and any(np.ptp(t.look.fill) > _VIVID for t in grid)
    ]
    return sorted(plain, key=lambda grid: (grid.box.y, grid.box.x))


def _is_of_squares(lattice: Lattice) -> bool:
    row = lattice.rows[0]
    return len(lattice.rows) > 1 and row.count in COLUMNS and 0.8 < row.width / row.height < 1.25


def _around_vivid_squares(pixels: Pixels) -> Box | None:
    """A quick look that spares most pictures the detector."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        return None
    small = cv2.resize(pixels, None, fx=1 / _STRIDE, fy=1 / _STRIDE, interpolation=cv2.INTER_NEAREST)
    blue, green, red = cv2.split(small)
    chroma = cv2.subtract(cv2.max(cv2.max(blue, green), red), cv2.min(cv2.min(blue, green), red))
    vivid = (chroma > _VIVID).view(np.uint8)
    outlines = cv2.findContours(vivid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = (Box(*cv2.boundingRect(outline)) for outline in outlines)
    # Squares that nearly touch may run together.
    solid = [
        box
        for box in boxes
        if _LEAST_SIDE / _STRIDE <= box.height <= 1.3 * box.width < COLUMNS.stop * box.height
        and box.crop(vivid).mean() > (_SOLID if box.width < 1.3 * box.height else 0.5)
    ]
    if sum(box.area / min(box.height, _LEAST_SIDE) ** 2 for box in solid) < _FEWEST_SQUARES:
        return None
    near = Box.union(*(box.padded(_REACH * box.height) for box in solid))
    return Box(*(_STRIDE * side for side in near)).overlap(frame_of(pixels))
