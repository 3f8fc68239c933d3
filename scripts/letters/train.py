"""Train the letter classifier and write vision/data/letters.onnx.

    python -m scripts.letters.train [--from EARLIER.onnx]

Besides the project's own dependencies it needs torch and onnx, and npm to fetch the fonts.
"""

import argparse
import time
import unicodedata
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import nn

from scripts.letters import fonts, junk, tiles
from scripts.letters.models import Block, export, quickest_precision, resume
from vision.letters._ink import find_ink
from vision.letters._shapes import JUNK, OTHER_LETTERS, SHAPES
from vision.letters._window import windows_of
from vision.networks import FOLDER

LAYERS = ((4, 24), (3, 56), (3, 128), (3, 320))
"""Each hidden layer's kernel size and channels."""

_TILES_A_STYLE = 8
_JUNK_SHARE = 0.1
_LEVELS = 100
_BATCH = 256


def examples(count: int, families: list[str], seed: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Windows, as hundredths of full coverage, and their shapes."""
    random = Random(seed)
    odds = [_odds(shape) for shape in SHAPES]
    odds[SHAPES.index(OTHER_LETTERS)] = 6
    odds[SHAPES.index(JUNK)] = sum(odds) * _JUNK_SHARE / (1 - _JUNK_SHARE)
    windows, labels = [], []
    while len(labels) < count:
        style, inks = tiles.random_style(random, families), []
        for label in random.choices(range(len(SHAPES)), odds, k=_TILES_A_STYLE):
            tile = _tile(random, style, SHAPES[label])
            ink = None if tile is None else find_ink(tiles.captured(random, style, tile))
            if ink and not (ink.is_slight and SHAPES[label].isalnum()):
                inks.append(ink)
                labels.append(label)
        if inks:
            windows.append((windows_of(inks)[0] * _LEVELS).round().astype(np.int8))
    return torch.from_numpy(np.concatenate(windows)), torch.tensor(labels)


def _odds(shape: str) -> float:
    """How often to draw a shape. Cyrillic and Greek come up more because most fonts lack them."""
    if shape[:1].isascii():
        return 4 if shape[:1].isupper() else 2 if shape[:1].isalnum() else 1.5
    if shape[0] >= "Ѐ":
        return 2.5
    return 1 if shape[0] < "Ͱ" else 1.5 if unicodedata.decomposition(shape[0]) else 4


def _tile(random: Random, style: tiles.Style, shape: str) -> np.ndarray | None:
    if shape == JUNK:
        return random.choice(junk.KINDS)(random, style)
    marks = (fonts.outline(style.family, style.weight, each) for each in random.sample(shape, len(shape)))
    mark = next(filter(None, marks), None)
    return mark and tiles.lettered(random, style, mark)[0]


def network() -> nn.Sequential:
    inputs = [1, *(channels for _, channels in LAYERS)]
    blocks = [
        Block(nn.Conv2d(before, channels, size, stride=2, bias=False))
        for before, (size, channels) in zip(inputs, LAYERS, strict=False)
    ]
    return nn.Sequential(*blocks, Head(inputs[-1])).to(memory_format=torch.channels_last)


class Head(nn.Module):
    """A shape's weights are its own plus its base letter's and its accent's, so rare ones learn too."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        parts = [{shape, *_parts(shape)} for shape in SHAPES]
        self.names = sorted(set().union(*parts))
        self.sums = torch.tensor([[name in each for name in self.names] for each in parts]).float()
        self.rows = nn.Parameter(torch.zeros(len(self.names), channels + 1))

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        rows = self.sums @ self.rows
        return nn.functional.linear(values.flatten(1), rows[:, :-1], rows[:, -1])

    @torch.no_grad()
    def resume(self, earlier: dict[str, torch.Tensor]) -> None:
        """A new shape starts out as its base letter, but less likely."""
        for shape in SHAPES:
            own = self.rows[self.names.index(shape)]
            if (row := _row_with(shape[:1], earlier)) is not None:
                own.copy_(row)
            elif (row := _row_with(unicodedata.normalize("NFD", shape)[0], earlier)) is not None:
                own.copy_(row)
                own[-1] -= 2

    @torch.no_grad()
    def convolution(self, divisor: float) -> nn.Conv2d:
        rows = self.sums @ self.rows / divisor
        layer = nn.Conv2d(rows.shape[1] - 1, len(rows), 1)
        layer.weight.copy_(rows[:, :-1, None, None])
        layer.bias.copy_(rows[:, -1])
        return layer


def _parts(shape: str) -> list[str]:
    return (
        [] if shape == OTHER_LETTERS else [f"part {part}" for part in unicodedata.normalize("NFD", shape[:1])]
    )


def _row_with(character: str, rows: dict[str, torch.Tensor]) -> torch.Tensor | None:
    fitting = [shape for shape in rows if (character in shape if character else shape == JUNK)]
    return rows[min(fitting, key=len)] if fitting else None


def _inputs(windows: torch.Tensor) -> torch.Tensor:
    return (windows[:, None] / _LEVELS).contiguous(memory_format=torch.channels_last)


def fit(model: nn.Sequential, windows: torch.Tensor, labels: torch.Tensor, epochs: int, rate: float) -> None:
    steps = len(labels) // _BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=epochs * steps, pct_start=0.15
    )
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(labels))[: steps * _BATCH].view(steps, _BATCH):
            with quickest_precision():
                features = model[:-1](_inputs(windows[batch]))
            loss = nn.functional.cross_entropy(model[-1](features.float()), labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.4f}, {time.process_time():.0f} s", flush=True)
    model.eval()


@torch.no_grad()
def temperature(model: nn.Sequential, windows: torch.Tensor, labels: torch.Tensor) -> float:
    """The divisor of the scores that makes the chances truest on fonts that training did not see."""
    scores = torch.cat([model(_inputs(part)) for part in windows.split(_BATCH)])
    losses = {t: nn.functional.cross_entropy(scores / t, labels).item() for t in np.arange(0.7, 2, 0.05)}
    best = min(losses, key=losses.__getitem__)
    print(f"temperature {best:.2f}: loss {losses[best]:.4f} on unseen fonts")
    return float(best)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the letter classifier.")
    parser.add_argument("--tiles", type=int, default=700_000)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--from", dest="earlier", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=FOLDER / "letters.onnx")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    fonts.install()
    windows, labels = examples(arguments.tiles, [*fonts.TRAINING, *fonts.DISPLAY], seed=0)
    print(f"{len(labels):,} tiles, {time.process_time():.0f} s", flush=True)
    model = network()
    *blocks, head = model
    if arguments.earlier:
        head.resume(resume(blocks, arguments.earlier, _inputs(windows[:4000])))
    fit(model, windows, labels, arguments.epochs, 2.5e-3 if arguments.earlier else 6e-3)
    unseen = examples(arguments.tiles // 30, fonts.CALIBRATION, seed=1)
    last = head.convolution(temperature(model, *unseen))
    export(blocks, last, ["count", 1, *windows.shape[1:]], SHAPES, arguments.out)


if __name__ == "__main__":
    main()
