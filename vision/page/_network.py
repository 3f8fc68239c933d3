"""The line reader: a convolutional network trained with CTC."""

from collections.abc import Sequence

import numpy as np

from vision.networks import Floats, chances_of
from vision.page._script import CLASSES
from vision.page._strip import HEIGHT, STEP

_GAP = 12  # Blank columns that keep one strip from swaying the next.
_BATCH_COLUMNS = 1500  # Few enough for the work to stay in the processor's cache.


def class_chances(strips: Sequence[Floats]) -> list[Floats]:
    """For each strip, the chance of each class at each step."""
    chances: list[Floats] = []
    batch: list[Floats] = []
    for n, strip in enumerate(strips, 1):
        batch += [strip, np.zeros((HEIGHT, _GAP), np.float32)]
        ends = np.cumsum([each.shape[1] for each in batch])
        if n == len(strips) or ends[-1] > _BATCH_COLUMNS:
            steps = chances_of("lines.onnx", CLASSES, np.hstack(batch)[None])[0]
            chances += np.split(steps, ends // STEP)[:-1:2]
            batch = []
    return chances
