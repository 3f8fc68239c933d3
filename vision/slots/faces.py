"""What the slot network makes of each slot: its state, its fill, and where its letter is."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Box, Pixels
from vision.networks import as_input, outputs_of, sigmoid, softmax, with_relief
from vision.slots.model import Face, State

SIDE, _MARGIN = 40, 6
"""Pixels of a patch, and of its part on each side that shows what lies beside the slot."""
CLASSES = ("tile", "moving", "covered", "nothing", "lettered", "roundness", "top", "bottom", "left", "right")
INSET_UNIT = 0.1
"""The share of a slot's side in which the network says how far inside each side the tile's own lies."""

_STATES = (State.TILE, State.MOVING, State.COVERED, State.NOTHING)
_CELLS = SIDE // 2
_BATCH = 32
_INSIDE = np.pad(np.ones((_CELLS - _MARGIN,) * 2, np.float32), _MARGIN // 2)


def faces_of(pixels: Pixels, boxes: Sequence[Box]) -> list[Face]:
    patches = patches_of(pixels, boxes).reshape(-1, SIDE, SIDE, 3)
    # Empty slots are mostly alike to the pixel.
    places = {
        (box.width, box.height, patch.tobytes()): n
        for n, (box, patch) in enumerate(zip(boxes, patches, strict=True))
    }
    distinct = list(places.values())
    faces: dict[int, Face] = {}
    for start in range(0, len(distinct), _BATCH):
        batch = distinct[start : start + _BATCH]
        faces.update(zip(batch, _faces(pixels, patches[batch], [boxes[n] for n in batch]), strict=True))
    return [
        faces[places[box.width, box.height, patch.tobytes()]]
        for box, patch in zip(boxes, patches, strict=True)
    ]


def _faces(pixels: Pixels, patches: Pixels, boxes: Sequence[Box]) -> list[Face]:
    images = with_relief(patches.reshape(-1, SIDE, 3)).reshape(-1, SIDE, SIDE, 4)
    outputs = outputs_of("slots.onnx", CLASSES, as_input(images))
    chances, (lettered, roundness, *insets) = (
        softmax(outputs[:, : len(_STATES)]),
        outputs[:, len(_STATES) : len(CLASSES)].T,
    )
    inks, grounds = sigmoid(outputs[:, len(CLASSES) :]).reshape(-1, 2, _CELLS, _CELLS).swapaxes(0, 1)
    states = np.where(chances[:, 0] > 0.5, 0, chances[:, 1:].argmax(axis=1) + 1)
    low, fills, high = _quartiles(_samples(pixels, boxes), (grounds + 0.01) * _INSIDE)
    return [
        Face(_STATES[state], chance, ink, tuple(fill), spread, rounded, inset)
        for state, chance, ink, fill, spread, rounded, inset in zip(
            states.tolist(),
            sigmoid(lettered).tolist(),
            inks,
            fills.tolist(),
            (high - low).max(axis=1).tolist(),
            roundness.clip(0, 1).tolist(),
            INSET_UNIT * np.transpose(insets),
            strict=True,
        )
    ]


def _samples(pixels: Pixels, boxes: Sequence[Box]) -> Pixels:
    """The pixel in the middle of each cell. A patch's own are blends of the fill and the letter."""
    x, y, width, height = np.array(list(map(around, boxes))).T[..., None]
    along = (np.arange(_CELLS) + 0.5) / _CELLS
    rows = (y + height * along).astype(np.intp).clip(0, len(pixels) - 1)
    cols = (x + width * along).astype(np.intp).clip(0, pixels.shape[1] - 1)
    return np.asarray(pixels[rows[:, :, None], cols[:, None]])


def _quartiles(samples: Pixels, grounds: Any) -> Any:
    """Of each slot's colours, where it most surely shows the face and neither letter nor border."""
    grounds = grounds.reshape(len(samples), -1)
    is_ground = grounds >= 0.75 * grounds.max(axis=1, keepdims=True)
    colours = samples.reshape(len(samples), -1, 3).transpose(0, 2, 1)
    ranked = np.sort(np.where(is_ground[:, None], colours, np.int16(256)), axis=2)
    ranks = is_ground.sum(axis=1) * np.array([[1], [2], [3]]) // 4
    return ranked[np.arange(len(samples)), :, ranks]


def ink_of(face: Face, slot: Box) -> NDArray[np.bool_]:
    """Which pixels of a slot its letter is on, roughly."""
    patch = around(slot)
    ink: Any = cv2.resize(face.ink, (patch.width, patch.height))
    within = slot.moved(-patch.x, -patch.y).crop(ink)
    return np.asarray(within > max(0.25 * float(within.max()), 0.04))


def around(box: Box) -> Box:
    across, down = (round(side * _MARGIN / (SIDE - 2 * _MARGIN)) for side in (box.width, box.height))
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down)


def patches_of(pixels: Pixels, boxes: Sequence[Box]) -> Pixels:
    """One under another, as a single image. Past the picture's edge, its last pixels repeat."""
    patches = np.empty((len(boxes), SIDE, SIDE, 3), np.uint8)
    for patch, box in zip(patches, map(around, boxes), strict=True):
        crop: Any = box.crop(pixels)
        if crop.shape[:2] != (box.height, box.width):
            centre = box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2
            crop = cv2.getRectSubPix(pixels, (box.width, box.height), centre)
        # Averaging by a whole factor is far quicker than by any other.
        whole = [
            SIDE * -(-side // (2 * SIDE)) * 2 if side > SIDE else SIDE for side in (box.width, box.height)
        ]
        cv2.resize(cv2.resize(crop, whole), (SIDE, SIDE), patch, interpolation=cv2.INTER_AREA)
    return patches.reshape(-1, SIDE, 3)
