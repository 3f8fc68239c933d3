"""Train the letter classifier and write vision/data/letters.npz.

    python -m scripts.letters.train [--from EARLIER.npz]

Besides the project's own dependencies it needs torch, and npm to fetch the fonts.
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
from vision.letters._ink import find_ink
from vision.letters._network import FORMAT, STRIDE, WEIGHTS
from vision.letters._shapes import JUNK, OTHER_LETTERS, SHAPES
from vision.letters._window import windows_of

LAYERS = ((4, 20), (3, 40), (3, 96), (3, 256))
"""Each hidden layer's kernel size and channels."""

_TILES_A_STYLE = 8
_JUNK_SHARE = 0.14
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
            if tile is not None and (ink := find_ink(tiles.captured(random, style, tile))):
                inks.append(ink)
                labels.append(label)
        if inks:
            windows.append((windows_of(inks)[0] * _LEVELS).round().astype(np.int8))
    return torch.from_numpy(np.concatenate(windows)), torch.tensor(labels)


def _odds(shape: str) -> float:
    """How often to draw a shape. Cyrillic comes up more because half of the fonts lack it."""
    if shape[:1].isascii():
        return 2.5 if shape[:1].isupper() else 1.3
    return 2 if shape[0] >= "Ѐ" or shape in ("Ł", "ł", "Ğ", "ğ", "Şş", "İ", "Å", "å") else 1


def _tile(random: Random, style: tiles.Style, shape: str) -> np.ndarray | None:
    if shape == JUNK:
        return random.choice(junk.KINDS)(random, style)
    mark = fonts.outline(style.family, style.weight, random.choice(shape))
    return mark and tiles.lettered(random, style, mark)[0]


def network() -> nn.Sequential:
    layers, channels = [], 1
    for size, outputs in LAYERS:
        layers += [
            nn.Conv2d(channels, outputs, size, STRIDE, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(True),
        ]
        channels = outputs
    model = nn.Sequential(*layers, nn.Conv2d(channels, len(SHAPES), 1), nn.Flatten())
    return model.to(memory_format=torch.channels_last)


@torch.no_grad()
def resume(model: nn.Sequential, earlier: Path, sample: torch.Tensor) -> None:
    """Start from exported weights, which may lack some of today's shapes."""
    stored, values = np.load(earlier), _inputs(sample)
    kernels = [
        torch.from_numpy(stored[f"kernel{n}"]).float().permute(3, 2, 0, 1) for n in range(len(LAYERS) + 1)
    ]
    for n, kernel in enumerate(kernels[:-1]):
        convolution, norm = model[3 * n], model[3 * n + 1]
        convolution.weight.copy_(kernel)
        values = convolution(values)
        # The export folded the normalising in, so here it is set to undo itself.
        norm.weight.copy_(values.std((0, 2, 3)))
        norm.bias.copy_(values.mean((0, 2, 3)) + (bias := torch.from_numpy(stored[f"bias{n}"])))
        values = (values + bias[:, None, None]).relu()
    shapes = stored["shapes"].tolist()
    for n, shape in enumerate(SHAPES):
        kin = (old for old, name in enumerate(shapes) if name[:1] == shape[:1])
        if (old := next(kin, None)) is None:
            old = 1 if shape == OTHER_LETTERS else next(i for i, s in enumerate(shapes) if _kin(shape) in s)
        model[-2].weight[n] = kernels[-1][old]
        model[-2].bias[n] = float(stored[f"bias{len(LAYERS)}"][old])


def _kin(shape: str) -> str:
    """The letter that a new shape starts out as."""
    return {"ı": "l", "Ґ": "Г", "Є": "C"}.get(shape[0], unicodedata.normalize("NFD", shape)[0])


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
            loss = nn.functional.cross_entropy(model(_inputs(windows[batch])), labels[batch])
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


@torch.no_grad()
def export(model: nn.Sequential, sample: torch.Tensor, divisor: float) -> None:
    convolutions = [nn.utils.fuse_conv_bn_eval(model[3 * n], model[3 * n + 1]) for n in range(len(LAYERS))]
    arrays, places, values = {}, [], _inputs(sample)
    for n, layer in enumerate([*convolutions, model[-2]]):
        scale = divisor if n == len(LAYERS) else 1
        arrays[f"kernel{n}"] = (layer.weight / scale).permute(2, 3, 1, 0).contiguous().half().numpy()
        arrays[f"bias{n}"] = (layer.bias / scale).numpy()
        values = layer(values)
        places.append(values[0, 0].numel())
    np.savez(WEIGHTS, format=FORMAT, shapes=SHAPES, places=places, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the letter classifier.")
    parser.add_argument("--tiles", type=int, default=600_000)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--from", dest="earlier", type=Path, help="weights to go on from")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    fonts.install()
    windows, labels = examples(arguments.tiles, fonts.TRAINING, seed=0)
    print(f"{len(labels):,} tiles, {time.process_time():.0f} s", flush=True)
    model = network()
    if arguments.earlier:
        resume(model, arguments.earlier, windows[:4000])
    fit(model, windows, labels, arguments.epochs, 1.5e-3 if arguments.earlier else 6e-3)
    unseen = examples(arguments.tiles // 30, fonts.CALIBRATION, seed=1)
    export(model, windows[:1], temperature(model, *unseen))


if __name__ == "__main__":
    main()
