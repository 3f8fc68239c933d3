"""Running the bundled networks."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock

import cv2
import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent.with_name("data")

Floats = NDArray[np.float32]

_RUNNING = Lock()  # A network keeps its input and its buffers between calls.


def signature(classes: Sequence[str]) -> str:
    """The text by which a network's file says what it tells apart."""
    return "\n".join(["classes", *classes, "end"])


def chances_of(name: str, classes: tuple[str, ...], images: Floats) -> Floats:
    """The chance of each class, by image and by step along it."""
    with _RUNNING:
        network = _network(name, classes)
        network.setInput(images[:, None])
        scores = network.forward()[:, :, 0].transpose(0, 2, 1)
    # The floor keeps clear of denormal numbers, which are slow.
    return normalised(np.exp(np.maximum(scores - scores.max(axis=2, keepdims=True), -40)))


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
