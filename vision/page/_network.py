"""The line reader: a convolutional network trained with CTC, run in NumPy."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.letters._network import Floats
from vision.page._script import CLASSES
from vision.page._strip import HEIGHT, STEP

WEIGHTS = Path(__file__).parent.with_name("data") / "lines.npz"
FORMAT = 1


class Layer(NamedTuple):
    """A convolution. Each pair is down, then across."""

    channels: int
    kernel: tuple[int, int]
    stride: tuple[int, int] = (1, 1)
    padding: tuple[int, int] = (0, 0)
    dilation: int = 1
    is_residual: bool = False


LAYERS = (
    Layer(24, (4, 5), (2, STEP), (1, 1)),
    Layer(48, (3, 3), (2, 1), (1, 1)),
    Layer(128, (5, 3), padding=(0, 1)),
    Layer(128, (1, 3), padding=(0, 1), is_residual=True),
    Layer(128, (1, 3), padding=(0, 2), dilation=2, is_residual=True),
    Layer(128, (1, 3), padding=(0, 3), dilation=3, is_residual=True),
)

_GAP = 12  # Blank columns that keep one strip from swaying the next.
_BATCH_COLUMNS = 1500  # Few enough for the work to stay in the processor's cache.


def class_chances(strips: Sequence[Floats]) -> list[Floats]:
    """For each strip, the chance of each class at each step."""
    chances: list[Floats] = []
    batch: list[Floats] = []
    for n, strip in enumerate(strips, 1):
        batch.append(strip)
        if n == len(strips) or sum(each.shape[1] for each in batch) > _BATCH_COLUMNS:
            chances += _run(batch)
            batch = []
    return chances


def _run(strips: list[Floats]) -> list[Floats]:
    starts = np.cumsum([0] + [strip.shape[1] + _GAP for strip in strips]).tolist()
    values = np.zeros((HEIGHT, starts[-1], 1), np.float32)
    for start, strip in zip(starts, strips, strict=False):
        values[:, start : start + strip.shape[1], 0] = strip
    *hidden, last = _weights()
    for layer, (kernel, bias) in zip(LAYERS, hidden, strict=True):
        result = np.maximum(_convolved(values, layer, kernel) + bias, 0)
        values = values + result if layer.is_residual else result
    scores = values[0] @ last[0] + last[1]
    odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -40))
    odds /= odds.sum(axis=1, keepdims=True)
    return [odds[at // STEP : (at + s.shape[1]) // STEP] for at, s in zip(starts, strips, strict=False)]


def _convolved(values: Floats, layer: Layer, kernel: Floats) -> Floats:
    down, across = layer.padding
    padded = np.pad(values, ((down, down), (across, across), (0, 0)))
    span = layer.kernel[0], (layer.kernel[1] - 1) * layer.dilation + 1
    windows = sliding_window_view(padded, span, axis=(0, 1))
    patches = windows[:: layer.stride[0], :: layer.stride[1], ..., :: layer.dilation].transpose(0, 1, 3, 4, 2)
    result: Floats = patches.reshape(-1, len(kernel)) @ kernel
    return result.reshape(*patches.shape[:2], -1)


@cache
def _weights() -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS) as stored:
        if stored["format"] != FORMAT or tuple(stored["classes"]) != CLASSES:
            raise RuntimeError(f"{WEIGHTS} was trained for other code; train it again (see docs/letters.md).")
        return [(stored[f"kernel{n}"].astype(np.float32), stored[f"bias{n}"]) for n in range(len(LAYERS) + 1)]
