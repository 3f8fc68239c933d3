"""Running the bundled networks."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Pixels

FOLDER = Path(__file__).with_name("data")

Floats = NDArray[np.float32]

NEUTRAL = 128
"""The level that a network takes for nothing, as it does what lies past its input's edge."""

_STEPS = np.arange(256) - NEUTRAL
_COMPRESSED = (NEUTRAL + 26 * np.sign(_STEPS) * np.log1p(np.abs(_STEPS))).round().astype(np.uint8)
_RUNNING = Lock()  # A network keeps its input and its buffers between calls.


def signature(classes: Sequence[str]) -> str:
    """The text by which a network's file says what it tells apart."""
    return "\n".join(["classes", *classes, "end"])


def outputs_of(name: str, classes: tuple[str, ...], images: Floats) -> Floats:
    with _RUNNING:
        network = _network(name, classes)
        network.setInput(images)
        return np.array(network.forward(), np.float32)


def chances_of(name: str, classes: tuple[str, ...], images: Floats) -> Floats:
    """The chance of each class, by image and by step along it."""
    return softmax(outputs_of(name, classes, images[:, None])[:, :, 0].transpose(0, 2, 1))


def softmax(scores: Floats) -> Floats:
    # The floor keeps clear of denormal numbers, which are slow.
    return normalised(np.exp(np.maximum(scores - scores.max(axis=-1, keepdims=True), -40)))


def sigmoid(scores: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-scores.clip(-40, 40))), np.float32)


def with_relief(pixels: Pixels) -> Pixels:
    """The colours, and a fourth channel in which a faint line is nearly as plain as a bold one."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    relief = cv2.addWeighted(grey, 1, cv2.blur(grey, (3, 3)), -1, NEUTRAL)
    return np.asarray(cv2.merge([pixels, cv2.LUT(relief, _COMPRESSED)]), np.uint8)


def as_input(images: Pixels) -> Floats:
    """Images with relief, as the detector and the slot network take them."""
    values = np.ascontiguousarray(images.transpose(0, 3, 1, 2)).astype(np.float32)
    values -= NEUTRAL
    values /= 64
    return values


def normalised(odds: Floats) -> Floats:
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


@cache
def _network(name: str, classes: tuple[str, ...]) -> cv2.dnn.Net:
    stored = (FOLDER / name).read_bytes()
    if signature(classes).encode() not in stored:
        raise RuntimeError(
            f"{FOLDER / name} was trained for other code; train it again (see docs/letters.md)."
        )
    return cv2.dnn.readNetFromONNX(np.frombuffer(stored, np.uint8))
