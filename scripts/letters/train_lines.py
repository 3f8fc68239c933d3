"""Train the line reader and write vision/data/lines.npz.

    python -m scripts.letters.train_lines

Besides the project's own dependencies it needs torch and wordfreq, and npm to fetch the fonts.
"""

import argparse
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import nn

from scripts.letters import fonts
from scripts.letters.lines import random_line
from vision.page._network import FORMAT, LAYERS, WEIGHTS, Layer
from vision.page._script import CLASSES
from vision.page._strip import HEIGHT, STEP

_BATCH = 20
_POOL = 240 * _BATCH
"""Lines drawn at a time, and sorted so that a batch is of one width."""
_USES = 2
"""Drawing a line costs about half as much as learning from it."""
_WIDEST = 220
_INDEX = {name: n for n, name in enumerate(CLASSES)}

Batch = tuple[torch.Tensor, torch.Tensor, torch.Tensor]
"""Strips, their classes end to end, and how many each has."""


class Block(nn.Sequential):
    def __init__(self, inputs: int, layer: Layer) -> None:
        shape = layer.kernel, layer.stride, layer.padding, (1, layer.dilation)
        convolution = nn.Conv2d(inputs, layer.channels, *shape, bias=False)
        super().__init__(convolution, nn.BatchNorm2d(layer.channels), nn.ReLU(True))
        self.is_residual = layer.is_residual

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        return values + super().forward(values) if self.is_residual else super().forward(values)


def network() -> nn.Sequential:
    inputs = [1, *(layer.channels for layer in LAYERS)]
    model = nn.Sequential(*map(Block, inputs, LAYERS), nn.Conv2d(inputs[-1], len(CLASSES), 1))
    return model.to(memory_format=torch.channels_last)


def pool(random: Random) -> list[Batch]:
    lines = []
    while len(lines) < _POOL:
        line = random_line(random, fonts.TRAINING)
        if line and line[0].shape[1] <= _WIDEST and set(line[1]) <= _INDEX.keys():
            lines.append(line)
    lines.sort(key=lambda line: line[0].shape[1])
    return [_batch(lines[n : n + _BATCH]) for n in range(0, _POOL, _BATCH)]


def _batch(lines: list[tuple[np.ndarray, str]]) -> Batch:
    # Few widths, since torch plans each anew; and room at the ends, as between strips that are read together.
    strips = np.zeros((len(lines), 1, HEIGHT, (lines[-1][0].shape[1] + 14) // 9 * 9), np.float16)
    for place, (strip, _) in zip(strips, lines, strict=True):
        place[0, :, STEP : STEP + strip.shape[1]] = strip
    classes = [_INDEX[character] for _, text in lines for character in text]
    return torch.from_numpy(strips), torch.tensor(classes), torch.tensor([len(text) for _, text in lines])


def loss_of(model: nn.Sequential, batch: Batch) -> torch.Tensor:
    strips, classes, lengths = batch
    scores = model(strips.float().contiguous(memory_format=torch.channels_last))
    chances = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
    steps = torch.full_like(lengths, strips.shape[-1] // STEP)
    return nn.functional.ctc_loss(chances, classes, steps, lengths, reduction="sum", zero_infinity=True)


def fit(model: nn.Sequential, pools: int, out: Path) -> None:
    """The weights are written after each pool, so that a run can be tried while it goes on."""
    random, recent = Random(0), []
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = pools * _USES * _POOL // _BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, steps, pct_start=0.04, anneal_strategy="linear"
    )
    for n in range(pools):
        fresh = pool(random)
        recent = [*recent, *fresh][-8 * len(fresh) :]
        batches = fresh + random.sample(recent, (_USES - 1) * len(fresh))
        random.shuffle(batches)
        total = 0.0
        for batch in batches:
            loss = loss_of(model.train(), batch)
            optimiser.zero_grad()
            (loss / _BATCH).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 10)
            optimiser.step()
            schedule.step()
            total += loss.item()
        characters = sum(len(batch[1]) for batch in batches)
        print(
            f"pool {n + 1}: loss {total / characters:.4f} a character, {time.process_time():.0f} s",
            flush=True,
        )
        export(model.eval(), out)


@torch.no_grad()
def export(model: nn.Sequential, out: Path) -> None:
    arrays = {}
    for n, layer in enumerate(
        [*(nn.utils.fuse_conv_bn_eval(b[0], b[1]) for b in list(model)[:-1]), model[-1]]
    ):
        arrays[f"kernel{n}"] = layer.weight.permute(2, 3, 1, 0).flatten(0, 2).contiguous().half().numpy()
        arrays[f"bias{n}"] = layer.bias.detach().numpy()
    np.savez(out, format=FORMAT, classes=CLASSES, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the line reader.")
    parser.add_argument("--lines", type=int, default=105_600)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    fonts.install()
    fit(network(), arguments.lines // _POOL, arguments.out)


if __name__ == "__main__":
    main()
