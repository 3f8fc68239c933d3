"""Finding a board that is turned or slanted, as the map from a picture to its rows and columns."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detector import Shape

Floats: TypeAlias = NDArray[np.float64]

_LEAST_SIDE = 11  # Pixels.
_WIDEST = 2.2
_FEWEST_CELLS = 7
_OFF_PLACE = 0.07  # In pitches.
_REACH = np.array([0, 3])  # Columns and rows beyond those that adjoin.
_LIKE_AREA = 0.5  # As a logarithm.
_STEEPEST = 0.06  # The share by which a tile may be larger than its neighbour.
_BOARD_GAP = 1.1  # A step this much longer than a cell's others leads to another board.


class Cells(NamedTuple):
    """The tiles, with a row for each."""

    centres: Floats
    sizes: Floats
    """Width and height."""


class Sighting(NamedTuple):
    to_places: Floats
    """A homography that takes the centre of each tile to its column and row."""
    places: Floats
    """The columns and rows of the tiles that were seen."""
    others: Floats
    """The places of like tiles that make further boards."""
    nearby: Floats
    """The places of all the tiles in or around its columns, such as those of an enlarged row."""

    @property
    def pitch(self) -> tuple[float, float]:
        """In the picture's pixels, across and down."""
        middle = self.places.mean(axis=0) + np.array([[(0, 0), (1, 0), (0, 1)]])
        origin, right, below = cv2.perspectiveTransform(middle, np.linalg.inv(self.to_places))[0]
        return float(np.linalg.norm(right - origin)), float(np.linalg.norm(below - origin))


def find_tilted(tiles: Sequence[Shape]) -> Sighting | None:
    """The lattice that is likeliest to be a board."""
    cells = Cells(*np.hsplit(np.array([tile[:4] for tile in tiles]).reshape(-1, 4), 2))
    areas = cells.sizes.prod(axis=1)
    groups = [(list(group), np.array(list(group.values()))) for group in _lattices(cells)]
    groups = [(members, places) for members, places in groups if _is_wide_and_high(places)]
    if not groups:
        return None
    # Moiré makes large lattices, but of tiles that the detector is unsure of.
    weights = areas * np.array([tile.heat for tile in tiles]) ** 4
    best, places = max(groups, key=lambda group: weights[group[0]].sum())
    to_places = _fitted(cells.centres[best], places.astype(float))
    # Rows that faint outlines part from the rest still fall in its columns.
    mapped = cv2.perspectiveTransform(cells.centres[None], to_places)[0]
    whole, alike = mapped.round(), np.abs(np.log(areas / np.median(areas[best]))) < _LIKE_AREA
    near = (whole >= places.min(axis=0) - _REACH) & (whole <= places.max(axis=0) + _REACH)
    fits = alike & near.all(axis=1) & (np.abs(mapped - whole).max(axis=1) < _OFF_PLACE)
    if not _is_wide_and_high(whole[fits]):
        return None
    others = [n for members, _ in groups if members is not best for n in members if alike[n]]
    to_places = _fitted(cells.centres[fits], whole[fits])
    seen = Sighting(to_places, whole[fits], mapped[others], mapped[near.all(axis=1)])
    return seen if min(seen.pitch) > max(_LEAST_SIDE, max(seen.pitch) / _WIDEST) else None


def _is_wide_and_high(places: Any) -> bool:
    if len(places) < _FEWEST_CELLS:
        return False
    in_rows = np.unique(places[:, 1], return_counts=True)[1]
    return bool(in_rows.max() >= 3 and (in_rows >= 2).sum() >= 2)


def _fitted(points: Floats, places: Floats) -> Floats:
    """With perspective, unless a few cells make that so steep that the picture would fold over."""
    homography = cv2.findHomography(points, places, cv2.RANSAC, _OFF_PLACE)[0]
    if homography is not None and abs(np.linalg.det(homography)) > 1e-12:
        back = np.linalg.inv(homography)[2]
        if np.abs(back[:2]).max() < _STEEPEST * abs(back @ (*places.mean(axis=0), 1)):
            return np.asarray(homography, float)
    affine = np.linalg.lstsq(np.c_[points, np.ones(len(points))], places)[0]
    return np.vstack([affine.T, (0, 0, 1)])


def _lattices(cells: Cells) -> Iterator[dict[int, tuple[int, int]]]:
    """Groups of like cells that adjoin, each with its column and row."""
    links = _links(cells)
    left = set(links)
    while left:
        places = {min(left): (0, 0)}
        queue = list(places)
        for cell in queue:
            left.discard(cell)
            for other, (across, down) in links[cell]:
                place = (places[cell][0] + across, places[cell][1] + down)
                if other not in places and place not in places.values():
                    places[other] = place
                    queue.append(other)
        yield places


def _links(cells: Cells) -> dict[int, list[tuple[int, tuple[int, int]]]]:
    """Each cell's neighbours, with the step to them."""
    sizes = cells.sizes
    offsets = cells.centres - cells.centres[:, None]
    alike = np.abs(np.log(sizes / sizes[:, None])).max(axis=2) < 0.3
    distances = np.where(alike & ~np.eye(len(sizes), dtype=bool), np.linalg.norm(offsets, axis=2), np.inf)
    one, other = np.nonzero(distances < 1.7 * sizes.max(axis=1)[:, None])
    steps = offsets[one, other]
    turn = _common_turn(steps[distances[one, other] < 1.2 * distances.min(axis=1, initial=np.inf)[one]])
    steps = steps @ np.array([[turn.real, -turn.imag], [turn.imag, turn.real]]) / sizes[one]
    links: dict[int, list[tuple[int, tuple[int, int]]]] = {}
    along, aside = np.abs(steps).max(axis=1), np.abs(steps).min(axis=1)
    adjoins, axis = (along > 0.8) & (along < 1.6) & (aside < 0.27 * along), np.abs(steps).argmax(axis=1)
    lengths, shortest = distances[one, other], np.full(sizes.shape, np.inf)
    np.minimum.at(shortest, (one[adjoins], axis[adjoins]), lengths[adjoins])
    adjoins &= lengths < _BOARD_GAP * np.minimum(shortest[one, axis], shortest[other, axis])
    for n in np.flatnonzero(adjoins).tolist():
        across, down = (steps[n] / along[n]).round().astype(int).tolist()
        links.setdefault(int(one[n]), []).append((int(other[n]), (across, down)))
        links.setdefault(int(other[n]), []).append((int(one[n]), (-across, -down)))
    return links


def _common_turn(steps: Floats) -> complex:
    """The direction, within 45 degrees of level, along and across which these steps mostly go."""
    points = steps[:, 0] + 1j * steps[:, 1]
    votes = np.exp(4j * np.angle(points)) * np.abs(points)
    return complex(np.exp(1j * np.angle(votes.sum()) / 4))
