"""Train the line reader and write vision/data/lines.onnx.

    python -m scripts.letters.train_lines [--from EARLIER.onnx]

Besides the project's own dependencies it needs torch, onnx and wordfreq, and npm to fetch the fonts.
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
from scripts.letters.models import Block, export, quickest_precision, resume
from vision.networks import FOLDER
from vision.page._script import CLASSES, ICON, skeleton
from vision.page._strip import HEIGHT, STEP

_CHANNELS = 128
_BATCH = 20
_POOL = 240 * _BATCH
"""Lines drawn at a time, and sorted so that a batch is of one width."""
_USES = 2
"""Drawing a line costs about half as much as learning from it."""
_WIDEST = 220
_INDEX = {name: n for n, name in enumerate(CLASSES)}

Batch = tuple[torch.Tensor, torch.Tensor, torch.Tensor]
"""Strips, their classes end to end, and how many each has."""


def network() -> nn.Sequential:
    blocks = [
        Block(nn.Conv2d(1, 24, (4, 5), (2, STEP), (1, 1), bias=False)),
        Block(nn.Conv2d(24, 48, (3, 3), (2, 1), (1, 1), bias=False)),
        Block(nn.Conv2d(48, _CHANNELS, (5, 3), 1, (0, 1), bias=False)),
    ]
    for reach in (1, 2, 3):
        widening = nn.Conv2d(_CHANNELS, _CHANNELS, (1, 3), 1, (0, reach), (1, reach), bias=False)
        blocks.append(Block(widening, is_residual=True))
    return nn.Sequential(*blocks, nn.Conv2d(_CHANNELS, len(CLASSES), 1)).to(memory_format=torch.channels_last)


@torch.no_grad()
def go_on_from(model: nn.Sequential, earlier: Path) -> None:
    """A new class starts out as its base letter or as an icon, but less likely."""
    *blocks, last = model
    strips = torch.cat([batch[0] for batch in pool(Random(1), 20 * _BATCH)], dim=3).float()
    rows = resume(blocks, earlier, strips)
    for n, name in enumerate(CLASSES):
        row = rows.get(name, rows.get(skeleton(name) or ICON, rows[ICON]))
        last.weight[n, :, 0, 0], last.bias[n] = row[:-1], row[-1] - 2 * (name not in rows)


def pool(random: Random, count: int = _POOL) -> list[Batch]:
    lines = []
    while len(lines) < count:
        line = random_line(random, fonts.DISPLAY if random.random() < 0.14 else fonts.TRAINING)
        if line and line[0].shape[1] <= _WIDEST and set(line[1]) <= _INDEX.keys():
            lines.append(line)
    lines.sort(key=lambda line: line[0].shape[1])
    return [_batch(lines[n : n + _BATCH]) for n in range(0, count, _BATCH)]


def _batch(lines: list[tuple[np.ndarray, str]]) -> Batch:
    # Few widths, since torch plans each anew; and room at the ends, as between strips that are read together.
    strips = np.zeros((len(lines), 1, HEIGHT, (lines[-1][0].shape[1] + 14) // 9 * 9), np.float16)
    for place, (strip, _) in zip(strips, lines, strict=True):
        place[0, :, STEP : STEP + strip.shape[1]] = strip
    classes = [_INDEX[character] for _, text in lines for character in text]
    return torch.from_numpy(strips), torch.tensor(classes), torch.tensor([len(text) for _, text in lines])


def loss_of(model: nn.Sequential, batch: Batch) -> torch.Tensor:
    strips, classes, lengths = batch
    with quickest_precision():
        scores = model(strips.float().contiguous(memory_format=torch.channels_last))
    chances = scores.float()[:, :, 0].permute(2, 0, 1).log_softmax(2)
    steps = torch.full_like(lengths, strips.shape[-1] // STEP)
    return nn.functional.ctc_loss(chances, classes, steps, lengths, reduction="sum", zero_infinity=True)


def fit(model: nn.Sequential, pools: int, rate: float, out: Path) -> None:
    """The weights are written after each pool, so that a run can be tried while it goes on."""
    random, recent = Random(0), []
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = pools * _USES * _POOL // _BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps, pct_start=0.04, anneal_strategy="linear"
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
        *blocks, last = model.eval()
        export(blocks, last, ["count", 1, HEIGHT, "width"], CLASSES, out)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the line reader.")
    parser.add_argument("--lines", type=int, default=105_600)
    parser.add_argument("--out", type=Path, default=FOLDER / "lines.onnx")
    parser.add_argument("--from", dest="earlier", type=Path, help="weights to go on from")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    fonts.install()
    model = network()
    if arguments.earlier:
        go_on_from(model, arguments.earlier)
    fit(model, arguments.lines // _POOL, 1e-3 if arguments.earlier else 4e-3, arguments.out)


if __name__ == "__main__":
    main()
