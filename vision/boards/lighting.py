"""Undoing the uneven light, the exposure and the tint of a straightened photo."""

from typing import Any

import cv2
import numpy as np

from vision.boards.tilted import Floats

_FLARE = 20  # Levels that are added before a logarithm, so that noise in the dark counts for little.
_ONE_PAINT = 0.09  # As a logarithm, between samples that are near each other.
_NEAR = 2.3  # Tiles.
_STIFFNESS = np.diag([0.02, 0.02, 0.3, 0.3, 0.3])  # Keeps the light even where few tiles show it.
_MOST_GAIN = 0.6  # As a logarithm.
_MOST_TINT = 1.4  # The ratio of two channels, past which a colour is a paint and not a tinted white.
_DIMMEST_WHITE = 70
_CELLS = 24


def evenly_lit(image: Any, lattice: Floats, tiles: Floats, others: Floats, spans: Floats, white: int) -> Any:
    """The image with each paint equally bright all over the lattice, and the tiles' white at this level.

    `others` are the tiles of further boards, which may have a brighter paint than any of these.
    """
    even = cv2.multiply(image, _gains(image, lattice, spans), dtype=cv2.CV_32F)
    centres = np.vstack([tiles, others]).clip(spans, image.shape[1::-1] - spans)
    patches = [_patch(even, centre, 0.6 * spans) for centre in centres[: len(tiles)]]
    whites = np.array(
        [patch[np.argsort(patch.min(axis=1))[-len(patch) // 50 :]].mean(axis=0) for patch in patches]
    )
    whitest = np.median(whites[whites.min(axis=1) >= 0.85 * whites.min(axis=1).max()], axis=0)
    is_white = whitest.min() >= _DIMMEST_WHITE and whitest.max() < _MOST_TINT * whitest.min()
    tint = whitest / whitest.mean() if is_white else np.ones(3)
    # Where the letters are dark or thin, a fill is the brightest thing, and clipping would change its hue.
    fills = np.array([np.median(_patch(even, centre, 0.4 * spans), axis=0) for centre in centres])
    level = max((np.vstack([fills, whitest]) / tint).max(), _DIMMEST_WHITE)
    return cv2.multiply(even, np.append(white / level / tint, 0), dtype=cv2.CV_8U)


def _gains(image: Any, centres: Floats, spans: Floats) -> Any:
    """For each pixel. Neighbours of nearly one colour, be they tiles or gaps, differ only by the light."""
    corners = centres + spans / 2
    colours = [np.median(_patch(image, point, 0.4 * spans), axis=0) for point in centres]
    colours += [np.median(_patch(image, point, 0.06 * spans), axis=0) for point in corners]
    points, logs = np.vstack([centres, corners]), np.log(np.add(colours, _FLARE))
    is_near = np.abs((points[:, None] - points) / spans).max(axis=2) < _NEAR
    one, other = np.nonzero(np.triu(is_near & (np.abs(logs[:, None] - logs).max(axis=2) < _ONE_PAINT)))

    def terms(places: Floats) -> Floats:
        x, y = ((places.clip(points.min(axis=0), points.max(axis=0)) - points.mean(axis=0)) / (3 * spans)).T
        return np.stack([x, y, x * x, x * y, y * y], axis=1)

    steps, rises = terms(points[one]) - terms(points[other]), (logs[one] - logs[other]).mean(axis=1)
    light = np.linalg.solve(steps.T @ steps + _STIFFNESS, steps.T @ rises)
    along = (np.arange(_CELLS) + 0.5) / _CELLS
    grid = np.stack(np.meshgrid(along * image.shape[1], along * len(image)), axis=2).reshape(-1, 2)
    field = np.exp(-(terms(grid) @ light).clip(-_MOST_GAIN, _MOST_GAIN)).reshape(_CELLS, _CELLS, 1)
    return cv2.resize(field.repeat(3, axis=2).astype(np.float32), image.shape[1::-1])


def _patch(image: Any, centre: Floats, reach: Floats) -> Any:
    (x, y), (across, down) = centre.astype(int), reach.astype(int)
    return image[y - down : y + down + 1, x - across : x + across + 1].reshape(-1, 3)
