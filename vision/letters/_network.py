"""A small convolutional network, run in NumPy."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vision.letters._shapes import SHAPES

WEIGHTS = Path(__file__).parent.with_name("data") / "letters.npz"
FORMAT = 1
STRIDE = 2

Floats = NDArray[np.float32]


def logits(windows: Floats) -> Floats:
    """For each window, the calibrated log-odds of each shape."""
    *hidden, last = _layers()
    values = windows[..., None]
    for kernel, bias in hidden:
        values = _convolved(values, kernel, bias)
        np.maximum(values, 0, out=values)
    return _convolved(values, *last).reshape(len(windows), -1)


def _convolved(values: Floats, kernel: Floats, bias: Floats) -> Floats:
    """A strided convolution as one matrix product. A dense layer is one whose kernel spans its input."""
    count, height, width, channels = values.shape
    size, outputs = kernel.shape[0], kernel.shape[-1]
    rows, cols = (height - size) // STRIDE + 1, (width - size) // STRIDE + 1
    values = np.ascontiguousarray(values)
    image, row, col, _ = values.strides
    # Each kernel row is one opaque item, which NumPy copies far faster than a short run of floats.
    run = np.dtype((np.void, size * channels * values.itemsize))
    runs = np.ndarray((count, rows, cols, size), run, values, 0, (image, row * STRIDE, col * STRIDE, row))
    patches = runs.copy().view(np.float32).reshape(count * rows * cols, -1)
    result: Floats = patches @ kernel.reshape(-1, outputs)
    result = result.reshape(count, -1)
    result += bias
    return result.reshape(count, rows, cols, outputs)


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS) as stored:
        if stored["format"] != FORMAT or tuple(stored["shapes"]) != SHAPES:
            raise RuntimeError(f"{WEIGHTS} was trained for other code; train it again (see docs/letters.md).")
        return [
            (stored[f"kernel{n}"].astype(np.float32), np.tile(stored[f"bias{n}"], places))
            for n, places in enumerate(stored["places"])
        ]
